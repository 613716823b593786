// Without HOME, many programs look for the user's settings in the working directory: `env -i exiftool a` runs
// ./.ExifTool_config, and `env -u HOME kubectl version` runs the login command in ./.kube/config.

import { isLiteral } from "../../model/argument.js";
import { askFinding, excerpt } from "../../model/finding.js";
import type { ToolSchema } from "../../model/tool-schema.js";
import { isShellOrWrapper } from "../../schema/table.js";
import { type Analyzer, type Call, hasFlag, valuesOf } from "../common/analyzer.js";
import { FILE_FAMILIES } from "../files/index.js";
import { GIT_TOOLS } from "../git/index.js";
import { SEARCH_TOOLS } from "../search/index.js";

function removesHome(call: Call): boolean {
  if (hasFlag(call, "-i") || isLiteral(call.operands[0], "-")) return true;
  return valuesOf(call, "-u").some(({ text, unknown }) => unknown || text === "HOME");
}

function mayNeedHome(schema: ToolSchema | undefined): boolean {
  if (!schema || schema.inert || isShellOrWrapper(schema)) return false;
  return ![GIT_TOOLS, SEARCH_TOOLS, ...FILE_FAMILIES].some((table) => Object.values(table).includes(schema));
}

/** Lets `env` take HOME only from git and the tools for files. Every word counts, as `find -exec` may run it. */
export const readHomeRemoval: Analyzer = (call) => {
  const word = removesHome(call) && call.operands.find((operand) => mayNeedHome(call.builtInSchemaOf(operand)));
  if (!word) return {};
  const message = `Without HOME, ${excerpt(word.text)} may obey settings in the working directory`;
  return { findings: [askFinding("environment", message, word.span, "Leave HOME as it is.")] };
};
