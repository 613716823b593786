// All that changes during a walk over the tree, and what each step is told about where it stands.
import type { Block, Command, Input, Output, Surroundings } from "../model/command.js";
import { checkDepth, doubt, type Finding, Unreadable } from "../model/finding.js";
import { MAX_LENGTH } from "../model/limits.js";
import type { Span } from "../model/span.js";
import type { Expansion, FunctionDefinition, Script, Statement, Substitution, Word } from "../syntax/tree.js";
import { join, type State } from "./state.js";
import { shapeOf, type Value } from "./value.js";

const SPARE_FUEL = 65_536;

/** What one walk collects. It is private to the walk. */
export interface Ledger {
  readonly script: Script;
  readonly surroundings: Surroundings;
  /** The names that `env` must not supply, because the line sets them. */
  readonly withheld: ReadonlySet<string>;
  readonly commands: Command[];
  readonly blocks: Block[];
  readonly findings: Finding[];
  /** What each substitution printed when it was last walked. */
  readonly outputs: Map<Substitution, Output | null>;
  /** The values from `env`, and the literal words that are written back otherwise than typed. */
  readonly spellings: Map<Expansion | Word, string>;
  /** The names that were looked for in `env`, and those that the line sets. */
  readonly consulted: Set<string>;
  readonly assigned: Set<string>;
  /** The names that arithmetic sets, and where a name is set to anything but a number. */
  readonly counters: Set<string>;
  readonly texts: Map<string, Span>;
  readonly functions: Map<string, FunctionDefinition>;
  readonly called: Set<FunctionDefinition>;
  /** Inside a loop or function: every state so far, joined, since `break` or `return` may leave from any of them. */
  passed: State | null;
  /** Every state of the current line in which an expansion may fail, joined. */
  abandoned: State | null;
  /** Every variable that the text names, once something needs them. */
  mentioned: readonly string[] | null;
  isExact: boolean;
  /** How many more characters may be expanded, and how many more `env` may add to the line. */
  fuel: number;
  room: number;
}

/** Where a statement stands. */
export interface Context {
  readonly ledger: Ledger;
  readonly input: Input;
  readonly inSubstitution: boolean;
  readonly inBackground: boolean;
  /** False in backticks, heredocs and `${ }`, where a value from `env` could not be written back. */
  readonly writesBack: boolean;
  readonly depth: number;
  /** The functions that are running. */
  readonly calls: readonly FunctionDefinition[];
  /** The `local` commands that open the running function. */
  readonly locals: ReadonlySet<Statement>;
}

/** Where a word is expanded. */
export interface Scope {
  readonly ledger: Ledger;
  readonly state: State;
  readonly writesBack: boolean;
}

/** An empty ledger. Loops and calls may cost a few times the line's length, so time stays linear. */
export function openLedger(script: Script, surroundings: Surroundings, withheld: ReadonlySet<string>): Ledger {
  const { length } = script.source;
  return {
    script,
    surroundings,
    withheld,
    commands: [],
    blocks: [],
    findings: [...script.findings],
    outputs: new Map(),
    spellings: new Map(),
    consulted: new Set(),
    assigned: new Set(),
    counters: new Set(),
    texts: new Map(),
    functions: new Map(),
    called: new Set(),
    passed: null,
    abandoned: null,
    mentioned: null,
    isExact: true,
    fuel: 4 * length + SPARE_FUEL,
    room: MAX_LENGTH - length,
  };
}

/** Pays for work, or stops the walk. */
export function spend(ledger: Ledger, amount: number, span: Span): void {
  ledger.fuel -= amount;
  if (ledger.fuel >= 0) return;
  const message = "its loops, functions and variables make the command too large to follow";
  throw new Unreadable("too-large", message, span, "Run the parts one by one.");
}

/** Returns a function that takes back the commands, blocks and findings that are added from now on. */
export function checkpoint({ commands, blocks, findings }: Ledger): () => void {
  const lengths = [commands.length, blocks.length, findings.length] as const;
  return () => {
    [commands.length, blocks.length, findings.length] = lengths;
  };
}

/** Notes that the line sets a variable other than by arithmetic. */
export function noteAssignment(ledger: Ledger, name: string, value: Value, span: Span): void {
  ledger.assigned.add(name);
  const { integer } = shapeOf(value);
  if (integer === null || (integer === "loose" && typeof value === "string")) ledger.texts.set(name, span);
}

/** Notes that an expansion may fail here. The shell then drops the rest of the line, and goes on with the next one. */
export function noteFailure({ ledger, state }: Pick<Scope, "ledger" | "state">): void {
  ledger.abandoned = join(ledger.abandoned ?? state, state);
}

/** Refuses a construct that is only judged where values are followed. */
export function requireFollowing(ledger: Ledger, construct: string, span: Span): void {
  ledger.isExact = false;
  if (ledger.surroundings.followsValues) return;
  const hint = "Write the values and commands out. The host can set allowUnresolved.";
  ledger.findings.push(
    doubt("unresolvable", `what ${construct} does is only known once the shell runs it`, span, hint),
  );
}

/** Refuses something that leaves the line readable. */
export function refuseSoftly({ ledger }: Context, message: string, span: Span, hint: string): void {
  ledger.findings.push(doubt("unsupported", message, span, hint));
}

/** The context one level further in. */
export function deeper(context: Context, span: Span): Context {
  checkDepth(context.depth + 1, span);
  return { ...context, depth: context.depth + 1 };
}

/** Runs `walk` as a shell of its own, from which no state comes back. */
export function inSubshell<T>({ ledger }: Context, walk: () => T): T {
  const { passed, abandoned } = ledger;
  ledger.passed = ledger.abandoned = null;
  const result = walk();
  ledger.passed = passed;
  ledger.abandoned = abandoned;
  return result;
}

/** What the table knows of a command's output. Names from another folder, as after `git -C a`, bound nothing here. */
export function knownOutput(command: Command, { surroundings }: Ledger): Output | null {
  const output = surroundings.outputOf(command);
  const here = command.directories?.join("\0");
  const isElsewhere = output?.bounds?.some(
    (bound) => bound.kind === "listing" && bound.directories.join("\0") !== here,
  );
  return output && isElsewhere ? { ...output, bounds: null } : output;
}
