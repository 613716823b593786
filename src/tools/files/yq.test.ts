import { actions, examples } from "../../../test/support/examples.js";

examples("yq", {
  allow: `
    yq .a f
    yq eval -o=json -I=0 . f
    yq -o json . f
    yq -y --arg a b . f`,
  dynamic: "yq .a conf/*.yml",
  unknownArgument: `
    yq -s .a f
    yq -oyi . f
    yq -o=ini . f
    yq --arg a -i . f
    yq --security-enable-system-operator . f`,
  unresolvable: "yq . *",
  write: `
    yq -i .a=1 f
    yq . f --inplace
    yq -yi . f
    yq --split-exp .a f`,
});

actions("what yq reads", {
  "yq . a": "open a",
  "yq a.yml": "open a.yml",
  "yq eval . a": "open a",
  // The first of these may be a file.
  "yq .jobs.env a": "open ?, open a",
  "yq -n 'strenv(A) + env(B)'": "open ?, reveal A, reveal B",
  "yq -n 'load_str(\".env\")'": "open ?, open .env",
  "yq 'select(.a == \"payload\")' a": "open ?, open a",
  "yq 'eval(.a)' a": "open ?, open a, reveal environment",
  "yq '.a | envsubst' a": "open ?, open a, reveal environment",
  "yq -n 'def env(f): f; env(env)'": "open ?, reveal f, reveal env, reveal environment",
  'yq -n \'"load("|load(.a)|")"\'': "open ?, open |load(.a)|, reveal environment",
  "yq conf/*.yml": "open ?",
  "yq -n '$ENV'": "open ?, reveal environment",
  "yq program.yq a": "open program.yq, open a, open ?, reveal environment",
});
