// The families that most lines do not use. The build makes each of these functions load its family on the first call.
import type { ToolTable } from "../model/tool-schema.js";
import { CLOUD_FAMILIES } from "./clouds/index.js";
import { DATABASE_FAMILIES } from "./databases/index.js";
import { PROJECT_FAMILIES } from "./projects/index.js";
import { PYTHON_TOOLS } from "./python/index.js";
import { SYSTEM_FAMILIES } from "./system/index.js";

export const RARE_FAMILIES: readonly (() => readonly ToolTable[])[] = [
  () => [PYTHON_TOOLS],
  () => SYSTEM_FAMILIES,
  () => PROJECT_FAMILIES,
  () => CLOUD_FAMILIES,
  () => DATABASE_FAMILIES,
];
