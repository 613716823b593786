// What is derived from the whole table. The build stores these values, so that a start need not walk the table.
import { destructiveSources, type PatternSource, safeSources } from "../schema/pattern-sources.js";
import { schemasByName, variablesOf } from "../schema/table.js";
import { TOOLS } from "./index.js";
import { RARE_FAMILIES } from "./rare.js";

export const SAFE_SOURCES: readonly PatternSource[] = safeSources(TOOLS);
export const DESTRUCTIVE_SOURCES: readonly PatternSource[] = destructiveSources(TOOLS);
export const WRAPPER_NAMES: readonly string[] = [...schemasByName(TOOLS)].flatMap(([name, { wrapper }]) =>
  wrapper ? [name] : [],
);
export const TOOL_VARIABLES: string = variablesOf(TOOLS);

/** The programs in each of `RARE_FAMILIES`. */
export const RARE_PROGRAMS: readonly (readonly string[])[] = RARE_FAMILIES.map((load) =>
  load().flatMap((table) => [...schemasByName(table).keys()]),
);
