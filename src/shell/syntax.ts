import type { Argument } from "../argument.js";
import type { Span } from "../contract.js";

/** Stands for an expansion in a token's value. It is refused in input, so it cannot be forged. */
export const PLACEHOLDER = "\0";

/** The one empty list, shared because a line can have many thousands of them. */
export const NONE: readonly never[] = [];

/** The list with one more item. It starts at its exact size, where `push` would reserve room for many. */
export function plus<T>(list: readonly T[], item: T): readonly T[] {
  if (list.length === 0) return [item];
  (list as T[]).push(item);
  return list;
}

/** A part of a word that the shell may replace. */
export interface Expansion {
  /** `literal` is a bracket or brace that turned out to start nothing. */
  kind: "variable" | "substitution" | "process" | "tilde" | "glob" | "brace" | "literal";
  start: number;
  end: number;
  inDoubleQuotes: boolean;
  /** Its result may be any number of words. */
  splits: boolean;
  /** The variable that gives its value, where `env` may supply it. */
  name: string | null;
  /** The tokens of a substitution. */
  tokens: Token[] | null;
}

/** A word or operator. A newline's `raw` also holds the heredocs that follow it. */
export interface Token {
  kind: "word" | "operator";
  /** The text as typed, without line continuations where those could hide a keyword. */
  raw: string;
  /** A word after quote removal, with a placeholder for each expansion; or an operator without its descriptor. */
  value: string;
  span: Span;
  expansions: readonly Expansion[];
  /** On a heredoc's delimiter: the body, which has expansions but no value. */
  heredoc: Token | null;
  /** What the grammar made of it. Null for operators and keywords. */
  word: Word | null;
}

/** Where a word stands decides what the shell expands in it and how it is written back. */
export type Position = "program" | "argument" | "assignment" | "text" | "verbatim";

/** A word in its place in a command. */
export interface Word extends Argument {
  token: Token;
  position: Position;
}

/** A redirect as typed. */
export interface Redirection {
  /** The operator without its descriptor. */
  operator: string;
  descriptor: string;
  target: Word;
  heredoc: Word | null;
  span: Span;
}

/** A simple command, or the part of a compound command that holds words: its header or its redirects. */
export interface Command {
  /** The words of `for`, `case` and `[[` include the keyword. */
  kind: "simple" | "for" | "case" | "[[" | "redirects";
  assignments: readonly Word[];
  words: readonly Word[];
  redirections: readonly Redirection[];
  span: Span;
  /** For `redirects`: the commands of the compound that they apply to. */
  covers: readonly Command[];
  isCovered: boolean;
  inSubstitution: boolean;
  inBackground: boolean;
  /** True when its standard input is a pipe. */
  piped: boolean;
  /** The bodies of the substitutions in its words. */
  substitutions: readonly Sequence[];
}

/** Commands that run in a shell of their own, once in order, on a condition, or again and again. */
export interface Compound {
  kind: "subshell" | "group" | "branch" | "loop";
  /** The header and the redirects, which the shell handles before any body. */
  prelude: Command[];
  bodies: Sequence[];
}

/** A pipeline, and how it hangs on the one before it. */
export interface Pipeline {
  connector: ";" | "&&" | "||";
  negated: boolean;
  stages: (Command | Compound)[];
}

/** Pipelines in the order that they run. */
export type Sequence = Pipeline[];
