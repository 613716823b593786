import { actions, examples } from "../../../test/support/examples.js";

examples("printenv", {
  allow: "printenv HOME",
});

actions("what printenv can read and print", {
  printenv: "reveal environment",
  "printenv -0": "reveal environment",
  "printenv HOME PATH": "reveal HOME, reveal PATH",
});
