// The subcommands that list or resolve refs, and what they print when asked for one commit or one name.

import type { ToolTable } from "../../model/tool-schema.js";
import { type Call, hasFlag, type Report, withOwnFlags } from "../common/analyzer.js";
import { linesOf } from "../common/output-shapes.js";
import { LISTING, REF_FILTERS, REF_FORMAT } from "./flags.js";

const LISTING_FLAGS = "--list --contains --no-contains --merged --no-merged --points-at";

export const GIT_REFS: ToolTable = {
  "rev-parse": {
    inert: true,
    operands: "TEXT...",
    analyzer: analyzeGitRevParse,
    flags: `-q,--quiet --verify --short[=WORD] --abbrev-ref[=WORD] --symbolic --symbolic-full-name --all --not
      --branches[=WORD] --tags[=WORD] --remotes[=WORD] --glob=WORD --exclude=WORD --disambiguate=WORD --revs-only --no-revs
      --default=WORD --end-of-options --since=WORD --until=WORD --show-toplevel --show-prefix --show-cdup
      --show-superproject-working-tree --show-object-format[=WORD] --show-ref-format --git-dir --git-common-dir
      --absolute-git-dir --git-path=WORD --shared-index-path --path-format=WORD --local-env-vars --is-inside-work-tree
      --is-inside-git-dir --is-bare-repository --is-shallow-repository`,
    when: {
      "--show-toplevel": { output: { shape: "path", flags: "--show-toplevel" } },
      "--absolute-git-dir": { output: { shape: "path", flags: "--absolute-git-dir" } },
    },
  },
  branch: {
    analyzer: analyzeGitRefName,
    flags: `${REF_FILTERS} ${REF_FORMAT} -l,--list -a,--all -r,--remotes -v,--verbose --show-current --column[=WORD]
          --no-column --abbrev[=WORD] --no-abbrev -q,--quiet`,
    raises: {
      write: "-c,--copy -d,--delete -f,--force -m,--move -u,--set-upstream-to=TEXT --unset-upstream -t,--track[=WORD]",
      irreversible: "-CDM",
    },
    operands: "TEXT:write...",
    when: { [LISTING_FLAGS]: LISTING },
  },
  tag: {
    flags: `${REF_FILTERS} ${REF_FORMAT} -l,--list -v,--verify -n[=COUNT] --column[=WORD] --no-column`,
    raises: { write: "-s,--sign -a,--annotate -d,--delete -f,--force -m,--message=TEXT -F,--file=FILE" },
    operands: "TEXT:write...",
    when: { [`${LISTING_FLAGS} -n -v`]: LISTING },
  },
  "symbolic-ref": {
    analyzer: analyzeGitRefName,
    flags: "-q,--quiet --short --no-recurse",
    raises: { write: "-d,--delete" },
    operands: "TEXT TEXT:write",
  },
};

// A clone brings its own names for branches, and `refs/heads/--output=x` is a valid one.
const REF_NAME = { neverFlag: false };

// No range, and none of `^@`, `^!` and `^-`: those print several lines, some with a caret.
const ONE_REVISION = /^(?!.*\.\.)(?:\w[\w./-]*|@)(?:[~^]\d*)*$/;
const PEELED = /(?:\^\{\w*\}|@\{\w+\})$/;

function hasOnly(call: Call, names: readonly string[]): boolean {
  return withOwnFlags(call).flags.every(({ flag }) => names.includes(flag.name));
}

function namesRevisions({ operands }: Call): boolean {
  return operands.every(
    ({ text, unknown }) => !unknown && ONE_REVISION.test(text.replace(PEELED, "").replace(/^$/, "@")),
  );
}

/** Without `--verify` or `--short`, rev-parse echoes a word that it cannot resolve. */
export function analyzeGitRevParse(call: Call): Report {
  const { operands } = call;
  if (operands.length === 0 || !namesRevisions(call) || call.words.some(({ text }) => text === "--")) return {};
  if (!hasOnly(call, ["--verify", "--short", "--quiet", "--abbrev-ref"])) return {};
  const several = operands.length > 1;
  if (hasFlag(call, "--abbrev-ref")) return { output: linesOf("word", { ...REF_NAME, several }) };
  return { output: linesOf(hasFlag(call, "--verify", "--short") ? "hash" : "word", { several }) };
}

/** The name of the current branch. `git describe` is left out: it prints the name inside a tag, which may be any text. */
export function analyzeGitRefName(call: Call): Report {
  const printsName = call.tool.path !== "git branch" || hasFlag(call, "--show-current");
  return printsName && hasOnly(call, ["--show-current", "--short", "--quiet"])
    ? { output: linesOf("word", REF_NAME) }
    : {};
}
