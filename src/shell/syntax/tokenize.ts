// shell-quote tokenizes the masked text. If the scanner read any word or operator otherwise, nothing can be trusted.
import parse from "shell-quote/parse.js";
import type { Span } from "../../model/span.js";
import type { Token, Word } from "./tree.js";

/** Stands for an expansion. It is refused in input, so it cannot be forged. */
export const PLACEHOLDER = "\0";

/** A stretch of the source that shell-quote cannot read as a shell does, and what it is shown instead. */
export interface Mask {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Throws unless shell-quote finds exactly these tokens in the region. */
export function confirmTokens(source: string, region: Span, masks: readonly Mask[], tokens: readonly Token[]): void {
  const entries = parse(masked(source, region, masks));
  let at = 0;
  const isWord = (text: string): boolean => {
    const entry = entries[at++];
    return typeof entry === "object" ? "pattern" in entry && entry.pattern === text : entry === text;
  };
  const isOperator = (text: string): boolean => {
    const entry = entries[at++];
    return typeof entry === "object" && "op" in entry && entry.op === text;
  };
  const agrees = (token: Token): boolean => {
    if (token.kind === "arithmetic-command") return isWord(PLACEHOLDER);
    if (token.kind !== "operator") return isWord(textOf(token.kind === "word" ? token : token.delimiter));
    return (token.descriptor === "" || isWord(token.descriptor)) && isOperator(token.text === "\n" ? ";" : token.text);
  };
  if (!tokens.every(agrees) || at !== entries.length) throw new Error("the scanner and the tokenizer disagree");
}

function masked(source: string, [start, end]: Span, masks: readonly Mask[]): string {
  let text = "";
  let from = start;
  for (const mask of masks) {
    text += source.slice(from, mask.start) + mask.text;
    from = mask.end;
  }
  return text + source.slice(from, end);
}

function textOf({ parts }: Word): string {
  let text = "";
  for (const part of parts) text += part.kind === "text" ? part.text : part.kind === "tilde" ? "~" : PLACEHOLDER;
  return text;
}
