// `git remote -v` and `pip config list` print settings, which are read here to see whether one holds a secret.

import type { Objection, PrintedSettings } from "../../model/action.js";
import { child } from "../../model/path.js";
import {
  credentialsByShape,
  isSecretKey,
  isSecretVariable,
  type Setting,
  settingsOf,
} from "../../report/secrets/credentials.js";
import { isReference, withoutReferences } from "../../report/secrets/values.js";
import { entryAt, smallFile, upFrom } from "../disk/files.js";
import { configFolder, gitVariables } from "../disk/git-settings.js";
import { folderOf } from "../folders.js";
import { isWindows } from "../platform/index.js";
import { resolve } from "../platform/path.js";
import type { DiskCheck } from "./disk-check.js";
import { possibleSecret } from "./possible-secrets.js";

const MOVES_GIT_SETTINGS = ["GIT_DIR", "GIT_COMMON_DIR", "GIT_CONFIG"];
// These name a key, a file or a method, and hold none.
const ONLY_NAMES = /(?:signingkey|sslkey|sshkey|file|command|method|smtpauth|store|modes?)$/i;
// A header, a proxy without a scheme, and a credential helper such as `!echo password=x`.
const HOLDS_LOGIN = /^(?:authorization|cookie|[\w-]*(?:token|key)):|^[^\s/:@]+:[^\s/@]+@|\bpassword=["']?[^\s$"']/i;

/** `secret` if a printed setting holds one. Otherwise an objection only if some of the settings cannot be seen. */
export function checkSettings(printed: PrintedSettings, disk: DiskCheck): Objection | "secret" | undefined {
  let isComplete = printed.of === "git";
  for (const folder of disk.directoriesOf(printed.directories)) {
    const start = folder ?? disk.cwd;
    const settings = printed.of === "git" ? gitSettings(printed, start, disk) : packageSettings(printed, start, disk);
    if (settings?.some(holdsSecret)) return "secret";
    isComplete &&= folder !== null && settings !== null;
  }
  return isComplete
    ? undefined
    : possibleSecret("this prints settings, and not all of them can be checked for secrets");
}

function holdsSecret([key, value]: Setting): boolean {
  // `url.https://TOKEN@github.com/.insteadOf` has it in the key.
  const texts = [key, value].filter((text) => !/:\$\{?\w+\}?@/.test(text));
  if (texts.some((text) => isSecretVariable("", text) || credentialsByShape(text).length > 0)) return true;
  if (isReference(value) || /^(?:true|false|\d{1,6})$/i.test(value)) return false;
  if (HOLDS_LOGIN.test(value) && withoutReferences(value) === value) return true;
  const name = key.slice(key.lastIndexOf(".") + 1);
  return !key.startsWith("alias.") && isSecretKey(name) && !ONLY_NAMES.test(name);
}

function gitSettings(
  { keys = "", scope, isRewritten }: PrintedSettings,
  folder: string,
  disk: DiskCheck,
): Setting[] | null {
  const { env } = disk.settings;
  const top = disk.repositoryOf(folder) ?? "";
  const isBare = upFrom(folder).some((at) => at.length > top.length && entryAt(child(at, "HEAD")));
  const all = gitVariables(folder, disk.settings, scope);
  if (!all || isBare || MOVES_GIT_SETTINGS.some((name) => env[name])) return null;
  const pattern = new RegExp(keys, "is");
  const printed = all.filter(([key]) => pattern.test(key));
  const rewrites = ([key, start]: Setting): boolean =>
    /^url\..*insteadof$/s.test(key) && printed.some(([, url]) => url.startsWith(start));
  return isRewritten ? [...printed, ...all.filter(rewrites)] : printed;
}

/** A package manager also reads files beside its own program, which is not known here. */
function packageSettings({ of }: PrintedSettings, folder: string, { settings }: DiskCheck): Setting[] {
  const { home, env } = settings;
  const config = configFolder(settings);
  const pipFolders = [
    "/etc",
    "/etc/xdg/pip",
    `${home}/.pip`,
    `${config}/pip`,
    `${home}/Library/Application Support/pip`,
  ];
  const appData = folderOf(env, "APPDATA", "AppData/Roaming");
  const onWindows =
    of === "pip"
      ? [`${appData}/pip`, `${home}/pip`, "/c/ProgramData/pip", env.VIRTUAL_ENV ?? ".venv"].map((at) => `${at}/pip.ini`)
      : [`${appData}/npm/etc/npmrc`, `${folderOf(env, "LOCALAPPDATA", "AppData/Local")}/pnpm/config/rc`];
  const files =
    of === "pip"
      ? [...[...pipFolders, env.VIRTUAL_ENV ?? ".venv"].map((at) => `${at}/pip.conf`), env.PIP_CONFIG_FILE]
      : [
          ...[...upFrom(folder), home].flatMap((at) =>
            [".npmrc", ".yarnrc", ".yarnrc.yml"].map((name) => child(at, name)),
          ),
          ...[`${config}/pnpm/rc`, env.NPM_CONFIG_USERCONFIG, env.npm_config_userconfig],
        ];
  const prefix = of === "pip" ? /^PIP_/ : /^(?:p?npm_config|yarn)_|^https?_proxy$/i;
  // npm fills in `${NPM_TOKEN}` before it prints.
  const filled = (text: string): string => text.replace(/\$\{(\w+)\}/g, (_, name: string) => env[name] ?? "");
  return [
    ...[...files, ...(isWindows ? onWindows : [])].flatMap((file) =>
      file ? settingsOf(filled(smallFile(resolve(folder, file)) ?? "")) : [],
    ),
    ...Object.entries(env).flatMap(([name, value = ""]): Setting[] => (prefix.test(name) ? [[name, value]] : [])),
  ];
}
