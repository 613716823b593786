// The clients of MySQL and MariaDB.

import { literalIn, textsOf } from "../../model/argument.js";
import { askFinding } from "../../model/finding.js";
import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { type Call, type Report, usesOf, valuesOf } from "../common/analyzer.js";
import { destroyedBySql } from "./sql/destroyed.js";
import { readClientSql, withFindings } from "./sql/index.js";
import { type Dialect, outline, TRANSACTION } from "./sql/statement.js";
import { syntaxAt, UnsupportedSql } from "./sql/tokens.js";
import { COMMON_FUNCTIONS, SERVER_FUNCTIONS, words } from "./sql/vocabulary.js";

const CLIENT: ToolSchema = {
  source: "--help of MariaDB 10.11's clients",
  syntax: "permute",
  network: true,
  version: "--version -V",
  globalFlags: `-h,--host=WORD&HOST -P,--port=WORD -u,--user=WORD -p,--password[=TEXT] -S,--socket=WORD&PATH --protocol=WORD
    --no-defaults --ssl --skip-ssl --ssl-mode=WORD --default-character-set={utf8,utf8mb4}`,
  refuses: {
    "--defaults-file=CONFIG --defaults-extra-file=CONFIG --plugin-dir=CONFIG":
      "can name programs and statements to run",
  },
};

export const MYSQL_TOOLS: ToolTable = {
  "mysql|mariadb": {
    ...CLIENT,
    flags: `-e,--execute=TEXT -D,--database=WORD -B,--batch -N,--skip-column-names -s,--silent -t,--table -E,--vertical -r,--raw
      -v,--verbose -H,--html -X,--xml -A,--no-auto-rehash -U,--safe-updates --column-names --connect-timeout=WORD --show-warnings`,
    refuses: {
      ...CLIENT.refuses,
      "--pager[=TEXT]": "runs a program",
      "--init-command=TEXT": "runs a further statement",
      "--tee=WRITTEN": { effect: "write" },
      "--delimiter=TEXT -G,--named-commands": "changes where a statement ends",
    },
    operands: "WORD",
    analyzer: analyzeMysql,
    variables: "MYSQL_* MARIADB_* LIBMYSQL_* MYSQL_PWD={*}",
  },
  "mysqldump|mariadb-dump": {
    ...CLIENT,
    flags: `-d,--no-data -t,--no-create-info -B,--databases -R,--routines -E,--events --triggers --skip-triggers --compact
      --single-transaction --skip-lock-tables --skip-comments --skip-add-drop-table --no-tablespaces --ignore-table=WORD`,
    refuses: {
      ...CLIENT.refuses,
      "-r,--result-file=WRITTEN -T,--tab=WRITTEN -F,--flush-logs --delete-master-logs": { effect: "write" },
      "-w,--where=TEXT": "runs SQL that is not judged",
      "-A,--all-databases": "prints the hashes of passwords",
    },
    operands: "{mysql}:credential|WORD...",
  },
  "mysqlshow|mariadb-show": { ...CLIENT, flags: "-v,--verbose -k,--keys -i,--status --count", operands: "WORD..." },
  // Its operands are commands, one after the other.
  "mysqladmin|mariadb-admin": {
    ...CLIENT,
    flags: "-s,--silent -v,--verbose",
    destroys: { "a database": "drop" },
    operands: `{ping,status,version,variables,processlist,extended-status}|{drop}:irreversible|{create,kill,shutdown,password,flush-*}:write...`,
  },
};

const MYSQL_FUNCTIONS = `against any_value bin_to_uuid connection_id convert convert_tz curdate current_date current_timestamp
  current_user curtime database date_add date_format date_sub datediff day dayname dayofweek field find_in_set from_unixtime
  group_concat hex hour if ifnull index instr isnull json_arrayagg json_contains json_extract json_keys json_length json_type
  json_unquote json_valid locate match minute month monthname quarter rand schema second sha1 sha2 std str_to_date substring_index
  timediff timestampdiff truncate unhex unix_timestamp user utc_timestamp week weekday year yearweek crc32 dayofmonth dayofyear inet_aton
  inet_ntoa json_search json_value last_day sec_to_time sysdate time_to_sec to_days`;

const MYSQL: Dialect = {
  lineComment: /(?:--[ \t]|#)[^\n\\]*(?=\n|$)/y,
  quotedName: /`[^`\\]*`|"[^"\\]*"/y,
  operator: /[-+*/%^<>=~!@&|,()]|\.(?!\d)/y,
  terminator: /;|\\[gG]/y,
  // The client ends these at the end of the line, even inside a comment or quotes.
  clientCommand: /(?:status|use +(?:\w+|`[\w$-]+`))(?: *;|\s*$)/iy,
  functions: words(`${COMMON_FUNCTIONS} ${SERVER_FUNCTIONS} ${MYSQL_FUNCTIONS}`),
  onlyReports: (tokens) =>
    syntaxAt(tokens, 0) === "show" ||
    [TRANSACTION, /^(?:desc|describe|explain|checksum table) \S+(?: \. \S+)?$/].some((form) =>
      form.test(outline(tokens)),
    ),
  check(tokens) {
    // In MariaDB's Oracle mode, this moves a sequence on even in quotes.
    if (tokens.some(({ kind, text }) => kind === "quoted" && text === "nextval"))
      throw new UnsupportedSql("the name `nextval`");
  },
};

export function analyzeMysql(call: Call): Report {
  const texts = valuesOf(call, "-e");
  // The client joins the values of several -e.
  const joined = texts[1] ? [literalIn(texts[1], textsOf(texts).join(" "))] : [];
  const prompt = texts.length === 0 ? usesOf(call, "--password").find(({ values }) => values.length === 0) : undefined;
  const report = { ...readClientSql([...texts, ...joined], call, MYSQL), destroys: destroyedBySql(texts, call.input) };
  if (!prompt) return report;
  const message = "without a terminal, the password prompt reads the start of the SQL, and the rest may mean anything";
  return withFindings(report, [askFinding("unsupported", message, prompt.word.span, "Give the SQL with -e.")]);
}
