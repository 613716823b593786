// Reads a TOML file as a flat list of settings.
import { parse } from "smol-toml";
import type { Format, Setting } from "./loader.js";

// Only an escape can put one of these into a string. No check expects one, so it stays an escape.
const CONTROL = /(?![\t\n])[\p{Cc}\u2028\u2029]/gu;

/** TOML, with a setting for each value under its full dotted key. */
export const toml: Format = (text) => {
  try {
    return settingsOf(parse(text, { integersAsBigInt: "asNeeded" }));
  } catch {
    return null;
  }
};

function settingsOf(value: unknown, key?: string): Setting[] {
  if (Array.isArray(value)) return value.flatMap((item) => settingsOf(item, key));
  if (value instanceof Date) return settingsOf(value.toISOString(), key);
  if (typeof value !== "object" || value === null) return [[key ?? "", escaped(String(value))]];
  const prefix = key === undefined ? "" : `${key}.`;
  return Object.entries(value).flatMap(([name, inner]) => settingsOf(inner, prefix + escaped(name)));
}

function escaped(text: string): string {
  return text.replace(CONTROL, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
