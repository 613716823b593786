import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { mysql } from "./analyzers.js";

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

/** The clients of MySQL and MariaDB. */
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
    analyzer: mysql,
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
    operands: `{ping,status,version,variables,processlist,extended-status}|{drop}:irreversible|{create,kill,shutdown,password,flush-*}:write...`,
  },
};
