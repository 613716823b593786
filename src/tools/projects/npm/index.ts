// npm, pnpm, Yarn and Bun, with their runners.

import type { ToolSchema, ToolTable } from "../../../model/tool-schema.js";
import { reveals, revealsSettings } from "../../common/actions.js";
import type { Call, Report } from "../../common/analyzer.js";
import { LOADS_CODE } from "../check-notation.js";
import { analyzeDownloads } from "../downloads.js";
import { endsFlags, refusal } from "../runners/index.js";

const ROLES = {
  // The parser of npm and pnpm can read a value that starts with a dash as a flag, even an attached one.
  VALUE: "{-*}:unknown | TEXT",
  // To view a git spec, such as user/repo or name@github:user/repo, npm clones it and runs its scripts.
  // Every operand is checked, because a flag such as --json swallows a following `true`.
  PUBLISHED: "{--*} | {*:*,*@*@*/*,@*/*/*}:unknown | {@*} | {*/*}:unknown | TEXT",
  KEY: `{*uth*,*oken*,*assword*,*ecret*,*key,*Key,*proxy,*Proxy,//*,npmScopes*,npmRegistries*}:credential | TEXT`,
  // pnpm passes the text in brackets to git diff: --filter '[--output=file]'.
  FILTER: "{*[-*}:unknown | VALUE",
};

/** pnpm and Yarn start a tool of the project by its name alone. */
const BY_PROJECT_TOOLS = { "the infrastructure that it manages": "cdk|cdktf destroy, serverless|sls|sst remove" };

const MANAGER: ToolSchema = {
  roles: ROLES,
  reaches: "registry",
  syntax: "words",
  help: "--help -h",
  version: "--version -v",
};
const NAMES: ToolSchema = { operands: "TEXT..." };
const FOLDER: ToolSchema = { operands: "TEXT...", output: { shape: "path", flags: "--global" } };
const TESTS: ToolSchema = { effect: "unknown", reason: "runs the project's code" };
// With no script named, `run` lists the scripts.
const RUN: ToolSchema = { name: "run", operands: "TEXT:unknown..." };
const VIEW: ToolSchema = { network: true, flags: "--json --registry=URL&ADDRESS", operands: "PUBLISHED..." };
const SEARCH: ToolSchema = {
  network: true,
  flags: "--json --searchlimit=NUMBER --registry=URL&ADDRESS",
  operands: "TEXT...",
};
const MANIFEST: ToolSchema = { subcommands: { get: { ...NAMES, flags: "--json" }, "set|delete|fix": "write" } };
// npm hides stored tokens when it lists its settings. pnpm and Yarn 1 print them.
const SETTING: ToolSchema = { flags: "--json", operands: "KEY..." };
const NPM_SETTING: ToolSchema = { ...SETTING, analyzer: analyzeNpmConfig };
const ANY_SETTING: ToolSchema = { ...SETTING, defaultOperand: "_authToken" };
const ALL_SETTINGS: ToolSchema = { ...SETTING, name: "list", analyzer: analyzeAllSettings };

const RUNNER: ToolSchema = { needs: "allowChecks", syntax: "getopt", operands: "NPMBIN", required: 1 };
const FETCHER: ToolSchema = { ...RUNNER, reaches: "registry", analyzer: analyzeDownloads };
const NPX_REFUSALS = { "--package=TEXT": LOADS_CODE, "-c,--call=SCRIPT": "runs a line in a shell" };
const BUNX: ToolSchema = {
  ...FETCHER,
  flags: "--bun --no-install --silent --verbose",
  refuses: { "-p,--package=TEXT": LOADS_CODE },
};

const PNPM_PROJECTS = "-r,--recursive -w,--workspace-root -F,--filter=FILTER -C,--dir=VALUE&CHDIR";
const PNPM_KINDS = "--json --long -D,--dev -P,--prod --no-optional";
const PNPM_TREE: ToolSchema = {
  flags: `${PNPM_PROJECTS} ${PNPM_KINDS} -g,--global --depth=VALUE --parseable --only-projects --exclude-peers --lockfile-only`,
  operands: "TEXT...",
};
const PNPM_PASSED_ON: ToolSchema = { analyzer: analyzePnpmQuery };

const BUN_VIEW: ToolSchema = { ...VIEW, flags: "--json -r,--recursive" };

export const NPM_TOOLS: ToolTable = {
  npm: {
    // The syntax is `words`, because -ws can be one long flag as well as two short ones.
    ...MANAGER,
    source: "npm's help and lib/utils/cmd-list.js, 11.19",
    loads: "npm",
    globalFlags: `--json -g,--global -l,--long -p,--parseable -a,--all -s,--silent -ws,--workspaces --package-lock-only
      -w,--workspace=VALUE --prefix=VALUE&CONFIG --depth=VALUE --omit=VALUE --include=VALUE --production --no-color
      --include-workspace-root --no-unicode --loglevel=NAME --location={global,user,project}`,
    // npm and pnpm read their variables in upper or lower case.
    variables: "*npm_*",
    subcommands: {
      "install|i|add": { name: "install", effect: "write" },
      "uninstall|remove|rm|r|un|unlink": { name: "uninstall", effect: "write" },
      "update|up|upgrade": { name: "update", effect: "write" },
      "link|ln": { name: "link", effect: "write" },
      "ci|init|publish|prune|dedupe|rebuild|pack|deprecate|login|logout": "write",
      unpublish: "irreversible",
      "test|t|tst": { ...TESTS, name: "test" },
      "run|run-script": RUN,
      "exec|x": {
        ...FETCHER,
        name: "exec",
        analyzer: analyzeNpmExec,
        flags: "-y,--yes --no --offline",
        refuses: NPX_REFUSALS,
      },
      "ls|list": { ...NAMES, name: "ls", flags: "--link --prod --dev" },
      "ll|la": { ...NAMES, name: "ll" },
      "explain|why": { ...NAMES, name: "explain" },
      "root|prefix": FOLDER,
      get: NPM_SETTING,
      // With a package's name, it opens a browser.
      fund: {},
      sbom: { flags: "--sbom-format=NAME --sbom-type=NAME" },
      // Selectors such as :vuln and :outdated ask the registry.
      query: { operands: "{*vuln*,*outdated*,*\\*}:network|TEXT..." },
      "view|info|show|v": { ...VIEW, name: "view" },
      "search|find|s|se": { ...SEARCH, name: "search" },
      "outdated|whoami|ping": SEARCH,
      audit: { effect: "read", network: true, flags: "--audit-level=VALUE", subcommands: { fix: "write" } },
      "config|c": {
        name: "config",
        subcommands: {
          get: NPM_SETTING,
          "list|ls": { ...NPM_SETTING, name: "list" },
          "set|delete|rm|del|fix": "write",
        },
      },
      pkg: MANIFEST,
      org: { subcommands: { ls: VIEW, "add|set|rm": "write" } },
      owner: { subcommands: { ls: VIEW, "add|rm": "write" } },
      "dist-tag|dist-tags": {
        name: "dist-tag",
        subcommands: { "ls|list": { ...VIEW, name: "ls" }, "add|set|rm": "write" },
      },
      cache: { subcommands: { "clean|verify": "write" } },
      version: { operands: "TEXT:write" },
    },
  },
  npx: {
    ...FETCHER,
    source: "npm's bin/npx-cli.js, 11.19",
    loads: "npm",
    analyzer: analyzeNpx,
    version: "--version -v",
    // --no is left out: npx takes the next word as its value, and npm then takes the tool's flags.
    flags: "-y,--yes --no-install --offline --prefer-offline -q,--quiet -s,--silent",
    refuses: { ...NPX_REFUSALS, "-p=TEXT": LOADS_CODE },
  },
  pnpm: {
    ...MANAGER,
    destroys: BY_PROJECT_TOOLS,
    source: "pnpm's help and that of each command, 10.34",
    loads: "pnpm",
    flags: PNPM_PROJECTS,
    subcommands: {
      "install|i": { name: "install", effect: "write" },
      "remove|rm|uninstall|un": { name: "remove", effect: "write" },
      "update|up|upgrade": { name: "update", effect: "write" },
      "add|link|unlink|init|publish|prune|dedupe|rebuild|pack": "write",
      run: RUN,
      // `pnpm exec` takes the tool from the project or the PATH, and would look for a tool named --help.
      exec: { ...RUNNER, help: "" },
      dlx: FETCHER,
      "list|ls": { ...PNPM_TREE, name: "list" },
      "ll|why": PNPM_TREE,
      outdated: { ...PNPM_TREE, network: true, flags: `${PNPM_TREE.flags} --compatible --no-table --format=NAME` },
      audit: { network: true, flags: `${PNPM_KINDS} --audit-level=VALUE`, raises: { write: "--fix" } },
      "view|info|show": { ...VIEW, ...PNPM_PASSED_ON, name: "view" },
      "search|whoami": { ...SEARCH, ...PNPM_PASSED_ON },
      pkg: { subcommands: { ...MANIFEST.subcommands, get: { ...NAMES, ...PNPM_PASSED_ON, flags: "--json" } } },
      config: { subcommands: { get: ANY_SETTING, "list|ls": ALL_SETTINGS, "set|delete": "write" } },
      "root|bin": { flags: "-g,--global", output: FOLDER.output },
      licenses: { subcommands: { "list|ls": { name: "list", flags: PNPM_KINDS } } },
      store: { subcommands: { path: {}, prune: "write" } },
    },
  },
  // A word that is not built in runs the project's script of that name, also when --help follows.
  yarn: {
    ...MANAGER,
    destroys: BY_PROJECT_TOOLS,
    source: "yarn help, 1.22, and the manual of Yarn 4",
    loads: "yarn",
    help: "",
    version: "--version -v --help -h",
    // Yarn reads these in upper or lower case, and one of them names a script to run.
    variables: "yarn_*",
    subcommands: {
      "install|add|remove|upgrade|up|link|unlink|init|publish|dedupe|pack": "write",
      // Yarn 1 has these three built in. Later versions would run a script that is so named.
      // `list` asks the registry for whatever the lock file lacks.
      list: { network: true, flags: "--json --depth=VALUE --pattern=VALUE", operands: "TEXT..." },
      "audit|outdated": { network: true, flags: "--json --level=VALUE --groups=VALUE", operands: "NAME..." },
      "info|why": { ...VIEW, flags: "--json -R,--recursive" },
      config: { subcommands: { get: ANY_SETTING, list: ALL_SETTINGS, "set|unset|delete": "write" } },
      workspaces: { subcommands: { "list|info": { flags: "--json" } } },
      bin: {},
    },
  },
  bun: {
    ...MANAGER,
    source: "bun --help and that of each command, 1.5",
    loads: "bun",
    version: "--version -v --revision",
    variables: "BUN_*",
    subcommands: {
      "install|i": { name: "install", effect: "write" },
      "add|a": { name: "add", effect: "write" },
      "remove|rm|uninstall": { name: "remove", effect: "write" },
      "update|upgrade|link|unlink|init|publish": "write",
      "test|build": TESTS,
      run: RUN,
      x: BUNX,
      "info|outdated": BUN_VIEW,
      audit: { network: true, flags: "--json --prod --audit-level=VALUE" },
      "list|why": { flags: "--all --top --depth=VALUE", operands: "TEXT..." },
      pm: {
        subcommands: {
          "ls|bin|why|untrusted": { flags: "-g --all", operands: "TEXT..." },
          "view|whoami": { ...VIEW, flags: "--json" },
          "hash|default-trusted": {},
          pkg: MANIFEST,
          cache: { effect: "read", subcommands: { rm: "write" } },
          "pack|trust|migrate|version": "write",
        },
      },
    },
  },
  bunx: { ...BUNX, source: "bunx --help, 1.5", loads: "bun" },
};

/** npm does not combine short flags: `-which eslint` is one flag with its value, and the next word is the program. */
export function analyzeNpx(call: Call): Report {
  const joined = call.flags.find(({ name, word }) => name.length === 2 && word.text !== name);
  return {
    ...analyzeDownloads(call),
    ...refusal(call, joined?.word, "is read by npm as one long flag", "Write each flag separately."),
  };
}

/** In `npm exec tsc --noEmit`, npm keeps the flag for itself, so tsc writes its output. */
export function analyzeNpmExec(call: Call): Report {
  const { words, operands } = call;
  const end = words.findIndex(endsFlags);
  const beforeEnd = end < 0 ? operands : operands.slice(0, Math.max(0, end - (words.length - operands.length)));
  const taken = beforeEnd.find(({ text, unknown }) => (unknown ? !unknown.neverFlag : text[0] === "-"));
  return {
    ...analyzeNpx(call),
    ...refusal(call, taken, "is read by npm and not passed to the tool", "Put -- before the tool's name."),
  };
}

/** pnpm hands `view` to npm only as its first word: `pnpm -r view` runs each project's script of that name. */
export function analyzePnpmQuery(call: Call): Report {
  const early = call.flags.find(({ tool }) => tool.path === "pnpm");
  return refusal(
    call,
    early?.word,
    "makes pnpm run a project script instead of its built-in command",
    "Leave the flag out.",
  );
}

const PROXY_VARIABLES = ["https_proxy", "HTTPS_PROXY", "http_proxy", "HTTP_PROXY"];

/** `npm config list` hides the tokens in its files, but prints the proxy variables with their passwords. */
export function analyzeNpmConfig({ tool, program, operands }: Call): Report {
  const listsAll = operands.length === 0 || tool.schema.name === "list";
  return { actions: listsAll ? PROXY_VARIABLES.map((name) => reveals(program, "variable", name)) : [] };
}

function analyzeAllSettings(call: Call): Report {
  return { actions: [revealsSettings(call.program, call, { of: "npm" })] };
}
