// Follows the shell through the tree. Lists hold statements, and statements hold lists in their bodies and
// substitutions; all of that recursion is in this file.
import type { Command, Output } from "../../model/command.js";
import { askFinding } from "../../model/finding.js";
import { ANYTHING, unbounded, type Value } from "../../model/value.js";
import type * as Tree from "../syntax/tree.js";
import { expansionsIn } from "../syntax/tree.js";
import { type Context, deeper, inSubshell, spend, type WalkState } from "./context.js";
import { emitArithmetic, emitCase, emitConditional, emitFor } from "./headers.js";
import { FED, feeds, inputOf, MAY_BE_FED, shared } from "./input.js";
import { emitSimple, feedsProcess, type Result } from "./simple.js";
import {
  afterEither,
  assign,
  forget,
  join,
  moved,
  type Outcome,
  type State,
  sameEitherWay,
  unknownState,
} from "./state.js";
import { duringAssignments, emitBlock, expandRedirect, expansionsOf, type Step } from "./step.js";

/** Walks a list that the shell reads line by line, so that an error drops the rest of one line only. */
export function walkLines(list: Tree.List, start: State, context: Context): Command | undefined {
  const { walk } = context;
  let result: Result = sameEitherWay(start);
  let state = start;
  for (const chain of list) {
    result = walkChain(chain, state, context);
    state = afterEither(result);
    if (!chain.endsLine || !walk.abandoned) continue;
    state = join(state, walk.abandoned);
    walk.abandoned = null;
  }
  return list.length === 1 ? result.printer : undefined;
}

function walkList(list: Tree.List, start: State, context: Context): Outcome {
  return list.reduce((outcome, chain) => walkChain(chain, afterEither(outcome), context), sameEitherWay(start));
}

function walkChain(chain: Tree.Chain, start: State, context: Context): Result {
  if (chain.background) {
    const hint = "Drop the &, or write ; instead.";
    context.walk.findings.push(
      askFinding("unsupported", "a background job would outlive the command", chain.background, hint),
    );
    inSubshell(context, () => walkChain({ ...chain, background: null }, start, { ...context, inBackground: true }));
    return sameEitherWay(start);
  }
  return chain.pipelines.reduce(({ succeeded, failed }: Result, pipeline): Result => {
    const next = walkPipeline(pipeline, pipeline.connector === "||" ? failed : succeeded, context);
    if (pipeline.connector === "&&") return { succeeded: next.succeeded, failed: join(failed, next.failed) };
    return pipeline.connector === "||" ? { succeeded: join(succeeded, next.succeeded), failed: next.failed } : next;
  }, sameEitherWay(start));
}

function walkPipeline({ stages, negated, timed, pipesErrors }: Tree.Pipeline, start: State, context: Context): Result {
  const last = stages.reduce<Result>((previous: Result, stage, index): Result => {
    const from = pipesErrors ? undefined : previous.printer;
    const inner: Context = index === 0 ? context : { ...context, input: from ? { kind: "pipe", from } : FED };
    const run = (): Result => walkStatement(stage, start, inner, index > 0);
    return index < stages.length - 1 ? inSubshell(context, run) : run();
  }, sameEitherWay(start));
  if (stages.length === 1 && !timed) return negated ? inverted(stages[0] as Tree.Statement, last) : last;
  // zsh runs the last stage in the shell itself, and bash does not.
  const state = join(start, afterEither(last));
  // In zsh, a `>( )` of an earlier stage prints past the pipe: `: >(echo a) | wc -l`.
  return { succeeded: state, failed: state, printer: stages.some(feedsProcess) ? undefined : last.printer };
}

function inverted({ command, redirects }: Tree.Statement, { succeeded, failed }: Outcome): Outcome {
  // bash forgets the ! when the redirect of a compound command fails: `! { cd a; } <missing`.
  const mayForget = command.kind !== "simple" && redirects.length > 0;
  return { succeeded: failed, failed: mayForget ? join(succeeded, failed) : succeeded };
}

function walkStatement(statement: Tree.Statement, start: State, context: Context, isPiped: boolean): Result {
  const { walk } = context;
  const { command, redirects } = statement;
  const step = prepare(statement, start, context, isPiped);
  const result: Result = command.kind === "simple" ? emitSimple(command, step) : walkCompound(command, step);
  if (command.kind !== "simple" && redirects.length > 0) emitBlock(step);
  if (walk.passed) walk.passed = [step.scope.state, result.succeeded, result.failed].reduce(join, walk.passed);
  // A statement also fails, without running, if its redirect does.
  return redirects.length > 0 ? { ...result, failed: join(step.scope.state, result.failed) } : result;
}

function prepare(statement: Tree.Statement, state: State, context: Context, isPiped: boolean): Step {
  const { walk, writesBack } = context;
  const { command, redirects } = statement;
  spend(walk, 1, statement.span);
  const slot = walk.commands.length;
  const { inWords, fixed } = expansionsOf(statement);
  const settings = command.kind === "simple" ? command.assignments : [];
  const amid = settings.length + redirects.length > 1 ? duringAssignments(settings, state) : state;
  const input = isPiped || redirects.some(feeds) ? MAY_BE_FED : shared(context.input);
  for (const part of inWords) walkSubstitutions(part, amid, { ...context, input });
  for (const part of fixed) walkSubstitutions(part, amid, { ...context, input, writesBack: false });
  const redirections = redirects.map((redirect) => expandRedirect(redirect, { walk, state: amid, writesBack }));
  // A substitution may have read from the pipe first.
  const piped = walk.commands.length > slot ? shared(context.input) : context.input;
  const scope = { walk, state, writesBack };
  return { statement, context, scope, redirections, input: inputOf(statement, redirections, piped, isPiped), slot };
}

function walkSubstitutions(outermost: Tree.Expansion, state: State, outer: Context): void {
  const { surroundings, outputs } = outer.walk;
  for (const part of expansionsIn([outermost])) {
    if (part.kind !== "substitution") continue;
    const writesBack = outer.writesBack && part === outermost && part.opener !== "`";
    const input = part.opener === ">(" ? FED : outer.input;
    const context = { ...deeper(outer, part.span), input, inSubstitution: true, writesBack };
    const printer = inSubshell(context, () => walkLines(part.body, state, context));
    outputs.set(part, printer && surroundings.acceptsSubstitution ? knownOutput(printer, outer.walk) : null);
  }
}

/** What the table knows of a command's output. Names from another folder, as after `git -C a`, bound nothing here. */
function knownOutput(command: Command, { surroundings, assigned }: WalkState): Output | null {
  const output = surroundings.outputOf(command);
  // The command may fail if its input is redirected, and print another folder after `export GIT_DIR=a`.
  const isPlain = command.redirections.every(({ descriptor }) => descriptor === "2");
  const mayBeExact = output && isPlain && surroundings.followsValues && ![...assigned].some(changesCommands);
  const text = mayBeExact ? surroundings.textOf?.(command) : undefined;
  if (output && text !== undefined) return { ...output, text };
  const here = command.directories?.join("\0");
  const isElsewhere = output?.items.bounds?.some(
    (bound) => bound.kind === "listing" && bound.directories.join("\0") !== here,
  );
  return output && isElsewhere ? { ...output, items: { ...output.items, bounds: null } } : output;
}

function changesCommands(variable: string): boolean {
  return /^(?:GIT_|XDG_|HOME$|PATH$|path$)/.test(variable);
}

function walkCompound(compound: Tree.Compound, step: Step): Outcome {
  const { state } = step.scope;
  const context = { ...deeper(step.context, step.statement.span), input: shared(step.input) };
  switch (compound.kind) {
    case "group":
      return walkList(compound.body, state, context);
    case "subshell":
      inSubshell(context, () => walkList(compound.body, state, context));
      return sameEitherWay(state);
    case "if":
      return sameEitherWay(walkIf(compound, state, context));
    case "while":
    case "until":
      return sameEitherWay(walkWhile(compound, state, context));
    case "for":
      return sameEitherWay(walkFor(compound, step, context));
    case "case":
      emitCase(compound, step);
      return sameEitherWay(compound.arms.map((arm) => afterEither(walkList(arm, state, context))).reduce(join, state));
    case "conditional":
      emitConditional(compound, step);
      return sameEitherWay(state);
    case "arithmetic-command":
      emitArithmetic(compound, step);
      return sameEitherWay(state);
  }
}

function walkIf({ branches, otherwise }: Tree.If, start: State, context: Context): State {
  let state = start;
  const ends = branches.map(({ condition, body }) => {
    const { succeeded, failed } = walkList(condition, state, context);
    state = failed;
    return afterEither(walkList(body, succeeded, context));
  });
  return ends.reduce(join, afterEither(walkList(otherwise, state, context)));
}

function walkFor(loop: Tree.For, step: Step, context: Context): State {
  const name = loop.header[1].raw;
  const values = emitFor(loop, step);
  const start = forget(step.scope.state, [name]);
  return walkLoop(start, context, (entry, inside) => {
    for (const value of entry.directories === start.directories ? values : values.map(unbounded)) {
      walkList(loop.body, assign(entry, name, value), inside);
    }
  });
}

function walkWhile({ kind, condition, body }: Tree.While, start: State, context: Context): State {
  return walkLoop(start, context, (entry, inside) => {
    const { succeeded, failed } = walkList(condition, entry, inside);
    walkList(body, kind === "while" ? succeeded : failed, inside);
  });
}

/**
 * Judges a loop's round from a state that holds before every round, and returns that state. A trial round, in which no
 * outer value is known, shows what a round can change. All of that counts as unknown.
 */
function walkLoop(start: State, context: Context, walkRound: (entry: State, context: Context) => void): State {
  // Each has an object of its own, so that `join` notices `a=$b` too.
  const variables = new Map([...start.variables.keys()].map((name): [string, Value] => [name, { ...ANYTHING }]));
  const masked = { ...start, variables };
  const trial: WalkState = { ...context.walk, commands: [], blocks: [], findings: [], isTrial: true, passed: masked };
  walkRound(masked, { ...context, walk: trial });
  const passed = trial.passed as State;
  const kept = forget(
    start,
    [...variables.keys()].filter((name) => !passed.variables.has(name)),
  );
  const entry = !passed.expandsNormally
    ? unknownState(start)
    : passed.directories === start.directories
      ? kept
      : moved(kept, null);
  if (!context.walk.isTrial) walkRound(entry, context);
  return entry;
}
