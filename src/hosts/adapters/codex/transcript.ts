// Only Codex's transcripts show plan mode, and the folder that the session runs in.

import { entriesOf, targetAt } from "../../../node/disk/files.js";
import { readFileSync } from "../../../node/platform/fs.js";
import { portablePath } from "../../../node/platform/index.js";
import { join, resolve } from "../../../node/platform/path.js";
import { type Fields, optionalText, valueAt } from "../../common/fields.js";
import { namingFile } from "../../common/settings-files.js";

const MOST_ANCESTORS = 16;

/** What the transcripts say of the session that an event comes from. */
export function sessionOf(event: Fields): { folder: string | undefined; isPlanning: boolean } {
  const transcript = optionalText(event, "transcript_path");
  if (!transcript || !targetAt(transcript)?.isFile()) return { folder: undefined, isPlanning: false };
  const own = readThread(transcript);
  let { isPlanning, parent } = own;
  const session = optionalText(event, "agent_id") && optionalText(event, "session_id");
  if (session && !transcript.endsWith(`${session}.jsonl`)) parent ??= session;
  // A subagent's own transcript never shows plan mode. If its parent's cannot be found, that may be planning.
  for (let depth = 0; parent !== undefined && !isPlanning; depth++) {
    const file = depth < MOST_ANCESTORS ? findTranscript(parent, transcript) : undefined;
    ({ isPlanning, parent } = file ? readThread(file) : { isPlanning: true, parent: undefined });
  }
  return { folder: own.folder, isPlanning };
}

function readThread(transcript: string): { folder?: string; isPlanning: boolean; parent?: string } {
  return namingFile(transcript, () => {
    const bytes = readFileSync(transcript);
    const [turn] = payloads(bytes, "turn_context");
    // A forked thread repeats its parent's record after its own.
    const meta = [...payloads(bytes, "session_meta")].at(-1);
    const folder = optionalText(turn, "cwd");
    return {
      folder: folder && portablePath(folder),
      isPlanning: valueAt(turn, "collaboration_mode", "mode") === "plan",
      parent: optionalText(meta, "source", "subagent", "thread_spawn", "parent_thread_id"),
    };
  });
}

/** The records of one type, the last first. A command's output cannot forge one, because the quotes in it are escaped. */
function* payloads(bytes: Buffer, type: string): Generator<unknown> {
  for (let at = bytes.length; at > 0; ) {
    const found = bytes.lastIndexOf(`"${type}"`, at);
    if (found < 0) return;
    at = bytes.lastIndexOf("\n", found);
    const end = bytes.indexOf("\n", found);
    const record: unknown = JSON.parse(bytes.toString("utf8", at + 1, end < 0 ? undefined : end));
    if (valueAt(record, "type") === type) yield valueAt(record, "payload");
  }
}

/** Transcripts lie in sessions/YEAR/MONTH/DAY, and a parent may have started on an earlier day. */
function findTranscript(thread: string, beside: string): string | undefined {
  const search = (folder: string, depth: number): string | undefined => {
    for (const { name } of entriesOf(folder).reverse()) {
      if (name.endsWith(`${thread}.jsonl`)) return join(folder, name);
      const found = depth > 0 && /^\d+$/.test(name) ? search(join(folder, name), depth - 1) : undefined;
      if (found) return found;
    }
    return undefined;
  };
  return search(resolve(beside, ".."), 0) ?? search(resolve(beside, "../../../.."), 3);
}
