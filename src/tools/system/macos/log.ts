// The `log` command of macOS.

import { unproved } from "../../../model/argument.js";
import { effectFinding, type Finding } from "../../../model/finding.js";
import type { ToolTable } from "../../../model/tool-schema.js";
import { type Call, type Report, valuesOf } from "../../common/analyzer.js";
import { APPLE, HELP_TOPIC } from "../base-schemas.js";

const LOG_FLAGS = `--predicate=WORD --process=WORD --style=WORD --color=WORD --source --info --no-info --debug --no-debug
  --signpost --no-signpost --backtrace --no-backtrace`;

export const MACOS_LOG_TOOLS: ToolTable = {
  log: {
    ...APPLE,
    subcommands: {
      help: HELP_TOPIC,
      show: {
        flags: `${LOG_FLAGS} --last=WORD --start=WORD --end=WORD --timezone=WORD --archive=WORD&TREE --loss --no-loss --no-pager
          --today --yesterday`,
        analyzer: analyzeLogPredicates,
      },
      stream: {
        flags: `${LOG_FLAGS} --level=WORD --type=WORD --timeout=WORD --user=WORD`,
        analyzer: analyzeLogPredicates,
      },
      stats: {
        flags: "--overview --per-book --per-file --last=WORD --count=WORD --sort=WORD --style=WORD --process=WORD",
      },
      config: {
        effect: "write",
        flags: "--status --subsystem=WORD",
        when: { "--status": { effect: "read", operands: "" } },
      },
      "collect|emit|repack": "write",
      erase: "irreversible",
    },
  },
};

const STRING = /"[^"\\]*"|'[^'\\]*'/g;
// FUNCTION and CAST call any Objective-C method, and so may a key path or a selector.
const CALLS = /[^\w\s()[\]{},=!<>&|]|function|cast/i;

/** Allows only predicates that compare keys with constants. */
export function analyzeLogPredicates(call: Call): Report {
  return {
    findings: valuesOf(call, "--predicate").flatMap((word): Finding[] => {
      if (word.unknown) return [unproved(word, "call a method")];
      if (!CALLS.test(word.text.replace(STRING, " "))) return [];
      return [
        effectFinding("unknown", word.text, word.span, "log --predicate", { reason: "may do more than compare" }),
      ];
    }),
  };
}
