// One line of the log: an audit record, with where it was made and what the host was told.

import type { Answer, Call, CommandCall } from "../../guard/call.js";
import { type AuditRecord, auditRecord, type Reason, type Segment, type Verdict } from "../../index.js";
import { printable } from "../../report/printable.js";
import type { Stage } from "../host.js";

/** Where a decision was made. An event that could not be read has only `host`. */
export interface Context {
  host: string;
  /** `output` is after the tool has run. */
  stage?: Stage | "output";
  tool?: string;
  /** The language of a command that is not for bash. */
  shell?: CommandCall["shell"];
  folder?: string;
  /** `plan` is read-only because the host is planning. */
  mode?: "assist" | "read-only" | "plan";
}

/** A reason, with the file that it is about. */
export type LoggedReason = Reason & { path?: string };

/** Version 1 of a line. A plain audit record has none of the added fields. */
export interface LogRecord extends AuditRecord, Partial<Context> {
  version?: number;
  time?: string;
  answer?: Answer["decision"];
  /** What `typed` is, for a tool other than a shell: the path that it opens or searches. */
  access?: Exclude<Call["kind"], "command">;
  /** How many secrets of each name were replaced in an output. */
  redacted?: Record<string, number>;
  program?: string;
  rule?: string;
  reasons: LoggedReason[];
}

const LONGEST_TEXT = 8192;
const MOST_REASONS = 10;

/** The segment that a reason points into: the innermost, if they nest. */
export function segmentAt({ segments }: Verdict, [start]: Reason["span"]): Segment | undefined {
  const around = segments.filter(({ span }) => span[0] <= start && start < span[1]);
  return around.sort((a, b) => b.span[0] - a.span[0])[0];
}

/** The masked record of a verdict. */
export function recordOf(verdict: Verdict, access: LogRecord["access"]): LogRecord {
  const record = auditRecord(verdict);
  // A word of the command is logged only if it was not masked.
  const shown = (word: string | null | undefined): string | undefined =>
    word && (record.typed.includes(word) || record.resolved?.includes(word)) ? word : undefined;
  const isLong = Math.max(record.typed.length, record.resolved?.length ?? 0) > LONGEST_TEXT;

  const reasons = record.reasons.slice(0, MOST_REASONS).map(({ code, message, span, rule }, index): LoggedReason => {
    if (isLong) return { code, message: "", span: [0, 0] };
    const typedSpan = (verdict.reasons[index] as Reason).span;
    const action = segmentAt(verdict, typedSpan)?.actions.find(
      ({ path, span }) => path && span[0] < typedSpan[1] && typedSpan[0] < span[1],
    );
    return { code, message, span, rule, path: shown(action?.path) };
  });
  const [first] = verdict.reasons;
  const program = shown(((first && segmentAt(verdict, first.span)) ?? verdict.segments[0])?.argv[0]);
  return {
    access,
    program: program?.slice(0, 200),
    rule: reasons[0]?.rule ?? reasons[0]?.code,
    ...record,
    ...(isLong && { typed: `<${verdict.typed.length} characters left out>`, resolved: null }),
    reasons,
  };
}

/** The record of a call that could not be judged. */
export function failureRecordOf(cause: string): LogRecord {
  const reasons: Reason[] = [{ code: "internal", message: masked(cause.slice(0, LONGEST_TEXT)), span: [0, 0] }];
  return {
    rule: "internal",
    decision: "ask",
    tier: "standard-prompt",
    typed: "",
    resolved: null,
    exact: false,
    reasons,
  };
}

export function lineOf(context: Context, answer: Answer, record: LogRecord): string {
  const folder = context.folder && masked(context.folder.slice(0, LONGEST_TEXT));
  const line = { version: 1, time: new Date().toISOString(), ...context, folder, answer: answer.decision, ...record };
  return `${printable(JSON.stringify(line))}\n`;
}

export function masked(typed: string): string {
  const nothing = { resolved: null, exact: false, reasons: [], segments: [] };
  return auditRecord({ decision: "ask", tier: "standard-prompt", typed, ...nothing }).typed;
}
