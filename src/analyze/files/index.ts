import type { Analyzer } from "../report.js";
import { analyzeTar, analyzeUnzip } from "./archives.js";
import { analyzeAwkFlags } from "./awk-flags.js";
import { analyzeGitConfig } from "./git-config.js";
import { analyzeGitHistory } from "./git-history.js";
import { analyzeRefName, analyzeRevParse } from "./git-output.js";
import { analyzeGitAdd, analyzeTokei } from "./ignoring.js";
import { analyzeBinutils, analyzeCurl, analyzeXmllint } from "./indirect-files.js";
import { analyzeJq } from "./jq.js";
import { analyzeSedInPlace } from "./sed-in-place.js";
import { analyzeTransfer } from "./transfer.js";
import { analyzeYq } from "./yq.js";

/** The analyzers of this folder, by the names that schemas use. */
export const FILE_ANALYZERS: Readonly<Record<string, Analyzer>> = {
  awk: analyzeAwkFlags,
  binutils: analyzeBinutils,
  curl: analyzeCurl,
  "git-add": analyzeGitAdd,
  "git-config": analyzeGitConfig,
  "git-history": analyzeGitHistory,
  "git-ref-name": analyzeRefName,
  "git-rev-parse": analyzeRevParse,
  jq: analyzeJq,
  "sed-in-place": analyzeSedInPlace,
  tar: analyzeTar,
  tokei: analyzeTokei,
  transfer: analyzeTransfer,
  unzip: analyzeUnzip,
  xmllint: analyzeXmllint,
  yq: analyzeYq,
};
