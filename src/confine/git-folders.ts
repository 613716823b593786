import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { isWithin } from "./is-within.js";

/**
 * The git data that a linked worktree or submodule keeps outside its folder. The `.git` file is part of the project,
 * so it is believed only if the folder that it names points back.
 */
export function outsideGitFolders(cwd: string): string[] {
  const link = /^gitdir: (.+)$/m.exec(readSmallFile(join(cwd, ".git")))?.[1];
  if (!link || !existsSync(resolve(cwd, link, "HEAD"))) return [];
  const gitFolder = realpathSync(resolve(cwd, link));
  if (isWithin(gitFolder, cwd)) return [];

  const worktreeLink = readSmallFile(join(gitFolder, "gitdir")).trim();
  if (basename(dirname(gitFolder)) === "worktrees" && resolve(gitFolder, worktreeLink) === join(cwd, ".git")) {
    return [dirname(dirname(gitFolder))];
  }
  const submoduleLink = /^\s*worktree = (.+)$/m.exec(readSmallFile(join(gitFolder, "config")))?.[1];
  return submoduleLink && resolve(gitFolder, submoduleLink) === cwd ? [gitFolder] : [];
}

function readSmallFile(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.isFile() && stats.size < 1 << 20 ? readFileSync(path, "utf8") : "";
}
