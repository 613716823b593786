import { certainText, isLiteral } from "../../model/argument.js";
import { assignmentOf } from "../../model/assignment.js";
import { askFinding, excerpt } from "../../model/finding.js";
import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { isShellOrWrapper } from "../../schema/table.js";
import { reveals } from "../common/actions.js";
import { type Call, hasFlag, type LanguageReader, type Report, valuesOf } from "../common/analyzer.js";
import { readCommand } from "../common/nested-commands.js";
import { FILE_FAMILIES } from "../files/index.js";
import { GIT_TOOLS } from "../git/index.js";
import { SEARCH_FAMILIES } from "../search/index.js";

export const ENV_TOOLS: ToolTable = {
  env: {
    source: "GNU coreutils 9.1, and env(1) of macOS 27",
    wrapper: true,
    flags: "-i,--ignore-environment -0,--null -v,--debug -u,--unset=TEXT -C,--chdir=CHDIR -S,--split-string=SCRIPT",
    refuses: {
      "-P=TEXT": "chooses where the program is looked for",
      "-a,--argv0=TEXT": "runs the program under another name",
    },
    operands: "ENV",
    analyzer: analyzeEnv,
  },
};

/** Reads assignments and then a command. Without a command, env prints the environment. */
export const readEnv: LanguageReader = (words, call, owner) => {
  // A lone dash is the old spelling of -i.
  const rest = isLiteral(words[0], "-") ? words.slice(1) : words;
  const start = rest.findIndex((word) => !certainText(word).includes("="));
  const assignments = (start < 0 ? rest : rest.slice(0, start)).map((word) => assignmentOf(word, true));
  if (start >= 0) return { assignments, ...readCommand(rest.slice(start)) };
  const isEmptied = rest !== words || hasFlag(call, "--ignore-environment");
  return { assignments, actions: isEmptied ? [] : [reveals(owner, "environment")] };
};

/**
 * Without HOME, many programs look for the user's settings in the working directory: `env -i exiftool a` runs
 * ./.ExifTool_config, and `env -u HOME kubectl version` runs the login command in ./.kube/config. So `env` may remove
 * HOME only for git and the file tools. Every operand is checked, because `find -exec` may run it.
 */
export function analyzeEnv(call: Call): Report {
  const word = removesHome(call) && call.operands.find((operand) => mayNeedHome(call.builtInSchemaOf(operand)));
  if (!word) return {};
  const message = `without HOME, ${excerpt(word.text)} may load settings from the working directory, which can run programs`;
  return { findings: [askFinding("environment", message, word.span, "Leave HOME as it is.")] };
}

function removesHome(call: Call): boolean {
  if (hasFlag(call, "-i") || isLiteral(call.operands[0], "-")) return true;
  return valuesOf(call, "-u").some(({ text, unknown }) => unknown || text === "HOME");
}

function mayNeedHome(schema: ToolSchema | undefined): boolean {
  if (!schema || schema.inert || isShellOrWrapper(schema)) return false;
  return ![GIT_TOOLS, ...SEARCH_FAMILIES, ...FILE_FAMILIES].some((table) => Object.values(table).includes(schema));
}
