// On Windows, a path may use the network, or mean different files to different programs. Neither is approved.
import { loadsFromFence } from "../../decide/fence.js";
import type { Segment } from "../../index.js";
import type { Action, LoadAction, ReadAction } from "../../model/action.js";
import { joinPath, normalisePath } from "../../model/path.js";
import { entryAt, networkError, UnknownPathError } from "../disk/files.js";
import { expandGlob, isGlob, unescaped } from "../disk/glob.js";
import { isOnNetwork, portablePath } from "../platform/index.js";
import { isDeviceName, isShortName } from "../platform/windows-names.js";
import { driveOf, hasOpenRoot } from "../platform/windows-paths.js";
import type { DiskCheck } from "./disk-check.js";
import { mentionsIn } from "./mentions.js";

const HARMLESS_DEVICE = /^\/dev\/(?:null|zero|u?random|std(?:in|out|err)|fd\/\d+)$/;
// `bazel build //app` and `taskkill //F` name no share.
const SERVER_ALONE = /^\/\/[^\\/]*$/;

/** Throws if one of the action's paths leads to the network. */
export function rejectNetworkPaths(action: Action, segment: Segment, disk: DiskCheck): void {
  const bounds = ("bounds" in action && action.bounds) || [];
  const globs = bounds.flatMap((bound) => (bound.kind === "glob" && isGlob(bound.pattern) ? bound.pattern : []));
  const folders = globs.length > 0 && "directories" in action ? disk.directoriesOf(action.directories) : [];
  const matches = folders.flatMap((folder) =>
    globs.flatMap((glob) => expandGlob(glob, folder, disk.budget).map((path) => disk.locate(folder, path))),
  );
  const named = pathsOf(action, segment, disk).map((path) => disk.locate(disk.cwd, path));
  const found = [...named, ...matches].find(({ real }) => isOnNetwork(real));
  if (found) throw networkError(found.real);
}

/** Throws if the file that was checked may not be the one that the command gets. */
export function rejectDoubtfulPaths(action: Action, segment: Segment, disk: DiskCheck): void {
  if (action.kind === "read") rejectSplitNames(action);
  if (action.kind === "load") rejectLoadFromFence(action, disk);
  // `git diff D:a D:b` names two files there, and two commits' files elsewhere.
  if (action.kind === "read" && action.fromHistory && segment.argv.some((word) => /^[a-z]:(?![\\/])/i.test(word)))
    throw doubt("may start at the working folder of a drive");
  // git and archivers compare a stored name as text, and `main~1` is a commit.
  if (action.kind === "run" || (action.kind === "read" && (action.fromHistory || action.isIncidental))) return;
  for (const path of pathsOf(action, segment, disk).filter((one) => !HARMLESS_DEVICE.test(one))) {
    if (!staysOnDrive(path))
      throw doubt("starts at no drive, so that Git Bash and Windows programs read it differently");
    const { real } = disk.locate(disk.cwd, path);
    const names = real.split("/");
    if (names.some(isDeviceName)) throw doubt("has a name that Windows keeps for a device");
    if (names.some(isShortName) && !entryAt(real))
      throw doubt("may be the short name of a file that does not exist yet");
  }
}

/** The paths that the action names, from the folders as they were typed. A glob stands for its matches. */
function pathsOf(action: Action, { argv }: Segment, { cwd }: DiskCheck): string[] {
  const from = (directories: readonly string[] | null, text: string): string[] => {
    const path = portablePath(text);
    if (path.startsWith("/")) return [path];
    return (directories ?? []).map((folder) => joinPath(joinPath(cwd, portablePath(folder)), path));
  };
  if (action.kind === "run") {
    const words = mentionsIn(argv).mentions.filter(({ path, role }) => role !== "text" && !SERVER_ALONE.test(path));
    return [".", ...words.map(({ path }) => path)].flatMap((path) => from(action.directories, path));
  }
  if (action.path === undefined) return [];
  if (action.path !== null) return from(action.directories, action.path);
  return (action.bounds ?? []).flatMap((bound) =>
    bound.kind === "glob"
      ? from(action.directories, unescaped(bound.pattern))
      : from(bound.directories, bound.isGlob ? unescaped(bound.root) : bound.root),
  );
}

/** Above C:\ is C:\ for Windows, but Git Bash has the other drives and its own folders there. */
function staysOnDrive(path: string): boolean {
  return driveOf(path) !== undefined && !hasOpenRoot(path) && !/^\.\.(?:\/|$)/.test(normalisePath(`.${path.slice(2)}`));
}

function rejectSplitNames({ path, bounds, isIncidental }: ReadAction): void {
  if (isIncidental && path === null && !bounds)
    throw doubt("may be a pattern that makes the shell list a server", "Put it in double quotes.");
  // rg and fd print `.\env`, and xargs makes `.env` of it.
  if (
    bounds?.some((bound) => bound.kind === "listing" && bound.splits && bound.walk.ignoreFiles && !bound.walk.tracked)
  )
    throw doubt("is printed with backslashes, which are lost on the way", "Pass the names with -0 and xargs -0.");
}

/** The core compares text, so it misses `git -C PLANS~1/repo status`. */
function rejectLoadFromFence(action: LoadAction, disk: DiskCheck): void {
  const writablePaths = disk.writableFolders.flatMap(({ real }) => real ?? []);
  const options = { cwd: disk.locate(null, disk.cwd).real, writablePaths };
  for (const folder of disk.directoriesOf(action.directories)) {
    if (
      action.path !== null &&
      loadsFromFence({ ...action, path: disk.locate(folder, action.path).real }, options, false)
    )
      throw doubt("leads into a writable folder, where settings could have been written", "Run it in the project.");
  }
}

function doubt(reason: string, hint = "Give the full path, as in C:/project/file.txt."): UnknownPathError {
  return new UnknownPathError(reason, hint, "windows-path");
}
