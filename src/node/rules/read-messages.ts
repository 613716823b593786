// The messages for a read that is stopped, and the hints that say how to leave out what it must not open.

import type { Objection } from "../../model/action.js";
import { excerpt } from "../../model/finding.js";
import { isWithin } from "../../model/path.js";
import { quote } from "../../model/quote.js";
import type { Walk } from "../../model/walk.js";
import { keyNamesIn } from "../../report/secrets/key-names.js";
import { savedText } from "../disk/files.js";
import { basename, extname } from "../platform/path.js";
import { MAX_JUDGED_SIZE } from "../secrets.js";
import type { DiskCheck } from "./disk-check.js";
import type { Target } from "./targets.js";

/** A path that must not be read, and how the command reaches it. */
export interface Violation {
  real: string;
  /** The secret path that leads to it. Undefined if it is only outside the project. */
  secret: string | undefined;
  target: Target;
  /** The search that finds it, and the entry that the search would have to skip. */
  search?: { walk: Walk; skip: Skip };
  /** True when the search reads it as a list of files to ignore. */
  isIgnoreFile?: boolean;
}

/** An entry to leave out. */
export interface Skip {
  name: string;
  isFolder: boolean;
}

const MAX_EXACT = 8;
const MAX_KEYS = 30;
const MAX_WORDS = 40;

/** Stops a command that names a secret file on the disk. `verb` says what it does to the file. */
export function secretFileObjection(path: string, disk: DiskCheck, verb = "would read"): Objection {
  const objection = secretCopyObjection(path, disk, verb);
  const { secrets } = disk.settings;
  if (disk.copies.has(path) || !disk.statsAt(path)?.size) return objection;
  // The keys are usually what was wanted. But in the user's own files, any text may be the secret.
  const names = keyNamesIn(savedText(path, MAX_JUDGED_SIZE) ?? "", secrets.isListedByPolicy(path));
  if (names.length === 0) return objection;
  const more = names.length > MAX_KEYS ? ` and ${names.length - MAX_KEYS} more` : "";
  const hint = `Its keys are ${names.slice(0, MAX_KEYS).join(", ")}${more}. Ask the user for a value that you need.`;
  return { ...objection, hint };
}

/** The same for a file that may be in git's history, in an archive or on another machine. */
export function secretCopyObjection(path: string, disk: DiskCheck, verb = "would read"): Objection {
  const message = `this ${verb} ${describeSecrets([path], disk)}`;
  const hint = "Use an example file such as .env.example, or ask the user for what you need.";
  return { decision: "ask", code: "secret", rule: "secret-file", message, hint };
}

/** Stops a command that reads a real path outside the project. */
export function outsideObjection(real: string, disk: DiskCheck, hint?: string): Objection {
  const { home, project } = disk.settings;
  const note = isWithin(home, project) ? ". A session that starts in the home folder, or above it, has no project" : "";
  const message = `this would read ${excerpt(disk.shown(real))}, which is outside the project${note}`;
  hint ??= "Stay inside the project, or ask the user to add the folder to readablePaths.";
  return { decision: "ask", code: "outside", rule: "outside-project", message, hint };
}

/** Names the first of the secret files, and counts the others. */
export function describeSecrets(paths: readonly string[], disk: DiskCheck): string {
  const first = excerpt(disk.shown(paths[0] as string));
  const others = new Set(paths).size - 1;
  if (others === 0) return `${first}, which holds secrets`;
  return `${first} and ${others} more ${others === 1 ? "file" : "files"}, which hold secrets`;
}

/** One objection for all the violations of a read. `matches` are those of its glob. */
export function describeViolations(
  violations: readonly Violation[],
  matches: readonly string[],
  disk: DiskCheck,
): Objection | undefined {
  const secrets = violations.filter(({ secret }) => secret !== undefined);
  const named = secrets.find(({ target, search }) => target.source === "named" && !search);
  const first = named ?? secrets[0] ?? violations[0];
  if (!first) return undefined;
  if (named?.secret) return secretFileObjection(named.secret, disk);

  const refused = new Set(violations.map(({ target }) => target.path));
  const searches = violations.flatMap(({ search }) => search ?? []);
  const skips = searches.map(({ skip }) => skip);
  const isMatchedByGlob = violations.some(({ target, search }) => target.source === "glob" && !search);
  // In `find . | xargs grep KEY`, the filter belongs on find.
  const listing = violations.map(({ target }) => target.source).find((source) => typeof source === "object");
  const walk = listing ?? searches[0]?.walk;
  const hint =
    walk && !isMatchedByGlob
      ? skipHint(walk, skips)
      : globHint([...new Set(matches)].filter((path) => !refused.has(path)));
  if (first.secret === undefined)
    return outsideObjection(first.real, disk, searches.length === violations.length ? hint : undefined);

  const files = describeSecrets(
    secrets.flatMap(({ secret }) => secret ?? []),
    disk,
  );
  const message = `this ${first.search ? "search would read" : "pattern matches"} ${files}`;
  return { decision: "ask", code: "secret", rule: "secret-search", message, hint };
}

/** The arguments that make the tool skip every one of the entries. */
export function skipHint({ skips }: Walk, entries: readonly Skip[]): string {
  const spell = (nameOf: (entry: Skip) => string): string[] => [
    ...new Set(entries.map((entry) => fillIn((entry.isFolder ? skips?.folder : skips?.file) ?? "", nameOf(entry)))),
  ];
  const exact = spell(({ name }) => asGlob(name));
  const words =
    exact.length <= MAX_EXACT ? exact : spell(({ name, isFolder }) => (isFolder ? asGlob(name) : globForKind(name)));
  if (!skips || words.length > MAX_WORDS) return "Name the folders or files that you need.";
  return `To skip ${entries.length > 1 ? "them" : "it"}, add this after the search's other filters: ${words.join(" ")}`;
}

/** The pathspecs that make git skip files, which are named from the top of the repository. */
export function pathspecHint(files: readonly string[], instead: string | undefined): string {
  const spell = (globs: readonly string[]): string[] =>
    [...new Set(globs)].map((glob) => quote(`:(top,exclude)${glob}`));
  const exact = spell(files.map((file) => file.split("/").map(asGlob).join("/")));
  const words =
    exact.length <= MAX_EXACT
      ? exact
      : spell(files.map((file) => `*${globForKind(basename(file)).replace(/^\*/, "")}`));
  if (words.length > MAX_WORDS) return "Name the folders or files that you need, after --.";
  const how = instead === undefined ? "add this at the end of the git command:" : `run this instead: ${instead} --`;
  return `To skip ${files.length > 1 ? "them" : "it"}, ${how} ${words.join(" ")}`;
}

/** Suggests the harmless matches of a glob in its place. */
function globHint(others: readonly string[]): string {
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

function globForKind(name: string): string {
  if (name.startsWith(".env")) return ".env*";
  return extname(name) === "" ? asGlob(basename(name)) : `*${asGlob(extname(name))}`;
}
