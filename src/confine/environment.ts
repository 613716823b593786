// The variables that a sandbox gets.
import { isSecretName } from "../model/secret-names.js";
import { arrayOf, type Check, is } from "../model/shape.js";
import { VARIABLE_NAME } from "../model/text.js";
import type { Environment } from "../node/folders.js";

const PASSED_ON =
  /^(?:PATH|LANG|LANGUAGE|LC_[A-Z]+|TZ|TERM|COLORTERM|NO_COLOR|USER|LOGNAME|RUSTUP_(?:HOME|TOOLCHAIN)|(?:PY|RB|NOD)ENV_(?:ROOT|VERSION))$/;

/** The PATH of an environment that has none. */
export const DEFAULT_PATH = "/usr/local/bin:/usr/bin:/bin";

/** Checks for the names of variables that may enter a sandbox. */
export const isExtraEnv: Check = arrayOf((name, path) => {
  is("a variable's name", () => typeof name === "string" && VARIABLE_NAME.test(name))(name, path);
  if (isSecretName(name as string))
    throw new TypeError(`${path}: ${name} may hold a secret, so it cannot be passed into the sandbox`);
});

/** The allow-listed part of `source`, and what git needs in order to read in the project. */
export function confinedEnvironment(
  source: Environment,
  extraNames: readonly string[],
  home: string,
  project: string,
): Record<string, string> {
  const passed = Object.entries(source).filter(
    (entry): entry is [string, string] =>
      entry[1] !== undefined && (PASSED_ON.test(entry[0]) || extraNames.includes(entry[0])) && !isSecretName(entry[0]),
  );
  return {
    PATH: DEFAULT_PATH,
    ...Object.fromEntries(passed),
    HOME: home,
    // Inside, the files may seem to have another owner. git is to trust this one folder, never `*`.
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: "safe.directory",
    GIT_CONFIG_VALUE_0: project,
    GIT_OPTIONAL_LOCKS: "0",
  };
}
