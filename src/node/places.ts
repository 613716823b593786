import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { projectAround } from "./disk/files.js";
import { realPath } from "./disk/locate.js";

/** The variables of a process. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** The repository that holds `cwd`, or else `cwd`. One at or above the home folder does not count. */
export function projectOf(cwd: string): string {
  return projectAround(cwd, realPath(resolve(homedir())));
}

/** The user's home folder. */
export function homeOf(env: Environment): string {
  return env.HOME || homedir();
}

/** The folder that a variable names, or else its default below the home folder. */
export function folderOf(env: Environment, variable: string, byDefault: string): string {
  const value = env[variable];
  // A relative path would follow the working directory, which the model chooses.
  return value && isAbsolute(value) ? value : join(homeOf(env), byDefault);
}
