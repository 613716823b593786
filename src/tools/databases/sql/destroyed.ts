// Finds the statements that destroy data. Unlike the check for read-only SQL, it passes over whatever it cannot read.
import { type Argument, textsOf } from "../../../model/argument.js";
import type { Input } from "../../../model/command.js";

// Comments, strings, the bodies of functions, and the client's own commands. Each may lack its end.
const NOT_STATEMENTS =
  /--.*|^[ \t]*#.*|\/\*[\s\S]*?(?:\*\/|$(?![\s\S]))|'[^']*'?|(\$(?:[a-z_]\w{0,62})?\$)[\s\S]*?(?:\1|$(?![\s\S]))|\\.*|("[^"]*"|`[^`]*`)/gim;

const DESTROYING: readonly (readonly [RegExp, string])[] = [
  [/^drop database /, "a database"],
  [/^drop schema /, "a schema"],
  [/^drop (?:table|owned by) /, "a table"],
  [/^truncate /, "all the rows of a table"],
];

/** What the SQL in a client's arguments, or else in its input, destroys. */
export function destroyedBySql(texts: readonly Argument[], input: Input): string | undefined {
  const statements = (texts.length > 0 ? textsOf(texts) : shownInput(input))
    .map((text) => text.replace(NOT_STATEMENTS, (_, __, name?: string) => name?.replaceAll(";", "") ?? " "))
    .flatMap((text) => text.toLowerCase().split(";"))
    .map((statement) => statement.trim().replace(/\s+/g, " "));
  const created = new Set<string | undefined>();
  for (const statement of statements) {
    const made = /^create (?:temp |temporary )?table (?!if )([^ (]+)/.exec(statement)?.[1];
    if (made) created.add(made);
    // A table that the same text has created held nothing before.
    if (created.has(/^(?:drop|truncate)(?: table)?(?: if exists)? ([^ ,]+)$/.exec(statement)?.[1])) continue;
    const found = DESTROYING.find(([start]) => start.test(statement));
    if (found) return found[1];
  }
  return undefined;
}

/** A heredoc or here-string, or what `echo`, `printf` or `cat` with one of those pipes in. */
function shownInput(input: Input): string[] {
  if (input.kind === "text") return [input.text.text];
  if (input.kind !== "pipe") return [];
  const [program, ...words] = textsOf(input.from.words);
  if (program === "cat" && words.length === 0) return shownInput(input.from.input);
  const printed = words.filter((word) => !/^-[neE]+$/.test(word)).join(" ");
  return program === "echo" || program === "printf" ? [printed.replaceAll("\\n", "\n")] : [];
}
