import { actions, examples } from "../../../test/support/examples.js";

examples("jq", {
  allow: `
    jq -rc '.a[] | .b' f
    jq -n --arg a -x --argjson b 1 '$a'`,
  dynamic: 'jq "$filter" *',
  unknownArgument: "jq --frobnicate .",
});

actions("what jq reads", {
  "jq .env a": "open a",
  "jq '.a.env | {env: .b, name, env}' a": "open a",
  "jq 'select(.name == \"env\") | $env' a": "open a",
  "jq -n --rawfile x a --slurpfile y b --arg z c .": "open a, open b",
  "jq -n env": "reveal environment",
  "jq -n '$ ENV'": "reveal environment",
  "jq -n '{$ENV}'": "reveal environment",
  "jq -n '{a: env}'": "reveal environment",
  "jq -n 'path(.[0, env:])'": "reveal environment",
  "jq -n '\"\\(env)\"'": "reveal environment",
  "jq -n '# \"\nenv # \"'": "reveal environment",
  "jq -n 'env.A, $ENV.B'": "reveal A, reveal B",
  "jq -n 'import \"keys\" as $k; $k'": "open ?",
  "jq -f program a": "open program, open a, open ?, reveal environment",
  'jq ".$(cat b)" a': "open a, open b, open ?, reveal environment",
  "jq .items[0] a": "open ?, open a",
  "jq -n env.A[0]": "open ?, reveal A",
  "jq -n e?v": "open ?, reveal environment",
  "jq . a --args b": "open a",
  "jq -n --args '$ARGS' .env": "",
});
