import type { ToolTable } from "../schema/types.js";

export const SEARCH_TOOLS: ToolTable = {};
