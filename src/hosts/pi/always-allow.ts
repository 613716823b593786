// The answer "always allow" in pi's prompt.
import type { Suggestion } from "../../guard/call.js";
import { nativePath } from "../../node/platform/index.js";
import { printable } from "../../report/printable.js";
import { addToPolicyFile } from "../setup/user-policy.js";
import type { ToolCallContext } from "./types.js";

/** A rule that would allow the call, and the policy file that it would go into. */
export interface Offer {
  rule: Suggestion;
  file: string;
}

export const ALWAYS_ALLOW = "Yes, and always allow";

export function describeOffer({ rule, file }: Offer): string {
  return printable(
    `"Always allow" adds ${JSON.stringify(rule)} to ${nativePath(file)}, which applies in every project.`,
  );
}

/** The person has approved the call, so it runs even if the rule cannot be saved. */
export function acceptOffer({ rule, file }: Offer, { ui }: ToolCallContext): void {
  try {
    addToPolicyFile(file, rule);
  } catch (error) {
    const cause = printable((error as Error).message);
    ui?.notify?.(`The call is allowed only this once, because the rule could not be saved: ${cause}`, "warning");
  }
}
