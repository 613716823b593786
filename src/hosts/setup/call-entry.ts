// Runs an entry's command in the shell that its host would use.
import { type SpawnSyncOptionsWithStringEncoding, type SpawnSyncReturns, spawnSync } from "node:child_process";
import type { Environment } from "../../node/folders.js";
import { isWindows, nativePath } from "../../node/platform/index.js";
import { TIMEOUT } from "../common/events.js";
import { QUOTE_VARIABLE } from "../common/windows-shells.js";
import type { Host } from "../host.js";

/** One call of an entry. */
export interface EntryCall {
  command: string;
  event: object;
  cwd: string;
  env: Environment;
  /** Variables to add to `env`. */
  variables: Environment;
}

export function callEntry({ windows }: Host, call: EntryCall): SpawnSyncReturns<string> {
  const { command, event, cwd, env, variables } = call;
  const shell = isWindows ? windows.shellOf?.(env) : undefined;
  const options: SpawnSyncOptionsWithStringEncoding = {
    cwd: nativePath(cwd),
    env: { ...env, ...variables, ...(shell && windows.escapesQuotes && { [QUOTE_VARIABLE]: '"' }) },
    input: JSON.stringify(event),
    encoding: "utf8",
    timeout: TIMEOUT * 1000,
  };
  return shell
    ? spawnSync(nativePath(shell.file), [...shell.args, command], options)
    : spawnSync(command, { ...options, shell: true });
}
