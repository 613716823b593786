import type { ToolTable } from "../../model/tool-schema.js";
import { type Call, hasFlag, type Report } from "../common/analyzer.js";
import { analyzeGitWork } from "./work.js";

export const GIT_CHANGES: ToolTable = {
  add: {
    effect: "write",
    flags: "-n,--dry-run -v,--verbose -A,--all -u,--update -f,--force",
    analyzer: analyzeGitAdd,
    // Even then it hashes each file.
    when: { "-n": { effect: "read", operands: "TREE...", defaultOperand: "." } },
  },
  rm: {
    analyzer: analyzeGitWork,
    effect: "write",
    flags: "-r -n,--dry-run -f,--force -q,--quiet --cached --ignore-unmatch",
    when: { "-n": { effect: "read", operands: "PATH..." } },
  },
  commit: {
    analyzer: analyzeGitWork,
    effect: "write",
    flags:
      "-a,--all -n,--no-verify -q,--quiet -s,--signoff -m,--message=TEXT -F,--file=FILE --author=TEXT --amend --no-edit --allow-empty",
  },
  reset: { analyzer: analyzeGitWork, effect: "write", flags: "-q --soft --mixed", raises: { irreversible: "--hard" } },
  clean: {
    analyzer: analyzeGitWork,
    effect: "write",
    flags: "-dxX -q,--quiet -n,--dry-run -e,--exclude=TEXT",
    raises: { irreversible: "-f,--force" },
    when: { "-n": { effect: "read", operands: "PATH...", forgives: "-f" } },
  },
  "checkout|switch": {
    analyzer: analyzeGitWork,
    effect: "write",
    flags: "-q -b=TEXT -B=TEXT -c,--create=TEXT --detach",
    raises: { irreversible: "-f,--force --discard-changes" },
    operands: "{.,./}:irreversible|TEXT...",
  },
  restore: {
    analyzer: analyzeGitWork,
    effect: "irreversible",
    flags: "-S,--staged -W,--worktree -s,--source=TEXT",
    when: { "-W": {}, "-S": { effect: "write" } },
  },
  "merge|rebase|cherry-pick|revert": {
    effect: "write",
    flags: "--abort --continue --no-edit --no-ff --ff-only --squash --onto=TEXT --message=TEXT -m=WORD -X=TEXT",
  },
  apply: {
    effect: "write",
    flags: `-z --check --stat --numstat --summary -v,--verbose -q,--quiet -R,--reverse --cached --index -p=WORD -C=WORD
      --include=WORD --exclude=WORD --whitespace=WORD --ignore-whitespace --ignore-space-change --recount --unidiff-zero
      --allow-empty`,
    raises: { write: "--apply --reject -3,--3way --build-fake-ancestor=WRITTEN" },
    when: { "--check --stat --numstat --summary": { effect: "read", operands: "FILE..." } },
  },
  "am|clone|fetch|gc|init|maintenance|mv|pull|repack|replace|update-index|update-ref|write-tree": "write",
  "read-tree": { effect: "write", analyzer: analyzeGitWork },
  "filter-branch|filter-repo|prune": "irreversible",
};

/** git add skips the ignored files that are not tracked. */
export function analyzeGitAdd(call: Call): Report {
  return {
    ...analyzeGitWork(call),
    walk: { followsLinks: false, ...(!hasFlag(call, "--force") && { ignoreFiles: [".gitignore"], tracked: "also" }) },
  };
}
