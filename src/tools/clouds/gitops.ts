import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";

const OUTPUT = "-o,--output=TEXT";
const APP = "-N,--app-namespace=WORD";
const RESOURCE = "--group=WORD --kind=WORD --namespace=WORD";
const REVISIONS = "--revision=WORD --revisions=WORD --source-names=WORD --source-positions=WORD";
const LIST: ToolSchema = { flags: OUTPUT };
const GET: ToolSchema = { flags: OUTPUT, operands: "WORD..." };
const RENDERS_LOCALLY = { "--local=WORD": "runs helm or kustomize on a local folder" };
const REFRESHES = { "--refresh --hard-refresh": "starts a reconciliation, which may deploy" };
const MINTS_TOKEN: ToolSchema = { effect: "write", reveals: "credential", reason: "mints a token" };

const APPLICATIONS: ToolTable = {
  list: {
    flags: `${APP} ${OUTPUT} -c,--cluster=WORD -P,--path=WORD -p,--project=WORD -r,--repo=WORD -l,--selector=WORD`,
  },
  get: {
    flags: `${APP} ${OUTPUT} --show-operation --show-params --source-name=WORD --source-position=WORD --timeout=WORD`,
    refuses: REFRESHES,
    operands: "WORD",
  },
  history: { flags: `${APP} ${OUTPUT}`, operands: "WORD" },
  diff: {
    flags: `${APP} ${REVISIONS} --exit-code[=WORD]`,
    refuses: { ...RENDERS_LOCALLY, ...REFRESHES },
    operands: "WORD",
  },
  manifests: { flags: `${APP} ${REVISIONS} --source=WORD`, refuses: RENDERS_LOCALLY, operands: "WORD" },
  resources: { flags: `${APP} --orphaned --output=WORD --project=WORD`, operands: "WORD" },
  logs: {
    flags: `${APP} ${RESOURCE} -c,--container=WORD --filter=WORD -f,--follow -m,--match-case --name=WORD -p,--previous
      --since-seconds=WORD --tail=WORD --until-time=WORD`,
    operands: "WORD",
  },
  actions: {
    subcommands: {
      list: { flags: `${APP} ${RESOURCE} -o,--out=WORD --resource-name=WORD`, operands: "WORD" },
      run: "write",
    },
  },
  "create|edit|patch|patch-resource|set|unset|sync|rollback|terminate-op|add-source|remove-source": "write",
  "delete|delete-resource|confirm-deletion": "irreversible",
};

const ARGOCD: ToolSchema = {
  source: "docs/user-guide/commands in argoproj/argo-cd, 3.6.0",
  syntax: "permute",
  network: true,
  version: "",
  variables: "ARGOCD_*",
  globalFlags: "--grpc-web --core --argocd-context=WORD --kube-context=WORD --loglevel=WORD --logformat=WORD",
  refuses: { "--server=WORD": "may send the token to another server", "--config=CONFIG": "names another server" },
  subcommands: {
    app: { subcommands: APPLICATIONS },
    appset: {
      subcommands: {
        list: { flags: `-N,--appset-namespace=WORD ${OUTPUT} -p,--project=WORD -l,--selector=WORD` },
        get: { flags: `-N,--appset-namespace=WORD ${OUTPUT} --show-params`, operands: "WORD" },
        create: "write",
        delete: "irreversible",
      },
    },
    proj: {
      subcommands: {
        list: LIST,
        get: GET,
        role: { subcommands: { list: GET, "get|list-tokens": { operands: "WORD WORD" }, "create-token": MINTS_TOKEN } },
        windows: { subcommands: { list: GET, "add|delete|update": "write" } },
        "create|edit|set": "write",
        delete: "irreversible",
      },
    },
    cluster: { subcommands: { list: LIST, get: GET, "add|rm|set|rotate-auth": "write" } },
    "repo|gpg": { subcommands: { list: LIST, get: GET, "add|rm": "write" } },
    repocreds: { subcommands: { list: LIST, "add|rm": "write" } },
    cert: {
      subcommands: {
        list: { flags: `${OUTPUT} --cert-type=WORD --hostname-pattern=WORD --sort=WORD` },
        "add-ssh|add-tls|rm": "write",
      },
    },
    account: {
      subcommands: {
        "list|get-user-info": LIST,
        get: { flags: `${OUTPUT} -a,--account=WORD` },
        "can-i": { operands: "WORD..." },
        "generate-token": MINTS_TOKEN,
        "session-token": { effect: "unknown", reveals: "credential", reason: "prints the token" },
        "delete-token|update-password": "write",
      },
    },
    // With a name, it switches to that context.
    context: { network: false, operands: "TEXT:write", raises: { write: "--delete" } },
    version: { flags: `${OUTPUT} --client --short` },
    "login|logout|relogin|configure": "write",
  },
};

const NAMED: ToolSchema = { operands: "WORD" };

const FLUX: ToolSchema = {
  source: "cmd/flux in fluxcd/flux2, commit da2d22d3",
  syntax: "permute",
  network: true,
  version: "-v --version",
  variables: "FLUX_* FLUXCD_*",
  globalFlags: "-n,--namespace=TEXT --context=WORD --timeout=WORD --verbose --kubeconfig=CONFIG:unknown",
  subcommands: {
    get: {
      globalFlags: "-A,--all-namespaces --no-header -w,--watch --status-selector=WORD -l,--label-selector=WORD",
      subcommands: {
        "all|alerts|alert|alert-providers|alert-provider|receivers|receiver": NAMED,
        "helmreleases|helmrelease|hr": { ...NAMED, name: "helmreleases" },
        "kustomizations|kustomization|ks": { ...NAMED, name: "kustomizations" },
        "sources|source": { name: "sources", subcommands: { "all|bucket|chart|external|git|helm|oci": NAMED } },
        "images|image": { name: "images", subcommands: { "all|policy|repository|update": NAMED } },
      },
    },
    export: {
      globalFlags: "--all",
      subcommands: {
        "alert|alert-provider|receiver|helmrelease|hr|kustomization|ks": NAMED,
        source: {
          globalFlags: "--with-credentials[=TEXT]",
          subcommands: {
            "bucket|chart|external|git|helm|oci": {
              ...NAMED,
              when: { "--with-credentials": { reveals: "credential" } },
            },
          },
        },
        image: { subcommands: { "policy|repository|update": NAMED } },
      },
    },
    logs: {
      flags: `-A,--all-namespaces --level=WORD --kind=WORD --name=WORD -f,--follow --tail=NUMBER --flux-namespace=WORD
        --since=WORD --since-time=WORD`,
    },
    events: { flags: "-A,--all-namespaces -w,--watch --for=WORD --types=WORD" },
    tree: { subcommands: { "kustomization|ks": { ...NAMED, name: "kustomization", flags: `${OUTPUT} --compact` } } },
    trace: { flags: "--kind=WORD --api-version=WORD", operands: "WORD..." },
    stats: { flags: "-A,--all-namespaces" },
    check: { flags: "--pre --components=WORD --components-extra=WORD --poll-interval=WORD" },
    version: { flags: `${OUTPUT} --client` },
    "bootstrap|create|install|reconcile|resume|suspend|push|pull|tag|migrate|trigger": "write",
    "delete|uninstall": "irreversible",
  },
};

/** Tools that deploy what a repository describes. */
export const GITOPS_TOOLS: ToolTable = { argocd: ARGOCD, flux: FLUX };
