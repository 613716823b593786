// Finds the home folder, the user's settings folders and the project.
import { homedir, userInfo } from "node:os";
import { isWithin } from "../model/path.js";
import { repositoryOf } from "./disk/files.js";
import { realPath } from "./disk/locate.js";
import { isWindows, portablePath } from "./platform/index.js";
import { isAbsolute, join } from "./platform/path.js";
import { variablesOf } from "./platform/variables.js";

/** The variables of a process. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** The repository that holds a real folder, or else the folder. A repository of dotfiles does not make all of home one project. */
export function projectOf(folder: string, home = realPath(homeOf({}))): string {
  const repository = repositoryOf(folder);
  return repository === undefined || isWithin(home, repository) ? folder : repository;
}

export function homeOf(env: Environment): string {
  // On Windows, agents go by the profile, and only some shells set HOME.
  const profile = isWindows ? folderIn(env, "USERPROFILE") : undefined;
  // homedir() returns this process's HOME, even if it is relative.
  return profile ?? folderIn(env, "HOME") ?? absolute(homedir()) ?? portablePath(userInfo().homedir);
}

/** What `~` stands for in bash. Git Bash prefers a home drive to the profile, but only if that exists. */
export function shellHomeOf(env: Environment, home: string): string | undefined {
  const { HOME, HOMEDRIVE, HOMEPATH } = variablesOf(env);
  if (HOME) return portablePath(HOME);
  const onHomeDrive = HOMEDRIVE && HOMEPATH ? realPath(HOMEDRIVE + HOMEPATH) : home;
  return onHomeDrive === home ? home : undefined;
}

/** The folder that a variable names, or else its default below the home folder. */
export function folderOf(env: Environment, variable: string, byDefault: string): string {
  return folderIn(env, variable) ?? join(homeOf(env), byDefault);
}

/** Where programs keep their temporary files. */
export function temporaryFolderOf(env: Environment): string {
  if (isWindows) return folderIn(env, "TEMP") ?? folderIn(env, "TMP") ?? join(homeOf(env), "AppData/Local/Temp");
  return folderIn(env, "TMPDIR") ?? "/tmp";
}

/** The path with a leading `~` replaced by the home folder. */
export function fromHome(path: string, home: string): string {
  return path.replace(isWindows ? /^~(?=[\\/]|$)/ : /^~(?=\/|$)/, () => home);
}

function folderIn(env: Environment, variable: string): string | undefined {
  return absolute(variablesOf(env)[variable]);
}

/** A relative path would follow the working directory, which the model chooses. */
function absolute(path: string | undefined): string | undefined {
  return path !== undefined && isAbsolute(path) ? portablePath(path) : undefined;
}
