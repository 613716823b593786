// The text that stands for a redacted value.

/** How every placeholder starts. */
export const PLACEHOLDER_START = "[redacted by shell-verdict";

const WORD = /^(?:[A-Z]*|[A-Za-z]?[a-z]*(?:[A-Z][a-z]{2,})*[A-Z]*)\d{0,4}$/;
const SHARED_LENGTH = 6;

export function placeholderFor(name: string): string {
  return `${PLACEHOLDER_START}: ${name}]`;
}

/** The key, unless it could show a part of a secret: a line of base64 that has `=` in it reads as a key and a value. */
export function nameToShow(key: string, value: string): string {
  const name = key.split(/[/:]/).at(-1) ?? "";
  const isName = /^[\w .-]{1,64}$/.test(name) && name.split(/[ _.-]/).every((word) => WORD.test(word));
  const parts = isName ? [...name.slice(SHARED_LENGTH - 1)].map((_, at) => name.slice(at, at + SHARED_LENGTH)) : [];
  return isName && !parts.some((part) => value.includes(part)) ? name : "secret";
}
