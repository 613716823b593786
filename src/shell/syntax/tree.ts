// What `syntax/` makes of text: first tokens, then a tree.
import type { Finding } from "../../model/finding.js";
import type { Span } from "../../model/span.js";

/** A command line, read. */
export interface Script {
  readonly source: string;
  readonly tokens: readonly Token[];
  readonly body: List;
  /** Refusals that leave the line readable, so that a denial elsewhere in it still wins. */
  readonly findings: readonly Finding[];
}

/** What the scanner hands to the grammar. */
export type Token = Word | Operator | Heredoc | ArithmeticCommand;

/** A separator, parenthesis or redirect. The span of a newline includes the heredoc bodies after it. */
export interface Operator {
  readonly kind: "operator";
  readonly text: string;
  /** The digit in front of a redirect, or "". */
  readonly descriptor: string;
  readonly span: Span;
}

/** A heredoc's delimiter, where it stands, and its body. */
export interface Heredoc {
  readonly kind: "heredoc";
  readonly delimiter: Word;
  readonly body: Word;
  readonly span: Span;
}

/** One word, before expansion. */
export interface Word {
  readonly kind: "word";
  /** The text as typed, without continuations that could hide a keyword. */
  readonly raw: string;
  readonly parts: readonly WordPart[];
  readonly span: Span;
}

/** A piece of a word. */
export type WordPart = Text | Expansion;

/** A piece that the shell replaces. */
export type Expansion = Tilde | Parameter | Substitution | Arithmetic;

/** Text after quote removal. Unless it is quoted, its globs and braces are live. */
export interface Text {
  readonly kind: "text";
  readonly text: string;
  readonly quoted: boolean;
}

/** A `~` that a shell expands: alone or before `/`, before a user's name, or before anything else, as in `~1`. */
export interface Tilde {
  readonly kind: "tilde";
  readonly form: "home" | "user" | "other";
  /** The name after it, which is also the start of the next part. */
  readonly user: string;
  readonly span: Span;
}

/** `$name`, or `${name}` in one of its forms. */
export interface Parameter {
  readonly kind: "parameter";
  readonly name: string;
  readonly braced: boolean;
  /** True for `${#name}`. */
  readonly counts: boolean;
  /** `@`, `*` or a number. */
  readonly subscript: string | null;
  /** A default such as `:-`, a pattern edit such as `%`, or `:` for a substring. Otherwise "". */
  readonly operator: string;
  /** What follows the operator. For a substring it is terms, with `:` between offset and length. */
  readonly operand: readonly WordPart[];
  readonly quoted: boolean;
  readonly span: Span;
}

/** A command or process substitution. */
export interface Substitution {
  readonly kind: "substitution";
  readonly opener: "$(" | "`" | "<(" | ">(";
  readonly tokens: readonly Token[];
  readonly body: List;
  readonly quoted: boolean;
  readonly span: Span;
}

/** `$(( ))`. */
export interface Arithmetic {
  readonly kind: "arithmetic";
  readonly terms: Terms;
  readonly quoted: boolean;
  readonly span: Span;
}

/** A well-formed arithmetic expression that assigns nothing. Each text is one number, name, operator or parenthesis. */
export type Terms = readonly WordPart[];

/** Chains in the order that they run. */
export type List = readonly Chain[];

/** Pipelines joined by `&&` and `||`. */
export interface Chain {
  readonly pipelines: readonly Pipeline[];
  /** The `&` after it. */
  readonly background: Span | null;
  readonly endsLine: boolean;
}

/** Statements joined by pipes. */
export interface Pipeline {
  /** How it hangs on the pipeline before it. The first of a chain has "". */
  readonly connector: "" | "&&" | "||";
  readonly negated: boolean;
  /** True after the keyword `time`. Before a program, `time` is the command's first word instead. */
  readonly timed: boolean;
  readonly stages: readonly Statement[];
  /** True when any of its pipes is `|&`. */
  readonly pipesErrors: boolean;
}

/** A command with its redirects. */
export interface Statement {
  readonly command: Simple | Compound;
  readonly redirects: readonly Redirect[];
  readonly span: Span;
}

/** One redirect. */
export interface Redirect {
  readonly operator: string;
  readonly descriptor: string;
  /** For a heredoc, its delimiter. */
  readonly target: Word;
  readonly body: Word | null;
  readonly span: Span;
}

/** Assignments, then a program and its arguments. Either may be missing. */
export interface Simple {
  readonly kind: "simple";
  readonly assignments: readonly AssignmentWord[];
  readonly words: readonly Word[];
}

/** `name=value` or `name+=value`. */
export interface AssignmentWord {
  readonly name: string;
  readonly appends: boolean;
  readonly word: Word;
}

/** A command that the shell runs itself. */
export type Compound = Group | If | While | For | Case | Conditional | ArithmeticCommand;

/** `{ }` or `( )`. */
export interface Group {
  readonly kind: "group" | "subshell";
  readonly body: List;
}

/** `if`, with a branch for each `elif`. */
export interface If {
  readonly kind: "if";
  readonly branches: readonly { readonly condition: List; readonly body: List }[];
  readonly otherwise: List;
}

/** `while` or `until`. */
export interface While {
  readonly kind: "while" | "until";
  readonly condition: List;
  readonly body: List;
}

/** `for name in words`. */
export interface For {
  readonly kind: "for";
  /** `for`, the name and `in`. */
  readonly header: readonly [Word, Word, Word];
  readonly words: readonly Word[];
  readonly body: List;
  readonly bodySpan: Span;
}

/** `case`. */
export interface Case {
  readonly kind: "case";
  /** `case`, the subject and every pattern. */
  readonly words: readonly Word[];
  readonly arms: readonly List[];
}

/** `[[ ]]`. */
export interface Conditional {
  readonly kind: "conditional";
  /** All of its words, with the brackets. */
  readonly words: readonly Word[];
  readonly tests: readonly Test[];
}

/** One test in `[[ ]]`. A word on its own has the operator `-n`. */
export interface Test {
  readonly operator: string;
  readonly operands: readonly Word[];
}

/** `(( ))`. */
export interface ArithmeticCommand {
  readonly kind: "arithmetic-command";
  readonly terms: Terms;
  readonly span: Span;
}

/** Every expansion among the parts and inside them, outermost first, but none from the commands of a substitution. */
export function expansionsIn(parts: readonly WordPart[]): Expansion[] {
  const found: Expansion[] = [];
  const visit = (part: WordPart): void => {
    if (part.kind === "text") return;
    found.push(part);
    if (part.kind === "arithmetic") part.terms.forEach(visit);
    if (part.kind === "parameter") part.operand.forEach(visit);
  };
  parts.forEach(visit);
  return found;
}

/** Whether the parts run a command. */
export function hasSubstitution(parts: readonly WordPart[]): boolean {
  return expansionsIn(parts).some(({ kind }) => kind === "substitution");
}

/** The text of a part that is unquoted text, else "". */
export function bareText(part: WordPart | undefined): string {
  return part?.kind === "text" && !part.quoted ? part.text : "";
}
