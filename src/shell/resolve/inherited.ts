// The values that `env` gives.
import type { Surroundings } from "../../model/command.js";
import { Unreadable } from "../../model/finding.js";
import { MAX_LENGTH } from "../../model/limits.js";
import { isSecretName } from "../../model/secret-names.js";
import { CONTROL_CHARACTER } from "../../model/text.js";
import { factsOf } from "../../model/value.js";
import type { Expansion } from "../syntax/tree.js";
import type { Scope, WalkState } from "./context.js";
import { isSetByShell } from "./names.js";

/** The value in `env`, unless it is a secret, the shell's own, or unfit to be written into a command. */
export function valueIn(env: Surroundings["env"], name: string): string | undefined {
  if (!env || !Object.hasOwn(env, name)) return undefined;
  if (name !== "PWD" && (isSetByShell(name) || isSecretName(name))) return undefined;
  const value = env[name];
  return value === undefined || CONTROL_CHARACTER.test(value) ? undefined : value;
}

/** The value that a variable has all through the line, if `env` gives it. */
export function inherited(walk: WalkState, name: string): string | undefined {
  const value = walk.withheld.has(name) ? undefined : valueIn(walk.surroundings.env, name);
  if (value !== undefined) walk.consulted.add(name);
  return value;
}

/** Whether `cd` may look for a bare name in other folders. */
export function searchesCdPath(walk: WalkState): boolean {
  walk.consulted.add("CDPATH").add("cdpath");
  return Boolean(walk.surroundings.env?.CDPATH) || walk.withheld.has("CDPATH") || walk.withheld.has("cdpath");
}

/** The value from `env` for `$name` or `~`, which then takes its place in the resolved line. */
export function resolveFromEnv(part: Expansion, name: string, { walk, writesBack }: Scope): string | undefined {
  const value = writesBack ? inherited(walk, name) : undefined;
  if (value === undefined) return undefined;
  const maySplit = part.kind === "parameter" && !part.quoted;
  if (maySplit && (value === "" || factsOf(value).splitting !== "none")) return undefined;
  if (!walk.spellings.has(part)) walk.budget.length -= value.length - (part.span[1] - part.span[0]);
  if (walk.budget.length < 0) {
    throw new Unreadable("too-large", `with its variables, the command is over ${MAX_LENGTH} characters`, part.span);
  }
  walk.spellings.set(part, value);
  return value;
}
