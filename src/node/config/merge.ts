// Finds the system's, the user's and the project's policy file, and merges them.

import { isWorktree } from "../disk/git-worktrees.js";
import { realPath } from "../disk/locate.js";
import { type Environment, folderOf, fromHome, homeOf, projectOf } from "../folders.js";
import { isOnNetwork, nativePath } from "../platform/index.js";
import { isAbsolute, join, resolve } from "../platform/path.js";
import { type Config, isList, SWITCHES } from "./schema.js";
import { systemFileOf } from "./system-file.js";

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
  systemFile: string;
  userFile: string;
  projectFile: string;
  /** Those of the three files that exist. */
  files: readonly string[];
  isTrusted: boolean;
  /** The real paths of `trustedProjects`. */
  trusted: readonly string[];
  /** The settings that apply: the system's, then the user's, then the project's. */
  applied: readonly Setting[];
  /** The settings that the project's file may not make. */
  ignored: readonly Setting[];
  /** The user's and the project's settings that would loosen one of the system's. */
  overruled: readonly Setting[];
  /** The system's `secretPaths`, which no other file's `!` line undoes. `config` has them too. */
  systemSecretPaths: readonly string[];
  /** The applied settings as one file. It has only the last file's `extraTools` and `examples`; `applied` has them all. */
  config: Config;
}

/**
 * Merges the policy files that apply in a folder. `read` gives the content of one, or null if there is none.
 * `appliesProjectFile` lets an untrusted project's file loosen the result, while its tool settings are still checked.
 */
export function mergeSettings(
  folder: string,
  env: Environment,
  read: (file: string) => Config | null,
  appliesProjectFile = false,
): Settings {
  const home = realPath(homeOf(env));
  const real = realPath(resolve(folder));
  if (isOnNetwork(real))
    throw new Error(
      `${nativePath(real)} is on the network, where nothing is looked up; open it through a drive letter`,
    );
  const project = projectOf(real, home);
  const systemFile = systemFileOf();
  const userFile = userFileOf({ ...env, HOME: home });
  const projectFile = join(project, PROJECT_FILE);
  const [system, user, own] = [read(systemFile), read(userFile), read(projectFile)];
  const trusted = [system, user]
    .flatMap((one) => one?.trustedProjects ?? [])
    .map((path) => fromHome(path, home))
    // A file that is shared between systems may name C:\project.
    .filter((path) => isAbsolute(path))
    .map(realPath);
  const isTrusted = trusted.includes(project) || trusted.some((folder) => isWorktree(folder, { project, home }));

  const fixed = settingsOf(system, systemFile);
  const isOverruled = (setting: Setting): boolean =>
    !isList(setting.field) && !tightens(setting) && fixed.some((one) => one.field === setting.field && stands(one));
  const isIgnored = (setting: Setting): boolean =>
    setting.field === "trustedProjects" || !(isTrusted || appliesProjectFile || tightens(setting));
  const offered = settingsOf(own, projectFile);
  const later = [...settingsOf(user, userFile), ...offered.filter((one) => !isIgnored(one) || isOverruled(one))];
  const overruled = later.filter((one) => isOverruled(one) && !stands(one));
  const ignored = offered.filter((one) => isIgnored(one) && !isOverruled(one));
  const applied = [...fixed, ...later.filter((one) => !isOverruled(one))];
  const files = [...(system ? [systemFile] : []), ...(user ? [userFile] : []), ...(own ? [projectFile] : [])];
  const place = { project, home, systemFile, userFile, projectFile, files, isTrusted, trusted };
  return { ...place, ignored, overruled, ...applying(applied, systemFile) };
}

/** The parts of `Settings` that follow from the applied settings. */
export function applying(
  applied: readonly Setting[],
  systemFile: string,
): Pick<Settings, "applied" | "config" | "systemSecretPaths"> {
  const config: Record<string, unknown> = {};
  for (const { field, value } of applied) {
    if (!isList(field)) config[field] = value;
    else if (config[field]) (config[field] as unknown[]).push(value);
    else config[field] = [value];
  }
  const secrets = applied.filter(({ field, file }) => field === "secretPaths" && file === systemFile);
  return { applied, config, systemSecretPaths: secrets.map(({ value }) => value as string) };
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
  // Examples change no answer.
  if (field === "examples") return true;
  if (field === "secretPaths") return !(value as string).startsWith("!");
  if (field === "redactOutput" || field === "preventLoss") return value === true;
  if (field === "mode") return value === "read-only";
  return field === "deny" || field === "ask" || (value === false && SWITCHES.some((name) => name === field));
}

/** Whether no later file may change this setting of the system's file. */
function stands(setting: Setting): boolean {
  return tightens(setting) || (setting.field === "log" && setting.value === true);
}
