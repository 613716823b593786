import type { ToolTable } from "../schema/types.js";

export const BINARY_TOOLS: ToolTable = {};
