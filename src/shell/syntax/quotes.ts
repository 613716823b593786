// Quoting that holds no expansion. Each function returns the text that the quotes stand for.
import { ahead, type Cursor, codePointAt, peek, skipMasked, take } from "./cursor.js";
import { ACCEPTED, refuse, syntaxError } from "./subset.js";

const ANSI_C_TEXT = /[^'\\]+/y;
const DOUBLE_QUOTED_TEXT = /[^"\\$`]+/y;
const LETTER_ESCAPES: Readonly<Record<string, string>> = {
  a: "\x07",
  b: "\b",
  e: "\x1b",
  E: "\x1b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
};

/** Scans `'...'`. */
export function scanSingleQuotes(cursor: Cursor): string {
  const start = cursor.at;
  const close = cursor.source.indexOf("'", start + 1);
  if (close < 0 || close >= cursor.end) syntaxError("a single quote is never closed", [start, cursor.end]);
  cursor.at = close + 1;
  return cursor.source.slice(start + 1, close);
}

/** Scans `$'...'`. */
export function scanAnsiCQuotes(cursor: Cursor): string {
  const start = cursor.at;
  cursor.at += 2;
  let text = take(cursor, ANSI_C_TEXT);
  while (peek(cursor) !== "'") {
    if (peek(cursor, 1) === "") syntaxError("a single quote is never closed", [start, cursor.end]);
    text += decodeEscape(take(cursor, ACCEPTED.escape) || refuse("escape", ahead(cursor, 2)));
    text += take(cursor, ANSI_C_TEXT);
  }
  cursor.at++;
  return text;
}

/** The character that an accepted escape of `$' '` stands for. */
function decodeEscape(sequence: string): string {
  const code = sequence.slice(1);
  if (code.length === 1) return LETTER_ESCAPES[code] ?? code;
  return String.fromCharCode(code[0] === "x" ? Number.parseInt(code.slice(1), 16) : Number.parseInt(code, 8));
}

/** Scans text inside double quotes, up to a `$`, a backtick or the closing quote. */
export function scanDoubleQuotedText(cursor: Cursor): string {
  let text = take(cursor, DOUBLE_QUOTED_TEXT);
  while (peek(cursor) === "\\") {
    const escaped = peek(cursor, 1);
    if (escaped === "\n") skipMasked(cursor, 2, "");
    else if (escaped === "`") skipMasked(cursor, 2, "`");
    else cursor.at += 2;
    if (escaped !== "\n") text += '$`"\\'.includes(escaped) ? escaped : `\\${escaped}`;
    text += take(cursor, DOUBLE_QUOTED_TEXT);
  }
  return text;
}

/** Scans a backslash outside quotes, and the character that it protects. */
export function scanEscape(cursor: Cursor): string {
  const escaped = peek(cursor, 1);
  if (escaped === "") refuse("finalBackslash", ahead(cursor, 1));
  if (/[^\S \t]/.test(escaped)) refuseSpace(cursor, cursor.at + 1);
  cursor.at += 2;
  return escaped;
}

/** Refuses a space that shells keep in a word, and that people and shell-quote take for a separator. */
export function refuseSpace({ source }: Cursor, at: number): never {
  refuse("unusualSpace", [at, at + 1], codePointAt(source, at));
}
