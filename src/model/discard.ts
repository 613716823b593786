import type { Bound } from "./bound.js";
import type { RemoteBranches, RemoteData } from "./remote-discard.js";

/** What a write throws away, where that may be gone for good. Whether anything is lost depends on the disk. */
export type Discard = Deletion | GitDiscard | RemoteBranches | RemoteData;

/** Files and folders that a command deletes. */
export type Deletion =
  /** The path and all that is below it, as for `rm -r`. `ifEmpty` is what `"$DIR/"*` turns into without its variable. */
  | { what: "tree"; ifEmpty?: { variable: string; pattern: string } }
  /** The files that find picks. `among` stands in for the action's bounds, since `find -delete` has no word for them. */
  | { what: "found-files"; among?: readonly Bound[] };

/** A pathspec or a commit. Where the word is not known, `bounds` may hold the sets that it comes from. */
export interface GitWord {
  path: string | null;
  bounds?: readonly Bound[];
}

/** What git throws away in the repository that it runs in. Without `paths`, a command covers all that it can. */
type GitDiscard =
  /** Uncommitted changes, which the files of the commit `source` replace. `in source` spares the files that it lacks. */
  | { what: "changes"; of: "all" | "staged" | "unstaged" | "in source"; paths: readonly GitWord[]; source?: GitWord }
  /** `git checkout` without `--`, where only the repository shows whether the first word is a commit or a path. */
  | { what: "checkout"; words: readonly GitWord[]; isForced: boolean }
  /** What `git clean` removes with these flags. */
  | { what: "untracked"; flags: readonly string[]; paths: readonly GitWord[] }
  | { what: "worktree"; paths: readonly GitWord[] }
  | { what: "stash"; entry: number | "all" };

/** Where git puts uncommitted work, which decides what a later command of the line can lose. */
export interface WorkMove {
  to: "index" | "commit" | "stash" | "work tree";
  /** Of `staged`, `changed`, `untracked` and `ignored`, each includes those before it. */
  takes: "staged" | "changed" | "untracked" | "ignored" | "stashed";
  paths: readonly GitWord[];
}
