import type { ToolTable } from "../schema/types.js";

export const CONTAINER_TOOLS: ToolTable = {};
