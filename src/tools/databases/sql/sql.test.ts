import { examples } from "../../../../test/support/examples.js";
import { STATEMENTS } from "../../../../test/support/sql-statements.js";
import { quote } from "../../../model/quote.js";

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
