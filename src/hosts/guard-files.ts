// The files in which a host could be made to skip the hook.
import type { GuardFile } from "../guard/switching-off/guard-file.js";
import type { Environment } from "../node/folders.js";
import { isFields, valueAt } from "./common/fields.js";
import { checkSyntax } from "./common/settings-files.js";
import type { Host, JsonLayout } from "./host.js";
import { jsonFormat } from "./setup/json-format.js";

export function guardFilesOf(host: Host, env: Environment, project: string): GuardFile[] {
  const { format, switches, trustRecord } = host;
  const holdsEntry: Omit<GuardFile, "path"> =
    "events" in format
      ? {
          entriesIn: (text) => [...entriesIn(text, host, format), ...((trustRecord && text.match(trustRecord)) ?? [])],
          keys: ["hooks", format.events.tool, host.output.event],
          switches,
        }
      : { isOurs: true };
  const settings = (host.settingsFiles?.(env, project) ?? []).map((path) => ({ path, ...holdsEntry }));
  return [...[{ env }, { env, project }].map((scope) => ({ path: host.hookFile(scope), ...holdsEntry })), ...settings];
}

/** Every key counts: `async`, another matcher or a short timeout lets calls pass unchecked. */
function entriesIn(text: string, host: Host, layout: JsonLayout): string[] {
  try {
    checkSyntax(text, layout.syntax);
    return (["tool", "output"] as const).flatMap((phase) => {
      const place = jsonFormat(host, layout).find(text, phase)?.place;
      if (!place) return [];
      const hook = layout.style === "flat" ? place.value : valueAt(place.value, "hooks", place.index);
      const fields = isFields(hook) ? Object.entries(hook).sort(([a], [b]) => (a < b ? -1 : 1)) : [];
      return JSON.stringify([place.event, valueAt(place.value, "matcher"), fields]);
    });
  } catch {
    // A host runs no hook from a file that it cannot read.
    return [];
  }
}
