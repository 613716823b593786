import type { ToolTable } from "../schema/types.js";

export const FILE_TOOLS: ToolTable = {};
