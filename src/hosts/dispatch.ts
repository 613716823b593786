// `run HOST`. The code for before a tool and the code for after it are built apart, and an event loads only its own.

import type { Environment } from "../node/folders.js";
import { isWindows } from "../node/platform/index.js";
import { OUTPUTS } from "./adapters/outputs.js";
import { LIMITS, type Limits, receiveEvent } from "./receive.js";

/** Tells the hook that a tool has run, which an event that cannot be read does not show. */
export const POST_TOOL = "--post-tool";

/** One call of the hook. */
export interface HookCall {
  /** The name of one of the hosts. */
  host: string;
  isPostTool: boolean;
  limits?: Limits;
}

/** The call that these arguments make, or undefined if they are another command or a mistake. */
export function hookCallOf([command, host = "", flag, ...rest]: string[]): HookCall | undefined {
  const isCall = command === "run" && Object.hasOwn(OUTPUTS, host) && (flag ?? POST_TOOL) === POST_TOOL;
  return isCall && rest.length === 0 ? { host, isPostTool: flag !== undefined } : undefined;
}

/** Reads one event, and returns the text to print. It rejects only if one of the hook's files is missing or damaged. */
export async function dispatch(call: HookCall, input: NodeJS.ReadableStream, env: Environment): Promise<string> {
  const { host, isPostTool, limits = LIMITS } = call;
  const event = receiveEvent(input, limits);
  const isAfterTool = await event.then(OUTPUTS[host]?.recognizes, () => false);
  const { run } = isPostTool || isAfterTool ? await import("./output/run.js") : await import("./run.js");
  const reply = await run(host, event, env, limits);
  const text = reply ? `${JSON.stringify(reply)}\n` : "";
  return isWindows ? inAscii(text) : text;
}

/** PowerShell may decode a program's output in the console's code page, and encode it again. */
function inAscii(json: string): string {
  return json.replace(/[\u007f-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
