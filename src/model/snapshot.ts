import type { Options } from "./contract.js";
import { fieldPath, reject, rejectField } from "./shape.js";

/** The names of the core's options. */
export const OPTION_NAMES: readonly string[] = Object.keys({
  extraSafe: true,
  extraDestructive: true,
  denials: true,
  commandRules: true,
  allowCommand: true,
  denyCommand: true,
  checkAction: true,
  diskPolicy: true,
  allowRedirects: true,
  allowCommandSubstitution: true,
  allowUnresolved: true,
  allowNetwork: true,
  allowChecks: true,
  allowInlinePython: true,
  allowEdits: true,
  env: true,
  cwd: true,
  writablePaths: true,
  tools: true,
  extraTools: true,
  onDecision: true,
} satisfies Record<keyof Options, true>);

/**
 * The options as a plain object, each read once. A spread would lose getters, methods and inherited fields, so the
 * `known` names are asked for. Any other enumerable field is an error.
 */
export function snapshot<Given extends object>(options: Given, known: readonly string[], path = "options"): Given {
  if (Object.prototype.toString.call(options) !== "[object Object]") reject(path, "an object");
  for (const name in options)
    if (name !== "__proto__" && !known.includes(name)) rejectField(fieldPath(path, name), name, known);
  const copy: Record<string, unknown> = {};
  for (const name of known) {
    const value: unknown = Reflect.get(options, name);
    if (value === undefined) continue;
    copy[name] = typeof value === "function" ? value.bind(options) : value;
  }
  return copy as Given;
}
