// The rules know one form of path, with `/` as its root and separator. On Windows, paths are converted at the edge.
import { fromWindows, toWindows } from "./windows-paths.js";

export const isWindows: boolean = process.platform === "win32";

/** A path from outside, in the form that the rules use: `C:\Users\dev` is `/c/Users/dev`. `cwd` is in that form already. */
export function portablePath(text: string, cwd?: string): string {
  return isWindows ? fromWindows(text, cwd) : text;
}

/** A path as a person or another program expects it. */
export function nativePath(path: string): string {
  return isWindows ? toWindows(path) : path;
}
