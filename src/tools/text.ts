import type { ToolTable } from "../schema/types.js";

export const TEXT_TOOLS: ToolTable = {};
