// Refused flags of awk that a permission may admit, and behind which there can be another program.
import { excerpt, hiddenChange } from "../../../model/finding.js";
import { type Analyzer, type Call, type Report, valuesOf } from "../../common/analyzer.js";
import { readAwk } from "./script.js";

// The flags that every awk reads alike.
const PORTABLE = ["-F", "-v", "-f"];

/** `-W source=TEXT` gives gawk a program, and `-W dump` makes it write. */
export const analyzeAwkFlags: Analyzer = (call) => {
  const hiding = valuesOf(call, "-W").filter(({ text }) => !/^(?:interactive|posix|posix_space|version)$/.test(text));
  const findings = hiding.map(({ text, span }) =>
    hiddenChange(`-W ${excerpt(text)} may stand for a flag that writes or runs something`, span),
  );
  const { findings: ofProgram = [], actions } = programOnMacos(call);
  return { findings: [...findings, ...ofProgram], actions };
};

/** It skips a flag that it does not know, so in `awk -l TEXT` and `awk --source=1 TEXT` that text is the program. */
function programOnMacos(call: Call): Report {
  const skipped = call.flags.filter(({ name }) => !PORTABLE.includes(name));
  if (skipped.length === 0 || call.program.text.endsWith("gawk") || call.flags.some(({ name }) => name === "-f"))
    return {};
  const word = skipped.find(({ attached, values }) => !attached && values[0])?.values[0] ?? call.operands[0];
  return word && !word.unknown ? readAwk(word, call) : {};
}
