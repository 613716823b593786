import { isSecretName, snakeCase } from "../model/secret-names.js";

const SHOWN = 4;
const LONGEST_HIDDEN = 20;

// These say where a secret is or how it is used (TOKEN_FILE, --auth-type), or are switches (--no-auth).
const ABOUT_A_SECRET =
  /_(?:file|path|dir|sock|stdin|fd|jar|helper|name|ref|type|method|mode|format|length|size|ttl)$|^_+(?:no_|(?:private|show_signature|with_token)$)/;

// The flags of keytool, openssl and gpg that stand beside a password, and are none.
const ABOUT_KEYS = /^--?(?:(?:src|dest)?keystore|key(?:alg|size|form|out)|(?:gen|pub)key(?:pair)?|list-(?:\w+-)?keys)$/;

// auth.ts:12 is a place in a file.
const SOURCE_FILE = /\.(?:[jt]sx?|py|go|rs|rb|java)$/;

/** Hides a secret. One that is longer than 20 characters keeps its first and last four, so that it can be told apart. */
export function mask(secret: string): string {
  return secret.length > LONGEST_HIDDEN ? `${secret.slice(0, SHOWN)}...${secret.slice(-SHOWN)}` : "***";
}

/** Whether the value of a variable, flag or field of this name is itself a secret. */
export function holdsSecret(name: string): boolean {
  return (
    isSecretName(name) && !ABOUT_A_SECRET.test(snakeCase(name)) && !ABOUT_KEYS.test(name) && !SOURCE_FILE.test(name)
  );
}

/** Masks the value if the name is secret-bearing, and leaves it alone otherwise. */
export function maskValue(name: string, value: string): string {
  return holdsSecret(name) ? mask(value) : value;
}
