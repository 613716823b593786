// The value of each expansion. The commands of substitutions are walked before, so nothing here walks a list.
import type { Output } from "../model/command.js";
import type { Span } from "../model/span.js";
import { VARIABLE_NAME } from "../model/text.js";
import { clausesOf } from "../syntax/arithmetic.js";
import { bareText, type Expansion, type Parameter, type Substitution, type Terms, type Tilde } from "../syntax/tree.js";
import { canFail, folded, requireInteger, staysCount } from "./arithmetic.js";
import { edited, substring, withDefault } from "./edits.js";
import { inherited, resolveFromEnv } from "./inherited.js";
import { type Ledger, noteFailure, requireFollowing, type Scope, spend } from "./ledger.js";
import { type Binding, lookUp } from "./state.js";
import {
  ANYTHING,
  boundsOnceSplit,
  COUNT,
  concat,
  either,
  INTEGER,
  itemShape,
  madeFrom,
  merged,
  type Shape,
  shapeOf,
  union,
  type Value,
} from "./value.js";

const HOME: Shape = { ...ANYTHING, prefix: "~", neverFlag: true, mayBeEmpty: false, carriesData: false };
const PIPE: Shape = { ...ANYTHING, prefix: "/dev/fd/", neverFlag: true, mayBeEmpty: false, splitting: "none" };
const COUNTING_PARAMETER = /^(?:[#?$]|RANDOM|LINENO)$/;
// In zsh's arithmetic these are no variables, to read or to set.
const FLOAT_CONSTANT = /^(?:inf|nan)$/i;

/** The value of an expansion, before it is split. */
export function evaluate(part: Expansion, scope: Scope): Value {
  switch (part.kind) {
    case "tilde":
      return tildeValue(part, scope);
    case "substitution":
      return substitutionValue(part, scope);
    case "arithmetic":
      return compute(part.terms, part.span, scope).value;
    default:
      return parameterValue(part, scope);
  }
}

/** What a variable holds, as far as that may be relied on. */
export function variable({ ledger, state }: Scope, name: string): Binding {
  const binding = lookUp(state, name);
  // The last argument of the previous command.
  if (name === "_") return { value: anyVariableOf(ledger), elements: null, place: null };
  if (ledger.surroundings.followsValues && state.isOrdinary) return binding;
  return { value: { ...madeFrom([binding.value]), carriesData: true }, elements: null, place: null };
}

/** Text that may come from any variable that the line mentions. */
export function anyVariableOf(ledger: Ledger): Shape {
  ledger.mentioned ??= [...new Set(ledger.script.source.match(/(?<=\$\{?)[A-Za-z_]\w*/g))];
  return { ...ANYTHING, variables: union([], ledger.mentioned) };
}

/** What a substitution prints, as far as that may be relied on. */
export function outputOf(part: Substitution, { ledger, state }: Scope): Output | null {
  return state.isOrdinary ? (ledger.outputs.get(part) ?? null) : null;
}

function tildeValue(part: Tilde, scope: Scope): Value {
  if (part.form === "home") return resolveFromEnv(part, "HOME", scope) ?? HOME;
  noteFailure(scope);
  // ~1 is whatever pushd has stored.
  if (part.form === "other") return ANYTHING;
  // ~name stays as typed, or is any absolute path: ~sys is /dev on Debian, and zsh also takes the variable of that name.
  return { ...madeFrom([variable(scope, part.user).value]), neverFlag: true, mayBeEmpty: false };
}

/** The value of the `~` in `name=~/path`, which stays as typed in the resolved line. */
export function assignedHome({ ledger }: Scope): Value {
  return (ledger.surroundings.followsValues ? inherited(ledger, "HOME") : undefined) ?? HOME;
}

function substitutionValue(part: Substitution, scope: Scope): Value {
  if (part.opener === "<(" || part.opener === ">(") return PIPE;
  const output = outputOf(part, scope);
  if (output?.terminator !== "\n") return ANYTHING;
  const item = itemShape(output);
  // `head -1` may cut a name at a newline.
  if (!output.several) return { ...item, bounds: boundsOnceSplit(item.bounds) };
  const splitting = item.splitting !== "any" && item.neverFlag ? "blanks" : "any";
  return { ...item, splitting, integer: null, bounds: null };
}

function parameterValue(part: Parameter, outer: Scope): Value {
  const { name, counts, subscript, operator, operand, span } = part;
  const isPlain = !counts && subscript === null && operator === "";
  const fromEnv = isPlain && VARIABLE_NAME.test(name) ? resolveFromEnv(part, name, outer) : undefined;
  if (fromEnv !== undefined) return fromEnv;
  const scope = { ...outer, writesBack: false };
  const value = subscript === null ? scalarValue(part, scope) : elementValue(part, scope);
  spend(scope.ledger, operand.length + (typeof value === "string" ? value : value.prefix).length, span);
  if (counts) return { ...COUNT, carriesData: shapeOf(value).carriesData };
  if (operator === "") return value;
  if (operator === ":") {
    const [offset = "", length] = clausesOf(operand, ":").map((terms) => compute(terms, span, scope).value);
    if (length !== undefined && !shapeOf(length).neverFlag) noteFailure(scope);
    return substring(value, offset, length);
  }
  const pieces = operand.map((piece) => (piece.kind === "text" ? piece.text : evaluate(piece, scope)));
  // zsh expands ${x:-=ls} to a path, and fails on a bad pattern.
  const isOdd = operand.some((piece) => piece.kind === "text" && /[=[]/.test(piece.text));
  if (isOdd) noteFailure(scope);
  const text = isOdd ? madeFrom(pieces) : pieces.reduce(concat, "");
  if (/[-+]/.test(operator)) {
    const result = withDefault(value, operator, text);
    return scope.ledger.surroundings.followsValues ? result : shapeOf(result);
  }
  // A variable's star is a pattern in bash, and text in zsh.
  return edited(value, operator, operand.every(({ kind }) => kind === "text") ? text : shapeOf(text));
}

function scalarValue({ name, braced }: Parameter, scope: Scope): Value {
  if (COUNTING_PARAMETER.test(name)) return COUNT;
  if (VARIABLE_NAME.test(name)) return variable(scope, name).value;
  const { value, elements } = variable(scope, "@");
  // $10 is $1 and a zero in bash.
  if (!elements || !(braced ? /^[1-9]\d*$/ : /^[1-9]$/).test(name)) return { ...madeFrom([value]), carriesData: true };
  const leading = elements.slice(0, Number(name));
  if (leading.some((field) => field.several)) return either("", merged(elements).value);
  return elements[Number(name) - 1]?.value ?? "";
}

function elementValue({ name, counts, subscript, span }: Parameter, scope: Scope): Value {
  const { value, elements } = variable(scope, name);
  // After `set -u`, ${#name[@]} fails on anything but an array, and bash does not exit.
  if (counts && !elements?.length) noteFailure(scope);
  if (typeof subscript !== "string" && subscript) {
    const isLiteral = subscript.length === 1 && /^\d/.test(bareText(subscript[0]));
    if (!isLiteral) compute(subscript, span, scope);
    noteFailure(scope);
    // Arrays start at 0 in bash and at 1 in zsh, so it is any element or none.
    if (elements) return either("", merged(elements).value);
  }
  // After a=(x "$y"); a=z bash still has the second element.
  const hidesElements = !elements && scope.state.variables.has(name);
  return { ...madeFrom(hidesElements ? [value, anyVariableOf(scope.ledger)] : [value]), carriesData: true };
}

/** Evaluates arithmetic, and refuses each operand that is not proved to be an integer. */
export function compute(terms: Terms, span: Span, outer: Scope): { value: Value; mayFail: boolean } {
  const scope = { ...outer, writesBack: false };
  const { ledger } = scope;
  requireFollowing(ledger, "arithmetic", span);
  spend(ledger, terms.length, span);
  const operands = terms.map((term, index) => {
    const name = bareText(term);
    const isTarget = bareText(terms[index + 1]) === "=" && !FLOAT_CONSTANT.test(name);
    if (term.kind === "text" && (!VARIABLE_NAME.test(name) || isTarget)) return null;
    const value = term.kind === "text" ? operandValue(name, scope) : evaluate(term, scope);
    requireInteger(ledger, value, term.kind === "text" ? name : ledger.script.source.slice(...term.span), span);
    return value;
  });
  const mayFail = canFail(terms, operands);
  const exact = ledger.surroundings.followsValues ? folded(terms, operands) : null;
  if (mayFail) noteFailure(scope);
  const { variables, carriesData } = madeFrom(operands.filter((operand) => operand !== null));
  return { value: exact ?? { ...(staysCount(terms, operands) ? COUNT : INTEGER), variables, carriesData }, mayFail };
}

function operandValue(name: string, scope: Scope): Value {
  if (FLOAT_CONSTANT.test(name)) return ANYTHING;
  return COUNTING_PARAMETER.test(name) ? COUNT : variable(scope, name).value;
}
