// Reads an ignore file so that it never hides more than it does from the tool.
// A line that ignores counts only if it is plain. A `!` line always counts, with a star for whatever is not plain.
import { entryAt, smallFile, targetAt } from "./files.js";

/** The tool that reads an ignore file. fd reads it as ripgrep does. */
export type Reader = "git" | "ripgrep" | "ag";

/** The line that stands for a file which cannot be read, and so may bring anything back. */
export const ANY_EXCEPTION = "!*";

const BRACKETS = /\[(?:a-z|A-Z|0-9|[\w.])+\]/g;
const PLAIN_NAME = /^(?:\*\*|(?!\.\.?$|.*\*\*)[\w .,@%&+=~$#:;'()*?\u00a1-\ud7ff-]+)$/;
// Each further star multiplies the time that a failing match can take.
const MAX_STARS = 6;

/** The lines of an ignore file, without those that ignore if the tool may not read that far. */
export function linesOf(file: string, reader: Reader): string[] {
  const stats = targetAt(file);
  if (!stats || stats.isDirectory() || stats.isCharacterDevice()) return [];
  const text = smallFile(file);
  if (text === null) return [ANY_EXCEPTION];
  const lines = text.split(/\r?\n/);
  // git does not follow a linked .gitignore, and ripgrep stops at the first line that is not UTF-8.
  const isDropped = reader === "git" && file.endsWith("/.gitignore") && entryAt(file)?.isSymbolicLink();
  const end = isDropped ? 0 : reader === "ripgrep" ? lines.findIndex((line) => line.includes("\ufffd")) : -1;
  return end < 0 ? lines : [...lines.slice(0, end), ...exceptionsIn(lines.slice(end))];
}

/** The lines that bring a file back. */
export function exceptionsIn(lines: readonly string[]): string[] {
  return lines.filter(isException);
}

/** The patterns to match in place of the lines. With `namesOnly`, they are matched against an entry's own name. */
export function patternsOf(lines: readonly string[], reader: Reader, namesOnly: boolean): string[] {
  // ag lets a `!` line win wherever it stands.
  const ordered = reader === "ag" ? [...lines.filter((line) => !isException(line)), ...exceptionsIn(lines)] : lines;
  return ordered.flatMap((line) => {
    if (!isException(line)) return ignoring(line.replace(/(?<! ) +$/, ""), reader, namesOnly);
    // git and ag end a line at a NUL.
    const pattern = widened(line.includes("\0") ? "*" : line.slice(line.indexOf("!") + 1).trimEnd(), namesOnly);
    // core.ignoreCase is on by default on macOS.
    return `!${reader === "git" ? inAnyCase(pattern) : pattern}`;
  });
}

function isException(line: string): boolean {
  return /^\ufeff?!/.test(line);
}

function isPlain(pattern: string): boolean {
  const names = pattern.replace(BRACKETS, "x").replace(/^\/|\/$/g, "");
  return (
    names.split("/").every((name) => PLAIN_NAME.test(name)) &&
    !/^\s|\s$|\*\*\/(?:\*\*|$)/.test(pattern) &&
    pattern.split(/\*+/).length <= MAX_STARS + 1
  );
}

/** Whether the pattern needs more than the entry's own name. */
function isAnchored(pattern: string): boolean {
  return /\/./.test(pattern.replace(/^\*\*\//, ""));
}

function ignoring(pattern: string, reader: Reader, namesOnly: boolean): string[] {
  if (pattern.startsWith("#") || !isPlain(pattern) || pattern !== pattern.normalize()) return [];
  // ripgrep 13 misapplies the anchored lines of a file above the folder that it searches.
  if (namesOnly && isAnchored(pattern)) return [];
  // ag knows no `**`, and compares `*.a.b` with all that follows a name's first dot.
  if (reader === "ag" && /\*\*|^\*\.[^*?[]*\.[^*?[]*$/.test(pattern)) return [];
  // `?` is one byte, so it matches no wide character.
  return [pattern.replaceAll("?", "[a-zA-Z0-9._]")];
}

function widened(pattern: string, namesOnly: boolean): string {
  const loose = pattern.replace(/[*?\u0080-\uffff]+/g, (run) => (run === "**" ? run : "*"));
  if (isPlain(loose) && !(namesOnly && isAnchored(loose))) return loose;
  const name = loose
    .replace(/[[{].*[\]}]|[[{].*/s, (part) => (part.includes("/") ? "/*" : "*"))
    .replace(/\/$/, "")
    .replace(/^.*\//s, "")
    .replace(/[^\w.-]+/g, "*");
  return isPlain(name) ? name + (loose.endsWith("/") && isPlain(loose) ? "/" : "") : "*";
}

function inAnyCase(pattern: string): string {
  return pattern.replace(/\[.*?\]|[a-z]/gi, (part) =>
    part.length > 1 ? "?" : `[${part.toLowerCase()}${part.toUpperCase()}]`,
  );
}
