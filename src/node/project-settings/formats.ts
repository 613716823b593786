// Small, strict readers of settings files. Each gives up on whatever it does not understand.
import type { Format, Setting } from "./loader.js";

function linesOf(text: string, comment = /^[ \t]*(?:#|$)/): string[] {
  return text.split("\n").filter((line) => !comment.test(line));
}

function unquoted(text: string): string {
  return /^(["'])([^"']*)\1$/.exec(text)?.[2] ?? text;
}

function withoutComment(value: string): string {
  return /^([^\s"']+|"[^"]*"|'[^']*')[ \t]+#/.exec(value)?.[1] ?? value;
}

/** One setting a line, whose key and value are the two groups of the pattern. */
export function lines(pattern: RegExp, comment?: RegExp): Format {
  return (text) => {
    const found = linesOf(text, comment).map((line) => pattern.exec(line.trim()));
    if (!found.every((match) => match !== null)) return null;
    return found.map(([, key = "", value = ""]) => [key, unquoted(withoutComment(value))]);
  };
}

/** A pin, such as `.python-version`. Each word is a value of the key `version`. */
export const versions: Format = (text) =>
  (text.replace(/(?<!\S)#.*/g, "").match(/\S+/g) ?? []).map((word) => ["version", word]);

/** Every name that a `.env` file may assign, without its value. A second one may follow a quoted value in its line. */
export const variableNames: Format = (text) =>
  (
    linesOf(text, /^[ \t]*#[^"'`]*$/)
      .join("\n")
      .match(/(?<!\w)\w+(?=\s*[=:])/g) ?? []
  ).map((name) => [name, ""]);

/** JSON, without its nulls. */
export const json: Format = (text) => {
  const flatten = (key: string, value: unknown): Setting[] => {
    if (value === null) return [];
    if (Array.isArray(value)) return value.flatMap((item) => flatten(key, item));
    if (typeof value !== "object") return [[key, String(value)]];
    return Object.entries(value).flatMap(([name, item]) => flatten(key === "" ? name : `${key}.${name}`, item));
  };
  try {
    return flatten("", JSON.parse(text));
  } catch {
    return null;
  }
};

/** The top-level keys of a YAML mapping in block style. A value is all the text up to the next key. */
export const yaml: Format = (text) => {
  const settings: [string, string][] = [];
  // A line that starts with # may be the rest of a quoted value, so it stays if it may hold a variable.
  for (const line of linesOf(text, /^[ \t]*(?:#(?!.*(?:\$\{|\\))|$)/)) {
    const [, , key, value = ""] = /^(["']?)([\w-]+)\1:(?: (.*))?$/.exec(line) ?? [];
    const last = settings.at(-1);
    if (key !== undefined) settings.push([key, unquoted(withoutComment(value.trim()))]);
    else if (last && /^(?:[ #]|- )/.test(line)) last[1] += `\n${line}`;
    else if (last || !/^(?:---$|#)/.test(line)) return null;
  }
  return settings;
};
