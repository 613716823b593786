// Views of a command that make no decision.
import type { Layer } from "./decide/commands/layer.js";
import { type Part, partsOf, wordsOf } from "./decide/commands/parts.js";
import { policyOf } from "./decide/options.js";
import { fullText, segmentOf } from "./decide/segment.js";
import { type Argument, isProcess, textsOf } from "./model/argument.js";
import type { Options, ParsedSegment, PeeledCommand, ToolInvocation } from "./model/contract.js";
import { UNREADABLE_RULE, Unreadable } from "./model/finding.js";
import { fields, isBoolean } from "./model/shape.js";
import { onlyCommand, readLine } from "./shell/resolve/index.js";

const { surroundings } = policyOf(undefined);

/** Splits a line into its top-level commands. Unreadable input gives one segment with `unsafeOperator` set. */
export function parseCommandSegments(command: string): ParsedSegment[] {
  try {
    const line = readLine(command, surroundings);
    const processesByBlock = new Map(line.blocks.map((block) => [block, wordsOf(block).find(isProcess)]));
    return partsOf(line, [])
      .filter((part) => !part.command?.inSubstitution)
      .map((part) => parsedSegmentOf(part, part.blocks.map((block) => processesByBlock.get(block)).find(Boolean)));
  } catch (error) {
    if (error instanceof Unreadable && error.finding.code === "empty") return [];
    return [
      { command: typeof command === "string" ? command : "", hasRedirect: false, unsafeOperator: UNREADABLE_RULE },
    ];
  }
}

function parsedSegmentOf(part: Part, processAround: Argument | undefined): ParsedSegment {
  const { hasRedirect, hasSubstitution } = segmentOf(part, "ask");
  const process = wordsOf(part.command ?? part).find(isProcess) ?? processAround;
  const unsafeOperator = part.command?.inBackground ? "&" : process?.text.slice(0, 2);
  return {
    command: fullText(part),
    hasRedirect,
    ...(hasSubstitution && { hasSubstitution }),
    ...(unsafeOperator && { unsafeOperator }),
  };
}

/** Whether the shell would run a `$( )`, backticks, `<( )` or `>( )`. For unreadable input, whether the text shows one. */
export function hasCommandSubstitution(command: string): boolean {
  try {
    const { commands, blocks } = readLine(command, surroundings);
    return [...commands, ...blocks].flatMap(wordsOf).some(({ unknown }) => unknown?.needsAllowSubstitution);
  } catch {
    return typeof command === "string" && /[$<>](?:\\\n)*\(|`/.test(command);
  }
}

const isPeelOptions = fields({ loose: isBoolean });

/**
 * Peels the wrappers off one simple command. Gives null for anything else, for a program that is not literal,
 * and unless `loose`, for a command with redirects, leading assignments or substitutions.
 */
export function peelCommand(command: string, options: { loose?: boolean } = {}): PeeledCommand | null {
  isPeelOptions(options, "options");
  const part = onlyPart(command, undefined);
  if (!part?.command) return null;
  const { argv, wrappers, redirects, hasSubstitution } = segmentOf(part, "ask");
  if (!options.loose && (redirects.length > 0 || part.command.assignments.length > 0 || hasSubstitution)) return null;
  const settings = [part.command, ...part.layers.slice(0, -1)].flatMap(({ assignments }) => assignments);
  const entryOf = (text: string): [string, string] => [
    text.slice(0, text.indexOf("=")),
    text.slice(text.indexOf("=") + 1),
  ];
  return { argv, wrappers, env: Object.fromEntries(settings.map(({ word }) => entryOf(word.text))) };
}

/** Sorts the arguments of one simple command by its tool's schema. Gives null if the tool is not catalogued. */
export function toolInvocationOf(
  command: string,
  options?: Pick<Options, "tools" | "extraTools">,
): ToolInvocation | null {
  const { words, program, match } = onlyPart(command, options)?.layers.at(-1) ?? {};
  if (!words || !program || !match) return null;
  const operands = new Set(match.operands);
  const chain = new Set(match.chain);
  // Without a known subcommand, the first operand stands where one would.
  const leafStart = match.chain.at(-1) ?? (match.tool.subcommands ? words.indexOf(match.operands[0] as Argument) : 0);
  const isFlag = (word: Argument, index: number): boolean =>
    index > 0 && !operands.has(word) && !chain.has(index) && word.text !== "--";
  return {
    tool: program.tool.path,
    subcommand: textsOf(match.chain.map((index) => words[index] as Argument)),
    globalFlags: textsOf(words.filter((word, index) => index < leafStart && isFlag(word, index))),
    leafFlags: textsOf(words.filter((word, index) => index > leafStart && isFlag(word, index))),
    rest: textsOf(match.operands),
  };
}

function onlyPart(source: string, options: Options | undefined): Part | null {
  const { tools } = policyOf(options);
  const command = onlyCommand(source);
  const [part] = command ? partsOf({ commands: [command], blocks: [] }, tools) : [];
  if (!part || part.findings.length > 0 || part.words[0]?.unknown !== null) return null;
  // A wrapper's unknown argument may hide where the command starts.
  return part.layers.slice(0, -1).every(({ findings }: Layer) => findings.length === 0) ? part : null;
}
