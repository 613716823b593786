// The AWS CLI. The name of an operation tells whether it reads, except for those in exceptions.ts.

import type { Action } from "../../../model/action.js";
import { type Argument, certainText, literalIn } from "../../../model/argument.js";
import { askFinding, effectFinding, excerpt, type Finding } from "../../../model/finding.js";
import type { ToolSchema, ToolTable } from "../../../model/tool-schema.js";
import { itemsOf } from "../../../schema/notation.js";
import { reads, readsAnything, reveals } from "../../common/actions.js";
import { type Call, type Report, valuesOf } from "../../common/analyzer.js";
import { beforeStream, isStream, printsObject } from "../stored-objects.js";
import { AWS_CHANGES, AWS_DOWNLOADS, AWS_SECRET_RESPONSES } from "./exceptions.js";
import { AWS_SERVICES } from "./services.js";

const REFUSED: ToolSchema["refuses"] = {
  "--endpoint-url=WORD": "sends the signed request to another server",
  "--no-verify-ssl --ca-bundle=FILE": "changes which servers are trusted",
  "--debug": "logs tokens and whole responses",
  "--cli-input-json=WORD --cli-input-yaml=WORD": "gives parameters that the flags do not show",
  "--cli-auto-prompt": "lets its input complete the command",
};

const READER: ToolSchema = { analyzer: analyzeAws, otherFlags: "WORD*", refuses: REFUSED };
const PRINTS_SECRET: ToolSchema = { effect: "unknown", reveals: "credential", reason: "prints a credential" };
const SHOWS_VALUE = { effect: "unknown", reveals: "credential" } as const;

const VERBS: ToolTable = {
  "describe-*|list-*|get-*|batch-get-*|batch-describe-*|search|search-*|lookup-*|head-*|admin-get-*|admin-list-*":
    READER,
  "simulate-*-policy|select-*-config|count-*-executions|check-*-availability|check-no-*-access|check-access-not-granted":
    READER,
  "validate-template|validate-policy|validate-resource-policy|validate-state-machine-definition|view-billing": READER,
  "estimate-template-cost|scan-provisioned-products|check-if-phone-number-is-opted-out": READER,
  "decode-authorization-message|test-dns-answer|test-event-pattern|discover-instances": READER,
  "batch-check-layer-availability|download-db-log-file-portion": READER,
  wait: { verbs: { "*": READER } },
  "get-parameter|get-parameters|get-parameters-by-path|get-parameter-history": {
    ...READER,
    flags: "--with-decryption",
    when: { "--with-decryption": SHOWS_VALUE },
    reason: "prints decrypted values",
  },
  "get-api-key|get-api-keys": {
    ...READER,
    flags: "--include-value,--include-values",
    when: { "--include-value": SHOWS_VALUE },
    reason: "prints the keys",
  },
  "describe-instance-attribute": { ...READER, flags: "--attribute={userData,file://*,fileb://*}:credential|WORD" },
  "get-*token|get-*token-for-*|get-tokens-*|get-*credentials|get-*credentials-*|get-*password|get-password-data":
    PRINTS_SECRET,
  "get-secret-value|batch-get-secret-value|get-*-api-key|get-*stream-key|batch-get-stream-key": PRINTS_SECRET,
  "get-*-access-details|get-compute-access|get-instance-access|get-data-access|get-bucket-access-keys": PRINTS_SECRET,
  "get-usage-plan-key|get-usage-plan-keys|get-session-endpoint|get-kx-connection-string|get-ice-server-config":
    PRINTS_SECRET,
  "get-*-embed-url|get-*signed-*url|get-*-login-url|get-*-upload-url|get-*-session-url|get-dashboard-for-job-run":
    PRINTS_SECRET,
  "get-depot-url|get-dashboard-url|get-stream-url|get-authentication-url|get-agent-task-response-url": PRINTS_SECRET,
  "list-*-client-secrets|describe-chap-credentials|assume-*|decrypt|generate-*-token|generate-data-key*": PRINTS_SECRET,
  "create-*|update-*|put-*|modify-*|set-*|add-*|remove-*|tag-*|untag-*|start-*|stop-*|reboot-*|restore-*|reset-*":
    "write",
  "run-*|send-*|publish|publish-*|invoke|invoke-*|execute-*|submit-*|cancel-*|copy-*|import-*|export-*|upload-*":
    "write",
  "attach-*|detach-*|associate-*|disassociate-*|register-*|deregister-*|enable-*|disable-*|authorize-*|revoke-*":
    "write",
  "accept-*|reject-*|allocate-*|release-*|purchase-*|change-*|rotate-*|receive-message|batch-write-*": "write",
  "deploy*|package|login|logout|subscribe|unsubscribe": "write",
  "delete-*|batch-delete-*|admin-delete-*|terminate-*|purge-*|schedule-key-deletion|close-account": "irreversible",
};

const S3: ToolTable = {
  ls: {
    flags: `--recursive --human-readable --summarize --page-size=WORD --request-payer[=WORD] --bucket-name-prefix=WORD
      --bucket-region=WORD`,
    analyzer: analyzeAws,
    operands: "WORD",
  },
  sync: { effect: "write", raises: { irreversible: "--delete" } },
  rb: { effect: "write", raises: { irreversible: "--force" } },
  // With `-` for its target, it prints the object.
  cp: {
    analyzer: analyzeAws,
    flags: "--quiet --no-progress --only-show-errors",
    operands: "{s3://*}|TEXT:write {-}|TEXT:write",
    required: 2,
  },
  "mv|mb|website": "write",
  rm: "irreversible",
  presign: { ...PRINTS_SECRET, reason: "prints a signed address" },
};

export const AWS_TOOLS: ToolTable = {
  aws: {
    source: "the command index and service models of awscli 2.36.47",
    syntax: "permute",
    network: true,
    help: "help --help",
    variables: "AWS_* AWS_PROFILE={*} AWS_DEFAULT_PROFILE={*} AWS_REGION={*} AWS_DEFAULT_REGION={*} AWS_PAGER={,cat}",
    globalFlags: `--profile=WORD --region=WORD --output=WORD --query=WORD --color=WORD --no-paginate --no-cli-pager
      --no-sign-request --no-cli-auto-prompt --cli-read-timeout=WORD --cli-connect-timeout=WORD --cli-binary-format=WORD`,
    refuses: REFUSED,
    groups: AWS_SERVICES,
    destroys: {
      "a bucket": "s3 rb, s3api|s3control|lightsail delete-bucket",
      "the objects in a bucket": "s3 rm --recursive",
      "a database": `rds|docdb|neptune delete-db-instance|delete-db-cluster, elasticache delete-cache-cluster|delete-replication-group,
        opensearch delete-domain, timestream-write delete-database, lightsail delete-relational-database`,
      "a table": "dynamodb|keyspaces|timestream-write delete-table",
      "a stack": "cloudformation delete-stack|delete-stack-instances",
      "a cluster": "eks|redshift|kafka|memorydb delete-cluster",
      "a volume": "ec2 delete-volume, efs|fsx delete-file-system",
      "a backup":
        "rds delete-db-snapshot|delete-db-cluster-snapshot, dynamodb delete-backup, backup delete-recovery-point",
      "a repository": "codecommit delete-repository, ecr delete-repository --force",
      "a pool of users": "cognito-idp delete-user-pool",
      "an encryption key": "kms schedule-key-deletion",
      "an account": "organizations close-account",
    },
    verbs: VERBS,
    subcommands: {
      s3: { subcommands: S3 },
      // `deploy` is a service here, but in `aws cloudformation deploy` it is a verb that writes.
      deploy: { verbs: { ...VERBS, "push|install|uninstall|register|deregister": "write" } },
      dynamodb: { verbs: { ...VERBS, "query|scan|transact-get-items": READER } },
      logs: {
        verbs: {
          ...VERBS,
          "filter-log-events|test-metric-filter": READER,
          tail: {
            analyzer: analyzeAws,
            flags: `--since=WORD --follow --format=WORD --filter-pattern=WORD --log-stream-names=WORD*
              --log-stream-name-prefix=WORD`,
            operands: "WORD",
          },
        },
      },
      configure: {
        network: false,
        effect: "write",
        subcommands: {
          "list|list-profiles": {},
          get: {
            roles: {
              SETTING: "{region,output,sso_start_url,sso_region,sso_account_id,sso_role_name,role_arn,*.region}",
            },
            operands: "SETTING",
            effect: "read",
            verbs: { "*aws_secret_access_key|*aws_session_token|*aws_security_token": PRINTS_SECRET },
          },
          "export-credentials": PRINTS_SECRET,
        },
      },
      update: "write",
    },
  },
};

const FILE_VALUE = /^fileb?:\/\//;

export function analyzeAws(call: Call): Report {
  const { tool, program, flags, operands } = call;
  const [, service = "", operation = "", ...rest] = tool.path.split(" ");
  const isIn = (table: Readonly<Record<string, string>>): boolean => itemsOf(table[service]).includes(operation);
  const change = (reason: string): Finding => effectFinding("write", tool.path, program.span, tool.path, { reason });
  const findings: Finding[] = [];
  // Without a service, `aws list-users` can only be an alias.
  if (operation === "" || rest.length > (operation === "wait" ? 1 : 0) || service === "wait") {
    const message = `${excerpt(tool.path)} does not name one service and one operation`;
    findings.push(askFinding("unknown-argument", message, program.span, undefined, tool.path));
  }
  if (isIn(AWS_DOWNLOADS)) findings.push(change("saves its response in a file"));
  if (isIn(AWS_CHANGES)) findings.push(change("creates something, sends a message or starts billable work"));
  const files = [...flags.flatMap(({ values }) => values), ...operands].flatMap((value) => filesIn(value, call));
  const objects = printedObjects(call).flatMap((object) => printsObject(object, call));
  const credentials = isIn(AWS_SECRET_RESPONSES) ? [reveals(program, "credential")] : [];
  return { findings, actions: [...files, ...objects, ...credentials] };
}

function printedObjects(call: Call): Argument[] {
  const { tool, words } = call;
  if (tool.path === "aws codecommit get-file") return valuesOf(call, "--file-path");
  if (!words.some(isStream)) return [];
  if (tool.path === "aws s3api get-object") return valuesOf(call, "--key").filter((key) => !isStream(key));
  return tool.path === "aws s3 cp" ? beforeStream(words).filter(({ text }) => text.startsWith("s3://")) : [];
}

/** A value may be `file://PATH` or contain `Key@=file://PATH`. The CLI expands `~` and variables in the path. */
function filesIn(value: Argument, call: Call): Action[] {
  const text = certainText(value);
  const scheme = FILE_VALUE.exec(text)?.[0];
  const couldBeFile = value.unknown && (scheme || ["file://", "fileb://"].some((start) => start.startsWith(text)));
  if (couldBeFile || /@\s*=/.test(value.text)) return [readsAnything(value, call)];
  if (!scheme) return [];
  const path = text.slice(scheme.length);
  return [/^~|\$/.test(path) ? readsAnything(value, call) : reads(literalIn(value, path), call)];
}
