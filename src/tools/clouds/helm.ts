import type { Action } from "../../model/action.js";
import { type Argument, certainText, literalIn } from "../../model/argument.js";
import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { reads, readsAnything } from "../common/actions.js";
import { type Call, type Report, valuesOf } from "../common/analyzer.js";
import { connectsTo } from "../common/network.js";
import { readsList, withoutKey } from "./go-flags.js";

const OUTPUT = "-o,--output=TEXT";
const RELEASE: ToolSchema = { flags: "--revision=WORD", operands: "WORD" };

const VALUES = `-f,--values=VALUES --set=WORD --set-string=WORD --set-json=WORD --set-literal=WORD
  --set-file=VALUES --skip-schema-validation`;
const ORIGIN = "--version=WORD --repo=SOURCE --devel";
const RENDERING = `${VALUES} ${ORIGIN} --create-namespace --no-hooks --skip-crds --render-subchart-notes --timeout=WORD
  --wait --atomic --description=WORD`;

/** A command whose last operand is a chart. */
const CHART: ToolSchema = { analyzer: analyzeHelm, operands: "SOURCE..." };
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
    // In a dry run on the server, templates can look up any object in the cluster.
    "--dry-run={server}": { effect: "unknown", reveals: "credential" },
    "--dry-run={*}": {},
    "--dry-run": { effect: "read" },
  },
};

export const HELM_TOOLS: ToolTable = {
  helm: {
    source: "helm --help, 4.2.0, and the manual of Helm 3",
    syntax: "permute",
    network: true,
    help: "--help -h",
    variables: "HELM_*",
    // helm runs a plugin to fetch an address with any other scheme.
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
        // Every format except the plain table includes the release's values.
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
      // An upgrade starts from the values of the installed release, which a dry run prints.
      upgrade: {
        ...DEPLOYMENT,
        reveals: "possible",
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

/** The chart is the last operand, after any release name. `helm lint` takes several, or the working directory. */
export function analyzeHelm(call: Call): Report {
  const { tool, program, operands } = call;
  const linted = operands.length > 0 ? operands : [literalIn(program, ".")];
  const charts = tool.path === "helm lint" ? linted : operands.slice(-1);
  return {
    actions: [
      ...charts
        .filter((chart) => !/^(?:https?|oci):\/\//.test(certainText(chart)))
        .map((chart) => reads(chart, call, "walk")),
      ...valuesOf(call, "--values").flatMap((list) => readsList(list, call, "open")),
      ...valuesOf(call, "--set-file").flatMap((list) => readsFileValues(list, call)),
      ...valuesOf(call, "--repo").map((address) => connectsTo(address, call)),
    ],
  };
}

/** In `--set-file a=PATH`, a backslash escapes, and braces hold a list. */
function readsFileValues(list: Argument, call: Call): Action[] {
  return /[\\{]/.test(list.text) ? [readsAnything(list, call)] : readsList(list, call, "open", withoutKey);
}
