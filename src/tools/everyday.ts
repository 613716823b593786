import type { ToolTable } from "../model/tool-schema.js";
import { FILE_FAMILIES } from "./files/index.js";
import { GIT_TOOLS } from "./git/index.js";
import { SEARCH_FAMILIES } from "./search/index.js";
import { BUILTIN_FAMILIES, WRAPPING_FAMILIES } from "./shell/index.js";

/** The families that are always loaded. */
export const EVERYDAY_FAMILIES: readonly ToolTable[] = [
  GIT_TOOLS,
  ...SEARCH_FAMILIES,
  ...BUILTIN_FAMILIES,
  ...WRAPPING_FAMILIES,
  ...FILE_FAMILIES,
];
