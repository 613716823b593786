// Shells evaluate a variable's text as an expression, and so run the command in a[$(touch M)]. Arithmetic therefore
// passes only over values that are proved to be integers.
import { askFinding, excerpt } from "../../model/finding.js";
import type { Span } from "../../model/span.js";
import { factsOf, type Value } from "../../model/value.js";
import type { WalkState } from "./context.js";

// bash reads 010 as octal, and zsh does not.
const PLAIN_NUMBER = /^(?:0|-?[1-9]\d{0,14})$/;

/** The result, if the terms are sums and products of known numbers. Shells disagree on the rank of other operators. */
export function folded(terms: readonly Value[]): string | null {
  let at = 0;
  const exactly = (number: number): number => (Math.abs(number) < 1e15 ? number : Number.NaN);
  const factor = (): number => {
    const term = terms[at++] ?? "";
    if (term === "-") return -factor();
    if (term !== "(") return typeof term === "string" && PLAIN_NUMBER.test(term) ? Number(term) : Number.NaN;
    const inner = sum();
    return terms[at++] === ")" ? inner : Number.NaN;
  };
  const product = (): number => {
    let result = factor();
    for (let sign = terms[at]; sign === "*" || sign === "/" || sign === "%"; sign = terms[at]) {
      at++;
      const right = factor();
      result = exactly(sign === "*" ? result * right : sign === "/" ? Math.trunc(result / right) : result % right);
    }
    return result;
  };
  const sum = (): number => {
    let result = product();
    while (terms[at] === "+" || terms[at] === "-")
      result = exactly(result + (terms[at++] === "+" ? 1 : -1) * product());
    return result;
  };
  const result = sum();
  return at === terms.length && !Number.isNaN(result) ? String(result) : null;
}

/** Refuses an operand that is not proved to be an integer. */
export function requireInteger(walk: WalkState, value: Value, text: string, span: Span): void {
  if (factsOf(value).isInteger || !walk.surroundings.followsValues) return;
  const message = `${excerpt(text)} is not known to be a number, and arithmetic would run a command hidden in it`;
  const hint = 'Set it to a number in the same command, or compare with [ "$n" -gt 1 ].';
  walk.findings.push(askFinding("unresolvable", message, span, hint));
}
