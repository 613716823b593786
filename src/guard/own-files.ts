// Two exceptions to `writablePaths`: the host's plan files may be written, and the files that keep the guard on may not.
import { basename, dirname, join, resolve } from "node:path";
import type { Action, Objection, WriteAction } from "../model/action.js";
import { excerpt } from "../model/finding.js";
import { isWithin, joinPath } from "../model/path.js";
import { realPath } from "../node/disk/locate.js";
import { fromHome } from "../node/folders.js";
import type { LoadedSession } from "./session.js";

/** Whether the path is a Markdown file in one of the host's folders for plans, and no link leads out of it. */
export function isPlanFile(path: string, { cwd, host, settings: { home, project } }: LoadedSession): boolean {
  if (!path.endsWith(".md")) return false;
  const real = realPath(joinPath(cwd, fromHome(path, home)));
  const folders = (host.planFolders?.() ?? []).map((folder) => join(realPath(dirname(folder)), basename(folder)));
  return real.endsWith(".md") && dirname(real) !== project && folders.includes(dirname(real));
}

/** Refuses a write that could reach one of the guard's files, or a folder that holds one. */
export function guardFileCheck(cwd: string, session: LoadedSession): (action: Action) => Objection | undefined {
  const { host, settings, isReadOnly, isPlanning } = session;
  // Case is ignored, as on macOS.
  const located = (paths: string[]): string[] => paths.map((path) => realPath(path).toLowerCase());
  let files: string[] | undefined;
  return (action) => {
    if (action.kind !== "write") return undefined;
    files ??= located(host.guardFiles?.(settings) ?? []);
    const reaches = (target: string): boolean =>
      files?.some((file) => isWithin(target, file) || isWithin(file, target)) === true;
    if (!located(targetsOf(action, cwd, session)).some(reaches)) return undefined;
    const target = action.path === null ? "these files" : excerpt(action.path);
    const message = `writing to ${target} could change the hook's settings, log or program, which only the user may do`;
    return { message, rule: "hook-file", ...(!isReadOnly && !isPlanning && { decision: "ask", code: "outside" }) };
  };
}

function targetsOf({ path, directories }: WriteAction, cwd: string, { settings }: LoadedSession): string[] {
  const { project, home, config } = settings;
  // Of a glob, it is known only that it may lie in any writable folder.
  return path === null
    ? (config.writablePaths ?? []).map((folder) => resolve(project, fromHome(folder, home)))
    : (directories ?? ["."]).map((directory) => joinPath(joinPath(cwd, directory), path));
}
