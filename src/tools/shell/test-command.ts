import { type Argument, isLiteral, unproved } from "../../model/argument.js";
import { askFinding, excerpt, type Finding } from "../../model/finding.js";
import { PATTERN_EDIT } from "../../model/text.js";
import type { ToolTable } from "../../model/tool-schema.js";
import { reads } from "../common/actions.js";
import type { LanguageReader } from "../common/analyzer.js";
import { BUILTIN } from "./builtins.js";

export const TEST_TOOLS: ToolTable = {
  "test|[": { ...BUILTIN, syntax: "none", operands: "TEST" },
};

// These evaluate their operand as a variable name or a number, which runs any command in a subscript.
const EVALUATING = /^-[vRt]$/;
const FILE_TEST = /^-[bcdefghkprsuwxGLNOS]$/;
const COMPARISON = /^(?:==?|!=|[<>]|-(?:eq|ne|lt|le|gt|ge|nt|ot|ef))$/;

/** Reads the operands of `test` and `[`. No word that has an operand after it may be an evaluating operator. */
export const readTest: LanguageReader = (words, call, owner) => {
  const closes = owner.text.endsWith("[") && isLiteral(words.at(-1), "]");
  const operands = closes ? words.slice(0, -1) : words;
  if (isComparison(operands)) return {};
  const findings: Finding[] = [];
  for (const [index, word] of operands.entries()) {
    const next = operands[index + 1];
    if (word.unknown?.several || (word.unknown && next)) {
      if (!word.unknown.neverFlag)
        findings.push(unproved(word, "be an operator", "Quote it, and make one test per bracket."));
    } else if (next && EVALUATING.test(word.text) && !(word.text === "-t" && /^\d$/.test(next.text))) {
      const message = `${excerpt(word.text)} evaluates its operand, which can run commands`;
      findings.push(askFinding("unsupported", message, word.span, 'Test the value instead, as in [ -n "$name" ].'));
    }
  }
  const tested = operands.filter((_, index) => FILE_TEST.test(operands[index - 1]?.text ?? ""));
  return { findings, actions: tested.map((word) => reads(word, call, "list")) };
};

/** The words of a `test` that only asks whether they are empty, and so shows nothing of them. */
export function wordsTestedForEmptiness([program, ...words]: readonly Argument[]): Argument[] {
  const isBracket = isLiteral(program, "[") && isLiteral(words.at(-1), "]");
  if (!isBracket && !isLiteral(program, "test")) return [];
  // Any other form may print an operand in its error message, as `test -n "$TOKEN" ]` does.
  const shape = (isBracket ? words.slice(0, -1) : words).map(shapeOf).join(" ");
  return /^(?:"!" )?(?:(?:"-[nz]" )?\?|\? "!?==?" "")$/.test(shape) ? words : [];
}

function shapeOf({ text, unknown }: Argument): string {
  if (!unknown) return JSON.stringify(text);
  return unknown.several || PATTERN_EDIT.test(text) ? "*" : "?";
}

/** With exactly three words, the middle one decides, whatever the others are. */
function isComparison(words: readonly Argument[]): boolean {
  const rest = words.length === 4 && isLiteral(words[0], "!") ? words.slice(1) : words;
  return (
    rest.length === 3 &&
    !rest[1]?.unknown &&
    COMPARISON.test(rest[1]?.text ?? "") &&
    !rest.some((word) => word.unknown?.several)
  );
}
