/** What a command does, from harmless to worst. */
export type Effect = "read" | "unknown" | "write" | "irreversible" | "forbidden";

/** How a tool reads its flags. */
export type FlagSyntax = "getopt" | "permute" | "words" | "bundle" | "none";

/** What a flag or word can add to a command: a stricter effect, a use of the network, or the printing of secrets. */
export type Raise = Exclude<Effect, "read"> | "network" | "credential" | "environment" | "possible";

/** An option that allows a whole family of commands. */
export type Switch = "allowChecks" | "allowInlinePython";

/** What a command prints, as long as it is given nothing but these flags and operands. */
export interface OutputSchema {
  /** `word` has no blank, quote or glob character and no leading dash, `path` is absolute, and `input` is some of its input's lines. */
  shape: "integer" | "hash" | "word" | "path" | "input";
  /** It may print more than one. */
  several?: boolean;
  /** Names of the flags that keep the shape. */
  flags?: string;
  /** The operands that keep it. Left out, none. */
  operands?: string;
  /** How many operands it takes to get the shape. */
  required?: number;
}

/** One line of a tool's synopsis. */
export interface Synopsis {
  /** The effect before flags raise it. Left out: `read`, or `unknown` if there are subcommands and none is given. */
  effect?: Effect;
  /** The operands' roles, in order. Left out, a reader takes none, and any other effect takes any. */
  operands?: string;
  /** The least number of operands. Left out, any may be missing. */
  required?: number;
  /** What stands for the last operand when that is missing, such as `.`. */
  defaultOperand?: string;
  /** The option without which it is `ask`, or two of which either will do. */
  needs?: Switch | "allowChecks|allowInlinePython" | "nothing";
  /** What it prints that may be secret. `possible` is output that seldom holds a secret, such as a list of processes. */
  reveals?: "credential" | "environment" | "possible" | "nothing";
  /** True when it talks to another machine. Left out: the parent's, or false. */
  network?: boolean;
  output?: OutputSchema;
}

/** Another line of the synopsis, which flags select. A field that is left out is the schema's. */
export interface ToolForm extends Synopsis {
  /** Names of raising or refused flags that are harmless in this form. */
  forgives?: string;
}

/** Why a flag or command is refused. */
export interface Refusal {
  /** Completes a sentence whose subject is the flag or command, as in "runs a program". */
  reason?: string;
  /** What would pass instead. */
  hint?: string;
}

/** A tool or subcommand as plain JSON data. `docs/schemas.md` describes the notation. */
export interface ToolSchema extends Synopsis, Refusal {
  $schema?: string;
  description?: string;
  /** The manual or source, and its version, that the schema was taken from. */
  source?: string;
  /** The main name, where the key's names are aliases of one another. */
  name?: string;
  /** Harmless flags of this level alone. Any flag that is not listed is refused. */
  flags?: string;
  /** Harmless flags of this level and of every subcommand below it. */
  globalFlags?: string;
  /** Flags by what they raise the command to. */
  raises?: Readonly<Partial<Record<Raise, string>>>;
  /** Flags that are refused, each list with its reason. Their effect is `unknown` unless it is given. */
  refuses?: Readonly<Record<string, string | (Refusal & { effect?: Exclude<Effect, "read"> })>>;
  /** The values of any long flag that is not listed, for a command whose every parameter is harmless. */
  otherFlags?: string;
  /** Lists of flags among which only the last that is given selects a form. */
  lastWins?: readonly string[];
  /** Other forms, keyed by the flags that select them. The first that applies wins. */
  when?: Readonly<Record<string, ToolForm>>;
  /** Names for combinations of roles, for this level and below. */
  roles?: Readonly<Record<string, string>>;
  subcommands?: ToolTable;
  /** Subcommands whose names may hold `*`, and which may follow `groups`. The most specific name wins. */
  verbs?: ToolTable;
  /** Words that may stand before a verb, to any depth. */
  groups?: string;
  /** Left out: the parent's, or `getopt`. */
  syntax?: FlagSyntax;
  /** True when no argument at all, listed or not, can do harm. Only then may any unresolved word pass. */
  inert?: boolean;
  /** True when it takes keys or commands from its standard input, so that it passes only without any. */
  interactive?: boolean;
  /** True for a wrapper that only runs its `COMMAND`, so that rules apply to that command instead. */
  wrapper?: boolean;
  /** Whose settings or code it loads from the working directory, such as `git`. Left out: the parent's. */
  loads?: string;
  /** Where its use of the network goes unless the command names a host. Left out: the parent's, or any server. */
  reaches?: "registry" | "forge";
  /** The package managers, `npm` and `pip`, whose runners and project folders may supply it. */
  installedBy?: string;
  /** For a program: the commands that destroy remote data, with commas between them, by what they destroy. */
  destroys?: Readonly<Record<string, string>>;
  /** Built-in code that reads what the notation cannot say, such as a query. Only a built-in schema holds it as a function. */
  analyzer?: string | ((call: never) => object);
  /** Sole arguments that print help. Left out: the parent's, or `--help` unless the tool's effect is a change. */
  help?: string;
  /** Sole arguments that print the version, at this level alone. Left out: `--version`, on the same terms. */
  version?: string;
  /** Variables that steer the tool (`GIT_*`), and their harmless values (`GIT_PAGER={cat}`). Lower case matches any case. */
  variables?: string;
}

/** Schemas by name. A key may hold several names (`rm|unlink`), and an effect alone stands for `{ effect }`. */
export type ToolTable = Readonly<Record<string, ToolSchema | Effect>>;
