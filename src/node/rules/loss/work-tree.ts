// What a repository's work tree holds that no commit does.

import { child, isWithin } from "../../../model/path.js";
import { builtin } from "../../builtins.js";
import { targetAt } from "../../disk/files.js";
import { realPath } from "../../disk/locate.js";
import { isOnNetwork, isWindows, nativePath, portablePath } from "../../platform/index.js";
import { delimiter, isAbsolute } from "../../platform/path.js";
import type { DiskCheck } from "../disk-check.js";
import { mayRunGitIn } from "../loads.js";
import { afterMoves, type Unsaved } from "./moved-work.js";

export type { Unsaved };

const TIME_LIMIT_MS = 3000;
const MAX_OUTPUT = 32 << 20;
const QUIETLY = ["--no-optional-locks", "-c", "core.fsmonitor=false"];
const STATUS = "status --porcelain=v2 -z --renames --untracked-files=all --ignored=matching".split(" ");
// These would make git look at another repository, or write a log.
const OTHER_PLACE = /^GIT_(?:COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|TRACE.*)$/;
/** How many fields come before the path in a line for a changed, a renamed and an unmerged file. */
const FIELDS: Readonly<Record<string, number>> = { 1: 8, 2: 9, u: 10 };

/**
 * The unsaved work of the repository whose real top folder is `top`, without what the line has committed or stashed so far.
 * Undefined where that cannot be known.
 */
export function unsavedIn(top: string, disk: DiskCheck): Unsaved | undefined {
  const atStart = disk.once(unsavedIn, top, () => {
    const status = askGit(top, STATUS, disk);
    return status === undefined ? undefined : parseStatus(status, top);
  });
  return atStart && afterMoves(atStart, top, disk);
}

/**
 * The output of a git query. Undefined if it fails, or if the repository's settings could make git run a program.
 * With `searchesUp`, `top` may be any real folder, and git looks for the repository as it does for a typed command.
 */
export function askGit(top: string, args: readonly string[], disk: DiskCheck, searchesUp = false): string | undefined {
  return disk.once(askGit, [top, searchesUp, ...args].join("\0"), () =>
    mayRunGitIn(top, disk) ? runGit(top, args, disk, searchesUp) : undefined,
  );
}

function runGit(top: string, args: readonly string[], disk: DiskCheck, searchesUp: boolean): string | undefined {
  const { env, home, project } = disk.settings;
  // A clone can bring a `git`, or a `git-lfs` for git to run, in a folder such as node_modules/.bin.
  const cloned = [project, disk.repositoryOf(top) ?? top].filter((folder) => !isWithin(home, folder));
  const isOwn = (path: string): boolean => {
    const real = realPath(path);
    return !isOnNetwork(real) && !cloned.some((folder) => isWithin(real, folder));
  };
  const folders = (env.PATH ?? "")
    .split(delimiter)
    .map((folder) => (isWindows ? portablePath(folder.replaceAll('"', "")) : folder))
    .filter((folder) => isAbsolute(folder) && isOwn(folder));
  const git = folders
    .map((folder) => child(folder, isWindows ? "git.exe" : "git"))
    .find((path) => isOwn(path) && targetAt(path)?.isFile());
  if (git === undefined) return undefined;
  const { status, stdout } = builtin("node:child_process").spawnSync(nativePath(git), [...QUIETLY, ...args], {
    cwd: nativePath(top),
    env: {
      ...Object.fromEntries(Object.entries(env).filter(([name]) => !OTHER_PLACE.test(name))),
      HOME: nativePath((isWindows && env.HOME) || home),
      PATH: folders.map(nativePath).join(delimiter),
      GIT_DIR: searchesUp ? undefined : nativePath(child(top, ".git")),
      GIT_WORK_TREE: searchesUp ? undefined : nativePath(top),
      // Otherwise Windows looks in the repository first for a program that git or a launcher of git starts.
      ...(isWindows && { NODEFAULTCURRENTDIRECTORYINEXEPATH: "1", PWD: undefined }),
      LC_ALL: "C",
      GIT_ALLOW_PROTOCOL: "none",
    },
    encoding: "utf8",
    stdio: ["ignore", "pipe", "ignore"],
    windowsHide: true,
    timeout: TIME_LIMIT_MS,
    killSignal: "SIGKILL",
    maxBuffer: MAX_OUTPUT,
  });
  return status === 0 ? stdout : undefined;
}

function parseStatus(status: string, top: string): Unsaved {
  const unsaved: Unsaved = { changed: [], unstaged: [], added: [], unmerged: [], untracked: [], ignored: [] };
  const lines = status.split("\0").values();
  for (const line of lines) {
    const fields = line.split(" ");
    const [kind = "", [staged, unstaged] = "", submodule = ""] = fields;
    if (kind === "?" || kind === "!") unsaved[kind === "?" ? "untracked" : "ignored"].push(child(top, line.slice(2)));
    const start = FIELDS[kind];
    if (start === undefined) continue;
    // The old name follows.
    if (kind === "2") lines.next();
    const path = child(top, fields.slice(start).join(" ")) + (submodule.startsWith("S") ? "/" : "");
    const isUnstaged = kind !== "u" && unstaged !== "." && unstaged !== "D";
    // The hashes in HEAD and in the index.
    const isStaged = staged !== "." && staged !== "D" && fields[6] !== fields[7];
    if (kind === "u" || isUnstaged || isStaged) unsaved.changed.push(path);
    if (kind === "u") unsaved.unmerged.push(path);
    else if (staged === "A") unsaved.added.push(path);
    if (isUnstaged) unsaved.unstaged.push(path);
  }
  return unsaved;
}
