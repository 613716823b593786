// Type checkers, linters and formatters for Python.

import type { ToolSchema, ToolTable } from "../../../model/tool-schema.js";
import type { Report } from "../../common/analyzer.js";
import { CHECK_ROLES, KEEPS_RUNNING, LOADS_CODE, WRITES_OUTPUT } from "../check-notation.js";
import { sourceWalk } from "../source-files.js";

const TOOL: ToolSchema = { installedBy: "pip", syntax: "permute", roles: CHECK_ROLES, help: "--help -h" };
const SOURCES: ToolSchema = { needs: "allowChecks", analyzer: analyzePythonSources, operands: "SOURCE..." };
const CHECK: ToolSchema = { ...TOOL, ...SOURCES };

const RUFF_FILES = `-n,--no-cache --preview --no-preview --target-version=VALUE --output-format=VALUE --line-length=COUNT
  --exclude=VALUE --extend-exclude=VALUE --force-exclude --no-force-exclude --respect-gitignore --no-respect-gitignore
  --stdin-filename=VALUE&PATH --diff`;

const STYLE_FLAGS = `-v,--verbose -q,--quiet --count --statistics --show-source --benchmark --hang-closing --exclude=VALUE
  --select=VALUE --ignore=VALUE --max-line-length=COUNT --max-doc-length=COUNT --indent-size=COUNT --config=SETTINGS
  --format={default,pylint,*%(*}`;

export const PYTHON_CHECKS: ToolTable = {
  ruff: {
    ...TOOL,
    source: "ruff --help, 0.16",
    loads: "ruff",
    version: "--version -V",
    variables: "RUFF_* RUFF_NO_CACHE={true,false} RUFF_OUTPUT_FORMAT={*}",
    // A value that is no file is a setting: --config 'fix = true'.
    globalFlags: "-v,--verbose -q,--quiet -s,--silent --isolated --color=VALUE --config={*=*}:unknown|SETTINGS",
    subcommands: {
      check: {
        ...SOURCES,
        flags: `${RUFF_FILES} --no-fix --no-fix-only --unsafe-fixes --no-unsafe-fixes --show-fixes --no-show-fixes
          --ignore-noqa --statistics --show-files --show-settings --select=VALUE --ignore=VALUE --extend-select=VALUE
          --extend-ignore=VALUE --per-file-ignores=VALUE --extend-per-file-ignores=VALUE --fixable=VALUE --unfixable=VALUE
          --extend-fixable=VALUE -e,--exit-zero --exit-non-zero-on-fix`,
        raises: { write: "--fix --fix-only --add-noqa[=TEXT] --add-ignore[=TEXT]" },
        refuses: { "-o,--output-file=TEXT --cache-dir=TEXT": WRITES_OUTPUT, "-w,--watch": KEEPS_RUNNING },
        when: { "--diff": { forgives: "--fix --fix-only" } },
        defaultOperand: ".",
      },
      format: {
        ...SOURCES,
        effect: "write",
        flags: `${RUFF_FILES} --check --range=VALUE --exit-non-zero-on-format`,
        refuses: { "--cache-dir=TEXT": WRITES_OUTPUT },
        when: { "--check --diff": { effect: "read" } },
        defaultOperand: ".",
      },
      rule: { flags: "--all --output-format=VALUE", operands: "NAME" },
      config: { flags: "--output-format=VALUE", operands: "NAME" },
      "linter|version": { flags: "--output-format=VALUE" },
    },
  },
  mypy: {
    ...CHECK,
    source: "mypy --help, 1.20",
    loads: "mypy",
    version: "--version -V",
    variables: "MYPY*",
    flags: `-v,--verbose -O,--output=VALUE --config-file=SETTINGS|{,/dev/null} --cache-dir={/dev/null} --no-incremental
      --incremental --sqlite-cache -m,--module=NAME -p,--package=NAME -c,--command=VALUE --exclude=VALUE --exclude-gitignore
      --strict --strict-equality --strict-bytes --strict-optional --no-strict-optional --extra-checks --implicit-optional
      --no-implicit-optional --no-implicit-reexport --ignore-missing-imports --follow-imports=VALUE --follow-untyped-imports
      --namespace-packages --no-namespace-packages --explicit-package-bases --scripts-are-modules --no-site-packages
      --python-version=VALUE --platform=VALUE --always-true=VALUE --always-false=VALUE --check-untyped-defs
      --disallow-any-expr --disallow-any-decorated --disallow-any-explicit --disallow-any-generics --disallow-any-unimported
      --disallow-subclassing-any --disallow-untyped-calls --disallow-untyped-defs --disallow-incomplete-defs
      --disallow-untyped-decorators --allow-untyped-defs --allow-untyped-calls --allow-untyped-globals --allow-redefinition
      --warn-unused-configs --warn-redundant-casts --warn-unused-ignores --no-warn-unused-ignores --warn-no-return
      --no-warn-no-return --warn-return-any --no-warn-return-any --warn-unreachable --disable-error-code=VALUE
      --enable-error-code=VALUE --show-error-context --hide-error-context --show-column-numbers --show-error-end
      --show-error-codes --hide-error-codes --show-error-code-links --show-absolute-path --pretty --no-pretty --color-output
      --no-color-output --error-summary --no-error-summary --tb,--show-traceback --local-partial-types`,
    refuses: {
      "--python-executable=TEXT": "runs a program that the command names",
      "--install-types": "installs packages",
      "--pdb": "starts a debugger",
      "--junit-xml=TEXT --html-report=TEXT --txt-report=TEXT --xml-report=TEXT --linecount-report=TEXT": WRITES_OUTPUT,
    },
    defaultOperand: ".",
  },
  // basedpyright is left out, because it rewrites its baseline file.
  pyright: {
    ...CHECK,
    source: "pyright --help, 1.1.414",
    installedBy: "npm pip",
    loads: "pyright",
    flags: `-p,--project=VALUE&CONFIG&FILE --level=VALUE --outputjson --pythonplatform=VALUE --pythonversion=VALUE --stats
      --dependencies --ignoreexternal --skipunannotated --verbose --verifytypes=NAME --warnings`,
    refuses: {
      "--pythonpath=TEXT -v,--venvpath=TEXT": "runs a Python that the command names",
      "--createstub=TEXT": "writes stub files",
      "-w,--watch": KEEPS_RUNNING,
    },
    // A lone dash takes the names of the files from standard input.
    operands: "{-}&FILELIST|SOURCE...",
    defaultOperand: ".",
  },
  ty: {
    ...TOOL,
    source: "ty check --help, 0.0.28",
    loads: "ty",
    version: "--version -V",
    subcommands: {
      check: {
        ...SOURCES,
        flags: `-v,--verbose -q,--quiet --config-file=SETTINGS --python-version=VALUE --python-platform=VALUE --exit-zero
          --output-format=VALUE --error-on-warning --error=VALUE --warn=VALUE --ignore=VALUE --exclude=VALUE --force-exclude
          --no-progress --color=VALUE`,
        raises: { write: "--fix --add-ignore" },
        refuses: { "-W,--watch": KEEPS_RUNNING },
        defaultOperand: ".",
      },
      version: {},
    },
  },
  black: {
    ...CHECK,
    source: "black --help, 26.5",
    effect: "write",
    loads: "black",
    flags: `--check --diff -c,--code=TEXT -l,--line-length=COUNT -t,--target-version=VALUE -S,--skip-string-normalization
      -C,--skip-magic-trailing-comma -x,--skip-source-first-line --pyi --preview --unstable --color --no-color --fast --safe
      --line-ranges=VALUE --required-version=VALUE --exclude=VALUE --extend-exclude=VALUE --force-exclude=VALUE
      --stdin-filename=VALUE&PATH -W,--workers=COUNT -q,--quiet -v,--verbose --config=SETTINGS --no-cache`,
    version: "--version",
    when: { "--check --diff --code": { effect: "read" } },
  },
  isort: {
    ...CHECK,
    source: "isort --help, 8.0",
    effect: "write",
    loads: "isort",
    version: "--version -V",
    // It reads -ac and the like as long flags.
    syntax: "words",
    flags: `-c,--check-only,--check --df,--diff --show-config --show-files -v,--verbose -q,--quiet --color --profile=NAME
      --sp,--settings-path,--settings-file,--settings=SETTINGS|{.}&CONFIG -l,--line-length=COUNT -s,--skip=VALUE
      --extend-skip=VALUE --sg,--skip-glob=VALUE --gitignore,--skip-gitignore --filter-files --om,--only-modified
      --ws,--ignore-whitespace --py,--python-version=VALUE -p,--project=VALUE -o,--thirdparty=VALUE`,
    refuses: { "--formatter=TEXT --sort-order=TEXT": LOADS_CODE },
    when: { "--check --diff --show-config --show-files": { effect: "read" } },
  },
  // Even --help and --version load the project's plugins, as pylint's do.
  flake8: {
    ...CHECK,
    source: "flake8 --help, 7.3",
    loads: "flake8",
    help: "",
    version: "",
    flags: `${STYLE_FLAGS} --isolated --append-config=SETTINGS --color=VALUE --extend-exclude=VALUE --extend-ignore=VALUE
      --extend-select=VALUE --per-file-ignores=VALUE --disable-noqa --no-show-source --exit-zero -j,--jobs=VALUE --doctests
      --max-complexity=NUMBER --builtins=VALUE --stdin-display-name=VALUE -h,--help --version`,
    refuses: { "--output-file=TEXT": WRITES_OUTPUT, "--enable-extensions=TEXT": LOADS_CODE },
    defaultOperand: ".",
  },
  pycodestyle: {
    ...CHECK,
    source: "pycodestyle --help, 2.14",
    loads: "pycodestyle",
    flags: `${STYLE_FLAGS} --first --show-pep8`,
    defaultOperand: ".",
  },
  pyflakes: { ...CHECK, source: "pyflakes --help, 3.4", version: "--version -V", loads: "version-manager" },
  pylint: {
    ...CHECK,
    source: "pylint --help, 4.0",
    loads: "pylint",
    help: "",
    version: "",
    // Any other format is a class to import, or names a file after a colon.
    flags: `-f,--output-format={text,parseable,colorized,json,json2,msvs,github,no-header} --rcfile=SETTINGS -h,--help
      --version -E,--errors-only -v,--verbose -e,--enable=VALUE -d,--disable=VALUE -r,--reports=VALUE -s,--score=VALUE
      -j,--jobs=COUNT --ignore=VALUE --ignore-patterns=VALUE --ignore-paths=VALUE --ignored-modules=VALUE --exit-zero
      --fail-under=NUMBER --fail-on=VALUE --recursive=VALUE --py-version=VALUE --persistent=VALUE --confidence=VALUE
      --max-line-length=COUNT --min-similarity-lines=COUNT --max-args=COUNT --good-names=VALUE --help-msg=VALUE*
      --list-msgs --list-msgs-enabled`,
    refuses: {
      "--init-hook=TEXT --evaluation=TEXT": "runs Python that the command gives",
      "--load-plugins=TEXT --extension-pkg-allow-list=TEXT --extension-pkg-whitelist=TEXT": LOADS_CODE,
      "--output=TEXT --import-graph=TEXT --ext-import-graph=TEXT --int-import-graph=TEXT": WRITES_OUTPUT,
    },
    defaultOperand: ".",
  },
};

export function analyzePythonSources(): Report {
  return { walk: sourceWalk("py pyi pyw ipynb md") };
}
