// What differs between PostgreSQL, MySQL and SQLite, and between their clients.
import { checkFields } from "./postgres-fields.js";
import type { Dialect } from "./sql.js";
import { type SqlToken, syntaxAt, Unproved } from "./sql-tokens.js";
import {
  COMMON_FUNCTIONS,
  MYSQL_FUNCTIONS,
  POSTGRES_FUNCTIONS,
  POSTGRES_TABLE_FUNCTIONS,
  REPORTING_PRAGMAS,
  SERVER_FUNCTIONS,
  SETTING_PRAGMAS,
  SQLITE_FUNCTIONS,
  words,
} from "./sql-vocabulary.js";

/** A short statement as text, with `?` for each token that is no keyword or operator. */
function outline(tokens: readonly SqlToken[]): string {
  return tokens.length > 8 ? "" : tokens.map((_, at) => syntaxAt(tokens, at) || "?").join(" ");
}

const TRANSACTION = /^(?:(?:begin|start)(?: transaction)?(?: read only)?|commit|rollback|end)$/;
const SESSION_SETTING =
  /^set (?:local )?(?:(?:statement_timeout|lock_timeout|search_path) (?:=|to) |transaction read only$)/;

/** PostgreSQL and psql. */
export const POSTGRES: Dialect = {
  lineComment: /--[^\n]*/y,
  quotedName: /"[ !#-[\]-~]{1,63}"(?!")/y,
  // psql replaces :name, $ starts a quoted text, and U&"n" is one name.
  operator: /::|:(?=[\d\] ])|&(?!")|[-+*/%^<>=~!@#|?,()[\]]|\.(?!\d)/y,
  terminator: /;|\\gx?(?= *(?:\n|$))/y,
  // A backtick in an argument runs a shell, and a backslash starts the next command.
  clientCommand:
    /\\(?:d[A-Za-z]{0,7}|l|list|z|x|t|a|q|conninfo|timing|sf|sv|pset|echo|set ON_ERROR_STOP\b)\+?(?: +(?:[\w.*]|"[\w .-]*")+)* *;?(?=\n|$)/y,
  functions: words(`${COMMON_FUNCTIONS} ${SERVER_FUNCTIONS} ${POSTGRES_FUNCTIONS} ${POSTGRES_TABLE_FUNCTIONS}`),
  isReport: (tokens) =>
    syntaxAt(tokens, 0) === "show" || [TRANSACTION, SESSION_SETTING].some((form) => form.test(outline(tokens))),
  check: checkFields,
};

/** MySQL, MariaDB and their client. */
export const MYSQL: Dialect = {
  lineComment: /(?:--[ \t]|#)[^\n\\]*(?=\n|$)/y,
  quotedName: /`[^`\\]*`|"[^"\\]*"/y,
  operator: /[-+*/%^<>=~!@&|,()]|\.(?!\d)/y,
  terminator: /;|\\[gG]/y,
  // The client ends these at the end of the line, even inside a comment or quotes.
  clientCommand: /(?:status|use +(?:\w+|`[\w$-]+`))(?: *;|\s*$)/iy,
  functions: words(`${COMMON_FUNCTIONS} ${SERVER_FUNCTIONS} ${MYSQL_FUNCTIONS}`),
  isReport: (tokens) =>
    syntaxAt(tokens, 0) === "show" ||
    [TRANSACTION, /^(?:desc|describe|explain|checksum table) \S+(?: \. \S+)?$/].some((form) =>
      form.test(outline(tokens)),
    ),
  check(tokens) {
    // In MariaDB's Oracle mode, this moves a sequence on even in quotes.
    if (tokens.some(({ kind, text }) => kind === "quoted" && text === "nextval"))
      throw new Unproved("the name `nextval`");
  },
};

/** SQLite and its shell. */
export const SQLITE: Dialect = {
  lineComment: /--[^\n]*/y,
  quotedName: /`[^`]*`|"[^"]*"|\[[^\]]*\]/y,
  // A dot at the start of a line could be a command of the shell.
  operator: /[-+*/%<>=~!&|,()]|(?<!\n)\.(?!\d)/y,
  terminator: /;/y,
  clientCommand:
    /\.(?:tables?|schema|fullschema|indexes|indices|databases|dbinfo|dump|headers?|mode|width|nullvalue|show|timer|timeout|separator|print|eqp|quit|exit)(?: +(?:[\w%.,|-]+|'[\w%.,| -]*'|"[\w%.,| -]*"))* *(?=\n|$)/y,
  functions: words(`${COMMON_FUNCTIONS} ${SQLITE_FUNCTIONS}`),
  isReport(tokens) {
    const [, name = "", argument] = /^pragma (\w+)( \( \S+ \))?$/.exec(outline(tokens)) ?? [];
    return REPORTING_PRAGMAS.has(name) || (SETTING_PRAGMAS.has(name) && argument === undefined);
  },
  check(tokens) {
    // These tables take their arguments from a WHERE clause, and any kind of quotes can name one.
    const isActive = (name: string): boolean =>
      /^(?:fsdir|zipfile)$/.test(name) || (name.startsWith("pragma_") && !SQLITE.functions.has(name));
    const table = tokens.find(({ text }) => isActive(text));
    if (table) throw new Unproved(`the table \`${table.text.slice(0, 63).replaceAll("`", "")}\``);
  },
};
