import { type Cursor, checkSkippedText, lookingAt, peek, unsupported } from "./cursor.js";
import { scanExpansion } from "./scan-expansion.js";
import { type Expansion, Token } from "./syntax.js";

const DELIMITER = /^(?:'([\w .!:+-]+)'|"([\w .!:+-]+)"|(\\?)(\w[\w.-]*))$/;
const BODY_TEXT = /[^\\$`]+|\\[\s\S]?/y;

/** A heredoc whose body starts after the next newline. */
export interface PendingHeredoc {
  delimiter: Token;
  stripsTabs: boolean;
}

/** Scans the body at the cursor, through its closing line, and hangs it on the delimiter's token. */
export function scanHeredoc(cursor: Cursor, { delimiter, stripsTabs }: PendingHeredoc): void {
  const parts = DELIMITER.exec(delimiter.raw);
  if (!parts)
    unsupported("this heredoc delimiter", ...delimiter.span, "Use a plain name in single quotes, as in <<'END'.");
  const name = parts[1] ?? parts[2] ?? (parts[4] as string);
  const expands = parts[3] === "";

  const { source, at: start } = cursor;
  let bodyEnd = start;
  for (;;) {
    if (bodyEnd >= cursor.end) refuseOpenHeredoc(delimiter);
    const newline = source.indexOf("\n", bodyEnd);
    const lineEnd = newline < 0 ? cursor.end : Math.min(newline, cursor.end);
    const typed = source.slice(bodyEnd, lineEnd);
    const line = stripsTabs ? typed.replace(/^\t+/, "") : typed;
    cursor.at = Math.min(lineEnd + 1, cursor.end);
    if (line === name) break;
    if (expands && line.endsWith("\\")) {
      unsupported(
        "a line continuation in an unquoted heredoc",
        lineEnd - 1,
        lineEnd,
        "Quote the delimiter, as in <<'END'.",
      );
    }
    if (cursor.depth > 0 && line.startsWith(name)) {
      unsupported(
        "a heredoc line that starts with the delimiter",
        bodyEnd,
        lineEnd,
        "Put the delimiter alone on its line.",
      );
    }
    bodyEnd = cursor.at;
  }

  const raw = source.slice(start, bodyEnd);
  const expansions = expands ? scanBody({ ...cursor, at: start, end: bodyEnd, resolves: false }) : [];
  delimiter.heredoc = new Token("word", raw, "", start, bodyEnd, expansions);
  checkSkippedText(cursor, "heredoc", start, bodyEnd, "Use a quoted string.");
}

/** Refuses a heredoc that lacks its closing line. */
export function refuseOpenHeredoc(delimiter: Token): never {
  unsupported("a heredoc that is never closed", ...delimiter.span, "End it with the delimiter alone on a line.");
}

function scanBody(cursor: Cursor): Expansion[] {
  const expansions: Expansion[] = [];
  while (peek(cursor) !== "") {
    const text = lookingAt(cursor, BODY_TEXT);
    if (text === "") scanExpansion(cursor, expansions, true);
    else cursor.at += text.length;
  }
  return expansions;
}
