// Node.js and Deno.

import type { ToolSchema, ToolTable } from "../../../model/tool-schema.js";
import type { Call, Report } from "../../common/analyzer.js";
import { CHECK_ROLES, KEEPS_RUNNING } from "../check-notation.js";
import { analyzeDownloads } from "../downloads.js";
import { sourceWalk, withGlobOperands } from "../source-files.js";
import { FORMATTED_EXTENSIONS } from "./linters.js";

const HEAP_SIZES = `{--max-old-space-size=2048,--max-old-space-size=4096,--max-old-space-size=6144,--max-old-space-size=8192,--max-old-space-size=16384}`;

const DENO_FLAGS = "-q,--quiet -c,--config=SETTINGS --no-config";
const DENO_CHECK: ToolSchema = {
  needs: "allowChecks",
  analyzer: analyzeDeno,
  refuses: { "--watch[=TEXT]": KEEPS_RUNNING },
  operands: "{*:*}:unknown|SOURCE...",
  defaultOperand: ".",
};

export const JAVASCRIPT_RUNTIMES: ToolTable = {
  node: {
    source: "node --help, 20",
    loads: "version-manager",
    effect: "unknown",
    reason: "runs JavaScript",
    help: "--help -h",
    version: "--version -v",
    flags: "-c,--check",
    // `node --check inspect` starts the debugger's client.
    when: { "--check": { effect: "read", operands: "{inspect}:unknown|FILE" } },
    variables: `NODE_PATH NODE_EXTRA_CA_CERTS NODE_TLS_* NODE_V8_COVERAGE NODE_COMPILE_CACHE NODE_REDIRECT_WARNINGS COREPACK_*
      NODE_OPTIONS=${HEAP_SIZES}`,
  },
  deno: {
    source: "deno --help and that of each command, 2.8",
    syntax: "permute",
    roles: CHECK_ROLES,
    loads: "deno",
    help: "--help -h",
    version: "--version -v -V",
    variables: "DENO_*",
    subcommands: {
      "install|add|remove|uninstall|upgrade|init|publish": "write",
      info: { effect: "unknown", reason: "writes the lock file" },
      check: { ...DENO_CHECK, flags: `${DENO_FLAGS} --all --doc --no-lock --frozen` },
      lint: { ...DENO_CHECK, flags: `${DENO_FLAGS} --json --compact`, raises: { write: "--fix" } },
      fmt: { ...DENO_CHECK, effect: "write", flags: `${DENO_FLAGS} --check`, when: { "--check": { effect: "read" } } },
    },
  },
};

export function analyzeDeno(call: Call): Report {
  const { walk, actions = [] } = withGlobOperands(call, sourceWalk(FORMATTED_EXTENSIONS, "node_modules"));
  return { walk, actions: [...actions, ...(analyzeDownloads(call).actions ?? [])] };
}
