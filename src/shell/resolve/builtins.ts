// What a simple command does to the shell that runs it.
import { type Argument, certainText } from "../../model/argument.js";
import type { Command } from "../../model/command.js";
import { flatMap } from "../../model/lists.js";
import { VARIABLE_NAME } from "../../model/text.js";
import { ANYTHING } from "../../model/value.js";
import type { WalkState } from "./context.js";
import { changeDirectory } from "./directories.js";
import { inherited, searchesCdPath } from "./inherited.js";
import { ACTIVE_BUILTINS, PRECOMMANDS } from "./names.js";
import {
  assign,
  forget,
  moved,
  type Outcome,
  type State,
  sameEitherWay,
  unknownState,
  withoutSecretText,
} from "./state.js";

/** The arguments with which a builtin only prints, or sets options that change no value. */
const PASSIVE_FORMS: Readonly<Record<string, RegExp>> = {
  set: /^(?: [-+][euxvE]*(?:o (?:errexit|nounset|pipefail|xtrace|verbose|errtrace))?(?<![-+]))*$|^ [-+]o$/,
  alias: /^[^=]*$/,
  wait: /^$/,
  jobs: /^(?: -[lnprs]+)*$/,
  hash: /^$/,
  history: /^(?: \d+)?$/,
  shift: /^(?: \d+)?$/,
};

// With these arguments `read` sets each name, if it succeeds.
const PLAIN_READ = /^read(?: -r| -r?d '')*(?: [A-Za-z_]\w*)+$/;

/** The state after a command. */
export function afterProgram(command: Command, state: State, walk: WalkState): Outcome {
  const [program, ...operands] = withoutPrecommands(command.words);
  if (!program) return sameEitherWay(state);
  if (program.unknown) return sameEitherWay(afterAnything(command, state, walk));
  // zsh undoes the export in `x=a export x=b`.
  const isBare = command.redirections.length === 0 && command.assignments.length === 0;
  const isPlain = program === command.words[0] && isBare && state.expandsNormally;
  const isLiteral = operands.every(({ unknown }) => !unknown);
  const name = program.text;
  if (name === "exit") {
    const cannotFail = isPlain && isLiteral && /^\d{0,3}$/.test(operands.map(({ text }) => text || " ").join(" "));
    return sameEitherWay(cannotFail ? { ...state, isReached: false } : state);
  }
  if (!ACTIVE_BUILTINS.has(name)) return sameEitherWay(state);
  if (/^(?:cd|pushd|popd|chdir)$/.test(name)) return afterMove(command, operands, state, walk);
  if (name === "printf" && isPlainFormat(operands)) return sameEitherWay(state);
  const after = name === "export" ? afterExport(operands, state, walk, isPlain) : null;
  if (after || !isLiteral) return sameEitherWay(after ?? afterAnything(command, state, walk));
  const line = operands.map(({ text }) => ` ${text}`).join("");
  if (name === "read") return afterRead(command, operands, state, walk);
  if (name === "unset" && /^(?: -[fv]| \w+)*$/.test(line))
    return sameEitherWay(forget(state, noteNames(operands, walk)));
  return sameEitherWay(PASSIVE_FORMS[name]?.test(line) ? state : afterAnything(command, state, walk));
}

/** The words from the first one that is no `command`, `builtin`, `time` or flag of theirs. */
function withoutPrecommands(words: readonly Argument[]): readonly Argument[] {
  if (!PRECOMMANDS.has(words[0]?.text ?? "")) return words;
  const start = words.findIndex(({ text, unknown }) => unknown || !(PRECOMMANDS.has(text) || text[0] === "-"));
  const onlyLooksUp = words[0]?.text === "command" && /^-[vV]$/.test(words[1]?.text ?? "");
  return start < 0 || onlyLooksUp ? [] : words.slice(start);
}

/** `printf -v` and `%n` set variables. */
function isPlainFormat(operands: readonly Argument[]): boolean {
  const format = operands[operands[0]?.text === "--" ? 1 : 0];
  return !format?.unknown && !/^-v|%[^%a-zA-Z]*[hjlLtz]*n/.test(format?.text ?? "");
}

/** After `source`, `declare` and the like, which a caller may permit, nothing is known. */
function afterAnything({ words }: Command, state: State, walk: WalkState): State {
  noteNames(words.slice(1), walk);
  return unknownState(state);
}

/** Notes and returns the variables that the words may name. `read -aNAME` and `printf -vNAME` join the name to a flag. */
function noteNames(words: readonly Argument[], { assigned }: WalkState): string[] {
  const names = flatMap(words, ({ text }) => {
    const name = /^(?:-[^av]*[av])?(\w*)/.exec(text)?.[1] ?? "";
    return VARIABLE_NAME.test(name) ? [name] : [];
  });
  for (const name of names) assigned.add(name);
  return names;
}

function afterMove(command: Command, operands: readonly Argument[], state: State, walk: WalkState): Outcome {
  walk.assigned.add("PWD");
  const [target, surplus] = operands.slice(
    /^(?:--|-L)$/.test(operands[0]?.text ?? "") && !operands[0]?.unknown ? 1 : 0,
  );
  const path = target ? target.text : (inherited(walk, "HOME") ?? "");
  const isPlain =
    command.words[0]?.text === "cd" && state.expandsNormally && !target?.unknown && !surplus && /^[^-+]/.test(path);
  if (!isPlain || (!/^\.{0,2}\/|^\.\.?$/.test(path) && searchesCdPath(walk))) return sameEitherWay(moved(state, null));
  const { portablePath } = walk.surroundings;
  const folder = portablePath ? portablePath(path) : path;
  return {
    succeeded: moved(state, folder === null ? null : changeDirectory(state.directories, folder)),
    failed: state,
  };
}

function afterRead(command: Command, operands: readonly Argument[], state: State, walk: WalkState): Outcome {
  const names = noteNames(operands, walk);
  // It sets nothing if its input cannot be read: `{ read TOKEN; echo $TOKEN; } < .`
  const failed = forget(state, names);
  if (!PLAIN_READ.test(command.words.map(({ text }) => text || "''").join(" "))) return sameEitherWay(failed);
  return { succeeded: names.reduce((before, name) => assign(before, name, ANYTHING), state), failed };
}

/** Null unless every operand is a name or starts like an assignment. */
function afterExport(operands: readonly Argument[], state: State, walk: WalkState, isPlain: boolean): State | null {
  let after = state;
  for (const word of operands) {
    const [, name, operator] = /^([A-Za-z_]\w*)(\+?=|$)/.exec(certainText(word)) ?? [];
    if (word.text === "-p" && operands.length === 1) break;
    if (name === undefined || (word.unknown && operator === "")) return null;
    walk.assigned.add(name);
    if (operator === "") continue;
    const text = word.text.slice(name.length + 1);
    // zsh expands = in it, and bash may read a parenthesis as an array.
    const isKnown = isPlain && !word.unknown && operator === "=" && !/^[=(]|:=/.test(text);
    after = isKnown ? assign(after, name, withoutSecretText(name, text)) : forget(after, [name]);
  }
  return after;
}
