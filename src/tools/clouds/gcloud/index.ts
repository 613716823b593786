// The Google Cloud CLI.
import type { Action } from "../../../model/action.js";
import { askFinding, excerpt } from "../../../model/finding.js";
import type { ToolSchema, ToolTable } from "../../../model/tool-schema.js";
import { itemsOf } from "../../../schema/notation.js";
import { reveals } from "../../common/actions.js";
import { type Call, hasFlag, type Report, usesOf, valuesOf } from "../../common/analyzer.js";
import { connectsTo } from "../../common/network.js";
import { GCLOUD_GROUPS } from "./groups.js";
import { analyzeGoogleStorage } from "./gsutil.js";
import { GCLOUD_FULL_LISTS, GCLOUD_SECRET_FIELDS } from "./secrets.js";

const REFUSED: ToolSchema["refuses"] = {
  "--flags-file=FILE": "takes further flags from a file",
  "--log-http": "logs whole requests and responses",
  "--impersonate-service-account=WORD --authority-selector=WORD": "acts as another account",
  "--access-token-file=FILE --credential-file-override=FILE --authorization-token-file=FILE":
    "sends a file as a credential",
};

const READER: ToolSchema = {
  analyzer: analyzeGcloud,
  // gcloud offers to enable a disabled API, and reads the answer from standard input.
  interactive: true,
  otherFlags: "WORD*",
  // --key and --config are listed because they would otherwise be read as abbreviations of longer flags.
  flags: `--key=WORD --config=WORD --key-file=WORD&FILE --transaction-file=WORD&FILE --vector-from-file=WORD&FILE
    --substitutions-file=WORD&FILE -z=WORD -s=WORD -v=WORD -i=WORD --region=PLACE --location=PLACE --zone=PLACE`,
  raises: {
    write: "--output-file=WRITTEN --attestation-file=WRITTEN --rbac-output-file=WRITTEN --destination=WRITTEN",
  },
  refuses: REFUSED,
  operands: "WORD...",
};

const OBJECTS: ToolSchema = { analyzer: analyzeGcloud, interactive: true, operands: "BUCKET..." };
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
  // These are wildcards so that the services named exactly `deploy` and `run` take precedence.
  "deploy*|run*": "write",
  "delete|delete-*|destroy|purge": "irreversible",
};

/** Each command also exists below `alpha` and `beta`. */
function inAllTracks(commands: string): string {
  return commands
    .split(",")
    .map((command) => `${command}, alpha|beta ${command}`)
    .join(",");
}

const SERVICE: ToolSchema = { groups: GCLOUD_GROUPS, verbs: VERBS };

const SERVICES: ToolTable = {
  // These are services only as the first word. In `gcloud workflows run list`, `run` is the verb and `list` a workflow.
  "run|deploy|compute|transfer": SERVICE,
  firebase: { ...SERVICE, groups: "test android ios models versions locales network-profiles ip-blocks" },
  // `packages` is left out, because its `get` clones a repository into a local folder.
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
      cp: { analyzer: analyzeGcloud, effect: "write" },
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

export const GCLOUD_TOOLS: ToolTable = {
  gcloud: {
    ...SERVICE,
    source: "the command tree of Google Cloud SDK 588.0.0",
    syntax: "permute",
    network: true,
    help: "--help -h",
    version: "--version -v",
    destroys: {
      "a project": inAllTracks("projects delete"),
      "a bucket": inAllTracks("storage buckets delete"),
      "the objects in a bucket": inAllTracks("storage rm -r|--recursive"),
      "a database": inAllTracks(
        "sql|spanner|bigtable|redis|firestore instances|databases delete, alloydb clusters delete",
      ),
      "a table": inAllTracks("bigtable tables delete, bigtable instances tables delete"),
      "a stack": inAllTracks("deployment-manager deployments delete"),
      "a cluster": inAllTracks("container clusters delete"),
      "a volume": inAllTracks("compute disks delete, filestore instances delete"),
      "a repository": inAllTracks("artifacts repositories delete, source repos delete"),
    },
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
      help: { analyzer: analyzeGcloud, interactive: true, operands: "WORD..." },
      info: { flags: "--anonymize" },
      init: "write",
      docker: { effect: "unknown", reason: "runs docker" },
    },
  },
};

const INSTALLS = /^gcloud (?:(?:alpha|beta|help)\b|run .* tail$)/;
const RESOURCE_READ = /^gcloud (?:alpha |beta )?(.+) (describe|list|list-configs)$/;
const PROJECTION = /^(?:value|get|table|csv|json|yaml)(?:\[[\w,-]*\])?\(([\w., ]+)\)$/;

export function analyzeGcloud(call: Call): Report {
  const { path } = call.tool;
  // `gcloud beta`, its help and Cloud Run's `tail` ask before they install a component, and --quiet answers yes.
  const answers = INSTALLS.test(path) ? usesOf(call, "--quiet") : [];
  const message = `with --quiet, ${excerpt(path)} may install a missing component`;
  const findings = answers.map(({ word }) => askFinding("unknown-argument", message, word.span, undefined, path));
  if (/ storage (?:cat|cp)$/.test(path)) return { ...analyzeGoogleStorage(call), findings };
  const printsCredential = printsProxyPassword(call) || printsSecretField(call);
  return {
    findings,
    actions: [...registriesOf(call), ...(printsCredential ? [reveals(call.program, "credential")] : [])],
  };
}

/** `container images` talks to the registry in an image's name. Elsewhere, --repository names a resource. */
function registriesOf(call: Call): Action[] {
  if (!call.tool.path.includes(" container images ")) return [];
  const repositories = call.flags.filter(({ name }) => "--repository".startsWith(name)).flatMap(({ values }) => values);
  return [...repositories, ...call.operands].map((word) => connectsTo(word, call));
}

function printsProxyPassword({ tool, operands }: Call): boolean {
  const isSetting = /^gcloud (?:alpha |beta )?config (?:get|get-value|list)$/.test(tool.path);
  return isSetting && operands.some(({ text }) => /^proxy\/(?:password)?$/.test(text));
}

/** `container clusters describe` prints a client key. It does not with `--format='value(status)'`, nor does `list`. */
function printsSecretField(call: Call): boolean {
  const [, group = "", verb] = RESOURCE_READ.exec(call.tool.path) ?? [];
  if (!Object.hasOwn(GCLOUD_SECRET_FIELDS, group)) return false;
  if (hasFlag(call, "--flatten")) return true;
  const formats = valuesOf(call, "--format");
  if (formats.length === 0) return verb === "describe" || GCLOUD_FULL_LISTS.includes(group);
  const secrets = itemsOf(GCLOUD_SECRET_FIELDS[group]).map(topField);
  return formats.some(({ text, unknown }) => {
    const keys = unknown ? undefined : PROJECTION.exec(text)?.[1]?.split(",");
    return keys?.map(topField).some((field) => field === "" || secrets.includes(field)) ?? true;
  });
}

/** gcloud takes `master_auth` for `masterAuth`. */
function topField(key: string): string {
  return key.replace(/\..*|[_ ]/g, "").toLowerCase();
}
