/** Which files below a folder a tool reaches. A field that is left out narrows nothing. */
export interface Walk {
  /** False when it passes over names that start with a dot. */
  hidden?: boolean;
  /** False when it skips symlinks, and `"names"` when it lists them without entering them. */
  followsLinks?: boolean | "names";
  /** The deepest level that it reaches, where the folder's own entries are level 1. */
  maxDepth?: number;
  /** The first level that it picks from. It is given only where the filters say exactly what is picked, as find's do. */
  minDepth?: number;
  /** True when the tool is there to open a file, and walks only if it is given a folder after all. */
  opensFirst?: boolean;
  /** True when every version of the tool opens files in a folder that it is given, as diff does and GNU grep does not. */
  comparesFolders?: boolean;
  /** The folders that it enters. */
  enters?: Filter;
  /** The entries that it opens or prints. */
  picks?: Filter;
  /** True when `enters` and `picks` also hold for the path that it starts from. */
  filtersStart?: boolean;
  /** The ignore files that it follows, highest priority first. `.gitignore` counts only inside a repository. */
  ignoreFiles?: readonly string[];
  /** False when it reads none in the folders above its start. */
  ignoresAbove?: boolean;
  /** True when it can be trusted only with the lines that hold a name, not a path. */
  plainIgnores?: boolean;
  /** The entries that it reaches although they are hidden or ignored, as with `rg -g .env`. */
  forces?: Filter;
  /** The entries that it reaches although they are hidden, as with `rg -t json`. */
  unhides?: Filter;
  /** What git's index decides: it reaches `only` tracked files, or `also` those that are ignored. */
  tracked?: "only" | "also";
  /** The variable that names a file of further flags. */
  flagsFrom?: string;
  /** How to tell the tool to skip a file or a folder, with `%` for the name. */
  skips?: { file: string; folder: string };
}

/** A condition on an entry of a folder. `"maybe"` stands for one that the text does not settle. */
export type Filter =
  | boolean
  | "maybe"
  | { is: "file" | "folder" }
  | GlobFilter
  | { not: Filter }
  | { all: readonly Filter[] }
  | { any: readonly Filter[] };

/** A glob, in which `*`, `?` and `[ ]` are live and a backslash makes the next character literal. */
export interface GlobFilter {
  glob: string;
  /**
   * `name`: the entry's own name. `path`: the path as the tool prints it, where `*` also matches slashes.
   * `pathspec`: the same without a leading `./`. `parts`: the path from the working directory, where only `**` does.
   */
  on: "name" | "path" | "pathspec" | "parts";
  ignoreCase?: boolean;
}
