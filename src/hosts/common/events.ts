// Reads and answers events. Most of it is Claude Code's protocol, which Codex, Gemini CLI and Qwen Code follow in part.

import type { Answer } from "../../guard/call.js";
import { portablePath } from "../../node/platform/index.js";
import { isAbsolute } from "../../node/platform/path.js";
import type { Host, JsonLayout, Stage, Tool, ToolUse } from "../host.js";
import { type Fields, text, valueAt } from "./fields.js";

/** The two events of this protocol. */
export const EVENTS = { tool: "PreToolUse", permission: "PermissionRequest" } as const;

/** The fields that describe a tool call in this protocol. */
export const CALL_FIELDS = ["hook_event_name", "tool_name", "tool_input", "tool_use_id", "permission_mode"];

/** Seconds that a host waits for the hook. The hook gives up sooner, because a timeout lets the command run. */
export const TIMEOUT = 30;

/** Starts the answer that a host gets when the hook does not run. */
export const CANNOT_START = "shell-verdict-hook could not run";

export function cwdOf(event: Fields): string {
  const cwd = text(event, "cwd");
  if (!isAbsolute(cwd)) throw new Error(`the event's "cwd" is not an absolute path`);
  return portablePath(cwd);
}

/** The tool of that name, if it is guarded. */
export function toolOf(tools: Host["tools"], toolName: string): Pick<ToolUse, "toolName" | "tool"> {
  return { toolName, tool: valueAt(tools, toolName) as Tool | undefined };
}

/** The fields that these hosts have in common. */
export function readCommon(
  event: Fields,
  events: JsonLayout["events"],
  tools: Host["tools"],
): Pick<ToolUse, "stage" | "toolName" | "tool" | "input" | "cwd"> {
  const name = text(event, "hook_event_name");
  if (!Object.values(events).includes(name)) throw new Error(`the event ${JSON.stringify(name)} is not a tool call`);
  const stage = name === events.tool ? "tool" : "permission";
  const named = toolOf(tools, text(event, "tool_name"));
  // An editor that runs this host's hooks has tools of its own, and may send no folder.
  return { stage, ...named, input: event.tool_input, cwd: named.tool ? cwdOf(event) : "/" };
}

/** Recognizes the events of these names. Cursor runs Claude Code's hooks, with events of its own. */
export function eventsNamed(events: JsonLayout["events"]): Host["recognizes"] {
  return (event) => Object.values<unknown>(events).includes(event.hook_event_name) && !("cursor_version" in event);
}

/** The answer to either event. */
export function reply({ decision, reason }: Answer, stage: Stage): object | undefined {
  if (decision === "none") return undefined;
  const hookEventName = EVENTS[stage];
  if (stage === "tool")
    return { hookSpecificOutput: { hookEventName, permissionDecision: decision, permissionDecisionReason: reason } };
  // The host is about to ask already.
  if (decision === "ask") return undefined;
  const verdict = decision === "allow" ? { behavior: decision } : { behavior: decision, message: reason };
  return { hookSpecificOutput: { hookEventName, decision: verdict } };
}

/** The answer as a plain object. It leaves out the verdict, whose resolved command may hold a secret. */
export function plainReply({ decision, reason }: Answer): object | undefined {
  return decision === "none" ? undefined : { decision, reason };
}

/** Makes sample events for a shell tool. */
export function sampleEvents(hook_event_name: string, tool_name: string): Host["sampleEvent"] {
  return (command, cwd) => ({ hook_event_name, permission_mode: "default", cwd, tool_name, tool_input: { command } });
}
