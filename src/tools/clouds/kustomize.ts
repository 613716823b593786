import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";

/** A remote folder is fetched by running git. A secretGenerator, here or in any base, prints the files that it names. */
export const KUSTOMIZATION = "{-*,*:*,*github.com*,*@*}:unknown | TREE&CONFIG:possible";

/** `kustomize build`, which kubectl has as `kubectl kustomize`. A kustomization may name remote bases. */
export const KUSTOMIZE_BUILD: ToolSchema = {
  network: true,
  roles: { KUSTOMIZATION },
  flags: "--load-restrictor={LoadRestrictionsRootOnly}",
  raises: { write: "-o,--output=WRITTEN" },
  refuses: {
    "--enable-alpha-plugins --enable-exec": "runs the programs that a kustomization names",
    "--enable-helm --helm-command=WORD": "runs helm, which saves charts beside the kustomization",
  },
  operands: "KUSTOMIZATION",
  defaultOperand: ".",
};

export const KUSTOMIZE_TOOLS: ToolTable = {
  kustomize: {
    source: "kustomize --help, 5.8.1",
    syntax: "permute",
    version: "",
    variables: "KUSTOMIZE_*",
    subcommands: {
      build: KUSTOMIZE_BUILD,
      version: { flags: "-o,--output=WORD" },
      "create|init": { name: "create", effect: "write" },
      "edit|localize": "write",
    },
  },
};
