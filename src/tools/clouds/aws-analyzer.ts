// What the AWS CLI does beyond what the name of its operation says.

import type { Action } from "../../model/action.js";
import { type Argument, certainText, literalIn } from "../../model/argument.js";
import { askFinding, effectFinding, excerpt, type Finding } from "../../model/finding.js";
import { itemsOf } from "../../schema/notation.js";
import { reads, readsAnything, reveals } from "../common/actions.js";
import { type Call, type Report, valuesOf } from "../common/analyzer.js";
import { AWS_CHANGES, AWS_DISCLOSURES, AWS_DOWNLOADS } from "./aws-exceptions.js";
import { beforeStream, isStream, printsObject } from "./stored-objects-analyzer.js";

const FILE_VALUE = /^fileb?:\/\//;

/** Reads one operation of one service. */
export function readAws(call: Call): Report {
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
  const credentials = isIn(AWS_DISCLOSURES) ? [reveals(program, "credential")] : [];
  return { findings, actions: [...files, ...objects, ...credentials] };
}

function printedObjects(call: Call): Argument[] {
  const { tool, words } = call;
  if (tool.path === "aws codecommit get-file") return valuesOf(call, "--file-path");
  if (!words.some(isStream)) return [];
  if (tool.path === "aws s3api get-object") return valuesOf(call, "--key").filter((key) => !isStream(key));
  return tool.path === "aws s3 cp" ? beforeStream(words).filter(({ text }) => text.startsWith("s3://")) : [];
}

/** Any value may be `file://PATH`, and a part of one `Key@=file://PATH`. The CLI expands `~` and variables in it. */
function filesIn(value: Argument, call: Call): Action[] {
  const text = certainText(value);
  const scheme = FILE_VALUE.exec(text)?.[0];
  const couldBeFile = value.unknown && (scheme || ["file://", "fileb://"].some((start) => start.startsWith(text)));
  if (couldBeFile || /@\s*=/.test(value.text)) return [readsAnything(value, call)];
  if (!scheme) return [];
  const path = text.slice(scheme.length);
  return [/^~|\$/.test(path) ? readsAnything(value, call) : reads(literalIn(value, path), call)];
}
