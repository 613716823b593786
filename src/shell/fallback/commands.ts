// The commands that can still be recognised in an unreadable line.

import type { Argument } from "../../model/argument.js";
import { assignmentOf } from "../../model/assignment.js";
import type { Command, Input, Redirection, Surroundings } from "../../model/command.js";
import { MAX_LENGTH } from "../../model/limits.js";
import { startingWith } from "../../model/value.js";
import { valueIn } from "../resolve/inherited.js";
import { type Fragment, fragmentsOf, type RoughWord } from "./fragments.js";

const LEADING_KEYWORD = /^(?:if|then|elif|else|fi|while|until|do|done|esac|coproc|always|nocorrect|[!{}-])$/;
const OPENING_KEYWORD = /^(?:if|while|until|\{)$/;
const HEADER_KEYWORD = /^(?:for|select|case)$/;
const ASSIGNMENT = /^[A-Za-z_]\w*(?:\[[^\]]*\])?\+?=/;
const LEADING_VARIABLE = /^(?:\$(\w+)|\$\{(\w+)\}|~(?=\/|$))/;
const BRACE_LIST = /^([^{}]{0,256})\{([^{},]*,[^{}]*)\}([^{}]{0,256})$/;

/** Whatever simple commands the text holds, in order. It never throws, and may only be used to be stricter. */
export function commandsInUnreadable(source: string, { env }: Surroundings): Command[] {
  const commands = new Map<Fragment | null, Command>();
  for (const fragment of fragmentsOf(source.slice(0, MAX_LENGTH)).flatMap(withZshReading)) {
    // The cut could make `rm -r /` of `rm -r /tmp`.
    if (source.length > MAX_LENGTH && fragment.words.at(-1)?.span[1] === MAX_LENGTH) continue;
    const command = commandOf(fragment, inputOf(fragment, commands.get(fragment.from), source), env);
    if (command) commands.set(fragment, command);
  }
  return [...commands.values()].sort((a, b) => a.span[0] - b.span[0]);
}

/** What zsh runs where bash sees a program's name, as in `repeat 3 rm a`. Empty for any other command. */
export function behindKeywords(command: Command): Command[] {
  const { kind, words } = command;
  const start = kind === "program" ? commandStart((index) => words[index]?.text ?? "") : 0;
  return start > 0 && start < words.length ? [{ ...command, ...withAssignments(words.slice(start)) }] : [];
}

/** bash takes a `}` among the words for text, and zsh for the end of a group: `{ ls } always { rm a }`. */
function withZshReading(fragment: Fragment): Fragment[] {
  const { words } = fragment;
  const ends = [...words.keys()].filter((index) => index > 0 && words[index]?.text === "}" && !words[index].isQuoted);
  if (ends.length === 0) return [fragment];
  return [fragment, ...[0, ...ends].map((start, index) => ({ ...fragment, words: words.slice(start, ends[index]) }))];
}

/** A shell runs its input, as in `bash <<< 'rm a'`. */
function inputOf({ words }: Fragment, from: Command | undefined, source: string): Input {
  const word = words.findLast(({ redirect }) => redirect.startsWith("<<"));
  if (!word) return from ? { kind: "pipe", from } : { kind: "unknown" };
  return {
    kind: "text",
    text: { text: word.body ? source.slice(...word.body) : word.text, span: word.span, unknown: null },
  };
}

function commandOf({ words: all, inSubstitution }: Fragment, input: Input, env: Surroundings["env"]): Command | null {
  const keywordAt = (index: number): string => (all[index]?.isQuoted ? "" : (all[index]?.text ?? ""));
  const start = commandStart(keywordAt);
  const rough = all.slice(start);
  const [first, last] = [rough[0], rough.at(-1)];
  if (!first || !last || HEADER_KEYWORD.test(keywordAt(start))) return null;
  const plain = rough.filter((word) => !isTarget(word)).flatMap(listedIn);
  return {
    kind: "program",
    ...withAssignments(plain.map((word) => argumentOf(word, env))),
    redirections: rough.filter(isTarget).map((word) => redirectionOf(word, env)),
    directories: null,
    input,
    span: [first.span[0], last.span[1]],
    inBackground: false,
    inSubstitution,
  };
}

function isTarget({ redirect }: RoughWord): boolean {
  return redirect !== "";
}

function withAssignments(all: readonly Argument[]): Pick<Command, "assignments" | "words"> {
  const start = all.findIndex(({ text }) => !ASSIGNMENT.test(text));
  const words = start < 0 ? [] : all.slice(start);
  const assignments = all.slice(0, all.length - words.length).map((word) => assignmentOf(word, words.length > 0));
  return { assignments, words };
}

/** The index after the keywords in front of a command. */
function commandStart(keywordAt: (index: number) => string): number {
  let at = 0;
  for (;;) {
    const keyword = keywordAt(at);
    // A name follows `function`, and may follow `coproc`. A count follows `repeat`.
    if (keyword === "function" || keyword === "repeat") at += 2;
    else if (keyword === "coproc" && OPENING_KEYWORD.test(keywordAt(at + 2))) at += 2;
    else if (HEADER_KEYWORD.test(keyword) && keywordAt(at + 2) === "do") at += 2;
    else if (keyword === "time" && keywordAt(at + 1) === "-p" && LEADING_KEYWORD.test(keywordAt(at + 2))) at += 2;
    else if (LEADING_KEYWORD.test(keyword) || (keyword === "time" && LEADING_KEYWORD.test(keywordAt(at + 1)))) at++;
    else return at;
  }
}

/** The words of one plain brace list, as in `git {push,origin}`. */
function listedIn(word: RoughWord): RoughWord[] {
  const isPlain = !word.isQuoted && word.certain === null && !ASSIGNMENT.test(word.text);
  const [, before, list, after] = (isPlain && BRACE_LIST.exec(word.text)) || [];
  return list?.split(",").map((item) => ({ ...word, text: before + item + after })) ?? [word];
}

function argumentOf({ text, certain, span }: RoughWord, env: Surroundings["env"]): Argument {
  if (certain === null) return { text, span, unknown: null };
  const [typed, bare, braced] = (certain === 0 && LEADING_VARIABLE.exec(text)) || [];
  const value = typed === undefined ? undefined : valueIn(env, bare ?? braced ?? "HOME");
  const rest = text.slice(typed?.length);
  if (value !== undefined && value.length < 256 && !/[$`*?]/.test(rest))
    return { text: value + rest, span, unknown: null };
  return {
    text,
    span,
    unknown: { ...startingWith(typed === "~" ? "~" : text.slice(0, certain)), carriesData: false, several: true },
  };
}

function redirectionOf(word: RoughWord, env: Surroundings["env"]): Redirection {
  const descriptor = /^[^<>&]*/.exec(word.redirect)?.[0] ?? "";
  const operator = word.redirect.slice(descriptor.length);
  // `>&-x` closes the descriptor, and opens no file.
  const target = operator.endsWith("&") && word.text[0] === "-" ? { ...word, text: "-", certain: null } : word;
  return { operator, descriptor, target: argumentOf(target, env), body: null, span: word.span };
}
