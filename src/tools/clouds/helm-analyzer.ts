// The files that helm opens, and the repository that it asks.
import type { Action } from "../../model/action.js";
import { type Argument, certainText, literalIn } from "../../model/argument.js";
import { reads, readsAnything } from "../common/actions.js";
import { type Call, type Report, valuesOf } from "../common/analyzer.js";
import { connectsTo } from "../common/network.js";
import { readsList, withoutKey } from "./lists-analyzer.js";

/** The chart is the last operand, after any release name. `helm lint` takes several, or the working directory. */
export function readHelm(call: Call): Report {
  const { tool, program, operands } = call;
  const linted = operands.length > 0 ? operands : [literalIn(program, ".")];
  const charts = tool.path === "helm lint" ? linted : operands.slice(-1);
  return {
    actions: [
      ...charts
        .filter((chart) => !/^(?:https?|oci):\/\//.test(certainText(chart)))
        .map((chart) => reads(chart, call, "walk")),
      ...valuesOf(call, "--values").flatMap((list) => readsList(list, call, "open")),
      ...valuesOf(call, "--set-file").flatMap((list) => readsFileValues(list, call)),
      ...valuesOf(call, "--repo").map((address) => connectsTo(address, call)),
    ],
  };
}

/** In `--set-file a=PATH`, a backslash escapes, and braces hold a list. */
function readsFileValues(list: Argument, call: Call): Action[] {
  return /[\\{]/.test(list.text) ? [readsAnything(list, call)] : readsList(list, call, "open", withoutKey);
}
