// Splits Python into tokens, and refuses whatever its versions might split differently.
import { Reader } from "../common/text-reader.js";

/** One token. The code in an f-string follows the string, between `f{` and `}`. */
export interface Token {
  readonly kind: "name" | "string" | "number" | "operator";
  readonly text: string;
  /** The value of a string that has no escape and no field. */
  readonly value?: string;
}

/** Thrown for code outside the read-only subset. The message completes "the program has ...". */
export class UnsupportedPython extends Error {}

/** Throws `UnsupportedPython` for a piece of the program. */
export function refuse(what: string, text: string): never {
  throw new UnsupportedPython(`${what} \`${text.slice(0, 60)}\``);
}

const BLANK = /(?:[ \t]+|\\\n)*/y;
const COMMENT = /#[^\n]*/y;
const NAME = /[A-Za-z_]\w*/y;
// A letter after a number could start a keyword, as in `1if`.
const NUMBER = /(?:0[xXoObB][\dA-Fa-f_]+|(?:\d[\d_]*(?:\.[\d_]*)?|\.\d[\d_]*)(?:[eE][-+]?\d+)?)(?![\w.])/y;
const OPERATOR = /\.\.\.|->|\*\*=?|\/\/=?|<<=?|>>=?|[-+*/%&|^<>=!:@]=|[-+*/%&|^~<>=:@,;()[\]{}\n]|\.(?!\d)/y;
const QUOTE = /'''|"""|'|"/y;
const PREFIX = /^(?:[rubf]|[bf]r|r[bf])$/i;
const FORMAT_TEXT = /[^{}\\]+|\{\{|\}\}|\\[^N{}]|\\(?=[{}])/y;
const FORMAT_SPEC = /[\w<>^=+\- #,.%:/*]+/y;

/** The tokens of a program, with a newline only where it ends a statement. */
export function tokensOf(program: string): Token[] {
  if (/[\0-\x08\x0b-\x1f\x7f]/.test(program)) throw new UnsupportedPython("a control character");
  // Under another encoding, such as UTF-7, a comment can hold code.
  if (program.split("\n", 2).some((line) => /^[ \t]*#.*?coding[:=](?![ \t]*utf-?8(?![\w.-]))/is.test(line))) {
    throw new UnsupportedPython("an encoding declaration");
  }
  const tokens: Token[] = [];
  readCode(new Reader(program), tokens, false);
  return tokens;
}

/** Reads to the end of the text, or of the expression in an f-string's field. */
function readCode(reader: Reader, tokens: Token[], inField: boolean): void {
  let depth = 0;
  for (reader.skip(BLANK); reader.peek() !== ""; reader.skip(BLANK)) {
    if (inField && depth === 0 && reader.sees(/[}:]|!(?!=)/y)) return;
    if (!inField && reader.skip(COMMENT)) continue;
    const name = reader.skip(NAME);
    if (reader.sees(QUOTE) && (name === "" || PREFIX.test(name)))
      readString(reader, tokens, name.toLowerCase(), inField);
    // An unknown prefix, as in `t"{a}"`, becomes a name before a string, which the grammar refuses.
    else if (name !== "") tokens.push({ kind: "name", text: name });
    else {
      const number = reader.skip(NUMBER);
      const text = number || reader.skip(OPERATOR);
      if (text === "") throw new UnsupportedPython("an unexpected character");
      if ("([{".includes(text)) depth++;
      if (")]}".includes(text)) depth--;
      if (text !== "\n" || depth === 0) tokens.push({ kind: number ? "number" : "operator", text });
    }
  }
}

function readString(reader: Reader, tokens: Token[], prefix: string, inField: boolean): void {
  const quote = reader.skip(QUOTE);
  const start = reader.at;
  while (!reader.text.startsWith(quote, reader.at)) {
    const char = reader.next();
    if (char === "" || (char === "\n" && quote.length === 1))
      throw new UnsupportedPython("a string that is never closed");
    if (char === "\\") reader.at++;
  }
  const text = reader.text.slice(start, reader.at);
  reader.at += quote.length;
  const hasFields = prefix.includes("f");
  const isPlain = (prefix.includes("r") || !text.includes("\\")) && !(hasFields && /[{}]/.test(text));
  tokens.push({ kind: "string", text: `${prefix}"${text}"`, ...(isPlain && { value: text }) });
  if (hasFields && inField) throw new UnsupportedPython("an f-string inside an f-string");
  if (!hasFields) return;
  // Since 3.12 a field may hold the string's own quote. Such a field is left open here, and so refused.
  const fields = new Reader(text);
  while (fields.peek() !== "") if (!fields.skip(FORMAT_TEXT)) readField(fields, tokens, 0);
}

function readField(reader: Reader, tokens: Token[], depth: number): void {
  if (reader.next() !== "{" || depth > 1 || (depth > 0 && reader.peek() === "{"))
    throw new UnsupportedPython("an f-string that cannot be read");
  const start = reader.at;
  tokens.push({ kind: "operator", text: "f{" });
  readCode(reader, tokens, true);
  tokens.push({ kind: "operator", text: "}" });
  if (/[\\\n]/.test(reader.text.slice(start, reader.at)))
    throw new UnsupportedPython("a backslash or newline in an f-string's field");
  reader.skip(/![rsa]/y);
  if (reader.skip(/:/y)) {
    while (reader.peek() !== "}") if (!reader.skip(FORMAT_SPEC)) readField(reader, tokens, depth + 1);
  }
  if (reader.next() !== "}") throw new UnsupportedPython("an f-string that cannot be read");
}
