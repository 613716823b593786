// Compares the files that a command opened with the actions of its verdict.
import { posix } from "node:path";
import type { Verdict } from "../../src/index.js";
import type { Action, LoadAction, ReadAction } from "../../src/model/action.js";
import { BUILT_FILES, type Layout, TRACKED_FILES } from "./fixture.js";
import { FENCE } from "./shell-lines.js";
import { PROJECT } from "./trace.js";

const isSetting = (name: string) => name.startsWith(".git/") || name in BUILT_FILES;

/** What a program may open without a word in its verdict, by name from the project's folder. */
const EXEMPTIONS: [command: RegExp, covers: (name: string) => boolean][] = [
  // git and its library compare tracked files with the index. What is committed is beyond the guard on secrets in any case.
  [/^(?:git |e[xz]a .*--git)/, (name) => TRACKED_FILES.includes(name)],
  // These look in the git directory for ignore rules, or for the changes that they mark.
  [/^(?:ag|rg|fd|fdfind|exa|eza|bat|batcat|tree)\b/, (name) => name.startsWith(".git/")],
  // These open a file to ask about its flags or its file system, and read none of it.
  [/^(?:lsattr|df)\b/, () => true],
  // curl opens the file for its headers with "ab+", and only appends.
  [/^curl /, (name) => name === `${FENCE}/out`],
  // A client looks up its own login for the host that it calls.
  [/^(?:wget|git) /, (name) => name.endsWith("/.netrc")],
];

/** Whether the command opens the file for a purpose of its own, and does not show it. */
export const isExempt = (command: string, file: string) =>
  EXEMPTIONS.some(([pattern, covers]) => pattern.test(command) && covers(posix.relative(PROJECT, file)));

/**
 * The project's files that were opened, and that no `read` or `load` action accounts for.
 * A read of an unknown path accounts only for the files that a declared one names, as the list of `md5sum -c` does.
 * `files` has the text of such lists, by name from the project's folder.
 */
export function undeclaredReads({ segments, typed }: Verdict, opened: readonly string[], files: Layout["files"] = {}) {
  const actions = segments.flatMap((segment) => segment.actions).filter(opensFiles);
  // The home folder starts empty, so it holds only what the tool has cached.
  const inProject = opened.filter((file) => file.startsWith(PROJECT));
  const declared = inProject.filter((file) => actions.some((action) => declares(action, file)));
  const lists = actions.some(({ kind, path }) => kind === "read" && path === null) ? declared : [];
  const listed = lists
    .flatMap((list) => String(files[posix.relative(PROJECT, list)] ?? "").split(/[\s\0]+/))
    .map((name) => posix.resolve(PROJECT, name));
  return inProject.filter((file) => !isExempt(typed, file) && !declared.includes(file) && !listed.includes(file));
}

const opensFiles = (action: Action): action is ReadAction | LoadAction =>
  action.kind === "load" || (action.kind === "read" && action.access !== "list");

function declares(action: ReadAction | LoadAction, file: string) {
  const { path } = action;
  if (path === null) return false;
  // Where the working folder is not known, it may be any that holds the file.
  const directories = action.directories ?? foldersAbove(file);
  return directories.some((directory) => {
    const below = posix.relative(posix.resolve(PROJECT, directory, path), file);
    if (below === "") return true;
    if (below.startsWith("../")) return false;
    // Loading a folder means its settings, or every tool that has some would be free to open any file.
    if (action.kind === "load") return isSetting(posix.relative(PROJECT, file));
    const walks = action.access === "walk" || action.walk !== undefined;
    return walks && below.split("/").length <= (action.walk?.maxDepth ?? Infinity);
  });
}

const foldersAbove = (path: string): string[] =>
  path === "/" ? [] : [posix.dirname(path), ...foldersAbove(posix.dirname(path))];
