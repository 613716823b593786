// Works out which files a git command prints: those that are not the same in all the versions that it compares.

import { child } from "../../model/path.js";
import type { TrackedFiles } from "../../model/tracked.js";
import { builtin } from "../builtins.js";
import { lstatSync, readFileSync } from "../platform/fs.js";
import { entryAt, isGarbled, unlessAbsent } from "./files.js";
import { type Commit, GitCommits, type StoredFile } from "./git-commits.js";
import type { IndexEntry } from "./git-index.js";
import type { Repository } from "./git-repository.js";

/** A file that may be printed. */
export interface PrintedFile {
  /** From the top of the repository. */
  name: string;
  isSubmodule: boolean;
  /** Gives the text of each stored copy that is compared. */
  copies: readonly (() => string | null)[];
}

/** What a command asks for, after its revisions are separated from its paths. Null stands for one that is not known. */
export type Comparison = Pick<TrackedFiles, "prints" | "count" | "isOpenEnded" | "alsoFrom"> & {
  revisions: readonly (string | null)[];
};

/** The wanted files in one commit, the index or the work tree. Undefined if they are not known. */
type Version = readonly StoredFile[] | undefined;

/** How many commits of a log are looked at. */
const MAX_COMMITS = 200;
/** A word that starts with a hash, and names no path after it. */
const HASH = /^[\da-f]{4,}(?:[~^@][^:]*)?$/i;
const MAX_HASHED = 16 << 20;
const SECOND = 1_000_000_000n;

/**
 * The wanted files that the comparison may print. Where a version is not known, that is all those of the others, and
 * the list is not complete.
 */
export function printedFiles(
  repository: Repository,
  comparison: Comparison,
  isWanted: (file: StoredFile) => boolean,
): { files: PrintedFile[]; isComplete: boolean } {
  const commits = new GitCommits(repository, isWanted);
  const versions = versionsOf(comparison, commits, repository);
  const isComplete =
    comparison.prints === "blobs"
      ? comparison.revisions.every((word) => word !== null && (!HASH.test(word) || commits.isAccountedFor(word)))
      : !versions.includes(undefined);
  if (versions.includes(undefined)) versions.push(commits.staged, ...history(["HEAD"], 1, commits));
  const distinct = [...new Set(versions)];
  const byName = new Map<string, StoredFile[]>();
  for (const file of distinct.flatMap((version) => version ?? [])) {
    if (!byName.has(file.name)) byName.set(file.name, []);
    byName.get(file.name)?.push(file);
  }
  const printed = [...byName].flatMap(([name, files]) => {
    const hashes = new Set(files.map(({ hash }) => hash));
    const isSubmodule = files.some(({ kind }) => kind === "submodule");
    if (!isSubmodule && files.length === distinct.length && hashes.size === 1 && !hashes.has("")) return [];
    const stored = [...hashes].filter((hash) => hash !== ON_DISK);
    return [{ name, isSubmodule, copies: stored.map((hash) => () => commits.textOf(hash)) }];
  });
  return { files: printed, isComplete };
}

/** Stands for the hash of a file on the disk that may differ from its copy in the index. */
const ON_DISK = "on the disk";

function versionsOf(comparison: Comparison, commits: GitCommits, repository: Repository): Version[] {
  const { prints, revisions, count, isOpenEnded, alsoFrom } = comparison;
  // The side of `a..b` that is left out is HEAD.
  const ends = revisions.flatMap((revision) => revision?.split(/\.{2,3}/).map((end) => end || "HEAD") ?? []);
  const unknown = isOpenEnded || revisions.includes(null) ? [undefined] : [];
  const tips = ends.length > 0 ? ends : ["HEAD"];
  if (prints === "blobs") return [undefined];
  if (prints === "commits") {
    if (alsoFrom) {
      const more = alsoFrom === "refs" ? commits.refs() : ["refs/stash", "HEAD"].flatMap((ref) => commits.logOf(ref));
      // Other refs have logs too, and each worktree has a HEAD.
      const hasMore =
        alsoFrom === "reflogs" || revisions.includes(null) || entryAt(child(repository.common, "worktrees"));
      return [...(hasMore ? [undefined] : []), ...history([...tips, ...more], undefined, commits)];
    }
    if (ends.length === 0 && commits.isUnborn()) return unknown;
    if (revisions.length === 1 && /[^.]\.\.(?!\.)/.test(revisions[0] ?? ""))
      return [...unknown, ...sinceFork(ends, commits)];
    // `git show a..b c` shows every commit of the range.
    const isRange = revisions.some((revision) => /\.\.|^\^/.test(revision ?? ""));
    return [...unknown, ...history(tips, isRange && count === 1 ? undefined : count, commits)];
  }
  const named = (names: readonly string[]): Version[] => history(names, 0, commits);
  if (prints === "all") return [...unknown, [], ...(ends.length > 0 ? named(ends) : [commits.staged])];
  // Before the first commit, all that is staged is new.
  if (prints === "staged" && ends.length === 0 && commits.isUnborn()) return [...unknown, commits.staged, []];
  if (prints === "staged") return [...unknown, commits.staged, ...named(tips)];
  // `a...b` starts at a common ancestor.
  if (revisions.some((revision) => revision?.includes("..."))) return [...unknown, ...sinceFork(ends, commits)];
  if (ends.length > 1 && unknown.length === 0) return named(ends);
  const onDisk = commits.staged.map((entry) => (isUnchanged(entry, repository) ? entry : { ...entry, hash: ON_DISK }));
  return [...unknown, commits.staged, onDisk, ...named(ends)];
}

/** The versions of the revisions, and of their ancestors up to `depth` steps back. */
function history(revisions: readonly string[], depth: number | undefined, commits: GitCommits): Version[] {
  const versions: Version[] = [];
  const seen = new Set<string>();
  let level = revisions.slice(0, MAX_COMMITS).map((revision) => commits.resolve(revision));
  if (revisions.length > MAX_COMMITS) versions.push(undefined);
  for (let steps = 0; level.length > 0; steps++) {
    versions.push(...level.map((commit) => commit && commits.filesOf(commit)));
    if (steps === depth) break;
    // The first commit adds every file.
    if (level.some((commit) => commit?.parents.length === 0)) versions.push([]);
    const parents = level
      .flatMap((commit) => commit?.parents ?? [])
      .filter((hash) => !seen.has(hash) && seen.add(hash));
    if (seen.size > MAX_COMMITS) return [...versions, undefined];
    level = parents.map((hash) => commits.commit(hash));
  }
  return versions;
}

/** The versions of the second revision and of its ancestors, down to where they meet those of the first. */
function sinceFork(ends: readonly string[], commits: GitCommits): Version[] {
  const [base, tip] = ends.map((end) => commits.resolve(end));
  const keyOf = ({ tree, parents }: Commit): string => [tree, ...parents].join();
  const ancestors = (start: Commit, stopsAt: ReadonlySet<string>): { found: Commit[]; isWhole: boolean } => {
    const found = [start];
    const seen = new Set<string>();
    for (const commit of found) {
      if (stopsAt.has(keyOf(commit))) continue;
      for (const hash of commit.parents.filter((one) => !seen.has(one) && seen.add(one))) {
        const parent = seen.size > MAX_COMMITS ? undefined : commits.commit(hash);
        if (!parent) return { found, isWhole: false };
        found.push(parent);
      }
    }
    return { found, isWhole: true };
  };
  if (!base || !tip || ends.length > 2) return [undefined, ...history(ends, 0, commits)];
  const shared = new Set(ancestors(base, new Set()).found.map(keyOf));
  const { found, isWhole } = ancestors(tip, shared);
  const reachesRoot = found.some((commit) => commit.parents.length === 0 && !shared.has(keyOf(commit)));
  // Every commit on the way counts, since the common ancestor may be one that was not reached from the base.
  return [...(isWhole && !reachesRoot ? [] : [undefined]), ...found.map((commit) => commits.filesOf(commit))];
}

/** git trusts a file whose status is as the index noted it, unless it was written in the same second as the index. */
function isUnchanged(
  { name, hash, status, isAssumedUnchanged }: IndexEntry,
  { top, own, hashSize }: Repository,
): boolean {
  if (isAssumedUnchanged) return true;
  const path = child(top, name);
  const stats = isGarbled(name) ? undefined : unlessAbsent(() => lstatSync(path, { bigint: true }));
  if (!stats?.isFile()) return false;
  const times = [stats.ctimeNs, stats.mtimeNs].flatMap((time) => [time / SECOND, time % SECOND]);
  const now = [...times, null, stats.ino, null, stats.uid, stats.gid, stats.size];
  const isAsNoted = now.every(
    (value, at) => value === null || Number(BigInt.asUintN(32, value)) === status.readUInt32BE(at * 4),
  );
  const indexSecond = Math.floor((entryAt(child(own, "index"))?.mtimeMs ?? 0) / 1000);
  if (isAsNoted && stats.mtimeNs / SECOND < indexSecond) return true;

  const bytes = stats.size <= MAX_HASHED ? unlessAbsent(() => readFileSync(path)) : undefined;
  // A new attribute can make git convert the line ends of a file that has not changed.
  if (!bytes || (!isAsNoted && bytes.includes("\r"))) return false;
  const digest = builtin("node:crypto").createHash(hashSize === 20 ? "sha1" : "sha256");
  return digest.update(`blob ${bytes.length}\0`).update(bytes).digest("hex") === hash;
}
