import { actions, examples } from "../../../test/support/examples.js";

examples("pagers", {
  allow: `
    less -RN f
    less +G f
    less +40 f
    more -5 f
    bat -pp -r 1:20 f
    batcat --paging=never --style=plain f
    less --chop-long-lines f`,
  unknownArgument: `
    less '+!id' f
    less -- '+!id' f
    less -x4 f
    less -k keys f
    more '+!id' f
    bat --pager ./x f
    bat cache
    bat --generate-config-file`,
  environment: `
    LESSOPEN=x less f
    BAT_PAGER=x bat f`,
  write: "less -o out f",
});

actions("actions of pagers", {
  "less +G +40 7": "open 7",
});
