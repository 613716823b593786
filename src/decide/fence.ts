// The write fence: a rule over write and load actions. Paths are compared as text, so symlinks are not seen.
import type { LoadAction, WriteAction } from "../model/action.js";
import type { Options } from "../model/contract.js";
import type { LineFacts } from "./line-facts.js";

/** A normalised path as its parts. An absolute one starts with `/`, and a relative one may start with `..`. */
type Path = readonly string[];

// A path is followed anew for each action, so one that is longer than any real one counts as unknown.
const MAX_PATH_LENGTH = 4096;
const MAX_PARTS = 256;

// Config files that can run code: read-only tools and linters load them from the folder that they work in.
// HEAD makes a repository, and a bare one that is there already keeps its settings in a.git/config.
const CONFIGURATION =
  /^(?:\.(?!gitkeep$|gitignore$).*|head|.*\.git|package\.(?:json5?|yaml)|.*\.toml|rust-toolchain|go\.(?:mod|work)|pnpm-.*|node_modules|npmrc|.*\.config\.[cm]?[jt]s)$/is;

/** Where the text leads from `start`. Null if that is not known, or the text is too long. */
function follow(start: Path | null, text: string): Path | null {
  if (!start || text.length > MAX_PATH_LENGTH) return null;
  const parts = text.split("/").filter((part) => part !== "" && part !== ".");
  if (parts.length > MAX_PARTS) return null;
  const path = text.startsWith("/") ? ["/"] : [...start];
  for (const part of parts) {
    const climbs = part === ".." && path.length > 0 && path.at(-1) !== "..";
    if (!climbs) path.push(part);
    else if (path.at(-1) !== "/") path.pop();
  }
  return path;
}

/** Without `cwd` the line starts at the empty relative path, which no absolute one is taken for. */
function locate({ cwd = "." }: Options, text: string): Path | null {
  return follow(follow([], cwd), text);
}

function contains(folder: Path, path: Path): boolean {
  const next = path[folder.length];
  return next !== ".." && next !== "/" && folder.every((part, index) => path[index] === part);
}

function foldersOf(options: Options): Path[] {
  return (options.writablePaths ?? []).map((path) => locate(options, path)).filter((folder) => folder !== null);
}

/** Each folder that the action's path may start in. Null stands for one that is not known. */
function startsOf({ path, directories }: WriteAction | LoadAction, options: Options): (Path | null)[] {
  if (path?.startsWith("/")) return [[]];
  return directories?.map((directory) => locate(options, directory)) ?? [null];
}

/** Whether the write certainly stays inside `writablePaths`, and names no config file that can run code. */
export function staysInFence(action: WriteAction, { climbs }: LineFacts, options: Options): boolean {
  const { path, access } = action;
  // `mv` can move the working directory, and a `..` anywhere in the line then leads somewhere else.
  if (!options.writablePaths || (access === "edit" && (!options.allowEdits || climbs))) return false;
  // For touch, `-` is whatever standard output is.
  if (!path || path === "-" || path.split("/").includes("..")) return false;
  const folders = foldersOf(options);
  const isWritable = (target: Path): boolean =>
    folders.some(
      (folder) =>
        contains(folder, target) &&
        (access !== "edit" || target.length > folder.length) &&
        // A disk that ignores case also takes ſ for s.
        !target.slice(folder.length).some((part) => CONFIGURATION.test(part.normalize("NFKC"))),
    );
  return startsOf(action, options).every((start) => {
    const target = follow(start, path);
    return target !== null && isWritable(target);
  });
}

/**
 * Whether a tool could load settings that were written inside the fence, such as the `config` of a bare repository.
 * Those of the starting folder are kept out by name, which is not enough for a tool that `runsCode` of any name.
 */
export function loadsFromFence(action: LoadAction, options: Options, runsCode: boolean): boolean {
  if (!options.writablePaths?.length) return false;
  const start = locate(options, ".") ?? [];
  const folders = foldersOf(options);
  return startsOf(action, options).some((from) => {
    const target = action.path === null ? null : follow(from, action.path);
    if (target && !runsCode && target.join("/") === start.join("/")) return false;
    return !target || folders.some((folder) => contains(folder, target));
  });
}

/** What would pass in place of a write. */
export function writeHint({ writablePaths = [] }: Options): string {
  if (writablePaths.length === 0) return "Print the output instead, or discard it with >/dev/null.";
  return `Print the output instead, or write inside ${writablePaths.join(" or ")}. After cd, use && or a full path, and use no "..".`;
}
