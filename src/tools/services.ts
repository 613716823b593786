import type { ToolTable } from "../schema/types.js";

export const SERVICE_TOOLS: ToolTable = {};
