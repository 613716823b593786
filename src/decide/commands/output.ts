// What the table knows of a command's output.
import type { Command, Input, Output, Redirection } from "../../model/command.js";
import { MAX_DEPTH } from "../../model/limits.js";
import type { Match } from "../../schema/match.js";
import { fillOperands } from "../../schema/slots.js";
import { linesOf } from "../../tools/common/output-shapes.js";
import { partOf } from "../../tools/common/search-arguments.js";
import { readLayer } from "./layer.js";
import type { CallerTools } from "./programs.js";

/** What is certain about all that the command prints, or null. */
export function outputOf(command: Command, tools: CallerTools, depth = 0): Output | null {
  const { kind, words, assignments, redirections, directories, input } = command;
  if (kind !== "program" || words.length === 0 || assignments.length > 0 || !redirections.every(keepsOutput))
    return null;
  const pipedOutput = (): Output | null => outputInto(input, tools, depth + 1);
  const { program, match, effect, findings, commands, output } = readLayer(words, {
    tools,
    directories,
    input,
    pipedOutput,
  });
  if (!program?.trusted || !match || effect !== "read" || findings.length > 0 || commands.length > 0) return null;
  if (match.possibleFlags.length > 0) return null;
  return output ?? declaredOutput(match, pipedOutput);
}

/** What is certain about the text that is piped in, or null. */
export function outputInto(input: Input, tools: CallerTools, depth = 0): Output | null {
  return input.kind === "pipe" && depth < MAX_DEPTH ? outputOf(input.from, tools, depth) : null;
}

/** `2>&1` would mix any text into it. */
function keepsOutput({ descriptor, operator, target }: Redirection): boolean {
  if (operator[0] === "<") return descriptor === "" || descriptor === "0";
  return descriptor === "2" && operator === ">" && !target.unknown && target.text === "/dev/null";
}

function declaredOutput({ readings, tool }: Match, pipedOutput: () => Output | null): Output | null {
  const [reading, another] = readings;
  const declared = reading?.form.output;
  if (!declared || another || reading.operands.length < (declared.required ?? 0)) return null;
  // Flags before a subcommand, such as git's -C, do not shape what it prints.
  if (reading.flags.some((use) => use.tool === tool && !declared.flags.includes(use.flag))) return null;
  if (fillOperands(tool.path, declared.operands, reading.operands).some(({ kind }) => kind === "finding")) return null;
  if (declared.shape !== "input") return linesOf(declared.shape, { several: declared.several ?? false });
  const piped = pipedOutput();
  if (piped?.terminator !== "\n") return null;
  const items = { ...piped.items, bounds: piped.items.bounds?.map(partOf) ?? null };
  // A name may hold a newline, and `tail -1` then prints a piece of it.
  return { ...piped, items: items.splitting === "any" ? { ...items, prefix: "", neverFlag: false } : items };
}
