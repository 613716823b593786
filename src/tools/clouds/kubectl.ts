import type { Action } from "../../model/action.js";
import { type Argument, certainText, isLiteral, wordFrom } from "../../model/argument.js";
import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { reads, readsAnything, reveals } from "../common/actions.js";
import { type Call, hasFlag, type Report, valuesOf } from "../common/analyzer.js";
import { readExecCommand } from "../common/remote.js";
import { RUNS_IN_CONTAINER } from "./docker/compose.js";
import { readsList, withoutEqualsSigns, withoutKey } from "./go-flags.js";
import { KUSTOMIZATION, KUSTOMIZE_BUILD } from "./kustomize.js";

const PRINTING = "--template=WORD --show-managed-fields[=WORD] --allow-missing-template-keys[=WORD]";
const MANIFESTS = "-f,--filename=TEXT -R,--recursive -k,--kustomize=KUSTOMIZATION";
const SELECTOR = "-l,--selector=TEXT";
const EVERYWHERE = "-A --all-namespaces[=WORD]";

/** The ways to delete objects of a kind: `delete ns a`, `delete pod/a ns/b`, and with an API group after a dot. */
function deleting(kinds: string): string {
  const endingIn = (end: string): string => kinds.replaceAll("|", `${end}|`) + end;
  return `delete ${kinds}|${endingIn(".*")}, delete ... ${endingIn("/*")}|${endingIn(".*/*")}`;
}

const READER: ToolSchema = { analyzer: analyzeKubectl, operands: "WORD..." };

const DRY_RUN = `--dry-run[=WORD] ${PRINTING}`;
const CREATION = `${DRY_RUN} --save-config --field-manager=WORD --validate[=WORD]`;
const UPDATE = `${DRY_RUN} ${MANIFESTS} --field-manager=WORD`;

/** A change, unless it is a dry run on the client. Without a value, --dry-run means that. */
const CHANGE: ToolSchema = {
  analyzer: analyzeKubectl,
  effect: "write",
  operands: "WORD...",
  when: {
    "--dry-run={client}": { effect: "read" },
    // The server's dry run calls its admission webhooks.
    "--dry-run={server}": { effect: "unknown" },
    "--dry-run={*}": {},
    "--dry-run": { effect: "read" },
  },
};

/** Like CHANGE, for a command that builds its object from the arguments and so prints nothing from the cluster. */
const GENERATOR: ToolSchema = { ...CHANGE, analyzer: analyzeKubectlGenerator };
const DATA = `${CREATION} --from-literal=WORD --from-file=WORD --from-env-file=WORD --append-hash`;
const RULES = `${CREATION} --verb=WORD --resource=WORD --resource-name=WORD`;
const BINDING = `${CREATION} --clusterrole=WORD --group=WORD --serviceaccount=WORD`;
const SERVICE = `${CREATION} --tcp=WORD`;

const GENERATORS: ToolTable = {
  "namespace|ns": { ...GENERATOR, name: "namespace", flags: CREATION },
  "serviceaccount|sa": { ...GENERATOR, name: "serviceaccount", flags: CREATION },
  "configmap|cm": { ...GENERATOR, name: "configmap", flags: DATA },
  "deployment|deploy": {
    ...GENERATOR,
    name: "deployment",
    flags: `${CREATION} --image=WORD --port=WORD -r,--replicas=WORD`,
    operands: "TEXT...",
  },
  job: { ...GENERATOR, flags: `${CREATION} --image=WORD --from=WORD`, operands: "TEXT..." },
  "cronjob|cj": {
    ...GENERATOR,
    name: "cronjob",
    flags: `${CREATION} --image=WORD --schedule=WORD --restart=WORD`,
    operands: "TEXT...",
  },
  "ingress|ing": {
    ...GENERATOR,
    name: "ingress",
    flags: `${CREATION} --rule=WORD --class=WORD --annotation=WORD --default-backend=WORD`,
  },
  "quota|resourcequota": { ...GENERATOR, name: "quota", flags: `${CREATION} --hard=WORD --scopes=WORD` },
  "poddisruptionbudget|pdb": {
    ...GENERATOR,
    name: "poddisruptionbudget",
    flags: `${CREATION} --selector=WORD --min-available=WORD --max-unavailable=WORD`,
  },
  priorityclass: { ...GENERATOR, flags: `${CREATION} --value=WORD --description=WORD --global-default` },
  "role|clusterrole": { ...GENERATOR, flags: RULES },
  rolebinding: { ...GENERATOR, flags: `${BINDING} --role=WORD` },
  clusterrolebinding: { ...GENERATOR, flags: BINDING },
  secret: {
    effect: "write",
    subcommands: {
      generic: { ...GENERATOR, flags: `${DATA} --type=WORD` },
      tls: { ...GENERATOR, flags: `${CREATION} --cert=WORD&FILE --key=WORD&FILE` },
      "docker-registry": {
        ...GENERATOR,
        flags: `${CREATION} --docker-server=WORD --docker-username=WORD --docker-password=WORD --docker-email=WORD`,
      },
    },
  },
  "service|svc": {
    name: "service",
    effect: "write",
    subcommands: {
      clusterip: { ...GENERATOR, flags: `${SERVICE} --clusterip=WORD` },
      nodeport: { ...GENERATOR, flags: `${SERVICE} --node-port=WORD` },
      externalname: { ...GENERATOR, flags: `${SERVICE} --external-name=WORD` },
      loadbalancer: { ...GENERATOR, flags: SERVICE },
    },
  },
  token: { effect: "write", reveals: "credential", reason: "mints a token" },
};

const CHANGES: ToolTable = {
  create: { ...GENERATOR, flags: `${CREATION} ${MANIFESTS} ${SELECTOR}`, operands: "", subcommands: GENERATORS },
  apply: {
    ...CHANGE,
    flags: `${UPDATE} ${SELECTOR} --validate[=WORD]`,
    operands: "",
    subcommands: {
      "view-last-applied": { ...READER, flags: `${MANIFESTS} ${SELECTOR} --all` },
      "edit-last-applied|set-last-applied": "write",
    },
  },
  run: {
    ...GENERATOR,
    flags: `${DRY_RUN} --image=WORD --image-pull-policy=WORD --port=WORD --env=WORD -l,--labels=WORD --annotations=WORD
      --restart=WORD --command --overrides=WORD`,
    operands: "TEXT...",
  },
  expose: {
    ...CHANGE,
    flags: `${UPDATE} --port=WORD --target-port=WORD --protocol=WORD --name=WORD --type=WORD --selector=WORD -l,--labels=WORD`,
  },
  autoscale: { ...CHANGE, flags: `${UPDATE} --min=WORD --max=WORD --cpu=WORD --memory=WORD --name=WORD` },
  scale: { ...CHANGE, flags: `${DRY_RUN} ${MANIFESTS} ${SELECTOR} --replicas=WORD --all` },
  patch: { ...CHANGE, flags: `${UPDATE} -p,--patch=WORD --patch-file=WORD&FILE --type=WORD --local` },
  replace: { ...CHANGE, flags: `${UPDATE} --validate[=WORD]` },
  "label|annotate": { ...CHANGE, flags: `${UPDATE} ${SELECTOR} --overwrite --all --local` },
  set: {
    effect: "write",
    subcommands: {
      image: { ...CHANGE, flags: `${UPDATE} ${SELECTOR} --all --local` },
      resources: {
        ...CHANGE,
        flags: `${UPDATE} ${SELECTOR} -c,--containers=WORD --limits=WORD --requests=WORD --local`,
      },
    },
  },
  "cordon|uncordon": { ...CHANGE, flags: `--dry-run[=WORD] ${SELECTOR}` },
  drain: { ...CHANGE, flags: `--dry-run[=WORD] ${SELECTOR} --ignore-daemonsets --delete-emptydir-data --force` },
  taint: { ...CHANGE, flags: `${DRY_RUN} ${SELECTOR} --overwrite` },
  delete: {
    ...CHANGE,
    effect: "irreversible",
    flags: `--dry-run[=WORD] ${MANIFESTS} ${SELECTOR} ${EVERYWHERE} --all --field-selector=WORD --ignore-not-found[=WORD]`,
  },
  "edit|cp|debug": "write",
  certificate: { subcommands: { "approve|deny": "write" } },
};

const CONFIG: ToolSchema = {
  network: false,
  subcommands: {
    view: {
      analyzer: analyzeKubectlGenerator,
      flags: `${PRINTING} --minify[=WORD] --merge --raw --flatten`,
      when: { "--raw --flatten": { effect: "unknown", reveals: "credential" } },
      reason: "prints keys and tokens",
    },
    "current-context|get-clusters|get-users": {},
    "get-contexts": { flags: "--no-headers", operands: "WORD..." },
    "use-context|use": { name: "use-context", effect: "write" },
    "set|unset|set-context|set-cluster|set-credentials|rename-context": "write",
    "delete-context|delete-cluster|delete-user": "write",
  },
};

const USAGE = `${SELECTOR} --no-headers[=WORD] --sort-by=WORD --show-swap --use-protocol-buffers`;

export const KUBECTL_TOOLS: ToolTable = {
  kubectl: {
    source: "kubectl --help, 1.34.3",
    syntax: "permute",
    network: true,
    help: "--help -h",
    variables: "KUBE*",
    destroys: {
      "a namespace and all that is in it": deleting("ns|namespace|namespaces"),
      "a volume": deleting("pvc|persistentvolumeclaim|persistentvolumeclaims|pv|persistentvolume|persistentvolumes"),
      "every object of a custom kind": deleting("crd|crds|customresourcedefinition|customresourcedefinitions"),
    },
    roles: {
      KUSTOMIZATION,
      // A request through the proxy reaches a pod or node, which may act on a GET.
      ENDPOINT: "{*proxy*,*/exec*,*/attach*,*/portforward*,*%*,//*}:unknown | {*secret*}:credential | {/*}",
    },
    // From level 8 on, the log holds the bodies of responses.
    globalFlags: `-n,--namespace=TEXT -o,--output=TEXT --context=WORD --cluster=WORD --user=WORD --request-timeout=WORD
      -v,--v={0,1,2,3,4,5,6,7}|COUNT:credential --kubeconfig=CONFIG:unknown`,
    subcommands: {
      ...CHANGES,
      get: {
        ...READER,
        flags: `${PRINTING} ${MANIFESTS} ${SELECTOR} ${EVERYWHERE} --field-selector=WORD -L,--label-columns=TEXT -w
          --watch[=WORD] --watch-only --output-watch-events --no-headers[=WORD] --sort-by=WORD --show-labels[=WORD]
          --show-kind[=WORD] --ignore-not-found[=WORD] --chunk-size=WORD --server-print[=WORD] --subresource={status,scale,resize}
          --raw=ENDPOINT`,
      },
      describe: { ...READER, flags: `${MANIFESTS} ${SELECTOR} ${EVERYWHERE} --show-events[=WORD] --chunk-size=WORD` },
      logs: {
        flags: `-f --follow[=WORD] --timestamps[=WORD] --tail=NUMBER --since=WORD --since-time=WORD -p --previous[=WORD]
          -c,--container=TEXT ${SELECTOR} --all-containers[=WORD] --all-pods[=WORD] --prefix[=WORD] --limit-bytes=WORD
          --max-log-requests=WORD --ignore-errors[=WORD] --pod-running-timeout=WORD`,
        operands: "WORD...",
      },
      events: { ...READER, flags: `${PRINTING} ${EVERYWHERE} --for=WORD --types=WORD -w,--watch --no-headers` },
      top: {
        subcommands: {
          "node|nodes|no": { name: "node", flags: `${USAGE} --show-capacity`, operands: "WORD" },
          "pod|pods|po": {
            name: "pod",
            flags: `${USAGE} ${EVERYWHERE} --containers[=WORD] --sum --field-selector=WORD`,
            operands: "WORD",
          },
        },
      },
      wait: {
        ...READER,
        flags: `${PRINTING} -f,--filename=TEXT -R,--recursive ${SELECTOR} ${EVERYWHERE} --all --field-selector=WORD
          --for=WORD --timeout=WORD`,
      },
      explain: { flags: "--recursive[=WORD] --api-version=WORD", operands: "WORD" },
      "api-resources": {
        flags:
          "--namespaced[=WORD] --api-group=WORD --verbs=WORD --categories=WORD --sort-by=WORD --no-headers --cached",
      },
      "api-versions|options": {},
      version: {
        flags: "--client[=WORD] --short",
        when: { "--client={true}": { network: false }, "--client={*}": {}, "--client": { network: false } },
      },
      "cluster-info": {
        effect: "read",
        subcommands: {
          dump: {
            ...READER,
            flags: `${EVERYWHERE} --namespaces=WORD`,
            raises: { write: "--output-directory=WRITTEN" },
          },
        },
      },
      rollout: {
        subcommands: {
          status: { ...READER, flags: `${MANIFESTS} ${SELECTOR} --revision=WORD --timeout=WORD -w --watch[=WORD]` },
          history: { ...READER, flags: `${PRINTING} ${MANIFESTS} ${SELECTOR} --revision=WORD` },
          undo: { ...CHANGE, flags: `${DRY_RUN} ${MANIFESTS} ${SELECTOR} --to-revision=WORD` },
          "restart|pause|resume": "write",
        },
      },
      auth: {
        subcommands: {
          // --as is allowed only here, where it asks about another identity and does nothing in its name.
          "can-i": {
            flags: `${EVERYWHERE} --list --no-headers -q,--quiet --subresource=WORD --as=WORD --as-group=WORD`,
            operands: "WORD...",
          },
          whoami: { ...READER, flags: PRINTING },
          reconcile: "write",
        },
      },
      config: CONFIG,
      kustomize: KUSTOMIZE_BUILD,
      help: { network: false, operands: "WORD..." },
      plugin: { network: false, subcommands: { list: { flags: "--name-only" } } },
      attach: RUNS_IN_CONTAINER,
      // -t is harmless: if kubectl has no terminal, it gives the command none either.
      exec: {
        ...RUNS_IN_CONTAINER,
        flags: "-c,--container=WORD -i,--stdin -t,--tty -q,--quiet --pod-running-timeout=WORD",
        operands: "WORD TEXT...",
        analyzer: analyzeKubectlExec,
      },
      "port-forward|proxy": { effect: "unknown", reason: "opens a way into the cluster" },
      diff: { effect: "unknown", reason: "sends the manifests through the server's admission webhooks" },
    },
  },
};

const TEMPLATE_FILE = /^(?:go-template-file|templatefile|jsonpath-file|custom-columns-file)(=|$)/i;
const SECRET_KIND = /^secrets?(?:$|[./])/i;
const NAMES_ONLY =
  /^(?:|wide|name|jsonpath=\{\.(?:items\[\*\]\.)?(?:metadata\.name|type)\}|custom-columns=(?:\w*:\.(?:metadata\.name|metadata\.namespace|type),?)+)$/;

/** Finds the files that a command opens. It is enough for commands that print nothing from the cluster. */
export function analyzeKubectlGenerator(call: Call): Report {
  return {
    actions: [
      ...flagValues(call, "--filename").flatMap((list) => readsList(list, call, "walk")),
      ...valuesOf(call, "--from-env-file").flatMap((list) => readsList(list, call, "open")),
      ...valuesOf(call, "--from-file").flatMap((list) => readsList(list, call, "walk", withoutKey)),
      ...flagValues(call, "--output").flatMap((format) => templateFiles(format, call)),
    ],
  };
}

/** Also checks whether a command that prints objects from the cluster would print a Secret. */
export function analyzeKubectl(call: Call): Report {
  const { actions = [] } = analyzeKubectlGenerator(call);
  return { actions: printsSecret(call) ? [...actions, reveals(call.program, "credential")] : actions };
}

function flagValues(call: Call, flag: string): Argument[] {
  return valuesOf(withoutEqualsSigns(call), flag);
}

/** `-o go-template-file=FILE`, or `-o go-template-file --template FILE`. */
function templateFiles(format: Argument, call: Call): Action[] {
  const [start, sign] = TEMPLATE_FILE.exec(certainText(format)) ?? [];
  if (start === undefined)
    return format.unknown && !certainText(format).includes("=") ? [readsAnything(format, call)] : [];
  const files = [...(sign ? [wordFrom(format, start.length)] : []), ...valuesOf(call, "--template")];
  return files.map((file) => reads(file, call));
}

function printsSecret(call: Call): boolean {
  const { tool, operands } = call;
  if (tool.path === "kubectl describe") return namesSecret(operands) && couldBeToken(operands);
  const printsObjects = tool.path.endsWith(" view-last-applied") || !printsNamesOnly(call);
  // A manifest may name a Secret, which is then fetched.
  return printsObjects && (hasFlag(call, "--filename") || namesSecret(operands));
}

function printsNamesOnly(call: Call): boolean {
  const format = flagValues(call, "--output").at(-1);
  return !hasFlag(call, "--template") && (!format || (!format.unknown && NAMES_ONLY.test(format.text)));
}

/** The kinds are either in the first operand (`cm,secrets`) or in each one (`pod/a secret/b`). */
function namesSecret(operands: readonly Argument[]): boolean {
  const [first] = operands;
  const kinds = first && !first.unknown && !first.text.includes("/") ? [first] : operands;
  return kinds.some((word) => {
    if (word.unknown && (word.unknown.splits || !/^[\w.-]+\//.test(word.unknown.prefix))) return true;
    return certainText(word)
      .split(",")
      .some((kind) => SECRET_KIND.test(kind));
  });
}

/** `describe` gives only the sizes of values, except for the token of a service account. */
function couldBeToken(operands: readonly Argument[]): boolean {
  const isNamed = operands.length > 1 || operands.some(({ text }) => text.includes("/"));
  return !isNamed || operands.some(({ text, unknown }) => unknown || /token/i.test(text));
}

/** kubectl takes flags after the pod's name too, so its command is what follows `--`. */
function analyzeKubectlExec(call: Call): Report {
  const command = call.operands.slice(1);
  const followsDashes = isLiteral(call.words.at(-command.length - 1), "--");
  return readExecCommand(followsDashes ? command : [], call, call.program);
}
