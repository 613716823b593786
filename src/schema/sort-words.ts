// Sorts a command's words into subcommands, flags and operands.
import { type Argument, certainText, isLiteral, unproved } from "../model/argument.js";
import { askFinding, excerpt, type Finding } from "../model/finding.js";
import type { Unknown } from "../model/value.js";
import { flagOf, type Tool } from "./compile.js";
import { type FlagUse, readFlagWord } from "./flags.js";
import { descend } from "./subcommands.js";

/** One command's words, each in its place. */
export interface SortedWords {
  /** The deepest subcommand that matched. */
  readonly tool: Tool;
  /** The indexes of the words that name subcommands. */
  readonly chain: readonly number[];
  /** True when the table lists each of those words, so that a destructive pattern can name the command. */
  readonly isListed: boolean;
  /** True when its one argument asks for help or the version. */
  readonly printsHelp: boolean;
  readonly flags: readonly FlagUse[];
  readonly operands: readonly Argument[];
  /** The unknown operands that could be flags. */
  readonly possibleFlags: readonly Argument[];
  /** The indexes of the words with a flag that the schema lacks. */
  readonly unlisted: readonly number[];
  readonly findings: readonly Finding[];
}

/** `words[0]` is the program. */
export function sortWords(program: Tool, words: readonly Argument[]): SortedWords {
  const chain: number[] = [];
  const flags: FlagUse[] = [];
  const operands: Argument[] = [];
  const possibleFlags: Argument[] = [];
  const unlisted: number[] = [];
  const findings: Finding[] = [];
  let tool = program;
  let isListed = true;
  let printsHelp = false;
  let flagsEnded = false;
  for (let index = 1; index < words.length; index++) {
    const word = words[index] as Argument;
    const { text, unknown } = word;
    const isSole = index === chain.length + 1 && index === words.length - 1 && !unknown;
    printsHelp = isSole && (tool.help.includes(text) || tool.version.includes(text));
    if (printsHelp) break;

    if (!flagsEnded && tool.syntax !== "none") {
      if (isLiteral(word, "--") && tool.syntax !== "words") {
        flagsEnded = true;
        continue;
      }
      const kind = flagKind(tool, word, index);
      if (kind) {
        const read = readFlagWord(tool, words, index, kind === "bundle", operands.length > 0);
        for (const use of read.uses) flags.push(use);
        findings.push(...read.findings);
        if (read.isUnlisted) unlisted.push(index);
        index = read.next - 1;
        continue;
      }
      if (unknown && !unknown.neverFlag) possibleFlags.push(word);
    }

    if (operands.length === 0 && (tool.subcommands || tool.verbs)) {
      if (unknown && mayNameSubcommand(tool, unknown)) findings.push(unproved(word, "be any subcommand"));
      const descent = unknown ? null : descend(tool, text);
      if (descent) {
        if (flagsEnded) findings.push(unclearSubcommand(word));
        chain.push(index);
        tool = descent.tool;
        isListed &&= descent.isListed;
        continue;
      }
    }
    operands.push(word);
    // A wrapper's flags end at its first operand.
    if (tool.plainForm.operands.at(-1)?.language) flagsEnded = true;
  }
  return { tool, chain, isListed, printsHelp, flags, operands, possibleFlags, unlisted, findings };
}

/** `git config --get "branch.$name.remote"` names none. */
function mayNameSubcommand({ subcommands, verbs }: Tool, { prefix, vanishes }: Unknown): boolean {
  return vanishes || verbs !== null || subcommands?.names().some((name) => name.startsWith(prefix)) === true;
}

function flagKind(tool: Tool, word: Argument, index: number): "dashed" | "bundle" | null {
  const certain = certainText(word);
  const isDashed = certain.length > 1 && certain[0] === "-";
  // No flag can harm an inert tool, so its unknown words need not be told apart. `--name=$value` still is that flag.
  if (word.unknown && tool.schema.inert) {
    return flagOf(tool, /^(--[^=]+)=/.exec(certain)?.[1] ?? "")?.values.length === 1 ? "dashed" : null;
  }
  if (isDashed) return "dashed";
  return index === 1 && tool.syntax === "bundle" && word.unknown?.neverFlag !== false ? "bundle" : null;
}

function unclearSubcommand({ text, span }: Argument): Finding {
  const message = `after --, it is unclear whether ${excerpt(text)} is a subcommand`;
  return askFinding("unknown-argument", message, span, "Leave out the --.");
}
