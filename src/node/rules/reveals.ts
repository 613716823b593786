// A command must not print the environment, a stored credential or a secret variable.
import type { Objection, RevealAction } from "../../model/action.js";
import { excerpt } from "../../model/finding.js";
import { isSecretVariable } from "../../report/secrets/credentials.js";
import type { DiskCheck } from "./disk-check.js";

/** Checks a command that prints or passes on a variable or a credential. */
export function checkReveal({ what, name }: RevealAction, disk: DiskCheck): Objection | undefined {
  const secret = (message: string, hint: string): Objection => ({
    decision: "ask",
    code: "secret",
    rule: `secret-${what}`,
    message,
    hint,
  });
  if (what === "credential")
    return secret("this would print a stored credential", "Use a form that shows only names or status.");
  if (what === "environment" || name === undefined)
    return secret(
      "this could print any environment variable, and some may hold secrets",
      "Print the one that you need, as in: printenv PATH",
    );
  if (!isSecretVariable(name, disk.options.env?.[name] ?? disk.settings.env[name])) return undefined;
  return secret(
    `this would print or pass on the variable ${excerpt(name)}, which holds a secret`,
    `To see whether it is set, run: test -n "$${name}" && echo set`,
  );
}
