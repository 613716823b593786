// What the notation cannot say about macOS's tools.
import { isLiteral, unproved } from "../../model/argument.js";
import { effectFinding, type Finding } from "../../model/finding.js";
import { writes } from "../common/actions.js";
import { type Analyzer, hasFlag, usesOf, valuesOf } from "../common/analyzer.js";

/** Without `-o`, plutil puts what it converts or extracts in place of the file. Only `raw` goes to the screen. */
export const readPlutil: Analyzer = (call) => {
  const extracts = usesOf(call, "-extract").filter(({ values }) => !isLiteral(values[1], "raw"));
  const [rewriting] = [...usesOf(call, "-convert"), ...extracts];
  // plutil also takes -o after the file, so the reading in which that is an operand does not count.
  if (!rewriting || hasFlag(call, "-o") || call.operands.some((word) => isLiteral(word, "-o"))) return {};
  const why = { reason: "rewrites the file", hint: "Put -o - before the file's name." };
  return {
    findings: [
      effectFinding("write", `plutil ${rewriting.name}`, rewriting.word.span, `plutil ${rewriting.name}`, why),
    ],
    actions: call.operands.map((word) => writes(word, call, "edit")),
  };
};

const STRING = /"[^"\\]*"|'[^'\\]*'/g;
// FUNCTION and CAST call any Objective-C method, and so may a key path or a selector.
const CALLS = /[^\w\s()[\]{},=!<>&|]|function|cast/i;

/** Admits the predicates of `log` that only compare keys with constants. */
export const readLogPredicates: Analyzer = (call) => ({
  findings: valuesOf(call, "--predicate").flatMap((word): Finding[] => {
    if (word.unknown) return [unproved(word, "call a method")];
    if (!CALLS.test(word.text.replace(STRING, " "))) return [];
    return [effectFinding("unknown", word.text, word.span, "log --predicate", { reason: "may do more than compare" })];
  }),
});
