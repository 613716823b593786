import type { Walk } from "./walk.js";

/** One set of paths that an unknown word may come from. Only the disk says what is in it. */
export type Bound = GlobBound | ListingBound;

/** What a shell makes of a pattern in the directory of the command that gets the word. */
interface GlobBound {
  kind: "glob";
  /** `*`, `?` and `[ ]` are live, and a backslash makes the next character literal. It may have none of them. */
  pattern: string;
  /** True when it also matches names that start with a dot, and any letter case, as in PowerShell. */
  isLoose?: boolean;
}

/** The names that a command such as `find` or `rg -l` prints. */
interface ListingBound {
  kind: "listing";
  /** Where the listing starts, as the names do. Empty for the working directory, when they lack `./`. */
  root: string;
  /** True when `root` is a pattern, as in a glob bound. */
  isGlob?: boolean;
  /** Where the listing command may run, as in an action. */
  directories: readonly string[];
  walk: Walk;
  /** True when the names are split at blanks or read for quotes and globs on their way, as by `xargs` without `-0`. */
  splits: boolean;
}
