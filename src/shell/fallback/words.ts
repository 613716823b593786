// Finds words in any text, also in text that the parser refuses. It never fails, so it may only make a verdict stricter
// or a log safer. A pattern finds where each word ends, and shell-quote removes its quotes.

import parse from "shell-quote/parse.js";
import { precompiled } from "../../model/precompiled.js";
import { PLACEHOLDER } from "../syntax/tokenize.js";

/** Text in which brackets pair up, to a depth that keeps the search linear. */
function balanced(open: string, close: string, depth = 3): string {
  const nested = depth > 0 ? `|${open}${balanced(open, close, depth - 1)}${close}` : "";
  return `(?:[^${open}${close}]${nested})*`;
}

const IN_PARENTHESES = balanced("\\(", "\\)");
const ESCAPE = String.raw`\\[\s\S]?`;
// bash 5.3 also runs the commands in `${ a; }`.
const RUNS = String.raw`\$\((?!\(${IN_PARENTHESES}\)\))${IN_PARENTHESES}\)|\$\{[\s|][^{}]*\}|\`(?:\\[\s\S]|[^\`\\])*\``;
const VALUE = String.raw`\$\(${IN_PARENTHESES}\)|\$\{${balanced("{", "}")}\}|\$\[[^[\]]*\]|\$(?:\w+|[@*#?$!-])`;
const PROCESS = String.raw`[<>]\(${IN_PARENTHESES}\)`;
const ARRAY = String.raw`(?<=[\w\]+]=)\(${IN_PARENTHESES}\)`;
const SINGLE_QUOTED = String.raw`\$'(?:\\[\s\S]|[^'\\])*'|'[^']*'`;
// A substitution must not match as text too, or each one in the unclosed `"$(a)$(a)$(a)` would double the search.
const QUOTED_TEXT = String.raw`(?:\\[\s\S]|(?!${RUNS})[^"\\])*`;
// The limit keeps the search linear where substitutions hide every later quote, as in `'$('"')'` many times over.
const DOUBLE_QUOTED = String.raw`\$?"${QUOTED_TEXT}(?:(?:${RUNS})${QUOTED_TEXT}){0,64}"`;

/** The source of a pattern for one word. A quote that is never closed counts as text. */
export const WORD = String.raw`(?:${ESCAPE}|${SINGLE_QUOTED}|${DOUBLE_QUOTED}|${RUNS}|${VALUE}|${PROCESS}|${ARRAY}|[^\s;&|()<>])+`;

const PIECES = new RegExp(
  `(${SINGLE_QUOTED})|(${DOUBLE_QUOTED})|(${RUNS}|${PROCESS})|(${VALUE}|${ARRAY}|[*?]|^~)|(${ESCAPE})|["']`,
  "g",
);
const PIECES_IN_TEXT = new RegExp(String.raw`(\\[$\`"\\\n])|(${RUNS})|(${VALUE})`, "g");

/** One word without its quotes. */
export interface Unquoted {
  /** Expansions stay as typed. */
  readonly text: string;
  /** How many characters come before the first expansion or glob. Null if there is none. */
  readonly certain: number | null;
  /** Where the typed word holds something that the shell expands, and whether that runs commands. */
  readonly expansions: readonly Expansion[];
}

export interface Expansion {
  readonly typed: string;
  readonly offset: number;
  readonly runsCommands: boolean;
}

/** The expansions in text where quotes mean nothing: between double quotes, or in a heredoc. */
export function expansionsIn(text: string, start = 0): Expansion[] {
  return [...text.matchAll(PIECES_IN_TEXT)]
    .filter(([, escaped]) => !escaped)
    .map(({ 0: typed, 2: runs, index }) => ({ typed, offset: start + index, runsCommands: runs !== undefined }));
}

export function unquote(typed: string): Unquoted {
  const expansions: Expansion[] = [];
  let text = "";
  let certain: number | null = null;
  let end = 0;
  const expand = (expansion: Expansion): void => {
    expansions.push(expansion);
    certain ??= text.length;
    text += expansion.typed;
  };
  for (const { 0: piece, 1: single, 2: double, 3: runs, 4: value, 5: escaped, index } of typed.matchAll(
    precompiled(PIECES),
  )) {
    text += typed.slice(end, index);
    end = index + piece.length;
    if (runs || value) expand({ typed: piece, offset: index, runsCommands: runs !== undefined });
    else if (escaped) text += escaped.slice(1).replace("\n", "");
    else if (single) text += withoutQuotes(single);
    else if (double) {
      let from = index + piece.indexOf('"') + 1;
      for (const expansion of expansionsIn(typed.slice(from, end - 1), from)) {
        text += withoutDoubleQuotes(typed.slice(from, expansion.offset));
        expand(expansion);
        from = expansion.offset + expansion.typed.length;
      }
      text += withoutDoubleQuotes(typed.slice(from, end - 1));
    }
  }
  return { text: (text + typed.slice(end)).replaceAll(PLACEHOLDER, ""), certain, expansions };
}

function withoutQuotes(quoted: string): string {
  return String(parse(quoted)[0] ?? "");
}

/** shell-quote would expand a stray `$`, and keep an escaped line break. */
function withoutDoubleQuotes(text: string): string {
  const masked = text.replace(/\\[\s\S]|[$"]/g, (piece) =>
    piece === "\\\n" ? "" : piece.length > 1 ? piece : `\\${piece}`,
  );
  return text.includes("\\") ? withoutQuotes(`"${masked}"`) : text;
}
