// The subcommands that show commits, diffs and the files in them.

import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { DIFF, DIFF_RISKS, LOG, PRETTY, SELECTION } from "./flags.js";
import { analyzeGitHistory } from "./history-reads.js";

// Only the repository says whether an operand is a revision or a path, so history-reads.ts reports the reads.
const HISTORY: ToolSchema = { ...DIFF_RISKS, analyzer: analyzeGitHistory, flags: LOG, operands: "TEXT..." };

/** `stash list` drops a `--` before it hands the rest to `log`. `stash show` and `reflog` get the same rule. */
export const REF_HISTORY: ToolSchema = { ...HISTORY, operands: "WORD..." };

const PLAIN_SELECTION = `-NUM -n --max-count --skip --since --after --until --before --author --committer --grep -i --all
  --not --branches --tags --remotes --merges --no-merges --min-parents --max-parents --first-parent --ancestry-path
  --left-only --right-only --cherry-pick --reverse --topo-order --date-order`;
const HASHES = { shape: "hash", operands: "TEXT...", several: true } as const;

export const GIT_HISTORY: ToolTable = {
  log: {
    ...HISTORY,
    when: {
      "--format={%H,%h}": { output: { ...HASHES, flags: `${PLAIN_SELECTION} --format` } },
      "--pretty={%H,%h,format:%H,format:%h}": { output: { ...HASHES, flags: `${PLAIN_SELECTION} --pretty` } },
    },
  },
  "show|whatchanged": HISTORY,
  diff: {
    ...HISTORY,
    flags: `${DIFF} -123 --cached --staged --merge-base --no-index --no-commit-id --oneline --pretty[=WORD] --base --ours --theirs`,
  },
  "diff-files|diff-index|diff-tree|range-diff": {
    ...HISTORY,
    flags: `${DIFF} --cached --merge-base --no-commit-id --oneline --pretty[=WORD] --format=WORD --creation-factor=WORD
      --no-dual-color --left-only --right-only`,
  },
  "rev-list": {
    ...HISTORY,
    flags: `${SELECTION} ${PRETTY} -n=WORD --count --objects --no-object-names --disk-usage[=WORD] --timestamp --header
      --no-commit-header --abbrev[=WORD] --quiet`,
    output: { ...HASHES, flags: `${PLAIN_SELECTION} --abbrev-commit` },
    when: { "--count": { output: { shape: "integer", flags: `${PLAIN_SELECTION} --count`, operands: "TEXT..." } } },
  },
  shortlog: {
    ...HISTORY,
    flags: `${SELECTION} ${PRETTY} -c -s,--summary -n,--numbered -e,--email -w[=WORD] --group=WORD`,
  },
  "format-patch": {
    ...HISTORY,
    effect: "write",
    flags: "-NUM --stdout --root --no-stat --no-signature -k,--keep-subject -n,--numbered -N,--no-numbered",
    when: { "--stdout": { effect: "read" } },
  },
  "blame|annotate": {
    ...HISTORY,
    flags: `-bclstw -e,--show-email -f,--show-name -n,--show-number -p,--porcelain --line-porcelain --incremental --root
      --show-stats --no-progress --color-lines --color-by-age --minimal --first-parent --reverse -L=WORD -M[=WORD] -C[=WORD]
      --date=WORD --since=WORD --abbrev[=WORD] --ignore-rev=WORD --ignore-revs-file=WORD&FILE --contents=WORD&FILE`,
    // In `blame -- FILE REVISION`, the last word is read as a flag if it looks like one.
    operands: "TEXT WORD",
  },
  "cat-file": {
    analyzer: analyzeGitHistory,
    flags: `-epstzZ --batch[=WORD] --batch-check[=WORD] --batch-all-objects --buffer --unordered --follow-symlinks
      --use-mailmap`,
    refuses: { "--textconv --filters": "runs a configured program" },
    operands: "TEXT...",
  },
  // With two operands it writes the merged tree.
  "merge-tree": {
    analyzer: analyzeGitHistory,
    flags: "--trivial-merge",
    raises: { write: "--write-tree" },
    operands: "WORD WORD WORD",
    required: 3,
  },
};
