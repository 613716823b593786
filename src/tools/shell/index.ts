import type { ToolTable } from "../../model/tool-schema.js";
import { BUILTIN_TOOLS } from "./builtins.js";
import { ENV_TOOLS } from "./env.js";
import { PRINTF_TOOLS } from "./printf.js";
import { SHELL_TOOLS } from "./shells.js";
import { TEST_TOOLS } from "./test-command.js";
import { WRAPPER_TOOLS } from "./wrappers.js";
import { XARGS_TOOLS } from "./xargs.js";

/** The shell's own commands. */
export const BUILTIN_FAMILIES: readonly ToolTable[] = [BUILTIN_TOOLS, PRINTF_TOOLS, TEST_TOOLS];

/** Shells, and programs that run another command. */
export const WRAPPING_FAMILIES: readonly ToolTable[] = [ENV_TOOLS, SHELL_TOOLS, WRAPPER_TOOLS, XARGS_TOOLS];
