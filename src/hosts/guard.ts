// The guard that all hosts share: judge each request, answer by the strictest, and log it.
import type { Verdict } from "../index.js";
import { readSettings } from "../node/config/settings.js";
import { APPROVAL, answerTo, broken, NO_OPINION, type Situation, strictest, withheld } from "./answer.js";
import type { Answer, Call, CommandRequest, Environment, Host, Request } from "./host.js";
import { isRuledOn, judge, type Session } from "./judge.js";
import { type Context, failureRecordOf, type LogRecord, lineOf, recordOf } from "./log/record.js";
import { appendToLog } from "./log/store.js";
import { isReadOnly, mayBeReadOnly } from "./mode.js";
import type { HostRules } from "./rules/host-rules.js";

/** An answer, and what to log of it. */
interface Outcome {
  answer: Answer;
  record: () => LogRecord;
}

/** The answer to one call. */
export function guard(host: Host, call: Call, env: Environment): Answer {
  if (!call.tool) return NO_OPINION;
  // Filled in as far as the config can be read.
  const situation: Situation = { isReadOnly: true, canAsk: call.canAsk };
  let logs = true;
  let outcome: Outcome | undefined;
  try {
    situation.isReadOnly = isReadOnly({}, env) || call.isPlanning;
    const settings = readSettings(call.sessionFolder, env);
    situation.isReadOnly ||= isReadOnly(settings.config, env);
    situation.isOnlyPlanning = call.isPlanning && !isReadOnly(settings.config, env);
    logs = settings.config.log !== false;
    const session = { call, settings, env, isReadOnly: situation.isReadOnly };
    outcome = strictest(call.tool(call.input).map((request) => decide(request, session, situation)));
  } catch (error) {
    const { message } = error as Error;
    situation.isReadOnly ||= mayBeReadOnly(call.sessionFolder, env);
    outcome = { answer: broken(message, situation), record: () => failureRecordOf(message) };
  }
  if (!outcome) return NO_OPINION;

  const { answer } = outcome;
  // A prompt that we leave standing is logged by the event before the tool.
  if (!logs || (call.stage === "permission" && (answer.decision === "none" || answer.decision === "ask")))
    return answer;
  const mode = call.isPlanning ? "plan" : situation.isReadOnly ? "read-only" : "assist";
  const context: Context = { host: host.name, stage: call.stage, tool: call.toolName, folder: call.cwd, mode };
  try {
    appendToLog(env, lineOf(context, answer, outcome.record()));
  } catch {
    // A full disk must not stop the command that would free it. `doctor` reports the failure.
  }
  return answer;
}

/** The answer to an event that could not be read or judged in time. */
export function refuseEvent(host: Host, cause: string, env: Environment): Answer {
  // Nothing shows that a person is there to ask, or that the mode lets the agent write.
  const answer = broken(cause, { isReadOnly: true, canAsk: false });
  try {
    if (readSettings(process.cwd(), env).config.log !== false)
      appendToLog(env, lineOf({ host: host.name }, answer, failureRecordOf(cause)));
  } catch {
    // The answer is a denial already.
  }
  return answer;
}

function decide(request: Request, session: Session, situation: Situation): Outcome {
  const { call } = session;
  const verdict = judge(request, session);
  // Hosts do not prompt to read the project, and they keep their own rules for edits, so only commands are approved.
  const answer =
    request.kind === "command" && verdict.decision === "allow" && call.canApprove && !request.leavesSandbox
      ? approve(request, verdict, session, situation)
      : answerTo(verdict, situation);
  const note =
    request.kind === "search" && answer.reason
      ? `\nFor ${call.toolName}, narrow the path or the glob in that way.`
      : "";
  return {
    answer: { ...answer, reason: answer.reason + note },
    record: () => recordOf(verdict, request.kind === "command" ? undefined : request.kind),
  };
}

/** Approves an allowed command, unless the host's own rules may have something to say about it. */
function approve(request: CommandRequest, verdict: Verdict, session: Session, situation: Situation): Answer {
  let rules: HostRules[];
  try {
    rules = session.call.rules?.() ?? [];
  } catch {
    // The host decides alone, and `doctor` says why.
    return NO_OPINION;
  }
  if (!isRuledOn(rules, request, verdict, session)) return APPROVAL;
  // At this stage the host is about to ask already.
  if (session.call.stage === "permission") return NO_OPINION;
  return withheld("the command is read-only, but a deny or ask rule in the host's settings may cover it.", situation);
}
