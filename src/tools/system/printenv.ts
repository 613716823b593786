import type { ToolTable } from "../../model/tool-schema.js";
import { reveals } from "../common/actions.js";
import type { Call, Report } from "../common/analyzer.js";
import { SOURCES } from "./base-schemas.js";

export const PRINTENV_TOOLS: ToolTable = {
  printenv: {
    source: SOURCES.coreutils,
    flags: "-0,--null",
    operands: "PRINTED...",
    inert: true,
    analyzer: analyzeVariableListing,
  },
};

/** `set`, `export` and `printenv` list every variable, unless they are given an operand or a shell option. */
export function analyzeVariableListing({ program, words, operands }: Call): Report {
  const isBare = program.text === "set" ? words.length === 1 : operands.length === 0;
  return { actions: isBare ? [reveals(program, "environment")] : [] };
}
