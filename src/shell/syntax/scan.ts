// The scanner finds what shell-quote cannot see: newlines, comments, heredocs, expansions and quoting context.
// Commands hold words, words hold expansions and expansions hold commands; all of that recursion is in this file.
import { checkDepth } from "../../model/finding.js";
import type { Span } from "../../model/span.js";
import { checkedTerms, clausesOf } from "./arithmetic.js";
import { ahead, type Cursor, lookingAt, peek, regionAt, skipMasked, take } from "./cursor.js";
import { parseTokens } from "./grammar.js";
import { checkNestedHeredocs, scanHeredocText, skipHeredoc, withoutTabs } from "./heredoc.js";
import { scanOperator, skipComment, wordOrRedirect } from "./operators.js";
import { refuseBraces, scanBareParameter } from "./parameter.js";
import { scanDoubleQuotedText } from "./quotes.js";
import { ACCEPTED, refuse, syntaxError } from "./subset.js";
import { confirmTokens, PLACEHOLDER } from "./tokenize.js";
import type * as Tree from "./tree.js";
import { bareText, expansionsIn } from "./tree.js";
import { addPart, atWordEnd, type Draft, draftAt, finishWord, scanLiteral, scanRegexGroup, textPart } from "./word.js";

const BLANKS = /[ \t\n]*/y;
const SPLIT_PARENTHESIS = /(?:\\\n)*\(/y;

/** Reads commands up to the end of the region, or up to the `)` that closes the opener at `openedAt`. */
export function scanCommands(cursor: Cursor, openedAt: number | null): Pick<Tree.Script, "tokens" | "body"> {
  const start = cursor.at;
  const tokens = scanTokens(cursor, openedAt !== null);
  if (openedAt !== null && peek(cursor) !== ")") syntaxError("a substitution is never closed", [openedAt, cursor.end]);
  const body = parseTokens(tokens, cursor.depth);
  if (openedAt !== null) checkNestedHeredocs(tokens, body);
  confirmTokens(cursor.source, [start, cursor.at], cursor.masks, tokens);
  return { tokens, body };
}

function scanTokens(cursor: Cursor, endsAtParenthesis: boolean): Tree.Token[] {
  const tokens: Tree.Token[] = [];
  /** The indexes of the delimiters whose bodies start after the next newline. */
  const delimiters: number[] = [];
  let open = 0;
  for (let char = peek(cursor); char !== ""; char = peek(cursor)) {
    if (char === " " || char === "\t") cursor.at++;
    else if (char === "\\" && peek(cursor, 1) === "\n") skipMasked(cursor, 2, "");
    else if (char === "#") skipComment(cursor);
    else if (char === "\n") tokens.push(scanNewline(cursor, tokens, delimiters.splice(0)));
    else if (char === ")" && open === 0 && endsAtParenthesis) break;
    else {
      const previous = tokens[tokens.length - 1];
      const token = scanToken(cursor, previous);
      if (token.kind === "operator") open += token.text === "(" ? 1 : token.text === ")" ? -1 : 0;
      else if (delimiters.length > 0 && hidesNewline(cursor, token)) refuse("linesBeforeBody", token.span);
      if (token.kind === "word" && previous?.kind === "operator" && /^<<-?$/.test(previous.text)) {
        delimiters.push(tokens.length);
      }
      tokens.push(token);
    }
  }
  for (const index of delimiters) refuse("openHeredoc", (tokens[index] as Tree.Word).span);
  return tokens;
}

function hidesNewline({ source }: Cursor, token: Tree.Token): boolean {
  return (token.kind !== "word" || expansionsIn(token.parts).length > 0) && source.slice(...token.span).includes("\n");
}

function scanToken(cursor: Cursor, previous: Tree.Token | undefined): Tree.Token {
  const char = peek(cursor);
  const opens = peek(cursor, 1) === "(";
  const isRegex = previous?.kind === "word" && previous.raw === "=~";
  const isProcess = opens && (char === "<" || char === ">");
  if (!isProcess && "&|;()<>".includes(char) && !(char === "(" && isRegex)) {
    return opens && char === "(" ? scanArithmeticCommand(cursor) : scanOperator(cursor, null);
  }
  const word = isProcess ? scanProcessWord(cursor) : scanWord(cursor, isRegex);
  // bash keeps a | in the regular expression, so no comment starts in [[ a =~ b||#c ]].
  if (isRegex && peek(cursor) === "|") refuse("regex", [word.span[0], cursor.at + 1]);
  return wordOrRedirect(cursor, word, previous);
}

/** Scans a newline and the bodies after it, and puts each heredoc in the place of its delimiter. */
function scanNewline(cursor: Cursor, tokens: Tree.Token[], delimiters: readonly number[]): Tree.Operator {
  const start = cursor.at++;
  for (const index of delimiters) {
    const delimiter = tokens[index] as Tree.Word;
    const body = scanHeredocBody(cursor, delimiter, (tokens[index - 1] as Tree.Operator).text === "<<-");
    tokens[index] = { kind: "heredoc", delimiter, body, span: delimiter.span };
  }
  cursor.masks.push({ start, end: cursor.at, text: " ; " });
  return { kind: "operator", text: "\n", descriptor: "", span: [start, cursor.at] };
}

function scanHeredocBody(cursor: Cursor, delimiter: Tree.Word, stripsTabs: boolean): Tree.Word {
  const { span, expands } = skipHeredoc(cursor, delimiter, stripsTabs);
  const raw = cursor.source.slice(...span);
  const body = regionAt(cursor, ...span, cursor.depth);
  const draft = draftAt(body);
  do {
    const text = expands ? scanHeredocText(body) : raw;
    addPart(draft, textPart(stripsTabs ? withoutTabs(text, draft.parts.length === 0) : text, true));
    if (expands && peek(body) !== "") addPart(draft, scanExpansion(body, true));
  } while (expands && peek(body) !== "");
  // The tabs go before the expansion is read, and so could end a heredoc inside it early.
  const indented =
    stripsTabs && expansionsIn(draft.parts).find((part) => cursor.source.slice(...part.span).includes("\n\t"));
  if (indented) refuse("indentedExpansion", indented.span);
  return { kind: "word", raw, parts: draft.parts, span };
}

function scanWord(cursor: Cursor, isRegex: boolean): Tree.Word {
  const draft = draftAt(cursor);
  for (let char = peek(cursor); !atWordEnd(cursor) || (isRegex && char === "("); char = peek(cursor)) {
    if (char === '"') scanDoubleQuotes(cursor, draft);
    else if (char === "`" || (char === "$" && peek(cursor, 1) !== "'")) addPart(draft, scanExpansion(cursor, false));
    else if (char === "(") addPart(draft, scanRegexGroup(cursor, draft));
    else scanLiteral(cursor, draft);
  }
  return finishWord(cursor, draft);
}

function scanDoubleQuotes(cursor: Cursor, draft: Draft): void {
  const start = cursor.at++;
  do {
    const char = peek(cursor);
    if (char === "") syntaxError("a double quote is never closed", [start, cursor.end]);
    const expands = char === "$" || char === "`";
    addPart(draft, expands ? scanExpansion(cursor, true) : textPart(scanDoubleQuotedText(cursor), true));
  } while (peek(cursor) !== '"');
  cursor.at++;
}

/** Scans `<( )` or `>( )`, which is a word of its own. */
function scanProcessWord(cursor: Cursor): Tree.Word {
  const part = scanSubstitution(cursor, peek(cursor) === "<" ? "<(" : ">(", false);
  const { span } = part;
  skipMasked(cursor, span[1] - span[0], ` ${PLACEHOLDER}`);
  if (!atWordEnd(cursor)) refuse("joinedProcess", [span[0], span[1] + 1]);
  return { kind: "word", raw: cursor.source.slice(...span), parts: [part], span };
}

/** Scans what starts with `$` or a backtick. A `$` that starts nothing is text. */
function scanExpansion(cursor: Cursor, quoted: boolean): Tree.WordPart {
  const start = cursor.at;
  const next = peek(cursor, 1);
  let part: Tree.Expansion | null;
  if (peek(cursor) === "`") part = scanBackticks(cursor, quoted);
  else if (next === "{") part = scanBracedParameter(cursor, quoted);
  else if (next !== "(") part = scanBareParameter(cursor, quoted);
  else part = peek(cursor, 2) === "(" ? scanArithmetic(cursor, quoted) : scanSubstitution(cursor, "$(", quoted);
  cursor.at = start;
  skipMasked(cursor, part ? part.span[1] - start : 1, part ? PLACEHOLDER : "\\$");
  return part ?? textPart("$", quoted);
}

/** A cursor for the inside of the expansion at this one, after its opener. */
function inside(cursor: Cursor, openerLength: number, end = cursor.end): Cursor {
  checkDepth(cursor.depth + 1, ahead(cursor, openerLength));
  return regionAt(cursor, cursor.at + openerLength, end, cursor.depth + 1);
}

function scanSubstitution(outer: Cursor, opener: Tree.Substitution["opener"], quoted: boolean): Tree.Substitution {
  const cursor = inside(outer, 2);
  if (lookingAt(cursor, SPLIT_PARENTHESIS) !== "") refuse("arithmetic", ahead(outer, 3));
  const { tokens, body } = scanCommands(cursor, outer.at);
  return { kind: "substitution", opener, tokens, body, quoted, span: [outer.at, cursor.at + 1] };
}

function scanBackticks(outer: Cursor, quoted: boolean): Tree.Substitution {
  const close = outer.source.indexOf("`", outer.at + 1);
  if (close < 0 || close >= outer.end) syntaxError("a backtick is never closed", [outer.at, outer.end]);
  const span: Span = [outer.at, close + 1];
  if (outer.source.slice(...span).includes("\\")) refuse("backtickEscape", span);
  const { tokens, body } = scanCommands(inside(outer, 1, close), null);
  return { kind: "substitution", opener: "`", tokens, body, quoted, span };
}

function scanBracedParameter(outer: Cursor, quoted: boolean): Tree.Parameter {
  const start = outer.at;
  const cursor = regionAt(outer, start + 2, outer.end, outer.depth + 1);
  const head = take(cursor, ACCEPTED.bracedParameter) || refuseBraces(cursor, start);
  const counts = head.length > 1 && head[0] === "#";
  if (peek(cursor) !== "}") checkDepth(cursor.depth, [start, cursor.at]);
  const subscript = /^#?[A-Za-z_]/.test(head) && peek(cursor) === "[" ? scanSubscript(cursor, start) : null;
  const operator = /^\w/.test(head) && !subscript ? take(cursor, ACCEPTED.parameterOperator) : "";
  const operand = operator === "" ? [] : scanOperand(cursor, operator, start, quoted);
  if (peek(cursor) !== "}") refuseBraces(cursor, start);
  const name = counts ? head.slice(1) : head;
  const span: Span = [start, cursor.at + 1];
  return { kind: "parameter", name, braced: true, counts, subscript, operator, operand, quoted, span };
}

function scanOperand(cursor: Cursor, operator: string, start: number, quoted: boolean): Tree.Terms {
  if (operator === ":") return scanOffsets(cursor, start);
  const wrapped = quoted && /[-+]/.test(operator) ? take(cursor, ACCEPTED.wrappedDefault) : "";
  if (wrapped !== "") return [textPart(wrapped.replaceAll('"', ""), true)];
  const parts: Tree.WordPart[] = [];
  let inPattern = operator[0] === "/";
  while (peek(cursor) !== "}") {
    const from = cursor.at;
    const text = take(cursor, ACCEPTED.parameterOperand);
    const nested = text === "" && /[$`]/.test(peek(cursor)) ? scanExpansion(cursor, quoted) : null;
    if (text === "" && (!nested || nested.kind === "text")) refuseBraces(cursor, start);
    inPattern &&= !text.includes("/");
    // zsh ends the pattern at the first slash, even in ${x/$(echo '/')/b}.
    if (inPattern && cursor.source.slice(from, cursor.at).includes("/")) refuseBraces(cursor, start);
    parts.push(nested ?? textPart(text, quoted));
  }
  return parts;
}

function scanSubscript(cursor: Cursor, start: number): string {
  return take(cursor, ACCEPTED.subscript).slice(1, -1) || refuseBraces(cursor, start);
}

function scanOffsets(cursor: Cursor, start: number): Tree.Terms {
  const terms = scanTerms(cursor);
  const clauses = clausesOf(terms, ":").map((clause) => checkedTerms(clause, [start, cursor.at]));
  // zsh reads the name in ${x:0:h} as a modifier.
  if (clauses.length > 2 || /^[A-Za-z_]/.test(bareText(clauses[1]?.[0]))) refuseBraces(cursor, start);
  return terms;
}

function scanArithmetic(outer: Cursor, quoted: boolean): Tree.Arithmetic {
  const { terms, span } = scanDoubleParentheses(outer, 3);
  return { kind: "arithmetic", terms: checkedTerms(terms, span), quoted, span };
}

function scanArithmeticCommand(cursor: Cursor): Tree.ArithmeticCommand {
  const { terms, span } = scanDoubleParentheses(cursor, 2);
  skipMasked(cursor, span[1] - span[0], ` ${PLACEHOLDER} `);
  return { kind: "arithmetic-command", terms: checkedTerms(terms, span), span };
}

function scanDoubleParentheses(outer: Cursor, openerLength: number): { terms: Tree.Terms; span: Span } {
  const cursor = inside(outer, openerLength);
  const terms = scanTerms(cursor);
  if (peek(cursor) !== ")" || peek(cursor, 1) !== ")") refuse("arithmetic", [outer.at, cursor.at]);
  return { terms, span: [outer.at, cursor.at + 2] };
}

/** Scans terms up to the first character that is none, or a `)` that closes nothing. */
function scanTerms(cursor: Cursor): Tree.WordPart[] {
  const start = cursor.at;
  const terms: Tree.WordPart[] = [];
  for (let open = 0; ; ) {
    take(cursor, BLANKS);
    const char = peek(cursor);
    if (char === ")" && open-- === 0) break;
    if (char === "(") open++;
    const term = char === "$" ? scanExpansion(cursor, true) : textPart(take(cursor, ACCEPTED.arithmeticTerm), false);
    if (term.kind === "text" && term.quoted) refuse("arithmetic", [cursor.at - 1, cursor.at]);
    if (term.kind === "text" && term.text === "") break;
    terms.push(term);
  }
  // An empty or negative value could join the operator before it into one that assigns: `n-$negative`, `n<$empty<=1`.
  const mayJoin = terms.some((term) => term.kind !== "text" && /[-+<>]/.test(cursor.source[term.span[0] - 1] ?? ""));
  if (mayJoin && terms.some((term) => /^[A-Za-z_]/.test(bareText(term)))) refuse("arithmetic", [start, cursor.at]);
  return terms;
}
