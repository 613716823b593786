// What a tool prints of the files that it opens: nothing, or only the lines that its patterns match.

import type { MatchingLines, Printed } from "../../model/action.js";
import { isLiteral } from "../../model/argument.js";
import { type Analyzer, type Call, hasFlag, usesOf } from "./analyzer.js";
import { type PatternSyntax, requiredTexts } from "./required-texts.js";
import { pathsOf } from "./search-arguments.js";

/** The analyzer of a tool that prints none of its input, unless it is given one of these flags. */
export function printsNothingWithout(...flags: string[]): Analyzer {
  return (call) => (hasFlag(call, ...flags) ? {} : { prints: "nothing" });
}

/** What the flags of a search tool do to its output. */
export interface OutputFlags {
  /** With one of these it prints only names or counts. */
  readonly silent: readonly string[];
  /** With one of these it may print anything. An error message quotes a pattern, which `-f -` takes from the input. */
  readonly unclear: readonly string[];
  /** With one of these it may print lines that do not hold the pattern's text. */
  readonly widening: readonly string[];
}

/** How a search reads its patterns. */
export interface PatternSettings extends Omit<MatchingLines, "linesWith"> {
  /** Each syntax that may apply. */
  readonly syntaxes: readonly PatternSyntax[];
}

const SYNTAX_FLAGS = { "-F": "fixed", "-G": "basic", "-E": "extended", "-P": "extended" } as const;
// Each text is looked for in each secret file.
const MAX_PATTERN_LENGTH = 2000;
const CONTEXT_FLAGS = ["-A", "-B", "-C", "-NUM"];

/** The syntaxes that grep's flags select. */
export function syntaxesGiven(call: Call): PatternSyntax[] {
  return Object.entries(SYNTAX_FLAGS).flatMap(([flag, syntax]) => (hasFlag(call, flag) ? [syntax] : []));
}

/** What a search prints, whose pattern is its first operand unless `-e` gives it. */
export function printedBySearch(call: Call, flags: OutputFlags, settings: PatternSettings): Printed | undefined {
  // A value that turns into several words moves the pattern along.
  const spills = call.flags.some(({ attached, values }) => !attached && values.some(({ unknown }) => unknown?.several));
  if (spills || hasFlag(call, ...flags.unclear)) return undefined;
  if (hasFlag(call, ...flags.silent)) return "nothing";
  if (hasFlag(call, ...flags.widening)) return undefined;
  const paths = pathsOf(call, "-e");
  const readsPipe = call.input.kind === "pipe" && (paths.length === 0 || paths.some((word) => isLiteral(word, "-")));
  // `env | grep -A3 PATH` prints other variables.
  if (readsPipe && hasFlag(call, ...CONTEXT_FLAGS)) return undefined;

  const uses = usesOf(call, "-e");
  const words = uses.length > 0 ? uses.flatMap(({ values }) => values) : call.operands.slice(0, 1);
  if (words.some(({ unknown }) => unknown)) return undefined;
  // `rg -e=KEY` drops the equals sign.
  const mayDropSign = uses.some(({ attached }) => attached);
  return matchingLines(
    words.map(({ text }) => (mayDropSign ? text.replace(/^=/, "") : text)),
    settings,
  );
}

/** The lines that the patterns may match. Undefined if one of them is not plain. */
export function matchingLines(
  patterns: readonly string[],
  { syntaxes, ignoresCase, flagsFrom }: PatternSettings,
): MatchingLines | undefined {
  if (patterns.join("\n").length > MAX_PATTERN_LENGTH) return undefined;
  const bare = patterns.map((pattern) => pattern.replace(/^\(\?i\)(?=[^*+?{])/, ""));
  const lists = syntaxes.flatMap((syntax) => bare.map((pattern) => requiredTexts(pattern, syntax)));
  if (lists.length === 0 || lists.includes(null)) return undefined;
  return {
    linesWith: lists.flatMap((list) => list ?? []),
    ignoresCase: ignoresCase || patterns.some((pattern) => pattern.startsWith("(?i)")),
    ...(flagsFrom !== undefined && { flagsFrom }),
  };
}
