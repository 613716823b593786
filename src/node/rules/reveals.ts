// A command must not print the environment, a stored credential or a secret variable.
import type { Objection, RevealAction } from "../../model/action.js";
import { excerpt } from "../../model/finding.js";
import { isSecretName } from "../../model/secret-names.js";
import type { DiskCheck } from "./disk-check.js";

// Masking hides a value on any suspicion. A refusal costs a prompt, so these parts of a name do not count here.
const NOT_SECRET = /key(?:chain|ring|stone)|(?:public|publishable|site)_?key|^(?:goprivate|xauthority)$/gi;
const HARMLESS_SUFFIX =
  /_(?:path|file|dir|home|sock|region|profile|length|limit|count|ttl|enabled|provider|type|method)$/i;
const COUNT = /tokens|keys/i;
const URL_WITH_PASSWORD = /:\/\/[^\s/@]*:[^\s/@]+@|[?&;](?:password|token|key|sig)=/i;

/** Whether a variable holds a secret, by its name or as a URL with a password. */
export function holdsSecret(name: string, value: string | undefined): boolean {
  if (!value) return false;
  if (URL_WITH_PASSWORD.test(value)) return true;
  if (!isSecretName(name) || HARMLESS_SUFFIX.test(name) || (COUNT.test(name) && /^\d{1,7}$/.test(value))) return false;
  return isSecretName(name.replace(NOT_SECRET, ""));
}

/** Whether a variable whose value is not known may hold a secret. An address can hold a password. */
export function mayHoldSecret(name: string): boolean {
  return holdsSecret(name, "a value") || /(?:url|uri|proxy)$/i.test(name);
}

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
  if (!holdsSecret(name, disk.options.env?.[name] ?? disk.settings.env[name])) return undefined;
  return secret(
    `this would print or pass on the variable ${excerpt(name)}, which holds a secret`,
    `To see whether it is set, run: test -n "$${name}" && echo set`,
  );
}
