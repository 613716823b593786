// What pi loads after `pi install`, through the `pi` field of package.json.
import { planMode } from "./plan-mode.js";

export default planMode();
