import { actions, examples } from "../../../test/support/examples.js";

examples("ag", {
  allow: `
    ag -l -C 2 a src
    ag --literal --nofilename --rust a`,
  unknownArgument: `
    ag --pager=./x a
    ag -A --pager=./x a`,
});

actions("actions of ag", {
  "ag foo": "walk .",
});

examples("a name that ag prints may start with a dash", {
  allow: "ag -l -0 a ./ | xargs -0 sort --",
  unresolvable: "ag -l -0 a ./ | xargs -0 sort",
});
