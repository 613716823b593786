import { askFinding, excerpt, type Finding } from "./finding.js";
import type { Span } from "./span.js";
import { rulesOutFlag, startingWith, type Unknown } from "./value.js";

/** One word of an argument vector. */
export interface Argument {
  /** The value. Where that is unknown, the text without quotes and with its expansions as typed. */
  text: string;
  span: Span;
  unknown: Unknown | null;
  /** Set where the value is known although a command prints it, as in `"$(pwd)/src"`. */
  hasSubstitution?: true;
}

/** A word that `xargs`, `find` or `fd` fills in. It needs no option, only proof. */
export function supplied(text: string, span: Span, known: Partial<Unknown>): Argument {
  return { text, span, unknown: { ...startingWith(known.prefix ?? ""), ...known } };
}

/** Whether the word is certainly this text. The text of an unknown word can be anything, `--` included. */
export function isLiteral(word: Argument | undefined, text: string): boolean {
  return word?.text === text && !word.unknown;
}

/** Whether the word is a process substitution. */
export function isProcess({ text, unknown }: Argument): boolean {
  return unknown?.prefix === "/dev/fd/" && /^[<>]\(/.test(text);
}

/** The part of a word that is certain: all of a literal word, the start of an unknown one. */
export function certainText(word: Argument): string {
  return word.unknown ? word.unknown.prefix : word.text;
}

/** The word without its first characters, which must be certain. */
export function wordFrom(word: Argument, offset: number): Argument {
  const prefix = word.unknown?.prefix.slice(offset) ?? "";
  const unknown = word.unknown && { ...word.unknown, prefix, neverFlag: rulesOutFlag(prefix), bounds: null };
  return { text: word.text.slice(offset), span: word.span, unknown };
}

/** Whether the word stands for what `xargs` or `fd` appends, and so has no text of its own. */
function isAppended(word: Argument): boolean {
  return word.unknown !== null && word.text === "";
}

/** The words' text, as patterns and callers see it. */
export function textsOf(words: readonly Argument[]): string[] {
  return (words.some(isAppended) ? words.filter((word) => !isAppended(word)) : words).map((word) => word.text);
}

/** The finding for an unknown word that could change the verdict. `risk` completes "its value could ...". */
export function unproved(word: Argument, risk: string, hint = writeItOut(word)): Finding {
  const subject = isAppended(word) ? "the words that it supplies are" : `${excerpt(word.text)} is`;
  return askFinding("unresolvable", `${subject} not known in advance, and could ${risk}`, word.span, hint);
}

function writeItOut({ unknown }: Argument): string {
  return unknown?.needsAllowSubstitution
    ? "Run the inner command first, and write its output in its place."
    : "Write the value out.";
}

/** The finding for an unknown word in a place where a flag would count. Only a path can be given a start of `./`. */
export function couldBeFlag(word: Argument, isPath: boolean): Finding {
  if (!isPath || word.unknown?.needsAllowSubstitution) return unproved(word, "be a flag");
  if (isAppended(word)) return unproved(word, "be flags", "End the command with --.");
  const hint = word.unknown?.splits
    ? 'Quote it and give it a literal start, as in "./$name", or write the value out.'
    : 'Give it a literal start, as in ./*.ts or "./$name".';
  return unproved(word, "be a flag", hint);
}

/** A piece of a word, such as a file's name inside a script, as a word of its own. */
export function literalIn(word: Argument, text: string): Argument {
  return { text, span: word.span, unknown: null };
}
