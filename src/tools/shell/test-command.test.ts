import { examples } from "../../../test/support/examples.js";

examples("test", {
  allow: "test -f a -a ! -d b; [ a != b ]",
});
