import type { ToolTable } from "../../model/tool-schema.js";
import { mightReveal, readsStored } from "../common/actions.js";
import { type Call, hasFlag, type Report } from "../common/analyzer.js";

export const ZIP_TOOLS: ToolTable = {
  // After `--`, a flag is negated: `unzip -l -- -l a.zip` extracts. BSD's -x would swallow the flag after it.
  unzip: {
    source: "unzip -hh, Info-ZIP 6.0",
    effect: "write",
    analyzer: analyzeUnzip,
    flags: "-12acCjlLnopqtUvzZ",
    raises: { write: "-d=WRITTEN -T" },
    operands: "WORD&FILE WORD...",
    when: { "-c -l -p -t -v -z -Z": { effect: "read" } },
    help: "-h --help",
    variables: "UNZIP* ZIPINFO*",
  },
  zipinfo: { source: "zipinfo(1), Info-ZIP 6.0", inert: true, flags: "-12hlmstTvz", operands: "FILE TEXT..." },
  zip: "write",
};

/** `unzip -p backup.zip .env` prints the members that are named after the archive. */
export function analyzeUnzip(call: Call): Report {
  if (!hasFlag(call, "-p", "-c")) return {};
  const names = call.operands.slice(1);
  const namesFiles = names.length > 0 && !names.some(({ text }) => /[*?[]/.test(text));
  const members = names.map((word) => readsStored(word, call));
  return { actions: namesFiles ? members : [...members, mightReveal(call.program)] };
}
