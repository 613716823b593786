// Node's file functions for portable paths on Windows. None of them touches the network, even through a link.
import type fs from "node:fs";
import { posix } from "node:path";
import { driveOf, fromWindows, isBelowNetwork, toWindows } from "./windows-paths.js";

type Files = typeof fs;
type Call = (...args: never[]) => unknown;

/** The code of the error for a path that leads to the network. The error's `path` is where it leads. */
export const ON_NETWORK = "EONNETWORK";

const MAX_LINKS = 64;

export function windowsFiles(files: Files, cwd: () => string): Files {
  // Without this, a walk would look at every folder above each entry again.
  const plainFolders = new Set<string>();

  function entryAt(path: string): fs.Stats | undefined {
    try {
      return files.lstatSync(toWindows(path), { throwIfNoEntry: false });
    } catch {
      // The call itself will meet the same error.
      return undefined;
    }
  }

  /** Where an absolute path leads, as far as it exists. Windows itself would follow a link to a server. */
  function destinationOf(path: string, followsLast: boolean, links = 0): string {
    if (!driveOf(path) || links > MAX_LINKS) return path;
    let at = path.slice(0, 2);
    for (const name of path.split("/").slice(2)) {
      at += `/${name}`;
      if (plainFolders.has(at) || (at === path && !followsLast)) continue;
      const entry = entryAt(at);
      if (entry?.isSymbolicLink()) {
        const folder = posix.dirname(at);
        const target = posix.resolve(folder, fromWindows(files.readlinkSync(toWindows(at)), folder));
        // `..` in a target stops at the drive.
        const start = driveOf(target) || isBelowNetwork(target) ? target : path.slice(0, 2) + target;
        return destinationOf(start + path.slice(at.length), followsLast, links + 1);
      }
      if (!entry?.isDirectory()) break;
      if (plainFolders.size === 0) queueMicrotask(() => plainFolders.clear());
      plainFolders.add(at);
    }
    return path;
  }

  /** Throws for a path on the network. One on no drive, such as /etc, is missing: any user can create C:\etc. */
  function native(text: string, followsLast: boolean): string {
    const start = fromWindows(cwd());
    const portable = fromWindows(text);
    const path = isBelowNetwork(portable) ? portable : posix.resolve(start, portable);
    const destination = destinationOf(path, followsLast);
    if (isBelowNetwork(destination))
      throw failure(ON_NETWORK, `${toWindows(destination)} is on the network, where nothing is looked up`, destination);
    if (!driveOf(path) || text === "") throw failure("ENOENT", `${toWindows(text)} is on no drive`, text);
    return toWindows(path);
  }

  function wrap<Original extends Call>(
    call: Original,
    followsLast = true,
    convert: (result: never, path: string) => unknown = (result) => result,
  ): Original {
    const wrapped = (path: unknown, ...rest: unknown[]): unknown => {
      if (typeof path !== "string") return call(...([path, ...rest] as never[]));
      try {
        const given = native(path, followsLast);
        return convert(call(...([given, ...rest] as never[])) as never, given);
      } catch (error) {
        const { throwIfNoEntry } = (rest[0] ?? {}) as fs.StatSyncOptions;
        if (throwIfNoEntry === false && (error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
        throw error;
      }
    };
    return wrapped as Call as Original;
  }

  /** A drive that the user has mapped to a share keeps its letter, and so counts as local. */
  function realOn(real: string, path: string): string {
    const portable = fromWindows(real);
    if (!isBelowNetwork(portable)) return portable;
    const share = fromWindows(files.realpathSync.native(path.slice(0, 3)));
    const isMapped = isBelowNetwork(share) && `${portable}/`.startsWith(`${share}/`);
    return isMapped ? fromWindows(path.slice(0, 3)) + portable.slice(share.length) : portable;
  }

  /** Node lists every reparse point as a link, and so each file in OneDrive. */
  function withTrueKinds(entries: (string | fs.Dirent)[], folder: string): unknown[] {
    return entries.map((entry) => {
      if (typeof entry === "string" || !entry.isSymbolicLink()) return entry;
      const stats = entryAt(`${folder}\\${entry.name}`.replace(":\\\\", ":\\"));
      return stats && !stats.isSymbolicLink() ? Object.assign(stats, { name: entry.name }) : entry;
    });
  }

  const exists = wrap(files.existsSync);
  const realpath = wrap(files.realpathSync.native, true, realOn);
  return {
    ...files,
    accessSync: wrap(files.accessSync),
    chmodSync: wrap(files.chmodSync),
    chownSync: wrap(files.chownSync),
    existsSync(path) {
      try {
        return exists(path);
      } catch {
        return false;
      }
    },
    lstatSync: wrap(files.lstatSync, false),
    mkdirSync: wrap(files.mkdirSync),
    mkdtempSync: wrap(files.mkdtempSync, false, (made) => fromWindows(made)),
    openSync: wrap(files.openSync),
    readdirSync: wrap(files.readdirSync, true, withTrueKinds),
    readFileSync: wrap(files.readFileSync),
    readlinkSync: wrap(files.readlinkSync, false, (target, link) => fromWindows(target, fromWindows(link))),
    realpathSync: Object.assign(realpath, { native: realpath }),
    renameSync: (from, to) => files.renameSync(native(String(from), false), native(String(to), false)),
    rmSync: wrap(files.rmSync, false),
    statfsSync: wrap(files.statfsSync),
    statSync: wrap(files.statSync),
    symlinkSync: (target, path, type) =>
      files.symlinkSync(toWindows(String(target)), native(String(path), false), type),
    writeFileSync: wrap(files.writeFileSync),
  };
}

function failure(code: string, message: string, path: string): Error {
  return Object.assign(new Error(message), { code, path });
}
