// Two exceptions to `writablePaths`: the host's plans and memory may be written, and the guard's files may not.

import type { WriteAction } from "../model/action.js";
import { excerpt } from "../model/finding.js";
import { isWithin } from "../model/path.js";
import { UnknownPathError } from "../node/disk/files.js";
import { realPath } from "../node/disk/locate.js";
import type { DiskRule } from "../node/disk-policy.js";
import { fromHome } from "../node/folders.js";
import { basename, dirname, join, joinPath, resolve } from "../node/platform/path.js";
import type { FileCall } from "./call.js";
import type { LoadedSession } from "./session.js";
import { type LocatedFile, located, switchesGuardOff } from "./switching-off/index.js";

/** Whether the path is a Markdown file among the host's plans, or in plan mode its memory, and no link leads out of them. */
export function isPlanOrMemory(path: string, session: LoadedSession): boolean {
  const { cwd, host, settings, isPlanning, isReadOnly } = session;
  if (!path.endsWith(".md") || path.includes("\0")) return false;
  const real = realIfKnown(joinPath(cwd, fromHome(path, settings.home)));
  if (!real?.endsWith(".md") || dirname(real) === settings.project) return false;
  const located = (folders: string[] = []): string[] =>
    folders.map((folder) => join(realPath(dirname(folder)), basename(folder)));
  if (located(host.planFolders?.()).includes(dirname(real))) return true;
  const isMemory = (folder: string): boolean => isWithin(real, folder) && !isWithin(settings.project, folder);
  return isPlanning && !isReadOnly && located(host.memoryFolders?.()).some(isMemory);
}

/** Refuses a write that could reach one of the guard's files, or a folder that holds one, and stops what switches the guard off. */
export function guardFileCheck(cwd: string, session: LoadedSession, source: FileCall | string): DiskRule {
  const { host, settings, isReadOnly, isPlanning } = session;
  let files: LocatedFile[] | undefined;
  const filesOf = (): LocatedFile[] => (files ??= (host.guardFiles?.(settings) ?? []).map(located));
  return (action, segment, disk) => {
    if (action.kind !== "write" && action.kind !== "run") return undefined;
    const targets =
      action.kind === "write"
        ? targetsOf(action, cwd, session).flatMap((path) => realIfKnown(path)?.toLowerCase() ?? [])
        : [];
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

/** The rule for writes refuses a path that cannot be followed, such as `/proc/1/cwd/x`, and says why. */
function realIfKnown(path: string): string | undefined {
  try {
    return realPath(path);
  } catch (error) {
    if (error instanceof UnknownPathError) return undefined;
    throw error;
  }
}

function targetsOf({ path, directories }: WriteAction, cwd: string, { settings }: LoadedSession): string[] {
  const { project, home, config } = settings;
  // Of a glob, it is known only that it may lie in any writable folder.
  return path === null
    ? (config.writablePaths ?? []).map((folder) => resolve(project, fromHome(folder, home)))
    : (directories ?? ["."]).map((directory) => joinPath(joinPath(cwd, directory), path));
}
