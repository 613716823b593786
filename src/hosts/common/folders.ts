// What the adapters need to name the folders that their host may read.

import type { Settings } from "../../node/config/settings.js";
import { entriesOf, entryAt, repositoryOf } from "../../node/disk/files.js";
import { trackedAround } from "../../node/disk/git-repository.js";
import { realPath } from "../../node/disk/locate.js";
import { type Environment, fromHome, homeOf } from "../../node/folders.js";
import { isWindows, nativePath, portablePath } from "../../node/platform/index.js";
import { dirname, join, resolve } from "../../node/platform/path.js";
import type { HostContext } from "../host.js";
import { isFields, valueAt } from "./fields.js";

/** The settings files that the user wrote. An archive can bring any file, so a project's needs trust, and must not be committed. */
export function writtenByUser(files: string[], ofProject: string[], { isTrusted, project, home }: Settings): string[] {
  const isUncommitted = (file: string): boolean => {
    const real = realPath(file);
    return !repositoryOf(real) || trackedAround(dirname(real))?.has(real.normalize()) === false;
  };
  // In the home folder, the project's file is the user's.
  return files.filter(
    (file) => !ofProject.includes(file) || project === home || (isTrusted && entryAt(file) && isUncommitted(file)),
  );
}

/** The absolute paths that the files list. A file that cannot be read lists none. */
export function pathsListedIn(
  files: readonly string[],
  read: (file: string) => string[],
  { env, folder }: Pick<HostContext, "env" | "folder">,
): string[] {
  const listed = files.flatMap((file) => {
    try {
      return read(file);
    } catch {
      return [];
    }
  });
  const paths = listed.filter((path) => path.trim() !== "" && !path.includes("\0"));
  return paths.map((path) => resolve(realPath(folder), fromHome(path, homeOf(env))));
}

/** The folder of skills that several hosts share. */
export const sharedSkills = (env: Environment): string => join(homeOf(env), ".agents/skills");

/** The name under which Claude Code and Qwen Code keep a project's files. */
export const withDashes = (folder: string): string => folder.replace(/[^a-zA-Z0-9]/g, "-");

/** A folder as Qwen Code spells it when it derives a name: on Windows, in lower case. */
export const asKey = (folder: string): string => (isWindows ? nativePath(folder).toLowerCase() : folder);

/** The value in a host's table whose key is this path and suffix. On Windows, hosts vary in how they spell the path. */
export function valueForPath(table: unknown, path: string, suffix = ""): unknown {
  if (!isWindows) return valueAt(table, path + suffix);
  const isSame = (key: string): boolean =>
    key.endsWith(suffix) && asKey(portablePath(key.slice(0, key.length - suffix.length))) === asKey(path);
  return Object.entries(isFields(table) ? table : {}).find(([key]) => isSame(key))?.[1];
}

/** A folder from a host's list, in the letter case that it has on a Windows disk. */
export const onDisk = (folder: string): string => (isWindows ? realPath(folder) : folder);

/** The working folder of this process. */
export const workingFolder = (): string => onDisk(portablePath(process.cwd()));

/** The paths of a folder's entries whose names match. */
export function entriesNamed(folder: string, names: RegExp): string[] {
  return entriesOf(folder).flatMap(({ name }) => (names.test(name) ? [join(folder, name)] : []));
}
