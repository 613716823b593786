import type { Argument } from "../../../model/argument.js";
import { reveals } from "../../common/actions.js";
import { type Call, type Report, valuesOf } from "../../common/analyzer.js";
import { withoutEqualsSigns } from "../go-flags.js";
import { printsObject } from "../stored-objects.js";

const ENVIRONMENT = /(?<![\w.$])env\b|\$\s*ENV\b/;

/** Finds the files that gh prints. Its built-in jq can also print the environment: `gh pr list --json id --jq env`. */
export function analyzeGh(call: Call): Report {
  const filters = valuesOf(call, "--jq").filter(({ text, unknown }) => unknown || ENVIRONMENT.test(text));
  const files = filesOf(withoutEqualsSigns(call)).flatMap((file) => printsObject(file, call));
  return { actions: [...filters.map((filter) => reveals(filter, "environment")), ...files] };
}

function filesOf(call: Call): readonly Argument[] {
  return call.tool.path === "gh repo read-file" ? call.operands : valuesOf(call, "--filename");
}
