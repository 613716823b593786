import type { ToolTable } from "../../model/tool-schema.js";
import { ARCHIVE_TOOLS } from "./archives.js";
import { BINARY_TOOLS } from "./binaries.js";
import { CHANGING_TOOLS } from "./changes.js";
import { DATA_TOOLS } from "./data.js";
import { FILE_TOOLS } from "./files.js";
import { HTTP_TOOLS } from "./http.js";
import { SCRIPTING_TOOLS } from "./scripting.js";
import { TEXT_TOOLS } from "./text.js";
import { VIEWING_TOOLS } from "./viewers.js";

/** Tools for files, text and the web. */
export const FILE_FAMILIES: readonly ToolTable[] = [
  ARCHIVE_TOOLS,
  BINARY_TOOLS,
  CHANGING_TOOLS,
  DATA_TOOLS,
  FILE_TOOLS,
  HTTP_TOOLS,
  SCRIPTING_TOOLS,
  TEXT_TOOLS,
  VIEWING_TOOLS,
];
