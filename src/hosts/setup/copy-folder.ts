// Where `install` keeps the copy of the hook that hosts run.

import { type Environment, folderOf } from "../../node/folders.js";
import { isWindows } from "../../node/platform/index.js";
import { join } from "../../node/platform/path.js";

/** The name of the script that starts the copy. */
export const SCRIPT_NAME = "shell-verdict-hook";

/** Where the current copy is on Windows, below USERPROFILE. Each shell there can spell this one place. */
export const WINDOWS_COPY = ".local/share/shell-verdict/current";

/** The folder that holds each copy, and a link to the current one. */
export const copiesFolder = (env: Environment): string =>
  isWindows
    ? join(folderOf(env, "USERPROFILE", "."), WINDOWS_COPY, "..")
    : join(folderOf(env, "XDG_DATA_HOME", ".local/share"), "shell-verdict");

export const currentCopy = (env: Environment): string => join(copiesFolder(env), "current");

export const scriptOf = (env: Environment): string => join(currentCopy(env), SCRIPT_NAME);

/** The same script, as a shell word that finds it on any machine. */
export const PORTABLE_SCRIPT: string = `"\${XDG_DATA_HOME:-$HOME/.local/share}/shell-verdict/current/${SCRIPT_NAME}"`;
