import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { psql } from "./analyzers.js";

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

/** PostgreSQL's clients. */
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
    analyzer: psql,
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
  "dropdb|dropuser": "irreversible",
};
