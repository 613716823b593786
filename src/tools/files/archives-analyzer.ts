// The members that an archiver prints: `unzip -p backup.zip .env`.
import { type Analyzer, hasFlag } from "../common/analyzer.js";
import { readsStored } from "../common/words.js";

/** tar's operands are members, unless it packs them. */
export const analyzeTar: Analyzer = (call) =>
  hasFlag(call, "-O") && hasFlag(call, "-x") ? { actions: call.operands.map((word) => readsStored(word, call)) } : {};

/** unzip's operands are the archive, and then members. */
export const analyzeUnzip: Analyzer = (call) =>
  hasFlag(call, "-p", "-c") ? { actions: call.operands.slice(1).map((word) => readsStored(word, call)) } : {};
