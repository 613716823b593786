// One statement on its way to becoming a command: what all kinds of statement share.
import type { Command, Input, Redirection } from "../../model/command.js";
import type { Span } from "../../model/span.js";
import type { AssignmentWord, Expansion, Redirect, Statement, Word } from "../syntax/tree.js";
import type { Context, Scope } from "./context.js";
import { forget, type State } from "./state.js";
import { expandTarget, expandText } from "./words.js";

/** A statement whose substitutions are walked and whose redirects are expanded. */
export interface Step {
  readonly statement: Statement;
  readonly context: Context;
  readonly scope: Scope;
  readonly redirections: readonly Redirection[];
  readonly input: Input;
  /** Where its command belongs among the line's: before those of its substitutions. */
  readonly slot: number;
}

/** The outermost expansions that a statement holds itself. A value from `env` cannot be written into the `fixed` ones. */
export function expansionsOf({ command, redirects }: Statement): { inWords: Expansion[]; fixed: Expansion[] } {
  const inWords: Expansion[] = [];
  const fixed: Expansion[] = [];
  const collect = (parts: Word["parts"], list: Expansion[]): void => {
    for (const part of parts) if (part.kind !== "text") list.push(part);
  };
  if (command.kind === "simple") for (const { word } of command.assignments) collect(word.parts, inWords);
  if ("words" in command) for (const { parts } of command.words) collect(parts, inWords);
  if (command.kind === "arithmetic-command") collect(command.terms, fixed);
  for (const { target, body } of redirects) collect((body ?? target).parts, body ? fixed : inWords);
  return { inWords, fixed };
}

/** The state in which it is not known whether a statement's own assignments are made yet, as for `f=a cat <$f`. */
export function duringAssignments(settings: readonly AssignmentWord[], state: State): State {
  const names = settings.map(({ name }) => name);
  // The IFS of `IFS= read` splits none of the command's words.
  return names.length === 1 && names[0] === "IFS" ? state : forget(state, names);
}

/** Expands a redirect. */
export function expandRedirect({ operator, descriptor, target, body, span }: Redirect, scope: Scope): Redirection {
  const isText = operator.startsWith("<<");
  return {
    operator,
    descriptor,
    target: isText ? expandText(target, body ? "verbatim" : "argument", scope).word : expandTarget(target, scope),
    body: body && expandText(body, "verbatim", { ...scope, writesBack: false }).word,
    span,
  };
}

/** Adds the statement's own command to the line. The redirects of a compound belong to its block instead. */
export function emit(
  step: Step,
  kind: Command["kind"],
  contents: Pick<Command, "words" | "assignments" | "span">,
): Command {
  const { statement, context, scope, input } = step;
  const command: Command = {
    kind,
    assignments: contents.assignments,
    words: contents.words,
    redirections: statement.command.kind === "simple" ? step.redirections : [],
    directories: scope.state.directories,
    input,
    span: contents.span,
    inBackground: context.inBackground,
    inSubstitution: context.inSubstitution,
  };
  context.walk.commands.splice(step.slot, 0, command);
  return command;
}

/** Adds the block for the redirects of a compound command, once its commands are added. */
export function emitBlock({ context: { walk, inSubstitution }, scope, redirections, slot }: Step): void {
  const commands = walk.commands.slice(slot).filter((command) => command.inSubstitution === inSubstitution);
  walk.blocks.push({ redirections, directories: scope.state.directories, commands });
}

/** The span from the first to the last. */
export function spanOf(nodes: readonly { readonly span: Span }[]): Span {
  return [nodes[0]?.span[0] ?? 0, nodes.at(-1)?.span[1] ?? 0];
}
