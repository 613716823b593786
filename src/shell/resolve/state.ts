// What is known of the shell at one point of the line. A state is never changed, only replaced.
import type { Directories } from "../../model/command.js";
import { isSecretName } from "../../model/secret-names.js";
import { CONTROL_CHARACTER } from "../../model/text.js";
import { ANYTHING, factsOf, madeFrom, unbounded, type Value } from "../../model/value.js";
import { eitherDirectory } from "./directories.js";
import { isSetByShell } from "./names.js";

/** The shell, as far as it is known. */
export interface State {
  /** The variables that the line has certainly set. Any other may hold anything, its inherited value included. */
  readonly variables: ReadonlyMap<string, Value>;
  /** Every `cd` makes a new list, even if it leads to the same folders. */
  readonly directories: Directories;
  /** False after something such as `declare -i` or `IFS=,`, which changes how the shell treats values. */
  readonly expandsNormally: boolean;
  /** False where the shell cannot get, as after `exit`. */
  readonly isReached: boolean;
}

/** The state after a command, by its status. */
export interface Outcome {
  readonly succeeded: State;
  readonly failed: State;
}

// These keep each step's cost constant.
const MAX_VARIABLES = 32;
const MAX_VALUE_LENGTH = 4096;

/** The shell before the line. */
export const START: State = { variables: new Map(), directories: ["."], expandsNormally: true, isReached: true };

/** The same state, whatever the status. */
export function sameEitherWay(state: State): Outcome {
  return { succeeded: state, failed: state };
}

/** The state after a command whose status does not matter. */
export function afterEither({ succeeded, failed }: Outcome): State {
  return join(succeeded, failed);
}

/** The state in other directories, where the globs behind stored names no longer say which files they are. */
export function moved(state: State, directories: Directories): State {
  const variables = new Map([...state.variables].map(([name, value]) => [name, unbounded(value)]));
  return { ...state, variables, directories };
}

/** The state after something that may have changed anything. */
export function unknownState(state: State): State {
  return { ...state, variables: START.variables, directories: null, expandsNormally: false };
}

/** What a variable holds now. */
export function lookUp(state: State, name: string): Value {
  return state.variables.get(name) ?? { ...ANYTHING, variables: [name] };
}

/** The state after a variable is certainly set. */
export function assign(state: State, name: string, value: Value): State {
  const variables = new Map(state.variables);
  if (variables.size < MAX_VARIABLES || variables.has(name)) variables.set(name, storable(name, value));
  return { ...state, variables, expandsNormally: state.expandsNormally && name !== "IFS" };
}

/** The state after variables may or may not have been set. */
export function forget(state: State, names: readonly string[]): State {
  if (names.length === 0) return state;
  const variables = new Map(state.variables);
  for (const name of names) variables.delete(name);
  return { ...state, variables, expandsNormally: state.expandsNormally && !names.includes("IFS") };
}

function storable(name: string, value: Value): Value {
  const { length } = typeof value === "string" ? value : value.prefix;
  const isOdd = length > MAX_VALUE_LENGTH || (typeof value === "string" && CONTROL_CHARACTER.test(value));
  if (isOdd || isSetByShell(name)) return { ...madeFrom([value]), carriesData: true };
  const bounds = typeof value === "string" ? null : value.bounds;
  return bounds?.some((bound) => bound.kind === "glob" && bound.pattern.length > MAX_VALUE_LENGTH)
    ? unbounded(value)
    : value;
}

/** A value as it is kept under a name. A secret's text must not spread to words where masking would miss it. */
export function withoutSecretText(name: string, value: Value): Value {
  return isSecretName(name) ? { ...factsOf(value), prefix: "", bounds: null } : value;
}

/** The state after two branches. A variable stays known only if both leave it the same. */
export function join(a: State, b: State): State {
  if (a === b) return a;
  if (a.isReached !== b.isReached) return a.isReached ? a : b;
  return {
    variables:
      a.variables === b.variables
        ? a.variables
        : new Map([...a.variables].filter(([name, value]) => b.variables.get(name) === value)),
    directories: a.directories === b.directories ? a.directories : eitherDirectory(a.directories, b.directories),
    expandsNormally: a.expandsNormally && b.expandsNormally,
    isReached: a.isReached,
  };
}
