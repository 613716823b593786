// Puts a host's event to the guard, and logs the answer.
import { cannotCheck, NO_OPINION } from "../guard/answer.js";
import type { Answer } from "../guard/call.js";
import { checkCalls, type Outcome } from "../guard/check.js";
import { readSettings } from "../node/config/settings.js";
import type { Environment } from "../node/places.js";
import type { Fields } from "./fields.js";
import { hookFiles } from "./hook-files.js";
import type { Host, ToolUse } from "./host.js";
import { type Context, failureRecordOf, lineOf, recordOf } from "./log/record.js";
import { appendToLog } from "./log/store.js";

/** The answer to one use of a tool. */
export function answerEvent(host: Host, event: Fields, use: ToolUse, env: Environment): Answer {
  const { tool, input, cwd, sessionFolder: folder, isPlanning, canAsk, canApprove } = use;
  if (!tool) return NO_OPINION;
  const { rules, planFolders } = host.profile({ env, cwd, folder, event, input });
  let approves = false;
  const outcome = checkCalls(
    () => {
      const calls = tool(input);
      // Hosts do not prompt to read the project, and they keep their own rules for edits, so only commands are approved.
      approves = canApprove && calls.every(({ kind }) => kind === "command");
      return calls;
    },
    {
      folder,
      cwd,
      env,
      options: {},
      host: {
        rules: () => (approves && rules ? rules() : []),
        planFolders,
        guardFiles: ({ project }) => hookFiles(project, env),
      },
      isReadOnly: false,
      isPlanning,
      canAsk,
    },
  );
  const { decision, verdict } = outcome.answer;
  // At the permission stage the host is about to ask already, so a read that we do not approve is left to it.
  const isLeftToHost = decision === "allow" ? !approves : verdict?.decision === "allow" && use.stage === "permission";
  const answer = isLeftToHost ? NO_OPINION : outcome.answer;
  log(host, use, answer, outcome, env);
  return answer;
}

function log(host: Host, use: ToolUse, answer: Answer, outcome: Outcome, env: Environment): void {
  const { call, failure, settings, isReadOnly } = outcome;
  const { verdict } = outcome.answer;
  // A prompt that we leave standing is logged by the event before the tool.
  const isLoggedEarlier = use.stage === "permission" && (answer.decision === "none" || answer.decision === "ask");
  if (settings?.config.log === false || isLoggedEarlier || (!call && failure === undefined)) return;
  const mode = use.isPlanning ? "plan" : isReadOnly ? "read-only" : "assist";
  const context: Context = { host: host.name, stage: use.stage, tool: use.toolName, folder: use.cwd, mode };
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
  const answer = cannotCheck(cause, { isReadOnly: true, isPlanning: false, canAsk: false });
  try {
    if (readSettings(process.cwd(), env).config.log !== false)
      appendToLog(env, lineOf({ host: host.name }, answer, failureRecordOf(cause)));
  } catch {
    // The answer is a denial already.
  }
  return answer;
}
