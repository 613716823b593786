// The settings that git may see in a folder, from all of its files. Every include counts, whatever its condition.

import { child } from "../../model/path.js";
import { type Environment, fromHome } from "../folders.js";
import { isWindows } from "../platform/index.js";
import { dirname, resolve } from "../platform/path.js";
import { repositoryOf, smallFile, targetAt } from "./files.js";
import { type GitVariable, parseGitConfig } from "./git-config.js";
import { commonDirectoryOf, gitDirectoryAt } from "./git-repository.js";

/** Whose settings are read. */
export interface User {
  home: string;
  env: Environment;
}

const SYSTEM_FILES = isWindows
  ? ["/c/Program Files/Git/etc/gitconfig"]
  : ["/etc/gitconfig", "/usr/local/etc/gitconfig", "/opt/homebrew/etc/gitconfig"];
const MAX_FILES = 100;

/** The folder in which programs look for the user's settings. */
export function configFolder({ home, env }: User): string {
  return env.XDG_CONFIG_HOME ? resolve(env.XDG_CONFIG_HOME) : child(home, ".config");
}

/** Every value that a matching key is given anywhere. Null if some of the settings cannot be read. */
export function gitValues(key: RegExp, folder: string, user: User): string[] | null {
  const variables = gitVariables(folder, user);
  return variables?.flatMap(([name, value]) => (key.test(name) ? [value] : [])) ?? null;
}

/** Whether a boolean setting may be true. */
export function maySwitchOn(key: RegExp, folder: string, user: User): boolean {
  return gitValues(key, folder, user)?.some((value) => !/^(?:false|no|off|0|)$/i.test(value)) ?? true;
}

/** The file that a setting names. */
export function pathFrom(value: string, folder: string, { home }: User): string {
  return resolve(folder, fromHome(value, home));
}

/** The configuration files of the system and the user, for git running in a folder. */
export function userConfigFiles(folder: string, user: User): string[] {
  const { home, env } = user;
  return [
    ...SYSTEM_FILES,
    ...[env.GIT_CONFIG_SYSTEM, env.GIT_CONFIG_GLOBAL].flatMap((file) => (file ? [resolve(folder, file)] : [])),
    child(configFolder(user), "git/config"),
    child(home, ".gitconfig"),
    // git prefers HOME to the user's profile.
    ...(isWindows && env.HOME ? [".config/git/config", ".gitconfig"].map((name) => resolve(env.HOME ?? "", name)) : []),
  ];
}

/** Every variable, or those of one scope. Null if some of the settings cannot be read. */
export function gitVariables(folder: string, user: User, scope?: "user" | "repository"): GitVariable[] | null {
  const files = new Set([
    ...(scope === "repository" ? [] : userConfigFiles(folder, user)),
    ...(scope === "user" ? [] : repositoryFiles(folder)),
  ]);
  const variables = variablesOfEnvironment(user.env);
  for (const file of files) {
    if (!targetAt(file)?.isFile()) continue;
    const text = smallFile(file);
    const found = text === null ? null : parseGitConfig(text);
    if (!found || files.size > MAX_FILES) return null;
    for (const variable of found) {
      variables.push(variable);
      if (/^include(?:if\..*)?\.path$/s.test(variable[0])) files.add(pathFrom(variable[1], dirname(file), user));
    }
  }
  return variables;
}

function variablesOfEnvironment(env: Environment): GitVariable[] {
  const numbered = Object.entries(env).flatMap(([name, key = ""]): GitVariable[] =>
    /^GIT_CONFIG_KEY_\d+$/.test(name) ? [[key.toLowerCase(), env[name.replace("KEY", "VALUE")] ?? ""]] : [],
  );
  // git passes its -c flags on as 'key=value' or 'key'='value'.
  const passed = [...(env.GIT_CONFIG_PARAMETERS ?? "").matchAll(/'([^'=]+)(?:'?='?([^']*))?'/g)];
  return [...numbered, ...passed.map(([, key = "", value = "true"]): GitVariable => [key.toLowerCase(), value])];
}

/**
 * The URLs that the repository around a real folder fetches from, by the name of the remote. They are as written:
 * includes and `insteadOf` are not applied. Empty if there is no repository, or its configuration is not understood.
 */
export function remotesOf(folder: string): Map<string, string[]> {
  const remotes = new Map<string, string[]>();
  for (const file of repositoryFiles(folder)) {
    const variables = parseGitConfig(smallFile(file) ?? "");
    if (!variables) return new Map();
    for (const [key, url] of variables) {
      const name = /^remote\.(.+)\.url$/s.exec(key)?.[1];
      if (name === undefined) continue;
      if (!remotes.has(name)) remotes.set(name, []);
      remotes.get(name)?.push(url);
    }
  }
  return remotes;
}

/** The configuration files of the repository around a real folder. */
function repositoryFiles(folder: string): string[] {
  const repository = repositoryOf(folder);
  if (repository === undefined) return [];
  const own = gitDirectoryAt(child(repository, ".git"));
  return [child(commonDirectoryOf(own), "config"), child(own, "config.worktree")];
}
