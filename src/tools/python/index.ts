import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import {
  analyzePythonDefault,
  analyzePythonInput,
  analyzePythonJson,
  analyzePythonPip,
  analyzePythonText,
} from "./analyzers.js";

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

/** The Python interpreter. `analyze/python/` reads the programs. */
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
