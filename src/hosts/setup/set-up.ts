// `install` and `uninstall` as a whole: the choice of hosts, their entries, and the copy of the hook.

import { isWithin } from "../../model/path.js";
import { quote } from "../../model/quote.js";
import { realPath } from "../../node/disk/locate.js";
import { type Environment, homeOf } from "../../node/folders.js";
import { existsSync, rmSync } from "../../node/platform/fs.js";
import { isWindows, nativePath } from "../../node/platform/index.js";
import { basename, delimiter, isAbsolute, join } from "../../node/platform/path.js";
import { HOSTS } from "../adapters/index.js";
import type { Host, Scope } from "../host.js";
import { HOST_NAMES } from "../usage.js";
import { installCopy, type Source } from "./copy.js";
import { copiesFolder, currentCopy, SCRIPT_NAME, scriptOf, WINDOWS_COPY } from "./copy-folder.js";
import { install, uninstall } from "./install.js";
import { removeAllButNode, runsFrom } from "./windows-copy.js";

/** What was done, and what could not be. One host's broken settings do not hold up the others. */
export interface Progress {
  lines: string[];
  errors: string[];
}

/** Installs the hook for one host, or for each that this machine has. */
export function setUp(named: Host | undefined, scope: Scope, source: Source, isDryRun: boolean): Progress {
  const { env, project } = scope;
  // In the home folder, a project's .claude/settings.json would be the user's own.
  if (project && isWithin(realPath(homeOf(env)), project))
    throw new Error(
      `${nativePath(project)} is no project, because it holds the home folder. Run this in a project, or leave out --project`,
    );
  const hosts = named ? [named] : HOSTS.filter((host) => existsSync(host.userFolder(env)) || isOnPath(host.name, env));
  if (hosts.length === 0)
    throw new Error(`found no coding agent on this machine, so nothing was installed. Name one of: ${HOST_NAMES}`);

  const trial = forEach(hosts, (host) => install(host, scope, true));
  if (trial.errors.length === hosts.length) return trial;
  if (isDryRun) return { ...trial, lines: [...trial.lines, `Would copy the hook to ${nativePath(currentCopy(env))}`] };
  // The copy comes first, so that no entry names a program that is not there yet.
  installCopy(env, source);
  const { lines, errors } = forEach(hosts, (host) => install(host, scope, false));
  if (errors.length === hosts.length) return { lines, errors };
  const closing = [
    `The hook was copied to ${nativePath(currentCopy(env))}`,
    ...(project ? ["You can commit the change. Each colleague runs this same command once."] : []),
    `Check it with this command${isWindows ? " in PowerShell" : ""}. Run the others, such as check and uninstall, in the same way:`,
    `  ${programOf(env)} doctor`,
  ];
  return { lines: [...lines, "", ...closing], errors };
}

/** How a person starts the hook. */
function programOf(env: Environment): string {
  // Through a batch file, cmd.exe would act on the `>` in `check 'echo a > b'`.
  if (isWindows)
    return ["&", ...["node.exe", "hook.cjs"].map((name) => `"$env:USERPROFILE/${WINDOWS_COPY}/${name}"`)].join(" ");
  return isOnPath(SCRIPT_NAME, env) ? SCRIPT_NAME : quote(scriptOf(env));
}

/** Removes one host's entries, or those of every host. Removing all of the user's also removes the copy. */
export function tearDown(named: Host | undefined, scope: Scope, isDryRun: boolean): Progress {
  const { lines, errors } = forEach(named ? [named] : HOSTS, (host) => uninstall(host, scope, isDryRun));
  const { env } = scope;
  const copies = copiesFolder(env);
  // An entry that could not be removed would stop every call without its program.
  if (named || scope.project || errors.length > 0 || !existsSync(copies)) return { lines, errors };
  if (isDryRun) return { lines: [...lines, `Would remove ${nativePath(copies)}`], errors };
  const advice = 'Restart any running agent. A project\'s own entries stay until you run "uninstall --project" there.';
  if (isWindows && runsFrom(currentCopy(env))) {
    removeAllButNode(currentCopy(env));
    const rest = `Removed the copy, but for the node.exe that runs this command. Delete ${nativePath(copies)} yourself.`;
    return { lines: [...lines, rest, advice], errors };
  }
  rmSync(copies, { recursive: true });
  return { lines: [...lines, `Removed ${nativePath(copies)}`, advice], errors };
}

function forEach(hosts: readonly Host[], work: (host: Host) => string[]): Progress {
  const progress: Progress = { lines: [], errors: [] };
  for (const host of hosts) {
    try {
      progress.lines.push(...work(host));
    } catch (error) {
      progress.errors.push((error as Error).message);
    }
  }
  return progress;
}

/** npx and package scripts add folders to PATH that the user's shell does not have. */
function isOnPath(program: string, env: Environment): boolean {
  const folders = (env.PATH ?? "").split(delimiter).filter((one) => isAbsolute(one) && basename(one) !== ".bin");
  const names = isWindows ? [`${program}.exe`, `${program}.cmd`] : [program];
  return folders.some((folder) => names.some((name) => existsSync(join(folder, name))));
}
