// What gcloud may install, which registry it asks, and what it prints.

import type { Action } from "../../model/action.js";
import { askFinding, excerpt } from "../../model/finding.js";
import { itemsOf } from "../../schema/notation.js";
import { reveals } from "../common/actions.js";
import { type Call, hasFlag, type Report, usesOf, valuesOf } from "../common/analyzer.js";
import { connectsTo } from "../common/network.js";
import { GCLOUD_DISCLOSURES, GCLOUD_FULL_LISTS } from "./gcloud-secrets.js";
import { readGoogleStorage } from "./google-storage-analyzer.js";

const INSTALLS = /^gcloud (?:(?:alpha|beta|help)\b|run .* tail$)/;
const RESOURCE_READ = /^gcloud (?:alpha |beta )?(.+) (describe|list|list-configs)$/;
const PROJECTION = /^(?:value|get|table|csv|json|yaml)(?:\[[\w,-]*\])?\(([\w., ]+)\)$/;

/** Reads one command. */
export function readGcloud(call: Call): Report {
  const { path } = call.tool;
  // `gcloud beta`, its help and Cloud Run's `tail` ask before they install a component, and --quiet answers yes.
  const answers = INSTALLS.test(path) ? usesOf(call, "--quiet") : [];
  const message = `with --quiet, ${excerpt(path)} may install a missing component`;
  const findings = answers.map(({ word }) => askFinding("unknown-argument", message, word.span, undefined, path));
  if (/ storage (?:cat|cp)$/.test(path)) return { ...readGoogleStorage(call), findings };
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
  if (!Object.hasOwn(GCLOUD_DISCLOSURES, group)) return false;
  if (hasFlag(call, "--flatten")) return true;
  const formats = valuesOf(call, "--format");
  if (formats.length === 0) return verb === "describe" || GCLOUD_FULL_LISTS.includes(group);
  const secrets = itemsOf(GCLOUD_DISCLOSURES[group]).map(topField);
  return formats.some(({ text, unknown }) => {
    const keys = unknown ? undefined : PROJECTION.exec(text)?.[1]?.split(",");
    return keys?.map(topField).some((field) => field === "" || secrets.includes(field)) ?? true;
  });
}

/** gcloud takes `master_auth` for `masterAuth`. */
function topField(key: string): string {
  return key.replace(/\..*|[_ ]/g, "").toLowerCase();
}
