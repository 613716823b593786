// Turns a verdict into an answer that fits the session's mode.
import { explain, type Reason, type Verdict } from "../index.js";
import { HEADLINES } from "../report/explain.js";
import { printable } from "../report/printable.js";
import type { Answer } from "./call.js";
import type { Session } from "./session.js";

type Mode = Pick<Session, "isReadOnly" | "isPlanning" | "canAsk">;

/** Leaves the call to the host's own rules. */
export const NO_OPINION: Answer = { decision: "none", reason: "" };

/** Skips the host's prompt. */
export const APPROVAL: Answer = {
  decision: "allow",
  reason: "Approved by shell-verdict: this only reads, or the policy allows it.",
};

export const RUN_DOCTOR = 'The user can run "shell-verdict-hook doctor" to find the problem.';

/** The answer to a verdict that is not `allow`. */
export function answerTo(verdict: Verdict, mode: Mode): Answer {
  const { decision, tier, reasons } = verdict;
  const onlyReads = mode.isReadOnly || mode.isPlanning;
  const stop = (wanted: "ask" | "deny", shown: Reason[]): Answer =>
    stopped(wanted, mode, (given) => explain({ ...verdict, decision: given, reasons: shown }));
  const isChange = decision === "deny" || reasons.some(({ code }) => code === "loss");
  if (tier === "hard-deny" || (isChange && onlyReads)) return stop("deny", reasons);

  // A person must not be asked to overrule a failed check, or to read a huge command.
  const failure = reasons.find(({ code }) => code === "internal" || code === "too-large");
  if (failure && onlyReads) return stop("deny", [failure]);

  // The code `denied` only asks where an unknown program names a policy file.
  const guarded = reasons.filter(({ code }) => code === "secret" || code === "denied" || code === "loss");
  // The model can narrow its search by itself, so no person is interrupted.
  if (guarded.some(({ rule }) => rule === "secret-search" || rule === "walk-limit")) return stop("deny", guarded);
  if (guarded.length > 0) return stop("ask", onlyReads ? reasons : guarded);

  if (failure) return stop("ask", [failure]);
  return onlyReads ? stop(reasons[0]?.code === "empty" ? "deny" : "ask", reasons) : NO_OPINION;
}

/** The answer to a read-only call that one of the host's own rules may be about. */
export function nearHostRule(mode: Mode): Answer {
  const cause = "this only reads, but a deny or ask rule in the agent's own settings may cover it.";
  return mode.isReadOnly ? stopped("ask", mode, (given) => `${HEADLINES[given]} ${cause}`) : NO_OPINION;
}

/** The answer when the guard cannot do its work. */
export function cannotCheck(cause: string, mode: Mode, advice?: string): Answer {
  const decision = mode.isReadOnly || mode.isPlanning || !mode.canAsk ? "deny" : "ask";
  const text = `${HEADLINES[decision]} shell-verdict could not check this call: ${printable(cause)}`;
  return { decision, reason: advice ? `${text}\n${advice}` : text };
}

/** Where no person can be asked, `ask` becomes `deny`. The last line says who stopped the call. */
function stopped(wanted: "ask" | "deny", mode: Mode, textFor: (decision: "ask" | "deny") => string): Answer {
  const decision = mode.canAsk ? wanted : "deny";
  const lines = [
    textFor(decision),
    ...(decision === wanted ? [] : ["It needs a person's approval, and nobody can be asked here."]),
    mode.isReadOnly || mode.isPlanning
      ? "shell-verdict keeps this session read-only. Commands that only read still run."
      : "This message is from shell-verdict.",
  ];
  return { decision, reason: lines.join("\n") };
}
