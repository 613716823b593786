// Whether an az command is one of its own, and what it opens, asks and prints.

import type { Action } from "../../model/action.js";
import { type Argument, certainText, literalIn, wordFrom } from "../../model/argument.js";
import { askFinding, excerpt, type Finding } from "../../model/finding.js";
import { itemsOf } from "../../schema/notation.js";
import { reads, reveals } from "../common/actions.js";
import { type Call, hasFlag, type Report, usesOf, valuesOf } from "../common/analyzer.js";
import { connectsAnywhere, connectsToHost, connectsToRegistry } from "../common/network.js";
import { AZURE_GROUPS } from "./azure-groups.js";
import { AZURE_DISCLOSURES, AZURE_SECRETS } from "./azure-secrets.js";
import { isStream, printsObject } from "./stored-objects-analyzer.js";

/** Reads a command, or a group whose help is asked for. */
export function readAz(call: Call): Report {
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
  const isSecret = itemsOf(AZURE_SECRETS).some((end) => path.endsWith(`/${end}`));
  if (isSecret) findings.push(refusal(program, tool.path, "prints a credential"));
  if (isSecret || printsSecretField(path, call)) actions.push(reveals(program, "credential"));
  return { findings, actions };
}

function printsSecretField(path: string, call: Call): boolean {
  if (hasFlag(call, "--help")) return false;
  // Flags such as --include-user-data (-u) and --include-full-endpoint-url (--full-ed-url) may be abbreviated.
  if (/^az\/(?:vm|vmss|eventgrid\/.*event-subscription)\/show$/.test(path))
    return call.flags.some(({ name }) => /^(?:-u$|--in(?!st)|--f)/.test(name));
  return itemsOf(AZURE_DISCLOSURES).includes(/^az\/(.+)\/(?:list|show)$/.exec(path)?.[1] ?? "");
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

/** These groups talk to the registry itself, which may be anybody's. The others ask Azure about it. */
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

/** `@FILE` and `key=@FILE`. */
function fileIn(value: Argument): Argument[] {
  const start = /^(?:[^=]*=)?@(?=.)/s.exec(certainText(value))?.[0];
  return start === undefined ? [] : [wordFrom(value, start.length)];
}
