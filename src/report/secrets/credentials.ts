// The secrets that are certain enough to stop a call for, or to redact. Masking a log needs only a suspicion.
import { isSecretName, snakeCase } from "../../model/secret-names.js";
import { type Entry, entriesOf } from "./settings.js";
import { type Credential, credentialsByShape, inOrder, privateKeysIn } from "./shapes.js";
import { isLocation, isPlaceholder, isWords, looksGenerated, withoutReferences } from "./values.js";

export { type Credential, credentialsByShape };

/** One key of a file or of the environment, with its value. */
export type Setting = readonly [name: string, value: string];

// Masking hides a value on any suspicion. A refusal costs a prompt, so these parts of a name do not count here.
const NOT_SECRET = /key(?:chain|ring|stone)|(?:public|publishable|site)_?key|^(?:goprivate|xauthority)$/gi;
const HARMLESS_SUFFIX =
  /_(?:path|file|dir|home|sock|region|profile|length|limit|count|ttl|enabled|provider|type|method)$/i;
const COUNT = /tokens|keys/i;
const URL_WITH_PASSWORD = /:\/\/[^\s/@:]*:[^\s/@]+@|[?&;](?:password|token|key|sig)=/i;

// Under these names even a weak value is a secret. Under `key` or `token`, most values are something else.
const PASSWORD_NAME =
  /(?:pass(?:word|wd|phrase)|secret|_(?:pass|pwd?)|^pass|(?:api|secret|access|private|master|encryption)_?key|(?:api|auth|access|refresh|bot)_?token)$/;
const TOKEN_NAME =
  /(?:[a-z]_?key|token|(?:^|_)(?:auth|authorization|pat|credentials?)|secret_key_base|key_data|api_?keys|tokens)$/;
const PUBLIC_NAME =
  /(?:^|_)(?:pub|public|cache|page|next|continuation|idempotency|primary|object|row|host|signing)_?(?:key|token)/;
const IDENTIFIER_NAME =
  /(?:^|_)(?:u?u?id|sha\d*|hash|commit|rev|version|digest|checksum|fingerprint|arn|name|model|at)s?$/;

const SOURCE_CODE =
  /^[ \t]*(?:(?:export )?(?:import|const|let|var|function|class|def|func|fn|package|return|interface|public|private|use|sub) [\w{(*$"']|from \S+ import |#include|<\?php|module\.exports|["']use strict)/m;

// Most source files fail this quick test, so that `grep x src/*.ts` need not read their fields.
const LITERAL_IN_CODE = /(?:pass|pw|secret|key|token|auth|cred|pat)[^\n]{0,40}["'>=][^\s"']{16}|define\(/i;

/** Whether the name says that its value is a secret. */
export function isSecretKey(name: string): boolean {
  return isSecretName(name) && !HARMLESS_SUFFIX.test(snakeCase(name)) && isSecretName(name.replace(NOT_SECRET, ""));
}

/** The credentials by shape, and the literal values of secret-bearing keys, in the text of a file. */
export function credentialsInFile(text: string): Credential[] {
  const isCode = SOURCE_CODE.test(text);
  const named = (isCode && !LITERAL_IN_CODE.test(text) ? [] : entriesOf(text)).filter((entry) =>
    isCredential(entry, isCode),
  );
  return inOrder([...credentialsByShape(text), ...named]);
}

function isCredential({ name, value, form }: Entry, isCode: boolean): boolean {
  const words = snakeCase(name);
  const isPassword = PASSWORD_NAME.test(words);
  if (!isPassword && (!TOKEN_NAME.test(words) || PUBLIC_NAME.test(words))) return false;
  if (!isSecretKey(name) || !isLiteral(value)) return false;
  // `password = user.password` and `password: read(),` are expressions.
  const isBare = form === "line" || form === "word";
  const isShellVariable = form === "line" && name === name.toUpperCase();
  if (
    isBare &&
    ((isCode && !isShellVariable) || /^[\w$.]+[([]|^[a-z_]+(?:\.\w+)+$|[,;{(]$|^[*&!@$\\`]\D*$/i.test(value))
  )
    return false;
  // Tests are full of passwords such as "hunter2".
  if (!isPassword || form === "word" || (isCode && form !== "record"))
    return looksGenerated(value) && ((isPassword && !isBare) || /^[\w+/=.~:|-]+$/.test(value));
  // A translation has `"password": "Passwort"`, and a template `password: DB_PASSWORD`.
  return (
    /^[!-~]{4,}$/.test(value) && !/^[A-Z][a-z-]+[:.]?$|^[A-Z_]+$|^[\^~>=<]*\d+\.\d/.test(value) && !namesItself(value)
  );
}

function namesItself(value: string): boolean {
  return !/\d/.test(value) && isSecretName(value) && isWords(value);
}

function isLiteral(value: string): boolean {
  if (isPlaceholder(value) || isLocation(value) || /^ENC[[(]|\$\{|\{\{/.test(value)) return false;
  return !value.startsWith("$(") || withoutReferences(value) === value;
}

/** The keys and values of a file such as `.env`, JSON, YAML or INI. Empty for a file of another kind. */
export function settingsOf(text: string): Setting[] {
  const keys = [...privateKeysIn(text)];
  let next = 0;
  return entriesOf(text).flatMap(({ name, value, whole: [start] }): Setting[] => {
    while ((keys[next]?.span[1] ?? Infinity) <= start) next++;
    // The last line of a key can end in `=`.
    const isInKey = (keys[next]?.span[0] ?? Infinity) <= start;
    return isInKey || /[#;] ?(?:export )?$/.test(text.slice(Math.max(start - 9, 0), start)) ? [] : [[name, value]];
  });
}

/** The values to redact wherever they appear, out of a file that is known to be secret. None is short or plain. */
export function secretValuesIn(text: string): Setting[] {
  const entries = entriesOf(text);
  // With DB_USER=shop_dev and DB_PASSWORD=shop_dev, the password is all over ordinary output.
  const ordinary = new Set(entries.flatMap(({ name, value }) => (isSecretKey(name) || !isWords(value) ? [] : value)));
  const found: Setting[] = [
    ...entries.flatMap(({ name, value }) => (ordinary.has(value) ? [] : secretPartsOf(name, value))),
    ...credentialsByShape(text).flatMap(({ name, span }) => secretPartsOf(name, text.slice(...span), true)),
    // A file such as .vault-token is one value.
    ...(/^\S+$/.test(text.trim()) && entries.every(({ value }) => /^=*$/.test(value))
      ? secretPartsOf("secret", text.trim(), true)
      : []),
  ];
  const names = new Map<string, string>();
  for (const [name, value] of found) if (!names.has(value)) names.set(value, name);
  return Array.from(names, ([value, name]) => [name, value]);
}

/** What to redact of one value: itself, the password of an address, or each line of a key. */
export function secretPartsOf(name: string, value: string, isSecret = isSecretKey(name)): Setting[] {
  const named = (parts: readonly string[]): Setting[] => parts.map((part) => [name, part]);
  if (/PRIVATE KEY|^PuTTY/.test(value)) return named(value.replaceAll("\\n", "\n").match(/[A-Za-z\d+/]{16,}=*/g) ?? []);
  if (value.includes("-----BEGIN ")) return [];
  if (value.includes("\n")) return value.split("\n").flatMap((line) => secretPartsOf(name, line.trim(), isSecret));
  if (value.includes("://")) return named(secretPartsOfAddress(value, isSecret));
  if (!isLiteral(value)) return [];
  if (isSecret)
    return isDistinctive(value) ? named([value, ...(/^(?:Bearer|Basic) (\S{8,})$/.exec(value)?.slice(1) ?? [])]) : [];
  const isPublic = IDENTIFIER_NAME.test(snakeCase(name)) || /public/i.test(name) || /^\d{4}-\d\d-\d\d/.test(value);
  return looksGenerated(value) && /[A-Za-z\d]{10}/.test(value) && !isPublic ? named([value]) : [];
}

function secretPartsOfAddress(address: string, isSecret: boolean): string[] {
  const parts = credentialsByShape(address).map(({ span }) => address.slice(...span));
  if (parts.length > 0) return parts.every(isDistinctive) ? [...parts, ...parts.map(percentDecoded)] : [address];
  // A webhook has its secret in the path.
  const pieces = address.replace(/^.*?:\/\/[^/]*/, "").split(/[/?&=]/);
  return pieces.some((piece) => looksGenerated(piece) && (isSecret || piece.length >= 24)) ? [address] : [];
}

function percentDecoded(text: string): string {
  return text.replace(/%([2-7][\dA-F])/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** Whether replacing the value everywhere would leave ordinary text alone: true of `hunter2`, but not of `hunter`. */
function isDistinctive(value: string): boolean {
  if (/^[\d.]+(?:[a-z]{1,2}| [a-z]+)$|^[A-Z]{2}\d{3}$|^(?:sha|aes|oauth|base)-?\d+$/i.test(value)) return false;
  return value.length >= (/[A-Za-z]/.test(value) && /[^A-Za-z _.-]/.test(value) ? 6 : 12);
}

/** Whether a variable holds a secret, by its name or by its value. */
export function isSecretVariable(name: string, value: string | undefined): boolean {
  if (!value) return false;
  if (isSecretKey(name) && !(COUNT.test(name) && /^\d{1,7}$/.test(value))) return true;
  return URL_WITH_PASSWORD.test(value) || (value.length >= 12 && credentialsByShape(value).length > 0);
}

/** Whether a variable whose value is not known may hold a secret. An address can hold a password. */
export function mayBeSecretVariable(name: string): boolean {
  return isSecretKey(name) || /(?:url|uri|proxy)$/i.test(name);
}
