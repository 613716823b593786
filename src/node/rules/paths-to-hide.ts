// Finds what a sandbox must hide. Unlike a verdict, it cannot ask about what it does not understand, so it has no
// limit, reads names as bytes, and reports a folder that it cannot search.

import { child, isWithin } from "../../model/path.js";
import { UnknownPathError } from "../disk/files.js";
import { locate, type Place } from "../disk/locate.js";
import { type Dirent, readdirSync, realpathSync, statSync } from "../platform/fs.js";
import type { DiskCheck } from "./disk-check.js";

// Linux allows 4,096 bytes. This leaves room for one more name, and for bubblewrap's own prefix.
const MAX_FOLDER_BYTES = 3_500;
const SLASH = Buffer.from("/");

/** A place, with the bytes of its real path. */
interface Found extends Place {
  bytes: Buffer;
}

/**
 * The real paths of the secret files at or below these absolute paths, and of the folders that cannot be searched.
 * A name that is not UTF-8 comes back garbled.
 */
export function pathsToHide(paths: readonly string[], disk: DiskCheck): string[] {
  const { secrets } = disk.settings;
  const starts = [...new Set(paths)].flatMap((path) => follow(Buffer.from(path), []) ?? []);
  const hidden = new Set<string>();
  const followedLinks = new Set<string>();
  const pending = [...starts];
  for (let place = pending.pop(); place; place = pending.pop()) {
    // A sandbox has a /proc of its own.
    if (place.real === "/proc") continue;
    const entries = entriesAt(place.bytes);
    if (entries === "file" || entries === "unsearchable") {
      if (entries === "unsearchable" || disk.secretName(place)) hidden.add(place.real);
      continue;
    }
    if (place.names.every((name) => secrets.isDependency(name))) continue;
    const wantsAll = place.names.some((name) => secrets.prefilter.test(name));
    for (const entry of entries) {
      const name = entry.name.toString();
      const isWanted = wantsAll || secrets.prefilter.test(name);
      if (!isWanted && entry.isFile()) continue;
      const names = place.names.map((path) => child(path, name));
      const bytes = Buffer.concat([place.bytes, SLASH, entry.name]);
      if (!entry.isSymbolicLink()) {
        pending.push({ real: child(place.real, name), names, bytes, isStream: false });
        continue;
      }
      const target = follow(bytes, names);
      if (!target) continue;
      // A folder is searched under its own name anyway, but `.aws -> dotfiles` makes dotfiles/credentials a secret.
      const key = bytes.toString("latin1");
      if (isFolder(target)) {
        const isShown = starts.some(({ real }) => isWithin(target.real, real));
        if (!isWanted || !isShown || followedLinks.has(key)) continue;
        followedLinks.add(key);
      }
      pending.push(target);
    }
  }
  return [...hidden];
}

function entriesAt(path: Buffer): Dirent<Buffer>[] | "file" | "unsearchable" {
  try {
    // With `/.`, this also fails where names can be listed but not opened.
    const entries = readdirSync(Buffer.concat([path, Buffer.from("/.")]), { withFileTypes: true, encoding: "buffer" });
    return path.length > MAX_FOLDER_BYTES ? "unsearchable" : entries;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ENOTDIR" ? "file" : "unsearchable";
  }
}

/** Where a path leads, if anywhere. What lies behind a folder that cannot be searched is hidden with that folder. */
function follow(path: Buffer, names: readonly string[]): Found | undefined {
  let bytes: Buffer;
  try {
    bytes = realpathSync.native(path, "buffer");
  } catch {
    return undefined;
  }
  const real = bytes.toString();
  return { real, bytes, names: [...new Set([...names, ...namesOnTheWay(path.toString()), real])], isStream: false };
}

function namesOnTheWay(path: string): readonly string[] {
  try {
    return locate(null, path).names;
  } catch (error) {
    if (error instanceof UnknownPathError) return [path];
    throw error;
  }
}

function isFolder({ bytes }: Found): boolean {
  return statSync(bytes, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
