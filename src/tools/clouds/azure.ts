import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { readAz } from "./az-analyzer.js";
import { AZURE_GROUPS } from "./azure-groups.js";

const REFUSED: ToolSchema["refuses"] = {
  "--debug": "logs whole requests and responses",
  "--sdk-auth --json-auth --with-secrets --with-secure-properties": "prints a credential",
  "--refresh": "rewrites the saved subscriptions",
  "--filepath=FILE": "takes its arguments from a file",
  [`--endpoint=WORD --account-endpoint=WORD --blob-endpoint=WORD --file-endpoint=WORD --queue-endpoint=WORD
    --table-endpoint=WORD --url-connection=WORD --connection-string=WORD`]: "may send a token to another server",
};

const READER: ToolSchema = {
  analyzer: readAz,
  otherFlags: "VALUE*",
  // The names of vaults, accounts and workspaces become part of a host's name.
  flags: `-h,--help -n,--name=VALUE* -g=VALUE* -l=VALUE* -s=VALUE* -t=VALUE* -c=VALUE* -d=VALUE* -a=VALUE* -v=VALUE*
    -i=VALUE* -m=VALUE* -p=VALUE* -f=VALUE* -r=VALUE* -z=VALUE* -w=NAME -u=VALUE* --vault-name=NAME --hsm-name=NAME --account-name=NAME
    --account=NAME --workspace-name=NAME --workspace=NAME --identifier-uri=WORD --id=VALUE* --identifier=VALUE*`,
  refuses: REFUSED,
};

const PRINTS_SECRET: ToolSchema = { effect: "unknown", reveals: "credential", reason: "prints a credential" };

// Even `az graph --help` may install an extension, so help is a form, which the analyzer sees.
const WITH_HELP: ToolSchema = {
  analyzer: readAz,
  flags: "-h,--help",
  when: { "-h": { effect: "read", operands: "" } },
};
const CHANGE: ToolSchema = { ...WITH_HELP, effect: "write" };

// The settings may hold a storage key, and without an operand all are printed.
const SETTINGS: ToolSchema = { operands: "{defaults*,core*,extension*}|NAME:credential", defaultOperand: "storage" };

const VERBS: ToolTable = {
  "list|list-*|show|show-*|exists|wait|tail|logs|stats|status|check-name|check-name-*": READER,
  "get-instance-view|get-upgrades|get-versions|get-member-groups|get-boot-log|get-external-ip|get-status|get-stats":
    READER,
  "list-*key|list-*keys|list-*credentials|list-*tokens|list-connection-strings|list-publishing-profiles": PRINTS_SECRET,
  "list-configuration|show-url|show-device-config-script": PRINTS_SECRET,
  "show-secret|show-connection-string|show-cd-url|get-access-token|get-shared-keys|generate-sas|get-*-key":
    PRINTS_SECRET,
  "get-credentials": { ...CHANGE, reason: "rewrites the kubeconfig" },
  "create|update|set|add|remove|assign|import|export|upload|move|renew|regenerate|reset|sync|deploy|up": CHANGE,
  "start|stop|restart|deallocate|redeploy|scale|resize|upgrade|restore|recover|cancel|enable|disable": CHANGE,
  "approve|reject|attach|detach|swap|clear|invoke|run|build|login|create-*|update-*|set-*|add-*|remove-*": CHANGE,
  "upload-*|download-*": CHANGE,
  download: {
    ...CHANGE,
    flags: "-h,--help -n,--name=WORD -p,--path=WORD --blob-url=WORD -f,--file=WORD -d,--dest,--destination=WORD",
  },
  "delete|delete-*|purge": { ...CHANGE, effect: "irreversible" },
};

const GROUPS = Object.entries(AZURE_GROUPS).join(" ").replace(/[/,]/g, " ");

/** The Azure command line. */
export const AZURE_TOOLS: ToolTable = {
  az: {
    ...WITH_HELP,
    source: "the command table of azure-cli 2.45.0",
    loads: "az",
    syntax: "permute",
    network: true,
    help: "",
    variables: "AZURE_* ARM_*",
    roles: { VALUE: "{*://*}:unknown | WORD" },
    globalFlags: "-o,--out,--output=TEXT --query=WORD --subscription=WORD --only-show-errors --verbose",
    groups: GROUPS,
    // A verb in `az keyvault key backup`, and a group in `az backup vault list`.
    verbs: { ...VERBS, backup: { ...CHANGE, groups: GROUPS, verbs: VERBS } },
    subcommands: {
      version: {},
      config: { network: false, subcommands: { get: SETTINGS, "set|unset": "write" } },
      rest: { effect: "unknown", reason: "sends any request with your token" },
      "logout|configure": "write",
    },
  },
};
