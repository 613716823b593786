// The subcommands that describe the repository, and whose purpose is never to change it.

import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { printsNothingWithout } from "../common/printed.js";
import { analyzeGitLsRemote, analyzeGitVar } from "./config.js";
import { REF_FILTERS, REF_FORMAT } from "./flags.js";
import { analyzeGitHistory } from "./history-reads.js";

const INERT: ToolSchema = { inert: true, operands: "TEXT..." };
const ANCESTOR = { shape: "hash", flags: "--fork-point --octopus", operands: "TEXT..." } as const;

export const GIT_QUERIES: ToolTable = {
  status: {
    ...INERT,
    analyzer: analyzeGitHistory,
    flags: `-z,--null -s,--short -b,--branch -v,--verbose --long --porcelain[=WORD] -u,--untracked-files[=WORD]
      --ignored[=WORD] --ignore-submodules[=WORD] --show-stash --ahead-behind --no-ahead-behind --renames --no-renames
      -M,--find-renames[=WORD] --column[=WORD] --no-column`,
  },
  "ls-tree": {
    ...INERT,
    flags:
      "-drtz -l,--long --name-only --name-status --object-only --full-name --full-tree --abbrev[=WORD] --format=WORD",
  },
  "for-each-ref": {
    ...INERT,
    flags: `${REF_FILTERS} ${REF_FORMAT} --count=WORD --exclude=WORD -s,--shell -p,--perl --python --tcl`,
  },
  "show-ref": {
    ...INERT,
    flags:
      "-d,--dereference -q,--quiet -s,--hash[=WORD] --abbrev[=WORD] --head --heads --branches --tags --verify --exists",
  },
  "show-branch": {
    ...INERT,
    flags: `-a,--all -r,--remotes --list --current --more[=WORD] --no-name --sha1-name --merge-base --independent --topics
      --sparse --topo-order --date-order --color[=WORD] --no-color -g,--reflog[=WORD]`,
  },
  describe: {
    ...INERT,
    flags: `--all --tags --always --long --contains --dirty[=WORD] --broken[=WORD] --abbrev[=WORD] --exact-match
      --first-parent --candidates=WORD --match=WORD --exclude=WORD --debug`,
  },
  "name-rev": {
    ...INERT,
    flags: "--all --tags --always --name-only --refs=WORD --exclude=WORD --no-undefined --annotate-stdin --stdin",
  },
  "merge-base": {
    ...INERT,
    flags: "-a,--all --is-ancestor --fork-point --octopus --independent",
    output: ANCESTOR,
    when: { "-a --independent": { output: { ...ANCESTOR, flags: "-a --independent --octopus", several: true } } },
  },
  "check-ignore": {
    inert: true,
    operands: "PATH...",
    flags: "-z -q,--quiet -v,--verbose -n,--non-matching --no-index --stdin",
  },
  "check-attr": { ...INERT, flags: "-z -a,--all --cached --stdin" },
  "check-mailmap": { flags: "--stdin", operands: "TEXT..." },
  "check-ref-format": { flags: "--branch --normalize --allow-onelevel --refspec-pattern", operands: "WORD" },
  cherry: { flags: "-v,--verbose --abbrev[=WORD]", operands: "TEXT..." },
  "count-objects": { flags: "-H,--human-readable -v,--verbose" },
  var: { analyzer: analyzeGitVar, flags: "-l", operands: "TEXT..." },
  version: { flags: "--build-options", operands: "TEXT..." },
  "verify-commit|verify-tag": { flags: "-v,--verbose --raw", operands: "TEXT..." },
  "verify-pack": { flags: "-v,--verbose -s,--stat-only", operands: "WORD&FILE..." },
  "patch-id": { flags: "--stable --unstable --verbatim" },
  stripspace: { flags: "-s,--strip-comments -c,--comment-lines" },
  "hash-object": {
    flags: "--stdin --no-filters -t=WORD",
    raises: { write: "-w" },
    operands: "FILE...",
    analyzer: printsNothingWithout("-w"),
  },
  fsck: {
    flags: `-v,--verbose --full --no-full --strict --unreachable --dangling --no-dangling --no-reflogs --progress
      --no-progress --connectivity-only --tags --root --cache --name-objects`,
    raises: { write: "--lost-found" },
  },
  help: {
    flags: "-a,--all -g,--guides -c,--config -v,--verbose",
    refuses: { "-w,--web -i,--info": "starts a viewer" },
    // man takes a name with a slash for a document to format.
    operands: "NAME",
  },
  "ls-remote": {
    analyzer: analyzeGitLsRemote,
    network: true,
    syntax: "getopt",
    flags: "-q,--quiet -t,--tags -h,--heads --branches --refs --symref --exit-code --get-url --sort=TEXT",
    refuses: { "--upload-pack=TEXT": "runs a program" },
    operands: "REMOTE TEXT...",
  },
};
