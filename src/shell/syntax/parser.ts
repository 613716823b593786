// The grammar's place in a list of tokens, and its smallest steps.
import { excerpt } from "../../model/finding.js";
import type { Span } from "../../model/span.js";
import { checkBraces } from "./braces.js";
import { ACCEPTED, refuse, syntaxError } from "./subset.js";
import { bareText, type Operator, type Redirect, type Token, type Word } from "./tree.js";

/** The tokens of the line or of one substitution, as far as they are parsed. */
export interface Parser {
  readonly tokens: readonly Token[];
  readonly inSubstitution: boolean;
  at: number;
  depth: number;
}

/** What ends a list. "" is the end of the tokens. */
export const CLOSERS: ReadonlySet<string> = new Set(" ) } then elif else fi do done esac ;; ;& ;;&".split(" "));

const OTHER_KEYWORDS: ReadonlySet<string> = new Set(["function", "select", "coproc", "in", "]]", "!", "time"]);

/** Whether the shell would read this word as syntax at the start of a command. */
export function isSyntaxAtStart(text: string): boolean {
  return CLOSERS.has(text) || ACCEPTED.compound.has(text) || OTHER_KEYWORDS.has(text) || ACCEPTED.assignment.test(text);
}

/** The operator or the word as typed at an offset from the parser's place, or "" at the end. */
export function upcoming(parser: Parser, offset = 0): string {
  const token = parser.tokens[parser.at + offset];
  if (!token) return "";
  if (token.kind === "word") return token.raw;
  return token.kind === "operator" ? token.text : token.kind === "heredoc" ? token.delimiter.raw : "((";
}

/** Whether a word comes next. */
export function atWord(parser: Parser): boolean {
  return parser.tokens[parser.at]?.kind === "word";
}

/** The span of the token at an index, up to the end of the last one that is parsed. */
export function spanFrom({ tokens, at }: Parser, first: number): Span {
  return [(tokens[first] as Token).span[0], (tokens[Math.max(first, at - 1)] as Token).span[1]];
}

/** Steps over the operator or keyword if it comes next. */
export function accept(parser: Parser, text: string): boolean {
  if (upcoming(parser) !== text) return false;
  parser.at++;
  return true;
}

/** Steps over the operator or keyword, which must come next. */
export function expect(parser: Parser, text: string): void {
  if (!accept(parser, text)) unexpected(parser, text);
}

/** Steps over any newlines. */
export function skipNewlines(parser: Parser): void {
  while (accept(parser, "\n"));
}

/** Refuses the next token, or the end of the line, in place of what was wanted. */
export function unexpected(parser: Parser, wanted: string): never {
  const token = parser.tokens[parser.at];
  if (!token) syntaxError(`the command ends where ${wanted} should follow`, (parser.tokens.at(-1) as Token).span);
  const found = upcoming(parser) === "\n" ? "a newline" : excerpt(upcoming(parser));
  syntaxError(`${found} stands where ${wanted} should follow`, token.span);
}

/** Takes the next token, which must be a word. */
export function takeWord(parser: Parser): Word {
  const word = parser.tokens[parser.at];
  if (word?.kind !== "word") unexpected(parser, "a word");
  if (word.raw === "}") refuse("loneBrace", word.span);
  parser.at++;
  return word;
}

/** Takes a word outside `[[ ]]`, where `=~` is no operator and the word after it no regular expression. */
export function takePlainWord(parser: Parser): Word {
  const word = takeWord(parser);
  if (word.raw === "=~") refuse("equalsWord", word.span);
  return word;
}

/** Takes a word in which the shell expands braces. */
export function takeArgument(parser: Parser): Word {
  const word = takePlainWord(parser);
  checkBraces(word);
  return word;
}

/** Whether a redirect comes next. */
export function atRedirect(parser: Parser): boolean {
  const token = parser.tokens[parser.at];
  return token?.kind === "operator" && (token.text[0] === ">" || token.text[0] === "<" || token.text[1] === ">");
}

/** Refuses text that touches the `)` just parsed. zsh takes the (a)(b) of a case for one word. */
export function checkApart(parser: Parser): void {
  const goesOn = atWord(parser) || atRedirect(parser) || upcoming(parser)[0] === "(";
  const touches = parser.tokens[parser.at]?.span[0] === parser.tokens[parser.at - 1]?.span[1];
  if (goesOn && touches) refuse("afterParenthesis", spanFrom(parser, parser.at));
}

/** Takes the next redirect, with its target. */
export function takeRedirect(parser: Parser): Redirect {
  const { text: operator, descriptor, span } = parser.tokens[parser.at++] as Operator;
  const next = parser.tokens[parser.at];
  if (next?.kind === "heredoc") {
    parser.at++;
    return { operator, descriptor, target: next.delimiter, body: next.body, span: [span[0], next.span[1]] };
  }
  const target = operator === "<<<" ? takePlainWord(parser) : takeArgument(parser);
  const first = bareText(target.parts[0])[0];
  // bash ends the token at the dash of >&-, and zsh reads >! as one operator.
  if ((operator[1] === "&" && first === "-" && target.raw !== "-") || first === "!") refuse("target", target.span);
  return { operator, descriptor, target, body: null, span: [span[0], target.span[1]] };
}
