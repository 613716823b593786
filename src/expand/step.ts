// One statement on its way to becoming a command: what all kinds of statement share.

import type { Assignment, Command, Input, Redirection } from "../model/command.js";
import { flatMap } from "../model/lists.js";
import type { Span } from "../model/span.js";
import { VARIABLE_NAME } from "../model/text.js";
import {
  type Expansion,
  expansionsIn,
  type Redirect,
  type Setting,
  type Statement,
  type Word,
} from "../syntax/tree.js";
import type { Context, Scope } from "./ledger.js";
import { lookUp, mayAssign, type State } from "./state.js";
import { ANYTHING, madeFrom } from "./value.js";
import { expandTarget, expandText } from "./words.js";

/** A statement whose substitutions are walked and whose redirects are expanded. */
export interface Step {
  readonly statement: Statement;
  readonly context: Context;
  readonly scope: Scope;
  readonly redirections: readonly Redirection[];
  readonly input: Input;
  /** What the arithmetic in its words assigns. */
  readonly counters: readonly Assignment[];
  /** Where its command belongs in the ledger: before those of its substitutions. */
  readonly slot: number;
}

/** The outermost expansions that a statement holds itself. A value from `env` cannot be written into the `fixed` ones. */
export function expansionsOf({ command, redirects }: Statement): { inWords: Expansion[]; fixed: Expansion[] } {
  const inWords: Expansion[] = [];
  const fixed: Expansion[] = [];
  const collect = (parts: Word["parts"], list: Expansion[]): void => {
    for (const part of parts) if (part.kind !== "text") list.push(part);
  };
  for (const setting of command.kind === "simple" ? command.assignments : []) {
    for (const { parts } of wordsIn(setting)) collect(parts, inWords);
  }
  if ("words" in command) for (const { parts } of command.words) collect(parts, inWords);
  const arithmetic = command.kind === "counting-for" ? command.header : command;
  if (arithmetic.kind === "arithmetic-command") collect(arithmetic.clauses.flat(), fixed);
  for (const { target, body } of redirects) collect((body ?? target).parts, body ? fixed : inWords);
  return { inWords, fixed };
}

function wordsIn({ word, elements }: Setting): readonly Word[] {
  return elements ?? [word];
}

/** The state in which it is not known whether a statement's own assignments are made yet, as for `f=a cat <$f`. */
export function amidSettings(settings: readonly Setting[], state: State): State {
  return settings.reduce((before, setting) => {
    const names = flatMap(expansionsIn(flatMap(wordsIn(setting), ({ parts }) => parts)), namesReadBy);
    const sources = names.map((name) => lookUp(before, name).value);
    // The IFS of `IFS= read` splits none of the command's words.
    return setting.name === "IFS" && settings.length === 1
      ? before
      : mayAssign(before, setting.name, madeFrom([ANYTHING, ...sources]));
  }, state);
}

function namesReadBy(part: Expansion): string[] {
  if (part.kind === "parameter") return [VARIABLE_NAME.test(part.name) ? part.name : "@"];
  return part.kind === "tilde" && part.form === "user" ? [part.user] : [];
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

/** Adds the statement's own command to the ledger. The redirects of a compound belong to its block instead. */
export function emit(
  step: Step,
  kind: Command["kind"],
  contents: Pick<Command, "words" | "assignments" | "span">,
): Command {
  const { statement, context, scope, input, counters } = step;
  const command: Command = {
    kind,
    assignments: counters.length > 0 ? [...contents.assignments, ...counters] : contents.assignments,
    words: contents.words,
    redirections: statement.command.kind === "simple" ? step.redirections : [],
    directories: scope.state.place.directories,
    input,
    span: contents.span,
    inBackground: context.inBackground,
    inSubstitution: context.inSubstitution,
  };
  context.ledger.commands.splice(step.slot, 0, command);
  return command;
}

/** Adds the block for the redirects of a compound command, once its commands are in the ledger. */
export function emitBlock(step: Step): void {
  const { statement, context, scope, redirections, counters, slot } = step;
  // Only a command can report what the arithmetic in a target assigns.
  if (counters.length > 0) emit(step, "syntax", { words: [], assignments: [], span: statement.span });
  const commands = context.ledger.commands
    .slice(slot)
    .filter((command) => command.inSubstitution === context.inSubstitution);
  context.ledger.blocks.push({ redirections, directories: scope.state.place.directories, commands });
}

/** The span from the first to the last. */
export function spanOf(nodes: readonly { readonly span: Span }[]): Span {
  return [nodes[0]?.span[0] ?? 0, nodes.at(-1)?.span[1] ?? 0];
}
