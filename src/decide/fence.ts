// The write fence: a rule over write and load actions. Paths are compared as text, so symlinks are not seen.
import type { LoadAction, WriteAction } from "../model/action.js";
import type { Options } from "../model/contract.js";
import { isWithin, joinPath, normalisePath, pathBelow } from "../model/path.js";
import type { LineFacts } from "./line-facts.js";

// A path is followed anew for each action, so one that is longer than any real one counts as unknown.
const MAX_PATH_LENGTH = 4096;
const MAX_PARTS = 256;
const WINDOWS_SPELLING = /\\|(?:^|\/)[a-z]:(?:\/|$)/i;

// Config files that can run code: read-only tools and linters load them from the folder that they work in.
// HEAD makes a repository, and a bare one that is there already keeps its settings in a.git/config.
const CONFIGURATION =
  /^(?:\.(?!gitkeep$|gitignore$).*|head|.*\.git|package\.(?:json5?|yaml)|.*\.toml|rust-toolchain|go\.(?:mod|work)|pnpm-.*|node_modules|npmrc|.*\.config\.[cm]?[jt]s)$/is;

/** Where the text leads from `start`. Null if that is not known, or the text is too long. */
function follow(start: string | null, text: string | null): string | null {
  if (start === null || text === null || text.length > MAX_PATH_LENGTH || text.split("/").length > MAX_PARTS)
    return null;
  return normalisePath(joinPath(start, text));
}

/** Without `cwd` the line starts at `.`, which no absolute path is taken for. */
function locate(options: Options, text: string): string | null {
  return follow(follow(".", spelled(options.cwd ?? ".", options)), spelled(text, options));
}

/** The text as it is compared, which on Windows is in the core's form and in lower case. */
function spelled(text: string | null, { diskPolicy }: Options): string | null {
  if (text === null) return null;
  if (diskPolicy?.paths) return diskPolicy.paths.portable(text)?.toLowerCase() ?? null;
  return text;
}

function foldersOf(options: Options): string[] {
  return (options.writablePaths ?? []).map((path) => locate(options, path)).filter((folder) => folder !== null);
}

/** Each folder that the action's path may start in. Null stands for one that is not known. */
function startsOf({ path, directories }: WriteAction | LoadAction, options: Options): (string | null)[] {
  if (spelled(path, options)?.startsWith("/")) return ["/"];
  return directories?.map((directory) => locate(options, directory)) ?? [null];
}

/** Whether the write certainly stays inside `writablePaths`, and names no config file that can run code. */
export function staysInFence(action: WriteAction, { climbs }: LineFacts, options: Options): boolean {
  const { access, directories } = action;
  const path = spelled(action.path, options);
  // `mv` can move the working directory, and a `..` anywhere in the line then leads somewhere else.
  if (!options.writablePaths || (access === "edit" && (!options.allowEdits || climbs))) return false;
  // For touch, `-` is whatever standard output is.
  if (!path || path === "-" || path.split("/").includes("..")) return false;
  // Without a disk policy that converts them, `a\..\..\x` and `C:/x` would pass as plain names on Windows.
  if (!options.diskPolicy?.paths && [path, ...(directories ?? [])].some((text) => WINDOWS_SPELLING.test(text)))
    return false;
  const folders = foldersOf(options);
  const isWritable = (target: string): boolean =>
    folders.some((folder) => {
      const below = pathBelow(target, folder);
      if (below === null || (access === "edit" && below === "")) return false;
      // A disk that ignores case also takes ſ for s.
      return !below.split("/").some((part) => CONFIGURATION.test(part.normalize("NFKC")));
    });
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
  const start = locate(options, ".") ?? ".";
  const folders = foldersOf(options);
  return startsOf(action, options).some((from) => {
    const target = follow(from, spelled(action.path, options));
    if (target && !runsCode && target === start) return false;
    return !target || folders.some((folder) => isWithin(target, folder));
  });
}

/** What would pass in place of a write. */
export function writeHint({ writablePaths: paths = [], diskPolicy }: Options): string {
  const writablePaths = paths.map((path) => diskPolicy?.paths?.native(path) ?? path);
  if (writablePaths.length === 0) return "Print the output instead, or discard it with >/dev/null.";
  return `Print the output instead, or write inside ${writablePaths.join(" or ")}. After cd, use && or a full path, and use no "..".`;
}
