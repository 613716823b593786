// Finds the members of a workspace, whose manifests a tool loads although they lie below its working directory.
import { excerpt } from "../../model/finding.js";
import { child, isWithin } from "../../model/path.js";
import { entryAt, isGarbled, targetAt, UncheckablePathError } from "../disk/files.js";
import { realPath } from "../disk/locate.js";
import type { DiskCheck } from "../rules/disk-check.js";
import { firstOf } from "./check-file.js";
import type { Problem } from "./loader.js";

/** How one family of tools finds its members. */
export interface Workspace {
  /** The files that make a folder a member. */
  manifests: readonly string[];
  /** The folders that `**` does not enter. */
  skips?: RegExp;
}

// `..` may only lead, because tools disagree on where it goes after a link.
const PATTERN = /^(?!\/)(?:\.\.?(?:\/|$))*(?!.*\.\.)[\p{L}\p{N}_@.*?/ +-]*$/u;
const ALTERNATIVES = /\{[\w-]+(?:,[\w-]+)+\}/g;

/** Checks each member that the patterns of a file in `root` may name. Exclusions are not applied. */
export function problemWithMembers(
  { root, file, patterns }: { root: string; file: string; patterns: readonly string[] },
  { manifests, skips }: Workspace,
  disk: DiskCheck,
  check: (member: string) => Problem | undefined,
): Problem | undefined {
  return firstOf(patterns, (pattern) => {
    if (/^![^!(]/.test(pattern)) return undefined;
    const refusal = (why: string): Problem => [child(root, file), `names the members ${excerpt(pattern)}, ${why}`];
    const plain = pattern.replace(ALTERNATIVES, "?");
    if (!PATTERN.test(plain)) return refusal("which cannot be checked");
    return firstOf(foldersMatching(root, plain, skips, disk), (member) => {
      if (!manifests.some((name) => entryAt(child(member, name)))) return undefined;
      const real = realPath(member);
      return isWithin(real, root) || disk.mayRead(real) ? check(member) : refusal("which lead out of the project");
    });
  });
}

/** The folders in a folder, and the links to folders. */
export function foldersIn(folder: string, { budget }: DiskCheck): { name: string; isLink: boolean }[] {
  return budget.list(folder).flatMap((entry) => {
    const { name } = entry;
    if (entry.isFile()) return [];
    if (isGarbled(name)) throw new UncheckablePathError("contains a link or folder whose name is not UTF-8");
    const isLink = !entry.isDirectory();
    return isLink && !targetAt(child(folder, name))?.isDirectory() ? [] : [{ name, isLink }];
  });
}

/** At least the folders that match: of a name with a wildcard, only the text before the wildcard is compared. */
function foldersMatching(root: string, pattern: string, skips: RegExp | undefined, disk: DiskCheck): string[] {
  function withFoldersBelow(starts: string[]): string[] {
    const found = new Set(starts);
    const entered = new Set<string>();
    for (const folder of found) {
      const real = realPath(folder);
      if (entered.has(real)) continue;
      entered.add(real);
      for (const { name } of foldersIn(folder, disk)) if (!skips?.test(name)) found.add(child(folder, name));
    }
    return [...found];
  }

  let folders = [root];
  for (const part of pattern.split("/").filter((part) => part !== "" && part !== ".")) {
    const start = /^([\w@.-]*).*[*?]/.exec(part)?.[1]?.toLowerCase();
    if (part === "**") folders = withFoldersBelow(folders);
    else if (part === "..") folders = folders.map((folder) => realPath(child(folder, part)));
    else
      folders = folders.flatMap((folder) => {
        disk.budget.lookUp(part);
        if (start === undefined) return [child(folder, part)];
        return foldersIn(folder, disk)
          .filter(({ name }) => name.toLowerCase().startsWith(start))
          .map(({ name }) => child(folder, name));
      });
  }
  return folders;
}
