import { actions, examples } from "../../../../test/support/examples.js";

examples("PostgreSQL's clients", {
  network: [
    "psql -l",
    "PGPASSWORD=a psql -XAt -h localhost -U app -d shop -v ON_ERROR_STOP=1 -c 'select 1' -c '\\dt'",
    "psql 'postgres://app@localhost/shop?sslmode=require' -c 'select 1'",
    "psql shop <<'E'\n\\x\nselect 1;\n\\d t\nselect 2 \\gx\nE",
    "pg_dump --schema-only -t t shop",
    "psql -w shop <<'E'\nselect '\n\\! touch M\n'\nE",
    "pg_isready -h localhost",
  ],
  allow: "psql --version\npg_restore -l a.dump",
  unknownCommand: "psql shop\ncat a.sql | psql\npg_restore a.dump",
  unknownArgument: [
    "psql -f seed.sql",
    "psql -o '|touch M' -c 'select 1'",
    "psql 'dbname=shop sslkeylogfile=M' -c 'select 1'",
    "psql 'postgres:///shop?sslkeylogfile=M&a?sslmode=require' -c 'select 1'",
    "psql -v 'a=1; drop table t' -c 'select 1'",
    "psql shop <<'E'\nselect 'drop table t' \\gexec\nE",
    "psql shop <<'E'\nselect :USER;\nE",
    "psql shop <<'E'\nselect '\n\\! touch M\n'\nE",
    "pg_dump -Fd shop",
  ],
  unresolvable: 'psql -c "select $x"\npsql "$url" -c "select 1"',
  environment: "PGOPTIONS=a psql -l\nPGCLIENTENCODING=SJIS psql -l\nPSQLRC=a psql -l",
  write: "psql -L M -c 'select 1'\npg_dump -f M shop\npg_restore -l -d shop a.dump\ncreatedb a",
  irreversible: "dropdb shop",
});

actions("actions of PostgreSQL's clients", {
  "psql -c 'table pg_authid'": "network, reveal credential",
  "psql -c '\\deu+'": "network, reveal credential",
  "pg_dumpall -g": "network, reveal credential",
});
