import type { ToolTable } from "../model/tool-schema.js";
import { EVERYDAY_FAMILIES } from "./everyday.js";
import { RARE_FAMILIES } from "./rare.js";

/** The table of each family of tools. */
export const FAMILIES: readonly ToolTable[] = [...EVERYDAY_FAMILIES, ...RARE_FAMILIES.flatMap((load) => load())];

/** Every built-in tool. */
export const TOOLS: ToolTable = Object.assign({}, ...FAMILIES);
