// What `pwd` and `git rev-parse --show-toplevel` print.

import type { FolderQuery } from "../../model/contract.js";
import { UnknownPathError } from "../disk/files.js";
import { portablePath } from "../platform/index.js";
import { resolve } from "../platform/path.js";
import type { DiskCheck } from "./disk-check.js";
import { askGit } from "./loss/work-tree.js";

const MAX_GIT_RUNS = 8;
const MOVES_REPOSITORY = /^GIT_(?:DIR|WORK_TREE|COMMON_DIR|OBJECT_DIRECTORY)$/;

/** Answers the queries of one verdict. A folder that is not certain is left unknown. */
export function printedFolders(disk: DiskCheck): (query: FolderQuery, directory: string) => string | undefined {
  const tops = new Map<string, string | undefined>();
  // git itself is asked, because it prints nothing in a repository that it rejects, and "$(...)/etc" is then /etc.
  const topOf = (folder: string): string | undefined => {
    if (Object.keys(disk.settings.env).some((name) => MOVES_REPOSITORY.test(name))) return undefined;
    if (!tops.has(folder) && tops.size < MAX_GIT_RUNS)
      tops.set(folder, askGit(folder, ["rev-parse", "--show-toplevel"], disk, true)?.replace(/\n$/, ""));
    const top = tops.get(folder);
    return top && portablePath(top);
  };
  return (query, directory) => {
    try {
      const [real, other] = disk.directoriesOf([directory]);
      if (!real || other !== undefined || !disk.statsAt(real)?.isDirectory()) return undefined;
      if (query !== "logical") return query === "physical" ? real : topOf(real);
      // After `cd ..`, the shell is above the link that it started in, which need not be above the real folder.
      const logical = resolve(disk.options.env?.PWD ?? disk.cwd, directory);
      return disk.locate(null, logical).real === real ? logical : undefined;
    } catch (error) {
      if (error instanceof UnknownPathError) return undefined;
      throw error;
    }
  };
}
