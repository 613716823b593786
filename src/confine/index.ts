import { realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, resolve } from "node:path";
import type { Options } from "../index.js";
import { arrayOf, type Check, fields, is, isBoolean, isEnvironment, isObject, isPath } from "../model/shape.js";
import { snapshot } from "../model/snapshot.js";
import { coversOf, type Surroundings } from "./covers.js";
import { confinedEnvironment, DEFAULT_PATH, isExtraEnv } from "./environment.js";
import { outsideGitFolders, projectOf } from "./git-folders.js";
import { indexCopyOf } from "./git-index.js";
import type { Place } from "./links.js";
import { bindsOf, isSystemPath, mountArguments } from "./mounts.js";
import { findProgram, isExecutable, pathFolders, programPaths } from "./programs.js";

/** What a confined command may see and change. */
export interface ConfineOptions {
  /** Where the command starts. It is mounted read-only, with the rest of its repository. */
  cwd: string;
  /** Folders, relative to `cwd`, that may be written. A missing one is created. Left out, nothing lasting can be. */
  writablePaths?: readonly string[];
  /** Further paths, relative to `cwd`, to show read-only. */
  readablePaths?: readonly string[];
  /** Files and folders, absolute or relative to `cwd`, that cannot be read, whatever else shows them. */
  hiddenPaths?: readonly string[];
  /** A policy from `loadPolicy`. Its secret files are hidden too. */
  policy?: Options;
  /** Left out, the command has no network. */
  allowNetwork?: boolean;
  /** Where the allow-listed variables come from. Left out, `process.env`. */
  env?: Readonly<Record<string, string | undefined>>;
  /** Names of further variables to pass on. A name that suggests a secret, such as `GITHUB_TOKEN`, is an error. */
  extraEnv?: readonly string[];
}

/** The arguments of `spawn(file, args, { env })`. */
export interface Confinement {
  file: string;
  args: string[];
  env: Record<string, string>;
}

const isCommand = is("a string without NUL", (value) => typeof value === "string" && !value.includes("\0"));
const CHECKS = {
  cwd: isPath,
  writablePaths: arrayOf(isPath),
  readablePaths: arrayOf(isPath),
  hiddenPaths: arrayOf(isPath),
  policy: isObject,
  allowNetwork: isBoolean,
  env: isEnvironment,
  extraEnv: isExtraEnv,
} satisfies Record<keyof ConfineOptions, Check>;

/**
 * Prepares a command to run inside bubblewrap, and starts nothing. The mount list is the security boundary.
 * Throws where bubblewrap or Linux is missing: it never falls back to running unconfined.
 */
export function confine(command: string, given: ConfineOptions): Confinement {
  isCommand(command, "command");
  const options = snapshot(given, Object.keys(CHECKS));
  fields(CHECKS)(options, "options");
  isPath(options.cwd, "options.cwd");
  if (process.platform !== "linux")
    throw new Error(`confine needs Linux and bubblewrap, and this is ${process.platform}`);
  if (!statSync(options.cwd, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`confine: cwd ${options.cwd} is not a folder`);

  const { writablePaths = [], readablePaths = [], env: source = process.env, extraEnv = [] } = options;
  const cwd = realpathSync(options.cwd);
  const home =
    [source.HOME, homedir()].find((path) => path && isAbsolute(path) && resolve(path) !== "/") ?? "/home/user";
  const place: Place = {
    cwd,
    givenCwd: resolve(options.cwd),
    project: projectOf(cwd, resolve(home)),
    home: resolve(home),
  };
  const env = confinedEnvironment(source, extraEnv, home, place.project);
  const file = findProgram("bwrap", env, place);
  if (!file) throw new Error("confine needs bubblewrap (bwrap) on PATH; on Debian, run: apt-get install bubblewrap");

  const programs = programPaths(env, place);
  const binds = bindsOf(place, { programPaths: programs, readablePaths, writablePaths });
  const onPath = pathFolders(env, place).filter((folder) => programs.includes(folder));
  const searched = [
    ...[place.project, ...outsideGitFolders(place.project)],
    ...[...readablePaths, ...writablePaths].map((path) => resolve(cwd, path)),
    ...onPath.filter((folder) => !isSystemPath(folder)),
  ];
  const { policy = {}, hiddenPaths = [] } = options;
  const around: Surroundings = {
    cwd,
    shown: binds.map(({ source }) => source),
    writable: binds.filter(({ flag }) => flag === "--bind").map(({ source }) => source),
  };
  const covers = coversOf([...hiddenPaths, ...(policy.diskPolicy?.secretFilesIn?.(searched, policy) ?? [])], around);
  const copy = indexCopyOf(place.project, covers, around, [...onPath, DEFAULT_PATH]);
  const bash = isExecutable("/bin/bash") ? "/bin/bash" : "bash";
  const args = [
    "--unshare-all",
    ...(options.allowNetwork ? ["--share-net"] : []),
    // Without its capabilities, even root cannot mount anything writable again.
    ...["--cap-drop", "ALL", "--new-session", "--die-with-parent"],
    ...mountArguments(place, binds, copy ? [...covers, copy.cover] : covers, copy?.mounts ?? []),
    ...["--chdir", cwd, "--", ...(copy ? [bash, "-c", copy.script, bash] : []), bash, "-c", "--", command],
  ];
  return { file, args, env };
}
