import { isLiteral, literalIn, unproved } from "../../model/argument.js";
import { askFinding, excerpt } from "../../model/finding.js";
import type { ToolTable } from "../../model/tool-schema.js";
import { flagOf } from "../../schema/compile.js";
import { reads } from "../common/actions.js";
import { type Call, hasFlag, type Report, usesOf, valuesOf } from "../common/analyzer.js";
import { multilineCommands, readClientSql, readSql, unsupportedSqlFinding, withFindings } from "./sql/index.js";
import { type Dialect, outline } from "./sql/statement.js";
import { UnsupportedSql } from "./sql/tokens.js";
import { COMMON_FUNCTIONS, words } from "./sql/vocabulary.js";

export const SQLITE_TOOLS: ToolTable = {
  sqlite3: {
    source: "sqlite3 -help, SQLite 3.40",
    syntax: "words",
    version: "--version -version -help",
    flags: `--readonly,-readonly --json,-json --csv,-csv --header,-header --noheader,-noheader --column,-column --line,-line
      --list,-list --table,-table --box,-box --markdown,-markdown -ascii -html -quote --tabs,-tabs --bail,-bail --batch,-batch -echo --safe,-safe -nofollow
      -separator=TEXT -newline=TEXT -nullvalue=TEXT -cmd=TEXT`,
    refuses: {
      "-init=FILE": "runs further commands",
      "-A -append -zip -vfs=TEXT": "changes how the file is opened",
    },
    operands: "TEXT...",
    analyzer: analyzeSqlite,
    variables: "SQLITE_*",
  },
};

const SQLITE_FUNCTIONS = `datetime glob group_concat hex ifnull iif instr json json_array_length json_each json_extract
  generate_series json_group_array json_group_object json_quote json_tree json_type json_valid julianday like printf quote random sqlite_version strftime
  string_agg total typeof unicode unixepoch pragma_database_list pragma_foreign_key_list pragma_index_info pragma_index_list pragma_page_count
  pragma_page_size pragma_table_info pragma_table_list pragma_table_xinfo`;

/** SQLite's pragmas that only report, also when they are given a name. */
const REPORTING_PRAGMAS: ReadonlySet<string> =
  words(`foreign_key_check foreign_key_list index_info index_list index_xinfo
  integrity_check quick_check table_info table_list table_xinfo`);

/** SQLite's pragmas that report without a value, and would be set by one. */
const SETTING_PRAGMAS: ReadonlySet<string> = words(`application_id auto_vacuum cache_size collation_list compile_options
  database_list encoding foreign_keys freelist_count function_list journal_mode module_list page_count page_size schema_version
  synchronous user_version`);

const SQLITE: Dialect = {
  lineComment: /--[^\n]*/y,
  quotedName: /`[^`]*`|"[^"]*"|\[[^\]]*\]/y,
  // A dot at the start of a line could be a command of the shell.
  operator: /[-+*/%<>=~!&|,()]|(?<!\n)\.(?!\d)/y,
  terminator: /;/y,
  clientCommand:
    /\.(?:tables?|schema|fullschema|indexes|indices|databases|dbinfo|dump|headers?|mode|width|nullvalue|show|timer|timeout|separator|print|eqp|quit|exit)(?: +(?:[\w%.,|-]+|'[\w%.,| -]*'|"[\w%.,| -]*"))* *(?=\n|$)/y,
  functions: words(`${COMMON_FUNCTIONS} ${SQLITE_FUNCTIONS}`),
  onlyReports(tokens) {
    const [, name = "", argument] = /^pragma (\w+)( \( \S+ \))?$/.exec(outline(tokens)) ?? [];
    return REPORTING_PRAGMAS.has(name) || (SETTING_PRAGMAS.has(name) && argument === undefined);
  },
  check(tokens) {
    // These tables take their arguments from a WHERE clause, and any kind of quotes can name one.
    const isActive = (name: string): boolean =>
      /^(?:fsdir|zipfile)$/.test(name) || (name.startsWith("pragma_") && !SQLITE.functions.has(name));
    const table = tokens.find(({ text }) => isActive(text));
    if (table) throw new UnsupportedSql(`the table \`${table.text.slice(0, 63).replaceAll("`", "")}\``);
  },
};

// `file://localhost/a` names /a.
const READ_ONLY_ADDRESS = /^file:(?:\/\/(?:localhost)?(?=\/))?([^?#%]+)\?mode=ro(?:&immutable=1)?$/;

export function analyzeSqlite(call: Call): Report {
  const { tool, program, input } = call;
  // The shell takes its flags from anywhere.
  const [database, ...texts] = call.operands.filter(({ text, unknown }) => unknown || !flagOf(tool, text));
  const report = readClientSql(texts, call, SQLITE);
  const first = valuesOf(call, "-cmd");
  const findings = [...first.flatMap((text) => readSql(text, SQLITE)), ...multilineCommands([...first, ...texts], ".")];
  // Newer shells run an argument that is named like a script, and all end a statement at a line with only `go` or a slash.
  const script = call.operands.find(({ text }) => /\.(?:sql|txt)$/i.test(text));
  if (script) findings.push(unsupportedSqlFinding("the name of a script", script));
  if (input.kind === "text" && /^[ \t]*(?:go|\/)[ \t]*(?:$|--|\/\*)/im.test(input.text.text))
    findings.push(unsupportedSqlFinding("a line that ends a statement", input.text));
  if (!database || isLiteral(database, ":memory:")) return withFindings(report, findings);

  const address = database.unknown ? undefined : READ_ONLY_ADDRESS.exec(database.text)?.[1];
  const mayBeAddress = database.unknown
    ? "file:".startsWith(database.unknown.prefix.slice(0, 5))
    : database.text.startsWith("file:");
  if (database.unknown && (mayBeAddress || database.unknown.several))
    findings.push(unproved(database, "be an address with settings, or SQL"));
  else if (address === undefined && (mayBeAddress || !hasFlag(call, "-readonly"))) {
    const message = `${excerpt(tool.path)} creates the database if it is missing, and may write its journal back into it`;
    findings.push(
      askFinding(
        "unknown-argument",
        message,
        program.span,
        mayBeAddress ? undefined : "Put -readonly before the database.",
        tool.path,
      ),
    );
  }
  // The shell runs a -cmd as soon as it meets the flag, so a later -safe comes too late.
  if (!usesOf(call, "-safe", "-cmd", "-init")[0]?.flag.names.includes("-safe")) {
    const message = `a view in the database can make ${excerpt(tool.path)} run a program`;
    const hint = `Put -safe before ${first.length > 0 ? "the first -cmd" : "the database"}.`;
    findings.push(askFinding("unknown-argument", message, program.span, hint, tool.path));
  }
  const opened = reads(address === undefined ? database : literalIn(database, address), call);
  return { ...withFindings(report, findings), actions: [opened, ...(report.actions ?? [])] };
}
