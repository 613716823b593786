import type { ToolTable } from "../schema/types.js";

export const PACKAGE_TOOLS: ToolTable = {};
