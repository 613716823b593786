import type { ToolTable } from "../schema/types.js";

export const HTTP_TOOLS: ToolTable = {};
