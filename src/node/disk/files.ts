// Small questions to the disk. A path that is missing or closed to this user is absent, and one that is too long throws.
import { type Dirent, lstatSync, readdirSync, readFileSync, type Stats, statSync } from "node:fs";
import { dirname } from "node:path";
import { child, isWithin } from "../../model/path.js";

export { child, isWithin };

const ABSENT = ["ENOENT", "ENOTDIR", "EACCES", "EPERM", "ELOOP", "ENAMETOOLONG", "ESRCH"];
const MAX_SMALL_FILE = 1 << 20;
const PATH_MAX = process.platform === "linux" ? 4096 : 1024;
const NAME_MAX = 255;

/** Thrown where the disk cannot say what a path leads to. The message completes "the path ...". */
export class Unbounded extends Error {
  constructor(
    message: string,
    readonly hint = "Write the file's own path out.",
    readonly rule = "unbounded-path",
  ) {
    super(message);
  }
}

/** Thrown where a command can reach files that this process cannot examine, so that any of them may be a secret. */
export class Unexamined extends Unbounded {
  constructor(message: string, hint = "Name the files that you need by their real paths.", rule = "unresolvable-path") {
    super(message, hint, rule);
  }
}

/** Whether a name from the disk may have lost bytes that are not UTF-8. Such a name no longer leads to its file. */
export function isGarbled(name: string): boolean {
  return name.includes("\ufffd");
}

/** The answer, or undefined where the command could not reach the path either. */
export function unlessAbsent<T>(ask: () => T): T | undefined {
  try {
    return ask();
  } catch (error) {
    const { code = "", path = "" } = error as NodeJS.ErrnoException;
    if (code === "ENAMETOOLONG" && mayExistPastLimit(path))
      throw new Unexamined("leads to a path that is too long to be checked");
    if (ABSENT.includes(code)) return undefined;
    throw error;
  }
}

/** A command reaches a path of any length through links, or one folder at a time. A long text is no such path. */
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

/** The entries of a folder. */
export function entriesOf(folder: string): Dirent[] {
  return unlessAbsent(() => readdirSync(folder, { withFileTypes: true })) ?? [];
}

/** The text of a regular file of at most 1 MiB, or `maxSize`. Null for anything else, such as a pipe, which would block. */
export function smallFile(path: string, maxSize = MAX_SMALL_FILE): string | null {
  const stats = targetAt(path);
  return (stats?.isFile() && stats.size <= maxSize ? unlessAbsent(() => readFileSync(path, "utf8")) : null) ?? null;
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

/** The repository that holds a real folder, or else the folder. A repository of dotfiles does not make all of home one project. */
export function projectAround(folder: string, home: string): string {
  const repository = repositoryOf(folder);
  return repository === undefined || isWithin(home, repository) ? folder : repository;
}
