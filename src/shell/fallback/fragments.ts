// Splits text that the parser refuses into simple commands. It accepts everything and may miss things.
import { MAX_DEPTH } from "../../model/limits.js";
import type { Span } from "../../model/span.js";
import { type Expansion, expansionsIn, unquote, WORD } from "./words.js";

/** A word, roughly read. */
export interface RoughWord {
  /** Without quotes. Expansions stay as typed. */
  readonly text: string;
  /** How many characters come before the first expansion or glob. Null if there is none. */
  readonly certain: number | null;
  readonly isQuoted: boolean;
  readonly span: Span;
  /** The redirect that it is the target of, with its descriptor, or "". */
  readonly redirect: string;
  /** For a heredoc's delimiter, where the body is. */
  body?: Span;
}

/** The words between two separators. */
export interface Fragment {
  readonly words: RoughWord[];
  readonly inSubstitution: boolean;
  /** The fragment that is piped into it. */
  readonly from: Fragment | null;
}

// What looks like commands and redirects in `[[ a > b ]]`, `(( a > b ))`, `name()` and a `case` pattern is none.
const COMMAND_START = String.raw`(?<=(?:^|[\n;&|({!]|\b(?:if|elif|while|until|then|else|do|for))[ \t]{0,16})`;
const NOT_CODE = [
  String.raw`${COMMAND_START}\[\[\s[^\n;]{0,512}?\s\]\]`,
  String.raw`${COMMAND_START}\(\((?:[^()]|\([^()]{0,256}\)){0,256}\)\)`,
  String.raw`${COMMAND_START}[\w:.-]{1,64} ?\( ?\)`,
  String.raw`(?<=(?:\bcase \S{1,128} in|;;&?|;&)\s{0,64})\(?[^\s()|;]{1,128}(?: ?\| ?[^\s()|;]{1,128}){0,32} ?\)`,
].join("|");
const REDIRECT = String.raw`(?:\d{1,9}|\{\w{1,64}\})?(?:<<[<-]?|<[&>]?|>[>&|]?)(?!\()|&>>?`;
const TOKEN = String.raw`[^\S\n]+|\\\n|#[^\n]*|(${NOT_CODE})|(${REDIRECT})|(${WORD})|(\|\||[\s\S])`;

/** The fragments of any text, with those in its substitutions. */
export function fragmentsOf(source: string): Fragment[] {
  const fragments: Fragment[] = [];
  // A shell drops or keeps these, and neither makes a command harmless.
  read(source.replace(/[\x01-\x08\x0e-\x1f\x7f]/g, " "), 0, 0, fragments);
  return fragments;
}

/** Reads text that stands at `start` in the line. */
function read(text: string, start: number, depth: number, fragments: Fragment[]): void {
  const token = new RegExp(TOKEN, "y");
  const next = (from: Fragment | null): Fragment => ({ words: [], inSubstitution: depth > 0, from });
  const follow = (expansions: readonly Expansion[], at: number): void =>
    readExpansions(expansions, start + at, depth, fragments);
  let fragment = next(null);
  let redirect = "";
  const delimiters: RoughWord[] = [];
  for (let found = token.exec(text); found; found = token.exec(text)) {
    const { 1: notCode, 2: operator, 3: typed, 4: separator, index } = found;
    if (operator) redirect = operator;
    if (notCode) follow([...expansionsIn(notCode), ...processesIn(notCode)], index);
    if (typed) {
      const { expansions, ...unquoted } = unquote(typed);
      const span: Span = [start + index, start + token.lastIndex];
      const word: RoughWord = { ...unquoted, isQuoted: /["'\\]/.test(typed), span, redirect };
      if (fragment.words.push(word) === 1) fragments.push(fragment);
      if (/(?<!<)<<-?$/.test(redirect)) delimiters.push(word);
      follow(expansions, index);
      redirect = "";
    }
    if ((separator || notCode) && fragment.words.length > 0) fragment = next(separator === "|" ? fragment : null);
    if (separator) redirect = "";
    for (const delimiter of separator === "\n" ? delimiters.splice(0) : []) {
      const from = token.lastIndex;
      const [end, after] = endOfHeredoc(text, from, delimiter);
      delimiter.body = [start + from, start + end];
      if (!delimiter.isQuoted) follow(expansionsIn(text.slice(from, end)), from);
      token.lastIndex = after;
    }
  }
}

/** `[[ -e <(rm a) ]]` runs its command, but `(( a<(b) ))` only compares. */
function processesIn(notCode: string): Expansion[] {
  return notCode.startsWith("[[") ? unquote(notCode).expansions.filter(({ typed }) => /^[<>]/.test(typed)) : [];
}

function readExpansions(expansions: readonly Expansion[], start: number, depth: number, fragments: Fragment[]): void {
  if (depth >= MAX_DEPTH) return;
  for (const { typed, offset, runsCommands } of expansions) {
    const opener = /^[`(]/.test(typed) ? 1 : 2;
    // Nested backticks are escaped. Blanks take the place of the backslashes, so that the indexes hold.
    const inside = typed.slice(opener, -1).replace(/\\`/g, (escaped) => (typed[0] === "`" ? " `" : escaped));
    if (runsCommands) read(inside, start + offset + opener, depth + 1, fragments);
    // `${name:-$(command)}` or `name=($(command))`
    else readExpansions(expansionsIn(inside), start + offset + opener, depth + 1, fragments);
  }
}

/** Where the body ends, and where the text goes on after the delimiter. */
function endOfHeredoc(text: string, from: number, { text: delimiter, redirect }: RoughWord): Span {
  const line = /[^\n]+\n?|\n/y;
  line.lastIndex = from;
  const padding = redirect.endsWith("-") ? /^\t+|\r?\n?$/g : /\r?\n?$/;
  for (let found = line.exec(text); found; found = line.exec(text)) {
    if (found[0].replace(padding, "") === delimiter) return [found.index, line.lastIndex];
  }
  return [text.length, text.length];
}
