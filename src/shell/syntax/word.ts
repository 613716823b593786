// The pieces of a word that hold no further words or commands.
import type { Span } from "../../model/span.js";
import { endsInSpareBrace } from "./braces.js";
import { ahead, type Cursor, lookingAt, peek, skipMasked, take, WORD_END } from "./cursor.js";
import { refuseSpace, scanAnsiCQuotes, scanEscape, scanSingleQuotes } from "./quotes.js";
import { ACCEPTED, refuse, syntaxError } from "./subset.js";
import type { Text, Tilde, Word, WordPart } from "./tree.js";

const PLAIN_TEXT = /[^\s'"\\$`|&;()<>~#]+/y;
// bash expands ~ in any word that looks like an assignment.
const ASSIGNMENT_START = /^[A-Za-z_]\w*(?:\+?=|\[)/;
const USER_NAME = /[A-Za-z_][\w.-]*/y;

/** A word, as far as it is scanned. */
export interface Draft {
  readonly start: number;
  readonly parts: WordPart[];
  /** True while it holds nothing but empty quotes, after which zsh still expands `~` and `=`. */
  isEmpty: boolean;
  /** True once it holds an expansion, or a character that could start a pattern. */
  expands: boolean;
  /** Whether it starts like an assignment. Null until a `~` makes that matter. */
  assigns: boolean | null;
}

/** An empty word at the cursor. */
export function draftAt(cursor: Cursor): Draft {
  return { start: cursor.at, parts: [], isEmpty: true, expands: false, assigns: null };
}

/** Text as a part. */
export function textPart(text: string, quoted: boolean): Text {
  return { kind: "text", text, quoted };
}

/** Adds a part, and joins it to text of the same kind before it. */
export function addPart(draft: Draft, part: WordPart): void {
  const { parts } = draft;
  const last = parts[parts.length - 1];
  const joins = part.kind === "text" && last?.kind === "text" && last.quoted === part.quoted;
  if (joins) parts[parts.length - 1] = textPart(last.text + part.text, part.quoted);
  else parts.push(part);
  draft.isEmpty &&= part.kind === "text" && part.text === "";
  draft.expands ||= part.kind !== "text" || (!part.quoted && /[*?[{]/.test(part.text));
}

/** Whether the word ends at the cursor. A continuation before a blank is no part of it. */
export function atWordEnd(cursor: Cursor): boolean {
  const char = peek(cursor);
  return WORD_END.includes(char) || (char === "\\" && peek(cursor, 1) === "\n" && " \t\n".includes(peek(cursor, 2)));
}

/** The word that ends at the cursor. */
export function finishWord(cursor: Cursor, { start, parts }: Draft): Word {
  const typed = cursor.source.slice(start, cursor.at);
  const span: Span = [start, cursor.at];
  const raw = typed.includes("\\\n") ? withoutContinuations(typed) : typed;
  if (typed !== "}" && typed.includes("}") && endsInSpareBrace(parts)) refuse("closingBrace", span);
  return { kind: "word", raw, parts, span };
}

/** Keywords and assignments are told from the unquoted start of a word, so only that needs joining. */
function withoutContinuations(typed: string): string {
  return typed.replace(/^(?:[^'"\\$`]|\\\n)+/, (head) => head.replaceAll("\\\n", ""));
}

/** Scans the next piece of a word, which is neither in double quotes nor an expansion with `$` or backticks. */
export function scanLiteral(cursor: Cursor, draft: Draft): void {
  const char = peek(cursor);
  if (char === "'") addPart(draft, textPart(scanSingleQuotes(cursor), true));
  else if (char === "$") addPart(draft, textPart(scanAnsiCQuotes(cursor), true));
  else if (char === "\\" && peek(cursor, 1) === "\n") skipContinuation(cursor, draft);
  else if (char === "\\") addPart(draft, textPart(scanEscape(cursor), true));
  else if (char === "~") addPart(draft, scanTilde(cursor, draft));
  else addPart(draft, textPart(scanPlainText(cursor, draft), false));
}

function scanPlainText(cursor: Cursor, draft: Draft): string {
  if (peek(cursor) === "#") {
    skipMasked(cursor, 1, "\\#");
    return "#";
  }
  const text = lookingAt(cursor, PLAIN_TEXT) || refuseSpace(cursor, cursor.at);
  if (draft.isEmpty && text[0] === "=" && !`=${WORD_END}`.includes(peek(cursor, 1))) {
    const isOperator = cursor.at === draft.start && peek(cursor, 1) === "~" && " \t".includes(peek(cursor, 2));
    if (!isOperator) refuse("equalsWord", ahead(cursor, text.length));
  }
  cursor.at += text.length;
  return text;
}

function skipContinuation(cursor: Cursor, draft: Draft): void {
  // The joined text could form something that neither half shows.
  if (draft.expands || "~=(<>\\".includes(peek(cursor, 2))) refuse("splitWord", ahead(cursor, 2));
  skipMasked(cursor, 2, "");
}

function scanTilde(cursor: Cursor, draft: Draft): Tilde | Text {
  const start = cursor.at++;
  const afterSeparator = "=:".includes(cursor.source[start - 1] ?? " ");
  if (afterSeparator)
    draft.assigns ??= ASSIGNMENT_START.test(withoutContinuations(cursor.source.slice(draft.start, start)));
  if (!draft.isEmpty && !(afterSeparator && draft.assigns)) return textPart("~", false);
  const user = lookingAt(cursor, USER_NAME);
  const isPlain = `/${WORD_END}`.includes(peek(cursor, user.length));
  return { kind: "tilde", form: !isPlain ? "other" : user === "" ? "home" : "user", user, span: [start, cursor.at] };
}

/** Scans `(a|b)` in the word after `=~`, where bash and zsh both keep it in the word. */
export function scanRegexGroup(cursor: Cursor, draft: Draft): Text {
  const start = cursor.at;
  // zsh runs the command in =(...).
  if (cursor.source[start - 1] === "=") refuse("regex", [draft.start, start + 1]);
  let open = 0;
  do {
    const char = peek(cursor);
    if (char === "(" || char === ")") {
      open += char === "(" ? 1 : -1;
      cursor.at++;
    } else if (take(cursor, ACCEPTED.regexText) === "") refuse("regex", [draft.start, cursor.at]);
  } while (open > 0);
  const text = cursor.source.slice(start, cursor.at);
  cursor.masks.push({ start, end: cursor.at, text: `'${text}'` });
  return textPart(text, false);
}

/** Refuses the `(` at the cursor, which touches the word before it. */
export function refuseJoinedParenthesis(cursor: Cursor, { raw, span }: Word): never {
  const next = peek(cursor, 1);
  const withParenthesis: Span = [span[0], cursor.at + 1];
  if (next === ")") refuse("function", withParenthesis);
  if (raw.endsWith("=")) refuse("array", withParenthesis);
  if (/[@!*+?{]$|^(?:if|then|elif|else|while|until|do|time|in|for|\[\[)$/.test(raw)) {
    refuse("joinedParenthesis", withParenthesis);
  }
  syntaxError("an unquoted ( stands inside a word", withParenthesis);
}
