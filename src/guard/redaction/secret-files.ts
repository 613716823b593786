// Finds and reads the files whose values are redacted. Every step is bounded, because a cloned repository chooses them.
import { readFileSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { child, isWithin } from "../../model/path.js";
import { decodeText } from "../../node/decode-text.js";
import { entriesOf, targetAt, UnknownPathError, unlessAbsent, upFrom } from "../../node/disk/files.js";
import { folderOf, fromHome } from "../../node/folders.js";
import { DEPENDENCY_FOLDERS, SECRET_PATHS } from "../../node/secret-paths.js";
import { Secrets } from "../../node/secrets.js";
import type { RedactionSettings } from "./settings.js";

/** A file whose name suggests secrets. */
export interface SecretFile {
  path: string;
  text: string;
  /** Applies all the patterns, which is slow. */
  isSecret(): boolean;
}

const LIMITS = { folders: 256, entries: 10_000, files: 200, fileBytes: 1 << 18, bytes: 1 << 21 };

const SKIPPED_FOLDERS = new Set([
  ...DEPENDENCY_FOLDERS,
  ...`.git .hg .svn .cache .gradle .mypy_cache .next .nuxt .pnpm-store .pytest_cache .ruff_cache .svelte-kit .tox .turbo
    .yarn __pycache__ bower_components build coverage dist out Pods target vendor venv`.split(/\s+/),
]);

const SETTINGS_NAME =
  /^(?:\.?mcp(?:_config|_settings)?\.json|opencode\.jsonc?|.*[._](?:local|override)\.(?:json|ya?ml|toml|properties)|local\.(?:settings\.json|properties)|appsettings\.\w+\.json|.*\.tfvars|.*secrets?\.(?:ya?ml|properties))$/i;
const PROJECT_SETTINGS = [".git/config", ".gemini/settings.json", ".qwen/settings.json", ".codex/config.toml"];
// These are secret by their last name, so the list of secret paths does not say where they lie.
const USER_FILES =
  `.git-credentials .claude/.credentials.json .gemini/.env .qwen/.env .terraform.d/credentials.tfrc.json
  gcloud/application_default_credentials.json rclone/rclone.conf pip/pip.conf .cache/huggingface/token`.split(/\s+/);
const USER_SETTINGS = [".gitconfig", ".claude/settings.json", ".cursor/mcp.json", ...PROJECT_SETTINGS.slice(1)];
const SETTINGS_ENDS = [...new Set([...PROJECT_SETTINGS, ...USER_SETTINGS])].map((name) => `/${name}`);

/** The user's credential files, and the project's secret files. Neither can use up the other's limits. */
export function secretFiles(settings: RedactionSettings, isTracked: (path: string) => boolean): SecretFile[] {
  const { folder, project, home, secretPaths } = settings;
  const secrets = new Secrets(secretPaths, project, home);
  const named = secretPaths.filter((pattern) => !pattern.startsWith("!")).flatMap((one) => startsOf(one, settings));
  const near = upFrom(folder).filter((one) => isWithin(one, project));
  // V8 first compiles a pattern for its interpreter, which here takes 4 ms, unless the first text is long.
  secrets.prefilter.test(" ".repeat(1000));
  const mayBeSecret = (path: string): boolean => secrets.prefilter.test(path) || isSettingsFile(path);
  return [
    [...below(userPaths(settings)), ...USER_SETTINGS.map((name) => child(home, name))],
    [...PROJECT_SETTINGS.map((name) => child(project, name)), ...below(near, mayBeSecret)],
    below(named),
  ].flatMap((paths) => withinLimits(paths, isTracked).flatMap((path) => read(path, secrets) ?? []));
}

/** Where a pattern's files may lie, which the walk of the project may not reach: `~/keys/*.txt` gives `~/keys`. */
function startsOf(pattern: string, { project, home }: RedactionSettings): string[] {
  const fixed = fromHome(pattern.replace(/(?:^|\/)[^/*?[]*[*?[].*/s, ""), home);
  return fixed === "" ? [] : [...new Set([resolve(project, fixed), resolve(project, `./${fixed}`)])];
}

/** The listed secret paths that may exist in the home folder, or in the folders for settings and data. */
function userPaths({ home, env }: RedactionSettings): string[] {
  const fixed = SECRET_PATHS.map((pattern) => pattern.replace(/^\*\*\/|\/?\*+$/g, ""));
  const paths = [...fixed.filter((path) => !/^[!/]|\*/.test(path)), ...USER_FILES];
  const folders = [home, folderOf(env, "XDG_CONFIG_HOME", ".config"), folderOf(env, "XDG_DATA_HOME", ".local/share")];
  return folders.flatMap((folder) => {
    const names = new Set(entriesOf(folder).map(({ name }) => name));
    return paths.filter((path) => names.has(path.split("/", 1)[0] as string)).map((path) => child(folder, path));
  });
}

/** The starts and the wanted files below them, the nearest first. A link to a folder is followed only as a start. */
function below(starts: readonly string[], isWanted: (path: string) => boolean = () => true): string[] {
  const found = [...starts];
  const folders = new Set(starts.filter((path) => reachable(() => targetAt(path))?.isDirectory()));
  let [foldersLeft, entriesLeft] = [LIMITS.folders, LIMITS.entries];
  for (const folder of folders) {
    if (foldersLeft-- === 0 || entriesLeft <= 0) break;
    const entries = reachable(() => entriesOf(folder)) ?? [];
    entriesLeft -= entries.length;
    for (const entry of entries) {
      const path = child(folder, entry.name);
      if (entry.isDirectory()) {
        if (!SKIPPED_FOLDERS.has(entry.name)) folders.add(path);
      } else if (isWanted(path)) found.push(path);
    }
  }
  return found;
}

/** The regular files among the paths. Where they are too many, the user's own come before those that git tracks. */
function withinLimits(paths: readonly string[], isTracked: (path: string) => boolean): string[] {
  const files = [...new Set(paths)].flatMap((path) => {
    const stats = reachable(() => targetAt(path));
    return stats?.isFile() && stats.size > 0 && stats.size <= LIMITS.fileBytes ? { path, size: stats.size } : [];
  });
  const first = (ordered: typeof files): string[] => {
    let bytesLeft = LIMITS.bytes;
    return ordered.slice(0, LIMITS.files).flatMap(({ path, size }) => {
      bytesLeft -= size;
      return bytesLeft >= 0 ? path : [];
    });
  };
  const all = first(files);
  if (all.length === files.length) return all;
  const tracked = new Set(files.filter(({ path }) => isTracked(path)));
  return first([...files.filter((file) => !tracked.has(file)), ...tracked]);
}

function read(path: string, secrets: Secrets): SecretFile | undefined {
  // The kernel's files look regular, but reading one may fail or never end.
  if (/^\/(?:proc|sys)\//.test(unlessAbsent(() => realpathSync.native(path)) ?? "")) return undefined;
  const bytes = unlessAbsent(() => readFileSync(path));
  return bytes && { path, text: decodeText(bytes) ?? bytes.toString(), isSecret: () => secrets.has(path) };
}

/** Whether the file has ordinary settings, among which a credential is common. */
export function isSettingsFile(path: string): boolean {
  return SETTINGS_NAME.test(path.slice(path.lastIndexOf("/") + 1)) || SETTINGS_ENDS.some((end) => path.endsWith(end));
}

/** A path that is too long to open must not withhold every output. */
function reachable<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch (error) {
    if (error instanceof UnknownPathError) return undefined;
    throw error;
  }
}
