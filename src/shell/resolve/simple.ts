// A simple command: its words, its assignments, and what it does to the shell.
import type { Argument } from "../../model/argument.js";
import type { Assignment, Command } from "../../model/command.js";
import { concat } from "../../model/value.js";
import { type AssignmentWord, expansionsIn, hasSubstitution, type Simple, type Statement } from "../syntax/tree.js";
import { afterProgram } from "./builtins.js";
import type { Scope } from "./context.js";
import { variable } from "./evaluate.js";
import { ACTIVE_BUILTINS, PASSIVE_BUILTINS } from "./names.js";
import { assign, join, type Outcome, type State, withoutSecretText } from "./state.js";
import { duringAssignments, emit, expansionsOf, type Step } from "./step.js";
import { expandArgument, expandSetting } from "./words.js";

/** An outcome, with the simple command that alone printed the statement's output. */
export interface Result extends Outcome {
  readonly printer?: Command | undefined;
}

/** Adds the command, and returns its result. */
export function emitSimple(simple: Simple, step: Step): Result {
  const { statement, scope } = step;
  const { span } = statement;
  if (simple.words.length === 0) {
    const { state, assignments } = applySettings(simple.assignments, false, scope);
    emit(step, "program", { words: [], assignments, span });
    const mayFail = statement.redirects.length > 0 || hasSubstitution(expansionsOf(statement).inWords);
    return { succeeded: state, failed: { ...state, isReached: state.isReached && mayFail } };
  }
  const words = expandWords(simple.words, scope);
  const amid = duringAssignments(simple.assignments, scope.state);
  const made = applySettings(
    simple.assignments,
    true,
    simple.assignments.length > 1 ? { ...scope, state: amid } : scope,
  );
  const command = emit(step, "program", { words, assignments: made.assignments, span });
  const state = keepsAssignments(words[0]) ? join(amid, made.state) : scope.state;
  const { succeeded, failed } = afterProgram(command, state, scope.walk);
  return { succeeded, failed, printer: words.length > 0 && printsAlone(statement) ? command : undefined };
}

function expandWords(typed: Simple["words"], scope: Scope): Argument[] {
  const words: Argument[] = [];
  let atStart = true;
  for (const word of typed) {
    for (const each of expandArgument(word, atStart ? "program" : "argument", scope).words) words.push(each);
    // After the keyword `time` and its flags, the shell is at the start of a command again.
    atStart &&= word.raw === "time" || (word !== typed[0] && (word.raw === "-p" || word.raw === "--"));
  }
  return words;
}

/** Makes the assignments from left to right. */
function applySettings(
  settings: readonly AssignmentWord[],
  exported: boolean,
  outer: Scope,
): { state: State; assignments: Assignment[] } {
  let { state } = outer;
  const assignments = settings.map((setting): Assignment => {
    const { name, appends } = setting;
    const scope = { ...outer, state };
    const { value, word } = expandSetting(setting, scope);
    scope.walk.assigned.add(name);
    state = assign(
      state,
      name,
      withoutSecretText(name, appends ? concat(variable(scope, name, word.span), value) : value),
    );
    return { name, word, value: word.unknown || appends ? null : word.text.slice(name.length + 1), exported };
  });
  return { state, assignments };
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
