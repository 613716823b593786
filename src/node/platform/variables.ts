// On Windows, `Path` and `PATH` are one variable. `process.env` knows that, but a copy of it does not.
import { isWindows } from "./index.js";

type Variables = Readonly<Record<string, string | undefined>>;

/** The variables, which on Windows are listed in upper case and found in any. */
export function variablesOf(env: Variables): Variables {
  return isWindows ? ignoringCase(env) : env;
}

/** Of two spellings the later wins, as its author means it to in `{ ...process.env, PATH }`. */
export function ignoringCase(env: Variables): Variables {
  const upper = Object.fromEntries(Object.entries(env).map(([name, value]) => [name.toUpperCase(), value]));
  return new Proxy(upper, {
    get: (target, name) =>
      Reflect.get(target, typeof name === "string" && !(name in target) ? name.toUpperCase() : name),
  });
}
