// A tool loads the settings that it finds, and a clone can bring settings that name a program to run.

import type { Segment } from "../../index.js";
import type { LoadAction, Objection } from "../../model/action.js";
import { excerpt } from "../../model/finding.js";
import { dirname } from "../platform/path.js";
import { problemWith } from "../project-settings/check-file.js";
import { loaderNamed } from "../project-settings/index.js";
import type { Problem } from "../project-settings/loader.js";
import type { DiskCheck } from "./disk-check.js";
import { isPermitted } from "./permitted.js";
import { outsideObjection } from "./read-messages.js";
import { targetsOf } from "./targets.js";
import { untrustedFolders } from "./trust.js";

const HINT = `If the project's settings are safe, the user can run "shell-verdict-hook trust" in it.`;

/** Stops a command that would load settings that are not known to be harmless. */
export function checkLoad(action: LoadAction, segment: Segment, disk: DiskCheck): Objection | undefined {
  // A command that is refused already needs no second reason.
  const needsCheck = segment.decision === "allow" && !action.byCheck && !isPermitted(segment, disk);
  for (const { path, directory } of targetsOf(action, disk, true)) {
    const { real } = disk.locate(directory, path);
    // From a folder of installed software, npm and others would load and print the files of the folders above.
    if (!(action.loader === "git" ? disk.mayRead(real) : disk.isInWorkspace(real))) return outsideObjection(real, disk);
    if (!needsCheck) continue;
    const file = disk.statsAt(real)?.isFile() ? real : undefined;
    const problem = problemAt(file ? disk.locate(directory, dirname(path)).real : real, file, action, segment, disk);
    if (!problem) continue;
    const message = `this command loads the project's settings, and ${excerpt(disk.shown(problem[0]))} ${problem[1]}`;
    return { decision: "ask", code: "unknown-command", rule: `loads-${action.loader}`, message, hint: HINT };
  }
  return undefined;
}

/** Whether the settings of the repository at a real folder pass the check that approving `git status` needs. */
export function mayRunGitIn(folder: string, disk: DiskCheck): boolean {
  const loader = loaderNamed("git");
  const untrusted = disk.once(untrustedFolders, folder, () => untrustedFolders(folder, disk));
  const load = { folder, file: undefined, untrusted, names: [], command: "git status", disk };
  return loader !== undefined && problemWith(loader, load) === undefined;
}

function problemAt(
  folder: string,
  file: string | undefined,
  action: LoadAction,
  { argv, command, actions }: Segment,
  disk: DiskCheck,
): Problem | undefined {
  const untrusted = disk.once(untrustedFolders, folder, () => untrustedFolders(folder, disk));
  const loader = loaderNamed(action.loader);
  if (!loader) {
    const why = `may hold settings for ${excerpt(action.loader)}, for which there is no check`;
    return untrusted.length > 0 ? [file ?? folder, why] : undefined;
  }
  const names = action.names ?? argv.filter((word) => !word.startsWith("-")).slice(1, 2);
  return problemWith(loader, { folder, file, untrusted, names, command, actions, disk });
}
