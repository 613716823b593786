import { readFileSync } from "node:fs";
import { decodeText } from "../../node/decode-text.js";
import type { Environment } from "../../node/folders.js";
import { valueAt } from "../common/fields.js";
import { namingFile } from "../common/settings-files.js";
import { type Advice, adviceFor } from "./advice.js";
import type { LogRecord } from "./record.js";
import { logFiles, logFolder } from "./store.js";

const SHOWN_REFUSALS = 20;

interface Refusal extends Advice {
  code: string;
  count: number;
}

/** Sums up some files of records, by default the log, and returns the lines to print. */
export function report(files: string[], env: Environment): string[] {
  const skipped: string[] = [];
  const records = (files.length > 0 ? files : logFiles(env)).flatMap((file) => readRecords(file, skipped));
  const notes = skipped.length > 0 ? [`Skipped ${skipped.length} unreadable line(s), first at ${skipped[0]}`] : [];
  if (records.length === 0 && skipped.length > 0)
    throw new Error(`${skipped[0]} is not an audit record, nor is any other line`);
  if (records.length === 0) return [`No decisions in ${files.join(", ") || logFolder(env)}`];
  return [...totals(records), ...recurring(records), ...notes];
}

function readRecords(file: string, skipped: string[]): LogRecord[] {
  const text = namingFile(file, () => decodeText(readFileSync(file)));
  if (text === null) throw new Error(`${file}: it is not UTF-8 or UTF-16 text`);
  return text.split("\n").flatMap((line, index) => {
    const record = line.trim() === "" ? [] : parseRecord(line);
    if (!record) skipped.push(`${file}:${index + 1}`);
    return record ?? [];
  });
}

function parseRecord(line: string): LogRecord | undefined {
  try {
    const record = JSON.parse(line) as LogRecord;
    const isRecord =
      (record.version ?? 1) === 1 &&
      ["allow", "ask", "deny"].includes(record.decision) &&
      [record.typed, record.folder ?? "", record.time ?? ""].every((field) => typeof field === "string") &&
      record.reasons.every(
        ({ code, message, path = "", span }) =>
          [code, message, path].every((field) => typeof field === "string") && typeof valueAt(span, 0) === "number",
      );
    return isRecord ? record : undefined;
  } catch {
    return undefined;
  }
}

/** What the host was told. An audit record from the library has only the verdict's decision. */
const answerOf = ({ answer, decision }: LogRecord): string => answer ?? decision;

function totals(all: LogRecord[]): string[] {
  const records = all.filter(({ stage }) => stage !== "output");
  const outputs = all.filter(({ stage }) => stage === "output").map(answerOf);
  const count = (answer: string): number => records.filter((record) => answerOf(record) === answer).length;
  // In plan mode a host disregards the first approval, and asks the hook again if it would prompt.
  const saved = records.filter(
    (record) => answerOf(record) === "allow" && !(record.mode === "plan" && record.stage === "tool"),
  );
  const outputRows = [
    [outputs.filter((answer) => answer !== "deny").length, "outputs redacted"],
    [outputs.filter((answer) => answer === "deny").length, "outputs withheld, because they could not be checked"],
  ] as const;
  const since = all.find(({ time }) => time)?.time?.slice(0, 10);
  const rows = [
    [saved.length, "prompts saved, at most: approved as read-only"],
    [count("none"), "left to the host's own rules"],
    [count("ask"), "asked"],
    [count("deny"), "denied"],
    ...outputRows.filter(([number]) => number > 0),
  ] as const;
  return [
    `${records.length} decisions${since ? ` since ${since}` : ""}`,
    ...rows.map(([number, label]) => `${String(number).padStart(7)} ${label}`),
  ];
}

function recurring(records: LogRecord[]): string[] {
  const refusals = new Map<string, Refusal>();
  for (const record of records) {
    // In assist mode every edit is left to the host, and that is no refusal.
    if (record.access === "write" && record.answer === "none") continue;
    const seen = new Set<string>();
    for (const reason of record.reasons) {
      const advice = adviceFor(record, reason);
      const key = `${reason.code} ${advice.subject}`;
      const { count = 0, line } = refusals.get(key) ?? {};
      if (!seen.has(key))
        refusals.set(key, { ...advice, line: advice.line ?? line, code: reason.code, count: count + 1 });
      seen.add(key);
    }
  }
  if (refusals.size === 0) return [];
  const sorted = [...refusals.values()].sort((a, b) => b.count - a.count);
  return [
    "",
    "Refusals, the most frequent first, with the line for your config that would allow each:",
    ...sorted
      .slice(0, SHOWN_REFUSALS)
      .flatMap(({ count, subject, code, line }) => [
        `${String(count).padStart(7)} ${subject} [${code}]`,
        `          ${line ?? (code === "denied" ? 'take it out of "deny"' : "no line allows only this")}`,
      ]),
    ...(sorted.length > SHOWN_REFUSALS ? [`and ${sorted.length - SHOWN_REFUSALS} more`] : []),
  ];
}
