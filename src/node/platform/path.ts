// Stands in for node:path. On Windows, each function takes any spelling and returns the portable form.
import path from "node:path";
import { joinPath as joinText } from "../../model/path.js";
import { isWindows, portablePath } from "./index.js";
import { fromWindows } from "./windows-paths.js";

type Paths = Pick<
  typeof path,
  "basename" | "dirname" | "extname" | "isAbsolute" | "join" | "normalize" | "relative" | "resolve"
>;

/** The functions for Windows, where `cwd` gives the working folder of the process. */
export function windowsPaths(cwd: () => string): Paths {
  const { posix } = path;
  const resolve = (...paths: string[]): string =>
    paths.reduce((from, text) => posix.resolve(from, fromWindows(text, from)), fromWindows(cwd()));
  return {
    basename: (text, suffix) => posix.basename(fromWindows(text), suffix),
    dirname: (text) => posix.dirname(fromWindows(text)),
    extname: (text) => posix.extname(fromWindows(text)),
    isAbsolute: (text) => /^\/(?![a-z]?:)/.test(fromWindows(text)),
    join: (...parts) => posix.normalize(fromWindows(parts.filter((part) => part !== "").reduce(joinTwo, ""))),
    normalize: (text) => posix.normalize(fromWindows(text)),
    relative: (from, to) => posix.relative(resolve(from), resolve(to)),
    resolve,
  };
}

/** Two slashes at the start would name a server. */
function joinTwo(first: string, second: string): string {
  return first === "" ? second : `${first.replace(/[\\/]$/, "")}/${second.replace(/^[\\/]+/, "")}`;
}

export const { basename, dirname, extname, isAbsolute, join, normalize, relative, resolve }: Paths = isWindows
  ? windowsPaths(() => process.cwd())
  : path;
export const delimiter: string = path.delimiter;

/** Joins the parts of a glob, in which a backslash is an escape on every system. */
export const joinPattern: (...parts: string[]) => string = path.posix.join;

/** A path in any spelling, as seen from a folder. Unlike `resolve`, it keeps `..`. */
export function joinPath(folder: string, text: string): string {
  return joinText(folder, portablePath(text, folder));
}
