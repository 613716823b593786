import { partsOf } from "./decide/commands/parts.js";
import { printedFoldersUnder } from "./decide/commands/printed-folders.js";
import { deniedByPattern } from "./decide/denials.js";
import { judgeWithNested, refusalsInUnreadable } from "./decide/nested-scripts.js";
import { type Policy, policyOf } from "./decide/options.js";
import { type ActionCheck, startActionCheck } from "./decide/path-check.js";
import type { Options, Verdict } from "./model/contract.js";
import { type Finding, internal, Unreadable } from "./model/finding.js";
import { MAX_LENGTH } from "./model/limits.js";
import { auditedVerdict } from "./report/audit.js";
import type { Examination } from "./report/verdict.js";
import { readLine } from "./shell/resolve/index.js";

/** Judges a command line. No command makes it throw; malformed options throw a TypeError. */
export function classify(command: string, options?: Options): Verdict {
  const policy = forOneVerdict(policyOf(options));
  const typed = typeof command === "string" ? command : "";
  return auditedVerdict(typed, examine(command, typed, policy), policy.options);
}

/** Whether a read-only mode may run the command. */
export function isSafeCommand(command: string, options?: Options): boolean {
  return classify(command, options).decision === "allow";
}

/** What the disk says about folders holds for one verdict only. */
function forOneVerdict(policy: Policy): Policy {
  const { options, surroundings } = policy;
  if (!options.diskPolicy) return policy;
  return { ...policy, surroundings: { ...surroundings, textOf: printedFoldersUnder(options) } };
}

/** The pipeline: text to commands, commands to parts with their actions, and parts to findings. */
function examine(command: unknown, typed: string, policy: Policy): Examination {
  const checkActions = startActionCheck(policy.options);
  try {
    const line = readLine(command, policy.surroundings);
    const parts = partsOf(line, policy.tools, policy.surroundings.portablePath);
    const { findings, segments } = judgeWithNested(line, parts, policy, checkActions);
    return { findings: [...line.findings, ...findings], resolved: line.resolved, exact: line.exact, segments };
  } catch (error) {
    const refusal = error instanceof Unreadable ? error.finding : internal("the classifier", error, [0, typed.length]);
    return {
      findings: [refusal, ...denialsInUnreadable(typed, policy, checkActions)],
      resolved: null,
      exact: false,
      segments: [],
    };
  }
}

/** Syntax that cannot be read must not soften a denial. */
function denialsInUnreadable(typed: string, policy: Policy, checkActions: ActionCheck): Finding[] {
  try {
    const found = refusalsInUnreadable(typed, policy, checkActions);
    return found.some(({ code, effect }) => code === "denied" && effect === "forbidden")
      ? found
      : [...found, ...deniedByPattern(typed.slice(0, MAX_LENGTH), [0, typed.length], policy)];
  } catch (error) {
    return [internal("the classifier", error, [0, typed.length])];
  }
}
