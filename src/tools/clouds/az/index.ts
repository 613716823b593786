// The Azure CLI.

import type { Action } from "../../../model/action.js";
import { type Argument, certainText, literalIn, wordFrom } from "../../../model/argument.js";
import { askFinding, excerpt, type Finding } from "../../../model/finding.js";
import type { ToolSchema, ToolTable } from "../../../model/tool-schema.js";
import { itemsOf } from "../../../schema/notation.js";
import { reads, reveals } from "../../common/actions.js";
import { type Call, hasFlag, type Report, usesOf, valuesOf } from "../../common/analyzer.js";
import { connectsAnywhere, connectsToHost, connectsToRegistry } from "../../common/network.js";
import { isStream, printsObject } from "../stored-objects.js";
import { AZURE_GROUPS } from "./groups.js";
import { AZURE_SECRET_COMMANDS, AZURE_SECRET_RESOURCES } from "./secrets.js";

const REFUSED: ToolSchema["refuses"] = {
  "--debug": "logs whole requests and responses",
  "--sdk-auth --json-auth --with-secrets --with-secure-properties": "prints a credential",
  "--refresh": "rewrites the saved subscriptions",
  "--filepath=FILE": "takes its arguments from a file",
  [`--endpoint=WORD --account-endpoint=WORD --blob-endpoint=WORD --file-endpoint=WORD --queue-endpoint=WORD
    --table-endpoint=WORD --url-connection=WORD --connection-string=WORD`]: "may send a token to another server",
};

const READER: ToolSchema = {
  analyzer: analyzeAz,
  otherFlags: "VALUE*",
  // The names of vaults, accounts and workspaces become part of a host's name.
  flags: `-h,--help -n,--name=VALUE* -g=VALUE* -l=VALUE* -s=VALUE* -t=VALUE* -c=VALUE* -d=VALUE* -a=VALUE* -v=VALUE*
    -i=VALUE* -m=VALUE* -p=VALUE* -f=VALUE* -r=VALUE* -z=VALUE* -w=NAME -u=VALUE* --vault-name=NAME --hsm-name=NAME --account-name=NAME
    --account=NAME --workspace-name=NAME --workspace=NAME --identifier-uri=WORD --id=VALUE* --identifier=VALUE*`,
  refuses: REFUSED,
};

const PRINTS_SECRET: ToolSchema = { effect: "unknown", reveals: "credential", reason: "prints a credential" };

// Even `az graph --help` may install an extension, so --help is an ordinary flag that the analyzer gets to see.
const WITH_HELP: ToolSchema = {
  analyzer: analyzeAz,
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

/** Every word of every group. The schema has it as a getter, so that the list is not built on import. */
function groupWords(): string {
  return Object.entries(AZURE_GROUPS).join(" ").replace(/[/,]/g, " ");
}

export const AZ_TOOLS: ToolTable = {
  az: {
    ...WITH_HELP,
    source: "the command table of azure-cli 2.45.0",
    loads: "az",
    syntax: "permute",
    network: true,
    help: "",
    variables: "AZURE_* ARM_*",
    destroys: {
      "a resource group": "group delete",
      "a bucket": "storage account|container|share|fs delete",
      "the objects in a bucket": "storage blob|file delete-batch, storage remove --recursive",
      "a database": `sql db|server|mi|midb delete, postgres|mysql|mariadb server|flexible-server|db delete, cosmosdb|redis delete,
        postgres|mysql flexible-server db delete, cosmosdb sql|mongodb database delete`,
      "a table": "storage|cosmosdb table delete, cosmosdb sql|mongodb container|collection delete",
      "a cluster": "aks delete",
      "a volume": "disk delete",
      "a repository": "acr delete",
      "a key vault": "keyvault purge",
    },
    roles: { VALUE: "{*://*}:unknown | WORD" },
    globalFlags: "-o,--out,--output=TEXT --query=WORD --subscription=WORD --only-show-errors --verbose",
    get groups() {
      return groupWords();
    },
    // `backup` is a verb in `az keyvault key backup`, and a group in `az backup vault list`.
    verbs: {
      ...VERBS,
      backup: {
        ...CHANGE,
        get groups() {
          return groupWords();
        },
        verbs: VERBS,
      },
    },
    subcommands: {
      version: {},
      config: { network: false, subcommands: { get: SETTINGS, "set|unset": "write" } },
      rest: { effect: "unknown", reason: "sends any request with your token" },
      "logout|configure": "write",
    },
  },
};

/** Checks that the command or group is built in, and finds the files it opens and the secrets it prints. */
export function analyzeAz(call: Call): Report {
  const { tool, program, flags } = call;
  const refusal = (word: Argument, subject: string, reason: string): Finding =>
    askFinding("unknown-argument", `${excerpt(subject)} ${reason}`, word.span, undefined, tool.path);
  const files = flags.flatMap(({ values }) => values).flatMap(fileIn);
  const findings = files.map((file) =>
    refusal(file, `@${file.text}`, "is replaced by a file's text, which may be a flag"),
  );
  if (!isBuiltIn(tool.path.split(" ").slice(1, tool.verbs ? undefined : -1)))
    findings.push(refusal(program, tool.path, "is not built in, so az may install an extension"));
  if (/^az account management-group (?:list|show)$/.test(tool.path) && !hasFlag(call, "--no-register", "--help"))
    findings.push(refusal(program, tool.path, "registers a resource provider, unless it is given --no-register"));
  // Elsewhere, -r names a registry or another resource.
  const refreshes = tool.path.startsWith("az advisor ") ? usesOf(call, "-r") : [];
  findings.push(...refreshes.map(({ word }) => refusal(word, `${tool.path} -r`, "generates new recommendations")));
  const actions = [...files.map((file) => reads(file, call)), ...printedObjects(call), ...registriesOf(call)];
  const path = tool.path.replaceAll(" ", "/");
  const isSecret = itemsOf(AZURE_SECRET_COMMANDS).some((end) => path.endsWith(`/${end}`));
  if (isSecret) findings.push(refusal(program, tool.path, "prints a credential"));
  if (isSecret || printsSecretField(path, call)) actions.push(reveals(program, "credential"));
  return { findings, actions };
}

function printsSecretField(path: string, call: Call): boolean {
  if (hasFlag(call, "--help")) return false;
  // Flags such as --include-user-data (-u) and --include-full-endpoint-url (--full-ed-url) may be abbreviated.
  if (/^az\/(?:vm|vmss|eventgrid\/.*event-subscription)\/show$/.test(path))
    return call.flags.some(({ name }) => /^(?:-u$|--in(?!st)|--f)/.test(name));
  return itemsOf(AZURE_SECRET_RESOURCES).includes(/^az\/(.+)\/(?:list|show)$/.exec(path)?.[1] ?? "");
}

/** Without a file to save it in, `az storage blob download` prints the blob. */
function printedObjects(call: Call): Action[] {
  if (!/^az storage (?:blob|file|fs file) download$/.test(call.tool.path)) return [];
  const targets = valuesOf(call, "--file", "--destination");
  if (targets.length > 0 ? !targets.some(isStream) : !call.tool.path.includes(" blob ")) return [];
  // The address of a blob may end in a signature.
  return valuesOf(call, "--name", "--path", "--blob-url").flatMap((name) =>
    printsObject(name, call, name.text.replace(/\?.*/s, "")),
  );
}

/** These groups of `az acr` contact the registry itself, which may belong to anyone. The others only contact Azure. */
function registriesOf(call: Call): Action[] {
  const group = /^az acr (repository|manifest|helm) /.exec(call.tool.path)?.[1];
  if (!group) return [];
  const [short, long] = group === "manifest" ? ["-r", "--registry"] : ["-n", "--name"];
  return call.flags.flatMap(({ name, values }) => {
    if (name === short || long.startsWith(name)) return values.map((value) => connectsToHost(loginServer(value), call));
    if ("--suffix".startsWith(name)) return values.map((value) => connectsAnywhere(value, call));
    // A manifest's full name is an operand, which looks like one more value of the flag before it.
    return group === "manifest" ? values.map((value) => connectsToRegistry(value, call)) : [];
  });
}

function loginServer(registry: Argument): Argument {
  const isComplete = registry.unknown || /\.azurecr\.io$/i.test(registry.text);
  return isComplete ? registry : literalIn(registry, `${registry.text}.azurecr.io`);
}

function isBuiltIn([service, ...groups]: readonly string[]): boolean {
  if (service === undefined) return true;
  if (!Object.hasOwn(AZURE_GROUPS, service)) return false;
  const start = `${groups.join("/")}/`;
  return groups.length === 0 || itemsOf(AZURE_GROUPS[service]).some((group) => `${group}/`.startsWith(start));
}

/** The file in `@FILE` or `key=@FILE`. */
function fileIn(value: Argument): Argument[] {
  const start = /^(?:[^=]*=)?@(?=.)/s.exec(certainText(value))?.[0];
  return start === undefined ? [] : [wordFrom(value, start.length)];
}
