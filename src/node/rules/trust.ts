// Which folders hold settings that have to be checked before a tool may load them.
import { child, isWithin } from "../../model/path.js";
import { entryAt, upFrom } from "../disk/files.js";
import { commonDirectoryOf, gitDirectoryAt, gitDirectoryIn } from "../disk/git-repository.js";
import type { DiskCheck } from "./disk-check.js";

/** The folder and those above it, without the user's own: the home folder, trusted ones, and those that hold the repository. */
export function untrustedFolders(folder: string, disk: DiskCheck): string[] {
  const { project, home, isTrusted } = disk.settings;
  const folders = upFrom(folder);
  const top = trustedTopAround(folder, disk);
  if (top !== undefined)
    return inOtherRepository(folders.slice(0, folders.indexOf(top)), top).filter((at) => at !== home);

  const notHome = (at: string): boolean => at !== home && (!isWithin(home, at) || isWithin(at, project));
  // A submodule lies in another clone. Without any repository, nothing shows where an unpacked archive starts.
  const outermost = upFrom(project).findLast((at) => notHome(at) && entryAt(child(at, ".git")));
  const isOwn = (at: string): boolean =>
    isTrusted ? isWithin(project, at) : outermost !== undefined && at !== outermost && isWithin(outermost, at);
  return folders.filter((at) => notHome(at) && !isOwn(at));
}

/** The top of the nearest trusted project or worktree that holds a real folder. */
export function trustedTopAround(folder: string, disk: DiskCheck): string | undefined {
  const { project, isTrusted, trusted } = disk.settings;
  return upFrom(folder).find(
    (at) =>
      (isTrusted && (at === project || disk.isWorktree(at))) ||
      // Trusting a folder does not trust a project below it.
      (trusted.includes(at) && !isWithin(project, at)),
  );
}

/** Of the folders below a trusted top, nearest first, those in a nested clone. A submodule's git directory is in the top's. */
function inOtherRepository(folders: readonly string[], top: string): string[] {
  const shared = commonDirectoryOf(gitDirectoryAt(child(top, ".git")));
  const isOther = (at: string): boolean => !isWithin(gitDirectoryIn(at) ?? shared, shared);
  return folders.slice(0, folders.findLastIndex(isOther) + 1);
}
