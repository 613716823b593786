// From words to the arguments that the rules see.
import type { Argument } from "../../model/argument.js";
import { factsOf, madeFrom, merged, type Unknown, type Value } from "../../model/value.js";
import { hasBraceList } from "../syntax/braces.js";
import { type AssignmentWord, bareText, hasSubstitution, type Word, type WordPart } from "../syntax/tree.js";
import { type Scope, spend } from "./context.js";
import { assignedHome } from "./evaluate.js";
import { type Evaluated, evaluateAll, fieldsOf, joinedValue } from "./fields.js";
import { type Position, spell } from "./render.js";

/** A word, expanded. */
export interface Expanded {
  /** What the shell makes of it. */
  readonly fields: readonly Value[];
  /** What the rules see: an argument for each field, or one for all the words of a brace list. */
  readonly words: readonly Argument[];
}

const NO_VALUES: Evaluated = new Map();

function isLiteralText(part: WordPart): boolean {
  return part.kind === "text" && (part.quoted || !/[*?[{]/.test(part.text));
}

/** Expands a word that the shell splits and globs. */
export function expandArgument(word: Word, position: Position, scope: Scope): Expanded {
  const { parts } = word;
  if (parts.every(isLiteralText)) {
    const field = joinedValue(parts, NO_VALUES);
    spend(scope.walk, word.span[1] - word.span[0], word.span);
    return { fields: [field], words: [argumentOf(word, field, NO_VALUES, position, scope)] };
  }
  const values = evaluateAll(word, scope);
  const fields = fieldsOf(parts, values, scope);
  // A word that runs a command is always shown, so that the option for that is asked for.
  const staysOne = fields.length !== 1 && (hasBraceList(parts) || hasSubstitution(parts));
  const shown = staysOne ? [merged(fields)] : fields;
  if (shown.length === 0) scope.walk.isExact = false;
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
  return { value, word: argumentOf(word, value, values, position, scope) };
}

/** Expands `name=value`, and gives the value apart. */
export function expandSetting({ word }: Pick<AssignmentWord, "word">, scope: Scope): { value: Value; word: Argument } {
  const values = new Map(evaluateAll(word, scope));
  const [head, ...rest] = word.parts;
  const start = bareText(head).slice(bareText(head).indexOf("=") + 1);
  if (start === "" && rest[0]?.kind === "tilde" && rest[0].form === "home") values.set(rest[0], assignedHome(scope));
  const parts: WordPart[] = [{ kind: "text", text: start, quoted: false }, ...rest];
  const value = joinedValue(parts, values);
  // zsh expands = and ~ at the start and after a colon, however they got there: x==ls, x=$empty~.
  const isOdd = parts.some((part) => /(?:^|:)[=~]/.test(bareText(part)));
  const argument = argumentOf(word, joinedValue(word.parts, values), values, "assignment", scope);
  return { value: isOdd ? madeFrom([value]) : value, word: argument };
}

function argumentOf(word: Word, value: Value, values: Evaluated, position: Position, { walk }: Scope): Argument {
  const { parts, span } = word;
  const runsCommand = values.size > 0 && hasSubstitution(parts);
  if (typeof value === "string" && !runsCommand) {
    const isFollowed = parts.some((part) => part.kind !== "text" && !walk.spellings.has(part));
    const spelling = isFollowed ? null : spell(word, value, position);
    if (isFollowed) walk.isExact = false;
    if (spelling !== null && spelling !== word.raw) walk.spellings.set(word, spelling);
    return { text: value, span, unknown: null };
  }
  walk.isExact = false;
  const isPrinted = (part: WordPart): boolean =>
    part.kind === "substitution" && walk.outputs.get(part)?.text !== undefined;
  if (typeof value === "string" && parts.every((part) => isPrinted(part) || !hasSubstitution([part])))
    return { text: value, span, unknown: null, hasSubstitution: true };
  let text = "";
  for (const part of parts) {
    const known = values.get(part);
    text +=
      part.kind === "text" ? part.text : typeof known === "string" ? known : walk.script.source.slice(...part.span);
  }
  const isOpen = (part: WordPart): boolean =>
    part.kind !== "text" && part.kind !== "substitution" && !walk.spellings.has(part);
  const facts = factsOf(value);
  const hasPattern = facts.several && (hasBraceList(parts) || parts.some((part) => /[*?[]/.test(bareText(part))));
  const unknown: Unknown = {
    ...facts,
    // The rules take the prefix of a word for certain, and an empty word has none.
    prefix: facts.mayBeEmpty ? "" : facts.prefix,
    bounds: facts.bounds?.filter((bound) => bound.kind !== "glob" || bound.pattern !== "") ?? null,
    needsAllowUnresolved: !runsCommand || hasPattern || parts.some(isOpen),
    needsAllowSubstitution: runsCommand,
  };
  return { text, span, unknown };
}
