// The pieces of a `$` expansion that hold no further expansions.
import { ahead, type Cursor, lookingAt, peek, take } from "./cursor.js";
import { ACCEPTED, refuse, syntaxError } from "./subset.js";
import type { Parameter } from "./tree.js";

// zsh reads these as a subscript or modifier, and both can evaluate arithmetic.
const ZSH_SUFFIX = /\[|:[A-Za-z&]|\\\n/y;
// The locale decides which of these are letters, and zsh takes any letter into a name: "$é[x]".
const NON_ASCII = /[^\0-\x7f]/;

/** Scans `$name`. Gives null, and stays, at a `$` that starts nothing. */
export function scanBareParameter(cursor: Cursor, quoted: boolean): Parameter | null {
  const start = cursor.at;
  const next = peek(cursor, 1);
  if (next === "[") refuse("arithmetic", ahead(cursor, 2));
  if (next === "\\" && peek(cursor, 2) === "\n") refuse("splitDollar", ahead(cursor, 3));
  if (/[=~^+]/.test(next) || NON_ASCII.test(next) || (next === '"' && !quoted)) {
    refuse("dollarForm", ahead(cursor, 2), NON_ASCII.test(next) ? " before a character outside ASCII" : next);
  }
  cursor.at++;
  const name = take(cursor, ACCEPTED.parameter);
  if (name === "") {
    cursor.at = start;
    return null;
  }
  const after = peek(cursor);
  const goesOn = (/^[A-Za-z_#]/.test(name) && NON_ASCII.test(after)) || (name === "#" && /[\w{$@*#?!-]/.test(after));
  if (goesOn || lookingAt(cursor, ZSH_SUFFIX) !== "") refuse("parameterSuffix", [start, cursor.at + 1]);
  const span: Parameter["span"] = [start, cursor.at];
  return {
    kind: "parameter",
    name,
    braced: false,
    counts: false,
    subscript: null,
    operator: "",
    operand: [],
    quoted,
    span,
  };
}

/** Refuses the `${` at `start`. */
export function refuseBraces(cursor: Cursor, start: number): never {
  const close = cursor.source.indexOf("}", start);
  if (close < 0) syntaxError("${ is never closed", [start, cursor.end]);
  refuse("parameterForm", [start, close + 1]);
}
