import { actions, examples } from "../../../test/support/examples.js";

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

actions("actions of sqlite3", {
  "sqlite3 -safe -readonly app.db .tables": "open app.db",
  "sqlite3 -safe 'file:app.db?mode=ro' .tables": "open app.db",
  "sqlite3 -safe 'file://localhost/srv/app.db?mode=ro' .tables": "open /srv/app.db",
});
