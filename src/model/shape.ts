// The one validator, for options, tool schemas and policy files.
// A mistake throws a TypeError whose message starts with the path of the field, such as `options.denials[0].pattern`.
import { clip, closestChoice } from "./text.js";

/** Throws unless the value, found at `path`, has some shape. */
export type Check = (value: unknown, path: string) => void;

export function reject(path: string, expected: string): never {
  throw new TypeError(`${path} must be ${expected}`);
}

export function rejectField(path: string, key: string, known: readonly string[]): never {
  throw new TypeError(`${path} is not a known field${didYouMean(key, known) || `; use ${known.join(", ")}`}`);
}

/** The path of a field in the object at `path`, which is empty at the top of a file. */
export function fieldPath(path: string, key: string): string {
  return path === "" ? clip(key, 60) : `${path}.${clip(key, 60)}`;
}

/** A check from a predicate. */
export function is(expected: string, holds: (value: unknown) => boolean): Check {
  return (value, path) => {
    if (!holds(value)) reject(path, expected);
  };
}

export const isBoolean: Check = is("true or false", (value) => typeof value === "boolean");
export const isString: Check = is("a string", (value) => typeof value === "string");
export const isFunction: Check = is("a function", (value) => typeof value === "function");
export const isPath: Check = is(
  "a path",
  (value) => typeof value === "string" && value !== "" && !value.includes("\0"),
);
export const isObject: Check = is("an object", (value) => Object.prototype.toString.call(value) === "[object Object]");

export const isVerdict: Check = is("the result of classify", (value) => Array.isArray(Object(value).reasons));

export function oneOf(choices: readonly (string | number)[]): Check {
  return (value, path) => {
    if (choices.includes(value as string)) return;
    const shown = choices.map((choice) => JSON.stringify(choice));
    const words = choices.filter((choice) => typeof choice === "string");
    const guess = typeof value === "string" ? didYouMean(value, words) : "";
    reject(path, (shown.length > 2 ? `one of ${shown.join(", ")}` : shown.join(" or ")) + guess);
  };
}

export function arrayOf(check: Check): Check {
  return (value, path) => {
    if (!Array.isArray(value)) reject(path, "a list in [ ]");
    for (const [index, item] of value.entries()) check(item, `${path}[${index}]`);
  };
}

/** Checks for an object with any keys, and each of its values. */
export function recordOf(check: (value: unknown, path: string, key: string) => void): Check {
  return (value, path) => {
    isObject(value, path);
    const record = value as Record<string, unknown>;
    for (const key in record) check(record[key], fieldPath(path, key), key);
  };
}

/** Checks for an object with these fields. An unknown field is an error, because a misspelt denial must not vanish. */
export function fields(checks: Readonly<Record<string, Check>>, required: readonly string[] = []): Check {
  const checkEach = recordOf((value, path, key) => {
    if (!Object.hasOwn(checks, key)) rejectField(path, key, Object.keys(checks));
    if (value !== undefined) checks[key]?.(value, path);
  });
  return (value, path) => {
    checkEach(value, path);
    const missing = required.find((key) => (value as Record<string, unknown>)[key] === undefined);
    if (missing) throw new TypeError(`${fieldPath(path, missing)} is missing`);
  };
}

/** Checks for variables by name, as in `process.env`. */
export const isEnvironment: Check = recordOf((value, path) => {
  if (value !== undefined) isString(value, path);
});

/** The end of a message about a misspelt word. It is empty if no choice is close. */
export function didYouMean(word: string, choices: readonly string[]): string {
  const guess = closestChoice(word, choices);
  return guess === undefined ? "" : `; did you mean "${guess}"?`;
}
