// Reads TOML as far as a check needs: the full name of each key, and its values with their escapes left in.
import type { Format, Setting } from "./loader.js";

const BLANK = /(?:[ \t\n]|#[^\n]*)*/y;
const LINE_END = /[ \t]*(?:#[^\n]*)?(?:\n|$)/y;
const KEY = /[ \t]*(?:([\w-]+)|"([^"\\\n]*)"|'([^'\n]*)')[ \t]*/y;
const SCALAR =
  /"""((?:[^\\]|\\.)*?"{0,2})"""|'''(.*?'{0,2})'''|"((?:[^"\\\n]|\\.)*)"|'([^'\n]*)'|([\w+:.-]+(?: \d[\w+:.-]*)?)/sy;
const MAX_DEPTH = 32;

/** TOML. A key with an escape is not understood. */
export const toml: Format = (text) => {
  const settings: Setting[] = [];
  let at = 0;

  function take(pattern: RegExp): string | undefined {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (!found) return undefined;
    at = pattern.lastIndex;
    return found.slice(1).join("");
  }

  function skips(pattern: RegExp): boolean {
    return take(pattern) !== undefined;
  }

  function readKey(): string | undefined {
    const parts = [take(KEY)];
    while (skips(/\./y)) parts.push(take(KEY));
    return parts.includes(undefined) ? undefined : parts.join(".");
  }

  function readPair(prefix: string, depth: number): boolean {
    const key = readKey();
    return key !== undefined && skips(/=[ \t]*/y) && readValue(prefix + key, depth);
  }

  function readValue(key: string, depth: number): boolean {
    if (depth > MAX_DEPTH) return false;
    if (skips(/\[/y)) return readItems(/]/y, () => readValue(key, depth + 1));
    if (skips(/\{/y)) return readItems(/}/y, () => readPair(`${key}.`, depth + 1));
    const value = take(SCALAR);
    if (value !== undefined) settings.push([key, value]);
    return value !== undefined;
  }

  function readItems(end: RegExp, readItem: () => boolean): boolean {
    while (skips(BLANK) && !skips(end)) {
      if (!readItem()) return false;
      skips(BLANK);
      if (!skips(/,/y)) return skips(end);
    }
    return true;
  }

  let prefix = "";
  while (skips(BLANK) && at < text.length) {
    if (skips(/\[\[?/y)) {
      const table = readKey();
      if (table === undefined || !skips(/]]?/y)) return null;
      prefix = `${table}.`;
    } else if (!readPair(prefix, 0)) return null;
    if (!skips(LINE_END)) return null;
  }
  return settings;
};
