// All that changes during a walk over the tree, and what each step is told about where it stands.
import type { Block, Command, Input, Output, Surroundings } from "../../model/command.js";
import { askFinding, checkDepth, type Finding, Unreadable } from "../../model/finding.js";
import { MAX_LENGTH } from "../../model/limits.js";
import type { Span } from "../../model/span.js";
import type { Expansion, Script, Substitution, Word } from "../syntax/tree.js";
import { join, type State } from "./state.js";

const SPARE_WORK = 65_536;

/** What one walk collects. */
export interface WalkState {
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
  /** How many more characters may be expanded, and how many more `env` may add to the line. */
  readonly budget: { work: number; length: number };
  /** True in the trial round of a loop, which only finds out what the loop changes. */
  readonly isTrial: boolean;
  /** In a trial round: every state so far, joined, since `break` or `continue` may leave from any of them. */
  passed: State | null;
  /** Every state of the current line in which an expansion may fail, joined. */
  abandoned: State | null;
  isExact: boolean;
}

/** Where a statement stands. */
export interface Context {
  readonly walk: WalkState;
  readonly input: Input;
  readonly inSubstitution: boolean;
  readonly inBackground: boolean;
  /** False in backticks, heredocs and `${ }`, where a value from `env` could not be written back. */
  readonly writesBack: boolean;
  readonly depth: number;
}

/** Where a word is expanded. */
export interface Scope {
  readonly walk: WalkState;
  readonly state: State;
  readonly writesBack: boolean;
}

/** The start of a walk. Loops may cost a few times the line's length, so time stays linear. */
export function startWalk(script: Script, surroundings: Surroundings, withheld: ReadonlySet<string>): WalkState {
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
    budget: { work: 4 * length + SPARE_WORK, length: MAX_LENGTH - length },
    isTrial: false,
    passed: null,
    abandoned: null,
    isExact: true,
  };
}

/** Pays for work, or stops the walk. */
export function spend({ budget }: WalkState, amount: number, span: Span): void {
  budget.work -= amount;
  if (budget.work >= 0) return;
  const message = "its loops and variables make the command too large to follow";
  throw new Unreadable("too-large", message, span, "Run the parts one by one.");
}

/** Notes that an expansion may fail here. The shell then drops the rest of the line, and goes on with the next one. */
export function noteFailure({ walk, state }: Scope): void {
  walk.abandoned = join(walk.abandoned ?? state, state);
}

/** Refuses a construct that is only judged where values are followed. */
export function requireFollowing(walk: WalkState, construct: string, span: Span): void {
  walk.isExact = false;
  if (walk.surroundings.followsValues) return;
  const hint = "Write the values and commands out. The user can allow this by setting allowUnresolved.";
  walk.findings.push(
    askFinding("unresolvable", `what ${construct} does is only known once the shell runs it`, span, hint),
  );
}

/** The context one level further in. */
export function deeper(context: Context, span: Span): Context {
  checkDepth(context.depth + 1, span);
  return { ...context, depth: context.depth + 1 };
}

/** Runs `inside` as a shell of its own, from which no state comes back. */
export function inSubshell<T>({ walk }: Context, inside: () => T): T {
  const { passed, abandoned } = walk;
  walk.passed = walk.abandoned = null;
  const result = inside();
  walk.passed = passed;
  walk.abandoned = abandoned;
  return result;
}
