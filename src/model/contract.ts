import type { Action, Objection } from "./action.js";
import type { Span } from "./span.js";
import type { ToolTable } from "./tool-schema.js";

/** Whether a read-only mode may run the command. */
export type Decision = "allow" | "ask" | "deny";

/** How much confirmation a host that lets a person override should demand. */
export type Tier = "auto-allow" | "standard-prompt" | "typed-prompt" | "hard-deny";

/** The kind of a refusal. Codes are stable; messages are not. */
export type ReasonCode =
  | "empty"
  | "too-large"
  | "syntax"
  | "unsupported"
  | "unresolvable"
  | "opaque-wrapper"
  | "environment"
  | "redirect"
  | "destructive"
  | "unknown-command"
  | "unknown-argument"
  | "network"
  | "denied"
  | "internal"
  | "secret"
  | "outside"
  | "loss";

/** A command's leading words, and what to do with every command that has them. */
export interface CommandRule {
  command: string;
  /** `allow` clears what `extraSafe` does. For `ask` and `deny`, a flag matches in any place and spelling. */
  decision: Decision;
  /** For `allow`: no further arguments. */
  exact?: boolean;
  /** For `ask` and `deny`: what the model or the person is told. */
  message?: string;
}

/** One cause of a refusal. */
export interface Reason {
  code: ReasonCode;
  message: string;
  span: Span;
  /** The rule that applied, such as `git push --force` or the source of a caller's pattern. */
  rule?: string;
  /** What would pass instead. */
  hint?: string;
}

/** One redirect of a segment. */
export interface Redirect {
  /** The operator with its descriptor, such as `2>` or `<<`. */
  operator: string;
  target: string;
  /** True when the target is a file opened for writing. */
  writes: boolean;
  span: Span;
}

/** One simple command, wherever it stands: in a list, a substitution, `xargs` or `find -exec`. */
export interface Segment {
  /** What patterns and predicates see: `argv` joined by one space. */
  command: string;
  /** The resolved words, without leading assignments, wrappers and redirects. */
  argv: string[];
  /** The wrappers that were peeled, outermost first. */
  wrappers: string[];
  redirects: Redirect[];
  /** True when the segment writes to a file through a redirect. */
  hasRedirect: boolean;
  hasSubstitution: boolean;
  /** What it reads, writes, loads, reveals and runs, its wrappers and redirects included. */
  actions: Action[];
  span: Span;
  /** Inside a predicate, this is the decision so far. */
  decision: Decision;
}

/** The answer for one command line. */
export interface Verdict {
  decision: Decision;
  tier: Tier;
  typed: string;
  /** The line as it was judged, safely quoted. Unresolved words stay as typed. Null if it is unreadable. */
  resolved: string | null;
  /** True when nothing in `resolved` is left for the shell to expand. */
  exact: boolean;
  /** Empty on allow. Unresolvable words come first, the rest in source order. */
  reasons: Reason[];
  segments: Segment[];
}

/** A verdict that is fit for a log: JSON-ready, with every secret masked. */
export type AuditRecord = Omit<Verdict, "segments">;

/** One object for each verdict, which all its calls of `checkAction` share. */
export interface VerdictContext {
  /** The options that the verdict is made under. */
  readonly options: Options;
}

/** What `pwd`, `pwd -P` and `git rev-parse --show-toplevel` ask for. */
export type FolderQuery = "logical" | "physical" | "repository";

/** Converts paths on a system that does not spell them as the core does, with `/` as the root and the separator. */
export interface PathSpelling {
  /** Null where the text alone does not say what the path starts from, as for `C:file`. */
  portable(text: string): string | null;
  native(path: string): string;
}

/** The rules that look at the disk. `loadPolicy` makes one. */
export interface DiskPolicy {
  /** Present on Windows. */
  readonly paths?: PathSpelling | undefined;
  /** Starts one verdict. The function that it returns is asked about each action. */
  start(options: Options): (action: Action, segment: Segment) => Objection | undefined;
  /** The real paths of the secret files in or below these absolute paths, and of the folders that cannot be searched. */
  secretFilesIn?(paths: readonly string[], options: Options): string[];
  /** For one verdict: the folder that a query prints in a directory, which may be relative to `cwd`, if that is certain. */
  printedFolders?(options: Options): (query: FolderQuery, directory: string) => string | undefined;
}

/** The caller's policy. Every field is optional, and leaving all out gives the built-in policy. */
export interface Options {
  /** Allows matching segments whose program or arguments are unknown. Anchor these at both ends. */
  extraSafe?: readonly RegExp[];
  /** Denies matching segments, whatever else permits them. */
  extraDestructive?: readonly RegExp[];
  /** Allows one segment that is unknown, or that the built-in rules take for a change. Redirects and variables are still judged. */
  allowCommand?: (command: string, segment: Segment) => boolean;
  /** Denies one segment, whatever else permits it. */
  denyCommand?: (command: string, segment: Segment) => boolean;
  /** Like `extraDestructive`, each with a message for whoever gave the command. */
  denials?: readonly { pattern: RegExp; message?: string }[];
  /** Commands to allow, ask about or deny, written as they are typed. The strictest that matches decides. */
  commandRules?: readonly CommandRule[];
  /** Objects to one action, whatever else permits it. A string or `true` denies. */
  checkAction?: (
    action: Action,
    segment: Segment,
    context: VerdictContext,
  ) => Objection | string | boolean | null | undefined;
  /** The rules for secrets, readable folders, project settings and hosts, which `loadPolicy` sets. */
  diskPolicy?: DiskPolicy;
  /** Lets redirects write to any literal file. Left out, only the null device and the standard streams pass. */
  allowRedirects?: boolean;
  /** Accepts `$( )`, backticks and `<( )` where no output could change the verdict. Left out, they are refused. */
  allowCommandSubstitution?: boolean;
  /** Accepts variables, globs, `~` and braces where no value could change the verdict. Left out, they are refused. */
  allowUnresolved?: boolean;
  /** False refuses reads that leave the machine. Left out, they pass. */
  allowNetwork?: boolean;
  /** Accepts the project's linters, type checkers and metadata queries, which run its config and plugins. */
  allowChecks?: boolean;
  /** Accepts inline Python that keeps to a read-only subset. */
  allowInlinePython?: boolean;
  /** The shell's variables, for `$NAME`, `${NAME}` and `~`. Left out, none of them resolves. */
  env?: Readonly<Record<string, string | undefined>>;
  /** Where the command starts. Left out, relative and absolute paths are never taken for one another. */
  cwd?: string;
  /** Folders, relative to `cwd`, that redirects, plain output flags, `mkdir`, `touch` and `tee` may write in. */
  writablePaths?: readonly string[];
  /** Lets `rm`, `mv`, `cp` and `sed -i` change what lies inside `writablePaths`. */
  allowEdits?: boolean;
  /** Further tool schemas. One that has a built-in tool's name replaces it, unless that is a shell or wrapper. */
  tools?: ToolTable;
  /** Further tool schemas, merged into the built-in ones of the same names. */
  extraTools?: ToolTable;
  /** Receives every decision. If it throws, the command is refused. */
  onDecision?: (record: AuditRecord) => void;
}

/** One top-level command, as `parseCommandSegments` reports it. */
export interface ParsedSegment {
  /** Quotes removed, one space between words, redirects kept. */
  command: string;
  /** True when the segment writes to a file through a redirect. */
  hasRedirect: boolean;
  hasSubstitution?: true;
  /** Set for `&`, process substitution and unreadable input. Treat such a segment as unsafe. */
  unsafeOperator?: string;
}

/** A simple command without its wrappers. */
export interface PeeledCommand {
  argv: string[];
  /** Outermost first. */
  wrappers: string[];
  /** The variables set in front of the command or by `env`. */
  env: Record<string, string>;
}

/** A catalogued tool's arguments, sorted by its schema. Flags keep their values, word for word. */
export interface ToolInvocation {
  tool: string;
  subcommand: string[];
  /** Flags before the last word of the subcommand. */
  globalFlags: string[];
  /** Flags after it. */
  leafFlags: string[];
  /** The operands. */
  rest: string[];
}
