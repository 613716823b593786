// Runs `replay` or `report` for a person at a terminal.
import type { Environment } from "../../node/folders.js";
import { describeReplay, type Progress, replay } from "./replay.js";
import { describeReport, report } from "./report.js";
import { parseSince } from "./since.js";

const CLEAR_LINE = "\r\x1b[K";
const REDRAW_MS = 200;

/** The lines to print. */
export function review(
  command: "replay" | "report",
  files: string[],
  flags: { json?: boolean; since?: string },
  env: Environment,
): string[] {
  const since = flags.since === undefined ? undefined : parseSince(flags.since, Date.now());
  if (command === "report") {
    const result = report(files, env, since);
    return flags.json ? [JSON.stringify(result)] : describeReport(result, files, env);
  }
  const result = withProgress((onProgress) => replay(files, env, since, onProgress));
  return flags.json ? [JSON.stringify(result)] : describeReplay(result, files, env);
}

function withProgress<T>(work: (onProgress?: Progress) => T): T {
  const { stderr } = process;
  if (!stderr.isTTY) return work();
  let drawn = 0;
  try {
    return work((share, calls) => {
      if (Date.now() - drawn < REDRAW_MS) return;
      drawn = Date.now();
      stderr.write(`${CLEAR_LINE}Reading transcripts: ${Math.floor(share * 100)}%, ${calls} calls`);
    });
  } finally {
    stderr.write(CLEAR_LINE);
  }
}
