// The settings of Gemini CLI, and of Qwen Code, which is a fork of it.

import type { Call } from "../../guard/call.js";
import type { Settings } from "../../node/config/settings.js";
import { dirname, join } from "../../node/platform/path.js";
import type { HostContext, Tool } from "../host.js";
import { texts, valueAt } from "./fields.js";
import { pathsListedIn, writtenByUser } from "./folders.js";
import { readHostSettings } from "./settings-files.js";

/** Every settings file, the weakest first. The user's and the project's lie between the two that the system has. */
export function withSystemSettings(
  files: readonly string[],
  usual: readonly string[],
  moved: { settings: string | undefined; defaults: string | undefined },
): string[] {
  const system = moved.settings ? [moved.settings] : usual;
  const defaults = moved.defaults
    ? [moved.defaults]
    : system.map((file) => join(dirname(file), "system-defaults.json"));
  return [...defaults, ...files, ...system];
}

/** The folders of `context.includeDirectories`. */
export function includedFolders(
  files: string[],
  projectFile: string,
  context: HostContext,
  settings: Settings,
): string[] {
  const read = (file: string): string[] => texts(readHostSettings(file), "context", "includeDirectories");
  return pathsListedIn(writtenByUser(files, [projectFile], settings), read, context);
}

/** The same tool, whose searches open ignored files if one of the settings files says so. */
export function withFileFiltering(tool: Tool | undefined, files: readonly string[]): Tool | undefined {
  const opensIgnored = (file: string): boolean => {
    try {
      return valueAt(readHostSettings(file), "context", "fileFiltering", "respectGitIgnore") === false;
    } catch {
      return true;
    }
  };
  const widened = (call: Call): Call =>
    call.kind === "search" && files.some(opensIgnored) ? { ...call, skipsIgnored: false } : call;
  return tool && ((input) => tool(input).map(widened));
}
