// Merges `extraTools` into the schemas that they extend.
import type { ToolSchema, ToolTable } from "../model/tool-schema.js";
import { RAISES } from "./notation.js";
import { effectOf, hasSubcommands, schemasByName } from "./table.js";

/** Each entry of `extra` under each of its names, merged with the entry of that name in `base`. */
export function extendedEntries(base: ReadonlyMap<string, ToolSchema>, extra: ToolTable): Record<string, ToolSchema> {
  return Object.fromEntries(
    [...schemasByName(extra)].map(([name, schema]) => {
      const known = base.get(name);
      return [name, known ? extend(known, schema) : schema];
    }),
  );
}

/** A flag that both list keeps the base's meaning, unless the extension raises it higher. */
function extend(base: ToolSchema, extra: ToolSchema): ToolSchema {
  const joined = (first?: string, last?: string): string | undefined =>
    first && last ? `${first} ${last}` : first || last;
  const raises = Object.fromEntries(
    RAISES.map((raise) => [raise, joined(extra.raises?.[raise], base.raises?.[raise])]),
  );
  return {
    ...base,
    ...extra,
    effect: extra.effect ?? (hasSubcommands(extra) ? effectOf(base) : base.effect),
    inert: extra.inert ?? (base.inert && !extra.raises && !extra.refuses && !extra.when),
    flags: joined(extra.flags, base.flags),
    globalFlags: joined(extra.globalFlags, base.globalFlags),
    groups: joined(extra.groups, base.groups),
    variables: joined(extra.variables, base.variables),
    raises,
    refuses: { ...extra.refuses, ...base.refuses },
    ...(base.destroys && {
      destroys: {
        ...extra.destroys,
        ...Object.fromEntries(
          Object.entries(base.destroys).map(([name, list]) => [
            name,
            [list, extra.destroys?.[name] ?? []].flat().join(","),
          ]),
        ),
      },
    }),
    roles: { ...extra.roles, ...base.roles },
    lastWins: [...(base.lastWins ?? []), ...(extra.lastWins ?? [])],
    when: base.when || extra.when ? { ...base.when, ...extra.when } : undefined,
    subcommands: extendTable(base.subcommands, extra.subcommands),
    verbs: extendTable(base.verbs, extra.verbs),
  };
}

/** The base table with the other merged into it. */
export function extendTable(base: ToolTable | undefined, extra: ToolTable | undefined): ToolTable | undefined {
  if (!base || !extra) return base ?? extra;
  const schemas = schemasByName(base);
  return { ...Object.fromEntries(schemas), ...extendedEntries(schemas, extra) };
}
