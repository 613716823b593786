/** Which of a repository's files a git command prints, from the disk, the index or the history. */
export interface TrackedFiles {
  /**
   * `diff`: those that differ between the revisions, or between one of them and the disk. Without one, the index stands in.
   * `staged`: those that differ between the index and the revision, or HEAD.
   * `commits`: those that the revisions, or HEAD, change. `all`: every one in the revisions, or in the index.
   * `blobs`: only those whose hash is an operand.
   */
  prints: "diff" | "staged" | "commits" | "all" | "blobs";
  /** The words before any `--`, where only the disk tells a revision from a path. Null for one that is not known. */
  operands: readonly (string | null)[];
  /** The words after it. */
  pathspecs: readonly (string | null)[];
  /** For `commits`: how many are shown, going back from each revision. Left out, there is no limit. */
  count?: number;
  /** True when it passes over the commits that do not touch its paths, so that with those `count` sets no limit. */
  isLog?: boolean;
  /** True when flags choose further revisions or print unchanged files, as `--all` and `--find-copies-harder` do. */
  isOpenEnded?: boolean;
  /** Where flags take further revisions from: any ref, or the logs of HEAD and of the stash. */
  alsoFrom?: "refs" | "reflogs";
  /** True when a flag makes it enter submodules. */
  entersSubmodules?: boolean;
  /** The setting, in lower case, without which it prints no content. */
  needs?: string;
  /** A command that prints the same, for one that a pathspec does not narrow. */
  instead?: string;
}
