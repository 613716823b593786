// Remembers the calls about whose secret a person was asked. If such a call then runs, that person has approved it.

import { entriesOf, entryAt } from "../../node/disk/files.js";
import type { Environment } from "../../node/folders.js";
import { mkdirSync, rmSync, writeFileSync } from "../../node/platform/fs.js";
import { join } from "../../node/platform/path.js";
import { logFolder } from "../log/store.js";

/** Milliseconds from the question to the end of the call. A later output is redacted. */
export const LIFETIME = 60 * 60 * 1000;

const markerFolder = (env: Environment): string => join(logFolder(env), "asked");

/** node:crypto is slow to load, so this start of a marker's path rules out most calls without it. */
const prefixOf = (call: unknown[], env: Environment): string =>
  join(markerFolder(env), `${JSON.stringify(call).length}-`);

/** An empty file, named by a hash, so that no text of the call is stored. */
async function markerOf(call: unknown[], env: Environment): Promise<string> {
  const { createHash } = await import("node:crypto");
  return prefixOf(call, env) + createHash("sha256").update(JSON.stringify(call)).digest("hex");
}

/** Notes that a person is being asked about this call. */
export async function noteQuestion(call: unknown[], env: Environment): Promise<void> {
  const marker = await markerOf(call, env);
  mkdirSync(markerFolder(env), { recursive: true, mode: 0o700 });
  rmSync(marker, { force: true });
  writeFileSync(marker, "", { flag: "wx", mode: 0o600 });
}

/** Whether a person was asked about this call, which is then forgotten. Expired questions are removed too. */
export async function takeQuestion(call: unknown[], env: Environment): Promise<boolean> {
  const all = entriesOf(markerFolder(env)).map(({ name }) => join(markerFolder(env), name));
  const open = all.filter((marker) => Math.abs(Date.now() - (entryAt(marker)?.mtimeMs ?? 0)) < LIFETIME);
  for (const marker of all) if (!open.includes(marker)) rmSync(marker, { force: true });
  if (!open.some((marker) => marker.startsWith(prefixOf(call, env)))) return false;
  const marker = await markerOf(call, env);
  if (!open.includes(marker)) return false;
  rmSync(marker);
  return true;
}
