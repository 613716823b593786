import { askFinding, type Finding } from "../../model/finding.js";
import type { Span } from "../../model/span.js";
import { hexOf } from "../../model/text.js";
import type { Mask } from "./tokenize.js";

/** The scanner's place in one region: the line, a substitution or a heredoc's body. */
export interface Cursor {
  readonly source: string;
  at: number;
  readonly end: number;
  /** How many expansions enclose the region. */
  readonly depth: number;
  /** What shell-quote must not see of the region, in order. */
  readonly masks: Mask[];
  readonly findings: Finding[];
}

/** The characters that end a word. It also holds "", for the end of the region. */
export const WORD_END = " \t\n|&;()<>";

/** The character at an offset from the cursor, or "" outside the region. */
export function peek(cursor: Cursor, offset = 0): string {
  const index = cursor.at + offset;
  return index < cursor.end ? (cursor.source[index] as string) : "";
}

/** What a sticky pattern matches at the cursor, or "". The match is cut off at the end of the region. */
export function lookingAt(cursor: Cursor, pattern: RegExp): string {
  pattern.lastIndex = cursor.at;
  return pattern.test(cursor.source) ? cursor.source.slice(cursor.at, Math.min(pattern.lastIndex, cursor.end)) : "";
}

/** Steps over what a sticky pattern matches, and returns it. */
export function take(cursor: Cursor, pattern: RegExp): string {
  const text = lookingAt(cursor, pattern);
  cursor.at += text.length;
  return text;
}

/** Steps over characters that shell-quote would misread, and shows it `text` in their place. */
export function skipMasked(cursor: Cursor, length: number, text: string): void {
  cursor.masks.push({ start: cursor.at, end: cursor.at + length, text });
  cursor.at += length;
}

/** A cursor of its own for a region inside this one. */
export function regionAt({ source, findings }: Cursor, at: number, end: number, depth: number): Cursor {
  return { source, at, end, depth, masks: [], findings };
}

/** The span from the cursor, of this length. */
export function ahead(cursor: Cursor, length: number): Span {
  return [cursor.at, Math.min(cursor.at + length, cursor.end)];
}

/** The character at an index, as `U+00A0`. */
export function codePointAt(source: string, index: number): string {
  return `U+${hexOf(source.slice(index), 4).toUpperCase()}`;
}

/** bash 3, which macOS ships, looks for a substitution's end without knowing about the comments and heredocs in it. */
export function checkSkippedText(cursor: Cursor, what: string, span: Span, hint: string): void {
  if (cursor.depth === 0 || !/[()'"`\\]/.test(cursor.source.slice(...span))) return;
  const message = `quotes and parentheses in a ${what} inside a substitution are not supported`;
  cursor.findings.push(askFinding("unsupported", message, span, hint));
}
