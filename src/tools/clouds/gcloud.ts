import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { readGcloud } from "./gcloud-analyzer.js";
import { GCLOUD_GROUPS } from "./gcloud-groups.js";

const REFUSED: ToolSchema["refuses"] = {
  "--flags-file=FILE": "takes further flags from a file",
  "--log-http": "logs whole requests and responses",
  "--impersonate-service-account=WORD --authority-selector=WORD": "acts as another account",
  "--access-token-file=FILE --credential-file-override=FILE --authorization-token-file=FILE":
    "sends a file as a credential",
};

const READER: ToolSchema = {
  analyzer: readGcloud,
  // It offers to enable a disabled API, and takes the answer from its input.
  interactive: true,
  otherFlags: "WORD*",
  // The first two start the names of other flags, and would be taken for abbreviations.
  flags: `--key=WORD --config=WORD --key-file=WORD&FILE --transaction-file=WORD&FILE --vector-from-file=WORD&FILE
    --substitutions-file=WORD&FILE -z=WORD -s=WORD -v=WORD -i=WORD --region=PLACE --location=PLACE --zone=PLACE`,
  raises: {
    write: "--output-file=WRITTEN --attestation-file=WRITTEN --rbac-output-file=WRITTEN --destination=WRITTEN",
  },
  refuses: REFUSED,
  operands: "WORD...",
};

const OBJECTS: ToolSchema = { analyzer: readGcloud, interactive: true, operands: "BUCKET..." };
const PRINTS_SECRET: ToolSchema = { effect: "unknown", reveals: "credential", reason: "prints a credential" };

const VERBS: ToolTable = {
  "list|list-*|describe|describe-*|get|get-*|search|search-*|lookup|lookup-*|check-*|show|show-*|read|tail": READER,
  "test-iam-permissions|tail-serial-port-output|fetch-static-ips|query-activity|wait|log": READER,
  "analyze-iam-policy|analyze-move|analyze-org-policies": READER,
  "access|print-*|config-helper|get-auth-string|get-key-string|fetch-read-*|generate-login-token": PRINTS_SECRET,
  "credentials|oauth-clients|auth-tokens|authorization-code|macsec|user-workloads-secrets": PRINTS_SECRET,
  "get-*-download-url": { ...READER, reveals: "credential" },
  "get-credentials": { effect: "write", reason: "rewrites the kubeconfig" },
  "get-mount-command": { effect: "write", reason: "starts Cloud Shell and creates a key" },
  "list-packages|get-config-connector-identity": { effect: "unknown", reason: "runs kubectl" },
  "check-upgrade": { effect: "unknown", reason: "starts a build" },
  "get-diagnostics|get-authorization|get-screenshot|get-yaml": "unknown",
  "ssh|connect|call|execute|execute-sql|query": { effect: "unknown", reason: "runs code or a query on the server" },
  "create|update|patch|edit|set|unset|add|remove|import|export|submit|apply|replace|clone|copy|move|rename": "write",
  "start|stop|restart|reset|resume|suspend|pause|cancel|resize|upgrade|rollback|restore|undelete|failover": "write",
  "enable|disable|activate|login|revoke|publish|pull|ack|upload|download|write|scp|install|link|unlink": "write",
  "create-*|update-*|set-*|add-*|remove-*|attach-*|detach-*|enable-*|disable-*|reset-*|activate-*|configure-*": "write",
  // The exact words are services too.
  "deploy*|run*": "write",
  "delete|delete-*|destroy|purge": "irreversible",
};

const SERVICE: ToolSchema = { groups: GCLOUD_GROUPS, verbs: VERBS };

const SERVICES: ToolTable = {
  // Further down these words are commands, so that in `gcloud workflows run list`, `list` is a workflow.
  "run|deploy|compute|transfer": SERVICE,
  firebase: { ...SERVICE, groups: "test android ios models versions locales network-profiles ip-blocks" },
  // Not `packages`, whose `get` clones a repository into a local folder.
  anthos: { ...SERVICE, groups: "config controller operations" },
  quotas: { ...SERVICE, groups: "info preferences adjuster settings" },
  storage: {
    ...SERVICE,
    subcommands: {
      ls: {
        ...OBJECTS,
        flags:
          "-a,--all-versions -b,--buckets -e,--etag -L,--full -l,--long -j,--json -R,-r,--recursive --readable-sizes",
      },
      du: {
        ...OBJECTS,
        flags: "-a,--all-versions -c,--total -r,--readable-sizes -s,--summarize -e,--exclude-name-pattern=WORD",
      },
      cat: { ...OBJECTS, flags: "-d,--display-url -r,--range=WORD" },
      cp: { analyzer: readGcloud, effect: "write" },
      "mv|rsync": "write",
      "sign-url": PRINTS_SECRET,
      rm: "irreversible",
    },
  },
  auth: {
    subcommands: {
      list: READER,
      "describe|print-access-token|print-identity-token": PRINTS_SECRET,
      "application-default": {
        subcommands: { "print-access-token": PRINTS_SECRET, "login|revoke|set-quota-project": "write" },
      },
      "login|revoke|activate-service-account|configure-docker": "write",
    },
  },
};

/** The Google Cloud command line. */
export const GCLOUD_TOOLS: ToolTable = {
  gcloud: {
    ...SERVICE,
    source: "the command tree of Google Cloud SDK 588.0.0",
    syntax: "permute",
    network: true,
    help: "--help -h",
    version: "--version -v",
    variables: "CLOUDSDK_* GOOGLE_* CLOUDSDK_CORE_PROJECT={*} CLOUDSDK_COMPUTE_REGION={*} CLOUDSDK_COMPUTE_ZONE={*}",
    refuses: REFUSED,
    // A region becomes the start of a host's name, and that host is sent the token.
    roles: { BUCKET: "{gs://*,s3://*}", PLACE: "{*.*}:unknown | WORD" },
    globalFlags: `--project=WORD --account=WORD --billing-project=WORD --configuration=NAME --format=WORD --flatten=WORD
      --verbosity=WORD -q,--quiet --no-user-output-enabled --user-output-enabled[=WORD]`,
    subcommands: {
      ...SERVICES,
      "alpha|beta": { ...SERVICE, subcommands: SERVICES },
      version: {},
      help: { analyzer: readGcloud, interactive: true, operands: "WORD..." },
      info: { flags: "--anonymize" },
      init: "write",
      docker: { effect: "unknown", reason: "runs docker" },
    },
  },
};
