// After a flag of unknown arity, a command may go on at any later word. These readings only make a verdict stricter.
import { type Argument, certainText } from "../../model/argument.js";
import { type Layer, type RunContext, readLayer } from "./layer.js";

// Each reading matches all the words again.
const MOST_READINGS = 48;
const MOST_WORDS = 20_000;

/** The other ways to read a command. */
export interface Suffixes {
  readonly readings: readonly Layer[];
  /** False when there were too many to try. */
  readonly isComplete: boolean;
}

/** Words that remain to be read. The words before `from` were tried already. */
type Pending = readonly [words: readonly Argument[], setting: RunContext, from: number];

const NONE: Suffixes = { readings: [], isComplete: true };

// The built-in rules and the caller's denials both ask for them.
const suffixesByLayer = new WeakMap<Layer, Suffixes>();

/** Reads `git --namespace x push` also as `git push`, and follows each such reading into the commands that it runs. */
export function suffixesOf(layer: Layer): Suffixes {
  if (!layer.match?.unlisted.length && !leadingUnknownOf(layer)) return NONE;
  const suffixes = suffixesByLayer.get(layer) ?? readSuffixes(layer);
  suffixesByLayer.set(layer, suffixes);
  return suffixes;
}

function readSuffixes(layer: Layer): Suffixes {
  const keyOf = (words: readonly Argument[]): string => words.map(({ span }) => span[0]).join();
  const seen = new Set(layer.commands.map(({ words }) => keyOf(words)));
  const readings: Layer[] = [];
  const queue: Iterable<Pending>[] = [shortened(layer, 0)];
  let wordsRead = 0;
  for (const batch of queue) {
    for (const [words, setting, from] of batch) {
      if (seen.size === seen.add(keyOf(words)).size) continue;
      if (readings.length === MOST_READINGS || wordsRead > MOST_WORDS) return { readings, isComplete: false };
      wordsRead += words.length;
      const reading = readLayer(words, setting);
      readings.push(reading);
      queue.push(commandsOf(reading), shortened(reading, from));
    }
  }
  return { readings, isComplete: true };
}

function commandsOf({ commands, setting, directories }: Layer): Pending[] {
  return commands.map(({ words, runner }) => [words, { ...setting, runner, directories }, 0]);
}

/** Cuts out the first unlisted flag of each subcommand, together with every run of words that could be its values. */
function* shortened(layer: Layer, from: number): Generator<Pending> {
  const { words, program, match, setting } = layer;
  const unknown = leadingUnknownOf(layer);
  if (unknown) yield [words.filter((word) => word !== unknown), setting, from];
  const isFlag = (index: number): boolean => certainText(words[index] as Argument)[0] === "-";
  const mayBeSubcommand = (index: number): boolean =>
    [program?.tool, match?.tool].some((tool) => tool?.subcommands?.has((words[index] as Argument).text));
  const followsFlag = (index: number): boolean => !isFlag(index) && (isFlag(index - 1) || isFlag(index - 2));
  const levels = [0, ...(match?.chain ?? [])].filter((start) => start >= from);
  for (const flag of new Set(levels.map((start) => match?.unlisted.find((index) => index > start)))) {
    if (flag === undefined) continue;
    const later = [...words.keys()].slice(flag + 2);
    // Subcommands come first, so that many flags cannot push one past the limit.
    const starts = [...later.filter(mayBeSubcommand), ...later.slice(0, 1), ...later.filter(followsFlag)];
    for (const start of new Set(starts)) yield [words.toSpliced(flag, start - flag), setting, flag];
  }
}

/** An unknown word in the place of a program or subcommand may be empty, or a flag: `$sudo git $options push`. */
function leadingUnknownOf({ words, match, commands }: Layer): Argument | undefined {
  const inPlace = match?.tool.subcommands || match?.tool.verbs ? match.operands[0] : commands[0]?.words[0];
  return [words[0], inPlace].find((word) => word?.unknown?.prefix === "" && word !== words.at(-1));
}
