import { quote } from "../../src/model/quote.js";
import { actions, examples } from "../support/examples.js";
import { STATEMENTS } from "../support/sql-statements.js";

const CLIENTS = { postgres: "psql shop -c", mysql: "mysql shop -e", sqlite: "sqlite3 -safe -readonly app.db" };

for (const [dialect, client] of Object.entries(CLIENTS)) {
  const given = (statements: string[]) => statements.map((sql) => `${client} ${quote(sql)}`);
  const { reading, unproved, writing } = STATEMENTS[dialect];
  examples(`${dialect}'s statements`, {
    [dialect === "sqlite" ? "allow" : "network"]: given(reading),
    unknownArgument: given(unproved),
    write: given(writing),
    irreversible: given(["select 1; drop table t"]),
  });
}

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

examples("MySQL's clients", {
  network: [
    "mysql -uroot -psecret -h 127.0.0.1 -NBe 'show tables' shop",
    "mariadb shop <<'E'\nuse shop;\nselect 1\\G\nE",
    "mysqldump --no-data shop t",
    "mysql -p shop -e 'select 1'",
    "mysql -psecret shop <<< 'select 1'",
    "mysqladmin ping status",
    "mysqlshow shop",
  ],
  unsupported: ["mysql -p shop <<< 'select 1'"],
  unknownCommand:
    "mysql shop\nmysql shop <<< 'select 1' 3<<<\"$(head -c1)\"\na=$(head -c1) mysql shop <<< 'select 1'\nmysql shop < a.sql",
  unknownArgument: `
    mysql --pager='touch M' -e 'select 1'
    mysql --init-command='drop table t' -e 'select 1'
    mysql --default-character-set=gbk -e 'select 1'
    mysql -e 'select 1, sleep' -e '(select 1)'
    mysqldump -w 'nextval(s)' shop
    mysqladmin status refresh`,
  write: "mysql --tee=M -e 'select 1'\nmysqldump -r M shop\nmysqladmin ping shutdown",
});

examples("SQLite's shell", {
  allow: [
    "sqlite3 -safe -readonly -header -column app.db '.mode json' 'select 1'",
    "sqlite3 -safe 'file:app.db?mode=ro' .tables",
    "sqlite3 :memory: 'select 1'",
    "sqlite3 -safe -readonly -cmd '.mode csv' app.db 'select 1'",
    "sqlite3 -safe -readonly app.db <<'E'\n.headers on\nselect 1;\n.schema\nE",
  ],
  unknownCommand: "sqlite3 -safe -readonly app.db\ncat a.sql | sqlite3 -safe -readonly -cmd .tables app.db",
  unknownArgument: [
    "sqlite3 -safe app.db .tables",
    "sqlite3 -readonly -cmd 'select * from v' -safe app.db .tables",
    "sqlite3 -readonly app.db 'select * from v'",
    "sqlite3 'file:app.db?mode=ro' .tables",
    "sqlite3 -safe -readonly -cmd '.shell touch M' app.db .tables",
    "sqlite3 -safe -readonly app.db .tables -cmd '.shell touch M'",
    "sqlite3 -safe -readonly 'file:app.db?vfs=apndvfs' .tables",
    "sqlite3 -safe -readonly -init rc.sql app.db .tables",
    "sqlite3 -safe -readonly app.db 'select 1 --.sql'",
    "sqlite3 -safe -readonly app.db <<'E'\nselect 1\ngo\nattach 'M' as m;\nE",
    "sqlite3 -safe -readonly app.db <<'E'\nselect 1;\n.shell touch M\nE",
  ],
  unresolvable: 'sqlite3 -safe -readonly "$db" .tables',
});

examples("Redis's client", {
  network: `
    redis-cli -h cache -n 2 TTL session:42
    redis-cli lrange jobs 0 -1
    redis-cli --scan --pattern 'session:*'
    redis-cli config get maxmemory
    redis-cli -r 3 -i 0.5 xread count 2 streams jobs 0
    redis-cli --tls --cacert ca.pem --hotkeys
    redis-cli CLIENT LIST`,
  unknownCommand: "redis-cli",
  unknownArgument:
    "redis-cli eval 'return 1' 0\nredis-cli pfcount a\nredis-cli xreadgroup group a b streams jobs 0\nredis-cli --eval a.lua\nredis-cli -x get\nredis-cli sort a store b",
  write:
    "redis-cli config set dir /tmp\nredis-cli del --help\nredis-cli -n 1 DEL get\nredis-cli --rdb M\nredis-cli client kill a",
  irreversible: "redis-cli FLUSHALL",
});

actions("what the clients read", {
  "sqlite3 -safe -readonly app.db .tables": "open app.db",
  "sqlite3 -safe 'file:app.db?mode=ro' .tables": "open app.db",
  "psql -c 'table pg_authid'": "network, reveal credential",
  "sqlite3 -safe 'file://localhost/srv/app.db?mode=ro' .tables": "open /srv/app.db",
  "psql -c '\\deu+'": "network, reveal credential",
  "mysql -e 'select * from mysql.user'": "network, reveal credential",
  "mysql mysql -e 'select password from user'": "network, reveal credential",
  "mysql -e 'show grants'": "network, reveal credential",
  "mysql -e 'select user, count(*) from mysql.user'": "network",
  "redis-cli config get requirePass": "network, reveal credential",
  "pg_dumpall -g": "network, reveal credential",
  "redis-cli config get '*'": "network, reveal credential",
  "redis-cli config get maxmemory": "network",
});
