// The value of each expansion. The commands of substitutions are walked before, so nothing here walks a list.
import type { Output } from "../../model/command.js";
import type { Span } from "../../model/span.js";
import { VARIABLE_NAME } from "../../model/text.js";
import {
  ANYTHING,
  boundsOnceSplit,
  COUNT,
  concat,
  either,
  factsOf,
  INTEGER,
  madeFrom,
  mayBeEmpty,
  startingWith,
  type Unknown,
  union,
  type Value,
} from "../../model/value.js";
import { clausesOf } from "../syntax/arithmetic.js";
import type { Expansion, Parameter, Substitution, Terms, Tilde } from "../syntax/tree.js";
import { folded, requireInteger } from "./arithmetic.js";
import { noteFailure, requireFollowing, type Scope, spend } from "./context.js";
import { inherited, resolveFromEnv } from "./inherited.js";
import { lookUp } from "./state.js";

const HOME: Unknown = { ...startingWith("~"), carriesData: false };
const PIPE: Unknown = { ...startingWith("/dev/fd/"), splitting: "none" };
// In zsh a status can be negative, so `"$?"z` can be a flag.
const NUMBERS: Readonly<Record<string, Unknown>> = { "?": INTEGER, "#": COUNT, $: COUNT, RANDOM: COUNT, LINENO: COUNT };
// In zsh's arithmetic these are no variables.
const FLOAT_CONSTANT = /^(?:inf|nan)$/i;

/** The value of an expansion, before it is split. */
export function evaluate(part: Expansion, scope: Scope): Value {
  switch (part.kind) {
    case "tilde":
      return tildeValue(part, scope);
    case "substitution":
      return substitutionValue(part, scope);
    case "arithmetic":
      return compute(part.terms, part.span, scope);
    default:
      return parameterValue(part, scope);
  }
}

/** What a variable or special parameter holds, as far as that may be relied on. */
export function variable({ walk, state }: Scope, name: string, span: Span): Value {
  if (Object.hasOwn(NUMBERS, name)) return NUMBERS[name] as Unknown;
  if (!VARIABLE_NAME.test(name)) return ANYTHING;
  if (name === "_") {
    // The last argument of the previous command may be any variable that the line names: `test -n "$TOKEN"; echo $_`.
    const { source } = walk.script;
    spend(walk, source.length >> 4, span);
    return { ...ANYTHING, variables: union([], [...new Set(source.match(/(?<=\$\{?)[A-Za-z_]\w*/g))]) };
  }
  const value = lookUp(state, name);
  return walk.surroundings.followsValues && state.expandsNormally ? value : { ...madeFrom([value]), carriesData: true };
}

/** What a substitution prints, as far as that may be relied on. */
export function outputOf(part: Substitution, { walk, state }: Scope): Output | null {
  const output = state.expandsNormally ? walk.outputs.get(part) : null;
  return output?.terminator === "\n" ? output : null;
}

function tildeValue(part: Tilde, scope: Scope): Value {
  if (part.form === "home") return resolveFromEnv(part, "HOME", scope) ?? HOME;
  noteFailure(scope);
  // ~1 is whatever pushd has stored.
  if (part.form === "other") return ANYTHING;
  // ~name stays as typed, or is any absolute path: ~sys is /dev on Debian, and zsh also takes the variable of that name.
  return { ...madeFrom([variable(scope, part.user, part.span)]), neverFlag: true, mayBeEmpty: false };
}

/** The value of the `~` in `name=~/path`, which stays as typed in the resolved line. */
export function assignedHome({ walk }: Scope): Value {
  return (walk.surroundings.followsValues ? inherited(walk, "HOME") : undefined) ?? HOME;
}

function substitutionValue(part: Substitution, scope: Scope): Value {
  if (part.opener === "<(" || part.opener === ">(") return PIPE;
  const { items: lines, text } = outputOf(part, scope) ?? {};
  if (text !== undefined || !lines) return text ?? ANYTHING;
  // `head -1` may cut a name at a newline.
  if (!lines.several) return { ...lines, bounds: boundsOnceSplit(lines.bounds) };
  const splitting = lines.splitting !== "any" && lines.neverFlag ? "blanks" : "any";
  return { ...lines, several: false, splitting, isInteger: false, bounds: null };
}

function parameterValue(part: Parameter, outer: Scope): Value {
  const { name, counts, subscript, operator, operand, span } = part;
  const isPlain = !counts && subscript === null && operator === "";
  const fromEnv = isPlain && VARIABLE_NAME.test(name) ? resolveFromEnv(part, name, outer) : undefined;
  if (fromEnv !== undefined) return fromEnv;
  const scope = { ...outer, writesBack: false };
  const value = variable(scope, name, span);
  spend(scope.walk, operand.length + (typeof value === "string" ? value : value.prefix).length, span);
  if (isPlain) return value;
  // A subscript, an offset or a pattern can be an error, and so can `${#name[@]}` after `set -u`.
  const isDefault = /[-+]/.test(operator);
  if (!isDefault) noteFailure(scope);
  if (counts) return { ...COUNT, carriesData: subscript !== null || factsOf(value).carriesData };
  if (operator === ":") {
    for (const terms of clausesOf(operand, ":")) compute(terms, span, scope);
    return madeFrom([value]);
  }
  const pieces = operand.map((piece) => (piece.kind === "text" ? piece.text : evaluate(piece, scope)));
  // What is left of a value also tells of the pattern, as in ${guess#$TOKEN}.
  if (!isDefault) return madeFrom([value, ...pieces, ...(subscript === null ? [] : [ANYTHING])]);
  // zsh expands ${x:-=ls} to a path, and fails on a bad pattern.
  const isOdd = operand.some((piece) => piece.kind === "text" && /[=[]/.test(piece.text));
  if (isOdd) noteFailure(scope);
  const result = withDefault(value, operator, isOdd ? madeFrom(pieces) : pieces.reduce(concat, ""));
  return scope.walk.surroundings.followsValues ? result : factsOf(result);
}

/** The value of `${name:-operand}` or `${name:+operand}`, with or without the colon. */
function withDefault(value: Value, operator: string, operand: Value): Value {
  const isSet = !mayBeEmpty(value);
  if (operator.endsWith("+")) return isSet ? operand : either("", operand);
  if (isSet) return value;
  return value === "" && operator === ":-" ? operand : either(value, operand);
}

/** Evaluates arithmetic, and refuses each operand that is not proved to be an integer. */
export function compute(terms: Terms, span: Span, outer: Scope): Value {
  const scope = { ...outer, writesBack: false };
  const { walk } = scope;
  requireFollowing(walk, "arithmetic", span);
  spend(walk, terms.length, span);
  const values = terms.map((term) => {
    if (term.kind === "text" && !VARIABLE_NAME.test(term.text)) return term.text;
    const [value, typed] =
      term.kind === "text"
        ? [FLOAT_CONSTANT.test(term.text) ? ANYTHING : variable(scope, term.text, span), term.text]
        : [evaluate(term, scope), walk.script.source.slice(...term.span)];
    requireInteger(walk, value, typed, span);
    return value;
  });
  const exact = walk.surroundings.followsValues ? folded(values) : null;
  if (exact !== null) return exact;
  noteFailure(scope);
  const { variables, carriesData } = madeFrom(values);
  return { ...INTEGER, variables, carriesData };
}
