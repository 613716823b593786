// Lists, pipelines and compound commands.
import { checkDepth, excerpt } from "../../model/finding.js";
import { VARIABLE_NAME } from "../../model/text.js";
import { parseConditional } from "./conditional.js";
import {
  accept,
  atRedirect,
  atWord,
  CLOSERS,
  checkApart,
  expect,
  type Parser,
  skipNewlines,
  spanFrom,
  takeArgument,
  takePlainWord,
  takeRedirect,
  takeWord,
  unexpected,
  upcoming,
} from "./parser.js";
import { parseSimple } from "./simple.js";
import { ACCEPTED, refuse } from "./subset.js";
import type * as Tree from "./tree.js";

/** Arranges the tokens of the line, or of a substitution at some depth, into a list. */
export function parseTokens(tokens: readonly Tree.Token[], depth: number): Tree.List {
  const parser: Parser = { tokens, inSubstitution: depth > 0, at: 0, depth };
  const list = parseList(parser);
  if (parser.at < tokens.length) unexpected(parser, "a new command");
  return list;
}

/** Parses up to the word or operator that closes the list. It may be empty. */
function parseList(parser: Parser): Tree.List {
  const chains: Tree.Chain[] = [];
  for (skipNewlines(parser); !CLOSERS.has(upcoming(parser)); skipNewlines(parser)) {
    const pipelines = [parsePipeline(parser, "")];
    for (let next = upcoming(parser); next === "&&" || next === "||"; next = upcoming(parser)) {
      parser.at++;
      skipNewlines(parser);
      pipelines.push(parsePipeline(parser, next));
    }
    const background = accept(parser, "&") ? spanFrom(parser, parser.at - 1) : null;
    const isSeparated = background !== null || accept(parser, ";");
    const endsLine = upcoming(parser) === "\n";
    chains.push({ pipelines, background, endsLine });
    if (!isSeparated && !endsLine) break;
  }
  return chains;
}

function parseBody(parser: Parser, closer?: string): Tree.List {
  const list = parseList(parser);
  if (list.length === 0) unexpected(parser, "a command");
  if (closer) expect(parser, closer);
  return list;
}

function parsePipeline(parser: Parser, connector: Tree.Pipeline["connector"]): Tree.Pipeline {
  const negated = accept(parser, "!");
  const second = upcoming(parser, 1);
  // Before a program, `time` is peeled like any other wrapper.
  const timed = upcoming(parser) === "time" && (ACCEPTED.compound.has(second) || ACCEPTED.assignment.test(second));
  if (timed) parser.at++;
  const stages = [parseStatement(parser)];
  let pipesErrors = false;
  for (let next = upcoming(parser); next === "|" || next === "|&"; next = upcoming(parser)) {
    parser.at++;
    pipesErrors ||= next === "|&";
    skipNewlines(parser);
    stages.push(parseStatement(parser));
  }
  return { connector, negated, timed, stages, pipesErrors };
}

function parseStatement(parser: Parser): Tree.Statement {
  const first = parser.at;
  const keyword = upcoming(parser);
  if (CLOSERS.has(keyword) || keyword === "in" || keyword === "]]" || keyword === "!") unexpected(parser, "a command");
  if (keyword === "select" || keyword === "coproc") refuse("keyword", spanFrom(parser, first), excerpt(keyword));
  if (keyword === "function" || (atWord(parser) && upcoming(parser, 1) === "(" && upcoming(parser, 2) === ")"))
    refuse("function", spanFrom(parser, first));
  if (!ACCEPTED.compound.has(keyword) && keyword !== "((") return parseSimple(parser);

  checkDepth(++parser.depth, spanFrom(parser, first));
  const command = parseCompound(parser, keyword);
  parser.depth--;
  const redirects: Tree.Redirect[] = [];
  while (atRedirect(parser)) redirects.push(takeRedirect(parser));
  if (redirects.length > 0 && atWord(parser)) unexpected(parser, "a separator");
  return { command, redirects, span: spanFrom(parser, first) };
}

function parseCompound(parser: Parser, keyword: string): Tree.Compound {
  switch (keyword) {
    case "[[":
      return parseConditional(parser);
    case "((":
      return parser.tokens[parser.at++] as Tree.ArithmeticCommand;
    case "if":
      return parseIf(parser);
    case "for":
      return parseFor(parser);
    case "case":
      return parseCase(parser);
    case "while":
    case "until":
      parser.at++;
      return { kind: keyword, condition: parseBody(parser, "do"), body: parseBody(parser, "done") };
    default:
      parser.at++;
      return { kind: keyword === "(" ? "subshell" : "group", body: parseBody(parser, keyword === "(" ? ")" : "}") };
  }
}

function parseIf(parser: Parser): Tree.If {
  const branches: Tree.If["branches"][number][] = [];
  do {
    parser.at++;
    branches.push({ condition: parseBody(parser, "then"), body: parseBody(parser) });
  } while (upcoming(parser) === "elif");
  const otherwise = accept(parser, "else") ? parseBody(parser) : [];
  expect(parser, "fi");
  return { kind: "if", branches, otherwise };
}

function parseFor(parser: Parser): Tree.For {
  const first = parser.at;
  if (upcoming(parser, 1) === "((") refuse("forHeader", spanFrom(parser, first));
  const [keyword, name] = [takeWord(parser), takeWord(parser)];
  if (upcoming(parser) !== "in" || name.raw === "in" || !VARIABLE_NAME.test(name.raw)) {
    refuse("forHeader", spanFrom(parser, first));
  }
  const header = [keyword, name, takeWord(parser)] as const;
  const words: Tree.Word[] = [];
  while (atWord(parser)) words.push(takeArgument(parser));
  if (!accept(parser, ";") && !accept(parser, "\n")) unexpected(parser, "; do");
  const bodyStart = parser.at;
  skipNewlines(parser);
  if (upcoming(parser) === "{") refuse("forHeader", spanFrom(parser, first));
  expect(parser, "do");
  return { kind: "for", header, words, body: parseBody(parser, "done"), bodySpan: spanFrom(parser, bodyStart) };
}

function parseCase(parser: Parser): Tree.Case {
  const first = parser.at;
  if (parser.inSubstitution) refuse("nestedCase", spanFrom(parser, first));
  const words = [takeWord(parser), takePlainWord(parser)];
  skipNewlines(parser);
  expect(parser, "in");
  const arms: Tree.List[] = [];
  for (skipNewlines(parser); upcoming(parser) !== "esac"; skipNewlines(parser)) {
    const isOpened = accept(parser, "(");
    do words.push(takePlainWord(parser));
    while (accept(parser, "|"));
    expect(parser, ")");
    if (isOpened) checkApart(parser);
    arms.push(parseList(parser));
    if (upcoming(parser).endsWith("&")) refuse("fallThrough", spanFrom(parser, parser.at));
    if (!accept(parser, ";;")) break;
  }
  expect(parser, "esac");
  return { kind: "case", words, arms };
}
