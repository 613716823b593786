// The rules know one form of path, with `/` as its root and separator. On Windows, paths are converted at the edge.
import { fromWindows, isBelowNetwork, toWindows } from "./windows-paths.js";

export const isWindows: boolean = process.platform === "win32";

/** A path from outside, in the form that the rules use: `C:\Users\dev` is `/c/Users/dev`. `cwd` is in that form already. */
export function portablePath(text: string, cwd?: string): string {
  return isWindows ? fromWindows(text, cwd) : text;
}

/** A path as a person or another program expects it. */
export function nativePath(path: string): string {
  return isWindows ? toWindows(path) : path;
}

/** Whether a portable path names a server or a device. Even a look at it can send the user's credentials there. */
export function isOnNetwork(path: string): boolean {
  return isWindows && isBelowNetwork(path);
}

/** A path as it is compared where the disk cannot give its true letter case. */
export function comparable(path: string): string {
  return isWindows ? path.toLowerCase() : path;
}
