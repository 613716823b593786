// Whether a secret that a command opens gets printed, and what the rest of the line can then do with it.
import type { Segment } from "../../index.js";
import type { Objection, Printed } from "../../model/action.js";
import { settingsOf } from "../../report/secrets/credentials.js";
import { savedText, smallFile } from "../disk/files.js";
import type { DiskCheck } from "./disk-check.js";
import { mayMatch } from "./matching-lines.js";
import { possibleSecret } from "./possible-secrets.js";
import { describeSecrets } from "./read-messages.js";

/** Whether a command prints any of the text. `text` gives null for text that cannot be read. */
export function printsAnyOf(prints: Printed | undefined, text: () => string | null, disk: DiskCheck): boolean {
  if (typeof prints !== "object") return prints === undefined;
  const content = text();
  return content === null || mayMatch(prints, content, disk);
}

/** The text that a command will find in a file, if that is known. Each process sees its own `/proc/self`. */
export function textAt(real: string, disk: DiskCheck): string | null {
  if (disk.copies.has(real) || real.startsWith("/proc/")) return null;
  return disk.once(textAt, real, () => smallFile(real));
}

/** For secret files that a command opens or searches, and of which it prints nothing. */
export function opensSecretFiles(files: readonly string[], disk: DiskCheck): Objection {
  return possibleSecret(`this opens ${describeSecrets(files, disk)}, but is not known to print any`);
}

/** For secret files that are opened and not printed. Their variables may be set from here on, as after `source .env`. */
export function usesSecretFiles(files: readonly string[], disk: DiskCheck): Objection {
  for (const file of files.slice(0, 16))
    for (const [name, value] of settingsOf(savedText(file) ?? "")) disk.loadedVariables.set(name, value);
  disk.hasLoadedSecret = true;
  return possibleSecret(`this uses ${describeSecrets(files, disk)}, but is not known to print any`);
}

/** Notes the files that a command with a secret writes. Returns false if one of them leads to the output. */
export function notesCopies({ actions }: Segment, disk: DiskCheck): boolean {
  const places = actions.flatMap((action) =>
    action.kind === "write" && action.path !== null
      ? disk.directoriesOf(action.directories).map((directory) => disk.locate(directory, action.path as string))
      : [],
  );
  for (const { real } of places) if (!disk.statsAt(real)?.isDirectory()) disk.copies.add(real);
  return !places.some(({ real, isStream }) => isStream || /^\/dev\/(?!null$|shm\/)/.test(real));
}
