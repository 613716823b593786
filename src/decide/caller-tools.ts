// Compiles the caller's `tools` and `extraTools`, and keeps the results.

import { reject } from "../model/shape.js";
import type { ToolSchema, ToolTable } from "../model/tool-schema.js";
import { Catalogue, type Tool } from "../schema/compile.js";
import { extendedEntries } from "../schema/extend.js";
import { isShellOrWrapper, schemasByName } from "../schema/table.js";
import { checkNotation, checkStrictly, isEditorNote, isTable } from "../schema/validate.js";
import { analyzerOf, BUILT_IN } from "./commands/programs.js";

type Field = "tools" | "extraTools";

// Callers pass equal tables anew on each call, and may edit one in place, so the key is the content.
const byContent = new Map<string, Catalogue>();
const KEPT_CATALOGUES = 16;
// A table that `createPolicy` froze cannot change, also when it is spread into other options.
const frozenContent = new WeakMap<ToolTable, string>();

function contentOf(table: ToolTable, field: Field): string {
  const known = frozenContent.get(table);
  if (known) return known;
  isTable(table, `options.${field}`);
  return JSON.stringify(table);
}

/** A checked copy of the table that cannot be changed. */
export function frozenTable(table: ToolTable, field: Field): ToolTable {
  const content = contentOf(table, field);
  const copy = JSON.parse(content, (_, value: unknown) => Object.freeze(value)) as ToolTable;
  frozenContent.set(copy, content);
  return copy;
}

// What each catalogue of `extraTools` was merged with, since the same content can extend different `tools`.
const bases = new WeakMap<Catalogue, Catalogue | undefined>();

/** A caller's table, checked and compiled. `extraTools` extends the `replaced` schemas, or else the built-in ones. */
export function catalogueOf(table: ToolTable, field: Field, replaced?: Catalogue): Catalogue {
  const content = contentOf(table, field);
  const known = byContent.get(content);
  const base = field === "tools" ? undefined : (replaced ?? BUILT_IN);
  if (known && bases.get(known) === base) return known;

  const entries = Object.entries(JSON.parse(content) as ToolTable);
  const own = Object.fromEntries(entries.filter(([key, entry]) => !isEditorNote(key, entry)));
  const path = `options.${field}`;
  isTable(own, path);
  const catalogue = base ? extended(own, new Map([...BUILT_IN.schemas, ...base.schemas]), path) : new Catalogue(own);
  if (!base) checkNotation(catalogue, path, checkAnalyzer);
  if (byContent.size >= KEPT_CATALOGUES) byContent.clear();
  byContent.set(content, catalogue);
  bases.set(catalogue, base);
  return catalogue;
}

function extended(extra: ToolTable, base: ReadonlyMap<string, ToolSchema>, path: string): Catalogue {
  for (const name of schemasByName(extra).keys()) {
    if (isShellOrWrapper(BUILT_IN.schemaOf(name) ?? {})) reject(`${path}.${name}`, "no shell or wrapper");
  }
  const catalogue = new Catalogue(extendedEntries(base, extra));
  // Only the caller's own part is held to the strict check, so that a flag which a later release lists is no mistake.
  const ownParts = new Map(levelsOf(extra, ""));
  checkNotation(catalogue, path, (tool) => {
    checkAnalyzer(tool);
    checkStrictly(tool, ownParts.get(tool.path) ?? {});
  });
  return catalogue;
}

function levelsOf(table: ToolTable | undefined, above: string): [path: string, schema: ToolSchema][] {
  return [...schemasByName(table ?? {})].flatMap(([name, schema]) => [
    [above + name, schema] as [string, ToolSchema],
    ...levelsOf(schema.subcommands, `${above}${name} `),
    ...levelsOf(schema.verbs, `${above}${name} `),
  ]);
}

/** Throws a SyntaxError if the schema names an analyzer that does not exist. */
export function checkAnalyzer({ schema }: Tool): void {
  if (schema.analyzer !== undefined && !analyzerOf(schema))
    throw new SyntaxError(`analyzer: "${schema.analyzer}" is not known`);
}
