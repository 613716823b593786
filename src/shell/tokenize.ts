import parse from "shell-quote/parse.js";
import type { Token } from "./syntax.js";

/**
 * Has shell-quote split and unquote the words that the scanner prepared, in one call for the whole line.
 * If the two disagree on what the words are, nothing about the line can be trusted.
 */
export function removeQuotes(words: readonly Token[]): void {
  if (words.length === 0) return;
  const values = parse(words.map((word) => word.value).join(" "));
  let index = 0;
  for (const word of words) {
    const value = values[index++];
    if (typeof value !== "string" || values.length !== words.length) {
      throw new Error("the scanner and the tokenizer disagree");
    }
    word.value = value;
  }
}
