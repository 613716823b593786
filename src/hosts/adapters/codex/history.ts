import { join } from "../../../node/platform/path.js";
import { optionalText, parseEvent, text, texts, valueAt } from "../../common/fields.js";
import { folderAt, type History, toolNamed } from "../../common/history.js";
import type { Tool } from "../../host.js";
import { codex, codexFolder } from "./index.js";

function shellWith(field: string): Tool {
  return (input) => {
    const cwd = optionalText(input, "workdir");
    if (Array.isArray(valueAt(input, field))) return [{ kind: "command", command: texts(input, field), cwd }];
    const calls = codex.tools.Bash?.({ command: text(input, field) }) ?? [];
    return calls.map((call) => (call.kind === "command" ? { ...call, cwd } : call));
  };
}

// A transcript has the model's names for the shell, where a hook's event has `Bash`.
const TOOLS: Readonly<Record<string, Tool>> = {
  ...codex.tools,
  exec_command: shellWith("cmd"),
  shell_command: shellWith("command"),
  shell: shellWith("command"),
};

/** Codex's transcripts. Each turn names its folder and its mode. */
export const codexHistory: History = {
  name: codex.name,
  title: codex.title,
  folders: (env) => ["sessions", "archived_sessions"].map((name) => join(codexFolder(env), name)),
  reader() {
    let folder: string | undefined;
    let isPlanning = false;
    return ({ type, payload }) => {
      if (type === "session_meta" || type === "turn_context") {
        folder = folderAt(payload, "cwd") ?? folder;
        isPlanning = valueAt(payload, "collaboration_mode", "mode") === "plan";
        return [];
      }
      if (type !== "response_item") return undefined;
      const kind = valueAt(payload, "type");
      const tool = toolNamed(TOOLS, valueAt(payload, "name"));
      const use = { id: valueAt(payload, "call_id"), input: payload, folder, isPlanning };
      if (!tool) return [];
      if (kind === "custom_tool_call") return [{ ...use, tool, input: valueAt(payload, "input") }];
      return kind === "function_call" ? [{ ...use, tool: (input) => tool(parseEvent(text(input, "arguments"))) }] : [];
    };
  },
  profile: (context) => codex.profile?.(context) ?? {},
  savesPrompts: false,
};
