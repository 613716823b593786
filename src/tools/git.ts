import type { ToolTable } from "../schema/types.js";

export const GIT_TOOLS: ToolTable = {};
