import type { Analyzer } from "../report.js";
import { listsVariables, readPs } from "./environment.js";
import { readHandshake } from "./handshake.js";
import { readHomeRemoval } from "./home.js";
import { readFuser, readLsof, readSocketFilter } from "./host-names.js";
import { readDocuments, readImageFiles, readLocalFiles, readMediaFiles } from "./local-files.js";
import { readLogPredicates, readPlutil } from "./macos.js";
import { readTmuxFormats } from "./tmux.js";

/** The analyzers of this folder, by the names that schemas use. */
export const SYSTEM_ANALYZERS: Readonly<Record<string, Analyzer>> = {
  documents: readDocuments,
  fuser: readFuser,
  handshake: readHandshake,
  "home-removal": readHomeRemoval,
  "image-files": readImageFiles,
  "lists-variables": listsVariables,
  "local-files": readLocalFiles,
  "log-predicates": readLogPredicates,
  lsof: readLsof,
  "media-files": readMediaFiles,
  plutil: readPlutil,
  ps: readPs,
  "socket-filter": readSocketFilter,
  tmux: readTmuxFormats,
};
