import { auditRecord } from "./audit/record.js";
import type { Options, Verdict } from "./contract.js";
import { type Finding, Unreadable } from "./finding.js";
import { deniedByPattern, internal } from "./policy/caller.js";
import { judge } from "./policy/judge.js";
import { type Policy, policyOf } from "./policy/options.js";
import { readLine } from "./shell/read.js";
import { type Examination, verdictOf } from "./verdict.js";

/** Judges a command line. No command makes it throw; malformed options throw a TypeError. */
export function classify(command: string, options?: Options): Verdict {
  const examination = examine(command, policyOf(options));
  const verdict = verdictOf(examination);
  try {
    options?.onDecision?.(auditRecord(verdict));
    return verdict;
  } catch (error) {
    const failure = internal("onDecision", error, [0, verdict.typed.length]);
    return verdictOf({ ...examination, findings: [...examination.findings, failure] });
  }
}

/** Whether a read-only mode may run the command: the same as `classify(...).decision === "allow"`. */
export function isSafeCommand(command: string, options?: Options): boolean {
  // Only a sink needs the verdict written out.
  if (options?.onDecision) return classify(command, options).decision === "allow";
  return examine(command, policyOf(options)).findings.length === 0;
}

/** The pipeline: read and resolve the line, judge each command in it, gather the findings. */
function examine(command: unknown, policy: Policy): Examination {
  const typed = typeof command === "string" ? command : "";
  try {
    const line = readLine(command, policy.options.env);
    const parts = judge(line, policy);
    const findings = [...line.findings];
    for (const part of parts) for (const finding of part.findings) findings.push(finding);
    return { typed, line, parts, findings };
  } catch (error) {
    return { typed, line: null, parts: [], findings: unreadable(typed, error, policy) };
  }
}

/** A line that cannot be read has no segments, so the caller's denials are tried on all of its text. */
function unreadable(typed: string, error: unknown, policy: Policy): Finding[] {
  const finding = error instanceof Unreadable ? error.finding : internal("the classifier", error, [0, typed.length]);
  const denial = finding.code === "too-large" ? null : deniedByPattern(typed, [0, typed.length], policy);
  return denial ? [finding, denial] : [finding];
}
