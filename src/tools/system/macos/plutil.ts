import { isLiteral } from "../../../model/argument.js";
import { effectFinding } from "../../../model/finding.js";
import type { ToolTable } from "../../../model/tool-schema.js";
import { writes } from "../../common/actions.js";
import { type Call, hasFlag, type Report, usesOf } from "../../common/analyzer.js";
import { APPLE } from "../base-schemas.js";

export const PLUTIL_TOOLS: ToolTable = {
  plutil: {
    ...APPLE,
    syntax: "words",
    help: "-help",
    flags: "-p -lint -n -r -s -convert=FORMAT -extract=WORD,FORMAT -type=WORD -expect=WORD -o={-}|WRITTEN:write",
    roles: { FORMAT: "{xml1,binary1,json,swift,objc,raw}" },
    raises: { write: "-insert -replace -remove -create -e=TEXT" },
    operands: "FILE...",
    analyzer: analyzePlutil,
  },
};

/** Without `-o`, plutil puts what it converts or extracts in place of the file. Only `raw` goes to the screen. */
export function analyzePlutil(call: Call): Report {
  const extracts = usesOf(call, "-extract").filter(({ values }) => !isLiteral(values[1], "raw"));
  const [rewriting] = [...usesOf(call, "-convert"), ...extracts];
  // plutil also accepts -o after the file, so a -o among the operands counts as the flag.
  if (!rewriting || hasFlag(call, "-o") || call.operands.some((word) => isLiteral(word, "-o"))) return {};
  const why = { reason: "rewrites the file", hint: "Put -o - before the file's name." };
  return {
    findings: [
      effectFinding("write", `plutil ${rewriting.name}`, rewriting.word.span, `plutil ${rewriting.name}`, why),
    ],
    actions: call.operands.map((word) => writes(word, call, "edit")),
  };
}
