// Operators and comments, and what a word may touch.
import { ahead, type Cursor, checkSkippedText, lookingAt, peek, skipMasked, take } from "./cursor.js";
import { ACCEPTED, refuse } from "./subset.js";
import type { Operator, Token, Word } from "./tree.js";
import { refuseJoinedParenthesis } from "./word.js";

const SPLIT_OPERATOR = /(?:\\\n)+[&|;()<>!-]/y;
// A word may go on after a parenthesis, and # then starts no comment: the (a)#b of a case in zsh.
const GOES_ON = /#|\\\n(?![ \t\n])/y;
const ZSH_NUMBER_GLOB = /<\d*-\d*>/y;

/** Scans the operator at the cursor. A descriptor in front of it is scanned already. */
export function scanOperator(cursor: Cursor, descriptor: Word | null): Operator {
  const start = descriptor?.span[0] ?? cursor.at;
  if (peek(cursor) === "<" && lookingAt(cursor, ZSH_NUMBER_GLOB) !== "") refuse("numberGlob", [start, cursor.at + 3]);
  const text = take(cursor, ACCEPTED.operator);
  if (peek(cursor) === "\\" && lookingAt(cursor, SPLIT_OPERATOR) !== "")
    refuse("splitOperator", [start, cursor.at + 2]);
  if (text === ")" && lookingAt(cursor, GOES_ON) !== "") refuse("afterParenthesis", [start, cursor.at + 1]);
  return { kind: "operator", text, descriptor: descriptor?.raw ?? "", span: [start, cursor.at] };
}

/** Steps over the comment at the cursor. */
export function skipComment(cursor: Cursor): void {
  let length = 0;
  while (!"\n".includes(peek(cursor, length))) length++;
  checkSkippedText(cursor, "comment", ahead(cursor, length), "Remove the comment.");
  skipMasked(cursor, length, " ");
}

/** The word that ends at the cursor, or the redirect that it is the descriptor of. */
export function wordOrRedirect(cursor: Cursor, word: Word, previous: Token | undefined): Word | Operator {
  const next = peek(cursor);
  if (next === "(") refuseJoinedParenthesis(cursor, word);
  // The ) of an arm would look like the end of the substitution.
  if (cursor.depth > 0 && word.raw === "case" && previous?.kind !== "word") refuse("nestedCase", word.span);
  if (next !== "<" && next !== ">" && !(next === "&" && peek(cursor, 1) === ">")) return word;
  if (peek(cursor, 1) === "(") refuse("joinedProcess", [word.span[0], cursor.at + 2]);
  const isTarget = previous?.kind === "operator" && (previous.text === ">&" || previous.text === "<&");
  // Even as a target, bash takes {name} for a descriptor.
  if (!/^\{.*\}$/s.test(word.raw) && (isTarget || !/^\d+$/.test(word.raw))) return word;
  if (word.raw.length > 1 || next === "&") refuse("descriptor", word.span);
  return scanOperator(cursor, word);
}
