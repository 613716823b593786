// Follows the shell through the tree. Lists hold statements, and statements hold lists in their bodies, substitutions
// and the functions that they call; all of that recursion is in this file.
import type { Command } from "../model/command.js";
import { excerpt } from "../model/finding.js";
import type * as Tree from "../syntax/tree.js";
import { expansionsIn } from "../syntax/tree.js";
import { afterClause, assignmentsInside, mayCountInside } from "./counters.js";
import { define, withArguments, withArgumentsOf } from "./functions.js";
import { amidMatches, emitArithmetic, emitCase, emitConditional, emitFor } from "./headers.js";
import { FED, feeds, inputOf, MAY_BE_FED, shared } from "./input.js";
import {
  type Context,
  checkpoint,
  deeper,
  inSubshell,
  knownOutput,
  noteFailure,
  refuseSoftly,
  spend,
} from "./ledger.js";
import { passedBy, settle } from "./loops.js";
import { itemOf, leavesInput } from "./read-loop.js";
import { leadingLocals } from "./settings.js";
import { type Call, emitSimple, feedsProcess, type Result } from "./simple.js";
import { afterEither, assign, join, moved, type Outcome, START, type State, staying, unsettled } from "./state.js";
import { amidSettings, emitBlock, expandRedirect, expansionsOf, type Step } from "./step.js";
import { unbounded } from "./value.js";

/** Walks the whole line, and then each function that it never calls. */
export function walkScript(body: Tree.List, context: Context): void {
  walkLines(body, START, context);
  const { functions, called } = context.ledger;
  for (const definition of functions.values()) if (!called.has(definition)) walkUncalled(definition, context);
}

/** Walks a list that the shell reads line by line, so that an error drops the rest of one line only. */
function walkLines(list: Tree.List, start: State, context: Context): Command | undefined {
  const { ledger } = context;
  let result: Result = staying(start);
  let state = start;
  for (const chain of list) {
    result = walkChain(chain, state, context);
    state = afterEither(result);
    if (!chain.endsLine || !ledger.abandoned) continue;
    state = join(state, ledger.abandoned);
    ledger.abandoned = null;
  }
  return list.length === 1 ? result.printer : undefined;
}

function walkList(list: Tree.List, start: State, context: Context): Outcome {
  return list.reduce((outcome, chain) => walkChain(chain, afterEither(outcome), context), staying(start));
}

function walkChain(chain: Tree.Chain, start: State, context: Context): Result {
  if (chain.background) {
    const hint = "Drop the &, or write ; instead.";
    refuseSoftly(context, "a background job would outlive the command", chain.background, hint);
    inSubshell(context, () => walkChain({ ...chain, background: null }, start, { ...context, inBackground: true }));
    return staying(start);
  }
  return chain.pipelines.reduce(({ succeeded, failed }: Result, pipeline): Result => {
    const next = walkPipeline(pipeline, pipeline.connector === "||" ? failed : succeeded, context);
    if (pipeline.connector === "&&") return { succeeded: next.succeeded, failed: join(failed, next.failed) };
    return pipeline.connector === "||" ? { succeeded: join(succeeded, next.succeeded), failed: next.failed } : next;
  }, staying(start));
}

function walkPipeline({ stages, negated, timed, pipesErrors }: Tree.Pipeline, start: State, context: Context): Result {
  const last = stages.reduce<Result>((previous: Result, stage, index): Result => {
    const from = pipesErrors ? undefined : previous.printer;
    const inner: Context = index === 0 ? context : { ...context, input: from ? { kind: "pipe", from } : FED };
    const walk = (): Result => walkStatement(stage, start, inner, index > 0);
    return index < stages.length - 1 ? inSubshell(context, walk) : walk();
  }, staying(start));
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
  const { ledger } = context;
  const { command, redirects } = statement;
  const step = prepare(statement, start, context, isPiped);
  const done: Result | Call = command.kind === "simple" ? emitSimple(command, step) : walkCompound(command, step);
  const result: Result = "definition" in done ? staying(walkCall(done, step)) : done;
  if (command.kind !== "simple" && redirects.length > 0) emitBlock(step);
  if (ledger.passed) ledger.passed = [step.scope.state, result.succeeded, result.failed].reduce(join, ledger.passed);
  // A statement also fails, without running, if its redirect does.
  return redirects.length > 0 ? { ...result, failed: join(step.scope.state, result.failed) } : result;
}

function prepare(statement: Tree.Statement, start: State, context: Context, isPiped: boolean): Step {
  const { ledger, writesBack } = context;
  const { command, redirects } = statement;
  spend(ledger, 1, statement.span);
  const slot = ledger.commands.length;
  const { inWords, fixed } = expansionsOf(statement);
  const expansions = [...inWords, ...fixed];
  const state = mayCountInside(expansions, start, ledger);
  const settings = command.kind === "simple" ? command.assignments : [];
  // zsh gives the redirects of a function the arguments of its caller: `f() { :; } > "$1"`.
  const outside = context.calls.at(-1)?.body === statement ? withArguments(state, [], false) : state;
  const amid = settings.length + redirects.length > 1 ? amidSettings(settings, outside) : outside;
  const seen = seenBySubstitutions(command, amid);
  const input = isPiped || redirects.some(feeds) ? MAY_BE_FED : shared(context.input);
  for (const part of inWords) walkSubstitutions(part, seen, { ...context, input });
  for (const part of fixed) walkSubstitutions(part, seen, { ...context, input, writesBack: false });
  const redirections = redirects.map((redirect) => expandRedirect(redirect, { ledger, state: amid, writesBack }));
  // A substitution may have read from the pipe first.
  const piped = ledger.commands.length > slot ? shared(context.input) : context.input;
  return {
    statement,
    context,
    scope: { ledger, state, writesBack },
    redirections,
    input: inputOf(redirects, redirections, piped, isPiped),
    counters: assignmentsInside(expansions),
    slot,
  };
}

function seenBySubstitutions(command: Tree.Statement["command"], state: State): State {
  // The header of a counting `for` runs again after each round.
  if (command.kind === "counting-for") return unsettled(state);
  return command.kind === "conditional" ? amidMatches(command, state) : state;
}

function walkSubstitutions(outermost: Tree.Expansion, state: State, outer: Context): void {
  const { surroundings, outputs } = outer.ledger;
  for (const part of expansionsIn([outermost])) {
    if (part.kind !== "substitution") continue;
    const writesBack = outer.writesBack && part === outermost && part.opener !== "`";
    const input = part.opener === ">(" ? FED : outer.input;
    const context = { ...deeper(outer, part.span), input, inSubstitution: true, writesBack };
    const printer = inSubshell(context, () => walkLines(part.body, state, context));
    outputs.set(part, printer && surroundings.acceptsSubstitution ? knownOutput(printer, outer.ledger) : null);
  }
}

function walkCall({ definition, caller, entry }: Call, { context, input, statement }: Step): State {
  const { ledger } = context;
  const { abandoned } = ledger;
  if (context.calls.includes(definition)) {
    refuseSoftly(context, `the function ${excerpt(definition.name.raw)} calls itself`, statement.span, "Use a loop.");
    return unsettled(caller);
  }
  ledger.called.add(definition);
  const walk = (): void => walkBody(definition, entry, { ...context, input: shared(input) });
  const after = withArgumentsOf(caller, passedBy(ledger, entry, walk));
  // An error in the body leaves the function too, which undoes its `local`s.
  if (ledger.abandoned !== abandoned) noteFailure({ ledger, state: after });
  return after;
}

function walkUncalled(definition: Tree.FunctionDefinition, context: Context): void {
  const entry = { ...moved(START, null), functions: [...context.ledger.functions.keys()] };
  inSubshell(context, () => walkBody(definition, entry, { ...context, input: MAY_BE_FED }));
}

function walkBody(definition: Tree.FunctionDefinition, entry: State, context: Context): void {
  const calls = [...context.calls, definition];
  walkStatement(
    definition.body,
    entry,
    { ...context, writesBack: true, calls, locals: leadingLocals(definition) },
    false,
  );
}

function walkCompound(compound: Tree.Compound | Tree.FunctionDefinition, step: Step): Outcome {
  const { state } = step.scope;
  const context = { ...deeper(step.context, step.statement.span), input: shared(step.input) };
  switch (compound.kind) {
    case "group":
      return walkList(compound.body, state, context);
    case "subshell":
      inSubshell(context, () => walkList(compound.body, state, context));
      return staying(state);
    case "if":
      return staying(walkIf(compound, state, context));
    case "while":
    case "until":
      return staying(walkWhile(compound, step, context));
    case "for":
      return staying(walkFor(compound, step, context));
    case "counting-for":
      return staying(walkCountingFor(compound, step, context));
    case "case":
      emitCase(compound, step);
      return staying(compound.arms.map((arm) => afterEither(walkList(arm, state, context))).reduce(join, state));
    case "conditional":
      return staying(emitConditional(compound, step));
    case "arithmetic-command":
      return staying(emitArithmetic(compound, [], step));
    case "function": {
      const defined = define(compound, state, step.context);
      if (!defined) walkUncalled(compound, context);
      return staying(defined ?? state);
    }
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
  const { state } = step.scope;
  const values = emitFor(loop, step);
  return settle(context.ledger, state, (entry) => {
    for (const value of entry.place === state.place ? values : values.map(unbounded)) {
      walkList(loop.body, assign(entry, loop.header[1].raw, value), context);
    }
  });
}

function walkCountingFor({ keyword, header, body }: Tree.CountingFor, step: Step, context: Context): State {
  return settle(context.ledger, emitArithmetic(header, [keyword], step), (entry) => {
    // `continue` may reach the condition and the step from any state of the body, and the entry covers them all.
    const states = header.clauses
      .slice(1)
      .map((terms) => afterClause(terms, header.span, { ...step.scope, state: entry }));
    context.ledger.passed = states.reduce(join, entry);
    walkList(body, entry, context);
  });
}

function walkWhile(loop: Tree.While, step: Step, context: Context): State {
  const { ledger } = context;
  const start = step.scope.state;
  const item = itemOf(loop, step);
  const walk = (isWhole: boolean): State =>
    settle(ledger, start, (entry) => {
      const { succeeded, failed } = walkList(loop.condition, entry, context);
      const state = loop.kind === "while" ? succeeded : failed;
      const value = isWhole && entry.place === start.place ? item?.whole : item?.partial;
      walkList(loop.body, item && value ? assign(state, item.name, value) : state, context);
    });
  const takeBack = checkpoint(ledger);
  const afterRead = ledger.commands.length + 1;
  const state = walk(true);
  if (!item || ledger.commands.slice(afterRead).every(leavesInput)) return state;
  takeBack();
  return walk(false);
}
