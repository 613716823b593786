// Finds the home folder, the user's settings folders and the project.
import { homedir, userInfo } from "node:os";
import { isWithin } from "../model/path.js";
import { repositoryOf } from "./disk/files.js";
import { realPath } from "./disk/locate.js";
import { isAbsolute, join } from "./platform/path.js";

/** The variables of a process. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** The repository that holds a real folder, or else the folder. A repository of dotfiles does not make all of home one project. */
export function projectOf(folder: string, home = realPath(homeOf({}))): string {
  const repository = repositoryOf(folder);
  return repository === undefined || isWithin(home, repository) ? folder : repository;
}

export function homeOf(env: Environment): string {
  // homedir() returns this process's HOME, even if it is relative.
  return absolute(env.HOME) ?? absolute(homedir()) ?? userInfo().homedir;
}

/** The folder that a variable names, or else its default below the home folder. */
export function folderOf(env: Environment, variable: string, byDefault: string): string {
  return absolute(env[variable]) ?? join(homeOf(env), byDefault);
}

/** Where programs keep their temporary files. */
export function temporaryFolderOf(env: Environment): string {
  return absolute(env.TMPDIR) ?? "/tmp";
}

/** The path with a leading `~` replaced by the home folder. */
export function fromHome(path: string, home: string): string {
  return path.replace(/^~(?=\/|$)/, () => home);
}

/** A relative path would follow the working directory, which the model chooses. */
function absolute(path: string | undefined): string | undefined {
  return path !== undefined && isAbsolute(path) ? path : undefined;
}
