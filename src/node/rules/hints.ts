// Says how to leave out what a search or glob must not open.
import { basename, extname } from "node:path";
import { quote } from "../../model/quote.js";
import type { Walk } from "../../model/walk.js";

/** An entry to leave out. */
export interface Skip {
  name: string;
  isFolder: boolean;
}

const MAX_EXACT = 8;
const MAX_WORDS = 40;

/** The words that make the tool pass over every one of the entries. */
export function skipHint({ skips }: Walk, entries: readonly Skip[]): string {
  const spell = (nameOf: (entry: Skip) => string): string[] => [
    ...new Set(entries.map((entry) => fillIn((entry.isFolder ? skips?.folder : skips?.file) ?? "", nameOf(entry)))),
  ];
  const exact = spell(({ name }) => asGlob(name));
  const words =
    exact.length <= MAX_EXACT ? exact : spell(({ name, isFolder }) => (isFolder ? asGlob(name) : kindOf(name)));
  if (!skips || words.length > MAX_WORDS) return "Name the folders or files that you need.";
  return `To skip ${entries.length > 1 ? "them" : "it"}, add this after the search's other filters: ${words.join(" ")}`;
}

/** The pathspecs that make git pass over files, which are named from the top of the repository. */
export function pathspecHint(files: readonly string[], instead: string | undefined): string {
  const spell = (globs: readonly string[]): string[] =>
    [...new Set(globs)].map((glob) => quote(`:(top,exclude)${glob}`));
  const exact = spell(files.map((file) => file.split("/").map(asGlob).join("/")));
  const words =
    exact.length <= MAX_EXACT ? exact : spell(files.map((file) => `*${kindOf(basename(file)).replace(/^\*/, "")}`));
  if (words.length > MAX_WORDS) return "Name the folders or files that you need, after --.";
  const how = instead === undefined ? "add this at the end of the git command:" : `run this instead: ${instead} --`;
  return `To skip ${files.length > 1 ? "them" : "it"}, ${how} ${words.join(" ")}`;
}

/** The matches of a glob that may be named in its place. */
export function globHint(others: readonly string[]): string {
  if (others.length === 0) return "Use a pattern that matches only the files that you need.";
  if (others.length > MAX_WORDS)
    return "Give the pattern a literal start or an extension, so that it leaves the file out.";
  return `Name the other matches instead: ${others.map(quote).join(" ")}`;
}

function fillIn(template: string, glob: string): string {
  const word = (part: string): string => {
    const [, flag = "", value = ""] = /^(--[\w-]+=)?(.*)$/.exec(part) ?? [];
    return value.includes("%") ? flag + quote(value.replace("%", () => glob)) : part;
  };
  return template.split(" ").map(word).join(" ");
}

/** Tools disagree on how a glob is escaped, and `?` needs no escape. */
function asGlob(name: string): string {
  return name.replace(/^-|[^\w.@+=~\u0080-\uffff-]/g, "?");
}

function kindOf(name: string): string {
  if (name.startsWith(".env")) return ".env*";
  return extname(name) === "" ? asGlob(basename(name)) : `*${asGlob(extname(name))}`;
}
