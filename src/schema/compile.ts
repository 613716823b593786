import type { Raise, ToolSchema, ToolTable } from "../model/tool-schema.js";
import { compileForm, type Form, flagsNamed, type Scope } from "./forms.js";
import { type Dialect, type Flag, itemsOf, parseFlags, parseSlot, RAISES, type Slot } from "./notation.js";
import { effectOf, helpOf, schemasByName, versionOf } from "./table.js";

/** A tool or subcommand, ready for matching. */
export interface Tool extends Dialect {
  readonly program: string;
  /** The program and its subcommands, such as `git stash list`. */
  readonly path: string;
  /** The same by their main names. */
  readonly mainPath: string;
  readonly schema: ToolSchema;
  readonly network: boolean;
  readonly reaches: ToolSchema["reaches"];
  readonly loads: string | undefined;
  /** Its own flags. Inherited ones are in `globalFlags`. */
  readonly flags: ReadonlyMap<string, Flag>;
  /** The global flags of this level and of each above it. */
  readonly globalFlags: readonly ReadonlyMap<string, Flag>[];
  /** The values of a long flag that is not listed, if any is welcome. */
  readonly otherFlags: Slot | null;
  /** Flags among which the last wins. */
  readonly rivals: readonly (readonly Flag[])[];
  readonly plainForm: Form;
  readonly otherForms: readonly Form[];
  readonly help: readonly string[];
  readonly version: readonly string[];
  readonly subcommands: Catalogue | null;
  readonly verbs: Catalogue | null;
  readonly groups: ReadonlySet<string>;
}

/** A tool without its subcommands, which is all that they inherit from. */
type Parent = Omit<Tool, "subcommands" | "verbs">;

/** A table whose schemas are compiled when they are first used. */
export class Catalogue {
  private readonly loaded: Map<string, ToolSchema>;
  private readonly loaders: Map<string, () => ToolTable>;
  private readonly tools = new Map<string, Tool>();
  private readonly parent: Parent | null;

  /** `loaders` has further names, each with a function that returns the table in which it stands. */
  constructor(table: ToolTable, parent: Parent | null = null, loaders = new Map<string, () => ToolTable>()) {
    this.loaded = schemasByName(table);
    this.loaders = loaders;
    this.parent = parent;
  }

  names(): string[] {
    return [...this.loaded.keys(), ...this.loaders.keys()];
  }

  has(name: string): boolean {
    return this.loaded.has(name) || this.loaders.has(name);
  }

  schemaOf(name: string): ToolSchema | undefined {
    const load = this.loaders.get(name);
    for (const [other, schema] of load ? schemasByName(load()) : []) {
      this.loaded.set(other, schema);
      this.loaders.delete(other);
    }
    return this.loaded.get(name);
  }

  /** All of its schemas, which loads them. */
  get schemas(): ReadonlyMap<string, ToolSchema> {
    for (const name of this.loaders.keys()) this.schemaOf(name);
    return this.loaded;
  }

  get(name: string): Tool | undefined {
    const known = this.tools.get(name);
    if (known) return known;
    const schema = this.schemaOf(name);
    if (schema) this.tools.set(name, compile(name, schema, this.parent));
    return this.tools.get(name);
  }
}

/** The flag of that name, at this level or inherited. */
export function flagOf(tool: Pick<Tool, "flags" | "globalFlags">, name: string): Flag | undefined {
  return tool.flags.get(name) ?? tool.globalFlags.find((flags) => flags.has(name))?.get(name);
}

/** The flags of one level alone, in the order in which a later one overrules an earlier. */
export function ownFlagsOf(schema: ToolSchema, dialect: Dialect): Flag[] {
  const refused = Object.entries(schema.refuses ?? {}).flatMap(([list, entry]) => {
    const why = typeof entry === "string" ? { reason: entry } : entry;
    return inField("refuses", () => parseFlags(list, dialect, why.effect ?? "unknown", why));
  });
  const raising = RAISES.flatMap((raise) =>
    inField(`raises.${raise}`, () => parseFlags(schema.raises?.[raise], dialect, raise)),
  );
  // An extension that refuses `sort -o` must not turn `deny` into `ask`.
  const rank = ({ raise }: Flag): number => RAISES.indexOf(raise as Raise);
  const barred = [...raising, ...refused].sort((a, b) => rank(a) - rank(b));
  return [...inField("flags", () => parseFlags(schema.flags, dialect, null)), ...barred];
}

function byName(flags: readonly Flag[]): Map<string, Flag> {
  const map = new Map<string, Flag>();
  for (const flag of flags) for (const name of flag.names) map.set(name, flag);
  return map;
}

function compile(name: string, schema: ToolSchema, parent: Parent | null): Tool {
  const dialect: Dialect = {
    syntax: schema.syntax ?? parent?.syntax ?? "getopt",
    roles: { ...parent?.roles, ...schema.roles },
  };
  const flags = byName(ownFlagsOf(schema, dialect));
  const ownGlobalFlags = byName(inField("globalFlags", () => parseFlags(schema.globalFlags, dialect, null)));
  const globalFlags = [...(ownGlobalFlags.size > 0 ? [ownGlobalFlags] : []), ...(parent?.globalFlags ?? [])];
  const scope: Scope = { ...dialect, flagNamed: (flagName) => flagOf({ flags, globalFlags }, flagName) };
  const network = schema.network ?? parent?.network ?? false;
  const plain = { ...schema, effect: effectOf(schema), network };
  const { otherFlags, subcommands, verbs } = schema;
  const level: Parent = {
    ...dialect,
    program: parent?.program ?? name,
    path: parent ? `${parent.path} ${name}` : name,
    mainPath: (parent ? `${parent.mainPath} ` : "") + (schema.name ?? name),
    schema,
    network,
    reaches: schema.reaches ?? parent?.reaches,
    loads: schema.loads ?? parent?.loads,
    flags,
    globalFlags,
    otherFlags: otherFlags === undefined ? null : inField("otherFlags", () => parseSlot(otherFlags, dialect)),
    rivals: inField("lastWins", () => (schema.lastWins ?? []).map((list) => flagsNamed(list, scope))),
    plainForm: inField("operands", () => compileForm("", plain, scope)),
    otherForms: Object.entries(schema.when ?? {}).map(([selectors, form]) =>
      inField("when", () => compileForm(selectors, { ...plain, ...form }, scope)),
    ),
    help: helpOf(schema, parent?.help),
    version: versionOf(schema, parent === null),
    groups: new Set(itemsOf(schema.groups)),
  };
  return {
    ...level,
    subcommands: subcommands ? new Catalogue(subcommands, level) : null,
    verbs: verbs ? new Catalogue(verbs, level) : null,
  };
}

/** Puts the field's name in front of the message of a faulty notation. */
export function inField<T>(field: string, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    throw error instanceof SyntaxError ? new SyntaxError(`${field}: ${error.message}`) : error;
  }
}
