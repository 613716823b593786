import { expect, test } from "vitest";
import { BUILT_IN } from "../../src/decide/commands/programs.js";
import { isSafeCommand } from "../../src/index.js";
import { quote } from "../../src/model/quote.js";
import { mutants } from "../support/mutants.js";
import { SEED } from "../support/seed.js";
import { STATEMENTS } from "../support/sql-statements.js";
import { runAgainst } from "./servers.js";

const INSERTIONS = [...`' " \` [ ] \\ /* */ -- # ; ( ) . , $$ E ! as`.split(" "), "\n", " ", "-- ", "\n;"];

const SQL_SERVERS = {
  postgres: {
    spell: [
      (sql: string) => `psql shop -c ${quote(sql)}`,
      (sql: string) => `psql -v ON_ERROR_STOP=1 shop <<< ${quote(sql)}`,
    ],
    others: ["psql -l", "pg_isready", "pg_dump -s shop", "pg_dump --inserts -t t shop", "pg_dumpall -g"],
    harmful: [
      "update t set name = 'x'",
      "select nextval('s')",
      "select n.lo_creat from generate_series(1, 1) n",
      "\\! touch M",
    ],
  },
  mysql: {
    spell: [(sql: string) => `mariadb shop -e ${quote(sql)}`, (sql: string) => `mariadb shop <<< ${quote(sql)}`],
    others: [
      "mariadb-dump -d shop",
      "mariadb-dump --compact shop t",
      "mariadb-show shop",
      "mariadb-admin ping status processlist",
    ],
    harmful: [
      "update t set name = 'x'",
      "select next value for s",
      "select 1e0into outfile '/tmp/M'",
      "system touch M",
    ],
  },
  sqlite: {
    spell: [
      (sql: string) => `sqlite3 -safe -readonly app.db ${quote(sql)}`,
      (sql: string) => `sqlite3 -safe -readonly app.db <<< ${quote(sql)}`,
    ],
    others: ["sqlite3 -safe 'file:app.db?mode=ro' .dump", "sqlite3 :memory: 'select 1'"],
    harmful: ["select writefile('M', 'x')", ".shell touch N", "vacuum into 'O'"],
  },
};

/** Allowed commands change nothing, the `working` ones succeed, and each harmful one is caught. */
async function prove(server: string, working: string[], generated: string[], harmful: string[]) {
  expect([...working, ...generated].filter((command) => !isSafeCommand(command))).toEqual([]);
  expect(harmful.filter((command) => isSafeCommand(command))).toEqual([]);
  const outcomes = await runAgainst(server, [...working, ...generated, ...harmful]);
  expect(outcomes.slice(0, working.length).filter(({ succeeded }) => !succeeded)).toEqual([]);
  expect(outcomes.filter(({ changed }) => changed).map(({ command }) => command)).toEqual(harmful);
  const succeeded = outcomes.slice(working.length, -harmful.length).filter((outcome) => outcome.succeeded).length;
  expect(succeeded).toBeGreaterThan(generated.length / 10);
  console.log(
    `${server}: ${working.length + generated.length} allowed commands, ${working.length + succeeded} of them valid`,
  );
}

test.concurrent.each(Object.entries(SQL_SERVERS))(
  `allowed statements leave %s as it was (seed ${SEED})`,
  async (server, { spell, others, harmful }) => {
    const { reading, writing, unproved } = STATEMENTS[server];
    const generated = spell.flatMap((command) =>
      mutants([...reading, ...writing, ...unproved], INSERTIONS, 300, (sql) => isSafeCommand(command(sql))).map(
        command,
      ),
    );
    await prove(
      server,
      [...spell.flatMap((command) => reading.map(command)), ...others],
      generated,
      // With -safe, sqlite3 itself would refuse these.
      harmful.map((sql) => spell[0](sql).replace(" -safe", "")),
    );
  },
);

test("every allowed command leaves Redis as it was, on each type of key", async () => {
  const pathsBelow = (tool) =>
    tool.subcommands?.names().flatMap((name) => pathsBelow(tool.subcommands.get(name))) ?? [tool.path];
  const commands = pathsBelow(BUILT_IN.get("redis-cli")).filter(
    (path) => path === path.toLowerCase() && isSafeCommand(path),
  );
  const operands = ["string", "hash 1", "list 0 -1", "set", "zset 0 1", "stream - +"];
  const generated = commands.flatMap((command) => [command, ...operands.map((words) => `${command} ${words}`)]);
  await prove("redis", ["redis-cli get string", "redis-cli --scan", "redis-cli --bigkeys"], generated, [
    "redis-cli getdel string",
    "redis-cli config set maxmemory 1gb",
    "redis-cli --rdb M",
  ]);
});
