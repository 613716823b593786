// Works out where a git command runs, and which files its pathspecs select.
import type { WriteAction } from "../../../model/action.js";
import type { GitWord } from "../../../model/discard.js";
import { compilePathspecs } from "../../disk/pathspecs.js";
import type { DiskCheck } from "../disk-check.js";
import { targetsOf } from "../targets.js";
import { likelyDirectories } from "./likely-directories.js";

/** The real folder that git runs in, and the top of its repository. */
export interface GitPlace {
  directory: string;
  top: string;
}

/** A folder that does not exist yet is in no repository: `git clone url new && cd new && git reset --hard`. */
export function placesOf({ directories, remote }: WriteAction, disk: DiskCheck): GitPlace[] {
  return (remote ? [] : likelyDirectories(directories, ".", disk)).flatMap((directory) => {
    const top = directory !== null && disk.statsAt(directory)?.isDirectory() && disk.repositoryOf(directory);
    return directory !== null && top ? [{ directory, top }] : [];
  });
}

/** The words as git gets them from the shell, without those that are not known. */
export function expanded(words: readonly GitWord[], { directory }: GitPlace, disk: DiskCheck): string[] {
  return words.flatMap((word) => {
    if (!word.bounds) return word.path ?? [];
    const action: WriteAction = { kind: "write", access: "edit", ...word, directories: [directory], span: [0, 0] };
    const targets = [...targetsOf(action, disk, true)];
    const matches = targets.filter(({ source }) => source !== "unmatched");
    return (matches.length > 0 ? matches : targets).map(({ path }) => path);
  });
}

/** Whether the pathspecs select a file. Without any, a command covers the whole repository. */
export function selectedBy(words: readonly GitWord[], place: GitPlace, disk: DiskCheck): (path: string) => boolean {
  const pathspecs = expanded(words, place, disk);
  if (words.length > 0 && pathspecs.length === 0) return () => false;
  const matches = compilePathspecs(pathspecs, { ...place, whole: place.top });
  return (path) => matches(path, false);
}
