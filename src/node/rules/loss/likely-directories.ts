import type { Directory } from "../../disk/locate.js";
import type { DiskCheck } from "../disk-check.js";

/** After `cd build; rm -rf *`, the folder that the shell came from counts only if the `cd` fails. */
export function likelyDirectories(
  directories: readonly string[] | null,
  path: string,
  disk: DiskCheck,
): readonly Directory[] {
  const all = disk.directoriesOf(directories).filter((one) => !one || disk.filled.has(one) || disk.statsAt(one));
  // `cd a && make && cd ..` ends where it began.
  if (!directories || directories.length === 1 || directories.includes("..")) return all;
  const isPassed = (one: string): boolean =>
    one === "." || directories.some((other) => other.startsWith(`${one}/`) || other.endsWith(`/${one}`));
  const last = disk.directoriesOf(directories.filter((one) => !isPassed(one)));
  const isReached = (folder: Directory): boolean =>
    disk.filled.has(folder as string) || disk.statsAt(disk.locate(folder, path).real) !== undefined;
  return last.every(isReached) ? last : all;
}
