// Answers the event before a tool. Hosts run the call when a hook crashes, is late or prints bad JSON, so every path
// here ends in an answer.

import type { Answer } from "../guard/call.js";
import type { Environment } from "../node/folders.js";
import { HOSTS } from "./adapters/index.js";
import type { Fields } from "./common/fields.js";
import { answerEvent, refuseEvent } from "./hook.js";
import type { Host, Stage } from "./host.js";
import { noteQuestion, takeQuestion } from "./output/questions.js";
import type { Limits } from "./receive.js";
import { withinTime } from "./time-limit.js";
import { hostNamed } from "./usage.js";

// Many hosts send these, so they do not show whose event it is.
const COMMON_FIELDS = ["cwd", "session_id", "sessionId", "transcript_path", "timestamp"];

/** The reply, or undefined for no opinion. It never rejects. */
export async function run(
  name: string,
  received: Promise<Fields>,
  env: Environment,
  limits: Limits,
): Promise<object | undefined> {
  const host = hostNamed([name]);
  let stage: Stage = "tool";
  let answer: Answer;
  try {
    const event = await received;
    if (isAnotherHosts(event, host)) return undefined;
    const judge = (): Answer => {
      const use = host.read(event, env);
      stage = use.stage;
      return answerEvent(host, event, use, env);
    };
    answer = withinTime(judge, limits.milliseconds);
    if (stage === "tool") await rememberQuestion(host.output.askedCall?.(event), answer, env);
  } catch (error) {
    answer = refuseEvent(host, (error as Error).message, env);
  }
  return host.reply(answer, stage);
}

/** Lets the output of a call stay whole if a person is asked about its secret. */
async function rememberQuestion(call: unknown[] | undefined, answer: Answer, env: Environment): Promise<void> {
  if (!call) return;
  const isAboutSecret = answer.decision === "ask" && answer.verdict?.reasons.some(({ code }) => code === "secret");
  // A question that was refused must not count for the same call when that later runs without one.
  const change = isAboutSecret ? noteQuestion : takeQuestion;
  // If this fails, the output is redacted.
  await change(call, env).catch(() => {});
}

/** Some hosts run the hooks of others. To deny what we cannot read there would stop their every call. */
function isAnotherHosts(event: Fields, host: Host): boolean {
  if (host.recognizes(event)) return false;
  if (typeof event.hook_event_name === "string" || HOSTS.some((other) => other.recognizes(event))) return true;
  // An unknown host describes the call in fields of its own. What is left of this host's event is malformed.
  const fields = Object.keys(event).filter((field) => !COMMON_FIELDS.includes(field));
  return fields.length > 0 && !fields.some((field) => host.callFields.includes(field));
}
