// Follows a path as the kernel will for the command, which is not always as it would for this process.

import { child, normalisePath } from "../../model/path.js";
import { readlinkSync, realpathSync } from "../platform/fs.js";
import { isOnNetwork, isWindows, portablePath } from "../platform/index.js";
import { dirname, join, joinPath, resolve } from "../platform/path.js";
import { isShortName, storedName } from "../platform/windows-names.js";
import { entryAt, isGarbled, UncheckablePathError, UnknownPathError, unlessAbsent } from "./files.js";
import { currentDrive, meaningOnWindows, withLongNames } from "./windows-lookup.js";

/** Where a path leads. */
export interface Place {
  /** Absolute and without symlinks. It need not exist. */
  real: string;
  /** The path at each symlink on the way, and `real` last. A link called `.env` is as secret as a file of that name. */
  names: readonly string[];
  /** True for one of the command's own descriptors, whose redirect is judged on its own. */
  isStream: boolean;
}

const MAX_LINKS = 40;
const OWN_PROCESS = /^\/proc\/(?:self|thread-self)$/;
const STREAM = /^\/(?:dev\/(?:std(?:in|out|err)|fd\/[^/]+)|proc\/self\/fd\/[^/]+)$/i;
const PROCESS_LINK = /^\/proc\/[^/]+\/(?:task\/[^/]+\/)?(?:cwd|root|exe|fd\/.+|map_files\/.+)$/;

/** The real folder that a command runs in, or null if that is not known. */
export type Directory = string | null;

/** Follows a path that a command gets. */
export function locate(directory: Directory, text: string): Place {
  const path = portablePath(text, directory ?? undefined);
  const place = follow(directory, path);
  if (!isWindows || place.names.length === 1 || !path.includes("..")) return place;
  if (follow(directory, normalisePath(path)).real === place.real) return place;
  throw new UncheckablePathError("has .. after a link, which Windows drops as text and Git Bash may follow");
}

function follow(directory: Directory, path: string): Place {
  const names: string[] = [];
  const ahead = partsOf(path);
  // The links that are being followed, each with the number of parts that come after it.
  const open: { link: string; after: number }[] = [];
  let at = path.startsWith("/") ? "/" : known(directory);
  for (let part = ahead.pop(); part !== undefined; part = ahead.pop()) {
    while ((open.at(-1)?.after ?? 0) > ahead.length) open.pop();
    if (isWindows) {
      if (isOnNetwork(at)) {
        at = part === ".." ? at : child(at, part);
        continue;
      }
      part = meaningOnWindows(at, part, directory);
      if (part.startsWith("/")) {
        ahead.push(...partsOf(part));
        at = "/";
      }
      if (part === "." || part.startsWith("/")) continue;
    }
    const next = part === ".." ? dirname(at) : child(at, part);
    if (STREAM.test(next)) {
      if (ahead.length > 0) throw new UncheckablePathError("leads through an open file descriptor");
      return { real: next, names: [next], isStream: true };
    }
    if (OWN_PROCESS.test(next)) {
      // /proc/thread-self/.. is the process's task folder.
      if (ahead.includes("..") && next !== "/proc/self")
        throw new UncheckablePathError("leads through a thread's folder in /proc");
      at = "/proc/self";
    } else if (next === "/proc/self/cwd") at = known(directory);
    else if (next === "/proc/self/root") at = "/";
    else if (PROCESS_LINK.test(next)) throw new UncheckablePathError("leads through another process's link in /proc");
    else if ((next === "/dev/fd" && ahead.at(-1) !== "..") || isOnNetwork(next)) at = next;
    else if (entryAt(next)?.isSymbolicLink()) {
      // A link that leads through itself leads nowhere, for any program.
      if (open.some(({ link }) => link === next)) return { real: next, names: [...names, next], isStream: false };
      open.push({ link: next, after: ahead.length });
      if (names.length === MAX_LINKS) throw new UncheckablePathError("leads through too many links");
      names.push(ahead.includes("..") ? "/" : nameThroughLink(at, [part, ...ahead.toReversed()]));
      const target = readlinkSync(next);
      if (isGarbled(target)) throw new UncheckablePathError("leads through a link whose target is not UTF-8");
      ahead.push(...partsOf(target));
      if (target.startsWith("/")) at = "/";
    } else at = next;
  }
  // For a Windows program, `/` is the current drive.
  if (isWindows && at === "/" && directory !== null) at = currentDrive(directory);
  const real = at.startsWith("/proc/") ? at : withTrueCase(at);
  return { real, names: [...names, real], isStream: false };
}

/** The path as it is called at a link, which is the first of the parts. */
function nameThroughLink(folder: string, parts: readonly string[]): string {
  if (!isWindows) return join(folder, parts.join("/"));
  // Windows gives the long name only of what a link leads to.
  if (parts.some(isShortName)) throw new UncheckablePathError("has a short name at or after a link");
  return join(withLongNames(folder), parts.map(storedName).join("/"));
}

/** The real path of an absolute one. */
export function realPath(path: string): string {
  return locate(null, path).real;
}

/** The real folders that a command's `directories` may stand for: `cd link/..` drops the link, and `env -C link/..` follows it. */
export function realDirectories(cwd: string, directories: readonly string[]): string[] {
  const spellings = new Set(directories.flatMap((path) => [resolve(cwd, path), joinPath(cwd, path)]));
  return [...new Set([...spellings].map(realPath))];
}

function known(directory: Directory): string {
  if (directory !== null) return directory;
  throw new UnknownPathError(
    "is relative to a folder that is not known in advance",
    "Give an absolute path, or cd to a folder that is written out.",
  );
}

/** The parts of a path, the first one last. */
function partsOf(path: string): string[] {
  return path
    .split("/")
    .filter((part) => part !== "" && part !== ".")
    .reverse();
}

/** On macOS, `.PLANS` opens `.plans`. */
function withTrueCase(path: string): string {
  return isWindows ? withLongNames(path) : (unlessAbsent(() => realpathSync.native(path)) ?? path);
}
