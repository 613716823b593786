// Windows looks for a program in the working folder first. So `pnpm.cmd` would start a `node.bat` that a clone has brought.
import type { Segment } from "../../index.js";
import type { Action, Objection } from "../../model/action.js";
import { excerpt } from "../../model/finding.js";
import { child } from "../../model/path.js";
import type { DiskCheck } from "./disk-check.js";
import { untrustedFolders } from "./trust.js";

/** The programs that launchers and package managers start by name, with the endings of the default PATHEXT. */
const STARTED_BY_NAME =
  /^(?:node|npm|npx|pnpm|yarn|py|python\d?|java|git|ssh|go|cargo|rustc|dotnet|docker|cmd|powershell|pwsh|sh|bash|where|find|findstr|reg|chcp)\.(?:com|exe|bat|cmd|vb[se]|jse?|ws[fh])$/i;

/** Withholds approval from a tool that loads settings or uses a server, since those are the ones that start others. */
export function checkPlantedPrograms(action: Action, segment: Segment, disk: DiskCheck): Objection | undefined {
  // git searches only PATH.
  const startsOthers =
    action.kind === "load" ? action.loader !== "git" : action.kind === "network" && action.tool !== "git";
  if (!startsOthers || segment.decision !== "allow") return undefined;
  for (const folder of disk.directoriesOf(action.kind === "load" ? action.directories : ["."])) {
    if (folder === null || !untrustedFolders(folder, disk).includes(folder)) continue;
    const planted = disk.budget.list(folder).find(({ name }) => STARTED_BY_NAME.test(name));
    if (!planted) continue;
    const message = `on Windows, this command may start ${excerpt(disk.shown(child(folder, planted.name)))} in place of the installed program`;
    const hint = 'If the project is safe, the user can run "shell-verdict-hook trust" in it.';
    return { decision: "ask", code: "unknown-command", rule: "loads-program", message, hint };
  }
  return undefined;
}
