import type { Action } from "../../../model/action.js";
import { type Argument, literalIn } from "../../../model/argument.js";
import { reads, readsAnything, reveals } from "../../common/actions.js";
import type { Call, Report } from "../../common/analyzer.js";
import { findingFor, type ScriptProblem, scriptOf, unclear } from "../../common/script-problems.js";
import { awkTokens, endsValue } from "./tokens.js";

const RUNS: ScriptProblem = { kind: "runs", problem: "runs a shell command" };
const WRITES: ScriptProblem = { kind: "writes", problem: "redirects its output" };
const CHOOSES_INPUT: ScriptProblem = { kind: "unproved", problem: "reads files that it does not name" };
// gawk opens a connection for a file named /inet/..., so the name must be a literal string.
const PLAIN_FILE_NAME = /^"(?!\/inet)[^\\]*"$/;
const ENDS_EXPRESSION = new Set([undefined, ")", ";", "}", "\n"]);

/** Reads one awk program. */
export function readAwk(word: Argument, call: Call): Report {
  const tokens = awkTokens(word.text);
  if (!tokens) {
    return {
      findings: [
        findingFor(unclear("syntax that is not recognized, or that versions of awk read differently"), "awk", word),
      ],
    };
  }
  const problems = new Set<ScriptProblem>();
  const actions: Action[] = [];
  let depth = 0;
  // The depth of the print or getline that the token belongs to.
  let printDepth: number | null = null;
  let getlineDepth: number | null = null;
  for (const [index, token] of tokens.entries()) {
    if (token === "|" || token === "system" || token === "extension") problems.add(RUNS);
    else if (token === "SYMTAB" || (token === "ARGV" && !isCompared(tokens, index))) problems.add(CHOOSES_INPUT);
    else if (token === "ENVIRON") actions.push(variableAt(tokens, index, word));
    else if (token === "(") depth++;
    else if (token === ")") depth--;
    else if (token === "print" || token === "printf") printDepth ??= depth;
    else if (token === "getline") getlineDepth ??= depth;
    else if (token[0] === ">" && printDepth !== null && depth <= printDepth) problems.add(WRITES);
    else if (token[0] === "<" && getlineDepth !== null) {
      if (!namesPlainFile(tokens, index + 1)) problems.add(CHOOSES_INPUT);
      else actions.push(reads(literalIn(word, (tokens[index + 1] as string).slice(1, -1)), call));
    }
    if (getlineDepth !== null && depth < getlineDepth) getlineDepth = null;
    if (endsStatement(token, tokens[index - 1] ?? "")) printDepth = getlineDepth = null;
  }
  if (problems.has(CHOOSES_INPUT)) actions.push(readsAnything(word, call));
  const findings = [...problems].map((problem) => findingFor(problem, "awk", word));
  return { findings, actions, scripts: scriptOf(commandsAmong(tokens), word) };
}

/** The strings in `system("…")`, `print | "…"` and `"…" | getline`. */
function commandsAmong(tokens: readonly string[]): string[] {
  const isCommand = (token: string, index: number): boolean =>
    token[0] === '"' &&
    (tokens[index - 1] === "|" ||
      (tokens[index - 2] === "system" && tokens[index - 1] === "(") ||
      (tokens[index + 1] === "|" && tokens[index + 2] === "getline"));
  const unescaped = (_: string, char: string): string => (char === "n" ? "\n" : char === "t" ? "\t" : char);
  return tokens.filter(isCommand).map((token) => token.slice(1, -1).replace(/\\(.)/g, unescaped));
}

/** `ENVIRON["NAME"]` shows one variable, and any other use may show all. */
function variableAt(tokens: readonly string[], index: number, word: Argument): Action {
  const name = /^\["(\w+)"\]$/.exec(tokens.slice(index + 1, index + 4).join(""))?.[1];
  return name ? reveals(word, "variable", name) : reveals(word, "environment");
}

/** The one common use of ARGV that only reads it: `FILENAME == ARGV[1]`. */
function isCompared(tokens: readonly string[], index: number): boolean {
  const [before, , open, , close, after] = tokens.slice(index - 1, index + 5);
  return (before === "==" || before === "!=") && open === "[" && close === "]" && /^[{)&|]/.test(after ?? "");
}

function namesPlainFile(tokens: readonly string[], index: number): boolean {
  return PLAIN_FILE_NAME.test(tokens[index] ?? "") && ENDS_EXPRESSION.has(tokens[index + 1]);
}

function endsStatement(token: string, previous: string): boolean {
  return token === ";" || token === "}" || (token === "\n" && (endsValue(previous) || previous === "print"));
}
