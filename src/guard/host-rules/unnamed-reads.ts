// What a command opens or lists without a `read` action that says so.

import { wordsOf } from "../../decide/commands/parts.js";
import { policyOf } from "../../decide/options.js";
import type { Options, Segment } from "../../index.js";
import type { LoadAction } from "../../model/action.js";
import type { Argument } from "../../model/argument.js";
import type { Directories } from "../../model/command.js";
import { Budget } from "../../node/disk/budget.js";
import { entryAt, UnknownPathError, upFrom } from "../../node/disk/files.js";
import { expandGlob, isGlob } from "../../node/disk/glob.js";
import { realDirectories, realPath } from "../../node/disk/locate.js";
import { projectOf } from "../../node/folders.js";
import { join, joinPath } from "../../node/platform/path.js";
import { loaderNamed } from "../../node/project-settings/index.js";
import { readLine } from "../../shell/resolve/index.js";

/** Paths, where null stands for any. */
type Paths = (string | null)[];

// These make `git status` name the files in an untracked or ignored folder.
const SHOWS_FILES = /^(?:-[a-z]*u(?!no)|--u(?!.*=no)|--ignored(?!=no)|status\.showUntrackedFiles)/i;

const EXPANSION = /\$\{[^}]*\}|\$\([^)]*\)|\$[?*]/g;

/** The files that a tool may load from a path. `%` stands for any name in a folder. */
export function loadedBy(action: LoadAction, cwd: string): Paths {
  const names = (loaderNamed(action.loader) ?? []).flatMap((part) => part.names?.split(/\s+/) ?? []);
  if (action.loader === "git") names.push(".git/config");
  return placesOf(action, cwd).flatMap((place) => {
    if (place === null) return [null];
    const settings = upFrom(realPath(place)).flatMap((folder) => names.map((name) => join(folder, name)));
    // The settings of a linter are code, and have too many names to list.
    const beside = action.byCheck ? ["*", ".*"].flatMap((glob) => matchesOf(glob, place)) : [];
    const files = [...settings, ...beside].filter((path) => path === null || entryAt(path)?.isDirectory() === false);
    return [place, `${place}/%`, ...files];
  });
}

/** The repositories whose every file `git status -uall` may name. */
export function treesListedBy(action: LoadAction, { argv }: Segment, cwd: string): Paths {
  if (action.loader !== "git" || !argv.includes("status") || !argv.some((word) => SHOWS_FILES.test(word))) return [];
  return placesOf(action, cwd).map((place) => place && projectOf(realPath(place)));
}

/** What the shell finds for the globs in a line, whichever command gets the names: `echo private/*`. */
export function globMatches(typed: string, policy: Options, cwd: string): Paths {
  const { commands } = readLine(typed, policyOf(policy).surroundings);
  return commands.flatMap((command) => wordsOf(command).flatMap((word) => matchesIn(word, command.directories, cwd)));
}

function matchesIn({ text, unknown }: Argument, directories: Directories, cwd: string): Paths {
  if (!unknown) return [];
  // `"$(pwd)"/private/*` may start anywhere. The star in `${name##*/}` is no glob.
  if (!unknown.bounds) return unknown.several && isGlob(text.replace(EXPANSION, "")) ? [null] : [];
  return unknown.bounds.flatMap((bound) => {
    if (bound.kind !== "glob" || !isGlob(bound.pattern)) return [];
    return directories ? realDirectories(cwd, directories).flatMap((start) => matchesOf(bound.pattern, start)) : [null];
  });
}

function matchesOf(glob: string, folder: string): Paths {
  try {
    return expandGlob(glob, realPath(folder), new Budget()).map((path) => joinPath(folder, path));
  } catch (error) {
    if (error instanceof UnknownPathError) return [null];
    throw error;
  }
}

function placesOf({ path, directories }: LoadAction, cwd: string): Paths {
  return path === null || !directories
    ? [null]
    : realDirectories(cwd, directories).map((start) => joinPath(start, path));
}
