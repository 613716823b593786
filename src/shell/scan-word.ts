import { type Cursor, codePointAt, expansionTo, lookingAt, peek, syntaxError, unsupported } from "./cursor.js";
import { trimmed } from "./lists.js";
import { scanExpansion, scanParenthesized } from "./scan-expansion.js";
import { scanAnsiCQuotes, scanDoubleQuotes, scanSingleQuotes } from "./scan-quotes.js";
import { type Expansion, PLACEHOLDER, Token } from "./syntax.js";

const PLAIN_TEXT = /[^\s'"\\$`|&;()<>*?[\]{}~#]+/y;
const QUOTING = /['"\\]/;
const WORD_END = " \t\n|&;()<>";
// zsh expands ~ and = after empty quotes too.
const EMPTY_QUOTES = /(?:''|""|\$''|\\\n)*/y;
// bash expands ~ in any word that looks like an assignment.
const ASSIGNMENT_START = /[A-Za-z_](?:\w|\\\n)*(?:\+?=|\[)/y;
const QUOTE_HINT = "Put the word in single quotes.";

interface Draft {
  start: number;
  /** Where the first character stands that is no empty quote. */
  firstText: number;
  /** The text for the tokenizer. */
  prepared: string;
  isAssignment: boolean;
  expansions: Expansion[];
  /** Brackets and braces count as literal until a partner turns up. */
  firstBracket: Expansion | null;
  firstBrace: Expansion | null;
  braceDepth: number;
  braceHasList: boolean;
}

/** Scans one word. The cursor stands on its first character. */
export function scanWord(cursor: Cursor): Token {
  const start = cursor.at;
  const plain = lookingAt(cursor, PLAIN_TEXT);
  if (plain !== "" && plain[0] !== "=" && WORD_END.includes(peek(cursor, plain.length))) {
    cursor.at += plain.length;
    return new Token("word", plain, plain, start, cursor.at);
  }

  const draft: Draft = {
    start,
    firstText: start + lookingAt(cursor, EMPTY_QUOTES).length,
    prepared: "",
    isAssignment: lookingAt(cursor, ASSIGNMENT_START) !== "",
    expansions: [],
    firstBracket: null,
    firstBrace: null,
    braceDepth: 0,
    braceHasList: false,
  };
  while (!WORD_END.includes(peek(cursor)) && !atFinalContinuation(cursor)) draft.prepared += scanPart(cursor, draft);

  const typed = cursor.source.slice(start, cursor.at);
  const raw = typed.includes("\\\n") ? withoutContinuations(typed) : typed;
  const { prepared: value, expansions } = draft;
  const token = new Token("word", raw, value, start, cursor.at, trimmed(expansions));
  if (QUOTING.test(value)) cursor.quotedWords.push(token);
  return token;
}

/** Scans `<( )` or `>( )`, which is a word of its own. */
export function scanProcessSubstitution(cursor: Cursor): Token {
  const expansion = scanParenthesized(cursor, "process");
  const { start, end } = expansion;
  if (!WORD_END.includes(peek(cursor)) && !atFinalContinuation(cursor)) {
    unsupported("text joined to a process substitution", start, end + 1, "Put a blank after it.");
  }
  const raw = cursor.source.slice(start, end);
  return new Token("word", raw, PLACEHOLDER, start, end, [expansion]);
}

/** Keywords and assignments are told from the unquoted start of a word, so only that needs joining. */
function withoutContinuations(typed: string): string {
  return typed.replace(/^(?:[^'"\\$`]|\\\n)+/, (head) => head.replaceAll("\\\n", ""));
}

function atFinalContinuation(cursor: Cursor): boolean {
  return peek(cursor) === "\\" && peek(cursor, 1) === "\n" && " \t\n".includes(peek(cursor, 2));
}

function scanPart(cursor: Cursor, draft: Draft): string {
  const char = peek(cursor);
  switch (char) {
    case "'":
      return scanSingleQuotes(cursor);
    case '"':
      return scanDoubleQuotes(cursor, draft.expansions);
    case "\\":
      return scanEscape(cursor, draft);
    case "$":
    case "`":
      return char === "$" && peek(cursor, 1) === "'" ? scanAnsiCQuotes(cursor) : scanVariable(cursor, draft);
    case "~":
      return scanTilde(cursor, draft);
    case "#":
      cursor.at++;
      return "\\#";
    case "*":
    case "?":
    case "[":
    case "]":
    case "{":
    case "}":
      return scanPatternCharacter(cursor, draft, char);
    default:
      return scanPlainText(cursor, draft);
  }
}

function scanPlainText(cursor: Cursor, draft: Draft): string {
  const start = cursor.at;
  const text = lookingAt(cursor, PLAIN_TEXT);
  if (text === "") unusualSpace(cursor, start);
  if (start === draft.firstText && text[0] === "=" && !`=${WORD_END}`.includes(peek(cursor, 1))) {
    unsupported("a word that starts with =, which zsh expands,", start, start + text.length, QUOTE_HINT);
  }
  if (draft.braceDepth > 0 && (text.includes(",") || text.includes(".."))) draft.braceHasList = true;
  cursor.at += text.length;
  return text;
}

function unusualSpace(cursor: Cursor, at: number): never {
  unsupported(
    `the unusual space ${codePointAt(cursor.source, at)} outside quotes`,
    at,
    at + 1,
    "Use a plain space, or quote the word.",
  );
}

function scanEscape(cursor: Cursor, draft: Draft): string {
  const start = cursor.at;
  const escaped = peek(cursor, 1);
  if (escaped === "") unsupported("a backslash at the very end", start, start + 1, "Remove it.");
  if (/[^\S \t\n]/.test(escaped)) unusualSpace(cursor, start + 1);
  cursor.at += 2;
  if (escaped !== "\n") return escaped === "*" || escaped === "?" ? `'${escaped}'` : `\\${escaped}`;
  // The joined text could form something that neither half shows.
  if (draft.expansions.length > 0 || "~=(<>\\".includes(peek(cursor))) {
    unsupported(
      "a line continuation inside this word",
      start,
      cursor.at,
      "Put a blank before the backslash, or join the lines.",
    );
  }
  return "";
}

function scanVariable(cursor: Cursor, draft: Draft): string {
  const index = draft.expansions.length;
  const placeholders = scanExpansion(cursor, draft.expansions, false);
  const expansion = draft.expansions[index];
  // Inside brackets an unquoted value is pattern syntax, which quoting it would change.
  if (expansion && draft.firstBracket) expansion.name = null;
  return placeholders ?? "\\$";
}

function scanTilde(cursor: Cursor, draft: Draft): string {
  const start = cursor.at++;
  const before = cursor.source[start - 1];
  const inAssignment = draft.isAssignment && (before === "=" || before === ":");
  if (start !== draft.firstText && !inAssignment) return "~";
  const expansion = expansionTo(cursor, "tilde", start);
  if (start === draft.start && cursor.resolves && `/${WORD_END}`.includes(peek(cursor))) expansion.name = "HOME";
  draft.expansions.push(expansion);
  return PLACEHOLDER;
}

function scanPatternCharacter(cursor: Cursor, draft: Draft, char: string): string {
  const start = cursor.at++;
  if (char === "]") {
    if (draft.firstBracket) draft.firstBracket.kind = "glob";
    return char;
  }
  if (char === "}") return closeBrace(cursor, draft, start);
  const expansion = expansionTo(cursor, char === "*" || char === "?" ? "glob" : "literal", start);
  if (char === "[") draft.firstBracket ??= expansion;
  if (char === "{") {
    draft.firstBrace ??= expansion;
    draft.braceDepth++;
  }
  draft.expansions.push(expansion);
  return PLACEHOLDER;
}

function closeBrace(cursor: Cursor, draft: Draft, start: number): string {
  const unmatched = draft.braceDepth === 0;
  const endsWord = WORD_END.includes(peek(cursor)) || (peek(cursor) === "\\" && peek(cursor, 1) === "\n");
  if (unmatched && endsWord && start > draft.start) {
    unsupported("a word that ends in an unmatched }, which closes a group in zsh,", draft.start, cursor.at, QUOTE_HINT);
  }
  // bash pairs a spare } with an earlier {, as in {a},b}.
  if (draft.firstBrace && (unmatched || draft.braceHasList)) draft.firstBrace.kind = "brace";
  if (!unmatched) draft.braceDepth--;
  return "}";
}

/** Refuses the `(` at the cursor, which touches the word before it. */
export function refuseJoinedParenthesis(cursor: Cursor, word: Token): never {
  const { start } = word;
  const end = cursor.at + 1;
  if (peek(cursor, 1) === ")") unsupported("a function definition", start, end + 1, "Write the commands out.");
  if (word.raw.endsWith("=")) unsupported("an array", start, end, "Use a for loop over the words.");
  if (/[@!*+?{]$|^(?:if|then|elif|else|while|until|do|time|in|for|\[\[)$/.test(word.raw)) {
    unsupported("a ( joined to the word before it", start, end, "Put a blank before it, or quote the word.");
  }
  syntaxError("an unquoted ( stands inside a word", start, end);
}
