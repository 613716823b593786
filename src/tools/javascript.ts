import type { ToolTable } from "../schema/types.js";

export const JAVASCRIPT_TOOLS: ToolTable = {};
