// The Python interpreter. subset.ts decides whether an inline program only reads.

import type { Action } from "../../model/action.js";
import { type Argument, literalIn, supplied, unproved } from "../../model/argument.js";
import { askFinding, excerpt } from "../../model/finding.js";
import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { loads, reads, reveals } from "../common/actions.js";
import type { Call, Report } from "../common/analyzer.js";
import { type PathSource, summarize, type Use } from "./subset.js";
import { UnsupportedPython } from "./tokens.js";

const INLINE: ToolSchema = { effect: "read", needs: "allowInlinePython", operands: "TEXT..." };

const JSON_TOOL: ToolSchema = {
  needs: "allowInlinePython",
  syntax: "getopt",
  flags: "--sort-keys --no-ensure-ascii --json-lines --tab --no-indent --compact --indent=NUMBER",
  operands: "FILE OUT",
  analyzer: analyzePythonJson,
};

// The interpreter's own flags end at -c, -m or -, so these are read as subcommands.
const MODES: ToolTable = {
  "-c": { ...INLINE, analyzer: analyzePythonText },
  "-": { ...INLINE, analyzer: analyzePythonInput },
  "-m": {
    effect: "read",
    needs: "allowChecks",
    loads: "python",
    operands: "PIPBIN",
    required: 1,
    subcommands: {
      "json.tool": JSON_TOOL,
      pip: { needs: "allowChecks|allowInlinePython", operands: "TEXT...", analyzer: analyzePythonPip },
    },
  },
};

const FROM_INPUT: ToolSchema = { ...INLINE, analyzer: analyzePythonDefault, subcommands: MODES };

export const PYTHON_TOOLS: ToolTable = {
  "python|python3|python3.8|python3.9|python3.10|python3.11|python3.12|python3.13|python3.14|python3.15": {
    ...FROM_INPUT,
    source: "python3 --help and python3 -m json.tool --help, CPython 3.11",
    syntax: "none",
    loads: "version-manager",
    installedBy: "pip",
    help: "",
    // `python -v` is no version: it runs standard input.
    version: "--version -V -VV --help -h",
    subcommands: { ...MODES, "-u|-B|-I|-S|-s|-E|-P": FROM_INPUT },
    variables: `PYTHON* __PYVENV_LAUNCHER__ PYTHONUNBUFFERED={1} PYTHONDONTWRITEBYTECODE={1} PYTHONUTF8={1}
      PYTHONIOENCODING={utf-8,utf8,UTF-8}`,
  },
};

/** Python looks for a module in the working directory first. */
function loadsModules(call: Call, modules: readonly string[]): Action {
  return loads(literalIn(call.program, "."), call, "python", modules);
}

function runsProjectCode({ program, tool }: Call): Report {
  const message = `${excerpt(tool.path)} runs a program that the command does not show`;
  return { findings: [askFinding("unknown-command", message, program.span, undefined, tool.path)] };
}

function readProgram(text: Argument | undefined, operands: readonly Argument[], call: Call): Report {
  if (!text) return runsProjectCode(call);
  if (text.unknown)
    return { findings: [unproved(text, "be any Python", "Put the program in single quotes, or in a quoted heredoc.")] };
  try {
    const { modules, uses } = summarize(text.text, call.program.text.endsWith("python"));
    const actionOf = (use: Use): Action => {
      if (use.kind !== "variable") return reads(wordFor(use.source, text, operands), call, use.kind);
      return use.name === null ? reveals(text, "environment") : reveals(text, "variable", use.name);
    };
    return { actions: [loadsModules(call, modules), ...uses.map(actionOf)] };
  } catch (error) {
    if (!(error instanceof UnsupportedPython)) throw error;
    const message = `the Python program has ${error.message}, which is not known to be read-only`;
    return { findings: [askFinding("unknown-argument", message, text.span, undefined, "python program")] };
  }
}

function wordFor(source: PathSource, text: Argument, operands: readonly Argument[]): Argument {
  if (source && "path" in source) return literalIn(text, source.path);
  if (source && "pattern" in source)
    return supplied(source.pattern, text.span, { bounds: [{ kind: "glob", pattern: source.pattern }] });
  const leading = source ? operands.slice(0, source.argument) : [];
  const isPlaced = leading.length === source?.argument && !leading.slice(0, -1).some(({ unknown }) => unknown?.several);
  return isPlaced && !leading.at(-1)?.unknown?.vanishes ? (leading.at(-1) as Argument) : supplied("", text.span, {});
}

function inputOf({ input }: Call): Argument | undefined {
  return input.kind === "text" ? input.text : undefined;
}

export function analyzePythonText(call: Call): Report {
  return readProgram(call.operands[0], call.operands.slice(1), call);
}

export function analyzePythonInput(call: Call): Report {
  return readProgram(inputOf(call), call.operands, call);
}

export function analyzePythonDefault(call: Call): Report {
  return call.operands.length > 0 ? runsProjectCode(call) : readProgram(inputOf(call), [], call);
}

export function analyzePythonJson(call: Call): Report {
  return { actions: [loadsModules(call, ["json"])] };
}

export function analyzePythonPip(call: Call): Report {
  return {
    actions: [loadsModules(call, ["pip"])],
    commands: [{ words: [literalIn(call.program, "pip"), ...call.operands], runner: "pip" }],
  };
}
