import { examples } from "../../../test/support/examples.js";

examples("printf", {
  allow: ["printf '%5.1f %s\\n' 1.5 a", "printf -- '--- a'"],
  unsupported: ["printf '%(%s)T'", "printf '\\u0025n' PATH"],
});
