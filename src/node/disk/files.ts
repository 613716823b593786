// Reads from the disk. A path that is missing or that this user may not open counts as absent. One that is too long throws.

import { child } from "../../model/path.js";
import { decodeText } from "../decode-text.js";
import { type Dirent, lstatSync, readdirSync, readFileSync, type Stats, statSync } from "../platform/fs.js";
import { isWindows } from "../platform/index.js";
import { dirname } from "../platform/path.js";
import { ON_NETWORK } from "../platform/windows-files.js";

const ABSENT = ["ENOENT", "ENOTDIR", "EACCES", "EPERM", "ELOOP", "ENAMETOOLONG", "ESRCH"];
const MAX_SMALL_FILE = 1 << 20;
const PATH_MAX = process.platform === "linux" ? 4096 : 1024;
const NAME_MAX = 255;

/** Thrown where the disk cannot say what a path leads to. `reason` completes "the path cannot be checked, because it ...". */
export class UnknownPathError extends Error {
  constructor(
    readonly reason: string,
    readonly hint = "Give the real path of the file.",
    readonly rule = "unbounded-path",
  ) {
    super(`a path cannot be checked, because it ${reason}`);
  }
}

/** Thrown where a command can reach files that this process cannot examine, so that any of them may be a secret. */
export class UncheckablePathError extends UnknownPathError {
  constructor(reason: string, hint = "Name the files that you need by their real paths.", rule = "unresolvable-path") {
    super(reason, hint, rule);
  }
}

export const NETWORK_PATH = "network-path";

// \\localhost\c$ and \\?\Volume{...} are other names for the files of this machine.
const MAY_BE_LOCAL = /^\/UNC\/(?:(?:\?|localhost|127\.[\d.]+)(?:\/|$)|[^/]+\/(?:[a-z]|admin)\$(?:\/|$))/i;

/** The error for a real path on Windows that names a server or a device. */
export function networkError(real: string): UnknownPathError {
  const Kind = MAY_BE_LOCAL.test(real) ? UncheckablePathError : UnknownPathError;
  return new Kind("leads to the network, where nothing is looked up", "Use a path on a local drive.", NETWORK_PATH);
}

/** Whether a name from the disk may have lost bytes that are not UTF-8. Such a name no longer leads to its file. */
export function isGarbled(name: string): boolean {
  return name.includes("\ufffd");
}

/** The result, or undefined where the command could not reach the path either. */
export function unlessAbsent<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    const { code = "", path = "" } = error as NodeJS.ErrnoException;
    if (code === "ENAMETOOLONG" && mayExistPastLimit(path))
      throw new UncheckablePathError("leads to a path that is too long");
    if (code === ON_NETWORK) throw networkError(path);
    // There, a missing permission is EPERM. EACCES is what Node says of a link that WSL made, which Git Bash follows.
    if (isWindows && code === "EACCES") throw new UncheckablePathError("leads through a link that Node cannot read");
    if (ABSENT.includes(code)) return undefined;
    throw error;
  }
}

/** A command reaches a path of any length through links, or one folder at a time. Long text that only looks like a path does not count. */
function mayExistPastLimit(path: string): boolean {
  const bytes = Buffer.from(path.slice(0, PATH_MAX + NAME_MAX + 1));
  const end = bytes.lastIndexOf("/", PATH_MAX - 1);
  const [name = ""] = bytes.toString("utf8", end + 1).split("/");
  if (end <= 0 || bytes.length < PATH_MAX || name.length > NAME_MAX) return false;
  return targetAt(bytes.toString("utf8", 0, end))?.isDirectory() ?? false;
}

/** Describes the entry itself, even if it is a symlink. */
export function entryAt(path: string): Stats | undefined {
  return unlessAbsent(() => lstatSync(path, { throwIfNoEntry: false }));
}

/** Describes what the path leads to. */
export function targetAt(path: string): Stats | undefined {
  return unlessAbsent(() => statSync(path, { throwIfNoEntry: false }));
}

export function entriesOf(folder: string): Dirent[] {
  return unlessAbsent(() => readdirSync(folder, { withFileTypes: true })) ?? [];
}

/** The text of a regular file of at most 1 MiB, or `maxSize`. Null for anything else, such as a pipe, which would block. */
export function smallFile(path: string, maxSize = MAX_SMALL_FILE): string | null {
  const stats = targetAt(path);
  return (stats?.isFile() && stats.size <= maxSize ? unlessAbsent(() => readFileSync(path, "utf8")) : null) ?? null;
}

/** The same for a file that a person saved. Windows PowerShell writes UTF-16. */
export function savedText(path: string, maxSize = MAX_SMALL_FILE): string | null {
  const text = smallFile(path, maxSize);
  const bytes = text?.startsWith("\ufffd\ufffd") ? unlessAbsent(() => readFileSync(path)) : undefined;
  return (bytes && decodeText(bytes)) ?? text;
}

/** The folder and each one above it, nearest first. */
export function upFrom(folder: string): string[] {
  const folders = [folder];
  for (let at = folder; dirname(at) !== at; at = dirname(at)) folders.push(dirname(at));
  return folders;
}

/** The nearest folder that has a `.git`. */
export function repositoryOf(folder: string): string | undefined {
  return upFrom(folder).find((at) => entryAt(child(at, ".git")));
}
