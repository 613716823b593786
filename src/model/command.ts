// What `shell/resolve/` makes of a line, and all that the later stages know of the shell.
import type { Argument } from "./argument.js";
import type { Finding } from "./finding.js";
import type { Span } from "./span.js";
import type { Unknown } from "./value.js";

/** A command line, read and resolved. */
export interface Line {
  /** Every command, each before those in its substitutions. */
  readonly commands: readonly Command[];
  readonly blocks: readonly Block[];
  /** Refusals of the syntax that leave the line readable. */
  readonly findings: readonly Finding[];
  /** The line as it was judged, safely quoted. */
  readonly resolved: string;
  /** True when nothing in `resolved` is left for the shell to expand. */
  readonly exact: boolean;
}

/** Each folder that the shell may be in: absolute, or relative to where the line starts, which is `.`. Null if unknown. */
export type Directories = readonly string[] | null;

/** A simple command, or the words of a `for`, `case`, `[[` and the like. */
export interface Command {
  /** The first word of a `program` is looked up. `syntax` is run by the shell. */
  readonly kind: "program" | "syntax";
  /** The variables that it sets: in front of its words, on their own, or as the variable of a loop. */
  readonly assignments: readonly Assignment[];
  readonly words: readonly Argument[];
  readonly redirections: readonly Redirection[];
  readonly directories: Directories;
  readonly input: Input;
  readonly span: Span;
  readonly inBackground: boolean;
  readonly inSubstitution: boolean;
}

/** The redirects of a compound command, as in `{ a; b; } > file`. */
export interface Block {
  readonly redirections: readonly Redirection[];
  readonly directories: Directories;
  /** The commands in it, in order, without those in substitutions. */
  readonly commands: readonly Command[];
}

/** What a command's standard input is. */
export type Input =
  /** Nothing in the line feeds it. */
  | { readonly kind: "inherited" }
  /** It gets all that one simple command prints, and nothing else. */
  | { readonly kind: "pipe"; readonly from: Command }
  /** Its own heredoc or here-string is all that it gets, and this is the exact text. */
  | { readonly kind: "text"; readonly text: Argument }
  /** The line certainly feeds it a pipe or file, and no more is known. */
  | { readonly kind: "fed" }
  /** The line may feed it. `isEmpty` is set where its one input is /dev/null. */
  | { readonly kind: "unknown"; readonly isEmpty?: true };

/** One redirect. */
export interface Redirection {
  /** Without its descriptor. */
  readonly operator: string;
  /** One digit, or "". */
  readonly descriptor: string;
  /** For a heredoc, its delimiter. */
  readonly target: Argument;
  /** A heredoc's body. */
  readonly body: Argument | null;
  readonly span: Span;
}

/** A variable that a command sets. */
export interface Assignment {
  readonly name: string;
  /** The word that names it: `NAME=value`, or the bare name. */
  readonly word: Argument;
  /** Null when the text does not show the value. */
  readonly value: string | null;
  /** True when programs inherit it. */
  readonly exported: boolean;
}

/** What is certain about all that a command prints. It may always print nothing, since it may fail. */
export interface Output {
  /** What holds for each line or name. Where items end in a newline and may hold any text, one may hold a newline too. */
  readonly items: Unknown;
  /** What ends an item. */
  readonly terminator: "\n" | "\0";
  /** The one line that it prints, where it is also certain not to fail. */
  readonly text?: string | undefined;
}

/** Gives `/c/x` for `C:\x`, or null if it is not known where the path starts. */
export type PortablePath = (text: string) => string | null;

/** What `shell/resolve/` is told from outside. */
export interface Surroundings {
  /** The shell's variables. */
  readonly env: Readonly<Record<string, string | undefined>> | undefined;
  /** True under `allowUnresolved`: values that the line itself fixes are followed. */
  readonly followsValues: boolean;
  /** True under `allowCommandSubstitution`. */
  readonly acceptsSubstitution: boolean;
  /** What the tool table knows of a command's output, with its redirects taken into account. */
  readonly outputOf: (command: Command) => Output | null;
  /** The exact line that a command with a known output prints, if the disk policy can tell. */
  readonly textOf?: ((command: Command) => string | undefined) | undefined;
  /** On Windows: how the disk policy converts a path. */
  readonly portablePath?: PortablePath | undefined;
}
