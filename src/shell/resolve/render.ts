// Writes the line as it was judged: values from `env` in place, one blank between words, no comments.
import { alwaysQuote, quote } from "../../model/quote.js";
import { isSyntaxAtStart } from "../syntax/parser.js";
import type { Expansion, Script, Token, Word } from "../syntax/tree.js";

/** Where a word stands decides how it is written back. A `verbatim` one stays as typed. */
export type Position = "program" | "argument" | "assignment" | "verbatim";

type Spellings = ReadonlyMap<Expansion | Word, string>;

/** How a word with a literal value is written, or null if it stays as typed. */
export function spell({ raw }: Word, text: string, position: Position): string | null {
  if (position === "verbatim") return null;
  if (position === "assignment") {
    const valueStart = text.indexOf("=") + 1;
    const value = text.slice(valueStart);
    // zsh would expand the = in x=a:=ls.
    return text.slice(0, valueStart) + (value.includes(":=") ? alwaysQuote(value) : value && quote(value));
  }
  // A ! is also syntax after a redirect, in zsh.
  const staysQuoted = raw !== text && (position === "program" || text === "!") && isSyntaxAtStart(text);
  return staysQuoted ? alwaysQuote(text) : quote(text);
}

/** The resolved line. */
export function render({ source, tokens }: Script, spellings: Spellings): string {
  const isSeparator = (token: Token): boolean => isBareNewline(token) || isOperator(token, ";");
  const last = tokens.findLast((token) => !isSeparator(token));
  let rendered = "";
  let previous: Token | undefined;
  for (const token of tokens) {
    // Blank lines go, but not a newline that carries heredocs.
    if (isBareNewline(token) && (!previous || isOperator(previous, "\n"))) continue;
    const text = textOf(token, source, spellings);
    rendered += previous && !joins(previous, token, text) ? ` ${text}` : text;
    previous = token;
    if (token === last) break;
  }
  // A final heredoc needs no newline after its delimiter.
  return rendered.endsWith("\n") ? rendered.slice(0, -1) : rendered;
}

function textOf(token: Token, source: string, spellings: Spellings): string {
  if (token.kind === "word") return spellings.get(token) ?? withValues(token, source, spellings);
  if (token.kind === "heredoc") return token.delimiter.raw;
  return token.kind === "operator" && token.text !== "\n" ? token.descriptor + token.text : source.slice(...token.span);
}

function isOperator(token: Token, text: string): boolean {
  return token.kind === "operator" && token.text === text;
}

function isBareNewline(token: Token): boolean {
  return isOperator(token, "\n") && token.span[1] - token.span[0] === 1;
}

function joins(left: Token, right: Token, rightText: string): boolean {
  if (isOperator(left, "\n") || isOperator(right, "\n")) return true;
  if (right.kind === "operator") return (right.text === ";" || right.text === ")") && !isOperator(left, ";");
  if (left.kind !== "operator" || right.kind === "arithmetic-command") return false;
  const isRedirect = left.text.includes(">") || left.text.includes("<");
  const keepsTargetClose = rightText === "/dev/null" || (left.text.endsWith("&") && /^[\d-]$/.test(rightText));
  return left.text === "(" || right.kind === "heredoc" || (isRedirect && keepsTargetClose);
}

/** The word as typed, but with the values that were judged, so that the shell cannot supply other ones. */
function withValues(outermost: Word, source: string, spellings: Spellings): string {
  let text = "";
  let from = outermost.span[0];
  const visit = (word: Token): void => {
    for (const part of word.kind === "word" ? word.parts : []) {
      if (part.kind === "text") continue;
      if (part.kind === "substitution") part.tokens.forEach(visit);
      const value = spellings.get(part);
      if (value === undefined) continue;
      const [start, end] = part.span;
      const startsPath = start === word.span[0] && source[end] === "/" && !value.includes("=");
      // Quotes keep a value from merging with its neighbours into a longer name, a brace list or an assignment.
      const quoted = startsPath ? quote(value) : alwaysQuote(value);
      text += source.slice(from, start) + (part.kind !== "tilde" && part.quoted ? `"${quoted}"` : quoted);
      from = end;
    }
  };
  visit(outermost);
  return text === "" ? outermost.raw : text + source.slice(from, outermost.span[1]);
}
