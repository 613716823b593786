// The settings that git may see in a folder, from all of its files. Every include counts, whatever its condition.
import { dirname, resolve } from "node:path";
import { child, repositoryOf, smallFile, targetAt } from "./files.js";
import { commonDirectoryOf, gitDirectoryAt } from "./git.js";
import { type GitVariable, parseGitConfig } from "./git-config.js";

/** Whose settings are read. */
export interface User {
  home: string;
  env: Readonly<Record<string, string | undefined>>;
}

const SYSTEM_FILES = ["/etc/gitconfig", "/usr/local/etc/gitconfig", "/opt/homebrew/etc/gitconfig"];
const MAX_FILES = 100;

/** The folder in which programs look for the user's settings. */
export function configFolder({ home, env }: User): string {
  return env.XDG_CONFIG_HOME ? resolve(env.XDG_CONFIG_HOME) : child(home, ".config");
}

/** Every value that a matching key is given anywhere. Null if some of the settings cannot be read. */
export function gitValues(key: RegExp, folder: string, user: User): string[] | null {
  const variables = variablesIn(folder, user);
  return variables?.flatMap(([name, value]) => (key.test(name) ? [value] : [])) ?? null;
}

/** Whether a switch may be on. */
export function maySwitchOn(key: RegExp, folder: string, user: User): boolean {
  return gitValues(key, folder, user)?.some((value) => !/^(?:false|no|off|0|)$/i.test(value)) ?? true;
}

/** The file that a setting names. */
export function pathFrom(value: string, folder: string, { home }: User): string {
  return resolve(
    folder,
    value.replace(/^~(?=\/)/, () => home),
  );
}

function variablesIn(folder: string, user: User): GitVariable[] | null {
  const { home, env } = user;
  const repository = repositoryOf(folder);
  const own = repository === undefined ? undefined : gitDirectoryAt(child(repository, ".git"));
  const files = new Set([
    ...SYSTEM_FILES,
    ...[env.GIT_CONFIG_SYSTEM, env.GIT_CONFIG_GLOBAL].flatMap((file) => (file ? [resolve(folder, file)] : [])),
    child(configFolder(user), "git/config"),
    child(home, ".gitconfig"),
    ...(own === undefined ? [] : [child(commonDirectoryOf(own), "config"), child(own, "config.worktree")]),
  ]);
  const variables = variablesOfEnvironment(env);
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

function variablesOfEnvironment(env: User["env"]): GitVariable[] {
  const numbered = Object.entries(env).flatMap(([name, key = ""]): GitVariable[] =>
    /^GIT_CONFIG_KEY_\d+$/.test(name) ? [[key.toLowerCase(), env[name.replace("KEY", "VALUE")] ?? ""]] : [],
  );
  // git passes its -c flags on as 'key=value' or 'key'='value'.
  const passed = [...(env.GIT_CONFIG_PARAMETERS ?? "").matchAll(/'([^'=]+)(?:'?='?([^']*))?'/g)];
  return [...numbered, ...passed.map(([, key = "", value = "true"]): GitVariable => [key.toLowerCase(), value])];
}
