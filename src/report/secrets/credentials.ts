// The secrets that are certain enough to stop a call for, or to redact. Masking a log needs only a suspicion.
import { isSecretName } from "../../model/secret-names.js";
import type { Span } from "../../model/span.js";
import { secretsByName } from "./by-name.js";
import { secretsByShape } from "./by-shape.js";

/** A secret in a text. */
export interface Credential {
  /** The variable or key that holds it, or else the kind of token. Never a part of the value. */
  name: string;
  span: Span;
}

/** One key of a file or of the environment, with its value. */
export type Setting = readonly [name: string, value: string];

/** Vendors' tokens, private keys and the passwords in addresses, in any text. In order, and apart. */
export function credentialsByShape(text: string): Credential[] {
  return secretsByShape(text).map((span) => ({ name: "token", span }));
}

/** Those, and the literal values of secret-bearing keys, in the text of a file. */
export function credentialsInFile(text: string): Credential[] {
  const named = secretsByName(text, /[^\s,;]+/y).map((span) => ({ name: "password", span }));
  return [...credentialsByShape(text), ...named];
}

/** The keys and values of a file such as `.env`, JSON, YAML or INI. Empty for a file of another kind. */
export function settingsOf(text: string): Setting[] {
  return [...text.matchAll(/^\s*(?:export\s+)?([\w.-]+)\s*=\s*(["']?)(.*?)\2\s*$/gm)].map(
    ([, name = "", , value = ""]) => [name, value],
  );
}

/** The values to redact wherever they appear, out of a file that is known to be secret. None is short or plain. */
export function secretValuesIn(text: string): Setting[] {
  return settingsOf(text).filter(([, value]) => value.length >= 12);
}

// Masking hides a value on any suspicion. A refusal costs a prompt, so these parts of a name do not count here.
const NOT_SECRET = /key(?:chain|ring|stone)|(?:public|publishable|site)_?key|^(?:goprivate|xauthority)$/gi;
const HARMLESS_SUFFIX =
  /_(?:path|file|dir|home|sock|region|profile|length|limit|count|ttl|enabled|provider|type|method)$/i;
const COUNT = /tokens|keys/i;
const URL_WITH_PASSWORD = /:\/\/[^\s/@]*:[^\s/@]+@|[?&;](?:password|token|key|sig)=/i;

/** Whether a variable holds a secret, by its name or by its value. */
export function isSecretVariable(name: string, value: string | undefined): boolean {
  if (!value) return false;
  if (URL_WITH_PASSWORD.test(value)) return true;
  if (!isSecretName(name) || HARMLESS_SUFFIX.test(name) || (COUNT.test(name) && /^\d{1,7}$/.test(value))) return false;
  return isSecretName(name.replace(NOT_SECRET, ""));
}

/** Whether a variable whose value is not known may hold a secret. An address can hold a password. */
export function mayBeSecretVariable(name: string): boolean {
  return isSecretVariable(name, "a value") || /(?:url|uri|proxy)$/i.test(name);
}
