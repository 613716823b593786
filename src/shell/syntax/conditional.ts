import { checkDepth, excerpt } from "../../model/finding.js";
import { accept, expect, type Parser, skipNewlines, spanFrom, takeWord, unexpected, upcoming } from "./parser.js";
import { ACCEPTED, refuse } from "./subset.js";
import type { Conditional, Test, Token, Word } from "./tree.js";

const AFTER_TEST: ReadonlySet<string> = new Set(["", "]]", "&&", "||", ")"]);

/** Parses `[[ ... ]]`. */
export function parseConditional(parser: Parser): Conditional {
  const first = parser.at++;
  const tests = parseTests(parser, parser.depth, first);
  expect(parser, "]]");
  const words = parser.tokens.slice(first, parser.at).filter((token) => token.kind === "word");
  return { kind: "conditional", words, tests };
}

function parseTests(parser: Parser, depth: number, first: number): Test[] {
  checkDepth(depth, spanFrom(parser, first));
  const groups: Test[][] = [];
  do {
    skipNewlines(parser);
    accept(parser, "!");
    const isGroup = accept(parser, "(");
    groups.push(isGroup ? parseTests(parser, depth + 1, first) : [parseTest(parser)]);
    if (isGroup) expect(parser, ")");
  } while (accept(parser, "&&") || accept(parser, "||"));
  return groups.flat();
}

function parseTest(parser: Parser): Test {
  const unary = ACCEPTED.unaryTest.test(upcoming(parser)) ? takeWord(parser).raw : null;
  const left = takeOperand(parser);
  const binary = !unary && ACCEPTED.binaryTest.test(upcoming(parser)) ? takeWord(parser).raw : null;
  const operands = binary ? [left, takeOperand(parser)] : [left];
  if (!AFTER_TEST.has(upcoming(parser))) refuseTest(parser);
  return { operator: unary ?? binary ?? "-n", operands };
}

function takeOperand(parser: Parser): Word {
  const text = upcoming(parser);
  if (text === "]]") unexpected(parser, "an operand");
  if (/^-(?!\d+$)/.test(text) || text === "!" || text === "((" || ACCEPTED.binaryTest.test(text)) refuseTest(parser);
  return takeWord(parser);
}

function refuseTest(parser: Parser): never {
  refuse("test", (parser.tokens[parser.at] as Token).span, excerpt(upcoming(parser)));
}
