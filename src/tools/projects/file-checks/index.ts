// Checks whose settings can neither load code nor make them write, so they do not need `allowChecks`.

import type { ToolTable } from "../../../model/tool-schema.js";
import type { Report } from "../../common/analyzer.js";
import { CHECK_ROLES, WRITES_OUTPUT } from "../check-notation.js";
import { sourceWalk } from "../source-files.js";

export const FILE_CHECKS: ToolTable = {
  shellcheck: {
    source: "shellcheck --help, 0.11",
    syntax: "permute",
    roles: CHECK_ROLES,
    version: "--version -V",
    variables: "SHELLCHECK_* GHCRTS",
    flags: `-x,--external-sources -C,--color[=TEXT] -i,--include=VALUE -e,--exclude=VALUE -f,--format=VALUE --list-optional
      -o,--enable=VALUE -P,--source-path=VALUE -s,--shell=VALUE -S,--severity=VALUE -W,--wiki-link-count=COUNT --norc
      --rcfile=VALUE&FILE --extended-analysis=VALUE`,
    refuses: { "-a,--check-sourced": "prints lines of files that the command does not name" },
    operands: "VALUE&FILE...",
  },
  // Without -w it prints the result.
  shfmt: {
    source: "shfmt -h, 3.13",
    syntax: "words",
    analyzer: analyzeShellSources,
    help: "--help -h",
    version: "--version -version",
    flags: `-l,--list[=TEXT] -d,--diff -f,--find[=TEXT] -s,--simplify -mn,--minify -p,--posix -i,--indent=COUNT
      -ln,--language-dialect=WORD -bn,--binary-next-line -ci,--case-indent -sr,--space-redirects -kp,--keep-padding
      -fn,--func-next-line --apply-ignore --filename=WORD --to-json`,
    raises: { write: "-w,--write" },
    operands: "TREE...",
  },
  yamllint: {
    source: "yamllint --help, 1.38",
    loads: "yamllint",
    installedBy: "pip",
    syntax: "permute",
    analyzer: analyzeYamlSources,
    help: "--help -h",
    version: "--version -v",
    // Settings that are given inline can name files, under `extends`.
    flags: `-c,--config-file=WORD&FILE&{*.yml,*.yaml,*.yamllint} -d,--config-data={default,relaxed}|WORD&FILELIST
      -f,--format=WORD -s,--strict --no-warnings --list-files`,
    operands: "TREE...",
  },
  actionlint: {
    source: "actionlint -h, 1.7",
    loads: "actionlint",
    syntax: "words",
    analyzer: analyzeYamlSources,
    help: "--help -help -h",
    version: "--version -version",
    flags: `-color,--color -no-color,--no-color -oneline -verbose,--verbose -debug -ignore=TEXT -format=TEXT
      -config-file=WORD&FILE -stdin-filename=WORD -shellcheck={} -pyflakes={}`,
    refuses: { "-init-config": "writes a config file" },
    operands: "TREE...",
    defaultOperand: ".github",
  },
  hadolint: {
    source: "hadolint's Config/Commandline.hs and Configuration.hs",
    loads: "hadolint",
    syntax: "permute",
    roles: CHECK_ROLES,
    help: "--help -h",
    version: "--version -v",
    flags: `-c,--config=VALUE&FILE --no-fail --no-color -V,--verbose -f,--format=VALUE --error=VALUE --warning=VALUE --info=VALUE
      --style=VALUE --ignore=VALUE --trusted-registry=VALUE --require-label=VALUE --strict-labels --disable-ignore-pragma
      -t,--failure-threshold=VALUE`,
    refuses: { "-o,--output=TEXT": WRITES_OUTPUT },
    operands: "VALUE&FILE...",
  },
};

export function analyzeShellSources(): Report {
  return { walk: sourceWalk("sh bash mksh bats zsh") };
}

export function analyzeYamlSources(): Report {
  return { walk: sourceWalk("yml yaml yamllint") };
}
