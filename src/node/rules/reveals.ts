// A command must not print a secret variable or a stored credential.

import type { Segment } from "../../index.js";
import type { Objection, RevealAction } from "../../model/action.js";
import { excerpt } from "../../model/finding.js";
import { isSecretVariable, mayBeSecretVariable } from "../../report/secrets/credentials.js";
import { basename } from "../platform/path.js";
import type { DiskCheck } from "./disk-check.js";
import { possibleSecret } from "./possible-secrets.js";
import { notesCopies, printsAnyOf } from "./printed.js";
import { checkSettings } from "./printed-settings.js";

// Others, such as `ps e` and `tmux show-environment`, print the variables of another process, which cannot be seen.
const PRINTS_OWN_ENVIRONMENT =
  /^(?:env|printenv|set|export|declare|typeset|local|readonly|[gm]?awk|[jy]q|gh|python[\d.]*)$/;

/** Checks a command that prints or passes on a variable, the environment or a credential. */
export function checkReveal(action: RevealAction, segment: Segment, disk: DiskCheck): Objection | undefined {
  const { what, name, prints } = action;
  if (name !== undefined && what === "variable" && !holdsSecret(name, disk)) return undefined;
  const found = action.settings && !action.remote ? checkSettings(action.settings, disk) : "secret";
  if (found !== "secret") return found;
  if (action.isOnlyPossible || (action.settings && action.remote))
    return possibleSecret("the output of this command can include a credential");
  if (prints === "nothing" && notesCopies(segment, disk)) {
    disk.hasLoadedSecret ||= what === "credential";
    return possibleSecret(`this uses ${name === undefined ? "a secret" : excerpt(name)}, but is not known to print it`);
  }
  if (action.settings)
    return stop(
      what,
      "this would print a setting that holds a credential",
      "Ask for the one setting that you need, or only for names, as `git remote` does.",
    );
  if (what === "credential")
    return stop(what, "this would print a stored credential", "Use a form that shows only names or status.");
  if (name !== undefined) return secretVariableObjection(name);
  const isOwn = !action.remote && PRINTS_OWN_ENVIRONMENT.test(basename(segment.argv[0] ?? ""));
  if (isOwn) return checkEnvironment(prints, disk);
  return stop("environment", "this could print any environment variable, and some may hold secrets", PRINT_ONE);
}

const PRINT_ONE = "Print the one that you need, as in: printenv PATH";

/** Stops the printing of the whole environment if it holds a secret. The shell may have more variables than we see. */
export function checkEnvironment(prints: RevealAction["prints"], disk: DiskCheck): Objection {
  const variables = Object.entries({ ...disk.settings.env, ...Object.fromEntries(disk.loadedVariables) });
  const [first] =
    variables.find(
      ([name, value]) => isSecretVariable(name, value) && printsAnyOf(prints, () => `${name}=${value}`, disk),
    ) ?? [];
  // What `eval "$(aws configure export-credentials --format env)"` sets is not known.
  if (first === undefined && !(disk.hasLoadedSecret && (prints === undefined || disk.loadedVariables.size === 0)))
    return possibleSecret("this prints environment variables, and the shell may have some that hold secrets");
  const holder = first === undefined ? "a secret that this line loads" : `${excerpt(first)}, which holds a secret`;
  return stop("environment", `this would print the environment, including ${holder}`, PRINT_ONE);
}

/** Whether the variable holds a secret at this point of the line. */
export function holdsSecret(name: string, { options, settings, loadedVariables, hasLoadedSecret }: DiskCheck): boolean {
  const values = [options.env?.[name] ?? settings.env[name], loadedVariables.get(name)];
  if (values.some((value) => isSecretVariable(name, value))) return true;
  return hasLoadedSecret && !loadedVariables.has(name) && mayBeSecretVariable(name);
}

export function secretVariableObjection(name: string): Objection {
  return stop(
    "variable",
    `this would print or pass on the variable ${excerpt(name)}, which holds a secret`,
    `To see whether it is set, run: test -n "$${name}" && echo set`,
  );
}

function stop(what: RevealAction["what"], message: string, hint: string): Objection {
  return { decision: "ask", code: "secret", rule: `secret-${what}`, message, hint };
}
