// What `guardBash` and `planMode` have in common.

import { DEFAULT_PATH, isExtraEnv } from "../../confine/environment.js";
import { confine } from "../../confine/index.js";
import { explain, type Options, type Verdict } from "../../index.js";
import { quote } from "../../model/quote.js";
import { arrayOf, isBoolean, isPath, oneOf } from "../../model/shape.js";
import { join } from "../../node/platform/path.js";
import { printable } from "../../report/printable.js";
import { agentFolderOf } from "./folders.js";
import type { ToolCallContext, ToolCallEvent, ToolCallHandler } from "./types.js";

/** The options that `guardBash` and `planMode` take besides those of `classify`. */
export interface RunOptions {
  /** What to do with a call that is neither allowed nor denied. Without a UI, it is blocked. */
  onAsk?: "block" | "prompt";
  /** Runs every command inside bubblewrap, where the network is off unless `allowNetwork` is true. */
  confine?: boolean;
  /** Further paths, relative to `cwd`, that a confined command sees, and that plan mode lets be read. */
  readablePaths?: readonly string[];
  /** With `confine`: paths to hide, beside the secret files of a policy from `loadPolicy`. */
  hiddenPaths?: readonly string[];
  /** With `confine`: the names of further variables to pass on. A name that suggests a secret is an error. */
  extraEnv?: readonly string[];
}

export const RUN_OPTION_NAMES: readonly (keyof RunOptions)[] = [
  "onAsk",
  "confine",
  "readablePaths",
  "hiddenPaths",
  "extraEnv",
];

/** Splits these options from the rest, and checks them. */
export function splitOptions<Given extends RunOptions>(options: Given): [RunOptions, Omit<Given, keyof RunOptions>] {
  const { onAsk, confine = false, readablePaths = [], hiddenPaths = [], extraEnv = [], ...rest } = options;
  if (onAsk !== undefined) oneOf(["block", "prompt"])(onAsk, "options.onAsk");
  isBoolean(confine, "options.confine");
  arrayOf(isPath)(readablePaths, "options.readablePaths");
  arrayOf(isPath)(hiddenPaths, "options.hiddenPaths");
  isExtraEnv(extraEnv, "options.extraEnv");
  return [{ onAsk, confine, readablePaths, hiddenPaths, extraEnv }, rest];
}

export const USE_BASH =
  "Blocked: PowerShell commands cannot be checked here. Use the bash tool for read-only commands.";

/** The handler that blocks with the reason that `refusalOf` gives, and also when that fails. */
export function handlerOf(
  refusalOf: (event: ToolCallEvent, context: ToolCallContext) => Promise<string | null>,
): ToolCallHandler {
  return async (event, context) => {
    const reason = await refusalOf(event, context).catch(
      (error: unknown) =>
        `Blocked: the guard failed: ${printable(error instanceof Error ? error.message : "unknown error")}`,
    );
    return reason === null ? undefined : { block: true, reason };
  };
}

/** The text of the prompt. */
export function questionFor(verdict: Verdict): string {
  return `${printable(verdict.resolved ?? verdict.typed)}\n\n${explain(verdict)}`;
}

/** What the model is told when the person says no. */
export function declined(verdict: Verdict): string {
  return `The user declined.\n${explain({ ...verdict, decision: "deny" })}`;
}

/** The line that pi is to run: the one that was judged, inside bubblewrap if the options say so. */
export function lineToRun(verdict: Verdict, policyOf: () => Options & { cwd: string }, run: RunOptions): string {
  const judged = verdict.resolved ?? verdict.typed;
  if (!run.confine) return judged;
  const policy = policyOf();
  const { cwd, writablePaths, allowNetwork } = policy;
  const { readablePaths, hiddenPaths, extraEnv } = run;
  const shown = { cwd, writablePaths, readablePaths, hiddenPaths, policy, allowNetwork, extraEnv };
  const { file, args, env } = confine(judged, { ...shown, env: shellEnvironment(policy.env) });
  // env -i keeps pi's variables out of bubblewrap's own process, which the command could read through /proc.
  const settings = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  return ["exec", "/usr/bin/env", "-i", ...settings, file, ...args].map(quote).join(" ");
}

/** pi keeps its own `rg` and `fd` in a folder that it adds to the shell's PATH, but not to `process.env`. */
function shellEnvironment(overrides: Options["env"]): Options["env"] {
  const env = { ...process.env, ...overrides };
  return { ...env, PATH: `${join(agentFolderOf(env), "bin")}:${env.PATH ?? DEFAULT_PATH}` };
}
