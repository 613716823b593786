// The words of a compound command itself, without its bodies. Each function adds one `syntax` command.

import type { Argument } from "../model/argument.js";
import { flatMap } from "../model/lists.js";
import { PATTERN_EDIT, VARIABLE_NAME } from "../model/text.js";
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
import { afterClause, assignmentsIn } from "./counters.js";
import { variable } from "./evaluate.js";
import { noteAssignment, requireFollowing, type Scope } from "./ledger.js";
import { roundsOf } from "./loops.js";
import { mayAssign, type State } from "./state.js";
import { emit, type Step, spanOf } from "./step.js";
import { ANYTHING, madeFrom, single, type Value } from "./value.js";
import { expandArgument, expandText, unknownOf } from "./words.js";

const NUMERIC_TEST = /^-(?:eq|ne|lt|le|gt|ge)$/;
// What =~ sets in bash and in zsh.
const MATCH_VARIABLES = ["BASH_REMATCH", "MATCH", "match", "MBEGIN", "mbegin", "MEND", "mend"];

const keywordOf = ({ raw, span }: Word): Argument => ({ text: raw, span, unknown: null });

/** Adds the subject and patterns of a `case`. */
export function emitCase({ words }: Case, step: Step): void {
  const expanded = words.map((word) => expandText(word, "verbatim", step.scope).word);
  emit(step, "syntax", { words: expanded, assignments: [], span: spanOf(words) });
}

/** Adds the header of a `for`, and returns the values that its body is judged with. */
export function emitFor(loop: For, step: Step): Value[] {
  const { ledger } = step.scope;
  const [, name] = loop.header;
  const expanded = loop.words.map((word) => expandArgument(word, "argument", step.scope));
  emit(step, "syntax", {
    words: [...loop.header.map(keywordOf), ...flatMap(expanded, ({ words }) => words)],
    assignments: [{ name: name.raw, word: keywordOf(name), value: null, exported: false }],
    span: spanOf([...loop.header, ...loop.words]),
  });
  const values = roundsOf(
    loop,
    flatMap(expanded, ({ fields }) => fields),
    ledger,
  );
  for (const value of values) noteAssignment(ledger, name.raw, value, name.span);
  return values;
}

/** Adds `(( ))` as one unknown word, after any keyword, and returns the state after its first clause. */
export function emitArithmetic({ clauses, span }: ArithmeticCommand, keywords: readonly Word[], step: Step): State {
  const unknown = unknownOf(single(madeFrom([])), true, hasSubstitution(clauses.flat()));
  const words = [...keywords.map(keywordOf), { text: step.scope.ledger.script.source.slice(...span), span, unknown }];
  emit(step, "syntax", {
    words,
    assignments: flatMap(clauses, (terms) => assignmentsIn(terms, span)),
    span: spanOf(words),
  });
  return afterClause(clauses[0] ?? [], span, step.scope);
}

/** A state that covers every point inside `[[ ]]`, as its substitutions need: `[[ $a =~ b && $(sort $MATCH) ]]`. */
export function amidMatches({ tests }: Conditional, state: State): State {
  const matches = tests.some(({ operator }) => operator === "=~");
  return matches ? MATCH_VARIABLES.reduce((before, name) => mayAssign(before, name, ANYTHING), state) : state;
}

/** Adds `[[ ]]`, and returns the state after it. */
export function emitConditional({ words, tests }: Conditional, step: Step): State {
  const { ledger } = step.scope;
  let { state } = step.scope;
  const operands = new Map<Word, Argument>();
  for (const test of tests) {
    const values = test.operands.map((word) => {
      const { value, word: argument } = expandOperand(word, test, { ...step.scope, state });
      operands.set(word, argument);
      return value;
    });
    if (test.operator !== "=~") continue;
    const span = spanOf(test.operands.slice(1));
    requireFollowing(ledger, "=~", span);
    for (const name of MATCH_VARIABLES) {
      noteAssignment(ledger, name, ANYTHING, span);
      state = mayAssign(state, name, madeFrom(values.slice(0, 1)));
    }
  }
  const expanded = words.map((word) => operands.get(word) ?? keywordOf(word));
  emit(step, "syntax", { words: expanded, assignments: [], span: spanOf(words) });
  return state;
}

function expandOperand(typed: Word, { operator, operands }: Test, scope: Scope): { value: Value; word: Argument } {
  // Quoting a value from `env` would change a regular expression.
  const writesBack = scope.writesBack && !(operator === "=~" && typed === operands[1]);
  const { value, word } = expandText(typed, "verbatim", { ...scope, writesBack });
  if (NUMERIC_TEST.test(operator)) {
    requireFollowing(scope.ledger, "a test of numbers in [[ ]]", typed.span);
    const isName = typeof value === "string" && VARIABLE_NAME.test(value);
    requireInteger(scope.ledger, isName ? variable(scope, value).value : value, typed.raw, typed.span);
  }
  if (!word.unknown || (operator !== "-n" && operator !== "-z") || PATTERN_EDIT.test(word.text)) return { value, word };
  return { value, word: { ...word, unknown: { ...word.unknown, variables: [] } } };
}
