// psql and PostgreSQL's other clients.

import { literalIn } from "../../../model/argument.js";
import type { ToolSchema, ToolTable } from "../../../model/tool-schema.js";
import { type Call, hasFlag, type Report, valuesOf } from "../../common/analyzer.js";
import { destroyedBySql } from "../sql/destroyed.js";
import { multilineCommands, readClientSql, readSql, withFindings } from "../sql/index.js";
import { type Dialect, outline, TRANSACTION } from "../sql/statement.js";
import { syntaxAt } from "../sql/tokens.js";
import { COMMON_FUNCTIONS, SERVER_FUNCTIONS, words } from "../sql/vocabulary.js";
import { checkFields, POSTGRES_TABLE_FUNCTIONS } from "./fields.js";

const CLIENT: ToolSchema = {
  source: "--help of PostgreSQL 15's clients",
  syntax: "permute",
  network: true,
  version: "--version -V",
  // A connection string can set options on the server, and name a log for TLS keys.
  roles: {
    DATABASE: `{*=*=*}:unknown | {postgres://*?sslmode=*,postgresql://*?sslmode=*}&ADDRESS | {*=*}:unknown |
      {postgres://*,postgresql://*}&ADDRESS | WORD`,
  },
  globalFlags: "-h,--host=WORD&HOST -p,--port=WORD -U,--username=WORD -d,--dbname=DATABASE",
};

const DUMP = `-w,--no-password -v,--verbose -s,--schema-only -a,--data-only -c,--clean -O,--no-owner -x,--no-privileges,--no-acl
  --if-exists --inserts --column-inserts --no-comments --no-tablespaces --no-publications --no-subscriptions
  --no-security-labels --quote-all-identifiers --restrict-key=WORD`;

export const POSTGRES_TOOLS: ToolTable = {
  psql: {
    ...CLIENT,
    flags: `-c,--command=TEXT -l,--list -X,--no-psqlrc -1,--single-transaction -a,--echo-all -b,--echo-errors -e,--echo-queries
      -E,--echo-hidden -n,--no-readline -q,--quiet -A,--no-align --csv -F,--field-separator=TEXT -H,--html -P,--pset=TEXT
      -R,--record-separator=TEXT -t,--tuples-only -x,--expanded -z,--field-separator-zero -0,--record-separator-zero
      -w,--no-password -v,--set,--variable={ON_ERROR_STOP=1,ON_ERROR_STOP=on}`,
    refuses: {
      "-f,--file=FILE": "runs statements that the command does not show",
      "-o,--output=TEXT": "writes to a file or a program",
      "-L,--log-file=WRITTEN": { effect: "write" },
      "-S,--single-line": "changes where a statement ends",
    },
    operands: "DATABASE WORD",
    analyzer: analyzePsql,
    variables: `PGHOST* PGOPTIONS PGSERVICE* PGSYSCONFDIR PGPASSFILE PGSSL* PGCLIENTENCODING PGDATABASE PGLOCALEDIR PSQL*
      PGHOST={localhost,127.0.0.1} PGDATABASE={*} PGSSLMODE={*}`,
  },
  pg_dump: {
    ...CLIENT,
    flags: `${DUMP} -C,--create -n,--schema=WORD -N,--exclude-schema=WORD -t,--table=WORD -T,--exclude-table=WORD
      --exclude-table-data=WORD --section=WORD -F,--format={p,plain}`,
    raises: { write: "-f,--file=OUT" },
    operands: "DATABASE",
  },
  pg_dumpall: {
    ...CLIENT,
    flags: `${DUMP} -g,--globals-only -r,--roles-only --no-role-passwords`,
    raises: { write: "-f,--file=OUT" },
    reveals: "credential",
    when: { "--no-role-passwords": { reveals: "nothing" } },
  },
  pg_restore: {
    source: CLIENT.source,
    effect: "unknown",
    syntax: "permute",
    flags: "-l,--list -v,--verbose",
    raises: { write: "-d,--dbname=TEXT -f,--file=WRITTEN" },
    when: { "-l": { effect: "read", operands: "TREE" } },
  },
  pg_isready: { ...CLIENT, flags: "-q,--quiet -t,--timeout=WORD" },
  "createdb|createuser|vacuumdb|reindexdb": "write",
  dropdb: { effect: "irreversible", destroys: { "a database": "*" } },
  dropuser: "irreversible",
};

/** The functions that only read, besides those that may stand in `FROM`. */
const POSTGRES_FUNCTIONS = `age array_agg array_length array_position array_remove array_to_json array_to_string bool_and bool_or
  btrim cardinality col_description corr current_database current_schema current_schemas current_setting date_bin date_part
  date_trunc decode encode every format_type grouping has_database_privilege has_schema_privilege has_table_privilege host
  inet_client_addr inet_server_addr inet_server_port initcap json_agg json_array_length json_build_array json_build_object
  json_extract_path_text json_object_agg json_typeof jsonb_agg jsonb_array_length jsonb_build_array jsonb_build_object
  jsonb_extract_path jsonb_extract_path_text jsonb_object_agg jsonb_path_exists jsonb_path_query jsonb_pretty jsonb_typeof
  make_date make_interval mode obj_description percentile_cont percentile_disc pg_backend_pid pg_blocking_pids pg_column_size
  pg_current_wal_lsn pg_database_size pg_encoding_to_char pg_get_constraintdef pg_get_expr pg_get_functiondef pg_get_indexdef
  pg_get_serial_sequence pg_get_triggerdef pg_get_userbyid pg_get_viewdef pg_indexes_size pg_is_in_recovery
  pg_last_wal_receive_lsn pg_last_wal_replay_lsn pg_last_xact_replay_timestamp pg_postmaster_start_time pg_relation_size
  pg_size_pretty pg_table_is_visible pg_table_size pg_total_relation_size pg_typeof pg_wal_lsn_diff plainto_tsquery quote_ident
  quote_literal random regexp_match row_to_json split_part starts_with string_agg string_to_array strpos timezone to_char to_date
  to_json to_jsonb to_number to_regclass to_timestamp to_tsquery to_tsvector translate trunc ts_rank width_bucket
  array_cat array_lower array_upper clock_timestamp gen_random_uuid jsonb_path_query_array jsonb_path_query_first jsonb_set
  jsonb_strip_nulls justify_interval pg_get_function_arguments pg_get_function_identity_arguments pg_get_function_result
  pg_get_partkeydef pg_has_role pg_tablespace_size regexp_split_to_array sha256`;

const SESSION_SETTING =
  /^set (?:local )?(?:(?:statement_timeout|lock_timeout|search_path) (?:=|to) |transaction read only$)/;

const POSTGRES: Dialect = {
  lineComment: /--[^\n]*/y,
  quotedName: /"[ !#-[\]-~]{1,63}"(?!")/y,
  // psql replaces :name, $ starts a quoted text, and U&"n" is one name.
  operator: /::|:(?=[\d\] ])|&(?!")|[-+*/%^<>=~!@#|?,()[\]]|\.(?!\d)/y,
  terminator: /;|\\gx?(?= *(?:\n|$))/y,
  // A backtick in an argument runs a shell, and a backslash starts the next command.
  clientCommand:
    /\\(?:d[A-Za-z]{0,7}|l|list|z|x|t|a|q|conninfo|timing|sf|sv|pset|echo|set ON_ERROR_STOP\b)\+?(?: +(?:[\w.*]|"[\w .-]*")+)* *;?(?=\n|$)/y,
  functions: words(`${COMMON_FUNCTIONS} ${SERVER_FUNCTIONS} ${POSTGRES_FUNCTIONS} ${POSTGRES_TABLE_FUNCTIONS}`),
  onlyReports: (tokens) =>
    syntaxAt(tokens, 0) === "show" || [TRANSACTION, SESSION_SETTING].some((form) => form.test(outline(tokens))),
  check: checkFields,
};

export function analyzePsql(call: Call): Report {
  const texts = valuesOf(call, "-c");
  if (texts.length === 0 && hasFlag(call, "-l")) return {};
  // Without a terminal, a password prompt takes the first line of the input, which may open a string around `\!`.
  const typed = texts.length === 0 && call.input.kind === "text" && !hasFlag(call, "-w") ? call.input.text : null;
  const rest = typed?.text.slice(typed.text.indexOf("\n") + 1);
  const afterPrompt = typed && rest?.includes("\\") ? readSql(literalIn(typed, rest), POSTGRES) : [];
  const report = { ...readClientSql(texts, call, POSTGRES), destroys: destroyedBySql(texts, call.input) };
  return withFindings(report, [...multilineCommands(texts, "\\"), ...afterPrompt]);
}
