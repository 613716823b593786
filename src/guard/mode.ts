import { exists } from "../node/config/read.js";
import type { Config } from "../node/config/schema.js";
import { PROJECT_FILE, userFileOf } from "../node/config/settings.js";
import { systemFileOf } from "../node/config/system-file.js";
import { savedText } from "../node/disk/files.js";
import { type Environment, projectOf } from "../node/folders.js";
import { join } from "../node/platform/path.js";
import { variablesOf } from "../node/platform/variables.js";

/** Stands for the variable in a host's settings. The host leaves it as it is when the variable is not set. */
export const MODE_REFERENCE = "$SHELL_VERDICT_MODE";

/** Whether the config or the variable makes the session read-only. Neither can undo the other. */
export function isReadOnly(config: Config, env: Environment): boolean {
  const mode = variablesOf(env).SHELL_VERDICT_MODE;
  if (mode && !["read-only", "assist", MODE_REFERENCE].includes(mode))
    throw new Error(`SHELL_VERDICT_MODE is ${JSON.stringify(mode)}, but must be "assist" or "read-only"`);
  return mode === "read-only" || config.mode === "read-only";
}

/** Whether a policy file that has a mistake was perhaps meant to make the session read-only. */
export function mayBeReadOnly(folder: string, env: Environment): boolean {
  try {
    return [userFileOf(env), join(projectOf(folder), PROJECT_FILE)].some((file) =>
      savedText(file)?.includes("read-only"),
    );
  } catch {
    return true;
  }
}

/** Whether the system has a policy file, or a folder for it that cannot be searched. */
export function mayHaveSystemFile(): boolean {
  try {
    return exists(systemFileOf());
  } catch {
    return true;
  }
}
