// git may use a repository other than the project's own only if the checks for secrets look at the same one.

import type { Action } from "../../../model/action.js";
import { child, isWithin } from "../../../model/path.js";
import { entryAt, repositoryOf, smallFile, targetAt, unlessAbsent, upFrom } from "../../../node/disk/files.js";
import { parseGitConfig } from "../../../node/disk/git-config.js";
import { commonDirectoryOf, gitDirectoryAt, gitDirectoryIn } from "../../../node/disk/git-repository.js";
import { realPath } from "../../../node/disk/locate.js";
import { accessSync, constants } from "../../../node/platform/fs.js";
import { joinPath } from "../../../node/platform/path.js";
import type { Load, Problem } from "../../../node/project-settings/loader.js";
import type { DiskCheck } from "../../../node/rules/disk-check.js";
import { trustedTopAround } from "../../../node/rules/trust.js";

const VALID_HEAD = /^(?:ref: refs\/|[\da-f]{40})/;

/** Refuses another repository that is not readable, or whose content cannot be checked. Its settings are checked apart. */
export function otherRepository({ folder, file, untrusted, command, actions = [], disk }: Load): Problem | undefined {
  const { project, isTrusted } = disk.settings;
  const isOwnTop = (top: string | undefined): boolean => top === project || (top !== undefined && disk.isWorktree(top));
  if (isTrusted && !untrusted.includes(folder) && isOwnTop(trustedTopAround(folder, disk))) return undefined;
  const top = file ? folder : upFrom(folder).find(gitDirectoryIn);
  const found = file ? gitDirectoryAt(file) : top && gitDirectoryIn(top);
  if (!top || !found || ownDirectories(disk).some((own) => isWithin(found, own))) return undefined;

  const common = commonDirectoryOf(found);
  if (![top, found, common].every((path) => disk.mayRead(path)))
    return [found, "belongs to a repository that is not all inside the readable folders"];
  if (file || / --(?:git-dir|work-tree)/.test(command))
    return [found, "is another repository's, and can be checked only with git -C, without --git-dir and --work-tree"];
  if (!isValid(found, common)) return [found, "is not a valid git directory, so git would use another one"];
  if (found === top && entryAt(child(top, ".git"))) return [found, "is a git directory that also holds a .git"];
  if (found === top && actions.some(usesContent))
    return [found, "is a git directory without a work tree, whose files and remotes cannot be checked for secrets"];
  return undefined;
}

function ownDirectories(disk: DiskCheck): string[] {
  const { project } = disk.settings;
  const dotGit = child(project, ".git");
  const own = gitDirectoryAt(dotGit);
  // A worktree's or submodule's directory must not lie in a work tree, where it could have arrived as tracked files.
  const around = repositoryOf(own);
  const isInSafePlace =
    own === dotGit || !around || (around !== project && isWithin(own, gitDirectoryAt(child(around, ".git"))));
  if (!isInSafePlace || !entryAt(dotGit)) return [];
  // An archive can bring a `.git` or a `commondir` that names any of the user's repositories.
  const isLinkedBack = (directory: string): boolean =>
    disk.mayRead(directory) || namesWorkTree(directory, project) || (own !== dotGit && disk.isWorktree(project));
  const directories = [own, commonDirectoryOf(own)];
  return directories.every(isLinkedBack) ? directories : [];
}

/** A submodule's git directory names its work tree. */
function namesWorkTree(directory: string, top: string): boolean {
  const settings = parseGitConfig(smallFile(child(directory, "config")) ?? "") ?? [];
  return settings.some(([key, path]) => key === "core.worktree" && realPath(joinPath(directory, path)) === top);
}

function isValid(own: string, common: string): boolean {
  const canEnter = (path: string): boolean =>
    targetAt(path)?.isDirectory() === true && (unlessAbsent(() => accessSync(path, constants.X_OK) ?? true) ?? false);
  return (
    VALID_HEAD.test(smallFile(child(own, "HEAD")) ?? "") &&
    ["objects", "refs"].every((name) => canEnter(child(common, name)))
  );
}

function usesContent(action: Action): boolean {
  return action.kind === "read" ? action.access !== "list" : action.kind === "reveal" || action.kind === "network";
}
