// What a simple command does to the shell that runs it.

import { type Argument, certainText } from "../model/argument.js";
import type { Command } from "../model/command.js";
import { flatMap } from "../model/lists.js";
import { VARIABLE_NAME } from "../model/text.js";
import { changeDirectory } from "./directories.js";
import { anyVariableOf } from "./evaluate.js";
import { inherited, searchesCdPath } from "./inherited.js";
import { type Context, type Ledger, noteAssignment } from "./ledger.js";
import { ACTIVE_BUILTINS, PRECOMMANDS } from "./names.js";
import {
  assign,
  concealed,
  join,
  lookUp,
  mayAssign,
  moved,
  type Outcome,
  type State,
  staying,
  unsettled,
} from "./state.js";
import { ANYTHING, madeFrom, type Shape, union } from "./value.js";

/** The arguments with which a builtin only prints, or sets options that change no value. */
const PASSIVE_FORMS: Readonly<Record<string, RegExp>> = {
  set: /^(?: [-+][euxvE]*(?:o (?:errexit|nounset|pipefail|xtrace|verbose|errtrace))?(?<![-+]))*$|^ [-+]o$/,
  alias: /^[^=]*$/,
  wait: /^$/,
  jobs: /^(?: -[lnprs]+)*$/,
  hash: /^$/,
  history: /^(?: \d+)?$/,
};

// With these arguments `read` sets each name, if it succeeds.
const PLAIN_READ = /^read(?: -r| -r?d '')*(?: [A-Za-z_]\w*)+$/;

/** The words from the first one that is no `command`, `builtin`, `time` or flag of theirs. */
export function withoutPrecommands(words: readonly Argument[]): readonly Argument[] {
  if (!PRECOMMANDS.has(words[0]?.text ?? "")) return words;
  const start = words.findIndex(({ text, unknown }) => unknown || !(PRECOMMANDS.has(text) || text[0] === "-"));
  const onlyLooksUp = words[0]?.text === "command" && /^-[vV]$/.test(words[1]?.text ?? "");
  return start < 0 || onlyLooksUp ? [] : words.slice(start);
}

/** The state after a command that calls none of the line's functions. */
export function afterProgram(command: Command, state: State, context: Context): Outcome {
  const [program, ...operands] = withoutPrecommands(command.words);
  const { ledger } = context;
  if (!program) return staying(state);
  if (program.unknown) return staying(afterAnything(command, state, ledger));
  // zsh undoes the export in `x=a export x=b`.
  const isBare = command.redirections.length === 0 && command.assignments.length === 0;
  const isPlain = program === command.words[0] && isBare && state.isOrdinary;
  const isLiteral = operands.every(({ unknown }) => !unknown);
  const name = program.text;
  if (name === "exit") {
    const cannotFail = isPlain && isLiteral && /^\d{0,3}$/.test(operands.map(({ text }) => text || " ").join(" "));
    return staying(cannotFail ? { ...state, isReached: false } : state);
  }
  if (!ACTIVE_BUILTINS.has(name)) return staying(state);
  if (/^(?:cd|pushd|popd|chdir)$/.test(name)) return afterMove(command, operands, state, ledger);
  if (name === "printf" && isPlainFormat(operands)) return staying(state);
  const after = name === "export" ? afterExport(operands, state, ledger, isPlain) : null;
  if (after || !isLiteral) return staying(after ?? afterAnything(command, state, ledger));
  const line = operands.map(({ text }) => ` ${text}`).join("");
  if (name === "read") return afterRead(command, operands, state, ledger);
  if (name === "unset" && /^(?: -[fv]| \w+)*$/.test(line)) return staying(afterUnset(operands, state, context));
  if (name === "shift" && /^(?: \d+)?$/.test(line)) return staying(assign(state, "@", lookUp(state, "@").value));
  return staying(PASSIVE_FORMS[name]?.test(line) ? state : afterAnything(command, state, ledger));
}

/** `printf -v` and `%n` set variables. */
function isPlainFormat(operands: readonly Argument[]): boolean {
  const format = operands[operands[0]?.text === "--" ? 1 : 0];
  return !format?.unknown && !/^-v|%[^%a-zA-Z]*[hjlLtz]*n/.test(format?.text ?? "");
}

/** After `source`, `declare` and the like, which a caller may permit, nothing is known. */
function afterAnything({ words }: Command, state: State, ledger: Ledger): State {
  const sources = sourcesOf(words);
  let after = unsettled(state);
  for (const word of words.slice(1)) {
    for (const name of namesIn(word)) {
      noteAssignment(ledger, name, ANYTHING, word.span);
      if (after.variables.has(name)) after = mayAssign(after, name, sources);
    }
  }
  return { ...after, strays: union(after.strays, sources.variables) };
}

/** Text that may come from any of the words. */
function sourcesOf(words: readonly Argument[]): Shape {
  return {
    ...ANYTHING,
    variables: words.reduce((all, word) => union(all, word.unknown?.variables ?? []), ANYTHING.variables),
  };
}

/** The variables that an argument may name. `read -aNAME` and `printf -vNAME` join the name to a flag. */
function namesIn({ text }: Argument): string[] {
  const name = /^(?:-[^av]*[av])?(\w*)/.exec(text)?.[1] ?? "";
  return VARIABLE_NAME.test(name) ? [name] : [];
}

function afterMove(command: Command, operands: readonly Argument[], state: State, ledger: Ledger): Outcome {
  ledger.assigned.add("PWD");
  const [target, surplus] = operands.slice(
    /^(?:--|-L)$/.test(operands[0]?.text ?? "") && !operands[0]?.unknown ? 1 : 0,
  );
  const path = target ? target.text : (inherited(ledger, "HOME") ?? "");
  const isPlain =
    command.words[0]?.text === "cd" && state.isOrdinary && !target?.unknown && !surplus && /^[^-+]/.test(path);
  if (!isPlain || (!/^\.{0,2}\/|^\.\.?$/.test(path) && searchesCdPath(ledger))) return staying(moved(state, null));
  return { succeeded: moved(state, changeDirectory(state.place.directories, path)), failed: state };
}

function afterRead(command: Command, operands: readonly Argument[], state: State, ledger: Ledger): Outcome {
  const ownText = command.input.kind === "text" ? [command.input.text] : [];
  const value = command.input.kind === "inherited" || ownText.length > 0 ? sourcesOf(ownText) : fedText(ledger);
  const isPlain = PLAIN_READ.test(command.words.map(({ text }) => text || "''").join(" "));
  const named = flatMap(operands, namesIn);
  // zsh's -n takes no value, so `read -n 1 x` sets $1.
  const start = operands.some(({ text }) => /^\d+$/.test(text)) ? mayAssign(state, "@", value) : state;
  const succeeded = [...named, "REPLY", "reply"].reduce((before, name, index) => {
    noteAssignment(ledger, name, value, command.span);
    return (isPlain && index < named.length ? assign : mayAssign)(before, name, value);
  }, start);
  // It sets nothing if its input cannot be read: `{ read TOKEN; echo $TOKEN; } < .`
  return { succeeded, failed: join(state, succeeded) };
}

/** What `read` gets in a compound command, where only a heredoc or here-string brings in a variable unprinted. */
function fedText(ledger: Ledger): Shape {
  return ledger.script.source.includes("<<") ? anyVariableOf(ledger) : ANYTHING;
}

function afterUnset(operands: readonly Argument[], state: State, { ledger, calls }: Context): State {
  const names = new Set(flatMap(operands, namesIn));
  // Without a variable of the name, it removes the function. In a function, it may uncover the caller's variable.
  let after: State = { ...state, functions: state.functions.filter((name) => !names.has(name)) };
  const value = calls.length > 0 ? anyVariableOf(ledger) : ANYTHING;
  for (const name of names) {
    ledger.assigned.add(name);
    after = mayAssign(after, name, value);
  }
  return after;
}

/** Null unless every operand is a name or starts like an assignment. */
function afterExport(operands: readonly Argument[], state: State, ledger: Ledger, isPlain: boolean): State | null {
  let after = state;
  for (const word of operands) {
    const [, name, operator] = /^([A-Za-z_]\w*)(\+?=|$)/.exec(certainText(word)) ?? [];
    if (word.text === "-p" && operands.length === 1) break;
    if (name === undefined || (word.unknown && operator === "")) return null;
    ledger.assigned.add(name);
    if (operator === "") continue;
    const text = word.text.slice(name.length + 1);
    // zsh expands = in it, and bash may read a parenthesis as an array.
    const isKnown = isPlain && !word.unknown && operator === "=" && !/^[=(]|:=/.test(text);
    const value = isKnown ? concealed(name, text) : madeFrom([sourcesOf([word])]);
    noteAssignment(ledger, name, value, word.span);
    after = isKnown ? assign(after, name, value) : mayAssign(after, name, value);
  }
  return after;
}
