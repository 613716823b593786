import parse from "shell-quote/parse.js";
import type { Token } from "./syntax.js";

// shell-quote holds several objects for each word until it returns, which slows a very long line down.
const WORDS_PER_CALL = 256;

/**
 * Has shell-quote split and unquote the words that the scanner prepared.
 * If the two disagree on what the words are, nothing about the line can be trusted.
 */
export function removeQuotes(words: readonly Token[]): void {
  for (let start = 0; start < words.length; start += WORDS_PER_CALL) {
    const batch = words.slice(start, start + WORDS_PER_CALL);
    const values = parse(batch.map((word) => word.value).join(" "));
    batch.forEach((word, index) => {
      const value = values[index];
      if (typeof value !== "string" || values.length !== batch.length) {
        throw new Error("the scanner and the tokenizer disagree");
      }
      word.value = value;
    });
  }
}
