// What pi keeps outside the project.
import { type Environment, fromHome, homeOf, temporaryFolderOf } from "../../node/folders.js";
import { portablePath } from "../../node/platform/index.js";
import { dirname, join } from "../../node/platform/path.js";
import type { ToolResultEvent } from "./types.js";

export function agentFolderOf(env: Environment): string {
  return fromHome(portablePath(env.PI_CODING_AGENT_DIR || "~/.pi/agent"), homeOf(env));
}

/** The file in which pi saved a command's long output. Only the text names it if the command has failed. */
export function savedOutputOf({ toolName, content }: ToolResultEvent, env: Environment): string | undefined {
  const last = toolName === "bash" && Array.isArray(content) ? content.at(-1) : undefined;
  const note = /Full output: ([^\n]+[/\\]pi-bash-[\da-f]{16}\.log)\](?:\n\n.*)?$/;
  const [, file] = note.exec(last?.type === "text" ? String(last.text).slice(-1000) : "") ?? [];
  return file && join(dirname(file), "/") === join(temporaryFolderOf(env), "/") ? portablePath(file) : undefined;
}
