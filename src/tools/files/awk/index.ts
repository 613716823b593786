import { excerpt, hiddenChange } from "../../../model/finding.js";
import type { ToolSchema, ToolTable } from "../../../model/tool-schema.js";
import { type Call, type Report, valuesOf } from "../../common/analyzer.js";
import { readAwk } from "./script.js";

const AWK: ToolSchema = {
  name: "awk",
  source: "--help of gawk 5.2 and mawk 1.3.4; Apple's awk",
  // gawk opens a connection for a file named /inet/...
  roles: { INPUT: "{/inet*}:unknown|FILE", LIBRARY: "{*inplace*}:write|FILE" },
  analyzer: analyzeAwk,
  raises: { write: "-d,--dump-variables[=WRITTEN] -o,--pretty-print[=WRITTEN] -p,--profile[=WRITTEN]" },
  refuses: {
    "-f,--file=FILE -E,--exec=FILE -i,--include=LIBRARY": "takes its program from a file",
    "-e,--source=AWK": "joins several texts into one program",
    "-l,--load=CONFIG": "loads code",
    "-W=TEXT": "stands for any other flag",
  },
  operands: "AWK INPUT...",
  when: { "-f -E -e": { operands: "INPUT..." } },
};

export const AWK_TOOLS: ToolTable = {
  // The awk of macOS ignores a long option, and takes its value for the program.
  "awk|mawk|nawk|original-awk": { ...AWK, flags: "-F=TEXT -v=TEXT" },
  gawk: {
    ...AWK,
    flags: "-F,--field-separator=TEXT -v,--assign=TEXT -b,--characters-as-bytes -M,--bignum -S,--sandbox --csv",
    variables: "AWKPATH AWKLIBPATH GAWK_* MAWK*",
  },
};

// The flags that every awk reads alike.
const PORTABLE = ["-F", "-v", "-f"];

/** `-W source=TEXT` gives gawk a program, and `-W dump` makes it write. */
export function analyzeAwk(call: Call): Report {
  const hiding = valuesOf(call, "-W").filter(({ text }) => !/^(?:interactive|posix|posix_space|version)$/.test(text));
  const findings = hiding.map(({ text, span }) =>
    hiddenChange(`-W ${excerpt(text)} may stand for a flag that writes or runs something`, span),
  );
  const { findings: ofProgram = [], actions } = programOnMacos(call);
  return { findings: [...findings, ...ofProgram], actions };
}

/** The awk of macOS skips a flag that it does not know, so in `awk -l TEXT` and `awk --source=1 TEXT` that text is the program. */
function programOnMacos(call: Call): Report {
  const skipped = call.flags.filter(({ name }) => !PORTABLE.includes(name));
  if (skipped.length === 0 || call.program.text.endsWith("gawk") || call.flags.some(({ name }) => name === "-f"))
    return {};
  const word = skipped.find(({ attached, values }) => !attached && values[0])?.values[0] ?? call.operands[0];
  return word && !word.unknown ? readAwk(word, call) : {};
}
