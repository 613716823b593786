import type { ToolTable } from "../schema/types.js";

export const NETWORK_TOOLS: ToolTable = {};
