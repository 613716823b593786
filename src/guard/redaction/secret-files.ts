// Finds and reads the files whose values are redacted. Every step is bounded, because a cloned repository chooses them.

import { child, isWithin } from "../../model/path.js";
import { decodeText } from "../../node/decode-text.js";
import { entriesOf, targetAt, UnknownPathError, unlessAbsent, upFrom } from "../../node/disk/files.js";
import { folderOf, fromHome } from "../../node/folders.js";
import { readFileSync, realpathSync } from "../../node/platform/fs.js";
import { isWindows } from "../../node/platform/index.js";
import { resolve } from "../../node/platform/path.js";
import { DEPENDENCY_FOLDERS, SECRET_PATHS } from "../../node/secret-paths.js";
import { portablePatterns, Secrets } from "../../node/secrets.js";
import { type FileKind, kindsByName } from "./file-names.js";
import type { RedactionSettings } from "./settings.js";

/** A file whose name suggests secrets. */
export interface SecretFile {
  path: string;
  text: string;
  kind: FileKind;
  /** False if the policy or its content clears the file. This is slow. */
  counts(): boolean;
}

const LIMITS = { folders: 256, entries: 10_000, files: 200, fileBytes: 1 << 18, bytes: 1 << 21 };

const SKIPPED_FOLDERS = new Set([
  ...DEPENDENCY_FOLDERS,
  ...`.git .hg .svn .cache .gradle .mypy_cache .next .nuxt .pnpm-store .pytest_cache .ruff_cache .svelte-kit .tox .turbo
    .yarn __pycache__ bower_components build coverage dist out Pods target vendor venv`.split(/\s+/),
]);

// The list of secret paths does not say where these lie.
const USER_FILES =
  `.claude/.credentials.json .gemini/.env .qwen/.env .terraform.d/credentials.tfrc.json .cache/huggingface/token
  gcloud/application_default_credentials.json rclone/rclone.conf pip/pip.conf pip/pip.ini opencode/opencode.json
  .gitconfig .claude/settings.json .cursor/mcp.json .gemini/settings.json .qwen/settings.json .codex/config.toml`.split(
    /\s+/,
  );

/** The user's credential files, and the project's secret files. Neither can use up the other's limits. */
export function secretFiles(settings: RedactionSettings, isTracked: (path: string) => boolean): SecretFile[] {
  const { folder, project, home, secretPaths, systemSecretPaths } = settings;
  let secrets: Secrets | undefined;
  const secretsOf = (): Secrets => {
    secrets ??= new Secrets(secretPaths, project, home, systemSecretPaths);
    return secrets;
  };
  const own = secretPaths.flatMap(portablePatterns).filter((pattern) => !pattern.startsWith("!"));
  const needed = own.map(lastWordOf);
  const byName = kindsByName();
  const kindOf = (path: string): FileKind | undefined =>
    needed.some((text) => path.toLowerCase().includes(text)) && secretsOf().isListedByPolicy(path)
      ? "secret"
      : byName(path);
  const near = upFrom(folder).filter((one) => isWithin(one, project));
  return [
    userPaths(settings),
    [...near, child(project, ".git/config"), child(project, ".git/credentials")],
    own.flatMap((pattern) => startsOf(pattern, settings)),
  ].flatMap((starts) =>
    withinLimits(below(starts).filter(kindOf), isTracked).flatMap((path) => {
      const text = textOf(path);
      const kind = kindOf(path) as FileKind;
      return text ? { path, text, kind, counts: () => kind === "settings" || secretsOf().has(path) } : [];
    }),
  );
}

/** A text that every path which matches the pattern has, in lower case. */
function lastWordOf(pattern: string): string {
  const beforeBrackets = pattern.normalize().replace(/\[.*/s, "");
  return (
    beforeBrackets
      .match(/[\w.-]+/g)
      ?.at(-1)
      ?.toLowerCase() ?? ""
  );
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
  if (isWindows)
    folders.push(folderOf(env, "APPDATA", "AppData/Roaming"), folderOf(env, "LOCALAPPDATA", "AppData/Local"));
  return folders.flatMap((folder) => {
    const names = new Set(reachable(() => entriesOf(folder))?.map(({ name }) => name));
    return paths.filter((path) => names.has(path.split("/", 1)[0] as string)).map((path) => child(folder, path));
  });
}

/** The starts and the files below them, the nearest first. A link to a folder is followed only as a start. */
function below(starts: readonly string[]): string[] {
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
      } else found.push(path);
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

function textOf(path: string): string | undefined {
  // The kernel's files look regular, but reading one may fail or never end.
  if (/^\/(?:proc|sys)\//.test(unlessAbsent(() => realpathSync.native(path)) ?? "")) return undefined;
  const bytes = unlessAbsent(() => readFileSync(path));
  const text = bytes && (decodeText(bytes) ?? bytes.toString());
  return text && path.includes("/.claude.json") ? credentialsOfClaude(text) : text;
}

/** Nearly all of this file is history and counters, and it is too long to parse as settings after every tool. */
function credentialsOfClaude(text: string): string {
  try {
    const { primaryApiKey, mcpServers, projects = {} } = JSON.parse(text);
    const servers = Object.values<{ mcpServers?: object }>(projects).flatMap((project) =>
      Object.values(project.mcpServers ?? {}),
    );
    return JSON.stringify({ primaryApiKey, mcpServers, servers }, null, 1);
  } catch {
    return text;
  }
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
