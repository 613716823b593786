import { partsOf } from "./analyze/parts.js";
import { readLine } from "./expand/index.js";
import type { Hearing, Options, Verdict } from "./model/contract.js";
import { type Finding, internal, Unreadable } from "./model/finding.js";
import { MAX_LENGTH } from "./model/limits.js";
import { defusePromise } from "./policy/callbacks.js";
import { deniedByPattern } from "./policy/denials.js";
import { judgeWithNested, lookIntoUnreadable } from "./policy/nested-scripts.js";
import { type Policy, policyOf } from "./policy/options.js";
import { auditRecord } from "./report/record.js";
import { type Examination, verdictOf } from "./report/verdict.js";

/** Judges a command line. No command makes it throw; malformed options throw a TypeError. */
export function classify(command: string, options?: Options): Verdict {
  const policy = policyOf(options);
  const typed = typeof command === "string" ? command : "";
  const examination = examine(command, typed, policy);
  const verdict = verdictOf(typed, examination);
  try {
    defusePromise(policy.options.onDecision?.(auditRecord(verdict)));
    return verdict;
  } catch (error) {
    const findings = [...examination.findings, internal("onDecision", error, [0, typed.length])];
    return verdictOf(typed, { ...examination, findings });
  }
}

/** Whether a read-only mode may run the command. */
export function isSafeCommand(command: string, options?: Options): boolean {
  return classify(command, options).decision === "allow";
}

/** The pipeline: text to commands, commands to parts with their actions, and parts to findings. */
function examine(command: unknown, typed: string, policy: Policy): Examination {
  const hearing: Hearing = { options: policy.options };
  try {
    const line = readLine(command, policy.surroundings);
    const parts = partsOf(line, policy.tools);
    const { findings, segments } = judgeWithNested(line, parts, policy, hearing);
    return { findings: [...line.findings, ...findings], resolved: line.resolved, exact: line.exact, segments };
  } catch (error) {
    const refusal = error instanceof Unreadable ? error.finding : internal("the classifier", error, [0, typed.length]);
    return {
      findings: [refusal, ...denialsInUnreadable(typed, policy, hearing)],
      resolved: null,
      exact: false,
      segments: [],
    };
  }
}

/** Syntax that cannot be read must not soften a denial. */
function denialsInUnreadable(typed: string, policy: Policy, hearing: Hearing): Finding[] {
  try {
    const found = lookIntoUnreadable(typed, policy, hearing);
    return found.some(({ code }) => code === "denied")
      ? found
      : [...found, ...deniedByPattern(typed.slice(0, MAX_LENGTH), [0, typed.length], policy)];
  } catch (error) {
    return [internal("the classifier", error, [0, typed.length])];
  }
}
