// Checks the caller's options, and compiles them.

import type { Surroundings } from "../model/command.js";
import type { CommandRule, Decision, DiskPolicy, Options } from "../model/contract.js";
import {
  arrayOf,
  type Check,
  fields,
  is,
  isBoolean,
  isEnvironment,
  isFunction,
  isPath,
  isString,
  oneOf,
  recordOf,
} from "../model/shape.js";
import { OPTION_NAMES, snapshot } from "../model/snapshot.js";
import { stateless } from "../model/text.js";
import { catalogueOf, frozenTable } from "./caller-tools.js";
import { outputOf } from "./commands/output.js";
import type { CallerTools } from "./commands/programs.js";
import { type CompiledRule, compileRule } from "./rules/index.js";

export type Denial = Pick<CompiledRule, "pattern"> & Partial<CompiledRule>;

/** The caller's options, checked and compiled. */
export interface Policy {
  /** A copy, which nothing can change after it was checked. */
  readonly options: Options;
  readonly tools: CallerTools;
  /** `denials`, `extraDestructive` and the `commandRules` that deny, and after them those that ask. */
  readonly denials: readonly Denial[];
  readonly allowRules: readonly CompiledRule[];
  readonly surroundings: Surroundings;
}

const isPattern = is("a RegExp", (value) => Object.prototype.toString.call(value) === "[object RegExp]");
// A table is checked as it is compiled, and `env` once it is copied.
const isCheckedLater: Check = () => {};

const CHECKS = {
  extraSafe: arrayOf(isPattern),
  extraDestructive: arrayOf(isPattern),
  denials: arrayOf((denial, path) => {
    fields({ pattern: isPattern, message: isString })(denial, path);
    isPattern((denial as { pattern?: unknown }).pattern, `${path}.pattern`);
  }),
  commandRules: arrayOf((rule, path) => {
    fields({ command: isString, decision: isString, exact: isBoolean, message: isString })(rule, path);
    const { command, decision } = rule as CommandRule;
    is("the words of a command", () => typeof command === "string" && command.trim() !== "")(
      command,
      `${path}.command`,
    );
    oneOf(["allow", "ask", "deny"])(decision, `${path}.decision`);
  }),
  allowCommand: isFunction,
  denyCommand: isFunction,
  checkAction: isFunction,
  diskPolicy: is(
    "the diskPolicy of a policy from loadPolicy",
    (value) => typeof (value as DiskPolicy | null)?.start === "function",
  ),
  allowRedirects: isBoolean,
  allowCommandSubstitution: isBoolean,
  allowUnresolved: isBoolean,
  allowNetwork: isBoolean,
  allowChecks: isBoolean,
  allowInlinePython: isBoolean,
  allowEdits: isBoolean,
  env: isEnvironment,
  cwd: isPath,
  writablePaths: arrayOf(isPath),
  tools: isCheckedLater,
  extraTools: isCheckedLater,
  onDecision: isFunction,
} satisfies Record<keyof Options, Check>;

const isOptions = fields(CHECKS);
const isObject = recordOf(isCheckedLater);

/** The policies that `createPolicy` made. */
const compiled = new WeakMap<Options, Policy>();

/** Checks and compiles the options. Throws a TypeError that names the faulty field. */
export function policyOf(given: Options | undefined): Policy {
  if (given === undefined) return DEFAULT_POLICY;
  return compiled.get(given) ?? compile(copyOf(given));
}

/** Checks and compiles the options once. The result is frozen, and goes wherever options go. */
export function createPolicy(options: Options): Options {
  const copy = copyOf(options);
  const { tools, extraTools } = copy;
  if (tools !== undefined) copy.tools = frozenTable(tools, "tools");
  if (extraTools !== undefined) copy.extraTools = frozenTable(extraTools, "extraTools");
  for (const value of Object.values(copy)) if (typeof value === "object") Object.freeze(value);
  compiled.set(Object.freeze(copy), compile(copy));
  return copy;
}

/** Reads each field once, be it a getter or inherited, so that what is checked is what is used. */
function copyOf(given: Options): Options {
  const copy: Record<string, unknown> = { ...snapshot(given, OPTION_NAMES) };
  for (const [name, value] of Object.entries(copy)) if (Array.isArray(value)) copy[name] = [...value];
  if (Array.isArray(copy.denials)) {
    copy.denials = copy.denials.map((denial, index) =>
      Object.freeze(snapshot(denial, ["pattern", "message"], `options.denials[${index}]`)),
    );
  }
  if (Array.isArray(copy.commandRules)) {
    copy.commandRules = copy.commandRules.map((rule, index) =>
      Object.freeze(snapshot(rule, ["command", "decision", "exact", "message"], `options.commandRules[${index}]`)),
    );
  }
  if (copy.env !== undefined) {
    isObject(copy.env, "options.env");
    copy.env = { ...copy.env };
  }
  isOptions(copy, "options");
  return copy;
}

function compile(options: Options): Policy {
  const {
    extraDestructive = [],
    denials = [],
    env,
    allowUnresolved = false,
    allowCommandSubstitution = false,
  } = options;
  const replacing = options.tools === undefined ? [] : [catalogueOf(options.tools, "tools")];
  const extending =
    options.extraTools === undefined ? [] : [catalogueOf(options.extraTools, "extraTools", replacing[0])];
  const tools = [...extending, ...replacing];
  const rules = (options.commandRules ?? []).map((rule) => compileRule(rule, tools));
  const rulesThat = (decision: Decision): CompiledRule[] => rules.filter((rule) => rule.decision === decision);
  const patterns = [...denials, ...extraDestructive.map((pattern) => ({ pattern }))];
  return {
    options,
    tools,
    denials: [
      ...rulesThat("deny"),
      ...patterns.map((denial) => ({ ...denial, pattern: stateless(denial.pattern) })),
      ...rulesThat("ask"),
    ],
    allowRules: rulesThat("allow"),
    surroundings: {
      env,
      followsValues: allowUnresolved,
      acceptsSubstitution: allowCommandSubstitution,
      outputOf: (command) => outputOf(command, tools),
      portablePath: options.diskPolicy?.paths?.portable,
    },
  };
}

const DEFAULT_POLICY: Policy = compile({});
