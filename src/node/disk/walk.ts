// Walks a tree as a tool would. When in doubt, an entry counts as reached.

import { child } from "../../model/path.js";
import { isOnNetwork } from "../platform/index.js";
import { basename } from "../platform/path.js";
import type { Budget } from "./budget.js";
import { isGarbled, targetAt, UncheckablePathError, UnknownPathError } from "./files.js";
import { trackedAround } from "./git-repository.js";
import { IgnoreFiles, linkedIgnoreFiles, type UserWalk } from "./ignore-files.js";
import { type Directory, locate, type Place } from "./locate.js";
import { compile, type Entry } from "./match.js";

/** An entry that a walk opens or prints. */
export interface WalkEntry extends Entry {
  place: Place;
  isLink: boolean;
}

/** Which entries of a walk the caller wants. It always gets the symlinks and the start. */
export interface WantedEntries {
  /** Matches a name if that entry, and all below it, is wanted. Filters cost far more than this test. */
  names: RegExp;
  folders: boolean;
  /** Whether nothing below this real folder is wanted, unless a symlink leads out of it. */
  canSkipFolder(folder: string): boolean;
  /** Is called for each linked ignore file that the tool reads on its way. */
  onLinkedIgnoreFile?(path: string): void;
}

interface Folder {
  path: string;
  place: Place;
  depth: number;
  above: Folder | null;
  ignoreFiles: IgnoreFiles;
  wantsAll: boolean;
  /** True below an ignored folder that is entered for its tracked files. */
  trackedOnly: boolean;
}

/** The wanted entries that a tool reaches from `start`, a path as it gets it. */
export function* walkDisk(
  start: string,
  directory: Directory,
  walk: UserWalk,
  wanted: WantedEntries,
  budget: Budget,
): Generator<WalkEntry> {
  const { hidden = true, followsLinks = true, maxDepth = Number.POSITIVE_INFINITY } = walk;
  const [enters, picks] = [compile(walk.enters ?? true, directory), compile(walk.picks ?? true, directory)];
  const [forces, unhides] = [compile(walk.forces ?? false, directory), compile(walk.unhides ?? false, directory)];
  const place = locate(directory, start);
  if (place.isStream) throw new UnknownPathError("is an open file descriptor, which may be a folder");
  const isFolder = targetAt(place.real)?.isDirectory() ?? false;
  const tracked = walk.tracked && isFolder ? trackedAround(place.real, walk.entersSubmodules) : null;
  const isTracked = (name: string, folder: Folder): boolean =>
    tracked?.has(child(folder.place.real, name).normalize()) ?? false;
  // Without the index, any file may be tracked.
  const ignoreFiles = IgnoreFiles.above(place.real, walk.tracked && !tracked ? {} : walk);

  const isLink = place.names.length > 1;
  const kind = isLink ? undefined : isFolder ? "folder" : "file";
  const first: WalkEntry = { name: basename(start), path: start, kind, place, isLink };
  if (start !== "" && (!walk.filtersStart || picks(first) !== false)) yield first;
  // `grep -r --exclude-dir='.*' KEY` searches `.` all the same, and a trailing slash defeats the filter too.
  const mayBeRefused = walk.filtersStart && !/(?:^|\/)\.{0,2}$/.test(start);
  if (!isFolder || (mayBeRefused && enters(first) === false)) return;

  /** Whether the tool's own defaults skip the entry. */
  function skips(entry: Entry, folder: Folder): boolean {
    if (folder.trackedOnly) return true;
    if (forces(entry) !== false) return false;
    const ignored = folder.ignoreFiles.ignores(entry.path, entry.name, entry.kind === "folder");
    return ignored ?? (!hidden && entry.name.startsWith(".") && unhides(entry) === false);
  }

  /** Whether the tool leaves a link or folder alone, wherever it leads. */
  function leavesAlone(name: string, isLink: boolean, folder: Folder): boolean {
    const kinds: Entry["kind"][] = !isLink ? ["folder"] : followsLinks === "names" ? ["link"] : ["file", "folder"];
    return kinds.every((kind) => {
      const entry = { name, path: child(folder.path, name), kind };
      if (skips(entry, folder) && !isTracked(name, folder)) return true;
      if (kind !== "folder") return picks(entry) === false;
      return enters(entry) === false && (!wanted.folders || picks(entry) === false);
    });
  }

  const skippedLinkTargets = new Set<string>();
  const queue: Folder[] = [
    {
      path: start,
      place,
      depth: 0,
      above: null,
      ignoreFiles,
      wantsAll: place.names.some((name) => wanted.names.test(name)) || wanted.names.test(start),
      trackedOnly: walk.tracked === "only" && tracked !== null,
    },
  ];
  for (const folder of queue) {
    if (folder.depth >= maxDepth) break;
    const entries = budget.list(folder.place.real);
    const has = (name: string): boolean => entries.some((entry) => entry.name === name);
    folder.ignoreFiles = folder.ignoreFiles.within(folder.place.real, folder.path, has);
    if (wanted.onLinkedIgnoreFile) linkedIgnoreFiles(folder.place.real, walk, has).forEach(wanted.onLinkedIgnoreFile);

    for (const dirent of entries) {
      const { name } = dirent;
      const isLink = dirent.isSymbolicLink();
      const isWanted = folder.wantsAll || wanted.names.test(name);
      if (isLink ? !followsLinks : !isWanted && !dirent.isDirectory()) continue;

      const path = child(folder.path, name);
      let place: Place;
      try {
        if (isGarbled(name) && !dirent.isFile()) throw new UncheckablePathError("contains a name that is not UTF-8");
        place = placeOf(name, isLink, folder, directory, budget);
      } catch (error) {
        if (error instanceof UncheckablePathError && leavesAlone(name, isLink, folder)) continue;
        throw error;
      }
      const isFollowed = followsLinks === true && !isOnNetwork(place.real);
      const isFolder = isLink ? isFollowed && targetAt(place.real)?.isDirectory() : dirent.isDirectory();
      const kind = isFolder ? "folder" : isLink && followsLinks === "names" ? "link" : "file";
      const entry: WalkEntry = { name, path, kind, place, isLink };
      const isSkipped = skips(entry, folder);
      if (isSkipped && !isTracked(name, folder)) continue;
      const isEntered = isFolder && enters(entry) !== false;
      const isShown = !isFolder || wanted.folders || isWanted;
      if ((isLink && isEntered) || (isShown && picks(entry) !== false)) yield entry;
      if (!isEntered || (isLink && isAbove(place.real, folder))) continue;

      const canSkipFolder = wanted.canSkipFolder(place.real);
      // pnpm links each package from many others.
      if (canSkipFolder && (!followsLinks || (isLink && skippedLinkTargets.has(place.real)))) continue;
      if (canSkipFolder && isLink) skippedLinkTargets.add(place.real);
      queue.push({
        path: entry.path,
        place,
        depth: folder.depth + 1,
        above: folder,
        ignoreFiles: folder.ignoreFiles,
        wantsAll: isWanted || (isLink && wanted.names.test(place.real)),
        trackedOnly: isSkipped,
      });
    }
  }
}

function placeOf(name: string, isLink: boolean, folder: Folder, directory: Directory, budget: Budget): Place {
  const names = folder.place.names.map((path) => child(path, name));
  const real = names.at(-1) as string;
  if (!isLink) return { real, names, isStream: false };
  budget.lookUp(real);
  const target = locate(directory, real);
  return { ...target, names: [...names, ...target.names] };
}

/** Whether a link leads back to a folder that the walk is in, where every tool stops. */
function isAbove(real: string, folder: Folder | null): boolean {
  for (let at = folder; at; at = at.above) if (at.place.real === real) return true;
  return false;
}
