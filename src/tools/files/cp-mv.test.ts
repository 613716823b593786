import { examples } from "../../../test/support/examples.js";

examples("cp and mv", {
  write: `
    mv a b
    cp -r a b`,
});
