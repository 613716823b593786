// Arithmetic is kept as a flat list of terms. This file checks that operands and operators take turns in it, so that
// no expansion can extend a name, and that nothing is assigned.
import type { Span } from "../../model/span.js";
import { refuse } from "./subset.js";
import { bareText, type Terms, type WordPart } from "./tree.js";

// zsh's stack holds 100 values. When it overflows, `(( ))` fails and the line goes on.
const MAX_TERMS = 64;
const PREFIX = /^[-+!~]$/;
const BINARY = /^(?:[-+*/%<>&|^,]|[<>=!]=|&&|\|\||\*\*|<<|>>)$/;

/** Splits terms at a separator. */
export function clausesOf(terms: Terms, separator: string): Terms[] {
  const clauses: WordPart[][] = [[]];
  for (const term of terms) {
    if (bareText(term) === separator) clauses.push([]);
    else clauses.at(-1)?.push(term);
  }
  return clauses;
}

/** Returns the terms if they are one well-formed expression, and refuses them otherwise. */
export function checkedTerms(terms: Terms, span: Span): Terms {
  return terms.length <= MAX_TERMS && isExpression(terms.map(bareText)) ? terms : refuse("arithmetic", span);
}

/** An expansion is "" among the texts. */
function isExpression(texts: readonly string[]): boolean {
  const closers: string[] = [];
  let wantsOperand = true;
  for (const text of texts) {
    if (wantsOperand) {
      if (text === "(") closers.push(")");
      else if (/^\w|^$/.test(text)) wantsOperand = false;
      else if (!PREFIX.test(text)) return false;
    } else if (text === ")" || text === ":") {
      if (closers.pop() !== text) return false;
      wantsOperand = text === ":";
    } else {
      if (text === "?") closers.push(":");
      else if (!BINARY.test(text)) return false;
      wantsOperand = true;
    }
  }
  return !wantsOperand && closers.length === 0;
}
