// The rules for one statement: an allow-list of how it starts, and of every function that it calls.
import { type Lexicon, type SqlToken, syntaxAt, UnsupportedSql } from "./tokens.js";
import { BRACKET_WORDS, CHANGING_WORDS } from "./vocabulary.js";

/** A server's SQL, with the commands of its client. */
export interface Dialect extends Lexicon {
  readonly functions: ReadonlySet<string>;
  /** Whether a statement other than a query only reports, as `SHOW` does. Its words and calls are checked all the same. */
  readonly onlyReports: (tokens: readonly SqlToken[]) => boolean;
  /** Throws for what only this dialect makes harmful. */
  readonly check?: (tokens: readonly SqlToken[]) => void;
}

const QUERY_STARTS = ["select", "with", "values", "table"];
const EXPLAIN_OPTION = /^(?:analy[sz]e|verbose|extended|query|plan|format|=|json|tree|traditional)$/;
// Here a name before a bracket is a type, an alias or a common table.
const BEFORE_NO_CALL = ["as", "::", "with", "recursive"];

/** Throws `UnsupportedSql` unless the statement only reads. */
export function checkStatement(statement: readonly SqlToken[], dialect: Dialect): void {
  const tokens = dialect.onlyReports(statement) ? statement : queryIn(statement);
  for (const [at, { kind, text }] of tokens.entries()) {
    const next = syntaxAt(tokens, at + 1);
    // `FOR SHARE` locks rows, and MariaDB's `NEXT VALUE FOR` moves a sequence on.
    const changes =
      CHANGING_WORDS.has(text) ||
      (text === "for" && /^(?:share|key|no)$/.test(next)) ||
      (text === "next" && next === "value");
    if (kind === "word" && changes) throw new UnsupportedSql(`the word \`${text}\``);
    if (next === "(" && kind !== "operator" && kind !== "number" && !isHarmlessCall(tokens, at, dialect)) {
      throw new UnsupportedSql(`a call of \`${text.slice(0, 63).replaceAll("`", "")}\``);
    }
  }
  dialect.check?.(tokens);
}

/** The query, without any `EXPLAIN` before it. */
function queryIn(tokens: readonly SqlToken[]): readonly SqlToken[] {
  let start = 0;
  if (syntaxAt(tokens, 0) === "explain") {
    // PostgreSQL's options are plain words, so they end at the first closing bracket.
    const hasOptions = syntaxAt(tokens, 1) === "(" && !["(", ...QUERY_STARTS].includes(syntaxAt(tokens, 2));
    start = hasOptions ? tokens.findIndex((_, at) => at > 1 && /^[()]$/.test(syntaxAt(tokens, at))) + 1 : 1;
    while (EXPLAIN_OPTION.test(syntaxAt(tokens, start))) start++;
  }
  const query = tokens.slice(start);
  const first = query.find(({ text }) => text !== "(");
  if (first?.kind === "word" && QUERY_STARTS.includes(first.text)) return query;
  throw new UnsupportedSql(`a statement that starts with \`${first?.text.slice(0, 63).replaceAll("`", "") ?? ""}\``);
}

function isHarmlessCall(tokens: readonly SqlToken[], at: number, { functions }: Dialect): boolean {
  const name = syntaxAt(tokens, at);
  const before = syntaxAt(tokens, at - 1);
  if (before === ".") return syntaxAt(tokens, at - 2) === "pg_catalog" && functions.has(name);
  const isPragma = at === 1 && before === "pragma";
  return name !== "" && (functions.has(name) || BRACKET_WORDS.has(name) || BEFORE_NO_CALL.includes(before) || isPragma);
}

/** A short statement as text, with `?` for each token that is not a keyword or an operator. */
export function outline(tokens: readonly SqlToken[]): string {
  return tokens.length > 8 ? "" : tokens.map((_, at) => syntaxAt(tokens, at) || "?").join(" ");
}

export const TRANSACTION = /^(?:(?:begin|start)(?: transaction)?(?: read only)?|commit|rollback|end)$/;
