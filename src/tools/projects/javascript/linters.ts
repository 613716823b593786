// Linters and formatters that are installed from npm.

import type { ToolSchema, ToolTable } from "../../../model/tool-schema.js";
import { type Call, hasFlag, type Report } from "../../common/analyzer.js";
import { CHECK_ROLES, KEEPS_RUNNING, LOADS_CODE, WRITES_OUTPUT } from "../check-notation.js";
import { sourceWalk, withGlobOperands } from "../source-files.js";

export const NPM_CHECK: ToolSchema = {
  needs: "allowChecks",
  installedBy: "npm",
  syntax: "permute",
  roles: CHECK_ROLES,
  help: "--help -h",
};

const BIOME_CHECK: ToolSchema = {
  needs: "allowChecks",
  analyzer: analyzeBiome,
  flags: `--verbose --colors=VALUE --max-diagnostics=VALUE --diagnostic-level=VALUE --reporter=VALUE --error-on-warnings
    --no-errors-on-unmatched --skip-parse-errors --files-ignore-unknown=VALUE --files-max-size=VALUE --log-level=VALUE
    --config-path=SETTINGS|{.}&CONFIG --changed --staged --since={-*}:unknown|VALUE --only=VALUE --skip=VALUE --unsafe
    --stdin-file-path=VALUE&PATH --formatter-enabled=VALUE --linter-enabled=VALUE --assist-enabled=VALUE --enforce-assist=VALUE
    --organize-imports-enabled=VALUE --format-with-errors=VALUE --vcs-enabled=VALUE --vcs-client-kind=VALUE
    --vcs-use-ignore-file=VALUE --indent-style=VALUE --indent-width=VALUE --line-width=VALUE --line-ending=VALUE
    --semicolons=VALUE --trailing-commas=VALUE --use-editorconfig=VALUE`,
  raises: { write: "--write --fix --suppress --apply --apply-unsafe" },
  refuses: {
    "--reporter-file=TEXT --log-file=TEXT --log-path=TEXT": WRITES_OUTPUT,
    "--watch": KEEPS_RUNNING,
    "--use-server": "hands the work to a daemon",
  },
  operands: "SOURCE...",
  defaultOperand: ".",
};

export const JAVASCRIPT_LINTERS: ToolTable = {
  eslint: {
    ...NPM_CHECK,
    source: "eslint --help, 9.39",
    loads: "eslint",
    analyzer: analyzeEslint,
    version: "--version -v",
    // The options of a plugin's rule can name a module: --rule 'prettier/prettier: [2, {plugins: ["data:..."]}]'.
    roles: { ...CHECK_ROLES, RULE: "{*/*[*,*/*(*,*\\*}:unknown | VALUE" },
    flags: `-c,--config=SCRIPTED --no-config-lookup --no-eslintrc --ext=VALUE --global=VALUE --env=VALUE --rule=RULE
      --fix-dry-run --fix-type=VALUE --no-ignore --ignore-pattern=VALUE --ignore-path=VALUE&FILE --quiet --debug
      --stdin-filename=VALUE&PATH --max-warnings=NUMBER -f,--format={stylish,json,json-with-metadata,html,compact,unix}
      --color --no-color --no-inline-config --report-unused-disable-directives --stats --concurrency=VALUE --cache
      --report-unused-disable-directives-severity=VALUE --report-unused-inline-configs=VALUE --no-cache --no-fix
      --cache-strategy=VALUE --pass-on-unpruned-suppressions --no-error-on-unmatched-pattern --exit-on-fatal-error
      --no-warn-ignored --pass-on-no-patterns --print-config=VALUE&PATH --env-info`,
    raises: { write: "--fix --suppress-all --suppress-rule=TEXT --prune-suppressions" },
    refuses: {
      "--parser=TEXT --parser-options=TEXT --plugin=TEXT --rulesdir=TEXT --init --inspect-config": LOADS_CODE,
      "-o,--output-file=TEXT --cache-file=TEXT --cache-location=TEXT": WRITES_OUTPUT,
      "--stdin": "obeys the settings in its input's comments, which can load code",
      "--mcp": KEEPS_RUNNING,
    },
    operands: "SOURCE...",
    defaultOperand: ".",
  },
  oxlint: {
    ...NPM_CHECK,
    source: "oxlint --help, 1.99",
    loads: "oxlint",
    analyzer: analyzeEslint,
    version: "--version -V",
    flags: `-c,--config=SCRIPTED --tsconfig=SETTINGS -A,--allow=VALUE -W,--warn=VALUE -D,--deny=VALUE --quiet --silent
      --deny-warnings --max-warnings=NUMBER -f,--format=NAME --ignore-path=VALUE&FILE --ignore-pattern=VALUE --no-ignore
      --no-error-on-unmatched-pattern --threads=COUNT --print-config --rules --disable-nested-config --type-aware --type-check
      --report-unused-disable-directives --report-unused-disable-directives-severity=VALUE --disable-unicorn-plugin
      --disable-oxc-plugin --disable-typescript-plugin --import-plugin --react-plugin --jsdoc-plugin --jest-plugin
      --vitest-plugin --jsx-a11y-plugin --nextjs-plugin --react-perf-plugin --promise-plugin --node-plugin --vue-plugin`,
    raises: { write: "--fix --fix-suggestions --fix-dangerously" },
    refuses: { "--init": "writes a config file", "--lsp": KEEPS_RUNNING },
    operands: "SOURCE...",
    defaultOperand: ".",
  },
  biome: {
    source: "biome check, lint, format and ci --help, 2.6",
    installedBy: "npm",
    loads: "biome",
    syntax: "permute",
    roles: CHECK_ROLES,
    help: "--help -h",
    version: "--version -V",
    variables: "BIOME_*",
    subcommands: { "check|lint|format|ci": BIOME_CHECK, explain: { needs: "allowChecks", operands: "NAME" } },
  },
  // Without --write it prints the result.
  prettier: {
    ...NPM_CHECK,
    source: "prettier --help, 3.10",
    loads: "prettier",
    analyzer: analyzePrettier,
    version: "--version -v",
    // Prettier 2 takes any other parser for a module.
    roles: {
      ...CHECK_ROLES,
      PARSER: `{babel,babel-ts,babel-flow,flow,typescript,acorn,espree,meriyah,css,less,scss,json,json5,jsonc,
        json-stringify,graphql,markdown,mdx,vue,yaml,glimmer,html,angular,lwc}`,
    },
    flags: `-c,--check -l,--list-different -u,--ignore-unknown --config=SCRIPTED --no-config --config-precedence=VALUE
      --no-editorconfig --find-config-path=VALUE&PATH --file-info=VALUE&PATH --ignore-path=VALUE&FILE --cache --no-color
      --cache-strategy=VALUE --log-level=VALUE --loglevel=VALUE --no-error-on-unmatched-pattern --stdin-filepath=VALUE&PATH
      --support-info --require-pragma --insert-pragma --check-ignore-pragma --parser=PARSER --arrow-parens=VALUE
      --bracket-same-line --no-bracket-spacing --end-of-line=VALUE --jsx-single-quote --object-wrap=VALUE --no-semi
      --print-width=COUNT --prose-wrap=VALUE --quote-props=VALUE --single-attribute-per-line --single-quote --use-tabs
      --tab-width=COUNT --trailing-comma=VALUE --embedded-language-formatting=VALUE --range-start=COUNT --range-end=COUNT`,
    raises: { write: "-w,--write" },
    refuses: { "--plugin=TEXT --plugin-search-dir=TEXT": LOADS_CODE, "--cache-location=TEXT": WRITES_OUTPUT },
    operands: "SOURCE...",
  },
  stylelint: {
    ...NPM_CHECK,
    source: "stylelint --help, 16.26",
    loads: "stylelint",
    analyzer: analyzeStylelint,
    version: "--version -v",
    flags: `-c,--config=SCRIPTED --print-config -i,--ignore-path=VALUE&FILE --ip,--ignore-pattern=VALUE --stdin
      --stdin-filename=VALUE&PATH --id,--ignore-disables --cache --no-cache --cache-strategy=VALUE -q,--quiet --color --no-color
      -f,--formatter={string,compact,github,json,tap,unix,verbose} --quiet-deprecation-warnings --mw,--max-warnings=NUMBER
      --rd,--report-needless-disables --risd,--report-invalid-scope-disables --rdd,--report-descriptionless-disables
      --aei,--allow-empty-input`,
    raises: { write: "--fix[=TEXT] --suppress[=TEXT]" },
    refuses: {
      "--custom-syntax=TEXT --custom-formatter=TEXT --config-basedir=TEXT": LOADS_CODE,
      "-o,--output-file=TEXT --cache-location=TEXT": WRITES_OUTPUT,
    },
    operands: "SOURCE...",
  },
  markdownlint: {
    ...NPM_CHECK,
    source: "markdownlint --help, markdownlint-cli 0.48",
    loads: "markdownlint",
    analyzer: analyzeMarkdownlint,
    version: "--version -V",
    flags: `-c,--config=SCRIPTED -d,--dot -i,--ignore=VALUE -j,--json -p,--ignore-path=VALUE&FILE -q,--quiet -s,--stdin
      --enable=NAME* --disable=NAME*`,
    raises: { write: "-f,--fix" },
    refuses: { "-r,--rules=TEXT": LOADS_CODE, "-o,--output=TEXT": WRITES_OUTPUT },
    operands: "SOURCE...",
  },
};

const SCRIPTS = "js jsx mjs cjs ts tsx mts cts vue svelte astro";
const STYLES = "css scss sass less pcss";
export const FORMATTED_EXTENSIONS = `${SCRIPTS} ${STYLES} json jsonc json5 yml yaml md mdx markdown html graphql gql grit hbs`;

export function analyzeEslint(call: Call): Report {
  const extensions = call.flags.flatMap(({ name, values }) => (name === "--ext" ? values : []));
  const onlyScripts = extensions.every(
    ({ text, unknown }) => !unknown && /^(?:\.?(?:[cm]?[jt]sx?|vue),?)+$/.test(text),
  );
  return withGlobOperands(call, sourceWalk(onlyScripts ? SCRIPTS : null, "node_modules"));
}

// With --parser, prettier opens every file, whatever its extension.
export function analyzePrettier(call: Call): Report {
  return withGlobOperands(call, sourceWalk(hasFlag(call, "--parser") ? null : FORMATTED_EXTENSIONS, "node_modules"));
}

export function analyzeStylelint(call: Call): Report {
  return withGlobOperands(call, sourceWalk(null, "node_modules"));
}

export function analyzeMarkdownlint(call: Call): Report {
  return withGlobOperands(call, sourceWalk("md markdown"));
}

export function analyzeBiome(): Report {
  return { walk: sourceWalk(FORMATTED_EXTENSIONS, "node_modules") };
}
