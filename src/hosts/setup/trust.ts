// Why a host would skip a hook that is in its settings.
import { createHash } from "node:crypto";
import { join, relative } from "node:path";
import { claudeSettings, managedSettings } from "../adapters/claude.js";
import { codexFolder } from "../adapters/codex.js";
import { copilotFolder } from "../adapters/copilot.js";
import { geminiFolder, geminiSettings } from "../adapters/gemini.js";
import { qwenSettings } from "../adapters/qwen.js";
import { type Fields, isFields, texts, valueAt } from "../fields.js";
import { readSettings, readText } from "../files.js";
import type { Host, Scope } from "../host.js";
import type { Entry } from "./format.js";

interface Case extends Scope {
  file: string;
  entry: Entry;
  /** The project that `doctor` runs in, whosever hook it is. */
  here: string;
}

const CODEX_REQUIREMENTS = "/etc/codex/requirements.toml";

const holds = (folder: string, path: string): boolean => !/^\.\.(?:$|[\\/])/.test(relative(folder, path));

/** Names the last file that has the setting, if that turns hooks off. */
function switchedOff(files: string[], keys: string[], off: boolean): string | undefined {
  const settingOf = (file: string): unknown => valueAt(readSettings(file), ...keys);
  const file = files.findLast((candidate) => settingOf(candidate) !== undefined);
  return file && settingOf(file) === off ? `"${keys.join(".")}" is ${off} in ${file}` : undefined;
}

/** The lines of a table in Codex's config.toml, as Codex writes it. */
function tableOf(toml: string, prefix: string, key: string): string {
  return toml.split(`[${prefix}.${JSON.stringify(key)}]`)[1]?.split(/^\s*\[/m)[0] ?? "";
}

/** Codex trusts the hash of a hook's definition, with its defaults filled in and its keys sorted. */
function codexHash({ place }: Entry): string {
  const hook = { async: false, timeout: 600, ...(valueAt(place?.value, "hooks", place?.index ?? 0) as Fields) };
  const definition = { event_name: "pre_tool_use", matcher: valueAt(place?.value, "matcher"), hooks: [hook] };
  const keys = [...Object.keys(definition), ...Object.keys(hook)].sort();
  return `sha256:${createHash("sha256").update(JSON.stringify(definition, keys)).digest("hex")}`;
}

const OBSTACLES: Readonly<Record<string, (facts: Case) => string | undefined>> = {
  claude: ({ env, here }) =>
    switchedOff(claudeSettings(env, here), ["disableAllHooks"], true) ??
    switchedOff(managedSettings(env), ["allowManagedHooksOnly"], true),
  qwen: ({ env, here }) => switchedOff(qwenSettings(env, here), ["disableAllHooks"], true),
  codex({ env, project, file, entry }) {
    if (/^\s*allow_managed_hooks_only\s*=\s*true/m.test(readText(CODEX_REQUIREMENTS) ?? ""))
      return `"allow_managed_hooks_only" is true in ${CODEX_REQUIREMENTS}`;
    const toml = readText(join(codexFolder(env), "config.toml")) ?? "";
    if (project && !/^\s*trust_level\s*=\s*["']trusted/m.test(tableOf(toml, "projects", project)))
      return "Codex does not trust this project";
    const state = tableOf(toml, "hooks.state", `${file}:pre_tool_use:${entry.place?.group}:${entry.place?.index}`);
    if (!state.includes(codexHash(entry))) return "type /hooks in Codex, and trust the hook";
    return /^\s*enabled\s*=\s*false/m.test(state) ? "it is turned off under /hooks in Codex" : undefined;
  },
  gemini({ env, here, project, entry }) {
    const files = geminiSettings(env, here);
    const disabling = files.find((file) =>
      texts(readSettings(file), "hooksConfig", "disabled").includes(entry.command),
    );
    if (disabling) return `it is listed under "hooksConfig.disabled" in ${disabling}`;
    const off = switchedOff(files, ["hooksConfig", "enabled"], false);
    if (off || !project || env.GEMINI_CLI_TRUST_WORKSPACE === "true") return off;
    if (switchedOff([join(geminiFolder(env), "settings.json")], ["security", "folderTrust", "enabled"], false))
      return undefined;
    const folders = readSettings(join(geminiFolder(env), "trustedFolders.json"));
    const [, nearest] =
      Object.entries(isFields(folders) ? folders : {})
        .filter(([folder, level]) => holds(level === "TRUST_PARENT" ? join(folder, "..") : folder, project))
        .sort(([a], [b]) => b.length - a.length)[0] ?? [];
    return nearest === "TRUST_FOLDER" || nearest === "TRUST_PARENT"
      ? undefined
      : "Gemini CLI does not trust this folder";
  },
  copilot({ env, project }) {
    const files = ["config.json", "settings.json"].map((name) => join(copilotFolder(env), name));
    const trusted = files.flatMap((file) => texts(readSettings(file), "trustedFolders"));
    if (project && !trusted.some((folder) => holds(folder, project))) return "Copilot CLI does not trust this folder";
    return switchedOff(files, ["disableAllHooks"], true);
  },
};

/** What keeps the host from calling the hook, as far as its files show. */
export function obstacleOf(host: Host, facts: Case): string | undefined {
  return OBSTACLES[host.name]?.(facts);
}
