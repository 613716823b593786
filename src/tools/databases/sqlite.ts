import type { ToolTable } from "../../model/tool-schema.js";
import { sqlite } from "./analyzers.js";

/** SQLite's shell. */
export const SQLITE_TOOLS: ToolTable = {
  sqlite3: {
    source: "sqlite3 -help, SQLite 3.40",
    syntax: "words",
    version: "--version -version -help",
    flags: `--readonly,-readonly --json,-json --csv,-csv --header,-header --noheader,-noheader --column,-column --line,-line
      --list,-list --table,-table --box,-box --markdown,-markdown -ascii -html -quote --tabs,-tabs --bail,-bail --batch,-batch -echo --safe,-safe -nofollow
      -separator=TEXT -newline=TEXT -nullvalue=TEXT -cmd=TEXT`,
    refuses: {
      "-init=FILE": "runs further commands",
      "-A -append -zip -vfs=TEXT": "changes how the file is opened",
    },
    operands: "TEXT...",
    analyzer: sqlite,
    variables: "SQLITE_*",
  },
};
