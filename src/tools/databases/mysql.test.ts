import { actions, examples } from "../../../test/support/examples.js";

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

actions("actions of MySQL's clients", {
  "mysql -e 'select * from mysql.user'": "network, reveal credential",
  "mysql mysql -e 'select password from user'": "network, reveal credential",
  "mysql -e 'show grants'": "network, reveal credential",
  "mysql -e 'select user, count(*) from mysql.user'": "network",
});
