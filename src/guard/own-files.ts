// Two exceptions to `writablePaths`: the host's plan files may be written, and the files that keep the guard on may not.
import { basename, dirname, join, resolve } from "node:path";
import type { WriteAction } from "../model/action.js";
import { excerpt } from "../model/finding.js";
import { isWithin, joinPath } from "../model/path.js";
import { realPath } from "../node/disk/locate.js";
import type { DiskRule } from "../node/disk-policy.js";
import { fromHome } from "../node/folders.js";
import type { FileCall } from "./call.js";
import type { LoadedSession } from "./session.js";
import { type LocatedFile, located, switchesGuardOff } from "./switching-off/index.js";

/** Whether the path is a Markdown file in one of the host's folders for plans, and no link leads out of it. */
export function isPlanFile(path: string, { cwd, host, settings: { home, project } }: LoadedSession): boolean {
  if (!path.endsWith(".md")) return false;
  const real = realPath(joinPath(cwd, fromHome(path, home)));
  const folders = (host.planFolders?.() ?? []).map((folder) => join(realPath(dirname(folder)), basename(folder)));
  return real.endsWith(".md") && dirname(real) !== project && folders.includes(dirname(real));
}

/** Refuses a write that could reach one of the guard's files, or a folder that holds one, and stops what switches the guard off. */
export function guardFileCheck(cwd: string, session: LoadedSession, source: FileCall | string): DiskRule {
  const { host, settings, isReadOnly, isPlanning } = session;
  let files: LocatedFile[] | undefined;
  const filesOf = (): LocatedFile[] => (files ??= (host.guardFiles?.(settings) ?? []).map(located));
  return (action, segment, disk) => {
    if (action.kind !== "write" && action.kind !== "run") return undefined;
    const targets =
      action.kind === "write" ? targetsOf(action, cwd, session).map((path) => realPath(path).toLowerCase()) : [];
    const reaches = (target: string): boolean =>
      filesOf().some(({ real }) => isWithin(target, real.toLowerCase()) || isWithin(real.toLowerCase(), target));
    const target = typeof action.path === "string" ? excerpt(action.path) : "these files";
    const message = `writing to ${target} could change the hook's settings, log or program, which only the user may do`;
    const refusal = targets.some(reaches) ? { message, rule: "hook-file" } : undefined;
    if (refusal && (isReadOnly || isPlanning)) return refusal;
    const loss = disk.settings.preventsLoss ? switchesGuardOff(action, segment, source, filesOf, disk) : undefined;
    return loss ?? (refusal && { ...refusal, decision: "ask", code: "outside" });
  };
}

function targetsOf({ path, directories }: WriteAction, cwd: string, { settings }: LoadedSession): string[] {
  const { project, home, config } = settings;
  // Of a glob, it is known only that it may lie in any writable folder.
  return path === null
    ? (config.writablePaths ?? []).map((folder) => resolve(project, fromHome(folder, home)))
    : (directories ?? ["."]).map((directory) => joinPath(joinPath(cwd, directory), path));
}
