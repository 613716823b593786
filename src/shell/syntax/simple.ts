import {
  atRedirect,
  atWord,
  isSyntaxAtStart,
  type Parser,
  spanFrom,
  takeArgument,
  takeRedirect,
  takeWord,
  unexpected,
  upcoming,
} from "./parser.js";
import { ACCEPTED, refuse } from "./subset.js";
import type { AssignmentWord, Operator, Redirect, Statement, Token, Word } from "./tree.js";

const TIME_WORDS: ReadonlySet<string> = new Set(["time", "-p", "--"]);
const NAMED_DESCRIPTOR = /^\{(?:\w|[^\0-\x7f])+\}$/;
const SUBSCRIPT = /^[A-Za-z_]\w*\[/;

/** Parses assignments, words and redirects. */
export function parseSimple(parser: Parser): Statement {
  if (!atWord(parser) && !atRedirect(parser)) unexpected(parser, "a command");
  const first = parser.at;
  const assignments: AssignmentWord[] = [];
  const words: Word[] = [];
  const redirects: Redirect[] = [];
  let redirectsBoth = false;
  // After the keyword `time` and its flags, the shell is at the start of a command again.
  let afterTime = false;
  while (atWord(parser) || atRedirect(parser)) {
    const { span } = parser.tokens[parser.at] as Token;
    const raw = upcoming(parser);
    if (atRedirect(parser)) {
      redirects.push(takeRedirect(parser));
      redirectsBoth ||= raw[0] === "&";
    } else if (redirectsBoth) refuse("wordAfterBoth", span);
    else if (words.length === 0 && ACCEPTED.assignment.test(raw)) assignments.push(parseSetting(parser));
    else if (afterTime && raw !== "time" && isSyntaxAtStart(raw)) break;
    // bash reads on to the ], as in: a[ #] ; touch M
    else if ((words.length === 0 || afterTime) && SUBSCRIPT.test(raw)) refuse("subscript", span);
    else {
      afterTime = words.length === 0 ? raw === "time" : afterTime && TIME_WORDS.has(raw);
      words.push(takeArgument(parser));
      // Even with a blank, zsh sets the variable in `echo {PATH} >/dev/null`.
      if (NAMED_DESCRIPTOR.test(raw) && atRedirect(parser) && !descriptorAt(parser)) refuse("namedDescriptor", span);
    }
  }
  const span = spanFrom(parser, first);
  // Whether bash accepts this depends on what follows it.
  if (afterTime) refuse("bareTime", span);
  if (upcoming(parser) === "(" && upcoming(parser, -1).endsWith("=")) refuse("array", span);
  return { command: { kind: "simple", assignments, words }, redirects, span };
}

function descriptorAt({ tokens, at }: Parser): string {
  return (tokens[at] as Operator).descriptor;
}

function parseSetting(parser: Parser): AssignmentWord {
  const word = takeWord(parser);
  const [, name = "", plus] = ACCEPTED.assignment.exec(word.raw) ?? [];
  return { name, appends: plus === "+", word };
}
