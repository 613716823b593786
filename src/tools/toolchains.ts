import type { ToolTable } from "../schema/types.js";

export const TOOLCHAIN_TOOLS: ToolTable = {};
