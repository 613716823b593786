// `report`: sums up what the hook has decided.

import type { Call } from "../../guard/call.js";
import { userFileOf } from "../../node/config/settings.js";
import type { Environment } from "../../node/folders.js";
import { nativePath, portablePath } from "../../node/platform/index.js";
import { isAbsolute } from "../../node/platform/path.js";
import { HOSTS } from "../adapters/index.js";
import { type Fields, valueAt } from "../common/fields.js";
import { workingFolder } from "../common/folders.js";
import { namingFile } from "../common/settings-files.js";
import type { LogRecord } from "../log/record.js";
import { logFiles, logFolder } from "../log/store.js";
import { causeFinder } from "./cause.js";
import { jsonLines } from "./json-lines.js";
import { type PastCalls, pastJudge } from "./judge.js";
import { isSince } from "./since.js";
import { detailsOf, row, type Summary, Tally, totalOf } from "./summary.js";

export interface Report extends Summary {
  outputs: { redacted: number; withheld: number };
}

// What stands for a short secret, for a long one, and for a long command.
const MASK = /\*\*\*|\S{4}\.\.\.\S{4}|^<\d+ characters left out>$/;

/** Sums up some files of records, by default the log. The counts are the log's, and the suggestions fit today's policy. */
export function report(files: string[], env: Environment, since?: number): Report {
  const causeOf = causeFinder(env);
  const [tally, judge] = [new Tally(), pastJudge(env, causeOf)];
  const outputs = { redacted: 0, withheld: 0 };
  let hasRecords = false;

  function add(record: LogRecord): void {
    // An audit record from the library has only the verdict's decision.
    const decision = record.answer ?? record.decision;
    const cause = causeOf(record, decision, portablePath(record.folder ?? workingFolder()));
    if (record.stage === "output") {
      outputs[decision === "deny" ? "withheld" : "redacted"]++;
      tally.explain({ decision, cause });
      return;
    }
    const past = cause && pastCallsOf(record);
    // In plan mode a host disregards the first approval, and asks the hook again if it would prompt.
    const savesPrompt = !(record.mode === "plan" && record.stage === "tool");
    tally.add({ decision, cause, suggestion: past && judge(past).suggestion }, record.time, savesPrompt);
  }

  for (const file of files.length > 0 ? files : logFiles(env))
    namingFile(file, () => {
      for (const { number, record } of jsonLines(file))
        if (record && isRecord(record)) {
          hasRecords = true;
          if (isSince(record.time, since)) add(record);
        } else tally.skip(`${file}:${number}`);
    });
  const summary = tally.summary();
  if (!hasRecords && summary.skipped.first)
    throw new Error(`${summary.skipped.first} is not an audit record, nor is any other line`);
  return { ...summary, outputs };
}

function isRecord(record: Fields): record is Fields & LogRecord {
  const isReason = (reason: unknown): boolean =>
    ["code", "message"].every((field) => typeof valueAt(reason, field) === "string");
  return (
    (record.version ?? 1) === 1 &&
    ["allow", "ask", "deny"].some((one) => one === record.decision) &&
    ["allow", "none", "ask", "deny"].some((one) => one === (record.answer ?? "none")) &&
    [record.typed, record.folder ?? "", record.time ?? ""].every((field) => typeof field === "string") &&
    Array.isArray(record.reasons) &&
    record.reasons.every(isReason)
  );
}

/** The call that was logged, if the record shows all of it. */
function pastCallsOf({ typed, access, shell, host, mode, folder: logged }: LogRecord): PastCalls | undefined {
  const folder = logged === undefined ? workingFolder() : portablePath(logged);
  if (typed === "" || MASK.test(typed) || !isAbsolute(folder) || MASK.test(folder)) return undefined;
  if (access === "write" || access === "search") return undefined;
  const call: Call = access ? { kind: access, path: typed } : { kind: "command", command: typed, shell };
  const adapter = HOSTS.find(({ name }) => name === host);
  return { calls: [call], host: adapter, folder, cwd: folder, isPlanning: mode === "plan" };
}

/** The lines to print. */
export function describeReport(result: Report, files: string[], env: Environment): string[] {
  const { counts, promptsSaved, first, outputs } = result;
  const details = detailsOf(result, nativePath(userFileOf(env)));
  if (totalOf(result) + outputs.redacted + outputs.withheld === 0)
    return [`No decisions in ${files.join(", ") || nativePath(logFolder(env))}`, ...details];
  return [
    `${totalOf(result)} decisions${first ? ` since ${first.slice(0, 10)}` : ""}`,
    row(promptsSaved, "prompts saved, at most: approved as read-only"),
    row(counts.none, "left to the host's own rules"),
    row(counts.ask, "asked"),
    row(counts.deny, "denied"),
    ...(outputs.redacted > 0 ? [row(outputs.redacted, "outputs redacted")] : []),
    ...(outputs.withheld > 0 ? [row(outputs.withheld, "outputs withheld, because they could not be checked")] : []),
    ...details,
  ];
}
