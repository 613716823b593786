// Codex calls a hook only after the user has trusted it, and records that in config.toml.
import { createHash } from "node:crypto";
import { parse, TomlError } from "smol-toml";
import { isWindows } from "../../../node/platform/index.js";
import { type Fields, valueAt } from "../../common/fields.js";
import { valueForPath } from "../../common/folders.js";
import { namingFile, readText } from "../../common/settings-files.js";
import type { HookEntry, InstalledHook } from "../../host.js";

const REQUIREMENTS = isWindows ? "C:\\ProgramData\\OpenAI\\Codex\\requirements.toml" : "/etc/codex/requirements.toml";

export function whyNotCalled({ project, file, entry }: InstalledHook, configFile: string): string | undefined {
  if (valueAt(readToml(REQUIREMENTS), "allow_managed_hooks_only") === true)
    return `"allow_managed_hooks_only" is true in ${REQUIREMENTS}`;
  const config = readToml(configFile);
  if (project && valueAt(valueForPath(valueAt(config, "projects"), project), "trust_level") !== "trusted")
    return "Codex does not trust this project";
  const state = valueForPath(
    valueAt(config, "hooks", "state"),
    file,
    `:${eventOf(entry)}:${entry.place?.group}:${entry.place?.index}`,
  );
  if (valueAt(state, "trusted_hash") !== hashOf(entry)) return "type /hooks in Codex, and trust both hooks";
  return valueAt(state, "enabled") === false ? "it is turned off under /hooks in Codex" : undefined;
}

/** The event as Codex spells it in its keys and hashes: `pre_tool_use`. */
function eventOf({ place }: HookEntry): string | undefined {
  return place?.event.replace(/(?<=.)[A-Z]/g, "_$&").toLowerCase();
}

function readToml(file: string): unknown {
  return namingFile(file, () => {
    try {
      return parse(readText(file) ?? "", { integersAsBigInt: "asNeeded" });
    } catch (error) {
      // The rest of the parser's message quotes the file, which may hold a key.
      throw error instanceof TomlError ? new Error(`line ${error.line}: ${error.message.split("\n")[0]}`) : error;
    }
  });
}

/** Codex trusts the hash of a hook's definition, with its defaults filled in and its keys sorted. */
function hashOf(entry: HookEntry): string {
  const { place } = entry;
  const { commandWindows, ...written } = valueAt(place?.value, "hooks", place?.index ?? 0) as Fields;
  // Of the two commands, the hash covers only the one that runs here.
  const hook = { async: false, timeout: 600, ...written, command: (isWindows && commandWindows) || written.command };
  const definition = { event_name: eventOf(entry), matcher: valueAt(place?.value, "matcher"), hooks: [hook] };
  const keys = [...Object.keys(definition), ...Object.keys(hook)].sort();
  return `sha256:${createHash("sha256").update(JSON.stringify(definition, keys)).digest("hex")}`;
}
