import type { ToolTable } from "../model/tool-schema.js";
import { CLOUD_FAMILIES } from "./clouds/index.js";
import { DATABASE_FAMILIES } from "./databases/index.js";
import { FILE_FAMILIES } from "./files/index.js";
import { GIT_TOOLS } from "./git/index.js";
import { PROJECT_FAMILIES } from "./projects/index.js";
import { PYTHON_TOOLS } from "./python/index.js";
import { SEARCH_FAMILIES } from "./search/index.js";
import { BUILTIN_FAMILIES, WRAPPING_FAMILIES } from "./shell/index.js";
import { SYSTEM_FAMILIES } from "./system/index.js";

/** The table of each family of tools. */
export const FAMILIES: readonly ToolTable[] = [
  GIT_TOOLS,
  PYTHON_TOOLS,
  ...SEARCH_FAMILIES,
  ...BUILTIN_FAMILIES,
  ...WRAPPING_FAMILIES,
  ...FILE_FAMILIES,
  ...SYSTEM_FAMILIES,
  ...PROJECT_FAMILIES,
  ...CLOUD_FAMILIES,
  ...DATABASE_FAMILIES,
];

/** Every built-in tool. */
export const TOOLS: ToolTable = Object.assign({}, ...FAMILIES);
