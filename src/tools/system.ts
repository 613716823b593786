import type { ToolTable } from "../schema/types.js";

export const SYSTEM_TOOLS: ToolTable = {};
