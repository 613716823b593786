// Tells whether a folder is a worktree of the project's repository. Either link can be forged, so both must agree.

import { child, isWithin } from "../../model/path.js";
import { basename, dirname } from "../platform/path.js";
import { entryAt, smallFile, UnknownPathError, upFrom } from "./files.js";
import { locate } from "./locate.js";

/** The real paths of a project and of the home folder, which is never a worktree. */
interface Project {
  readonly project: string;
  readonly home: string;
}

/** The top of the nearest worktree of the project's repository that holds a real path. */
export function worktreeAround(path: string, project: Project): string | undefined {
  return upFrom(path).find((folder) => isWorktree(folder, project));
}

/** Whether a real folder is the top of the main worktree, or of a linked one, of the project's repository. */
export function isWorktree(folder: string, { project, home }: Project): boolean {
  if (isWithin(home, folder) || isWithin(home, project)) return false;
  try {
    const shared = sharedDirectoryOf(folder);
    return shared !== undefined && shared === sharedDirectoryOf(project);
  } catch (error) {
    if (error instanceof UnknownPathError) return false;
    throw error;
  }
}

/** The git directory that the folder shares with other worktrees, if that directory lists the folder in return. */
function sharedDirectoryOf(top: string): string | undefined {
  const dotGit = child(top, ".git");
  const entry = entryAt(dotGit);
  if (entry?.isDirectory()) return dotGit;
  const own = entry?.isFile() ? pathIn(dotGit, "gitdir: ") : undefined;
  if (own === undefined || basename(dirname(own)) !== "worktrees") return undefined;
  const shared = dirname(dirname(own));
  const isListed = pathIn(child(own, "gitdir")) === dotGit && pathIn(child(own, "commondir")) === shared;
  return isListed ? shared : undefined;
}

/** The real path that a file of one line names, which may be relative to the file's folder. */
function pathIn(file: string, prefix = ""): string | undefined {
  const line = /^([^\0\r\n]+)[\r\n]*$/.exec(smallFile(file) ?? "")?.[1];
  return line?.startsWith(prefix) ? locate(dirname(file), line.slice(prefix.length)).real : undefined;
}
