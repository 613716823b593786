import { actions, examples } from "../../../test/support/examples.js";

examples("rg", {
  allow: `
    rg -nS --hidden -g '!dist' -tts a src
    rg --files -uu
    rg -e --pre f
    rg -- --pre f
    rg --no-column --no-json --ignore-vcs --no-pre --regex-size-limit 1G a`,
  dynamic: "rg a src/*.ts",
  unknownArgument: `
    rg --pre ./x a
    rg a --hostname-bin=./x`,
  environment: "RIPGREP_CONFIG_PATH=conf rg a",
  unresolvable: "rg a *",
});

examples("rg's engine", { allow: "rg --engine auto a", unknownArgument: "rg --engine --pre=./x a" });

actions("actions of rg", {
  "rg foo": "walk .",
  "rg foo src": "walk src",
  "echo a | rg foo": "",
  "echo a | rg -f -": "walk .",
  "rg --files": "list .",
  "rg --files src": "list src",
  "rg --type-list": "",
});
