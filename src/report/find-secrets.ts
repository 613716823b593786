// Finds secrets in raw text, so that it works as well on a line that cannot be parsed.
import type { Span } from "../model/span.js";
import { secretsByName } from "./secrets/by-name.js";
import { secretsByShape } from "./secrets/by-shape.js";
import { secretsInCommands } from "./secrets/in-commands.js";
import { secretsInPowerShell } from "./secrets/in-powershell.js";
import { pipelinesOf, type Unquoted, withoutQuotes } from "./secrets/words.js";

const TYPED_VALUE = /"(?!\s)(?:[^"\\\n]|\\.)*"|'(?!\s)[^'\n]*'|\\"[^"\n]*"|[^\s'";&|]+/y;
const UNQUOTED_VALUE = /[^\0]+/y;

/** The ranges of the text that hold secrets, in order and apart. */
export function findSecrets(text: string): Span[] {
  // No one view is enough: quotes can join or split a secret, and a stray quote puts them out of step.
  // printf's escapes are replaced by as many characters, so that indexes hold.
  const printed = text.replace(/\\[nrt]/g, (sequence) => (sequence === "\\n" ? "\r\n" : "  "));
  const [paired, split] = [withoutQuotes(text, true), withoutQuotes(text, false)];
  return merge([
    ...secretsInPowerShell(text),
    ...[...new Set([text, printed])].flatMap((view) => secretsInText(view, TYPED_VALUE)),
    ...(paired.text === split.text ? [paired] : [paired, split]).flatMap((view) => secretsInWords(text, view)),
  ]);
}

function secretsInText(text: string, value: RegExp): Span[] {
  return [...secretsByShape(text), ...secretsByName(text, value)].filter(([start, end]) => start < end);
}

function secretsInWords(line: string, unquoted: Unquoted): Span[] {
  const { text, origins } = unquoted;
  return [...secretsInText(text, UNQUOTED_VALUE), ...secretsInCommands(pipelinesOf(line, unquoted))].map(
    ([start, end]) => [origins[start] as number, (origins[end - 1] as number) + 1],
  );
}

/** Sorts the ranges, and joins those that overlap. */
export function merge(spans: readonly Span[]): Span[] {
  const merged: Span[] = [];
  for (const [start, end] of [...spans].sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}
