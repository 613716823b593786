// The credentials that their own shape proves, in any text. This runs on every output, so each search is linear.
import { precompiled } from "../../model/precompiled.js";
import { isSecretName } from "../../model/secret-names.js";
import type { Span } from "../../model/span.js";
import { TOKEN_FORMATS, TOKEN_PREFIX, TOKEN_START } from "./token-formats.js";
import { isBlankToFill, isKeyName, isPlaceholder, isWords, looksGenerated, withoutReferences } from "./values.js";

/** A secret in a text. */
export interface Credential {
  /** The variable or key that holds it, or else the kind of token. Never a part of the value. */
  name: string;
  span: Span;
}

// GitLab ends a token with `.01.` and a checksum.
const ANY_BODY = String.raw`[\w-]{20,9999}(?:\.[\da-z]{2}\.[\da-z]{9})?`;
const TOKEN = new RegExp(
  `${TOKEN_START}(?:${TOKEN_FORMATS.map(([, prefix, body = ANY_BODY]) => `(?:${prefix})(${body})`).join("|")})`,
  "g",
);

const VARIABLE_BEFORE = /(?<![\w.])(\w[\w.-]*)\\?["']?(?:( ?= ?)|:(?=[ "'\\]) *|[ \t\u2502|\u2551]+)\\?["']?$/;

const LOGIN = /:\/\/([^\s:/@"'`<>\\]{0,256})(?::(?!\d+[/?#,])([^\s"'`<>\\/,]{1,256}|[\w+/=]{16,256}))?@(?=[\w[$])/g;
const PARAMETER =
  /[?&;](password|pwd|(?:access_|private_|auth_?)?token|api_?key|client_secret|sig|(?:Account|SharedAccess)Key)=([\w%+/=.~!@*^-]{6,9999})/gi;
const HEADER = /Authorization\\?["']?[:=] ?\\?["']?(?:Bearer|Basic|token) ([\w.~+/=-]{16,9999})/gi;

// `SESSION_SECRET: x` or `failed with key x`. Source code puts a literal in quotes, and a hash has only one letter case.
const LABELLED = /(?:key|token|secret|password)(?:=|:? {1,40})([A-Za-z\d]{20,128})(?![\w.(/+=-])/gi;
const PUBLIC_LABEL =
  /(?:pub|public|publishable|site|cache|page|next|continuation|idempotency|primary|partition|object|row|host)[ _-]?$/i;

const KEY_START =
  /-----BEGIN [A-Z\d ]{0,40}PRIVATE KEY(?: BLOCK)?-----|PuTTY-User-Key-File-\d[\s\S]{0,2000}?Private-Lines:/g;
// Between two lines of a key there may be a header, a diff's sign, a line number or a file's name.
const KEY_LINE = /(?:(?!-----(?:BEGIN|END))[\s\S]){0,200}?([A-Za-z\d+/]{40,9999}=*)/y;
const KEY_END = /(?:(?!-----BEGIN)[\s\S]){0,300}?-----END [A-Z\d ]{0,60}-----/y;

/** Vendors' tokens, private keys and the passwords in addresses, in any text. In order, and apart. */
export function credentialsByShape(text: string): Credential[] {
  const found = inOrder([...privateKeysIn(text), ...tokensIn(text), ...passwordsIn(text)]);
  return found.map(({ name, span }, index) => {
    const before = text.slice(Math.max(span[0] - 80, found[index - 1]?.span[1] ?? 0), span[0]);
    const [, variable = "", equals] = VARIABLE_BEFORE.exec(before) ?? [];
    // In `error: ghp_…` and `bad token ghp_…`, the word in front is no variable.
    const isVariable = equals || /^[A-Z\d]+_\w+$/.test(variable) || (isSecretName(variable) && /:\W*$/.test(before));
    return { name: isVariable && isKeyName(variable) ? variable : name, span };
  });
}

/** Sorts the credentials, and joins those that overlap under the name of the first. */
export function inOrder(credentials: readonly Credential[]): Credential[] {
  const joined: Credential[] = [];
  for (const { name, span } of credentials.toSorted((a, b) => a.span[0] - b.span[0])) {
    const last = joined.at(-1);
    if (last && span[0] < last.span[1]) last.span = [last.span[0], Math.max(last.span[1], span[1])];
    else joined.push({ name, span });
  }
  return joined;
}

function* tokensIn(text: string): Generator<Credential> {
  if (!precompiled(TOKEN_PREFIX).test(text)) return;
  for (const match of text.matchAll(precompiled(TOKEN))) {
    const group = match.findIndex((body, index) => index > 0 && body !== undefined);
    const [name = "", , ownBody] = TOKEN_FORMATS[group - 1] ?? [];
    const body = (match[group] as string).slice(0, 512);
    if (new Set(body).size < 4 || isBlankToFill(body) || /EXAMPLE/.test(body)) continue;
    if (ownBody || !isWords(body)) yield { name, span: [match.index, match.index + match[0].length] };
  }
}

function* passwordsIn(text: string): Generator<Credential> {
  const ending = (name: string, value: string, end: number): Credential => ({ name, span: [end - value.length, end] });
  for (const { index, 0: whole, 1: user = "", 2: password } of text.matchAll(LOGIN)) {
    const isLiteral = password !== undefined && withoutReferences(password) === password && !/[{}]/.test(password);
    if (isLiteral && password.length > 3 && password !== user && !isPlaceholder(password))
      yield ending("password", password, index + whole.length - 1);
    // `https://TOKEN@host` and `https://TOKEN:x-oauth-basic@host`
    else if (/^[\w-]{24,9999}$/.test(user) && looksGenerated(user) && !isPlaceholder(user))
      yield ending("token", user, index + "://".length + user.length);
  }
  for (const { index, 0: whole, 1: name = "", 2: value = "" } of text.matchAll(precompiled(PARAMETER))) {
    // Minified code has `;password=e.value`.
    const isLiteral = /^p(?:assword|wd)$/i.test(name)
      ? /\d/.test(value) && !/^\w+\./.test(value)
      : looksGenerated(value);
    if (isLiteral && !isPlaceholder(value)) yield ending(name, value, index + whole.length);
  }
  for (const { index, 0: whole, 1: value = "" } of text.matchAll(LABELLED)) {
    const isMixed = [/[a-z]/, /[A-Z]/, /\d/].every((kind) => kind.test(value));
    if (
      isMixed &&
      looksGenerated(value) &&
      !isPlaceholder(value) &&
      !PUBLIC_LABEL.test(text.slice(Math.max(index - 16, 0), index))
    )
      yield ending("secret", value, index + whole.length);
  }
  for (const { index, 0: whole, 1: value = "" } of text.matchAll(precompiled(HEADER)))
    if (looksGenerated(value) && !isPlaceholder(value)) yield ending("Authorization", value, index + whole.length);
}

/** A key that is cut short counts too. Source code that only names the first line does not. */
export function* privateKeysIn(text: string): Generator<Credential> {
  let end = 0;
  for (const { index, 0: header } of text.matchAll(KEY_START)) {
    if (index < end) continue;
    KEY_LINE.lastIndex = index + header.length;
    const first = KEY_LINE.exec(text)?.[1];
    if (first === undefined || isWords(first) || /^(.)\1*$/.test(first.slice(0, 40))) continue;
    do end = KEY_LINE.lastIndex;
    while (KEY_LINE.test(text));
    KEY_END.lastIndex = end;
    if (KEY_END.test(text)) end = KEY_END.lastIndex;
    yield { name: "private key", span: [index, end] };
  }
}
