import type { ToolTable } from "../schema/types.js";

export const DATA_TOOLS: ToolTable = {};
