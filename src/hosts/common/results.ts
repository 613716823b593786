// Reads and rewrites the result of a tool that has run.

import { portablePath } from "../../node/platform/index.js";
import type { ToolResult } from "../host.js";
import { cwdOf } from "./events.js";
import { type Fields, isFields, text, valueAt } from "./fields.js";

/** The event after a tool in Claude Code's protocol. */
export const POST_TOOL_USE = "PostToolUse";

// A host drops a replacement whose `type` or `mode` it does not know, and then shows the output.
const VARIANT_FIELD = /(?:type|mode|status|state|kind|action|operation|role)$/i;
const VARIANT = /^(?:[A-Za-z_/+.-]{1,32}|base64)$/;

/** The event's folder. OpenCode's events, and those of an editor that runs another host's hooks, may have none. */
export function folderOfEvent(event: Fields): string {
  return event.cwd === undefined ? portablePath(process.cwd()) : cwdOf(event);
}

/** The fields that the hosts of Claude Code's protocol have in common. */
export function readResult(event: Fields, commandTools: readonly string[]): ToolResult {
  const [toolName, cwd] = [text(event, "tool_name"), folderOfEvent(event)];
  const isCommand = commandTools.includes(toolName);
  return { toolName, isCommand, output: event.tool_response, cwd, sessionFolder: cwd };
}

/** A copy of a JSON value in which each string has been changed, and each key too. */
export function mapTexts(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [change(key), mapTexts(item, change)]));
}

/** A value of the same shape, with the message in place of every text. */
export function withMessage(value: unknown, message: string): unknown {
  if (typeof value === "string") return value && message;
  if (Array.isArray(value)) return value.slice(0, 1).map((item) => withMessage(item, message));
  if (!isFields(value)) return value;
  const isKept = (key: string, item: unknown): boolean =>
    isMedia(value, key) || (VARIANT_FIELD.test(key) && typeof item === "string" && VARIANT.test(item));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, isKept(key, item) ? item : withMessage(item, message)]),
  );
}

/** Whether the field holds an image or a document in base64. A model's server refuses any other text there. */
function isMedia(parent: Fields, key: string): boolean {
  const hasMediaType = "mimeType" in parent || "media_type" in parent;
  return typeof parent[key] === "string" && (key === "base64" || key === "blob" || (key === "data" && hasMediaType));
}

/** The output as one text, for a host that lets a hook replace it only with an error message. */
export function asErrorMessage(output: unknown): string {
  // Without this line, the model would take the call for failed, and make it again.
  return `The tool has run. This is its output, in which shell-verdict has replaced the secrets:\n${textOf(output)}`;
}

function textOf(output: unknown): string {
  if (typeof output === "string") return output;
  if (Array.isArray(output)) return output.map(textOf).filter(Boolean).join("\n");
  const own = valueAt(output, "text");
  if (typeof own === "string") return own;
  return JSON.stringify(output ?? undefined, function (this: Fields, key: string, item: unknown) {
    return isMedia(this, key) ? "(left out)" : item;
  });
}

/** Makes sample events for a shell tool, whose response `responseOf` makes from what it printed. */
export function sampleResults(
  hook_event_name: string,
  tool_name: string,
  responseOf: (printed: string) => unknown,
): (printed: string, cwd: string) => object {
  return (printed, cwd) => ({ hook_event_name, cwd, tool_name, tool_input: {}, tool_response: responseOf(printed) });
}
