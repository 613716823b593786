import { answerTo } from "../../guard/answer.js";
import { classify, createPolicy, type Options } from "../../index.js";
import { OPTION_NAMES, snapshot } from "../../model/snapshot.js";
import {
  declined,
  handlerOf,
  lineToRun,
  questionFor,
  RUN_OPTION_NAMES,
  type RunOptions,
  splitOptions,
  USE_BASH,
} from "./calls.js";
import type { ToolCallHandler } from "./types.js";

/** The classifier's options, with `allowUnresolved` on unless it is set, and `cwd` taken from pi unless it is set. */
export interface GuardOptions extends Options, RunOptions {}

/** Makes the handler that keeps pi's bash tool read-only. Malformed options throw a TypeError here, not at the first call. */
export function guardBash(options: GuardOptions = {}): ToolCallHandler {
  const [run, rest] = splitOptions(snapshot(options, [...OPTION_NAMES, ...RUN_OPTION_NAMES]));
  // A refusal tells the model more than a failed connection does.
  const base = {
    ...rest,
    allowUnresolved: rest.allowUnresolved ?? true,
    allowNetwork: rest.allowNetwork ?? (run.confine ? false : undefined),
  };
  createPolicy(base);

  return handlerOf(async ({ toolName, input }, context) => {
    if (toolName !== "bash") return toolName === "powershell" ? USE_BASH : null;
    const call = input as { command: string };
    const policy = { ...base, cwd: base.cwd ?? context.cwd };
    const verdict = classify(call.command, policy);
    if (verdict.decision !== "allow") {
      const canAsk = run.onAsk === "prompt" && context.hasUI === true && typeof call.command === "string";
      const { decision, reason } = answerTo(verdict, { isReadOnly: true, isPlanning: false, canAsk });
      if (decision !== "ask") return reason;
      if ((await context.ui?.confirm("Run this command?", questionFor(verdict))) !== true) return declined(verdict);
    }
    // pi reads the field again, so it must be assigned in place.
    call.command = lineToRun(verdict, () => policy, run);
    return null;
  });
}
