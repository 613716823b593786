// The files that kubectl opens, and whether it prints what a Secret holds.
import type { Action } from "../../model/action.js";
import { type Argument, certainText, wordFrom } from "../../model/argument.js";
import { reads, readsAnything, reveals } from "../common/actions.js";
import { type Call, hasFlag, type Report, valuesOf } from "../common/analyzer.js";
import { readsList, withoutKey } from "./lists-analyzer.js";
import { withoutSigns } from "./short-flags-analyzer.js";

const TEMPLATE_FILE = /^(?:go-template-file|templatefile|jsonpath-file|custom-columns-file)(=|$)/i;
const SECRET_KIND = /^secrets?(?:$|[./])/i;
const NAMES_ONLY =
  /^(?:|wide|name|jsonpath=\{\.(?:items\[\*\]\.)?(?:metadata\.name|type)\}|custom-columns=(?:\w*:\.(?:metadata\.name|metadata\.namespace|type),?)+)$/;

/** For a command that prints only what its arguments hold. */
export function readKubectlGenerator(call: Call): Report {
  return {
    actions: [
      ...signlessValues(call, "--filename").flatMap((list) => readsList(list, call, "walk")),
      ...valuesOf(call, "--from-env-file").flatMap((list) => readsList(list, call, "open")),
      ...valuesOf(call, "--from-file").flatMap((list) => readsList(list, call, "walk", withoutKey)),
      ...signlessValues(call, "--output").flatMap((format) => templateFiles(format, call)),
    ],
  };
}

/** For a command that prints objects of the cluster. */
export function readKubectl(call: Call): Report {
  const { actions = [] } = readKubectlGenerator(call);
  return { actions: printsSecret(call) ? [...actions, reveals(call.program, "credential")] : actions };
}

function signlessValues(call: Call, flag: string): Argument[] {
  return valuesOf(withoutSigns(call), flag);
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
  const format = signlessValues(call, "--output").at(-1);
  return !hasFlag(call, "--template") && (!format || (!format.unknown && NAMES_ONLY.test(format.text)));
}

/** The kinds stand in the first operand (`cm,secrets`), or in each (`pod/a secret/b`). */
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
