// From the path in a host's rule to gitignore patterns that match at least as much.

import { realPath } from "../../node/disk/locate.js";
import { isWindows } from "../../node/platform/index.js";
import { join, joinPattern } from "../../node/platform/path.js";

const MOST_ALTERNATIVES = 256;

/** The path, and on Windows also its spelling with slashes, in which `C:\keys` is `//c/keys`. */
export function spellingsOf(path: string): string[] {
  if (!isWindows) return [path];
  const slashed = path.replaceAll("\\", "/").replace(/^\/*([a-z]):/i, (_, drive: string) => `//${drive.toLowerCase()}`);
  return [...new Set([path, slashed])];
}

/** The patterns for a glob that starts in a folder, as it is spelled and through any links. */
export function patternsBelow(folder: string, glob: string): string[] {
  return alternativesOf(glob).flatMap((one) => {
    const names = one.split("/");
    const first = names.findIndex((name) => /[*?[\\]/.test(name));
    const rest = first < 0 ? [] : names.splice(first);
    const start = join(folder, ...names).replace(/(?<=.)\/$/, "");
    return [start, realPath(start)].map((path) => joinPattern(path.replace(/[\\*?[\]]/g, "\\$&"), ...rest));
  });
}

/** The patterns for a relative glob. Hosts differ in where it starts, and `cd` can move that, so it may start anywhere. */
export function patternsAnywhere(folders: readonly string[], glob: string): string[] {
  return [
    ...alternativesOf(glob).map((one) => `**/${joinPattern(one).replace(/\/$/, "")}`),
    ...folders.flatMap((folder) => patternsBelow(folder, glob)),
  ];
}

/** Gitignore syntax has neither `*.{key,pem}` nor `@(key|pem)`. */
function alternativesOf(glob: string): string[] {
  const globs = [glob.replace(/(?:[@+!?*]\(|\([^)]*\||\{\w+\.\.).*/s, "*")];
  for (const one of globs) {
    const [, before, list, after] = /^(.*?)\{([^{}]*,[^{}]*)\}(.*)$/s.exec(one) ?? [];
    if (list !== undefined) globs.push(...list.split(",").map((item) => `${before}${item}${after}`));
    if (globs.length > MOST_ALTERNATIVES) throw new Error(`the path ${JSON.stringify(glob)} has too many alternatives`);
  }
  return globs;
}
