// Where `cd` leads. Paths are normalised as text, as the shell's own `cd` does; the disk is never seen.
import type { Directories } from "../../model/command.js";
import { joinPath, normalisePath } from "../../model/path.js";

const MAX_DIRECTORIES = 8;
// The limit keeps a long chain of `cd` linear.
const MAX_PATH_LENGTH = 512;

/** The directories after a `cd` to the target has succeeded. */
export function changeDirectory(from: Directories, target: string): Directories {
  const paths = (target[0] === "/" ? ["/"] : from)?.map((start) => normalisePath(joinPath(start, target)));
  return paths?.every((path) => path.length <= MAX_PATH_LENGTH) ? [...new Set(paths)] : null;
}

/** The directories in either set. */
export function eitherDirectory(a: Directories, b: Directories): Directories {
  const paths = a && b && [...new Set([...a, ...b])];
  return paths && paths.length <= MAX_DIRECTORIES ? paths.sort() : null;
}
