// Matches globs and search filters. An answer is undefined where tools differ or the command does not say, and the
// caller then assumes the worse case.
import picomatch from "picomatch/posix.js";
import type { Filter, GlobFilter } from "../../model/walk.js";
import { isWindows, portablePath } from "../platform/index.js";
import { isGarbled } from "./files.js";

/** An entry as a filter sees it. */
export interface Entry {
  name: string;
  /** As the tool would print it. */
  path: string;
  /** Undefined for a start that is a symlink, which the tool may or may not follow. */
  kind: "file" | "folder" | "link" | undefined;
}

type Answer = boolean | undefined;

/** A compiled filter. */
export type Test = (entry: Entry) => Answer;

// Each further star multiplies the time that a failing match can take.
const MAX_STARS = 4;
const PLAIN_BRACKETS = /\[[!^]?[\w.-]+\]/g;
const NOT_ASCII = /[\u0080-\uffff]/;
// `?` is one byte in the C locale and one character in others, and macOS takes both normal forms for the same name.
const ENCODINGS: readonly ((text: string) => string)[] = [
  (text) => Buffer.from(text).toString("latin1"),
  oneUnitEach,
  (text) => oneUnitEach(text.normalize("NFC")),
  (text) => oneUnitEach(text.normalize("NFD")),
];
const OPTIONS = { dot: true, nobrace: true, noextglob: true, nonegate: true, posix: true, fastpaths: false };

/** Compiles a filter for a tool that runs in `directory`. */
export function compile(filter: Filter, directory: string | null): Test {
  if (typeof filter !== "object") return () => (filter === "maybe" ? undefined : filter);
  if ("is" in filter) return ({ kind }) => (kind === undefined ? kind : kind === filter.is);
  if ("glob" in filter) return compileGlob(filter, directory);
  if ("not" in filter) {
    const test = compile(filter.not, directory);
    return (entry) => {
      const answer = test(entry);
      return answer === undefined ? answer : !answer;
    };
  }
  const [parts, decisive] = "all" in filter ? [filter.all, false] : [filter.any, true];
  const tests = parts.map((part) => compile(part, directory));
  return (entry) => {
    let result: Answer = !decisive;
    for (const test of tests) {
      const answer = test(entry);
      if (answer === decisive) return answer;
      if (answer === undefined) result = undefined;
    }
    return result;
  };
}

function compileGlob({ glob, on, ignoreCase = false }: GlobFilter, directory: string | null): Test {
  // On Windows, tools differ in whether a backslash separates names or escapes a character.
  if (isWindows && glob.includes("\\")) return () => undefined;
  const withoutDot = (path: string): string => path.replace(/^(?:\.\/)+/, "");
  if (on !== "parts") {
    const matches = wildcard(glob, ignoreCase);
    return (entry) => {
      if (on !== "name" && isWindows && entry.path.includes("\\")) return undefined;
      return matches(on === "pathspec" ? withoutDot(entry.path) : entry[on]);
    };
  }
  const matches = matcherOf(glob, ignoreCase);
  return (entry) => {
    const path = portablePath(entry.path);
    const fromHere = withoutDot(
      directory && path.startsWith(`${directory}/`) ? path.slice(directory.length + 1) : path,
    );
    if (!/(?:^|\/)\.{0,2}\//.test(fromHere)) return matches(fromHere);
    // Tools differ in what they cut from `/src/a` or `../src/a`, but a glob that matches no end of it cannot match.
    const parts = fromHere.split("/").filter((part) => part !== "");
    const ends = parts.map((_, start) =>
      parts
        .slice(start)
        .map((part) => (/^\.\.?$/.test(part) ? "_" : part))
        .join("/"),
    );
    return !/(?:^|\/)\.{0,2}\//.test(glob) && ends.every((end) => matches(end) === false) ? false : undefined;
  };
}

/** Matches as fnmatch does, where neither a slash nor a leading dot is special. */
export function wildcard(glob: string, ignoreCase: boolean): (text: string) => Answer {
  const flatten = (text: string): string => `x${text.replaceAll("/", "\x01")}`;
  const matches = matcherOf(
    flatten(glob).replace(/\\.|\*+/gs, (part) => (part[0] === "*" ? "*" : part)),
    ignoreCase,
  );
  return (text) => matches(flatten(text));
}

/** The text with each character as one UTF-16 unit, so that `?` matches an emoji. */
export function oneUnitEach(text: string): string {
  return text.replace(/[\u{10000}-\u{10ffff}]/gu, (wide) =>
    String.fromCharCode(0xe000 + ((wide.codePointAt(0) as number) % 0x1900)),
  );
}

/** Beyond ASCII, an answer holds only if every locale and both normal forms give it. */
function matcherOf(glob: string, ignoreCase: boolean): (text: string) => Answer {
  const pattern = regExpOf(glob, ignoreCase);
  // In most locales, [a-z] also holds é.
  const globs = [glob, glob.replace(/\\.|\[[!^]?[\w.-]+\]/gs, (part) => (part[0] === "[" ? "?" : part))];
  let readings: ((text: string) => Answer)[] | undefined;
  return (text) => {
    if (!pattern || !NOT_ASCII.test(glob + text)) return pattern?.test(text);
    if (isGarbled(text) && (/[?[]/.test(glob) || NOT_ASCII.test(glob))) return undefined;
    readings ??= ENCODINGS.flatMap((encode) =>
      [...new Set(globs)].map((one) => {
        const encoded = regExpOf(encode(one), ignoreCase);
        return (name: string) => encoded?.test(encode(name));
      }),
    );
    const answers = new Set(readings.map((matches) => matches(text)));
    return answers.size === 1 ? [...answers][0] : undefined;
  };
}

function regExpOf(glob: string, ignoreCase: boolean): RegExp | undefined {
  const live = glob.replace(/\\./gs, "x").replace(PLAIN_BRACKETS, "x");
  if (/[[\\]/.test(live) || live.split(/\*+/).length > MAX_STARS + 1) return undefined;
  // picomatch reads `(a|b)`, `"a"` and `\n` as a regular expression would.
  const plain = glob.replace(/\\(.)|[()|"+^$]/gs, (part, escaped: string | undefined, at: number) => {
    if (part === "^" && glob[at - 1] === "[") return part;
    return `\\u${(escaped ?? part).charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
  return picomatch.makeRe(plain, { ...OPTIONS, flags: ignoreCase ? "is" : "s" });
}
