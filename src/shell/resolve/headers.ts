// The words of a compound command itself, without its bodies. Each function adds one `syntax` command.
import type { Argument } from "../../model/argument.js";
import { flatMap } from "../../model/lists.js";
import { PATTERN_EDIT, VARIABLE_NAME } from "../../model/text.js";
import { ANYTHING, madeFrom, merged, type Value } from "../../model/value.js";
import {
  type ArithmeticCommand,
  type Case,
  type Conditional,
  type For,
  hasSubstitution,
  type Test,
  type Word,
} from "../syntax/tree.js";
import { requireInteger } from "./arithmetic.js";
import { requireFollowing, type Scope, type WalkState } from "./context.js";
import { compute, variable } from "./evaluate.js";
import { emit, type Step, spanOf } from "./step.js";
import { expandArgument, expandText } from "./words.js";

const NUMERIC_TEST = /^-(?:eq|ne|lt|le|gt|ge)$/;
const MAX_ROUNDS = 16;

const keywordOf = ({ raw, span }: Word): Argument => ({ text: raw, span, unknown: null });

/** Adds the subject and patterns of a `case`. */
export function emitCase({ words }: Case, step: Step): void {
  const expanded = words.map((word) => expandText(word, "verbatim", step.scope).word);
  emit(step, "syntax", { words: expanded, assignments: [], span: spanOf(words) });
}

/** Adds the header of a `for`, and returns the values that its body is judged with. */
export function emitFor(loop: For, step: Step): Value[] {
  const [, name] = loop.header;
  const expanded = loop.words.map((word) => expandArgument(word, "argument", step.scope));
  emit(step, "syntax", {
    words: [...loop.header.map(keywordOf), ...flatMap(expanded, ({ words }) => words)],
    assignments: [{ name: name.raw, word: keywordOf(name), value: null, exported: false }],
    span: spanOf([...loop.header, ...loop.words]),
  });
  step.scope.walk.assigned.add(name.raw);
  const fields = flatMap(expanded, (word) => word.fields);
  if (fields.length === 0) return [ANYTHING];
  return [...new Set((isWorthUnrolling(loop, fields.length, step.scope.walk) ? fields : [merged(fields)]).map(oneOf))];
}

function isWorthUnrolling(
  { header, bodySpan }: For,
  rounds: number,
  { script, budget, surroundings }: WalkState,
): boolean {
  const body = script.source.slice(...bodySpan);
  const isAffordable = rounds <= MAX_ROUNDS && rounds * body.length * 8 < budget.work - 2 * script.source.length;
  return isAffordable && surroundings.followsValues && new RegExp(`\\b${header[1].raw}\\b`).test(body);
}

/** One of the words that a value stands for. A name that a glob has found is data from then on. */
function oneOf(value: Value): Value {
  if (typeof value === "string") return value;
  const carriesData = value.carriesData || (value.several && value.splitting === "any");
  return { ...value, carriesData, several: false, splits: false, vanishes: false };
}

/** Adds `(( ))` as one unknown word. */
export function emitArithmetic({ terms, span }: ArithmeticCommand, step: Step): void {
  const value = madeFrom([compute(terms, span, step.scope)]);
  const unknown = { ...value, needsAllowUnresolved: true, needsAllowSubstitution: hasSubstitution(terms) };
  const word = { text: step.scope.walk.script.source.slice(...span), span, unknown };
  emit(step, "syntax", { words: [word], assignments: [], span });
}

/** Adds `[[ ]]`. */
export function emitConditional({ words, tests }: Conditional, step: Step): void {
  const operands = new Map<Word, Argument>();
  for (const test of tests) {
    for (const word of test.operands) operands.set(word, expandOperand(word, test, step.scope));
    if (test.operator === "=~") requireFollowing(step.scope.walk, "=~", spanOf(test.operands.slice(1)));
  }
  const expanded = words.map((word) => operands.get(word) ?? keywordOf(word));
  emit(step, "syntax", { words: expanded, assignments: [], span: spanOf(words) });
}

function expandOperand(typed: Word, { operator, operands }: Test, scope: Scope): Argument {
  // Quoting a value from `env` would change a regular expression.
  const writesBack = scope.writesBack && !(operator === "=~" && typed === operands[1]);
  const { value, word } = expandText(typed, "verbatim", { ...scope, writesBack });
  if (NUMERIC_TEST.test(operator)) {
    requireFollowing(scope.walk, "a test of numbers in [[ ]]", typed.span);
    const isName = typeof value === "string" && VARIABLE_NAME.test(value);
    requireInteger(scope.walk, isName ? variable(scope, value, typed.span) : value, typed.raw, typed.span);
  }
  if (!word.unknown || (operator !== "-n" && operator !== "-z") || PATTERN_EDIT.test(word.text)) return word;
  return { ...word, unknown: { ...word.unknown, variables: [] } };
}
