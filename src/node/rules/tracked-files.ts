// A diff, a log and a search of the index print tracked files that the command does not name.

import type { Segment } from "../../index.js";
import type { LoadAction, Objection, ReadAction } from "../../model/action.js";
import { child, isWithin } from "../../model/path.js";
import type { TrackedFiles } from "../../model/tracked.js";
import { entryAt, UncheckablePathError, UnknownPathError, upFrom } from "../disk/files.js";
import { type Comparison, printedFiles } from "../disk/git-printed-files.js";
import { readRepository } from "../disk/git-repository.js";
import { gitValues, maySwitchOn } from "../disk/git-settings.js";
import { compilePathspecs, hasPathspecMagic, type PathspecMatcher } from "../disk/pathspecs.js";
import { basename, relative, resolve } from "../platform/path.js";
import type { DiskCheck } from "./disk-check.js";
import { notesCopies, opensSecretFiles, printsAnyOf } from "./printed.js";
import { describeSecrets, outsideObjection, pathspecHint, secretCopyObjection, skipHint } from "./read-messages.js";

const MOVES_REPOSITORY = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|\w+_PATHSPECS)$/;
const GREP_SKIPS = { skips: { file: ":!*%", folder: ":!*%/*" } };
const OBJECT_PATH = /^(?!:\/)[^{:]*(?:\{[^{}]*\}[^{:]*)*:(?:\d:)?(.*)$/s;

const UNREAD_HISTORY: Objection = {
  decision: "ask",
  code: "unresolvable",
  rule: "unread-history",
  message: "git may print files from a part of the history that could not be checked for secret files",
  hint: "Name commits by hash or ref, limit a log as in git log -p -20, or use git show REVISION:PATH.",
};

/** Checks the tracked files that a git command prints. */
export function checkTracked(
  action: ReadAction,
  tracked: TrackedFiles,
  segment: Segment,
  disk: DiskCheck,
): Objection | undefined {
  const variable = Object.keys(disk.settings.env).find((name) => MOVES_REPOSITORY.test(name));
  if (variable)
    throw new UnknownPathError(`depends on the variable ${variable}`, "Ask the user to unset that variable.");
  let isComplete = true;
  let unprinted: Objection | undefined;
  for (const start of disk.directoriesOf(action.directories)) {
    const directory = disk.locate(start, ".").real;
    const top = disk.repositoryOf(directory);
    if (upFrom(directory).some((folder) => isWithin(folder, top ?? "/") && isGitDirectory(folder)))
      throw new UnknownPathError("is used from inside a git directory", "Run git in a work tree.");
    if (top === undefined) continue;
    if (tracked.needs && !maySwitchOn(new RegExp(`^${tracked.needs}$`), top, disk.settings)) continue;
    const request = requestOf(tracked, directory);
    if (!request) continue;

    const whole = tracked.prints === "all" ? directory : top;
    const isSelected =
      tracked.prints === "blobs" ? () => false : compilePathspecs(request.pathspecs, { directory, top, whole });
    const entersSubmodules = (): boolean => tracked.entersSubmodules || isSetToEnterSubmodules(tracked, top, disk);
    const found = secretsIn(top, request, isSelected, entersSubmodules, disk);
    isComplete &&= found.isComplete;
    const secrets = found.secrets.filter(({ copies }) =>
      action.prints === "nothing"
        ? !notesCopies(segment, disk)
        : !found.isComplete || copies.length === 0 || copies.some((text) => printsAnyOf(action.prints, text, disk)),
    );
    if (found.secrets.length > 0)
      unprinted = opensSecretFiles(
        found.secrets.map(({ path }) => path),
        disk,
      );
    const [first] = secrets;
    if (first === undefined) continue;
    if (tracked.prints === "blobs") return secretCopyObjection(first.path, disk);
    const hint =
      tracked.prints === "all"
        ? skipHint(
            GREP_SKIPS,
            secrets.map(({ path }) => ({ name: basename(path), isFolder: false })),
          )
        : pathspecHint(
            secrets.map(({ entry }) => relative(top, entry)),
            tracked.instead,
          );
    return {
      decision: "ask",
      code: "secret",
      rule: "secret-search",
      message: `git may print ${describeSecrets(
        secrets.map(({ path }) => path),
        disk,
      )}`,
      hint,
    };
  }
  return isComplete ? unprinted : UNREAD_HISTORY;
}

/** Separates the command's revisions from its paths. Undefined if it prints only files that it names. */
function requestOf(
  tracked: TrackedFiles,
  directory: string,
): (Comparison & Pick<TrackedFiles, "pathspecs">) | undefined {
  const { operands, instead } = tracked;
  // In `git diff src -- lib`, src is a revision even if there is such a folder.
  const paths =
    tracked.pathspecs.length > 0 || tracked.prints === "blobs"
      ? []
      : operands.filter((word) => word !== null && isPathspec(word, directory));
  const revisions = operands.filter((word) => !paths.includes(word));
  const inside = revisions.flatMap((word) => OBJECT_PATH.exec(word ?? "")?.[1] ?? []);
  if (inside.length > 0 && inside.length === revisions.length) {
    // `git show HEAD:src` prints a file or a list of names, but `git diff a:src b:src` compares all that is in two folders.
    if (tracked.prints === "commits" && !tracked.isOpenEnded) return undefined;
    const folders = inside.map((path) => `:(${/^\.\.?\//.test(path) ? "" : "top,"}literal)${path}`);
    const commits = revisions.map((word) => word?.replace(/:.*/s, "") || null);
    const prints = tracked.prints === "diff" && commits.length > 1 ? "all" : tracked.prints;
    const isOpenEnded = tracked.isOpenEnded || prints !== "all";
    return { ...tracked, prints, revisions: commits, isOpenEnded, pathspecs: folders };
  }
  // A word that is not known may be one more path, and a pathspec starts inside a folder that is given as a revision.
  const widens = revisions.includes(null) && paths.some((word) => !hasPathspecMagic(word ?? "")) ? [null] : [];
  const pathspecs = instead || inside.length > 0 ? [] : [...paths, ...widens, ...tracked.pathspecs];
  // A log skips the commits that do not touch its paths.
  const count = pathspecs.length > 0 && tracked.isLog ? undefined : tracked.count;
  return { ...tracked, revisions, count, pathspecs };
}

function isGitDirectory(folder: string): boolean {
  return ["HEAD", "objects", "refs"].every((name) => entryAt(child(folder, name)));
}

/** Git describes and prints all of its repository, and a repository of dotfiles is all of the home folder. */
export function checkHomeRepository({ loader, directories }: LoadAction, disk: DiskCheck): Objection | undefined {
  if (loader !== "git") return undefined;
  for (const start of disk.directoriesOf(directories)) {
    const top = start === null ? undefined : disk.repositoryOf(start);
    if (top === undefined || !isWithin(disk.settings.home, top) || disk.mayRead(top)) continue;
    return outsideObjection(child(top, ".git"), disk, "Ask the user to give this folder a repository of its own.");
  }
  return undefined;
}

/** git refuses a word that is both a revision and a file, and no ref has a wildcard in its name. */
function isPathspec(word: string, directory: string): boolean {
  return hasPathspecMagic(word) || /^[^:{]*[*?[]/.test(word) || entryAt(resolve(directory, word)) !== undefined;
}

function isSetToEnterSubmodules({ prints }: TrackedFiles, top: string, { settings }: DiskCheck): boolean {
  if (prints === "all") return maySwitchOn(/^submodule\.recurse$/, top, settings);
  return gitValues(/^diff\.submodule$/, top, settings)?.includes("diff") ?? true;
}

interface TrackedSecret {
  path: string;
  /** The entry of this repository that holds it: itself, or a submodule. */
  entry: string;
  copies: readonly (() => string | null)[];
}

/** The secret files that git opens. */
function secretsIn(
  top: string,
  comparison: Comparison,
  isSelected: PathspecMatcher,
  entersSubmodules: () => boolean,
  disk: DiskCheck,
): { secrets: TrackedSecret[]; isComplete: boolean } {
  const { secrets } = disk.settings;
  const repository = disk.once(readRepository, top, () => readRepository(top));
  if (repository === undefined)
    throw new UnknownPathError("has a .git that git does not accept", "Run git in a valid repository.");
  if (repository === null)
    throw new UncheckablePathError("has an index that cannot be read", "Use --stat, and read the files you need.");
  const hashes = comparison.revisions.flatMap((word) => word?.toLowerCase().match(/^[\da-f]{4,}/) ?? []);
  const printed = printedFiles(repository, comparison, ({ name, hash, kind }) => {
    const path = child(top, name);
    if (kind === "submodule") return isSelected(path, true);
    // Of a link, git prints only the target's name.
    if (kind === "link" || !secrets.prefilter.test(path)) return false;
    return isSelected(path, false) || hashes.some((start) => hash.startsWith(start));
  });
  let { isComplete } = printed;
  const files = printed.files.flatMap(({ name, isSubmodule, copies }) => {
    const entry = child(top, name);
    if (!isSubmodule) {
      const isSecret =
        copies.some((text) => secrets.has(entry, text)) ||
        (entryAt(entry) && disk.secretName({ names: [entry], real: entry }));
      return isSecret ? [{ path: entry, entry, copies }] : [];
    }
    if (!entryAt(entry)?.isDirectory() || !entryAt(child(entry, ".git")) || !entersSubmodules()) return [];
    disk.budget.lookUp(entry);
    // A pathspec narrows a search of a submodule, but not its diff.
    const inner = comparison.prints === "all" ? isSelected : () => true;
    // Only a search of the index is known to stay with what the submodule holds now.
    const revisions = comparison.prints === "all" && comparison.revisions.length === 0 ? [] : [null];
    const found = secretsIn(entry, { prints: "all", revisions }, inner, entersSubmodules, disk);
    isComplete &&= found.isComplete;
    return found.secrets.map((secret) => ({ ...secret, entry }));
  });
  return { secrets: files, isComplete };
}
