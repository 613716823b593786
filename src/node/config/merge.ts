// Finds the user's and the project's policy file, and merges them.
import { join, resolve } from "node:path";
import { isWorktree } from "../disk/git-worktrees.js";
import { realPath } from "../disk/locate.js";
import { type Environment, folderOf, fromHome, homeOf, projectOf } from "../folders.js";
import { type Config, SWITCHES } from "./schema.js";

/** The name of a project's policy file. */
export const PROJECT_FILE = ".shell-verdict.json";

/** One value of a file. A list gives one for each of its items. */
export interface Setting {
  field: keyof Config;
  value: unknown;
  file: string;
}

/** What the policy files say for one project. */
export interface Settings {
  /** The real path of the repository, or of the folder if it is in none below the home folder. */
  project: string;
  home: string;
  userFile: string;
  projectFile: string;
  /** Those of `userFile` and `projectFile` that exist. */
  files: readonly string[];
  isTrusted: boolean;
  /** The real paths of the user's `trustedProjects`. */
  trusted: readonly string[];
  /** The settings that apply, the user's first. */
  applied: readonly Setting[];
  ignored: readonly Setting[];
  /** The applied settings as one file. It has only the last file's `extraTools`; `applied` has them all. */
  config: Config;
}

/** Merges the policy files that apply in a folder. `read` gives the content of one, or null if there is none. */
export function mergeSettings(folder: string, env: Environment, read: (file: string) => Config | null): Settings {
  const home = realPath(homeOf(env));
  const real = realPath(resolve(folder));
  const project = projectOf(real, home);
  const userFile = userFileOf({ ...env, HOME: home });
  const projectFile = join(project, PROJECT_FILE);
  const [user, own] = [read(userFile), read(projectFile)];
  const trusted = user?.trustedProjects?.map((path) => realPath(fromHome(path, home))) ?? [];
  const isTrusted = trusted.includes(project) || trusted.some((folder) => isWorktree(folder, { project, home }));

  const applies = (setting: Setting): boolean =>
    setting.field !== "trustedProjects" && (isTrusted || tightens(setting));
  const offered = settingsOf(own, projectFile);
  const applied = [...settingsOf(user, userFile), ...offered.filter(applies)];
  const config: Record<string, unknown> = {};
  for (const { field, value } of applied) {
    if (!Array.isArray(user?.[field] ?? own?.[field])) config[field] = value;
    else if (config[field]) (config[field] as unknown[]).push(value);
    else config[field] = [value];
  }
  const files = [...(user ? [userFile] : []), ...(own ? [projectFile] : [])];
  const ignored = offered.filter((setting) => !applies(setting));
  return { project, home, userFile, projectFile, files, isTrusted, trusted, applied, ignored, config };
}

/** The path of the user's policy file. */
export function userFileOf(env: Environment): string {
  return join(folderOf(env, "XDG_CONFIG_HOME", ".config"), "shell-verdict", "config.json");
}

function settingsOf(config: Config | null, file: string): Setting[] {
  return Object.entries(config ?? {}).flatMap(([field, values]) =>
    [values as unknown].flat().map((value) => ({ field: field as keyof Config, value, file })),
  );
}

function tightens({ field, value }: Setting): boolean {
  if (field === "secretPaths") return !(value as string).startsWith("!");
  if (field === "redactOutput" || field === "preventLoss") return value === true;
  if (field === "mode") return value === "read-only";
  return field === "deny" || field === "ask" || (value === false && SWITCHES.some((name) => name === field));
}
