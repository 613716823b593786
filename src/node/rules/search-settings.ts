// The settings outside a command that widen its search.

import { child } from "../../model/path.js";
import type { Filter, Walk } from "../../model/walk.js";
import { repositoryOf, smallFile, targetAt } from "../disk/files.js";
import { configFolder, gitValues, maySwitchOn, pathFrom } from "../disk/git-settings.js";
import type { UserWalk } from "../disk/ignore-files.js";
import { ANY_EXCEPTION, exceptionsIn, linesOf, patternsOf } from "../disk/ignore-lines.js";
import { type Directory, locate } from "../disk/locate.js";
import type { DiskCheck } from "./disk-check.js";

/** The walk of a tool that runs in `directory`, with all that the user's and the repository's settings may add. */
export function withUserSettings(walk: Walk, directory: Directory, disk: DiskCheck): UserWalk {
  const folder = directory ?? disk.cwd;
  if (walk.tracked === "also") return { ...walk, entersSubmodules: true };
  if (walk.tracked) return { ...walk, entersSubmodules: maySwitchOn(/^submodule\.recurse$/, folder, disk.settings) };
  const flagged = withFlagsFile(walk, folder, disk);
  if (!walk.plainIgnores && !walk.ignoreFiles?.length) return flagged;
  const globalExceptions = globalExceptionsOf(walk, folder, disk);
  if (globalExceptions.length === 0) return flagged;
  if (!walk.plainIgnores) return { ...flagged, globalExceptions };
  // ag merges its global files with --ignore, so their `!` lines undo that flag.
  const kept = patternsOf(globalExceptions, "ag", true).map(
    (pattern): Filter => ({ glob: pattern.replace(/^!(?:\*\*\/)?|\/$/g, ""), on: "name" }),
  );
  return { ...walk, enters: { any: [walk.enters ?? true, ...kept] }, picks: { any: [walk.picks ?? true, ...kept] } };
}

/** Whether `git grep -l` may print its names from the top of the repository, where the next command does not run. */
export function printsFromTop({ tracked, followsLinks }: Walk, directory: Directory, { settings }: DiskCheck): boolean {
  if (!tracked || followsLinks !== false || directory === null || repositoryOf(directory) === directory) return false;
  return maySwitchOn(/^grep\.fullname$/, directory, settings);
}

function globalExceptionsOf({ plainIgnores, ignoreFiles }: Walk, folder: string, { settings }: DiskCheck): string[] {
  // ripgrep finds the setting by its name alone, in any section.
  const named = gitValues(/\.excludesfile$/, folder, settings);
  if (!named) return [ANY_EXCEPTION];
  const files = [
    ...named.map((value) => pathFrom(value, folder, settings)),
    child(configFolder(settings), "git/ignore"),
    ...(ignoreFiles?.includes(".fdignore") ? [child(configFolder(settings), "fd/ignore")] : []),
    ...(plainIgnores ? [child(settings.home, ".agignore")] : []),
  ];
  return files.flatMap((file) => exceptionsIn(linesOf(file, "ripgrep")));
}

/** The user's file of flags, without its comments. Empty if there is none, and null if it cannot be read. */
export function flagsFileText(variable: string | undefined, folder: string, disk: DiskCheck): string | null {
  const name = variable === undefined ? undefined : disk.settings.env[variable];
  const file = name ? locate(folder, name).real : undefined;
  if (file === undefined || !targetAt(file)?.isFile()) return "";
  return smallFile(file)?.replace(/^\s*#.*/gm, "") ?? null;
}

/** The walk, without those of its defaults that the user's file of flags may switch off. */
function withFlagsFile(walk: Walk, folder: string, disk: DiskCheck): UserWalk {
  // A file that cannot be read may hold any flag.
  const flags = flagsFileText(walk.flagsFrom, folder, disk) ?? "-uuL\n--glob=*";
  if (flags === "") return walk;
  const has = (short: string, long: string): boolean =>
    new RegExp(`^\\s*(?:-[\\w.]*[${short}]|--(?:${long}))`, "m").test(flags);
  const selects = /^\s*(?:-\w*g|--i?glob)(?![-\w])[=\s]*[^!=\s]|^\s*-\w*g[^!=\s]/m.test(flags);
  return {
    ...walk,
    ...(has(".ut", "hidden|unrestricted|ignore-file|no-require-git|type(?!-not|-add)") && { hidden: true }),
    ...(has("u", "no-ignore(?!-messages)|unrestricted|ignore-file-case") && { mayDropIgnores: true }),
    ...(has("L", "follow") && { followsLinks: true }),
    ...((selects || has("t", "type(?!-not)")) && { picks: true }),
    ...(selects && { forces: true }),
  };
}
