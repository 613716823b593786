import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { analyzeAwkFlags } from "./awk/flags.js";
import { analyzeSedInPlace } from "./sed/in-place.js";

const UNSEEN = "takes its program from a file";

const AWK: ToolSchema = {
  name: "awk",
  source: "--help of gawk 5.2 and mawk 1.3.4; Apple's awk",
  // gawk opens a connection for a file named /inet/...
  roles: { INPUT: "{/inet*}:unknown|FILE", LIBRARY: "{*inplace*}:write|FILE" },
  analyzer: analyzeAwkFlags,
  raises: { write: "-d,--dump-variables[=WRITTEN] -o,--pretty-print[=WRITTEN] -p,--profile[=WRITTEN]" },
  refuses: {
    "-f,--file=FILE -E,--exec=FILE -i,--include=LIBRARY": UNSEEN,
    "-e,--source=AWK": "joins several texts into one program",
    "-l,--load=CONFIG": "loads code",
    "-W=TEXT": "stands for any other flag",
  },
  operands: "AWK INPUT...",
  when: { "-f -E -e": { operands: "INPUT..." } },
};

/** Tools whose arguments are programs. `analyze/` reads those. */
export const SCRIPTING_TOOLS: ToolTable = {
  "sed|gsed": {
    name: "sed",
    source: "sed --help, GNU sed 4.9; Apple's text_cmds 199",
    analyzer: analyzeSedInPlace,
    flags: `-n,--quiet,--silent -E,-r,--regexp-extended -s,--separate -u,--unbuffered -z,--null-data --debug --sandbox
      --line-length=COUNT -e,--expression=SED -i,--in-place[=TEXT]`,
    raises: { write: "-I[=TEXT]" },
    refuses: {
      "-f,--file=FILE": UNSEEN,
      "--posix": "changes how the script is read",
      "--follow-symlinks": { effect: "write", reason: "makes -i rewrite the file that a link leads to" },
    },
    operands: "SED FILE...",
    when: { "-i": { effect: "write", operands: "TEXT..." }, "-e -f": { operands: "FILE..." } },
  },
  // The awk of macOS ignores a long option, and takes its value for the program.
  "awk|mawk|nawk|original-awk": { ...AWK, flags: "-F=TEXT -v=TEXT" },
  gawk: {
    ...AWK,
    flags: "-F,--field-separator=TEXT -v,--assign=TEXT -b,--characters-as-bytes -M,--bignum -S,--sandbox --csv",
    variables: "AWKPATH AWKLIBPATH GAWK_* MAWK*",
  },
  "find|gfind": { source: "GNU findutils 4.9; Apple's shell_cmds 329", syntax: "none", operands: "FIND" },
};
