// Works out which files and folders a deleting command reaches. What it only may reach is left out.

import type { WriteAction } from "../../../model/action.js";
import type { Bound } from "../../../model/bound.js";
import type { Deletion } from "../../../model/discard.js";
import { child } from "../../../model/path.js";
import type { Walk } from "../../../model/walk.js";
import type { Budget } from "../../disk/budget.js";
import { entryAt } from "../../disk/files.js";
import { expandGlob, isGlob, unescaped } from "../../disk/glob.js";
import { type Directory, locate } from "../../disk/locate.js";
import { compile } from "../../disk/match.js";
import { isWindows } from "../../platform/index.js";
import { basename, dirname } from "../../platform/path.js";
import type { DiskCheck } from "../disk-check.js";
import { likelyDirectories } from "./likely-directories.js";

/** A file, or a folder with all that is below it. */
export interface Deleted {
  real: string;
  isFolder: boolean;
}

/** What a search for deleted paths works with. */
export interface Search {
  disk: DiskCheck;
  budget: Budget;
  /** Whether nothing in this real folder can be lost. */
  canSkipFolder(folder: string): boolean;
}

export function* deletedBy(action: WriteAction, deletion: Deletion, search: Search): Generator<Deleted> {
  const recurses = deletion.what === "tree";
  for (const bound of boundsOf(action, deletion, search.disk)) {
    const [start, isPattern] = bound.kind === "glob" ? [bound.pattern, true] : [bound.root, bound.isGlob === true];
    const expands = isPattern && isGlob(start);
    const isLoose = bound.kind === "glob" && bound.isLoose;
    const name = isPattern ? unescaped(start) : start;
    const directories = bound.kind === "glob" ? action.directories : bound.directories;
    for (const directory of likelyDirectories(directories, expands ? "." : name, search.disk)) {
      for (const path of expands ? matchesOf(start, directory, search.budget, isLoose) : [name]) {
        const entry = entryNamed(path, directory);
        if (!entry) continue;
        if (bound.kind === "listing") yield* found(path, entry, directory, bound.walk, recurses, search);
        // `rm -rf notes.txt` is as deliberate as `rm notes.txt`.
        else if (recurses && (entry.isFolder || expands)) yield entry;
      }
    }
  }
}

function boundsOf({ path, bounds }: WriteAction, deletion: Deletion, disk: DiskCheck): readonly Bound[] {
  if (path !== null) return [{ kind: "glob", pattern: path.replace(/[\\*?[]/g, "\\$&") }];
  if (deletion.what === "found-files") return deletion.among ?? bounds ?? [];
  const { ifEmpty } = deletion;
  // An earlier command such as `source` may have set the variable.
  const isEmpty = ifEmpty && !disk.settings.env[ifEmpty.variable] && !disk.filled.mayBeAny;
  return bounds ?? (isEmpty ? [{ kind: "glob", pattern: ifEmpty.pattern }] : []);
}

function matchesOf(pattern: string, directory: Directory, budget: Budget, isLoose = false): string[] {
  if (isWindows && /^\/+\*$/.test(pattern)) return ["/"];
  // rm refuses the `.` and `..` that `.*` matches.
  const paths = expandGlob(pattern, directory, budget, isLoose).filter((path) => !/^\.\.?$/.test(basename(path)));
  if (!pattern.endsWith("/")) return paths;
  return paths.map((path) => `${path}/`);
}

/** Deleting a symlink loses nothing, but `link/` stands for the folder that it leads to. */
function entryNamed(path: string, directory: Directory): Deleted | undefined {
  if (path === "") return undefined;
  const namesFolder = /(?:^|\/)\.{0,2}$/.test(path);
  if (!namesFolder && entryAt(child(locate(directory, dirname(path)).real, basename(path)))?.isSymbolicLink())
    return undefined;
  const { real } = locate(directory, path);
  // On Windows the root is on no disk. `rm -rf /` takes Git Bash's own folder, and another program takes a drive.
  if (real === "/") return { real, isFolder: true };
  const stats = entryAt(real);
  if (stats?.isDirectory()) return { real, isFolder: true };
  return stats?.isFile() && !namesFolder ? { real, isFolder: false } : undefined;
}

/** What find certainly picks. A test that the text does not settle, such as `-mtime`, picks nothing. */
function* found(
  start: string,
  first: Deleted,
  directory: Directory,
  walk: Walk,
  recurses: boolean,
  { budget, canSkipFolder }: Search,
): Generator<Deleted> {
  const { minDepth, maxDepth = Number.POSITIVE_INFINITY } = walk;
  if (minDepth === undefined) return;
  const [enters, picks] = [compile(walk.enters ?? true, directory), compile(walk.picks ?? true, directory)];
  const takesTrees = recurses || (walk.picks === true && walk.enters === true && walk.maxDepth === undefined);
  const queue = [{ ...first, path: start, depth: 0 }];
  for (const { real, isFolder, path, depth } of queue) {
    if (isFolder && canSkipFolder(real)) continue;
    const entry = { name: basename(path), path, kind: isFolder ? "folder" : "file" } as const;
    // In `find . -exec rm -r {} +`, rm refuses the `.` and takes the rest.
    const isRefused = recurses && /^\.\.?$/.test(entry.name);
    if (depth >= minDepth && (takesTrees || !isFolder) && !isRefused && picks(entry) === true) yield { real, isFolder };
    else if (isFolder && depth < maxDepth && enters(entry) === true) {
      for (const below of budget.list(real)) {
        if (!below.isFile() && !below.isDirectory()) continue;
        const { name } = below;
        queue.push({
          real: child(real, name),
          isFolder: below.isDirectory(),
          path: child(path, name),
          depth: depth + 1,
        });
      }
    }
  }
}
