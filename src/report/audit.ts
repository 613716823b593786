import { defusePromise } from "../decide/callbacks.js";
import type { Options, Verdict } from "../model/contract.js";
import { internal } from "../model/finding.js";
import { auditRecord } from "./record.js";
import { type Examination, verdictOf } from "./verdict.js";

/** The verdict, after `onDecision` has received it. If that throws, nothing is allowed. */
export function auditedVerdict(typed: string, examination: Examination, { onDecision }: Options): Verdict {
  const verdict = verdictOf(typed, examination);
  try {
    defusePromise(onDecision?.(auditRecord(verdict)));
    return verdict;
  } catch (error) {
    const findings = [...examination.findings, internal("onDecision", error, [0, typed.length])];
    return verdictOf(typed, { ...examination, findings });
  }
}
