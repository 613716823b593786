// The text that stands for a redacted value.

// A sed script escapes the brackets.
const PLACEHOLDER = /\[redacted by shell-verdict(?:: ?([^\]\\\n]{0,64}))?\\*\]/g;
const WORD = /^(?:[A-Z]*|[A-Za-z]?[a-z]*(?:[A-Z][a-z]{2,})*[A-Z]*)\d{0,4}$/;
const SHARED_LENGTH = 6;

export function placeholderFor(name: string): string {
  return `[redacted by shell-verdict: ${name}]`;
}

/** The names in the placeholders that a text has. */
export function placeholdersIn(text: string): Set<string> {
  return new Set(Array.from(text.matchAll(PLACEHOLDER), ([, name = "secret"]) => name));
}

/** The key, unless it could show a part of a secret: a line of base64 that has `=` in it reads as a key and a value. */
export function nameToShow(key: string, value: string): string {
  const name = key.split(/[/:]/).at(-1) ?? "";
  const isName = /^[\w .-]{1,64}$/.test(name) && name.split(/[ _.-]/).every((word) => WORD.test(word));
  const parts = isName ? [...name.slice(SHARED_LENGTH - 1)].map((_, at) => name.slice(at, at + SHARED_LENGTH)) : [];
  return isName && !parts.some((part) => value.includes(part)) ? name : "secret";
}
