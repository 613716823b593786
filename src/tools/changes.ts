import type { ToolTable } from "../schema/types.js";

export const CHANGING_TOOLS: ToolTable = {};
