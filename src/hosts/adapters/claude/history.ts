import { join } from "../../../node/platform/path.js";
import { valueAt } from "../../common/fields.js";
import { folderAt, type History, partsOf, toolNamed } from "../../common/history.js";
import { claude } from "./index.js";
import { userFolder } from "./settings.js";

/** Claude Code's transcripts. A record's `cwd` follows the shell, so the first one is the session's folder. */
export const claudeHistory: History = {
  name: claude.name,
  title: claude.title,
  folders: (env) => [join(userFolder(env), "projects")],
  reader() {
    let folder: string | undefined;
    let isPlanning = false;
    return (record) => {
      // A prompt has the mode, and an attachment shows a change during the turn.
      const attachment = valueAt(record, "attachment", "type");
      if (typeof record.permissionMode === "string") isPlanning = record.permissionMode === "plan";
      if (attachment === "plan_mode" || attachment === "plan_mode_exit") isPlanning = attachment === "plan_mode";
      if (record.type !== "user" && record.type !== "assistant") return undefined;
      const cwd = folderAt(record, "cwd");
      folder ??= cwd;
      return partsOf(record, "tool_use").map(({ id, name, input }) => ({
        id,
        tool: toolNamed(claude.tools, name),
        input,
        folder,
        cwd,
        isPlanning,
      }));
    };
  },
  profile: (context) => claude.profile?.(context) ?? {},
  savesPrompts: true,
};
