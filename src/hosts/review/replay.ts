// `replay`: judges the calls in past transcripts with today's policy.

import type { Call } from "../../guard/call.js";
import { userFileOf } from "../../node/config/settings.js";
import type { Environment } from "../../node/folders.js";
import { existsSync } from "../../node/platform/fs.js";
import { nativePath } from "../../node/platform/index.js";
import { resolve } from "../../node/platform/path.js";
import type { History, PastUse } from "../common/history.js";
import { namingFile } from "../common/settings-files.js";
import { causeFinder } from "./cause.js";
import { jsonLines } from "./json-lines.js";
import { keyOf, pastJudge } from "./judge.js";
import { memo } from "./memo.js";
import { isSince } from "./since.js";
import { detailsOf, row, type Summary, Tally, totalOf } from "./summary.js";
import { findTranscripts, HISTORIES, type Transcript, usualFolders } from "./transcripts.js";

export interface Replay extends Summary {
  transcripts: number;
  /** How many calls each host made. */
  hosts: Record<string, number>;
  /** How many calls ran in a folder that no longer exists. */
  inMissingFolders: number;
  /** The files and folders that could not be read, each with the cause. */
  unreadable: string[];
}

/** Receives the share of the bytes that is read so far, and the number of calls. */
export type Progress = (share: number, calls: number) => void;

/** Replays the named transcripts, by default all that the hosts keep. */
export function replay(files: string[], env: Environment, since?: number, onProgress?: Progress): Replay {
  const [tally, judge, firstFileWith] = [new Tally(), pastJudge(env, causeFinder(env)), memo<string>(200_000)];
  const hosts: Replay["hosts"] = {};
  const unreadable: string[] = [];
  const onError = (path: string, { code, message }: NodeJS.ErrnoException): void =>
    void unreadable.push(`${nativePath(path)}: ${code ?? message}`);
  const found = findTranscripts(files, env, since, onError);
  const size = found.reduce((sum, one) => sum + one.size, 0);
  let [bytes, judged, transcripts, inMissingFolders] = [0, 0, 0, 0];

  function advance(read: number): void {
    bytes += read;
    onProgress?.(bytes < size ? bytes / size : 1, judged);
  }

  /** False if the record does not show what was called, or where. */
  function add(use: PastUse, host: History, time: unknown, file: string): boolean {
    const { id, folder, cwd = folder, isPlanning } = use;
    const calls = callsOf(use);
    if (!calls || !folder || !cwd) return false;
    // A forked session starts with a copy of its parent's calls.
    const isCopy = typeof id === "string" && firstFileWith(keyOf(id, String(time), cwd, calls), () => file) !== file;
    if (calls.length === 0 || isCopy) return true;
    const judgement = judge({ calls, host, folder, cwd, isPlanning, transcript: resolve(file) });
    tally.add(judgement, time, host.savesPrompts && calls[0]?.kind === "command");
    hosts[host.name] = (hosts[host.name] ?? 0) + 1;
    if (!existsSync(cwd)) inMissingFolders++;
    judged++;
    advance(0);
    return true;
  }

  function read({ file, isNamed }: Transcript): void {
    // No record fits two hosts, so a file need not say whose it is.
    const readers = HISTORIES.map((host) => ({ host, usesIn: host.reader() }));
    let [isEmpty, isTranscript] = [true, false];
    for (const { number, record } of jsonLines(file, advance)) {
      isEmpty = false;
      if (!record) {
        tally.skip(`${nativePath(file)}:${number}`);
        continue;
      }
      for (const { host, usesIn } of readers) {
        const uses = usesIn(record);
        isTranscript ||= uses !== undefined;
        for (const use of uses ?? [])
          if (use.tool && isSince(record.timestamp, since) && !add(use, host, record.timestamp, file))
            tally.skip(`${nativePath(file)}:${number}`);
      }
    }
    if (isTranscript) transcripts++;
    else if (isNamed && !isEmpty) throw new Error("it is not a transcript of Claude Code, Codex or pi");
  }

  for (const transcript of found)
    if (transcript.isNamed) namingFile(transcript.file, () => read(transcript));
    else
      try {
        read(transcript);
      } catch (error) {
        onError(transcript.file, error as Error);
      }
  return { ...tally.summary(), transcripts, hosts, inMissingFolders, unreadable };
}

/** Undefined for input that the host would have refused too. */
function callsOf({ tool, input }: PastUse): Call[] | undefined {
  try {
    return tool?.(input);
  } catch {
    return undefined;
  }
}

/** The lines to print. */
export function describeReplay(result: Replay, files: string[], env: Environment): string[] {
  const { counts, promptsSaved, first, transcripts, hosts, inMissingFolders, unreadable } = result;
  const details = [
    ...detailsOf(result, nativePath(userFileOf(env))),
    ...unreadable.map((one) => `Could not read ${one}`),
  ];
  const total = totalOf(result);
  if (total === 0)
    return [`No calls in ${(files.length > 0 ? files : usualFolders(env).map(nativePath)).join(", ")}`, ...details];
  const byHost = HISTORIES.flatMap(({ name, title }) => (hosts[name] ? `${title} ${hosts[name]}` : [])).join(", ");
  const share = Math.floor((100 * counts.allow) / total);
  const missing = `${inMissingFolders} call(s) ran in a folder that is gone, and were judged without its files.`;
  return [
    `${total} calls in ${transcripts} transcript(s)${first ? ` since ${first.slice(0, 10)}` : ""} (${byHost})`,
    row(counts.allow, `would be approved (${share}%), which saves at most ${promptsSaved} prompts in Claude Code`),
    row(counts.none, "would be left to the host's own rules"),
    row(counts.ask, "would need your approval"),
    row(counts.deny, "would be denied"),
    ...(inMissingFolders > 0 ? [missing] : []),
    ...details,
  ];
}
