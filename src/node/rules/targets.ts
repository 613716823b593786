// Turns an action's path, known or bounded, into the places on the disk that it may be.

import type { Action, LoadAction, ReadAction, WriteAction } from "../../model/action.js";
import type { Bound } from "../../model/bound.js";
import type { Walk } from "../../model/walk.js";
import { isGarbled, UnknownPathError } from "../disk/files.js";
import { expandGlob, isGlob, unescaped } from "../disk/glob.js";
import type { Directory, Place } from "../disk/locate.js";
import { type WantedEntries, walkDisk } from "../disk/walk.js";
import { isWindows, portablePath } from "../platform/index.js";
import type { DiskCheck } from "./disk-check.js";
import { printsFromTop, withUserSettings } from "./search-settings.js";

/** One value that a path may have. */
export interface Target {
  path: string;
  directory: Directory;
  /** Written in the command, matched by a glob, a glob that matches nothing, a piece of a printed name, or printed by this walk. */
  source: "named" | "glob" | "unmatched" | "piece" | Walk;
  /** Where it leads, if a walk has found that out already. */
  place?: Place;
}

/** The characters at which a shell or xargs splits, unquotes or expands a name. */
export const SPLIT_OR_EXPANDED = /[\s'"\\*?[]/;

/** The entries that a walk must report, so that every secret file is found. */
export function possibleSecrets({ settings: { secrets } }: DiskCheck): WantedEntries {
  return { names: secrets.prefilter, folders: false, canSkipFolder: (folder) => secrets.isDependency(folder) };
}

/** The values that can matter. Of a listing, plain files with plain names are left out unless `all` is true. */
export function* targetsOf(
  action: ReadAction | WriteAction | LoadAction,
  disk: DiskCheck,
  all = false,
): Generator<Target> {
  const directories = disk.directoriesOf(action.directories);
  if (action.path !== null) {
    for (const directory of directories) {
      yield { path: action.path, directory, source: "named" };
      yield* matchesByProgram(action, action.path, directory, disk);
    }
    return;
  }
  if (!action.bounds) {
    const hint = "Write the path out, use a glob, or use find with -exec.";
    throw new UnknownPathError("is not known in advance. It could be a secret file, or be outside the project", hint);
  }
  const walksOn = action.kind === "read" && (action.access === "walk" || action.walk !== undefined);
  for (const bound of action.bounds) {
    for (const directory of directories) {
      const targets =
        bound.kind === "glob"
          ? matchesOf(bound.pattern, directory, disk, bound.isLoose)
          : listed(bound, directory, directories, { all, folders: all || walksOn }, disk);
      for (const target of targets) {
        // Only a read can be judged by the file's name alone.
        if (action.kind !== "read" && isGarbled(target.path))
          throw new UnknownPathError("may be a name that is not UTF-8");
        yield target;
        if (target.source === "unmatched") yield* matchesByProgram(action, target.path, directory, disk);
      }
    }
  }
}

/** Many programs on Windows expand `*env` themselves, and then it matches `.env`. git does not. */
function* matchesByProgram(action: Action, path: string, directory: Directory, disk: DiskCheck): Generator<Target> {
  if (!isWindows || action.kind !== "read" || action.fromHistory || action.tracked) return;
  const pattern = portablePath(path).replaceAll("[", "\\[").replace(/\*+/g, "*");
  if (isGlob(pattern))
    for (const match of expandGlob(pattern, directory, disk.budget, true))
      yield { path: match, directory, source: "glob" };
}

function* matchesOf(pattern: string, directory: Directory, disk: DiskCheck, isLoose = false): Generator<Target> {
  if (isGlob(pattern))
    for (const path of expandGlob(pattern, directory, disk.budget, isLoose)) yield { path, directory, source: "glob" };
  const path = unescaped(pattern);
  // A pattern that matches nothing is passed on as it is, and `[id].key` may be a file's real name.
  yield { path, directory, source: isGlob(pattern) ? "unmatched" : "named" };
}

function* listed(
  bound: Extract<Bound, { kind: "listing" }>,
  directory: Directory,
  directories: readonly Directory[],
  { all, folders }: { all: boolean; folders: boolean },
  disk: DiskCheck,
): Generator<Target> {
  const origins = disk.directoriesOf(bound.directories);
  const isSameDirectory = origins.join("\0") === directories.join("\0");
  const base = possibleSecrets(disk);
  // In `find . | (cd config; xargs cat)`, any name may be a secret where it is opened.
  const wanted: WantedEntries =
    all || !isSameDirectory
      ? { names: /(?:)/, folders: true, canSkipFolder: () => false }
      : {
          names: new RegExp(`${base.names.source}|^-|${bound.splits ? SPLIT_OR_EXPANDED.source : "\n"}`, "i"),
          folders,
          canSkipFolder: bound.splits ? () => false : base.canSkipFolder,
        };
  for (const origin of isSameDirectory ? [directory] : origins) {
    const walk = withUserSettings(bound.walk, origin, disk);
    if (printsFromTop(walk, origin, disk))
      throw new UnknownPathError("depends on git's setting grep.fullName", "Run it at the top of the repository.");
    const roots = bound.isGlob ? [...matchesOf(bound.root, origin, disk)] : [{ path: bound.root, source: "named" }];
    for (const root of roots.filter(({ source }) => source !== "unmatched")) {
      for (const { path, place } of walkDisk(root.path, origin, walk, wanted, disk.budget)) {
        yield { path, directory, source: walk, place: isSameDirectory ? place : undefined };
        const pieces = piecesOf(path, bound.splits).flatMap((piece) => [...matchesOf(piece, directory, disk)]);
        for (const piece of pieces) if (piece.source !== "unmatched") yield { ...piece, source: "piece" };
      }
    }
  }
}

/** The other words that a printed name may turn into: a file called `a .env` makes `xargs cat` print `.env`. */
function piecesOf(path: string, splits: boolean): string[] {
  const literal = (text: string): string => text.replace(/[\\*?[]/g, "\\$&");
  if (!splits) return path.includes("\n") ? path.split("\n").map(literal) : [];
  if (!SPLIT_OR_EXPANDED.test(path)) return [];
  const words = path.split(/[ \t\n]+/);
  return [...words, ...words.map((word) => literal(word.replace(/['"\\]/g, "")))].filter((word) => word !== "");
}
