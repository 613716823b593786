// From parts to fields: braces, splitting and globs.
import { flatMap } from "../../model/lists.js";
import {
  ANYTHING,
  boundsOnceSplit,
  COUNT,
  concat,
  factsOf,
  madeFrom,
  mayBeEmpty,
  merged,
  type Unknown,
  type Value,
} from "../../model/value.js";
import { hasBraceList } from "../syntax/braces.js";
import { bareText, type Expansion, expansionsIn, type Word, type WordPart } from "../syntax/tree.js";
import { alternativesOf, isNumberRange } from "./braces.js";
import { noteFailure, type Scope, spend } from "./context.js";
import { evaluate, outputOf } from "./evaluate.js";

/** The value of each expansion in a word. */
export type Evaluated = ReadonlyMap<WordPart, Value>;

const LATE_RANGE = /\{(?:-?\d+|.)\.\.(?:-?\d+|.)(?:\.\.-?\d+)?\}/u;

/** Evaluates each expansion of a word once. */
export function evaluateAll({ parts, span }: Word, scope: Scope): Evaluated {
  const values = new Map<WordPart, Value>();
  let inBrackets = false;
  for (const [index, part] of parts.entries()) {
    spend(scope.walk, part.kind === "text" ? part.text.length || 1 : 1, span);
    inBrackets ||= bareText(part).includes("[");
    if (part.kind === "text") continue;
    // Only a leading ~ can be written back. In brackets a value is pattern syntax, which quoting it would change.
    const writesBack = scope.writesBack && (part.kind === "tilde" ? index === 0 : part.quoted || !inBrackets);
    values.set(part, evaluate(part, { ...scope, writesBack }));
  }
  return values;
}

/** The value of a word that is neither split nor globbed. */
export function joinedValue(parts: readonly WordPart[], values: Evaluated): Value {
  return parts.reduce<Value>((value, part) => concat(value, pieceOf(part, values)), "");
}

function pieceOf(part: WordPart, values: Evaluated): Value {
  return part.kind === "text" ? part.text : (values.get(part) as Value);
}

/** The fields that an argument becomes. A glob's field has `carriesData` off, since its names are no variable's value. */
export function fieldsOf(parts: readonly WordPart[], values: Evaluated, scope: Scope): readonly Value[] {
  const whole = parts.length === 1 ? outputFields(parts[0], scope) : null;
  if (whole) return whole;
  if (!hasBraceList(parts))
    return mayHoldLateRange(parts, values) ? [oddBraces(parts, values, scope)] : fieldOf(parts, values, scope, false);
  const alternatives = alternativesOf(parts);
  if (alternatives) return flatMap(alternatives, (words) => fieldOf(words, values, scope, true));
  return [isNumberRange(parts) ? { ...COUNT, several: true } : oddBraces(parts, values, scope)];
}

/** zsh expands braces after variables, and finds a range in `{$x}` or `{'1..3'}`. */
function mayHoldLateRange(parts: readonly WordPart[], values: Evaluated): boolean {
  if (!parts.some((part) => bareText(part).lastIndexOf("{") > bareText(part).lastIndexOf("}"))) return false;
  const value = joinedValue(parts, values);
  return typeof value !== "string" || LATE_RANGE.test(value);
}

/** The words of a substitution that stands alone and unquoted, if its output is known. */
function outputFields(part: WordPart | undefined, scope: Scope): readonly Value[] | null {
  const isBare = part?.kind === "substitution" && !part.quoted && (part.opener === "$(" || part.opener === "`");
  const { items: lines, text } = (isBare ? outputOf(part, scope) : null) ?? {};
  if (!lines || (text !== undefined && factsOf(text).splitting === "none")) return null;
  const splits = lines.splitting === "any";
  const each: Unknown = splits
    ? { ...ANYTHING, bounds: boundsOnceSplit(lines.bounds) }
    : { ...lines, mayBeEmpty: false, splitting: "none" };
  return [{ ...each, several: true, splits, vanishes: true }];
}

function isList(part: Expansion): boolean {
  return part.kind === "parameter" && !part.counts && (part.name === "@" || part.subscript === "@");
}

/** Braces that the shells may read in different ways. Only the text before them is certain. */
function oddBraces(parts: readonly WordPart[], values: Evaluated, scope: Scope): Value {
  const index = parts.findIndex((part) => bareText(part).includes("{"));
  const text = bareText(parts[index]);
  const before: WordPart[] = [
    ...parts.slice(0, index),
    { kind: "text", text: text.slice(0, text.indexOf("{")), quoted: false },
  ];
  const start = merged(fieldOf(before, values, scope, false));
  const whole = factsOf(merged(fieldOf(parts, values, scope, false)));
  noteFailure(scope);
  const rest = madeFrom([whole]);
  const { splits } = whole;
  return { ...factsOf(splits ? rest : concat(start, rest)), several: true, splits, vanishes: mayBeEmpty(start) };
}

/** The field of a word without live braces, or none if it is certainly dropped. */
function fieldOf(parts: readonly WordPart[], values: Evaluated, scope: Scope, isAlternative: boolean): Value[] {
  const lastCloser = parts.findLastIndex((part) =>
    part.kind === "text" ? bareText(part).includes("]") : isUnquoted(part),
  );
  let value: Value = "";
  let globs = false;
  let splitting: Unknown["splitting"] = "none";
  let isQuoted = false;
  for (const [index, part] of parts.entries()) {
    let piece = pieceOf(part, values);
    const text = bareText(part);
    const glob = text === "" ? null : globShape(text, lastCloser > index, scope);
    if ((isAlternative || (index > 0 && values.size > 0)) && mayLead(text, index < parts.length - 1, value))
      piece = madeFrom([]);
    else if (glob) piece = glob;
    else if (part.kind !== "text") {
      const own = expansionsIn([part]).some(isList) ? "any" : isUnquoted(part) ? factsOf(piece).splitting : "none";
      if (own !== "none" && splitting !== "any") splitting = own;
    }
    globs ||= glob !== null;
    isQuoted ||= part.kind === "text" ? part.quoted : !isUnquoted(part) && !(part.kind === "parameter" && isList(part));
    value = concat(value, piece);
  }
  const vanishes = !isQuoted && mayBeEmpty(value);
  if (splitting === "any") {
    const mayBeBlank = !isQuoted && (vanishes || values.size === parts.length);
    return [{ ...madeFrom([value]), several: true, splits: true, vanishes: mayBeBlank }];
  }
  // bash drops the empty words of {,a}, and zsh keeps them.
  if (value === "" && vanishes && !isAlternative) return [];
  if (splitting === "blanks") value = { ...factsOf(value), prefix: "", bounds: null };
  else if (vanishes) value = isAlternative ? factsOf(value) : { ...factsOf(value), mayBeEmpty: false };
  return [globs || vanishes || splitting !== "none" ? { ...factsOf(value), several: true, vanishes } : value];
}

/** zsh expands `~` and `=` wherever they come first in the end, as in `{~1,a}` and `$empty~1`. */
function mayLead(text: string, goesOn: boolean, before: Value): boolean {
  return (/^(?:~|=.)/.test(text) || (text === "=" && goesOn)) && mayBeEmpty(before);
}

function isUnquoted(part: Expansion): boolean {
  return part.kind !== "tilde" && !part.quoted;
}

/** The shape of the names that unquoted text matches, or null if it is no pattern. */
function globShape(text: string, closesLater: boolean, scope: Scope): Unknown | null {
  const closer = closesLater ? text.length : text.lastIndexOf("]");
  const bracket = text.indexOf("[");
  const start = text.search(bracket >= 0 && bracket < closer ? /[*?[]/ : /[*?]/);
  if (start < 0) return null;
  // In zsh a pattern without a match is an error.
  noteFailure(scope);
  const isWhole =
    scope.state.expandsNormally && text.lastIndexOf("[") <= text.lastIndexOf("]") && !(bracket >= 0 && closesLater);
  return {
    ...madeFrom([]),
    prefix: text.slice(0, start),
    neverFlag: start > 0 && text[0] !== "-",
    mayBeEmpty: false,
    bounds: isWhole ? [{ kind: "glob", pattern: text }] : null,
  };
}
