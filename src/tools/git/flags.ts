import type { ToolSchema } from "../../model/tool-schema.js";

/** Flags that shape a diff. */
export const DIFF = `-cmRrtuz -p,--patch -s,--no-patch -U,--unified[=WORD] -W,--function-context --raw --patch-with-raw
  --patch-with-stat --stat[=WORD] --stat-width=WORD --stat-name-width=WORD --stat-graph-width=WORD --stat-count=WORD
  --numstat --shortstat -X,--dirstat[=WORD] --dirstat-by-file[=WORD] --cumulative --summary --compact-summary --name-only
  --name-status --check --binary -a,--text --full-index --abbrev[=WORD] --color[=WORD] --no-color --color-words[=WORD]
  --color-moved[=WORD] --no-color-moved --color-moved-ws=WORD --ws-error-highlight=WORD --word-diff[=WORD]
  --word-diff-regex=WORD --no-prefix --default-prefix --src-prefix=WORD --dst-prefix=WORD --line-prefix=WORD
  --output-indicator-new=WORD --output-indicator-old=WORD --output-indicator-context=WORD --inter-hunk-context=WORD
  --relative[=WORD] --no-relative -B,--break-rewrites[=WORD] -M,--find-renames[=WORD] -C,--find-copies[=WORD]
  --find-copies-harder --no-renames --rename-empty --no-rename-empty -l=WORD -D,--irreversible-delete --diff-filter=WORD
  -S=WORD -G=WORD --find-object=WORD --pickaxe-all --pickaxe-regex --minimal --patience --histogram --anchored=WORD
  --diff-algorithm=WORD --indent-heuristic --no-indent-heuristic -I,--ignore-matching-lines=WORD -w,--ignore-all-space
  -b,--ignore-space-change --ignore-space-at-eol --ignore-cr-at-eol --ignore-blank-lines --ignore-submodules[=WORD]
  --submodule[=WORD] --skip-to=WORD --rotate-to=WORD --ita-invisible-in-index --ita-visible-in-index --exit-code --quiet
  --no-ext-diff --no-textconv --cc --combined-all-paths --root`;

/** Flags that choose commits, except `-n`, which means something else to `shortlog`. */
export const SELECTION = `-NUM --max-count=WORD --skip=WORD --since=WORD --since-as-filter=WORD --after=WORD --until=WORD
  --before=WORD --author=WORD --committer=WORD --grep=WORD --grep-reflog=WORD --all-match --invert-grep
  -i,--regexp-ignore-case -E,--extended-regexp -F,--fixed-strings -P,--perl-regexp --basic-regexp --all --not
  --branches[=WORD] --tags[=WORD] --remotes[=WORD] --glob=WORD --exclude=WORD --reflog -g,--walk-reflogs --single-worktree
  --ignore-missing --merges --no-merges --merge --min-parents=WORD --max-parents=WORD --no-min-parents --no-max-parents
  --first-parent --exclude-first-parent-only --ancestry-path[=WORD] --full-history --simplify-by-decoration
  --simplify-merges --show-pulls --dense --sparse --remove-empty --left-right --left-only --right-only --cherry
  --cherry-pick --cherry-mark --boundary --no-walk[=WORD] --do-walk --reverse --topo-order --date-order
  --author-date-order`;

/** Flags that say how to print a commit. */
export const PRETTY = `--oneline --pretty[=WORD] --format=WORD --date=WORD --relative-date --abbrev-commit
  --no-abbrev-commit --no-abbrev --encoding=WORD --expand-tabs[=WORD] --no-expand-tabs --graph --show-linear-break[=WORD]
  --parents --children`;

/** Flags of `git log` and the commands built on it. Git rejects `--no-stat` here, but it is a common, harmless slip. */
export const LOG = `${DIFF} ${SELECTION} ${PRETTY} -q -n=WORD -L=WORD --follow --decorate[=WORD] --no-decorate
  --decorate-refs=WORD --decorate-refs-exclude=WORD --clear-decorations --source --mailmap --no-mailmap --use-mailmap
  --no-use-mailmap --full-diff --log-size --notes[=WORD] --show-notes[=WORD] --no-notes --no-stat --show-signature
  --no-show-signature --diff-merges={r,remerge}:unknown|WORD --no-diff-merges --dd`;

/** The diff flags that write a file, run a program or open another file. */
export const DIFF_RISKS: ToolSchema = {
  raises: { write: "--output=WRITTEN" },
  refuses: {
    "--ext-diff --textconv": "runs a configured program",
    "--remerge-diff": "merges again, into temporary objects",
    "-O=FILE": "takes the order of the files from another file",
  },
};

/** Flags that narrow a list of refs. On `branch` and `tag` they also select the listing form. */
export const REF_FILTERS = "--contains=WORD --no-contains=WORD --merged=WORD --no-merged=WORD --points-at=WORD";

/** Flags that say how to print a list of refs. */
export const REF_FORMAT = "--sort=TEXT --format=TEXT --color[=WORD] --no-color --omit-empty -i,--ignore-case";

/** The form of a subcommand that only lists, and takes its operands as patterns or keys. */
export const LISTING = { effect: "read", operands: "TEXT..." } as const;
