// Tools that count lines of code.

import type { ToolTable } from "../../model/tool-schema.js";
import { type Call, hasFlag, type Report } from "../common/analyzer.js";

export const LINE_COUNTER_TOOLS: ToolTable = {
  tokei: {
    source: "tokei --help, version 14",
    inert: true,
    syntax: "permute",
    analyzer: analyzeTokei,
    flags: `-f,--files -l,--languages -C,--compact -e,--exclude=TEXT -o,--output=TEXT -s,--sort=TEXT -t,--type,--types=TEXT
      -r,--rsort=TEXT -c,--columns=TEXT -n,--num-format=TEXT --hidden --no-ignore`,
    operands: "TREE...",
    defaultOperand: ".",
  },
  cloc: { effect: "unknown", reason: "writes temporary files, and hands the names of archives to a shell" },
};

/** tokei skips hidden and ignored files. */
export function analyzeTokei(call: Call): Report {
  return {
    prints: "nothing",
    walk: {
      hidden: hasFlag(call, "--hidden"),
      followsLinks: false,
      ...(!hasFlag(call, "--no-ignore") && { ignoreFiles: [".tokeignore", ".ignore", ".gitignore"] }),
    },
  };
}
