// Stops a git command that would discard uncommitted work, untracked files or a stash.

import type { Discard, GitWord } from "../../../model/discard.js";
import { excerpt } from "../../../model/finding.js";
import { child, isWithin } from "../../../model/path.js";
import { entryAt, upFrom } from "../../disk/files.js";
import { gitLinkIn } from "../../disk/git-repository.js";
import { nativePath, portablePath } from "../../platform/index.js";
import { resolve } from "../../platform/path.js";
import type { DiskCheck } from "../disk-check.js";
import { describeSecrets } from "../read-messages.js";
import { secretFilesBelow } from "../secret-files.js";
import type { Loss, LossCheck } from "./check.js";
import { expanded, type GitPlace, placesOf, selectedBy } from "./git-places.js";
import { without } from "./moved-work.js";
import { askGit, unsavedIn } from "./work-tree.js";

type Discarding<What> = Extract<Discard, { what: What }>;

const ESCAPES: Readonly<Record<string, string>> = { t: "\t", n: "\n", r: "\r" };

export const checkGitLoss: LossCheck = (action, _segment, disk) => {
  if (action.kind !== "write" || !action.discards) return undefined;
  for (const place of placesOf(action, disk)) {
    const loss = lossAt(action.discards, place, disk);
    if (loss) return loss;
  }
  return undefined;
};

function lossAt(discard: Discard, place: GitPlace, disk: DiskCheck): Loss | undefined {
  if (discard.what === "changes") return lostChanges(discard, place, disk);
  if (discard.what === "checkout") return lostByCheckout(discard, place, disk);
  if (discard.what === "untracked") return lostByClean(discard, place, disk);
  if (discard.what === "worktree") return lostWorktree(discard, place, disk);
  return discard.what === "stash" ? lostStash(discard, place, disk) : undefined;
}

function lostChanges(
  { of, paths, source }: Omit<Discarding<"changes">, "what">,
  place: GitPlace,
  disk: DiskCheck,
): Loss | undefined {
  const unsaved = unsavedIn(place.top, disk);
  // During a conflict, `git reset --merge` is the way to abort, and what is staged came from the merge.
  if (!unsaved || (of === "staged" && unsaved.unmerged.length > 0)) return undefined;
  const isSelected = selectedBy(paths, place, disk);
  const atRisk = (files: string[]): string[] => files.filter((path) => !path.endsWith("/") && isSelected(path));
  const all = of === "staged" ? without(unsaved.changed, unsaved.unstaged) : unsaved.changed;
  const changed = atRisk(of === "unstaged" ? unsaved.unstaged : all);
  const untracked = atRisk(unsaved.untracked);
  const inSource = changed.length + untracked.length > 0 ? filesOf(source, place.top, disk) : undefined;
  const isReplaced = (path: string): boolean => of !== "in source" || (inSource?.has(path) ?? true);
  // An untracked file survives, unless the commit has a file of that name.
  const lost = [...changed.filter(isReplaced), ...untracked.filter((path) => inSource?.has(path))];
  return uncommitted(lost, disk);
}

/** Without `--`, the first word of `git checkout` is a commit if there is one of that name, and otherwise a path. */
function lostByCheckout(
  { words, isForced }: Discarding<"checkout">,
  place: GitPlace,
  disk: DiskCheck,
): Loss | undefined {
  const [source, ...paths] = words;
  const name = source?.path ?? "";
  const mayBePath = source?.bounds || /^:|[*?[]/.test(name) || (name !== "" && entryAt(resolve(place.directory, name)));
  if (mayBePath && !filesOf(source, place.top, disk)) return lostChanges({ of: "unstaged", paths: words }, place, disk);
  if (paths.length > 0) return lostChanges({ of: "in source", paths, source }, place, disk);
  return isForced ? lostChanges({ of: "all", paths, source }, place, disk) : undefined;
}

function lostByClean({ flags, paths }: Discarding<"untracked">, place: GitPlace, disk: DiskCheck): Loss | undefined {
  const { top, directory } = place;
  const pathspecs = expanded(paths, place, disk);
  const unsaved = paths.length > 0 && pathspecs.length === 0 ? undefined : unsavedIn(top, disk);
  if (!unsaved) return undefined;
  const start = ["-C", nativePath(directory), "-c", "core.quotePath=false"];
  // Git Bash converts /c/project for git, and Node does not.
  const given = pathspecs.map((path) => (path.startsWith("/") ? nativePath(path) : path));
  const dryRun = [...start, "clean", "--dry-run", ...flags, "--", ...given];
  const names = askGit(top, dryRun, disk)?.match(/(?<=^Would remove ).+/gm) ?? [];
  const removed = names.map((name) => resolve(directory, unquoted(name)));
  // After `git reset`, a new file is untracked, which the dry run cannot know.
  const isSelected = selectedBy(paths.length > 0 ? paths : [{ path: "." }], place, disk);
  const unstaged = flags.includes("-X") ? [] : without(unsaved.added, unsaved.changed).filter(isSelected);
  const untracked = unsaved.untracked.filter(isAtOrBelow([...removed, ...unstaged]));
  if (untracked.length > 0) {
    const message = `this would delete ${describeFiles(untracked, disk, "untracked ")}`;
    return {
      rule: "loss-untracked",
      message,
      hint: "Commit or stash what you need first, or name the files to delete.",
    };
  }
  const isIgnored = isAtOrBelow(unsaved.ignored);
  const mayRemoveIgnored = flags.includes("-x") || flags.includes("-X");
  // Files come first, since the search of a large build folder may run out of time.
  const isFolder = (path: string): number => Number(entryAt(path)?.isDirectory() ?? false);
  for (const path of mayRemoveIgnored ? removed.toSorted((a, b) => isFolder(a) - isFolder(b)) : []) {
    const secrets = secretFilesBelow(path, disk).filter((real) => isWithin(real, path) && isIgnored(real));
    if (secrets.length === 0) continue;
    const message = `this would delete the ignored file ${describeSecrets(secrets.slice(0, 1), disk)}`;
    return { rule: "loss-secret", message, hint: "Keep it with -e, or name the folders to delete." };
  }
  return undefined;
}

function lostWorktree({ paths }: Discarding<"worktree">, place: GitPlace, disk: DiskCheck): Loss | undefined {
  for (const name of expanded(paths, place, disk)) {
    // git also finds a worktree by the end of its path.
    const listed = askGit(place.top, ["worktree", "list", "--porcelain"], disk)?.match(/(?<=^worktree ).+/gm) ?? [];
    const ends = listed.filter((path) => path.endsWith(`/${portablePath(name)}`));
    const { real } = disk.locate(place.directory, ends.length === 1 ? (ends[0] as string) : name);
    const unsaved = gitLinkIn(child(real, ".git")) === undefined ? undefined : unsavedIn(real, disk);
    const loss = unsaved && uncommitted([...unsaved.changed, ...unsaved.untracked], disk);
    if (loss) return loss;
  }
  return undefined;
}

function lostStash({ entry }: Discarding<"stash">, { top }: GitPlace, disk: DiskCheck): Loss | undefined {
  const stashed = unsavedIn(top, disk)?.stashed;
  if (stashed === "applied" && entry !== "all") return undefined;
  const older = askGit(top, ["rev-list", "--walk-reflogs", "refs/stash", "--"], disk)?.match(/\w+/g) ?? [];
  const entries = Array.isArray(stashed) ? [stashed, ...older] : older.slice(stashed ? 1 : 0);
  for (const one of entry === "all" ? entries : entries.slice(entry, entry + 1)) {
    const lost = typeof one === "string" ? onlyInStash(one, top, disk) : one;
    if (lost.length === 0) continue;
    const message = `this would discard stashed changes to ${describeFiles(lost, disk)} that the work tree does not have`;
    return { rule: "loss-stash", message, hint: "Apply the stash first, or leave it where it is." };
  }
  return undefined;
}

/** The files that an entry changes and the work tree has otherwise, and its untracked files that are missing. */
function onlyInStash(hash: string, top: string, disk: DiskCheck): string[] {
  const lines = (...args: string[]): string[] => askGit(top, args, disk)?.match(/[^\0]+/g) ?? [];
  const changed = new Set(lines("diff-tree", "-r", "-z", "--name-only", "--diff-filter=d", `${hash}^`, hash, "--"));
  const differing = lines("diff-index", "-z", "--numstat", hash, "--")
    .filter((line) => !line.startsWith("0\t0\t"))
    .map((line) => line.replace(/^\S+\t\S+\t/, ""));
  const untracked = [...(filesOf({ path: `${hash}^3` }, top, disk) ?? [])];
  return [
    ...differing.filter((name) => changed.has(name)).map((name) => child(top, name)),
    ...untracked.filter((path) => !entryAt(path)),
  ];
}

/** The absolute paths of a commit's files. Undefined if the word names no commit. */
function filesOf(commit: GitWord | undefined, top: string, disk: DiskCheck): Set<string> | undefined {
  const name = commit?.path === "-" ? "@{-1}" : commit?.path;
  if (!name || /^[.:]/.test(name)) return undefined;
  const listing = askGit(top, ["ls-tree", "-r", "-z", "--name-only", "--", name], disk);
  return listing === undefined ? undefined : new Set(listing.match(/[^\0]+/g)?.map((path) => child(top, path)));
}

function isAtOrBelow(roots: readonly string[]): (path: string) => boolean {
  const known = new Set(roots.map((root) => resolve(root)));
  return (path) => upFrom(resolve(path)).some((at) => known.has(at));
}

/** git quotes a name with a control character, a backslash or a quote in it. */
function unquoted(name: string): string {
  return name.startsWith('"') ? name.slice(1, -1).replace(/\\(.)/g, (_, sign: string) => ESCAPES[sign] ?? sign) : name;
}

function uncommitted(paths: readonly string[], disk: DiskCheck): Loss | undefined {
  if (paths.length === 0) return undefined;
  const message = `this would discard uncommitted changes in ${describeFiles(paths, disk)}`;
  return { rule: "loss-uncommitted", message, hint: "Commit or stash them first." };
}

/** Names one file, and counts more. */
function describeFiles(paths: readonly string[], disk: DiskCheck, kind = ""): string {
  if (paths.length > 1) return `${paths.length} ${kind}files`;
  return `${kind && `the ${kind}file `}${excerpt(disk.shown(paths[0] as string))}`;
}
