import type { Objection } from "../../model/action.js";

export const POSSIBLE_SECRET = "possible-secret";

/** For a command that uses a secret or might show one, but is not known to print it. It is neither approved nor stopped. */
export function possibleSecret(message: string): Objection {
  return { decision: "ask", code: "unresolvable", rule: POSSIBLE_SECRET, message };
}
