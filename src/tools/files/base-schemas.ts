import type { ToolSchema } from "../../model/tool-schema.js";

/** Where the flags of the tools that GNU and macOS both have come from. */
export const COREUTILS = "--help of GNU coreutils 9.1; Apple's text_cmds 199 and file_cmds 457";

/** Where the flags of the util-linux tools come from. */
export const UTIL_LINUX = "--help of util-linux 2.38; Apple's text_cmds 199";

/** The base of a tool that takes any number of files, and has no argument that writes or runs anything. */
export const READER: ToolSchema = { operands: "FILE...", inert: true };
