// From words to the arguments that the rules see.
import type { Argument, Unknown } from "../model/argument.js";
import { hasBraceList } from "../syntax/braces.js";
import { bareText, hasSubstitution, type Part, type Setting, type Word } from "../syntax/tree.js";
import { assignedHome } from "./evaluate.js";
import { type Evaluated, evaluateAll, fieldsOf, joinedValue } from "./fields.js";
import { type Scope, spend } from "./ledger.js";
import { type Position, spell } from "./render.js";
import { type Field, madeFrom, merged, shapeOf, single, type Value } from "./value.js";

/** A word, expanded. */
export interface Expanded {
  /** What the shell makes of it. */
  readonly fields: readonly Field[];
  /** What the rules see: an argument for each field, or one for all the words of a brace list. */
  readonly words: readonly Argument[];
}

const NO_VALUES: Evaluated = new Map();

function isLiteralText(part: Part): boolean {
  return part.kind === "text" && (part.quoted || !/[*?[{]/.test(part.text));
}

/** Expands a word that the shell splits and globs. */
export function expandArgument(word: Word, position: Position, scope: Scope): Expanded {
  const { parts } = word;
  if (parts.every(isLiteralText)) {
    const field = single(joinedValue(parts, NO_VALUES));
    spend(scope.ledger, word.span[1] - word.span[0], word.span);
    return { fields: [field], words: [argumentOf(word, field, NO_VALUES, position, scope)] };
  }
  const values = evaluateAll(word, scope);
  const fields = fieldsOf(parts, values, scope);
  // A word that runs a command is always shown, so that the option for that is asked for.
  const staysOne = fields.length !== 1 && (hasBraceList(parts) || hasSubstitution(parts));
  const shown = staysOne ? [merged(fields)] : fields;
  if (shown.length === 0) scope.ledger.isExact = false;
  return { fields, words: shown.map((field) => argumentOf(word, field, values, position, scope)) };
}

/** Expands the target of a redirect, which is always one word. */
export function expandTarget(word: Word, scope: Scope): Argument {
  const values = evaluateAll(word, scope);
  return argumentOf(word, merged(fieldsOf(word.parts, values, scope)), values, "argument", scope);
}

/** Expands a word that the shell neither splits nor globs. */
export function expandText(word: Word, position: Position, scope: Scope): { value: Value; word: Argument } {
  const values = evaluateAll(word, scope);
  const value = joinedValue(word.parts, values);
  return { value, word: argumentOf(word, single(value), values, position, scope) };
}

/** Expands `name=value`, and gives the value apart. */
export function expandSetting({ word }: Pick<Setting, "word">, scope: Scope): { value: Value; word: Argument } {
  const values = new Map(evaluateAll(word, scope));
  const [head, ...rest] = word.parts;
  const start = bareText(head).slice(bareText(head).indexOf("=") + 1);
  if (start === "" && rest[0]?.kind === "tilde" && rest[0].form === "home") values.set(rest[0], assignedHome(scope));
  const parts: Part[] = [{ kind: "text", text: start, quoted: false }, ...rest];
  const value = joinedValue(parts, values);
  // zsh expands = and ~ at the start and after a colon, however they got there: x==ls, x=$empty~.
  const isOdd = parts.some((part) => /(?:^|:)[=~]/.test(bareText(part)));
  const argument = argumentOf(word, single(joinedValue(word.parts, values)), values, "assignment", scope);
  return { value: isOdd ? madeFrom([value]) : value, word: argument };
}

function argumentOf(word: Word, field: Field, values: Evaluated, position: Position, { ledger }: Scope): Argument {
  const { parts, span } = word;
  const { value } = field;
  const runsCommand = values.size > 0 && hasSubstitution(parts);
  if (typeof value === "string" && !runsCommand) {
    const isFollowed = parts.some((part) => part.kind !== "text" && !ledger.spellings.has(part));
    const spelling = isFollowed ? null : spell(word, value, position);
    if (isFollowed) ledger.isExact = false;
    if (spelling !== null && spelling !== word.raw) ledger.spellings.set(word, spelling);
    return { text: value, span, unknown: null };
  }
  ledger.isExact = false;
  let text = "";
  for (const part of parts) {
    const known = values.get(part);
    text +=
      part.kind === "text" ? part.text : typeof known === "string" ? known : ledger.script.source.slice(...part.span);
  }
  const isOpen = (part: Part): boolean =>
    part.kind !== "text" && part.kind !== "substitution" && !ledger.spellings.has(part);
  const hasPattern = field.several && (hasBraceList(parts) || parts.some((part) => /[*?[]/.test(bareText(part))));
  return { text, span, unknown: unknownOf(field, !runsCommand || hasPattern || parts.some(isOpen), runsCommand) };
}

/** All that is certain about a field, and the options that it needs. */
export function unknownOf(field: Field, needsAllowUnresolved: boolean, needsAllowSubstitution: boolean): Unknown {
  const { prefix, neverFlag, mayBeEmpty, integer, bounds, variables, carriesData } = shapeOf(field.value);
  return {
    prefix: mayBeEmpty ? "" : prefix,
    neverFlag,
    several: field.several,
    splits: field.splits,
    vanishes: field.vanishes,
    bounds: bounds?.filter((bound) => bound.kind !== "glob" || bound.pattern !== "") ?? null,
    variables,
    carriesData,
    isInteger: integer !== null,
    needsAllowUnresolved,
    needsAllowSubstitution,
  };
}
