// The text that stands for a redacted value.
import { isKeyName } from "../../report/secrets/values.js";

// A sed script escapes the brackets.
const PLACEHOLDER = /\[redacted by shell-verdict(?:: ?([^\]\\\n]{0,64}))?\\*\]/g;
const SHARED_LENGTH = 6;

export function placeholderFor(name: string): string {
  return `[redacted by shell-verdict: ${name}]`;
}

/** The name in each placeholder that a text has. */
export function placeholderNamesIn(text: string): string[] {
  return Array.from(text.matchAll(PLACEHOLDER), ([, name = "secret"]) => name);
}

export function placeholdersIn(text: string): Set<string> {
  return new Set(placeholderNamesIn(text));
}

/** The key, unless it could show a part of a secret: a line of base64 that has `=` in it reads as a key and a value. */
export function nameToShow(key: string, value: string): string {
  const name = key.split(/[/:]/).at(-1) ?? "";
  const isName = isKeyName(name.replaceAll(" ", "_"));
  const parts = isName ? [...name.slice(SHARED_LENGTH - 1)].map((_, at) => name.slice(at, at + SHARED_LENGTH)) : [];
  return isName && !parts.some((part) => value.includes(part)) ? name : "secret";
}
