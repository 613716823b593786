// Generates the two pattern lists from a tool table, with one pattern for each tool.
import type { ToolSchema, ToolTable } from "../model/tool-schema.js";
import { alwaysChanges, effectsOf, helpOf, schemaOf, versionOf } from "./table.js";

/** The source of a regular expression, and the programs that it can match. */
export type PatternSource = readonly [source: string, programs: readonly string[]];

const WORD_END = "(?: |$)";

/** Such as `^git (?:log|show|stash (?:list|show)|--help)(?: |$)`, for each tool that has a read-only form. */
export function safeSources(table: ToolTable): PatternSource[] {
  return sourcesOf(table, (schema) => {
    if (reads(schema)) return "";
    const verbs = readingVerbs(schema);
    return oneAfterBlank([
      ...subcommandsThat(reads, schema),
      // Any groups may stand before a verb, as in `gcloud compute instances list`.
      ...(verbs.length > 0 ? [`(?:\\S+ )*${oneOf(verbs)}`] : []),
      ...helpWords(schema, undefined).map(escaped),
    ]);
  });
}

/** Such as `^git (?:commit|push)(?: |$)`, for each tool with a name that always means a change. */
export function destructiveSources(table: ToolTable): PatternSource[] {
  return sourcesOf(table, (schema) => {
    // Verbs are left to the schema: a pattern could not tell a wildcard from its exceptions.
    if (!alwaysChanges(schema)) return oneAfterBlank(subcommandsThat(alwaysChanges, schema));
    const help = helpWords(schema, undefined).map(escaped);
    return help.length > 0 ? `(?! ${oneOf(help)}$)` : "";
  });
}

/** `restOf` gives the source for what follows a program's name, or null for no pattern. */
function sourcesOf(table: ToolTable, restOf: (schema: ToolSchema) => string | null): PatternSource[] {
  return entriesOf(table).flatMap(([programs, schema]): PatternSource[] => {
    const rest = restOf(schema);
    return rest === null ? [] : [[`^${oneOf(programs.map(escaped))}${rest}${WORD_END}`, programs]];
  });
}

function reads(schema: ToolSchema): boolean {
  return effectsOf(schema).includes("read");
}

function subcommandsThat(holds: (schema: ToolSchema) => boolean, { subcommands }: ToolSchema): string[] {
  return entriesOf(subcommands).flatMap(([names, schema]) => {
    if (holds(schema)) return names.map(escaped);
    const rest = oneAfterBlank(subcommandsThat(holds, schema));
    return rest === null ? [] : [oneOf(names.map(escaped)) + rest];
  });
}

/** The read-only verbs at any depth, and the read-only subcommands below verbs. */
function readingVerbs({ subcommands, verbs }: ToolSchema, isBelowVerb = false): string[] {
  const namesIn = (table: ToolTable | undefined, counts: boolean): string[] =>
    entriesOf(table).flatMap(([names, schema]) => {
      if (!reads(schema)) return readingVerbs(schema, counts);
      return counts ? names.map((name) => escaped(name).replaceAll("\\*", "\\S*")) : [];
    });
  return [...namesIn(verbs, true), ...namesIn(subcommands, isBelowVerb)];
}

/** The arguments that print help or the version, for the tool or any of its subcommands. */
function helpWords(schema: ToolSchema, inherited: readonly string[] | undefined): string[] {
  const help = helpOf(schema, inherited);
  const below = [...entriesOf(schema.subcommands), ...entriesOf(schema.verbs)];
  return [...help, ...versionOf(schema, !inherited), ...below.flatMap(([, child]) => helpWords(child, help))];
}

function entriesOf(table: ToolTable | undefined): [names: string[], schema: ToolSchema][] {
  return Object.entries(table ?? {}).map(([key, entry]) => [key.split("|"), schemaOf(entry)]);
}

function escaped(name: string): string {
  return name.replace(/[.*+?^${}()[\]\\/]/g, "\\$&");
}

function oneOf(sources: readonly string[]): string {
  const distinct = [...new Set(sources)];
  return distinct.length === 1 ? (distinct[0] as string) : `(?:${distinct.join("|")})`;
}

function oneAfterBlank(sources: readonly string[]): string | null {
  return sources.length > 0 ? ` ${oneOf(sources)}` : null;
}
