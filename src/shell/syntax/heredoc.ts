import type { Span } from "../../model/span.js";
import { type Cursor, checkSkippedText, take } from "./cursor.js";
import { ACCEPTED, refuse } from "./subset.js";
import type { List, Token, Word } from "./tree.js";

const BODY_TEXT = /[^\\$`]+|\\[\s\S]?/y;

/** Steps over the body at the cursor and its closing line. `expands` is true if the delimiter has no quotes. */
export function skipHeredoc(cursor: Cursor, delimiter: Word, stripsTabs: boolean): { span: Span; expands: boolean } {
  const match = ACCEPTED.heredocDelimiter.exec(delimiter.raw) ?? refuse("delimiter", delimiter.span);
  const name = match[1] ?? match[2] ?? (match[4] as string);
  const expands = match[3] === "";
  const { source, at: start } = cursor;
  while (cursor.at < cursor.end) {
    const lineStart = cursor.at;
    const newline = source.indexOf("\n", lineStart);
    const lineEnd = newline < 0 ? cursor.end : Math.min(newline, cursor.end);
    const typed = source.slice(lineStart, lineEnd);
    const line = stripsTabs ? typed.replace(/^\t+/, "") : typed;
    cursor.at = Math.min(lineEnd + 1, cursor.end);
    if (line === name) {
      checkSkippedText(cursor, "heredoc", [start, lineStart], "Use a quoted string.");
      return { span: [start, lineStart], expands };
    }
    if (expands && line.endsWith("\\")) refuse("splitHeredoc", [lineEnd - 1, lineEnd]);
    if (cursor.depth > 0 && line.startsWith(name)) refuse("nearDelimiter", [lineStart, lineEnd]);
  }
  refuse("openHeredoc", delimiter.span);
}

/**
 * bash 5.2 prints a substitution from its tree and reads it again. After a heredoc it may drop a `;` or misplace the body,
 * so only the simple commands of the last chain may have one.
 */
export function checkNestedHeredocs(tokens: readonly Token[], body: List): void {
  const first = tokens.find(({ kind }) => kind === "heredoc");
  if (!first) return;
  const stages = body.at(-1)?.pipelines.flatMap((pipeline) => pipeline.stages) ?? [];
  const isLast = stages.some(({ span }) => span[0] <= first.span[0]);
  if (!isLast || stages.some(({ command }) => command.kind !== "simple")) refuse("nestedHeredoc", first.span);
}

/** Scans the text of an unquoted heredoc, up to a `$` or a backtick. */
export function scanHeredocText(cursor: Cursor): string {
  let text = "";
  for (let piece = take(cursor, BODY_TEXT); piece !== ""; piece = take(cursor, BODY_TEXT)) {
    text += /^\\[\\$`]/.test(piece) ? piece[1] : piece;
  }
  return text;
}

/** The text without the tabs that `<<-` takes from the start of each line. */
export function withoutTabs(text: string, startsLine: boolean): string {
  return text.replace(startsLine ? /(^|\n)\t+/g : /(\n)\t+/g, "$1");
}
