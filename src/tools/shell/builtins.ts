import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { analyzeVariableListing } from "../system/printenv.js";

const SOURCE = "the manuals of bash 5.2 and zsh 5.9";

// A builtin has no --help or --version that all shells share.
export const BUILTIN: ToolSchema = { source: SOURCE, help: "", version: "" };

const DECLARATION: ToolSchema = {
  ...BUILTIN,
  effect: "unknown",
  operands: "EXPORT...",
  analyzer: analyzeVariableListing,
};

export const BUILTIN_TOOLS: ToolTable = {
  "echo|true|false|:": { source: SOURCE, syntax: "none", operands: "TEXT...", inert: true },
  pwd: { source: SOURCE, flags: "-LP", inert: true, output: { shape: "path", flags: "-L -P" } },
  cd: { source: SOURCE, flags: "-LPe", operands: "PATH", inert: true },
  "pushd|popd": { ...BUILTIN, operands: "PATH", inert: true },
  dirs: { ...BUILTIN, flags: "-lpv" },
  type: { source: SOURCE, flags: "-afptwP", operands: "TEXT...", inert: true },
  help: { source: SOURCE, flags: "-dms", operands: "TEXT...", inert: true },
  // zsh evaluates these operands as arithmetic.
  "exit|return|break|continue|shift": { ...BUILTIN, operands: "NUMBER" },
  "wait|times": BUILTIN,
  jobs: { ...BUILTIN, flags: "-lnprs" },
  read: {
    ...BUILTIN,
    flags: "-rs -a=VARIABLE -d=TEXT -n=NUMBER -N=NUMBER -t=NUMBER -u=NUMBER",
    operands: "VARIABLE...",
  },
  export: { ...BUILTIN, raises: { environment: "-p" }, operands: "EXPORT...", analyzer: analyzeVariableListing },
  unset: { ...BUILTIN, flags: "-v", operands: "VARIABLE..." },
  "declare|typeset": {
    ...DECLARATION,
    flags: "-p",
    when: { "-p": { effect: "read", operands: "NAME&PRINTED..." } },
  },
  "local|readonly": DECLARATION,
  set: {
    ...BUILTIN,
    flags: "-euvxE -o={errexit,nounset,pipefail,verbose,errtrace,xtrace}",
    analyzer: analyzeVariableListing,
    operands: "{+e,+u,+x,+v,+eu,+ex,+eux,+o} {errexit,nounset,pipefail,xtrace}",
  },
  alias: { ...BUILTIN, flags: "-p", operands: "{*=*}:unknown|TEXT..." },
  umask: { ...BUILTIN, flags: "-pS" },
  ulimit: { ...BUILTIN, flags: "-HSacdefilmnpqrstuvx" },
};
