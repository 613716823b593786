import type { ToolTable } from "../../model/tool-schema.js";
import { AWK_TOOLS } from "./awk/index.js";
import { BINUTILS_TOOLS } from "./binutils.js";
import { BYTE_TOOLS } from "./bytes.js";
import { CHANGING_TOOLS } from "./changes.js";
import { COMPRESSION_TOOLS } from "./compressors.js";
import { CP_MV_TOOLS } from "./cp-mv.js";
import { CURL_TOOLS } from "./curl.js";
import { DIFF_TOOLS } from "./diff.js";
import { JQ_TOOLS } from "./jq.js";
import { LINE_COUNTER_TOOLS } from "./line-counters.js";
import { LISTING_TOOLS } from "./listings.js";
import { PAGER_TOOLS } from "./pagers.js";
import { POPPLER_TOOLS } from "./poppler.js";
import { DELETING_TOOLS } from "./rm.js";
import { SED_TOOLS } from "./sed/index.js";
import { TAR_TOOLS } from "./tar.js";
import { TEXT_TOOLS } from "./text.js";
import { WGET_TOOLS } from "./wget.js";
import { XMLLINT_TOOLS } from "./xmllint.js";
import { YQ_TOOLS } from "./yq.js";
import { ZIP_TOOLS } from "./zip.js";

/** Tools for files, text and the web. */
export const FILE_FAMILIES: readonly ToolTable[] = [
  AWK_TOOLS,
  BINUTILS_TOOLS,
  BYTE_TOOLS,
  CHANGING_TOOLS,
  COMPRESSION_TOOLS,
  CP_MV_TOOLS,
  CURL_TOOLS,
  DELETING_TOOLS,
  DIFF_TOOLS,
  JQ_TOOLS,
  LINE_COUNTER_TOOLS,
  LISTING_TOOLS,
  PAGER_TOOLS,
  POPPLER_TOOLS,
  SED_TOOLS,
  TAR_TOOLS,
  TEXT_TOOLS,
  WGET_TOOLS,
  XMLLINT_TOOLS,
  YQ_TOOLS,
  ZIP_TOOLS,
];
