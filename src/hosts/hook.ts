// Puts a host's event to the guard, and logs the answer.
import { cannotCheck, NO_OPINION, RUN_DOCTOR } from "../guard/answer.js";
import type { Answer } from "../guard/call.js";
import { checkCalls, type Outcome } from "../guard/check.js";
import type { HostProfile } from "../guard/session.js";
import { readSettings } from "../node/config/settings.js";
import type { Environment } from "../node/folders.js";
import { nativePath } from "../node/platform/index.js";
import type { Fields } from "./common/fields.js";
import { workingFolder } from "./common/folders.js";
import type { Host, ToolUse } from "./host.js";
import { type Context, failureRecordOf, lineOf, recordOf } from "./log/record.js";
import { appendToLog } from "./log/store.js";
import { profileOf } from "./profile.js";

/** The answer to one use of a tool. */
export function answerEvent(host: Host, event: Fields, use: ToolUse, env: Environment): Answer {
  const { tool, input, cwd, sessionFolder: folder, isPlanning, canAsk, canApprove } = use;
  if (!tool) return NO_OPINION;
  const profile: HostProfile = {
    // All of the built hook's files are in this folder.
    ...profileOf(host, { env, cwd, folder, event, input }, [__dirname]),
    // Hosts do not prompt to read the project, and they keep their own rules for edits, so only commands are approved.
    mayApprove: ({ kind }) => canApprove && kind === "command",
  };
  const session = { folder, cwd, env, options: {}, host: profile, isReadOnly: false, isPlanning, canAsk };
  const outcome = checkCalls(() => tool(input), session);
  const { decision, verdict } = outcome.answer;
  // At the permission stage the host is about to ask already, so a read that we do not approve is left to it.
  const isLeftToHost = use.stage === "permission" && verdict?.decision === "allow" && decision !== "allow";
  const answer = isLeftToHost ? NO_OPINION : outcome.answer;
  log(host, use, answer, outcome, env);
  return answer;
}

function log(host: Host, use: ToolUse, answer: Answer, outcome: Outcome, env: Environment): void {
  const { call, failure, settings, isReadOnly } = outcome;
  const { verdict } = outcome.answer;
  // Where the host's prompt stays, the event before the tool has logged the call.
  const isLoggedEarlier = use.stage === "permission" && (answer.decision === "none" || answer.decision === "ask");
  if (settings?.config.log === false || isLoggedEarlier || (!call && failure === undefined)) return;
  const mode = use.isPlanning ? "plan" : isReadOnly ? "read-only" : "assist";
  const context: Context = {
    host: host.name,
    stage: use.stage,
    tool: use.toolName,
    ...(call?.kind === "command" && { shell: call.shell }),
    folder: nativePath(use.cwd),
    mode,
  };
  try {
    const access = call?.kind === "command" ? undefined : call?.kind;
    appendToLog(env, lineOf(context, answer, verdict ? recordOf(verdict, access) : failureRecordOf(failure ?? "")));
  } catch {
    // A full disk must not stop the command that would free it. `doctor` reports the failure.
  }
}

/** The answer to an event that could not be read or judged in time. */
export function refuseEvent(host: Host, cause: string, env: Environment): Answer {
  // Nothing shows that a person is there to ask, or that the mode lets the agent write.
  const answer = cannotCheck(cause, { isReadOnly: true, isPlanning: false, canAsk: false }, RUN_DOCTOR);
  try {
    if (readSettings(workingFolder(), env).config.log !== false)
      appendToLog(env, lineOf({ host: host.name }, answer, failureRecordOf(cause)));
  } catch {
    // The answer is a denial already.
  }
  return answer;
}
