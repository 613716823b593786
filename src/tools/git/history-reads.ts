// The files that git shows, from its history or from the disk.

import type { Action, ReadAction } from "../../model/action.js";
import { type Argument, certainText, isLiteral, literalIn } from "../../model/argument.js";
import type { Bound } from "../../model/bound.js";
import { itemsOf } from "../../schema/notation.js";
import { filesAmong, reads, readsAnything, readsStored } from "../common/actions.js";
import { type Call, hasFlag, type Report, valuesOf, withOwnFlags } from "../common/analyzer.js";
import { readsChanges } from "./tracked.js";

const LISTS_BY_DEFAULT = /^git (?:log|whatchanged|rev-list|shortlog|status|stash list|reflog.*)$/;
const BLAMES = /^git (?:blame|annotate)$/;
const LISTS_HASHES_BY_DEFAULT = /^git diff-(?:files|index|tree)$/;
const SHOW_LINES = itemsOf(
  "-p -u -U -c --cc --dd --diff-merges --binary --check --patch-with-raw --patch-with-stat --verbose",
);
// -S and -G tell whether a guess stands in the file.
const SHOW_CONTENT = [...SHOW_LINES, ...itemsOf("-W -S -G -I")];
const SHOW_NAMES = itemsOf(
  "--no-patch --quiet --raw --stat --numstat --shortstat --summary --name-only --name-status --compact-summary --dirstat",
);

// Any other word before `--` may be a path.
const PLAIN_REVISION = /^(?:HEAD|@|[\da-f]{7,64})(?:[~^]\d*|@\{[^{}]*\})*$|^[^.:]+\.\.\.?HEAD$/;
const EXCLUSION = /^:(?:\/?[!^]|\([^)]*exclude)/;
const LEAVES_FOLDER = /^[\\/~]|^[a-z]:[\\/]|(?:^|[\\/])\.\.(?:[\\/]|$)/i;

/** Reads the operands of log, show, diff, blame and their relatives. */
export function analyzeGitHistory(fullCall: Call): Report {
  const call = withOwnFlags(fullCall);
  const { tool, words, operands } = call;
  const dashes = words.findIndex((word) => isLiteral(word, "--"));
  const pathspecs = new Set(dashes < 0 ? [] : words.slice(dashes));
  if (tool.path === "git diff" && comparesFiles(fullCall, pathspecs)) {
    return { actions: filesAmong(operands).map((word) => reads(word, call, "walk", { followsLinks: false })) };
  }
  const access = showsContent(call) ? "open" : "list";
  const objectAccess = tool.path === "git show" ? "open" : access;
  // Outside a repository, `git diff a -- b` compares two files too.
  const isSorted = tool.path === "git cat-file" || (dashes >= 0 && (tool.path !== "git diff" || operands.length !== 2));
  const mayBePath = (word: Argument): boolean => pathspecs.has(word) || !(isSorted || isRevision(word));
  const actions = operands.flatMap((word): Action[] => {
    if (!pathspecs.has(word) && namesObject(word)) return pathsAfterColon(word, call, objectAccess);
    return mayBePath(word) ? pathsOf(word, call, access) : [];
  });
  // `git diff "$x"` is refused for that word, whatever the repository holds.
  const isUnbounded = actions.some((action) => action.path === null && !action.bounds);
  const ranges = BLAMES.test(tool.path) ? [] : valuesOf(call, "-L");
  // `git --work-tree=../other diff` prints the files of that folder.
  const trees = access === "open" ? valuesOf(fullCall, "--work-tree") : [];
  return {
    actions: [
      ...actions,
      ...(printsLines(call) && !isUnbounded ? readsChanges(fullCall) : []),
      ...ranges.flatMap((word) => pathsAfterColon(word, call, "open")),
      ...trees.map((word) => reads(word, call, "walk", { followsLinks: false })),
      ...(hasFlag(call, "--batch") ? [{ ...readsAnything(call.program, call), fromHistory: true }] : []),
    ],
  };
}

/** git compares two paths on the disk when it is told to, when one lies outside the repository, and when it finds none. */
function comparesFiles(call: Call, pathspecs: ReadonlySet<Argument>): boolean {
  const { operands } = call;
  if (hasFlag(call, "--no-index")) return true;
  if (operands.length < 2 && !operands[0]?.unknown?.several) return false;
  if (hasFlag(call, "--git-dir", "--work-tree")) return !operands.some(isRevision);
  const isDivided = pathspecs.size > 0 && !pathspecs.has(operands[0] as Argument);
  return !isDivided && operands.some((word) => LEAVES_FOLDER.test(word.text) || certainText(word)[0] === "/");
}

function showsContent(call: Call): boolean {
  if (call.tool.path === "git cat-file") return !hasFlag(call, "-e", "-s", "-t");
  if (BLAMES.test(call.tool.path) || hasFlag(call, ...SHOW_CONTENT)) return true;
  return !LISTS_BY_DEFAULT.test(call.tool.path) && !hasFlag(call, ...SHOW_NAMES);
}

function printsLines(call: Call): boolean {
  const { path } = call.tool;
  if (path === "git cat-file") return showsContent(call);
  if (hasFlag(call, ...SHOW_LINES)) return true;
  return !LISTS_BY_DEFAULT.test(path) && !LISTS_HASHES_BY_DEFAULT.test(path) && !hasFlag(call, ...SHOW_NAMES);
}

/** A command's output that is known not to be a flag, as in `git diff $(git merge-base a b)`, is a hash or a ref's name. */
function isRevision({ text, unknown }: Argument): boolean {
  if (!unknown) return PLAIN_REVISION.test(text);
  return unknown.neverFlag && unknown.prefix === "" && !unknown.bounds && unknown.variables.length === 0;
}

/** As `HEAD:a.ts` and `:a.ts` do, and `:(top)a.ts` and `:!a.ts` do not. */
function namesObject({ text, unknown }: Argument): boolean {
  const texts = unknown?.bounds?.map((bound) => (bound.kind === "glob" ? bound.pattern : "")) ?? [text];
  return texts.some((value) => value.includes(":") && !/^:[(!^/]/.test(value));
}

function pathsAfterColon(word: Argument, call: Call, access: ReadAction["access"]): Action[] {
  if (!word.unknown) return afterColon(word.text).map((path) => readsStored(literalIn(word, path), call, access));
  const bounds = word.unknown.bounds?.flatMap((bound): Bound[] =>
    bound.kind === "glob" ? afterColon(bound.pattern).map((pattern) => ({ ...bound, pattern })) : [bound],
  );
  return [readsStored({ ...word, unknown: { ...word.unknown, bounds: bounds ?? null } }, call, access)];
}

/** A revision or a range may hold a colon, and so may the path. */
function afterColon(object: string): string[] {
  const text = object.replace(/^:(?=[^:]*:)/, "");
  return [...new Set([text.indexOf(":"), text.lastIndexOf(":")])].map((colon) => text.slice(colon + 1) || ".");
}

function pathsOf(word: Argument, call: Call, access: ReadAction["access"]): Action[] {
  if (word.unknown) return [readsStored(word, call, access)];
  if (EXCLUSION.test(word.text)) return [];
  const path = word.text.replace(/^:(?:\([^)]*\)|\/*:?)/, "") || ".";
  return [readsStored(literalIn(word, /^:\([^)]*icase/.test(word.text) ? path.toLowerCase() : path), call, access)];
}
