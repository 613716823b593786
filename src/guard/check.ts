// The one guard, which the hook, pi and `createGuard` all run.

import type { Reason, Verdict } from "../index.js";
import { describeIgnored, readSettings, type Settings } from "../node/config/settings.js";
import { resolve } from "../node/platform/path.js";
import { APPROVAL, answerTo, cannotCheck, NO_OPINION, nearHostRule, RUN_DOCTOR } from "./answer.js";
import { type Answer, type Call, checkShape } from "./call.js";
import { readableHostPaths } from "./host-paths.js";
import { mayMatchRule } from "./host-rules/match.js";
import { type HostRules, mergeRules } from "./host-rules/rules.js";
import { judge, policyAt } from "./judge.js";
import { isReadOnly, mayBeReadOnly, mayHaveSystemFile } from "./mode.js";
import { refuseWrittenBack } from "./redaction/written-back.js";
import type { LoadedSession, Session } from "./session.js";
import { withoutUnapprovedReads } from "./unapproved-reads.js";

/** An answer, and how it came about. */
export interface Outcome {
  answer: Answer;
  /** The call that decided. */
  call?: Call;
  /** Why the calls could not be checked. */
  failure?: string;
  /** Absent if the policy files could not be read. */
  settings?: Settings;
  isReadOnly: boolean;
}

const STRICTNESS: readonly Answer["decision"][] = ["allow", "none", "ask", "deny"];

/** The strictest answer to the calls that one use of a tool makes. It never throws, even if `callsOf` does. */
export function checkCalls(callsOf: () => readonly Call[], given: Session, settingsOf = readSettings): Outcome {
  // A mode that cannot be read counts as read-only.
  let session: Session = { ...given, isReadOnly: true };
  let settings: Settings | undefined;
  try {
    session = { ...given, isReadOnly: isReadOnly({}, given.env) || given.isReadOnly };
    settings = settingsOf(given.folder, given.env);
    session.isReadOnly ||= isReadOnly(settings.config, given.env);
    const loaded: LoadedSession = { ...session, settings };
    const outcomes = callsOf().map((call) => ({ call, answer: checkCall(call, loaded) }));
    const [strictest = { answer: NO_OPINION }] = outcomes.sort((a, b) => rankOf(b.answer) - rankOf(a.answer));
    return { ...strictest, settings, isReadOnly: session.isReadOnly };
  } catch (error) {
    const failure = error instanceof Error ? error.message : "unknown error";
    session.isReadOnly ||= !settings && mayBeReadOnly(given.folder, given.env);
    // Otherwise a typo in any file would turn the system's denials into questions.
    session.canAsk &&= settings !== undefined || !mayHaveSystemFile();
    const answer = cannotCheck(failure, session, settings ? undefined : RUN_DOCTOR);
    return { answer, failure, settings, isReadOnly: session.isReadOnly };
  }
}

/** An edit is a read and a write. If both are denied, the denial that no person could lift says more. */
function rankOf({ decision, verdict }: Answer): number {
  return STRICTNESS.indexOf(decision) * 2 + (verdict?.tier === "hard-deny" ? 1 : 0);
}

/** Makes a function that describes the project's ignored settings, but only the first time that it sees them. */
export function ignoredSettingsOnce(): (settings: Settings | undefined) => string | undefined {
  const seen = new Set<string>();
  return (settings) => {
    const warning = settings && describeIgnored(settings);
    if (!warning || seen.has(warning)) return undefined;
    seen.add(warning);
    return warning;
  };
}

function checkCall(call: Call, session: LoadedSession): Answer {
  checkShape(call);
  const whole = refuseWrittenBack(call, judgeWithHostPaths(call, session), session);
  if (whole.decision === "allow") return { ...approve(call, whole, session), verdict: whole };
  const verdict = session.isPlanning && !session.isReadOnly ? withoutUnapprovedReads(call, whole, session) : whole;
  if (verdict.decision === "allow") return { ...NO_OPINION, verdict: whole };
  const reasons = call.kind === "command" ? verdict.reasons : verdict.reasons.map(forFileTool);
  return { ...answerTo({ ...verdict, reasons }, session), verdict };
}

/** Few calls read outside the project, so the host's paths are looked up only for those. */
function judgeWithHostPaths(call: Call, session: LoadedSession): Verdict {
  const verdict = judge(call, session);
  const paths = verdict.reasons.some(({ code }) => code === "outside") ? readableHostPaths(session) : [];
  if (paths.length === 0) return verdict;
  const readablePaths = [...(session.options.readablePaths ?? []), ...paths];
  return judge(call, { ...session, options: { ...session.options, readablePaths } });
}

/** A file tool has no command line to underline, and takes no flags. */
function forFileTool(reason: Reason): Reason {
  const isFlagHint = reason.hint?.includes(" -g ");
  const hint = isFlagHint ? `${reason.hint} (in a search tool, give that glob or a narrower path)` : reason.hint;
  return { ...reason, hint, span: [0, 0] };
}

/** Approves an allowed call, unless one of the host's own rules may be about it. */
function approve(call: Call, verdict: Verdict, session: LoadedSession): Answer {
  if (session.host.mayApprove?.(call) === false) return NO_OPINION;
  let rules: HostRules[];
  try {
    rules = session.host.rules?.() ?? [];
  } catch {
    // The host decides alone, and `doctor` says why.
    return NO_OPINION;
  }
  const cwd = resolve(session.cwd, (call.kind === "command" && call.cwd) || ".");
  const isCovered = mayMatchRule(mergeRules(rules), call, verdict, () => policyAt(cwd, session), session.settings);
  return isCovered ? nearHostRule(session) : APPROVAL;
}
