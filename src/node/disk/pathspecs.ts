// Matches git's pathspecs. When in doubt, a file counts as selected.

import { isWithin, normalisePath } from "../../model/path.js";
import { isWindows, portablePath } from "../platform/index.js";
import { joinPath, resolve } from "../platform/path.js";
import { realPath } from "./locate.js";
import { wildcard } from "./match.js";

/** Whether a file, by its absolute path, is selected. For a submodule, whether a file in it may be. */
export type PathspecMatcher = (path: string, isSubmodule: boolean) => boolean;

const MAGIC = /^:(?:\(([^)]*)\)|([/!^]*):?)/;

/** Whether a word can only be a pathspec. `:/text` may also name a commit by its message. */
export function hasPathspecMagic(word: string): boolean {
  return /^:(?:[(!^]|\/[!^]|\/$)/.test(word);
}

/** Compiles the pathspecs of a command that runs in `directory`. Without any, it covers the folder `whole`. */
export function compilePathspecs(
  pathspecs: readonly (string | null)[],
  { directory, top, whole }: Record<"directory" | "top" | "whole", string>,
): PathspecMatcher {
  const [included, excluded]: [PathspecMatcher[], PathspecMatcher[]] = [[], []];
  for (const pathspec of pathspecs) {
    const [prefix = "", long, short = ""] = MAGIC.exec(pathspec ?? "") ?? [];
    const magic = long?.split(",") ?? [...short].map((sign) => (sign === "/" ? "top" : "exclude"));
    const text = pathspec?.slice(prefix.length) ?? "";
    const start = magic.includes("top") ? top : directory;
    const isLiteral = magic.includes("literal") || !/[*?[\\]/.test(text);
    // On Windows, a backslash may separate names or escape a character.
    const isUnderstood =
      pathspec !== null &&
      !(isWindows && text.includes("\\")) &&
      magic.every((word) => /^(?:top|exclude|literal)$/.test(word));
    const path = resolve(start, text);
    const glob = normalisePath(joinPath(start.replace(/[*?[\\]/g, "\\$&"), text));
    if (magic.includes("exclude")) {
      // git does not normalise a path that starts at the top, and `a/` leaves out no file called `a`.
      if (!isUnderstood || (magic.includes("top") && /(?:^|\/)\.{0,2}\/|(?:^|\/)\.\.?$/.test(text))) continue;
      const matches = wildcard(text.endsWith("/") ? `${glob}/` : glob, false);
      excluded.push((file) =>
        isLiteral ? isWithin(file, path) && !(file === path && /\/\.?$/.test(text)) : matches(file) === true,
      );
    } else if (
      !isUnderstood ||
      (portablePath(text).startsWith("/") && !isWithin(path, top) && realPath(path) !== path)
    ) {
      included.push(() => true);
    } else {
      const tests = isLiteral ? [] : [wildcard(glob, false), wildcard(`${glob}/*`, false)];
      included.push((file, isSubmodule) => {
        if (isWithin(file.normalize(), path.normalize())) return true;
        return isSubmodule ? !isLiteral || isWithin(path, file) : tests.some((test) => test(file) !== false);
      });
    }
  }
  return (path, isSubmodule) =>
    (included.length === 0 ? isWithin(path, whole) : included.some((test) => test(path, isSubmodule))) &&
    !excluded.some((test) => test(path, isSubmodule));
}
