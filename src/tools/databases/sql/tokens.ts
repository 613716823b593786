import { Reader } from "../../common/text-reader.js";

/** One token. A `word` is unquoted and in lower case; it may be a keyword. */
export interface SqlToken {
  readonly kind: "word" | "quoted" | "string" | "number" | "operator";
  readonly text: string;
}

/** How one dialect and its client split text. All patterns are sticky. */
export interface Lexicon {
  readonly lineComment: RegExp;
  readonly quotedName: RegExp;
  readonly operator: RegExp;
  /** What ends a statement. */
  readonly terminator: RegExp;
  /** A harmless command of the client, up to where the client ends it. */
  readonly clientCommand?: RegExp;
}

/** Thrown for SQL that is not known to be read-only. The message completes "the SQL has ...". */
export class UnsupportedSql extends Error {}

const BLANK = /[ \t\n]+/y;
// PostgreSQL nests comments, and MySQL runs those that start with ! or M!.
const BLOCK_COMMENT = /\/\*(?![!+]|M!)(?:[^*/\\]|\*(?!\/)|\/(?!\*))*\*\//y;
// Whether a backslash escapes a quote depends on the server's settings, so none may stand before one.
const STRING = /'(?:[^'\\]|\\(?!'))*'/y;
// PostgreSQL cuts a longer name short.
const WORD = /[A-Za-z_]\w{0,62}(?!\w)/y;
// MySQL reads `1into` and `1.into` as a number and a keyword.
const NUMBER = /(?:0x[\dA-Fa-f]+|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)(?![\w.])/y;

/** The statements of a text, without empty ones and the client's own commands. */
export function statementsOf(text: string, lexicon: Lexicon): SqlToken[][] {
  if (/[\0-\x08\x0b-\x1f\x7f]/.test(text)) throw new UnsupportedSql("a control character");
  const reader = new Reader(text);
  const statements: SqlToken[][] = [[]];
  while (reader.peek() !== "") {
    const tokens = statements.at(-1) as SqlToken[];
    if (reader.skip(BLANK) || reader.skip(lexicon.lineComment) || reader.skip(BLOCK_COMMENT)) continue;
    if (tokens.length === 0 && lexicon.clientCommand && reader.skip(lexicon.clientCommand)) continue;
    if (reader.skip(lexicon.terminator)) statements.push([]);
    else tokens.push(readToken(reader, lexicon));
  }
  return statements.filter((tokens) => tokens.length > 0);
}

function readToken(reader: Reader, { quotedName, operator }: Lexicon): SqlToken {
  if (reader.sees(/\/\*|--/y)) throw new UnsupportedSql("a comment that servers read differently");
  if (reader.sees(WORD)) return { kind: "word", text: reader.skip(WORD).toLowerCase() };
  if (reader.sees(NUMBER)) return { kind: "number", text: reader.skip(NUMBER) };
  if (reader.sees(STRING)) return { kind: "string", text: reader.skip(STRING).slice(1, -1).toLowerCase() };
  if (reader.sees(quotedName)) return { kind: "quoted", text: reader.skip(quotedName).slice(1, -1).toLowerCase() };
  if (reader.sees(operator)) return { kind: "operator", text: reader.skip(operator) };
  throw new UnsupportedSql(
    `text that cannot be read with certainty, at \`${reader.text.slice(reader.at, reader.at + 20).replaceAll("`", "")}\``,
  );
}

/** The text of a keyword or operator at that index, or "". */
export function syntaxAt(tokens: readonly SqlToken[], at: number): string {
  const token = tokens[at];
  return token?.kind === "word" || token?.kind === "operator" ? token.text : "";
}
