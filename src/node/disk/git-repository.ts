// Finds a repository and reads its index. Running git would load the very settings that are being checked.

import { child } from "../../model/path.js";
import { dirname } from "../platform/path.js";
import { entryAt, repositoryOf, smallFile, targetAt } from "./files.js";
import { type GitVariable, parseGitConfig } from "./git-config.js";
import { type Index, readIndex } from "./git-index.js";
import { locate, realPath } from "./locate.js";

/** The path in a `.git` file, which a linked worktree or a submodule has in place of a folder. */
export function gitLinkIn(path: string): string | undefined {
  return /^gitdir: (.+)/.exec(smallFile(path) ?? "")?.[1];
}

/** The git directory that a `.git` entry is or points to. */
export function gitDirectoryAt(path: string): string {
  const link = gitLinkIn(path);
  return link === undefined ? realPath(path) : locate(dirname(path), link).real;
}

/** The folder itself if it looks like a git directory, which `git --bare` would take, or else its `.git`. */
export function gitDirectoryIn(folder: string): string | undefined {
  if (isGitDirectory(folder)) return folder;
  return entryAt(child(folder, ".git")) && gitDirectoryAt(child(folder, ".git"));
}

/** Whether git might take the folder for a git directory. */
export function isGitDirectory(folder: string): boolean {
  const has = (name: string): boolean => entryAt(child(folder, name)) !== undefined;
  return has("HEAD") && (has("objects") || has("commondir"));
}

/** The directory that holds the settings of a git directory, which for a worktree is the main one. */
export function commonDirectoryOf(gitDirectory: string): string {
  return locate(gitDirectory, smallFile(child(gitDirectory, "commondir"))?.trim() ?? ".").real;
}

/** How many bytes a hash has in a repository with this configuration. */
export function hashSizeOf(variables: readonly GitVariable[]): number {
  return variables.findLast(([key]) => key === "extensions.objectformat")?.[1] === "sha256" ? 32 : 20;
}

/** A repository, as far as its index says. */
export interface Repository {
  /** The real folder that has the `.git`. */
  top: string;
  /** Its git directory, and the one that its worktrees share. */
  own: string;
  common: string;
  hashSize: number;
  index: Index;
}

/** The repository at a real folder. Undefined if git would skip its `.git`, and null if its index cannot be read. */
export function readRepository(top: string): Repository | null | undefined {
  const own = gitDirectoryAt(child(top, ".git"));
  const common = commonDirectoryOf(own);
  if (!entryAt(child(own, "HEAD")) || !targetAt(child(common, "objects")) || !targetAt(child(common, "refs")))
    return undefined;
  const hashSize = hashSizeOf(parseGitConfig(smallFile(child(common, "config")) ?? "") ?? []);
  const read = (name: string): Index => readIndex(child(own, name), hashSize);
  try {
    const index: Index = entryAt(child(own, "index")) ? read("index") : { entries: [], trees: new Map() };
    if (index.shared !== undefined && /[^0]/.test(index.shared)) {
      // Any entry of the shared file may have been replaced or deleted since.
      const shared = read(`sharedindex.${index.shared}`).entries;
      const entries = [...index.entries, ...shared].filter(({ name }) => name !== "");
      index.entries = entries.map((entry) => ({ ...entry, hash: "", isAssumedUnchanged: false }));
    }
    // A sparse index has one entry for a whole folder, so that its entries no longer list a tree.
    if (index.entries.some(({ name }) => name.endsWith("/"))) index.trees.clear();
    return { top, own, common, hashSize, index };
  } catch {
    return null;
  }
}

/**
 * The real paths of the tracked files around a folder, and of the folders that hold them, in Unicode's composed form.
 * Null if they are not known.
 */
export function trackedAround(folder: string, withSubmodules = false): ReadonlySet<string> | null {
  const tracked = new Set<string>();
  const tops = [repositoryOf(folder)];
  for (const top of tops) {
    const repository = top === undefined ? undefined : readRepository(top);
    if (!repository) return null;
    const { length } = repository.top.normalize();
    for (const { name, kind } of repository.index.entries) {
      const entry = child(repository.top, name);
      const isEntered = withSubmodules && kind === "submodule" && entryAt(entry)?.isDirectory();
      if (isEntered && entryAt(child(entry, ".git")) && !tops.includes(realPath(entry))) tops.push(realPath(entry));
      let path = entry.normalize();
      for (; path.length > length && !tracked.has(path); path = path.slice(0, path.lastIndexOf("/"))) tracked.add(path);
    }
  }
  return tracked;
}
