// What a filter in a pipeline probably lets through. This decides about stops, and approves nothing.
import type { Filter } from "../../model/walk.js";
import type { Word } from "./syntax.js";

const PROPERTY = /^(?:\$(?:_|PSItem)\.)?(Name|Key|Extension)$/i;
const MAX_NAMES = 32;

export const named = (glob: string): Filter => ({ glob, on: "name", ignoreCase: true });

/** The entries with one of these names, which may have wildcards. */
export function anyNamed(words: readonly Word[]): Filter {
  const isKnown = words.length <= MAX_NAMES && words.every(({ isComputed }) => !isComputed);
  return isKnown ? { any: words.map(({ text }) => named(text)) } : "maybe";
}

/** For the words after `Where-Object`, as in `Name -like '*.md'` and `{ $_.Extension -in '.ts','.js' }`. */
export function conditionOf(given: readonly Word[]): Filter {
  const [block, another] = given[0]?.inner ?? [];
  const words = given[0]?.typed[0] === "{" && block?.length === 1 && !another ? (block[0]?.words ?? []) : given;
  const [all, any] = [split(words, "-and"), split(words, "-or")];
  if (all.length > 1 && any.length > 1) return "maybe";
  return any.length > 1 ? { any: any.map(comparison) } : { all: all.map(comparison) };
}

function split(words: readonly Word[], operator: string): Word[][] {
  const lists: Word[][] = [[]];
  for (const word of words) {
    if (word.typed.toLowerCase() === operator) lists.push([]);
    else lists.at(-1)?.push(word);
  }
  return lists;
}

function comparison([subject, operator, ...rest]: readonly Word[]): Filter {
  const property = PROPERTY.exec(subject?.typed ?? "")?.[1];
  const values = rest[0]?.typed.match(/^@?\(.*\)$/s) && rest.length === 1 ? (rest[0].inner[0]?.[0]?.words ?? []) : rest;
  const isList = values.every(({ continuesList }, index) => index === 0 || continuesList);
  if (!property || !isList || !values[0] || values[0].isComputed) return "maybe";
  const start = /^Extension$/i.test(property) ? "*" : "";
  const test = operator?.typed.toLowerCase() ?? "";
  if (test === "-match" && /^[\w|]+$/.test(values[0].text) && !start)
    return anyNamed(values[0].text.split("|").map((text) => ({ ...(values[0] as Word), text: `*${text}*` })));
  const listed = anyNamed(values.map((word) => ({ ...word, text: start + word.text })));
  if (/^-(?:eq|like|in)$/.test(test)) return listed;
  return /^-(?:ne|notlike|notin)$/.test(test) && !start ? { not: listed } : "maybe";
}
