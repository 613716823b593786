// What is known of a value: all of its text, or what holds for every text that it can have.
import type { Bound } from "./bound.js";
import { Unreadable } from "./finding.js";

/** A string is the exact text. */
export type Value = string | Unknown;

/** What is certain about a variable, a word or a command's output whose text is not known. */
export interface Unknown {
  /** How it starts, unless it is empty. A home folder counts as `~`. */
  readonly prefix: string;
  /** It does not start with a dash. */
  readonly neverFlag: boolean;
  readonly mayBeEmpty: boolean;
  /** It is a decimal number, perhaps after blanks, or empty. */
  readonly isInteger: boolean;
  /** Without quotes it would stay whole, split at blanks that no dash follows, or split and glob into anything. */
  readonly splitting: "none" | "blanks" | "any";
  /** The sets of paths that it comes from. Null if nothing bounds it. */
  readonly bounds: readonly Bound[] | null;
  /** The inherited variables whose values may be part of it. `${name:+text}` and `${#name}` show none. */
  readonly variables: readonly string[];
  /** It is data (a variable, a command's output), which must not leave the machine. */
  readonly carriesData: boolean;
  /** It may be more than one word or line. The fields above then hold for each. */
  readonly several: boolean;
  /** It was split, so that its further words share nothing with the first. */
  readonly splits: boolean;
  /** It may be no word at all, so that the next word takes its place. `several` is then true too. */
  readonly vanishes: boolean;
  /** For a typed word: the options without which it is refused. */
  readonly needsAllowUnresolved: boolean;
  readonly needsAllowSubstitution: boolean;
}

/** The most alternatives that are told apart: bounds, and the words of a brace list. */
export const MAX_ALTERNATIVES = 64;

const MAX_VARIABLES = 256;
const SPLITTINGS = ["none", "blanks", "any"] as const;

/** One text of which nothing is known. */
export const ANYTHING: Unknown = {
  prefix: "",
  neverFlag: false,
  mayBeEmpty: true,
  isInteger: false,
  splitting: "any",
  bounds: null,
  variables: [],
  carriesData: true,
  several: false,
  splits: false,
  vanishes: false,
  needsAllowUnresolved: false,
  needsAllowSubstitution: false,
};

/** A number that the shell has computed. It may be negative, and so look like a flag. */
export const INTEGER: Unknown = {
  ...ANYTHING,
  mayBeEmpty: false,
  isInteger: true,
  splitting: "none",
  carriesData: false,
};

/** A number that is not negative. */
export const COUNT: Unknown = { ...INTEGER, neverFlag: true };

/** Any text with this literal start. */
export function startingWith(prefix: string): Unknown {
  return { ...ANYTHING, prefix, neverFlag: rulesOutFlag(prefix), mayBeEmpty: prefix === "" };
}

/** Whether a word that starts like this is certainly no flag. */
export function rulesOutFlag(prefix: string): boolean {
  return prefix !== "" && prefix[0] !== "-";
}

/** What holds for a value, even if it is exact. */
export function factsOf(value: Value): Unknown {
  if (typeof value !== "string") return value;
  return {
    ...startingWith(value),
    neverFlag: value[0] !== "-",
    isInteger: /^(?:-[1-9])?\d{0,15}$/.test(value),
    splitting: /[*?[\\(]|\s(?:-|$)/.test(value) ? "any" : /\s/.test(value) ? "blanks" : "none",
    bounds: [{ kind: "glob", pattern: value.replace(/[*?[\]\\]/g, "\\$&") }],
    carriesData: false,
  };
}

/** Whether the value may be empty. */
export function mayBeEmpty(value: Value): boolean {
  return typeof value === "string" ? value === "" : value.mayBeEmpty;
}

/** Text that is made from the values in some way. Only where it comes from is known. */
export function madeFrom(values: readonly Value[]): Unknown {
  let variables = ANYTHING.variables;
  let carriesData = false;
  for (const value of values) {
    if (typeof value === "string") continue;
    variables = union(variables, value.variables);
    carriesData ||= value.carriesData;
  }
  return { ...ANYTHING, variables, carriesData };
}

/** The names in either list. */
export function union(a: readonly string[], b: readonly string[]): readonly string[] {
  if (a === b || b.length === 0) return a;
  const names = a.length === 0 ? b : [...new Set([...a, ...b])];
  if (names.length <= MAX_VARIABLES) return names;
  const message = `a value is made from more than ${MAX_VARIABLES} variables`;
  throw new Unreadable("too-large", message, [0, 0], "Split it into several commands.");
}

/** One value after the other. */
export function concat(left: Value, right: Value): Value {
  if (left === "" || right === "") return left || right;
  if (typeof left === "string" && typeof right === "string") return left + right;
  const [a, b] = [factsOf(left), factsOf(right)];
  const continued = b.mayBeEmpty || b.prefix[0] === "~" ? "" : b.prefix;
  return {
    ...madeFrom([a, b]),
    prefix: typeof left === "string" ? left + continued : a.mayBeEmpty ? commonStart(a.prefix, b.prefix) : a.prefix,
    neverFlag: a.neverFlag && (!a.mayBeEmpty || b.neverFlag),
    mayBeEmpty: a.mayBeEmpty && b.mayBeEmpty,
    splitting: wilder(a, b),
    bounds: a.bounds && b.bounds && product(a.bounds, b.bounds),
  };
}

/** A value that is one or the other. */
export function either(left: Value, right: Value): Value {
  if (left === right) return left;
  const [a, b] = [factsOf(left), factsOf(right)];
  const fits = a.bounds && b.bounds && a.bounds.length + b.bounds.length <= MAX_ALTERNATIVES;
  return {
    ...madeFrom([a, b]),
    prefix: left === "" ? b.prefix : right === "" ? a.prefix : commonStart(a.prefix, b.prefix),
    neverFlag: a.neverFlag && b.neverFlag,
    mayBeEmpty: a.mayBeEmpty || b.mayBeEmpty,
    isInteger: a.isInteger && b.isInteger,
    splitting: wilder(a, b),
    bounds: fits
      ? [...a.bounds, ...b.bounds.filter((bound) => !a.bounds?.some((own) => isSameBound(own, bound)))]
      : null,
  };
}

/** One value that stands for all of these words. */
export function merged(words: readonly Value[]): Value {
  if (words.length === 1) return words[0] as Value;
  const all = words.map(factsOf);
  return {
    ...factsOf(words.reduce(either, words[0] ?? "")),
    several: true,
    splits: all.some(({ splits }) => splits),
    vanishes: all.every(({ vanishes }) => vanishes),
  };
}

/** The value without its bounds, which hold in one directory only. */
export function unbounded(value: Value): Value {
  return typeof value === "string" || !value.bounds ? value : { ...value, bounds: null };
}

/** The bounds of names after they are split at blanks, which only a listing can express. */
export function boundsOnceSplit(bounds: Unknown["bounds"]): Unknown["bounds"] {
  return bounds?.every((bound) => bound.kind === "listing")
    ? bounds.map((bound) => ({ ...bound, splits: true }))
    : null;
}

/** The longest start that two texts share. */
export function commonStart(a: string, b: string): string {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return a.slice(0, length);
}

function wilder(a: Unknown, b: Unknown): Unknown["splitting"] {
  return SPLITTINGS.indexOf(a.splitting) > SPLITTINGS.indexOf(b.splitting) ? a.splitting : b.splitting;
}

function isSameBound(a: Bound, b: Bound): boolean {
  return a === b || (a.kind === "glob" && b.kind === "glob" && a.pattern === b.pattern);
}

function product(starts: readonly Bound[], ends: readonly Bound[]): Bound[] | null {
  if (starts.length * ends.length > MAX_ALTERNATIVES) return null;
  const bounds: Bound[] = [];
  for (const start of starts) {
    for (const end of ends) {
      if (start.kind !== "glob" || end.kind !== "glob") return null;
      bounds.push({ kind: "glob", pattern: start.pattern + end.pattern });
    }
  }
  return bounds;
}
