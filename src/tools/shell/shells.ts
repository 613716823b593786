import { type Argument, certainText, literalIn, textsOf } from "../../model/argument.js";
import { opaque } from "../../model/finding.js";
import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { reads } from "../common/actions.js";
import type { Call, LanguageReader } from "../common/analyzer.js";

export const SHELL_MANUALS = "the manuals of bash 5.2, dash 0.5, zsh 5.9 and fish 3.6";

const SHELL: ToolSchema = { source: SHELL_MANUALS, effect: "unknown", syntax: "none", operands: "SHELL" };
const NO_HELP: ToolSchema = { help: "", version: "" };
const SYNTAX_CHECK: ToolTable = { "-n": { description: "Parses a script, and runs none of it.", operands: "SHELL" } };

export const SHELL_TOOLS: ToolTable = {
  "bash|zsh|fish": { ...SHELL, subcommands: SYNTAX_CHECK },
  "sh|dash": { ...SHELL, ...NO_HELP, subcommands: SYNTAX_CHECK },
  "ksh|mksh|ash|csh|tcsh|rbash": { ...SHELL, ...NO_HELP },
  "eval|trap": { ...SHELL, ...NO_HELP, operands: "SCRIPT..." },
  "source|.": { ...SHELL, ...NO_HELP, operands: "FILE&SCRIPT SCRIPT..." },
  watch: {
    source: "procps-ng 4.0.2",
    effect: "unknown",
    flags: "-bcegptx -d,--differences[=TEXT] -n,--interval=TEXT",
    operands: "SCRIPT...",
  },
};

const HARMLESS_FLAGS = /^[-+][euxvn]*o?$/;
const STANDS_FOR_INPUT = /^[-+]|^$|(?:^|\/)(?:dev|proc|fd)\/|(?:^|\/)(?:stdin|\d+)$/;
const TAKES_TEXT = /^-(?:[A-Za-z]{0,20}c[A-Za-z]{0,20}|-command)$/;

/** A shell's commands cannot be checked. If it only runs a script file, a caller may allow that like any project code. */
export const readShellArguments: LanguageReader = (words, call, owner) => {
  const script = call.tool.plainForm.effect === "read" ? checkedScript(words) : scriptFile(words);
  if (script) return { actions: [reads(script, call)] };
  return { findings: [opaque(owner.text, owner.span)], scripts: textGivenTo(words, call) };
};

function scriptFile(words: readonly Argument[]): Argument | undefined {
  let at = 0;
  for (let word = words[0]; word && word.text.length > 1 && HARMLESS_FLAGS.test(word.text); word = words[at]) {
    at += word.text.endsWith("o") ? 2 : 1;
  }
  const script = words[at];
  const leading = words.slice(0, at + 1);
  const hidesFlag = leading.some((word) => word.unknown || (word.text[0] === "-" && !HARMLESS_FLAGS.test(word.text)));
  return script && !hidesFlag && !STANDS_FOR_INPUT.test(script.text) ? script : undefined;
}

/** The file after `-n`. No option may come between: `bash -n +n x.sh` runs the script, and so does `-n -i`. */
function checkedScript([script]: readonly Argument[]): Argument | undefined {
  return script && !script.unknown?.vanishes && !STANDS_FOR_INPUT.test(certainText(script)) ? script : undefined;
}

/** The operand after `-c`, or else what the line shows of the shell's input. */
function textGivenTo(words: readonly Argument[], { input }: Call): Argument[] {
  const flag = words.findIndex(({ text }) => TAKES_TEXT.test(text));
  const isOperand = (word: Argument, index: number): boolean =>
    index > flag && !/^[-+]/.test(word.text) && !/^[-+]\w*[oO]$/.test(words[index - 1]?.text ?? "");
  if (flag >= 0) return words.filter(isOperand).slice(0, 1);
  if (input.kind === "text") return [input.text];
  const [program, ...printed] = input.kind === "pipe" ? input.from.words : [];
  return program?.text === "echo" && printed[0] ? [literalIn(printed[0], textsOf(printed).join(" "))] : [];
}
