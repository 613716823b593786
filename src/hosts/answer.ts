// From a verdict to what the host is told.
import { explain, type Reason, type Verdict } from "../index.js";
import { printable } from "../report/printable.js";
import type { Answer } from "./host.js";

/** What the answer depends on, besides the verdict. */
export interface Situation {
  isReadOnly: boolean;
  /** True when only the host's plan mode makes the session read-only, and the user has not set that mode. */
  isOnlyPlanning?: boolean;
  canAsk: boolean;
}

/** Leaves the call to the host's own rules. */
export const NO_OPINION: Answer = { decision: "none", reason: "" };

/** Skips the host's prompt. */
export const APPROVAL: Answer = {
  decision: "allow",
  reason: "shell-verdict: proved read-only, or allowed by your config",
};

const STRICTNESS: readonly Answer["decision"][] = ["allow", "none", "ask", "deny"];

/** The first of the strictest answers. */
export function strictest<T extends { answer: Answer }>(items: readonly T[]): T | undefined {
  return items.toSorted((a, b) => STRICTNESS.indexOf(b.answer.decision) - STRICTNESS.indexOf(a.answer.decision))[0];
}

/** The answer to a verdict. An allow is no opinion yet: whether to approve is a further question. */
export function answerTo(verdict: Verdict, situation: Situation): Answer {
  const { decision, tier, reasons } = verdict;
  if (decision === "allow") return NO_OPINION;
  if (onlyReadsUnlisted(verdict)) return withheld(causes(verdict, reasons, situation), situation);
  if (tier === "hard-deny" || (decision === "deny" && situation.isReadOnly))
    return deny(causes(verdict, reasons, situation));

  // A denial that only asks is an unknown program that names a policy file.
  const guarded = reasons.filter(({ code }) => code === "secret" || code === "denied");
  // The model can narrow its search by itself, so no person is interrupted.
  if (guarded.some(({ rule }) => rule === "secret-search" || rule === "walk-limit"))
    return deny(causes(verdict, guarded, situation));
  if (guarded.length > 0) return ask(causes(verdict, guarded, situation), situation);

  const failure = reasons.find(({ code }) => code === "internal" || code === "too-large");
  if (failure) return broken(failure.message, situation);
  return situation.isReadOnly ? ask(causes(verdict, reasons, situation), situation) : NO_OPINION;
}

/** Whether the line is read-only, and is refused only because it reads from an address that the user has not listed. */
export function onlyReadsUnlisted({ decision, reasons }: Verdict): boolean {
  return decision === "ask" && reasons.length > 0 && reasons.every(({ rule }) => rule === "unlisted-address");
}

/** The answer to a call that is read-only, but is not ours to approve. */
export function withheld(why: string, situation: Situation): Answer {
  return situation.isReadOnly && !situation.isOnlyPlanning ? ask(why, situation) : NO_OPINION;
}

/** The answer when the hook cannot do its work. */
export function broken(cause: string, situation: Situation): Answer {
  const text = `could not check this call: ${printable(cause)}\nThe user can run "shell-verdict-hook doctor".`;
  return situation.isReadOnly ? deny(text) : ask(text, situation);
}

function deny(text: string): Answer {
  return { decision: "deny", reason: `shell-verdict denied this: ${text}` };
}

function ask(text: string, { canAsk }: Situation): Answer {
  return canAsk
    ? { decision: "ask", reason: `shell-verdict asks for approval: ${text}` }
    : deny(`${text}\nIt needs a person's approval, and none can be asked for here.`);
}

/** The explanation of some reasons, under a headline that fits the mode. */
function causes(verdict: Verdict, reasons: Reason[], { isReadOnly }: Situation): string {
  const headline = isReadOnly ? "the session is read-only. Read-only commands still run." : "the policy objects.";
  return explain({ ...verdict, reasons }).replace(/^.*/, headline);
}
