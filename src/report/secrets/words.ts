// Views of a line's words for finding secrets. They use the fallback reader, since a refused line is logged too.
import { precompiled } from "../../model/precompiled.js";
import type { Span } from "../../model/span.js";
import { unquote, WORD } from "../../shell/fallback/words.js";

/** Marks where a word ends in the text without quotes. */
export const WORD_END = "\0";

const SHELL_WORD = new RegExp(WORD, "g");
const BETWEEN_BLANKS = /(?:\\[\s\S]|[^\s;&|()<>`])+/g;

/** A line without its quotes, and for each character, the index that it came from. */
export interface Unquoted {
  text: string;
  origins: readonly number[];
}

/** One word of an `Unquoted`. */
export interface Word {
  text: string;
  span: Span;
  /** The blanks and operators in front of it, as typed. */
  gap: string;
}

/** The line as a lenient shell would see it. Without `pairsQuotes`, quoted text splits too, as `bash -c` splits it. */
export function withoutQuotes(line: string, pairsQuotes: boolean): Unquoted {
  const origins: number[] = [];
  let text = "";
  let end = 0;
  for (const { 0: typed, index } of line.matchAll(pairsQuotes ? precompiled(SHELL_WORD) : BETWEEN_BLANKS)) {
    const word = pairsQuotes ? unquote(typed).text : typed.replace(/\\\n|\\([\s\S])|["']/g, "$1");
    text += WORD_END.repeat(index - end) + word;
    while (end < index) origins.push(end++);
    for (const offset of offsetsIn(typed, word)) origins.push(index + offset);
    end = index + typed.length;
  }
  return { text: text + WORD_END, origins: [...origins, line.length - 1] };
}

/** Where each character of a word stands in its typed form. One that an escape such as `\x41` made stands at the escape. */
function offsetsIn(typed: string, word: string): number[] {
  const isDecoded = /\$'[^']*\\/.test(typed);
  let at = 0;
  return Array.from({ length: word.length }, (_, index) => {
    if (isDecoded) return index === word.length - 1 ? typed.length - 1 : Math.min(index, typed.length - 1);
    while (at < typed.length - 1 && typed[at] !== word[index]) at++;
    return Math.min(at++, typed.length - 1);
  });
}

/** The words of the line, by pipeline. */
export function pipelinesOf(line: string, { text, origins }: Unquoted): Word[][] {
  const words = Array.from(text.matchAll(/[^\0]+/g), ({ index, 0: word }): Word => {
    let from = index;
    while (text[from - 1] === WORD_END) from--;
    return { text: word, span: [index, index + word.length], gap: line.slice(origins[from], origins[index]) };
  });
  // `{ echo x; } |` and a line break after the pipe continue it.
  return splitBefore(
    words,
    ({ text, gap }) => /[;\n]|&&|\|\|/.test(gap) && text !== "}" && !/(?<!\|)\|(?!\|)/.test(gap),
  );
}

/** The words of a pipeline, by command. */
export function commandsOf(pipeline: readonly Word[]): Word[][] {
  return splitBefore(pipeline, ({ gap }) => gap.includes("|"));
}

function splitBefore(words: readonly Word[], startsGroup: (word: Word) => boolean): Word[][] {
  const groups: Word[][] = [];
  for (const word of words) {
    if (groups.length === 0 || startsGroup(word)) groups.push([]);
    groups.at(-1)?.push(word);
  }
  return groups;
}
