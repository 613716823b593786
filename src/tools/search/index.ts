import type { ToolTable } from "../../model/tool-schema.js";
import { AG_TOOLS } from "./ag.js";
import { FD_TOOLS } from "./fd.js";
import { FIND_TOOLS } from "./find/index.js";
import { GREP_TOOLS } from "./grep.js";
import { RG_TOOLS } from "./rg.js";

/** Tools that search in files or for files. */
export const SEARCH_FAMILIES: readonly ToolTable[] = [AG_TOOLS, FD_TOOLS, FIND_TOOLS, GREP_TOOLS, RG_TOOLS];
