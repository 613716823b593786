// Finds the literal texts that a regular expression needs in order to match. The expression itself is never run.

import { flatMap } from "../../model/lists.js";

/** How a pattern is read. `extended` also stands for the syntax of Perl, Rust and JavaScript. */
export type PatternSyntax = "fixed" | "basic" | "extended";

/** Stands for text that the pattern does not spell out. */
const GAP = "\n";
const MAX_ALTERNATIVES = 100;

// Only a list that ends at the same place for every tool: POSIX takes the backslash in `[a\]b]` for a member.
const CHARACTER_LIST = /\[(?!\^?\])(?:\[:[a-z]+:\]|\\[^\w[\]\\]|\\[dswDSWtnr]|[^[\]\\])+\]/;
const TOKEN = new RegExp(`${CHARACTER_LIST.source}|\\\\?[^]`, "gu");
const OPERATORS = /^\\?[(){}|+?]$/;
// Other letters take an argument or change the syntax, as `\x41` and `\Q` do.
const CLASS_OR_ANCHOR = /^(?:[.^$\r]|\[.+|\\[bBdDsSwWtnr<>`'])$/s;
const LITERAL = /^(?:[^\\[*+?{})]|\\[!-/:-@[-_{-~ ])$/u;

/** A match holds every text of one of the lists. Null if the pattern is not plain, or needs no text. */
export function requiredTexts(pattern: string, syntax: PatternSyntax): string[][] | null {
  const lists: string[][] = [];
  // grep takes each line for a pattern of its own.
  for (const line of pattern.split("\n")) {
    const alternatives = syntax === "fixed" ? [line] : alternativesOf(tokensOf(line, syntax), false);
    if (!alternatives) return null;
    for (const alternative of alternatives) lists.push(alternative.match(/[^\r\n]+/g) ?? []);
  }
  return lists.some((texts) => texts.length === 0) ? null : lists;
}

/** The tokens in extended syntax, last first. */
function tokensOf(pattern: string, syntax: PatternSyntax): string[] {
  const tokens: string[] = pattern.match(TOKEN) ?? [];
  const swapped = (token: string): string => (OPERATORS.test(token) ? (token[1] ?? `\\${token}`) : token);
  return (syntax === "basic" ? tokens.map(swapped) : tokens).reverse();
}

/** Reads to the end of the pattern or group. An unclosed group is an error for every tool, so it may end anywhere. */
function alternativesOf(tokens: string[], isGroup: boolean): string[] | null {
  const finished: string[] = [];
  let open = [""];
  for (let token = tokens.pop(); token !== undefined && !(isGroup && token === ")"); token = tokens.pop()) {
    if (token === "|") {
      finished.push(...open);
      open = [""];
      continue;
    }
    const atom = atomOf(token, tokens);
    if (!atom) return null;
    const endings = withRepetition(atom, tokens);
    open = flatMap(open, (start) => endings.map((ending) => start + ending));
    if (finished.length + open.length > MAX_ALTERNATIVES) return null;
  }
  return [...finished, ...open];
}

function atomOf(token: string, tokens: string[]): string[] | null {
  if (token === "(") {
    if (tokens.at(-1) === "?" && tokens.at(-2) === ":") tokens.length -= 2;
    return alternativesOf(tokens, true);
  }
  // A brace without a partner counts nothing, as in `class A {`.
  if (CLASS_OR_ANCHOR.test(token) || token === "}" || (token === "{" && !tokens.includes("}"))) return [GAP];
  return LITERAL.test(token) ? [token.replace(/^\\/, "")] : null;
}

/** Only a lone `+` keeps the text: POSIX reads `a+?` as `(a+)?`. */
function withRepetition(atom: string[], tokens: string[]): string[] {
  let operators = "";
  for (let length = repetitionLength(tokens); length > 0; length = repetitionLength(tokens))
    operators += tokens.splice(-length).join("");
  if (operators === "") return atom;
  return operators === "+" ? atom.map((text) => text + GAP) : [GAP];
}

function repetitionLength(tokens: readonly string[]): number {
  if (tokens.at(-1) !== "{") return /^[*+?]$/.test(tokens.at(-1) ?? "") ? 1 : 0;
  return /^\{[\d,]+\}/.exec(tokens.slice(-12).reverse().join(""))?.[0].length ?? 0;
}
