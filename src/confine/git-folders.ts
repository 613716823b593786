// Finds the repository that a sandbox shows.
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { isWithin } from "../model/path.js";
import { smallFile } from "../node/disk/files.js";
import { parseGitConfig } from "../node/disk/git-config.js";
import { gitLinkIn } from "../node/disk/git-repository.js";
import { holdsPrivateFolders } from "./links.js";

/** The root of the work tree that holds `cwd`, else `cwd`. A repository of dotfiles must not show the home folder. */
export function projectOf(cwd: string, home: string): string {
  for (let folder = cwd; !holdsPrivateFolders(folder, home); folder = dirname(folder)) {
    if (existsSync(join(folder, ".git/HEAD")) || linkedGitFolder(folder)) return folder;
  }
  return cwd;
}

/**
 * The git data that a linked worktree or submodule keeps outside its folder. The `.git` file is part of the project,
 * so it is trusted only if the folder that it names points back.
 */
export function outsideGitFolders(project: string): string[] {
  const gitFolder = linkedGitFolder(project);
  if (!gitFolder || isWithin(gitFolder, project)) return [];

  const common = dirname(dirname(gitFolder));
  const worktreeLink = resolve(gitFolder, smallFile(join(gitFolder, "gitdir"))?.trim() ?? "");
  if (basename(dirname(gitFolder)) === "worktrees" && worktreeLink === join(project, ".git")) {
    return existsSync(join(common, "HEAD")) ? [common] : [];
  }
  // A sparse checkout moves the setting to config.worktree.
  const submoduleLink = ["config", "config.worktree"]
    .flatMap((name) => parseGitConfig(smallFile(join(gitFolder, name)) ?? "") ?? [])
    .findLast(([key]) => key === "core.worktree")?.[1];
  return submoduleLink && resolve(gitFolder, submoduleLink) === project ? [gitFolder] : [];
}

function linkedGitFolder(folder: string): string | null {
  const link = gitLinkIn(join(folder, ".git"));
  return link && existsSync(resolve(folder, link, "HEAD")) ? realpathSync(resolve(folder, link)) : null;
}
