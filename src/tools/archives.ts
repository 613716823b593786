import type { ToolTable } from "../schema/types.js";

export const ARCHIVE_TOOLS: ToolTable = {};
