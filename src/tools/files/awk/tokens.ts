import { Reader } from "../../common/text-reader.js";

// A comment that ends in a backslash matches nothing, since awks disagree on where it ends.
const SPACE = /(?:[ \t]+(?:\\\n)?|(?<=[^\w.])\\\n(?=\s)|#[^\n]*(?<!\\)(?=\n|$))*/y;
const STRING = /"(?:[^"\\\n]+(?=["\\])|\\[^\n])*"/y;
const NAME = /[A-Za-z_]\w*/y;
// A letter right after a number could start a name in one awk and go on with the number in another.
const NUMBER = /(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?(?![\w.])/y;
const OPERATOR = /&&|\|\||\+\+|--|[-+*/%^!=<>]=|[-+*/%^!=<>~?:;,$(){}[\]|\n]/y;
const REGEX_TEXT = /[^\\/[\n]+|\\[^\n]/y;
// Awks disagree on escapes, [ and ] in brackets, so a slash may only stand in brackets that have none of them.
const BRACKET = /\[\^?(?:[^\\[\]\n^][^\\[\]\n]*|\]?(?:[^\\[\]/\n]|\\[^/\n]|\[:[a-z]+:\])*)\]/y;

const STATEMENT_WORDS = new Set("print printf return else do in".split(" "));
const HEADER_WORDS = new Set("if while for switch".split(" "));
// After these, some awks read a slash as division and others as the start of a regex.
const AMBIGUOUS = new Set(
  [
    "++ -- $ case BEGIN END BEGINFILE ENDFILE function func break continue next nextfile exit delete default getline",
    "length substr index split sub gsub gensub match sprintf sin cos atan2 exp log sqrt int rand srand tolower toupper",
    "close fflush if while for switch and or xor compl lshift rshift asort asorti patsplit strtonum strftime systime mktime",
    "isarray typeof mkbool bindtextdomain dcgettext dcngettext",
  ]
    .join(" ")
    .split(" "),
);

/** Whether an expression can end with this token, so that a newline after it ends the statement. */
export function endsValue(token: string): boolean {
  return /^(?:[\w".)\]]|\/.*\/$|\+\+|--)/.test(token) && !STATEMENT_WORDS.has(token);
}

/** Splits an awk program into tokens. Returns null where gawk, mawk and BSD awk might split it differently. */
export function awkTokens(program: string): string[] | null {
  const reader = new Reader(program);
  const tokens: string[] = [];
  const opensHeader: boolean[] = [];
  let closedHeader = false;
  for (reader.skip(SPACE); reader.peek() !== ""; reader.skip(SPACE)) {
    const previous: string = tokens.at(-1) ?? "";
    const token: string =
      reader.peek() === "/"
        ? readSlash(reader, previous, closedHeader)
        : reader.skip(STRING) || reader.skip(NAME) || reader.skip(NUMBER) || reader.skip(OPERATOR);
    if (token === "") return null;
    if (token === "(") opensHeader.push(HEADER_WORDS.has(previous));
    closedHeader = token === ")" && opensHeader.pop() === true;
    tokens.push(token);
  }
  return tokens;
}

function readSlash(reader: Reader, previous: string, closedHeader: boolean): string {
  if (closedHeader || AMBIGUOUS.has(previous)) return "";
  if (!endsValue(previous)) return readRegex(reader);
  const operator = reader.skip(OPERATOR);
  // gawk reads /= as the start of a regex where no assignment can stand.
  return previous[0] === "/" || (operator === "/=" && !/^[A-Za-z_\]]/.test(previous)) ? "" : operator;
}

function readRegex(reader: Reader): string {
  const start = reader.at++;
  while (reader.skip(REGEX_TEXT) || reader.skip(BRACKET));
  return reader.next() === "/" ? reader.text.slice(start, reader.at) : "";
}
