// Checks a caller's table. A mistake throws a TypeError that names the field.
import { EFFECTS } from "../model/finding.js";
import { MAX_DEPTH } from "../model/limits.js";
import { arrayOf, type Check, fields, is, isBoolean, isString, oneOf, recordOf, reject } from "../model/shape.js";
import type { Synopsis, ToolSchema } from "../model/tool-schema.js";
import { type Catalogue, inField, ownFlagsOf, type Tool } from "./compile.js";
import { isRun, itemsOf, parseFlags, parseVariables, RAISES } from "./notation.js";

const isEffect = oneOf(Object.keys(EFFECTS));
const isCount = is("a whole number", (value) => Number.isInteger(value) && (value as number) >= 0);
const isShape = oneOf(["integer", "hash", "word", "path", "input"]);

const SYNOPSIS = {
  effect: isEffect,
  operands: isString,
  required: isCount,
  defaultOperand: isString,
  needs: oneOf(["allowChecks", "allowInlinePython", "allowChecks|allowInlinePython", "nothing"]),
  reveals: oneOf(["credential", "environment", "possible", "nothing"]),
  network: isBoolean,
  output: (value, path) => {
    fields({ shape: isShape, several: isBoolean, flags: isString, operands: isString, required: isCount })(value, path);
    isShape((value as { shape?: unknown }).shape, `${path}.shape`);
  },
} satisfies Record<keyof Synopsis, Check>;

const isRefusal = fields({ reason: isString, hint: isString, effect: oneOf(Object.keys(EFFECTS).slice(1)) });

const isSchema: Check = fields({
  ...SYNOPSIS,
  $schema: isString,
  description: isString,
  source: isString,
  name: isString,
  reason: isString,
  hint: isString,
  flags: isString,
  globalFlags: isString,
  raises: fields(Object.fromEntries(RAISES.map((raise) => [raise, isString]))),
  refuses: recordOf((entry, path) => (typeof entry === "string" ? isString : isRefusal)(entry, path)),
  otherFlags: isString,
  lastWins: arrayOf(isString),
  when: recordOf(fields({ ...SYNOPSIS, forgives: isString })),
  roles: recordOf(isString),
  subcommands: (value, path) => isTable(value, path),
  verbs: (value, path) => isTable(value, path),
  groups: isString,
  syntax: oneOf(["getopt", "permute", "words", "bundle", "none"]),
  inert: isBoolean,
  interactive: isBoolean,
  wrapper: isBoolean,
  loads: isString,
  reaches: oneOf(["registry", "forge"]),
  installedBy: is("npm, pip or both", (value) => /^(?:npm|pip|npm pip)$/.test(value as string)),
  destroys: recordOf(isString),
  analyzer: isString,
  help: isString,
  version: isString,
  variables: isString,
} satisfies Record<keyof ToolSchema, Check>);

/** Whether a table's entry is the `$schema` that an editor reads, and no tool. */
export function isEditorNote(key: string, entry: unknown): boolean {
  return key === "$schema" && typeof entry === "string" && !Object.hasOwn(EFFECTS, entry);
}

/** Checks the fields of a table, but not the notation in them. */
export const isTable: Check = recordOf((entry, path, key) => {
  if (isEditorNote(key, entry)) return;
  if (!/^[^\s|]+(?:\|[^\s|]+)*$/.test(key)) reject(path, "named by one word, or by several joined with |");
  if (path.split(/\.(?:subcommands|verbs)\./).length > MAX_DEPTH) reject(path, `at most ${MAX_DEPTH} levels deep`);
  (typeof entry === "string" ? isEffect : isSchema)(entry, path);
});

/** Compiles every level of a table, which checks its notation, and has `check` look at each. */
export function checkNotation(catalogue: Catalogue, path: string, check: (tool: Tool) => void): void {
  for (const name of catalogue.names()) {
    try {
      const tool = catalogue.get(name) as Tool;
      inField("variables", () => parseVariables(tool.schema.variables));
      check(tool);
      if (tool.subcommands) checkNotation(tool.subcommands, `${path}.${name}.subcommands`, check);
      if (tool.verbs) checkNotation(tool.verbs, `${path}.${name}.verbs`, check);
    } catch (error) {
      throw error instanceof SyntaxError ? new TypeError(`${path}.${name}.${error.message}`) : error;
    }
  }
}

/** Throws a SyntaxError for what the notation permits but nobody means. `schema` is the part of the tool to check. */
export function checkStrictly(tool: Tool, schema: ToolSchema = tool.schema): void {
  const flags = [...ownFlagsOf(schema, tool), ...parseFlags(schema.globalFlags, tool, null)];
  const twice = repeatedIn(flags.flatMap(({ names }) => names));
  if (twice) throw new SyntaxError(`flags: "${twice}" is defined twice`);

  const children = Object.keys({ ...schema.subcommands, ...schema.verbs }).flatMap((key) => key.split("|"));
  if (repeatedIn(children)) throw new SyntaxError(`subcommands: "${repeatedIn(children)}" is defined twice`);

  if (schema.inert && (schema.raises || schema.refuses)) {
    throw new SyntaxError("inert: a tool with a raising or refused flag is not inert");
  }
  const lists = [
    schema.flags,
    schema.globalFlags,
    ...Object.values(schema.raises ?? {}),
    ...Object.keys(schema.refuses ?? {}),
  ];
  const word = lists.flatMap(itemsOf).find((item) => isRun(item, tool.syntax) && readsAsWord(item.slice(1)));
  if (word) {
    throw new SyntaxError(
      `flags: "${word}" would be one flag for each letter: set syntax to "words", or sort the letters`,
    );
  }
}

function repeatedIn(names: readonly string[]): string | undefined {
  const seen = new Set<string>();
  return names.find((name) => seen.size === seen.add(name).size);
}

function readsAsWord(letters: string): boolean {
  if (letters.includes("-") && /^[a-z-]+$/.test(letters)) return true;
  return /^(?=.*[aeiouy])[a-z]{4,}$/.test(letters) && letters !== [...letters].sort().join("");
}
