// A simple command: its words, its assignments, and what it does to the shell.
import type { Argument } from "../model/argument.js";
import type { Command } from "../model/command.js";
import { expansionsIn, type FunctionDefinition, hasSubstitution, type Simple, type Statement } from "../syntax/tree.js";
import { afterProgram } from "./builtins.js";
import { calleeOf, withArguments } from "./functions.js";
import type { Scope } from "./ledger.js";
import { ACTIVE_BUILTINS, PASSIVE_BUILTINS } from "./names.js";
import { applyLocals, applySettings, localSettings } from "./settings.js";
import { join, type Outcome, type State, staying } from "./state.js";
import { amidSettings, emit, expansionsOf, type Step } from "./step.js";
import type { Field } from "./value.js";
import { expandArgument } from "./words.js";

/** An outcome, with the simple command that alone printed the statement's output. */
export interface Result extends Outcome {
  readonly printer?: Command | undefined;
}

/** A function's body that is still to be walked. */
export interface Call {
  readonly definition: FunctionDefinition;
  readonly caller: State;
  readonly entry: State;
}

/** Adds the command, and returns its result, or the call that it makes. */
export function emitSimple(simple: Simple, step: Step): Result | Call {
  const { statement, context, scope } = step;
  const { span } = statement;
  if (context.locals.has(statement)) {
    const { state, assignments } = applyLocals(localSettings(statement) ?? [], scope);
    emit(step, "syntax", { words: expandWords(simple.words.slice(0, 1), scope).words, assignments, span });
    return staying(state);
  }
  if (simple.words.length === 0) {
    const { state, assignments } = applySettings(simple.assignments, false, scope);
    emit(step, "program", { words: [], assignments, span });
    const mayFail = statement.redirects.length > 0 || hasSubstitution(expansionsOf(statement).inWords);
    return { succeeded: state, failed: { ...state, isReached: state.isReached && mayFail } };
  }
  const { words, fields } = expandWords(simple.words, scope);
  const amid = amidSettings(simple.assignments, scope.state);
  const made = applySettings(
    simple.assignments,
    true,
    simple.assignments.length > 1 ? { ...scope, state: amid } : scope,
  );
  const callee = calleeOf(words, scope.state, context.ledger);
  const command = emit(step, callee?.isCertain ? "syntax" : "program", { words, assignments: made.assignments, span });
  const state = callee || keepsAssignments(words[0]) ? join(amid, made.state) : scope.state;
  if (callee)
    return {
      definition: callee.definition,
      caller: state,
      entry: withArguments(state, fields.slice(1), callee.isCertain),
    };
  const { succeeded, failed } = afterProgram(command, state, context);
  return { succeeded, failed, printer: words.length > 0 && printsAlone(statement) ? command : undefined };
}

function expandWords(typed: Simple["words"], scope: Scope): { words: Argument[]; fields: Field[] } {
  const words: Argument[] = [];
  const fields: Field[] = [];
  let atStart = true;
  for (const word of typed) {
    const expanded = expandArgument(word, atStart ? "program" : "argument", scope);
    for (const each of expanded.words) words.push(each);
    for (const each of expanded.fields) fields.push(each);
    // After the keyword `time` and its flags, the shell is at the start of a command again.
    atStart &&= word.raw === "time" || (word !== typed[0] && (word.raw === "-p" || word.raw === "--"));
  }
  return { words, fields };
}

/** An assignment may outlast a special builtin, and a command whose words all vanish. */
function keepsAssignments(program: Argument | undefined): boolean {
  if (!program || program.unknown) return true;
  return PASSIVE_BUILTINS.has(program.text) || (ACTIVE_BUILTINS.has(program.text) && program.text !== "read");
}

/** Whether the statement holds a `>( )`. */
export function feedsProcess(statement: Statement): boolean {
  const { inWords, fixed } = expansionsOf(statement);
  return expansionsIn([...inWords, ...fixed]).some((part) => part.kind === "substitution" && part.opener === ">(");
}

/** Whether only the program can write to the statement's output. `>(echo a)` and `3>&1 <<<$(echo a >&3)` do too. */
function printsAlone(statement: Statement): boolean {
  const { inWords, fixed } = expansionsOf(statement);
  if (inWords.length + fixed.length === 0) return true;
  const copiesOutput = statement.redirects.some(({ descriptor, operator, target }) => {
    const isPlain = operator[0] === "<" || descriptor === "2";
    return (
      operator.includes("&") || operator === "<>" || !isPlain || (operator[0] === ">" && target.raw !== "/dev/null")
    );
  });
  return copiesOutput ? !hasSubstitution([...inWords, ...fixed]) : !feedsProcess(statement);
}
