// Terraform and OpenTofu.

import type { ToolSchema, ToolTable } from "../../../model/tool-schema.js";

const COLOR = "-no-color,--no-color";
const JSON_FLAG = "-json,--json";
const STATE = "-state,--state=WORD&FILE";
const SENSITIVE = "-show-sensitive";

/** These commands load the folder's configuration, whose backend may be another machine. */
const READER: ToolSchema = { loads: "terraform" };

/** These commands start the providers' programs to learn their schemas. */
const STARTS_PROVIDERS: ToolSchema = { ...READER, needs: "allowChecks" };

const SUBCOMMANDS: ToolTable = {
  version: { flags: JSON_FLAG },
  fmt: {
    network: false,
    effect: "write",
    reason: "rewrites the files",
    flags: `${COLOR} -check,--check[={true}] -diff,--diff -recursive,--recursive -write,--write[={true,false}] -list[={true,false}]`,
    operands: "WORD&TREE...",
    defaultOperand: ".",
    when: { "-check -write={false}": { effect: "read" } },
  },
  validate: { ...STARTS_PROVIDERS, network: false, flags: `${COLOR} ${JSON_FLAG} -no-tests -compact-warnings` },
  graph: { ...STARTS_PROVIDERS, flags: "-draw-cycles" },
  show: {
    ...STARTS_PROVIDERS,
    flags: COLOR,
    raises: { credential: `${JSON_FLAG} ${SENSITIVE}` },
    operands: "WORD&FILE",
  },
  // Only the plain list of all outputs hides the sensitive ones.
  output: {
    ...READER,
    flags: `${COLOR} ${STATE}`,
    raises: { credential: `${JSON_FLAG} -raw,--raw ${SENSITIVE}` },
    operands: "WORD:credential",
  },
  providers: {
    ...READER,
    effect: "read",
    subcommands: { schema: { ...STARTS_PROVIDERS, flags: JSON_FLAG }, "lock|mirror": "write" },
  },
  metadata: { subcommands: { functions: { flags: JSON_FLAG } } },
  state: {
    subcommands: {
      list: { ...READER, flags: `${STATE} -id=WORD`, operands: "WORD..." },
      show: { ...STARTS_PROVIDERS, flags: `${COLOR} ${STATE}`, raises: { credential: SENSITIVE }, operands: "WORD" },
      pull: { ...READER, reveals: "credential" },
      "mv|replace-provider": "write",
      "rm|push": "irreversible",
    },
  },
  workspace: { subcommands: { list: READER, show: {}, "new|select": "write", delete: "irreversible" } },
  "plan|console": { effect: "unknown", reason: "locks the state, and runs providers and the configuration's programs" },
  apply: { effect: "write", raises: { irreversible: "-destroy,--destroy" } },
  "init|get|import|refresh|taint|untaint|force-unlock|login|logout|test": "write",
  destroy: "irreversible",
};

const PROGRAM: ToolSchema = {
  // Every run asks a server for the latest version.
  network: true,
  loads: "version-manager",
  destroys: {
    "the infrastructure that it manages": "destroy, apply -destroy|--destroy",
  },
  help: "",
  version: "",
  syntax: "words",
  flags: "-v,-version,--version,-h,-help,--help -chdir[=CHDIR]",
  when: { "-v": { effect: "read", operands: "" } },
  // Some backends create the workspace that TF_WORKSPACE names.
  variables: "TF_* TOFU_* TERRAFORM_* TF_IN_AUTOMATION={*} TF_INPUT={0,false}",
};

export const TERRAFORM_TOOLS: ToolTable = {
  terraform: {
    ...PROGRAM,
    source: "terraform -help, 1.15.5",
    subcommands: { ...SUBCOMMANDS, modules: { ...READER, flags: JSON_FLAG } },
  },
  tofu: { ...PROGRAM, source: "tofu -help, 1.11.5", subcommands: SUBCOMMANDS },
};
