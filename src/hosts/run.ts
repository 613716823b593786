// `run HOST`. Hosts run the command when a hook crashes, is late or prints bad JSON, so every path here ends in an answer.
import { runInNewContext } from "node:vm";
import type { Answer } from "../guard/call.js";
import type { Environment } from "../node/folders.js";
import { HOSTS } from "./adapters/index.js";
import { type Fields, parseEvent } from "./common/fields.js";
import { answerEvent, refuseEvent } from "./hook.js";
import type { Host, Stage } from "./host.js";

export { hostNamed } from "./usage.js";

/** The limits of one call: bytes of the event, and milliseconds for it to arrive and again for it to be judged. */
export const LIMITS = { bytes: 64 * 1024 * 1024, milliseconds: 10_000 };

// Many hosts send these, so they do not show whose event it is.
const COMMON_FIELDS = ["cwd", "session_id", "sessionId", "transcript_path", "timestamp"];

/** Reads one event, and returns the text to print. It never rejects. */
export async function run(
  host: Host,
  input: NodeJS.ReadableStream,
  env: Environment,
  limits = LIMITS,
): Promise<string> {
  let stage: Stage = "tool";
  let answer: Answer;
  try {
    const event = parseEvent(await receive(input, limits));
    if (isAnotherHosts(event, host)) return "";
    const judge = (): Answer => {
      const use = host.read(event, env);
      stage = use.stage;
      return answerEvent(host, event, use, env);
    };
    // A timer cannot interrupt code that is running, but this can.
    answer = runInNewContext("judge()", { judge }, { timeout: limits.milliseconds }) as Answer;
  } catch (error) {
    answer = refuseEvent(host, (error as Error).message, env);
  }
  const reply = host.reply(answer, stage);
  return reply ? `${JSON.stringify(reply)}\n` : "";
}

/** Some hosts run the hooks of others. To deny what we cannot read there would stop their every call. */
function isAnotherHosts(event: Fields, host: Host): boolean {
  if (host.recognizes(event)) return false;
  if (typeof event.hook_event_name === "string" || HOSTS.some((other) => other.recognizes(event))) return true;
  // An unknown host describes the call in fields of its own. What is left of this host's event is malformed.
  const fields = Object.keys(event).filter((field) => !COMMON_FIELDS.includes(field));
  return fields.length > 0 && !fields.some((field) => host.callFields.includes(field));
}

function receive(input: NodeJS.ReadableStream, { bytes, milliseconds }: typeof LIMITS): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const timer = setTimeout(() => reject(new Error("the event did not arrive in time")), milliseconds);
    // The excess is read too: a host may take a broken pipe for a crash.
    input.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= bytes) chunks.push(chunk);
    });
    input.on("error", reject).on("end", () => {
      clearTimeout(timer);
      if (size <= bytes) resolve(Buffer.concat(chunks));
      else reject(new Error(`the event is larger than ${bytes} bytes`));
    });
  });
}
