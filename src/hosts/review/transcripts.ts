// Finds the transcripts that `replay` reads.

import { entriesOf, targetAt } from "../../node/disk/files.js";
import type { Environment } from "../../node/folders.js";
import { realpathSync, statSync } from "../../node/platform/fs.js";
import { join } from "../../node/platform/path.js";
import { claudeHistory } from "../adapters/claude/history.js";
import { codexHistory } from "../adapters/codex/history.js";
import type { History } from "../common/history.js";
import { piHistory } from "../pi/history.js";

export const HISTORIES: readonly History[] = [claudeHistory, codexHistory, piHistory];

export interface Transcript {
  file: string;
  size: number;
  /** True if the user named this very file, so that a failure to read it is an error. */
  isNamed: boolean;
}

export const usualFolders = (env: Environment): string[] => HISTORIES.flatMap((history) => history.folders(env));

/** The named files and those below the named folders, by default the hosts' own. Each is listed once. */
export function findTranscripts(
  named: string[],
  env: Environment,
  since: number | undefined,
  onError: (path: string, error: Error) => void,
): Transcript[] {
  const seen = new Set<string>();

  function below(path: string): Transcript[] {
    try {
      const stats = targetAt(path);
      if (!stats || seen.has(realpathSync(path))) return [];
      seen.add(realpathSync(path));
      if (stats.isDirectory()) {
        const names = entriesOf(path).map(({ name }) => name);
        return names.sort().flatMap((name) => below(join(path, name)));
      }
      // A pipe would block, and a file that has not changed since then has no later call.
      const isWanted = stats.isFile() && path.endsWith(".jsonl") && (since === undefined || stats.mtimeMs >= since);
      return isWanted ? [{ file: path, size: stats.size, isNamed: false }] : [];
    } catch (error) {
      onError(path, error as Error);
      return [];
    }
  }

  if (named.length === 0) return usualFolders(env).flatMap(below);
  return [...new Set(named)].flatMap((file) => {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) throw new Error(`${file}: there is no such file or folder`);
    return stats.isDirectory() ? below(file) : [{ file, size: stats.size, isNamed: true }];
  });
}
