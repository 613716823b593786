import type { ToolTable } from "../schema/types.js";

export const GITHUB_TOOLS: ToolTable = {};
