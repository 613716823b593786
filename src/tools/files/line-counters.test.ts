import { actions, examples } from "../../../test/support/examples.js";

examples("line counters", {
  allow: "tokei -e dist src",
  unknownCommand: "cloc .",
});

actions("actions of line counters", {
  tokei: "walk .",
});
