import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { readHelm } from "./helm-analyzer.js";

const OUTPUT = "-o,--output=TEXT";
const RELEASE: ToolSchema = { flags: "--revision=WORD", operands: "WORD" };

const VALUES = `-f,--values=VALUES --set=WORD --set-string=WORD --set-json=WORD --set-literal=WORD
  --set-file=VALUES --skip-schema-validation`;
const ORIGIN = "--version=WORD --repo=SOURCE --devel";
const RENDERING = `${VALUES} ${ORIGIN} --create-namespace --no-hooks --skip-crds --render-subchart-notes --timeout=WORD
  --wait --atomic --description=WORD`;

/** A command whose last operand is a chart. */
const CHART: ToolSchema = { analyzer: readHelm, operands: "SOURCE..." };
const RENDERER: ToolSchema = {
  ...CHART,
  refuses: {
    "--post-renderer=WORD": "runs a program",
    "--dependency-update": "saves the dependencies in the chart",
    "--output-dir=WRITTEN": "writes the manifests to files",
  },
};

/** A change, unless it is a dry run on the client. Without a value, --dry-run means that. */
const DEPLOYMENT: ToolSchema = {
  ...RENDERER,
  effect: "write",
  when: {
    "--dry-run={client}": { effect: "read" },
    // There, templates can look up any object of the cluster.
    "--dry-run={server}": { effect: "unknown", reveals: "credential" },
    "--dry-run={*}": {},
    "--dry-run": { effect: "read" },
  },
};

/** Helm. */
export const HELM_TOOLS: ToolTable = {
  helm: {
    source: "helm --help, 4.2.0, and the manual of Helm 3",
    syntax: "permute",
    network: true,
    help: "--help -h",
    variables: "HELM_*",
    // A plugin fetches whatever has an unknown scheme.
    roles: { SOURCE: "{https://*,http://*,oci://*} | {*:*}:unknown | WORD", VALUES: "{*:*:*}:unknown | SOURCE" },
    globalFlags: "-n,--namespace=TEXT --kube-context=WORD --debug --color=WORD --kubeconfig=CONFIG:unknown",
    subcommands: {
      "list|ls": {
        name: "list",
        flags: `${OUTPUT} -A,--all-namespaces -a,--all -q,--short -f,--filter=WORD -m,--max=WORD --offset=WORD -d,--date
          -r,--reverse -l,--selector=WORD --no-headers --time-format=WORD --deployed --failed --pending --superseded
          --uninstalled --uninstalling`,
      },
      status: {
        ...RELEASE,
        flags: `${OUTPUT} --revision=WORD --show-resources --show-desc`,
        // All but the plain table hold the release's values.
        when: { "--debug": { reveals: "credential" }, "-o={table}": {}, "-o": { reveals: "credential" } },
      },
      "history|hist": { name: "history", flags: `${OUTPUT} --max=WORD`, operands: "WORD" },
      get: {
        subcommands: {
          values: { ...RELEASE, flags: `${OUTPUT} --revision=WORD -a,--all`, reveals: "credential" },
          all: { ...RELEASE, flags: "--revision=WORD --template=WORD", reveals: "credential" },
          "manifest|hooks": { ...RELEASE, reveals: "credential" },
          notes: RELEASE,
          metadata: { ...RELEASE, flags: `${OUTPUT} --revision=WORD` },
        },
      },
      template: {
        ...RENDERER,
        flags: `${RENDERING} -s,--show-only=WORD -a,--api-versions=WORD --kube-version=WORD --include-crds --skip-tests
          --is-upgrade --release-name -g,--generate-name --name-template=NAME --dry-run[={client}]`,
      },
      lint: { ...CHART, flags: `${VALUES} --kube-version=WORD --strict --quiet --with-subcharts` },
      "show|inspect": {
        name: "show",
        subcommands: {
          "all|chart|crds|readme": { ...CHART, flags: ORIGIN },
          values: { ...CHART, flags: `${ORIGIN} --jsonpath=WORD` },
        },
      },
      search: {
        subcommands: {
          repo: {
            flags: `${OUTPUT} --max-col-width=WORD --fail-on-no-result --devel -r,--regexp --version=WORD -l,--versions`,
            operands: "WORD...",
          },
          hub: { flags: `${OUTPUT} --max-col-width=WORD --fail-on-no-result --list-repo-url`, operands: "WORD..." },
        },
      },
      help: { network: false, operands: "WORD..." },
      version: { network: false, flags: "--short --template=WORD" },
      env: { network: false, operands: "WORD&PRINTED", defaultOperand: "HELM_KUBETOKEN" },
      repo: {
        network: false,
        subcommands: {
          "list|ls": { name: "list", flags: `${OUTPUT} --no-headers` },
          "add|index|remove|rm|update|up": "write",
        },
      },
      "dependency|dep|dependencies": {
        name: "dependency",
        network: false,
        subcommands: {
          "list|ls": { name: "list", flags: "--max-col-width=WORD", operands: "WORD&TREE", defaultOperand: "." },
          "build|update|up": "write",
        },
      },
      plugin: {
        network: false,
        subcommands: { "list|ls": { name: "list" }, "install|add|uninstall|rm|remove|update|up": "write" },
      },
      registry: { subcommands: { "login|logout": "write" } },
      install: { ...DEPLOYMENT, flags: `${RENDERING} ${OUTPUT} --dry-run[=WORD] --hide-secret -g,--generate-name` },
      // It starts from the values of the installed release.
      upgrade: {
        ...DEPLOYMENT,
        reveals: "credential",
        flags: `${RENDERING} ${OUTPUT} --dry-run[=WORD] --hide-secret -i,--install --reuse-values --reset-values`,
      },
      "rollback|create|package|pull|fetch|push|test": "write",
      "uninstall|delete|del|un": {
        name: "uninstall",
        effect: "irreversible",
        flags: "--dry-run",
        when: { "--dry-run": { effect: "read", operands: "WORD..." } },
      },
    },
  },
};
