// The log's lines about outputs. They hold names and counts, and never any text of the output.
import { mergeSettings } from "../../node/config/merge.js";
import { readConfig } from "../../node/config/read.js";
import type { Environment } from "../../node/folders.js";
import { portablePath } from "../../node/platform/index.js";
import { printable } from "../../report/printable.js";
import type { ToolResult } from "../host.js";
import type { LogRecord } from "../log/record.js";
import { appendToLog } from "../log/store.js";

/** What became of an output: how often each name stands in it for a secret, or why it was withheld. */
export type Outcome = { redacted: Record<string, number> } | { cause: string };

/** Appends a line, unless the log is off or cannot be written. `doctor` reports the latter. */
export function logOutput(host: string, result: ToolResult | undefined, outcome: Outcome, env: Environment): void {
  const verdict: Omit<LogRecord, "typed" | "resolved" | "exact"> =
    "cause" in outcome
      ? {
          answer: "deny",
          rule: "internal",
          decision: "ask",
          tier: "standard-prompt",
          reasons: [{ code: "internal", message: outcome.cause, span: [0, 0] }],
        }
      : { answer: "none", ...outcome, decision: "allow", tier: "auto-allow", reasons: [] };
  const context = { host, stage: "output", tool: result?.toolName.slice(0, 200) } as const;
  const line = { version: 1, time: new Date().toISOString(), ...context, ...verdict };
  const record: LogRecord = { ...line, typed: "", resolved: null, exact: false };
  try {
    if (isLogOn(result?.sessionFolder ?? portablePath(process.cwd()), env))
      appendToLog(env, `${printable(JSON.stringify(record))}\n`);
  } catch {
    // The reply must still be given.
  }
}

function isLogOn(folder: string, env: Environment): boolean {
  try {
    return mergeSettings(folder, env, readConfig).config.log !== false;
  } catch {
    // A policy file with a mistake switches nothing off.
    return true;
  }
}
