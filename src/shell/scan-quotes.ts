import { type Cursor, lookingAt, peek, syntaxError, unsupported } from "./cursor.js";
import { scanExpansion } from "./scan-expansion.js";
import type { Expansion } from "./syntax.js";

const DOUBLE_QUOTED_TEXT = /[^"\\$`]+/y;
// Only escapes that give the same ASCII character in bash, zsh and the tokenizer, and never NUL.
const ANSI_C_PART = /[^'\\]+|\\(?:[abeEfnrtv\\"]|x(?!00)[0-7][\dA-Fa-f]|(?!000)[01][0-7]{2})/y;

/** Scans `'...'` and returns it for the tokenizer. */
export function scanSingleQuotes(cursor: Cursor): string {
  const start = cursor.at;
  const close = cursor.source.indexOf("'", start + 1);
  if (close < 0 || close >= cursor.end) syntaxError("a single quote is never closed", start, cursor.end);
  cursor.at = close + 1;
  return cursor.source.slice(start, cursor.at);
}

/** Scans `$'...'` and returns it for the tokenizer. */
export function scanAnsiCQuotes(cursor: Cursor): string {
  const start = cursor.at;
  cursor.at += 2;
  while (peek(cursor) !== "'") {
    const part = lookingAt(cursor, ANSI_C_PART);
    if (part === "" && peek(cursor, 1) === "") syntaxError("a single quote is never closed", start, cursor.end);
    if (part === "") {
      const hint = "Type the character itself in plain quotes, or use \\n, \\t or \\xHH.";
      unsupported("this escape inside $' '", cursor.at, cursor.at + 2, hint);
    }
    cursor.at += part.length;
  }
  return cursor.source.slice(start, ++cursor.at);
}

/** Scans `"..."` and returns it for the tokenizer, with nothing left in it that the tokenizer reads unlike bash. */
export function scanDoubleQuotes(cursor: Cursor, expansions: Expansion[]): string {
  const start = cursor.at++;
  let prepared = '"';
  for (let char = peek(cursor); char !== '"'; char = peek(cursor)) {
    if (char === "") syntaxError("a double quote is never closed", start, cursor.end);
    if (char === "$" || char === "`") {
      prepared += scanExpansion(cursor, expansions, true) ?? "\\$";
    } else if (char === "\\") {
      const escaped = peek(cursor, 1);
      if (escaped !== "\n") prepared += escaped === "`" ? escaped : `\\${escaped}`;
      cursor.at += 2;
    } else {
      const text = lookingAt(cursor, DOUBLE_QUOTED_TEXT);
      prepared += text;
      cursor.at += text.length;
    }
  }
  cursor.at++;
  return `${prepared}"`;
}
