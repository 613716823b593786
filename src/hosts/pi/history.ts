import { fromHome, homeOf } from "../../node/folders.js";
import { join } from "../../node/platform/path.js";
import { isFields } from "../common/fields.js";
import { sharedSkills } from "../common/folders.js";
import { folderAt, type History, partsOf } from "../common/history.js";
import { otherShell, shell } from "../common/tools.js";
import type { Tool } from "../host.js";
import { fileCalls, isFileTool } from "./file-tools.js";
import { agentFolderOf } from "./folders.js";

function toolOf(name: unknown, cwd: string): Tool | undefined {
  if (name === "bash") return shell();
  if (name === "powershell") return otherShell(name, "command");
  if (typeof name !== "string" || !isFileTool(name)) return undefined;
  return (input) => fileCalls(name, isFields(input) ? input : {}, cwd);
}

/** pi's transcripts. They do not show whether an extension's plan mode was on. */
export const piHistory: History = {
  name: "pi",
  title: "pi",
  folders: (env) => [
    join(agentFolderOf(env), "sessions"),
    ...(env.PI_CODING_AGENT_SESSION_DIR ? [fromHome(env.PI_CODING_AGENT_SESSION_DIR, homeOf(env))] : []),
  ],
  reader() {
    let folder: string | undefined;
    return (record) => {
      if (record.type === "session") folder = folderAt(record, "cwd");
      else if (record.type !== "message") return undefined;
      return partsOf(record, "toolCall").map(({ id, name, arguments: input }) => ({
        id,
        tool: toolOf(name, folder ?? "/"),
        input,
        folder,
        isPlanning: false,
      }));
    };
  },
  profile: ({ env }) => ({
    runsResolved: true,
    userFolders: () => [join(agentFolderOf(env), "skills"), sharedSkills(env)],
  }),
  savesPrompts: false,
};
