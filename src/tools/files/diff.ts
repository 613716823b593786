// GNU diffutils.

import type { ToolTable } from "../../model/tool-schema.js";
import type { Filter } from "../../model/walk.js";
import { type Call, hasFlag, type Report, usesOf } from "../common/analyzer.js";
import { printsNothingWithout } from "../common/printed.js";
import { shellGlobsIn, textsGiven } from "../common/search-arguments.js";
import { any, named, not } from "../common/walk-filters.js";
import { READER } from "./base-schemas.js";

export const DIFF_TOOLS: ToolTable = {
  diff: {
    source: "diff --help, GNU diffutils 3.8",
    inert: true,
    syntax: "permute",
    analyzer: analyzeDiff,
    operands: "TREE...",
    flags: `-cu -a,--text -q,--brief -r,--recursive -s,--report-identical-files -y,--side-by-side -N,--new-file -e,--ed
      -n,--rcs -d,--minimal -p,--show-c-function -t,--expand-tabs -T,--initial-tab -i,--ignore-case
      -E,--ignore-tab-expansion -Z,--ignore-trailing-space -b,--ignore-space-change -w,--ignore-all-space
      -B,--ignore-blank-lines -C=TEXT -U=TEXT -F,--show-function-line=TEXT -W,--width=TEXT -x,--exclude=TEXT
      -X,--exclude-from=FILE -I,--ignore-matching-lines=TEXT -L,--label=TEXT -D,--ifdef=TEXT -S,--starting-file=TEXT
      --from-file=TREE --to-file=TREE --unified[=TEXT] --context[=TEXT] --color[=TEXT] --palette=TEXT --normal --left-column
      --suppress-common-lines --suppress-blank-empty --strip-trailing-cr --no-dereference --unidirectional-new-file
      --ignore-file-name-case --no-ignore-file-name-case --speed-large-files --tabsize=TEXT --horizon-lines=TEXT
      --line-format=TEXT --old-line-format=TEXT --new-line-format=TEXT --unchanged-line-format=TEXT
      --old-group-format=TEXT --new-group-format=TEXT --changed-group-format=TEXT --unchanged-group-format=TEXT`,
  },
  sdiff: {
    source: "sdiff --help, GNU diffutils 3.8",
    flags: `-a,--text -b,--ignore-space-change -B,--ignore-blank-lines -i,--ignore-case -l,--left-column
      -s,--suppress-common-lines -t,--expand-tabs -W,--ignore-all-space -w,--width=COUNT --strip-trailing-cr`,
    raises: { write: "-o,--output=WRITTEN" },
    refuses: { "--diff-program=TEXT": "runs a program" },
    operands: "TREE TREE",
  },
  cmp: {
    ...READER,
    source: "cmp --help, GNU diffutils 3.8",
    flags: "-b,--print-bytes -l,--verbose -s,--quiet,--silent -i,--ignore-initial=TEXT -n,--bytes=TEXT",
    analyzer: printsNothingWithout("-b", "-l"),
  },
};

/** Reports the files that diff compares. Without `-r`, it still compares the files in two folders. */
export function analyzeDiff(call: Call): Report {
  const uses = usesOf(call, "-x");
  const excluded = uses.flatMap((use): Filter[] => textsGiven(use)?.map((glob) => named(glob)) ?? ["maybe"]);
  const kept = not(any(...excluded));
  return {
    actions: shellGlobsIn(uses, call),
    prints: hasFlag(call, "-q") ? "nothing" : undefined,
    walk: {
      ...(!hasFlag(call, "-r") && { opensFirst: true, comparesFolders: true, maxDepth: 1 }),
      followsLinks: !hasFlag(call, "--no-dereference"),
      ...(kept !== true && { enters: kept, picks: kept }),
      skips: { file: "-x %", folder: "-x %" },
    },
  };
}
