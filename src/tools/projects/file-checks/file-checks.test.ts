import { actions, examples } from "../../../../test/support/examples.js";

const CHECKS = { allowChecks: true };

examples("file checks", {
  allow: `
    shellcheck -x -S warning -e SC1091 scripts/deploy.sh
    shfmt -d -i 2 .
    yamllint -s -d relaxed .
    actionlint -shellcheck= -oneline
    hadolint --ignore DL3008 Dockerfile`,
  dynamic: "shellcheck scripts/*.sh",
  unknownArgument: `
    shellcheck -a -x a.sh
    yamllint -c /dev/stdin .
    hadolint +RTS -tout
    hadolint -o out Dockerfile
    actionlint -shellcheck ./x
    actionlint -init-config`,
  write: "shfmt -w .",
});

examples("checks without allowChecks", {
  unknownCommand: ".venv/bin/yamllint .",
});

actions(
  "what file checks can read and print",
  {
    "shellcheck --rcfile a -e SC1 b": "open a, open b",
    "yamllint -d 'extends: a' b": "load yamllint ., open extends: a, open ?, walk b",
  },
  CHECKS,
);
