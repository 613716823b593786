// What a table's entries say, before they are compiled.
import { isChange } from "../model/finding.js";
import type { Effect, ToolSchema, ToolTable } from "../model/tool-schema.js";
import { itemsOf } from "./notation.js";

/** A table entry in its long form. */
export function schemaOf(entry: ToolSchema | Effect): ToolSchema {
  return typeof entry === "string" ? { effect: entry } : entry;
}

/** The table's schemas under each of their names. */
export function schemasByName(table: ToolTable): Map<string, ToolSchema> {
  const schemas = new Map<string, ToolSchema>();
  for (const [key, entry] of Object.entries(table))
    for (const name of key.split("|")) schemas.set(name, schemaOf(entry));
  return schemas;
}

/** The `variables` of all the table's tools, as one list. */
export function variablesOf(table: ToolTable): string {
  return [...new Set(Object.values(table).flatMap((entry) => itemsOf(schemaOf(entry).variables)))].join(" ");
}

/** Whether a further word can name a subcommand. */
export function hasSubcommands({ subcommands, verbs }: ToolSchema): boolean {
  return subcommands !== undefined || verbs !== undefined;
}

/** The effect of a schema's plain form. */
export function effectOf(schema: ToolSchema): Effect {
  return schema.effect ?? (hasSubcommands(schema) ? "unknown" : "read");
}

/** The effect of each of a schema's forms. */
export function effectsOf(schema: ToolSchema): Effect[] {
  const effect = effectOf(schema);
  return [effect, ...Object.values(schema.when ?? {}).map((form) => form.effect ?? effect)];
}

/** Whether every form is a change, so that the name alone says so. */
export function alwaysChanges(schema: ToolSchema): boolean {
  return !hasSubcommands(schema) && effectsOf(schema).every(isChange);
}

/** The sole arguments that print help. A program that makes changes has none unless it says so. */
export function helpOf(schema: ToolSchema, inherited: readonly string[] | undefined): readonly string[] {
  if (schema.help !== undefined) return itemsOf(schema.help);
  return inherited ?? (isChange(effectOf(schema)) ? [] : ["--help"]);
}

/** The sole arguments that print the version. */
export function versionOf(schema: ToolSchema, isProgram: boolean): readonly string[] {
  if (schema.version !== undefined) return itemsOf(schema.version);
  return isProgram && !isChange(effectOf(schema)) ? ["--version"] : [];
}

/** Whether the tool runs another command, which no schema of the caller's may hide. */
export function isShellOrWrapper({ operands = "", flags = "" }: ToolSchema): boolean {
  return /\b(?:COMMAND|ENV|XARGS|SHELL|SCRIPT)\b/.test(`${operands} ${flags}`);
}
