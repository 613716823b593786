// The log is a series of numbered files. None is ever renamed, so parallel hooks need no lock and lose no line.

import { type Environment, folderOf } from "../../node/folders.js";
import {
  closeSync,
  constants,
  mkdirSync,
  openSync,
  readdirSync,
  rmSync,
  statfsSync,
  statSync,
  writeFileSync,
} from "../../node/platform/fs.js";
import { nativePath } from "../../node/platform/index.js";
import { join } from "../../node/platform/path.js";

/** A file of this size is full. The one before it is kept, and older ones go. */
export const FULL = 4 * 1024 * 1024;

const { O_WRONLY, O_APPEND, O_CREAT, O_NOFOLLOW, O_NONBLOCK } = constants;

export function logFolder(env: Environment): string {
  return join(folderOf(env, "XDG_STATE_HOME", ".local/state"), "shell-verdict");
}

const fileOf = (folder: string, number: number): string => join(folder, `decisions-${number}.jsonl`);

function numbersIn(folder: string): number[] {
  const numbers = readdirSync(folder).flatMap((name) => /^decisions-([1-9]\d*)\.jsonl$/.exec(name)?.[1] ?? []);
  return numbers.map(Number).sort((a, b) => a - b);
}

/** The log's files, oldest first. */
export function logFiles(env: Environment): string[] {
  const folder = logFolder(env);
  return statSync(folder, { throwIfNoEntry: false }) ? numbersIn(folder).map((number) => fileOf(folder, number)) : [];
}

/** Appends text in one write. */
export function appendToLog(env: Environment, text: string): void {
  const folder = logFolder(env);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const numbers = numbersIn(folder);
  const newest = numbers.at(-1) ?? 1;
  const size = statSync(fileOf(folder, newest), { throwIfNoEntry: false })?.size ?? 0;
  const current = size < FULL ? newest : newest + 1;
  for (const number of numbers) if (number < current - 1) rmSync(fileOf(folder, number), { force: true });
  const file = openSync(fileOf(folder, current), O_WRONLY | O_APPEND | O_CREAT | O_NOFOLLOW | O_NONBLOCK, 0o600);
  try {
    writeFileSync(file, text);
  } finally {
    closeSync(file);
  }
}

/** Why the log cannot be written, if it cannot. */
export function whyLogFails(env: Environment): string | undefined {
  try {
    appendToLog(env, "");
    const { blocks, bavail } = statfsSync(logFolder(env));
    if (blocks > 0 && bavail === 0) throw new Error("the disk is full");
    return undefined;
  } catch (error) {
    const cause = (error as Error).message;
    return `the log in ${nativePath(logFolder(env))} cannot be written (${cause}), so nothing is recorded; "log": false turns it off`;
  }
}
