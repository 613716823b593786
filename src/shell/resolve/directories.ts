// Where `cd` leads. Paths are normalised as text, as the shell's own `cd` does; the disk is never seen.
import type { Directories } from "../../model/command.js";

const MAX_DIRECTORIES = 8;
// The limit keeps a long chain of `cd` linear.
const MAX_PATH_LENGTH = 512;

/** The directories after a `cd` to the target has succeeded. */
export function changeDirectory(from: Directories, target: string): Directories {
  const paths = target[0] === "/" ? [normalised(target)] : from?.map((start) => normalised(`${start}/${target}`));
  return paths?.every((path) => path.length <= MAX_PATH_LENGTH) ? [...new Set(paths)] : null;
}

/** The directories in either set. */
export function eitherDirectory(a: Directories, b: Directories): Directories {
  const paths = a && b && [...new Set([...a, ...b])];
  return paths && paths.length <= MAX_DIRECTORIES ? paths.sort() : null;
}

function normalised(path: string): string {
  const isAbsolute = path[0] === "/";
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === "" || part === ".") continue;
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== ".." || !isAbsolute) parts.push(part);
  }
  return isAbsolute ? `/${parts.join("/")}` : parts.join("/") || ".";
}
