// Expands a glob to all that bash or zsh might make of it.

import { child } from "../../model/path.js";
import { isOnNetwork, isWindows } from "../platform/index.js";
import type { Budget } from "./budget.js";
import { entryAt, isGarbled, UncheckablePathError } from "./files.js";
import { type Directory, locate, realPath } from "./locate.js";
import { wildcard } from "./match.js";

/** Whether a shell would look at the disk for this pattern. */
export function isGlob(pattern: string): boolean {
  return /[*?]|\[.+\]/s.test(pattern.replace(/\\./gs, "x"));
}

/** The word that a shell passes on when the pattern matches nothing. */
export function unescaped(pattern: string): string {
  return pattern.replace(/\\(.)/gs, "$1");
}

/** The existing paths that the pattern may match, written as the command would get them. */
export function expandGlob(pattern: string, directory: Directory, budget: Budget, isLoose = false): string[] {
  const realOf = (path: string): string => {
    budget.lookUp(path);
    return locate(directory, path).real;
  };

  function matching(path: string, part: string): string[] {
    const folder = realOf(path);
    // What a server holds is not known, so its folder stands for the matches.
    if (isOnNetwork(folder)) return [path];
    if (isWindows && path.startsWith("/") && realPath(path) === "/")
      throw new UncheckablePathError("may match any drive", "Name the drive.");
    if (isWindows && /~[\d*?[]/.test(part))
      throw new UncheckablePathError("may match a short name such as ENV~1", "Use a pattern without ~.");
    const entries = budget.list(folder);
    // In most locales, [a-z] also holds capitals.
    const tests = (part.includes("[") ? [false, true] : [isLoose || isWindows]).map((one) => wildcard(part, one));
    const names = entries.map(({ name }) => name);
    // bash before 5.2 lets `.*` match `..`.
    const inShell = /^\\?\./.test(part) ? [...names, ".", ".."] : names.filter((name) => !name.startsWith("."));
    const candidates = isLoose ? names : inShell;
    const matches = (name: string): boolean => tests.some((test) => test(name) !== false);
    // A regular file is judged by its name, but a link or folder would have to be followed.
    if (entries.some((entry) => isGarbled(entry.name) && !entry.isFile() && matches(entry.name))) throw notUtf8();
    return candidates.filter(matches).map((name) => child(path, name));
  }

  function withFoldersBelow(path: string, followsLinks: boolean): string[] {
    const found = [path];
    for (const folder of found) {
      for (const entry of budget.list(realOf(folder))) {
        const enters = entry.isDirectory() || (followsLinks && entry.isSymbolicLink());
        if (!enters || entry.name.startsWith(".")) continue;
        if (isGarbled(entry.name)) throw notUtf8();
        found.push(child(folder, entry.name));
      }
    }
    return found;
  }

  const [root, rest] = isWindows ? windowsRootOf(pattern) : [pattern.startsWith("/") ? "/" : "", pattern];
  let paths = [root];
  const parts = rest.split(/\\?\//).filter((part) => part !== "");
  for (const [index, part] of parts.entries()) {
    const isLast = index === parts.length - 1;
    paths = paths.flatMap((path) => {
      if (!isGlob(part)) return [child(path, unescaped(part))];
      if (!/^\*{2,3}$/.test(part)) return matching(path, part);
      // `**` is `*` in plain bash, and any depth in zsh or with globstar.
      const folders = withFoldersBelow(path, part === "***");
      return isLast ? folders.flatMap((folder) => matching(folder, "*")) : [...folders, ...matching(path, "*")];
    });
    paths = [...new Set(paths)];
  }
  const mayExist = (real: string): boolean => isOnNetwork(real) || entryAt(real) !== undefined;
  return isGlob(parts.at(-1) ?? "") ? paths : paths.filter((path) => mayExist(realOf(path)));
}

/** Splits off what a pattern starts from, such as `C:/` or `//?/`. In the rest, a literal backslash becomes a slash. */
function windowsRootOf(pattern: string): [root: string, rest: string] {
  const slashed = pattern.replace(/\\(.)/gs, (pair, next: string) =>
    /[*?[\]]/.test(next) ? pair : next === "\\" ? "/" : next,
  );
  const [root = ""] = /^(?:\/(?:\/|\\?\?)\\?\?\/|\/*)(?:[a-z]:\/?)?/i.exec(slashed) ?? [];
  const start = pattern.startsWith("\\\\") ? `\\${unescaped(root).slice(1)}` : unescaped(root);
  return [start.replace(/^[a-z]:$/i, "$&."), slashed.slice(root.length)];
}

function notUtf8(): UncheckablePathError {
  return new UncheckablePathError(
    "matches a link or folder whose name is not UTF-8",
    "Use a pattern that leaves it out.",
  );
}
