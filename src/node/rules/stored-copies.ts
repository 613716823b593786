// In `git show HEAD:.env` and `unzip -p a.zip .env`, the file need not be on the disk, so its name decides.

import type { Segment } from "../../index.js";
import type { Objection, ReadAction } from "../../model/action.js";
import { excerpt } from "../../model/finding.js";
import { child } from "../../model/path.js";
import { entryAt } from "../disk/files.js";
import { type Comparison, printedFiles } from "../disk/git-printed-files.js";
import { gitDirectoryAt, readRepository } from "../disk/git-repository.js";
import { expandGlob, isGlob } from "../disk/glob.js";
import { basename, resolve } from "../platform/path.js";
import type { DiskCheck } from "./disk-check.js";
import { possibleSecret } from "./possible-secrets.js";
import { notesCopies, usesSecretFiles } from "./printed.js";
import { secretCopyObjection } from "./read-messages.js";
import { checkRead } from "./reads.js";
import { targetsOf } from "./targets.js";

// These can name a commit that no ref leads to.
const OFF_BRANCH = /^[\da-f]{4,}(?:[~^]|$)|@\{|_HEAD/;

/** Checks a read from git's history, an archive or a bucket. */
export function checkStoredCopy(action: ReadAction, segment: Segment, disk: DiskCheck): Objection | undefined {
  const { argv } = segment;
  // Outside a repository, `git diff a b` compares two trees on the disk. An invalid `.git` does not change that.
  const mayLackRepository = disk
    .directoriesOf(action.directories)
    .some((start) => start === null || !isInRepository(start, disk));
  const isGit = basename(argv[0] ?? "") === "git";
  if (isGit && argv.includes("diff") && mayLackRepository)
    return checkRead({ ...action, access: "walk", walk: { followsLinks: false } }, segment, disk);
  if (action.access === "list") return undefined;

  const { project, secrets } = disk.settings;
  for (const { path, directory, source } of targetsOf(action, disk)) {
    // A path in git may start at the top of the repository.
    for (const start of new Set([
      directory ?? project,
      (directory && disk.repositoryOf(directory)) ?? project,
      project,
    ])) {
      // git expands the glob in `git log -p -- '.env*'` itself.
      const matches = source === "named" && isGlob(path) ? expandGlob(path, start, disk.budget) : [];
      const paths = [path, ...matches].map((name) => resolve(start, name));
      // What a local file of that name holds says nothing about one in a bucket or an archive.
      const secret = paths.find(
        (name) => secrets.has(name, isGit ? undefined : () => null) && !entryAt(name)?.isDirectory(),
      );
      const isPrinted = (): boolean => action.prints !== "nothing" || !notesCopies(segment, disk);
      if (secret !== undefined)
        return isPrinted() ? secretCopyObjection(secret, disk) : usesSecretFiles([secret], disk);
      for (const name of paths.filter((one) => secrets.has(one, () => null) && !entryAt(one)?.isDirectory())) {
        const objection = checkCopiesInGit(name, start, segment, disk);
        if (objection) return isPrinted() ? objection : usesSecretFiles([name], disk);
      }
    }
  }
  if (action.access !== "walk") return undefined;
  // A pattern may match the stored copy and not the file on the disk.
  const prints = action.prints === "nothing" ? action.prints : undefined;
  return checkRead(
    { ...action, prints, walk: { ...action.walk, tracked: "only", followsLinks: false } },
    segment,
    disk,
  );
}

/** The file on the disk is harmless, but `git show HEAD~9:.env` prints another text. */
function checkCopiesInGit(path: string, folder: string, segment: Segment, disk: DiskCheck): Objection | undefined {
  // The revision may be in a variable.
  if (segment.argv.some((word) => word.includes("$"))) return secretCopyObjection(path, disk);
  const objects = segment.argv.filter((word) => /^[^-].*:|^:/.test(word));
  const printsTracked = segment.actions.some((action) => action.kind === "read" && action.tracked);
  // The rule for tracked files looks at the copies that a diff or a log prints.
  if (objects.length === 0 && printsTracked && !segment.argv.some((word) => /^(?:-L|blame$|annotate$)/.test(word)))
    return undefined;
  const top = disk.repositoryOf(folder);
  const repository = top === undefined ? undefined : disk.once(readRepository, top, () => readRepository(top));
  if (!repository) return secretCopyObjection(path, disk);
  const comparisons: Comparison[] =
    objects.length === 0 || segment.argv.some((word) => word.startsWith("-L"))
      ? [
          {
            prints: "commits",
            revisions: ["HEAD", ...segment.argv.filter((word) => OFF_BRANCH.test(word))],
            alsoFrom: "refs",
          },
          { prints: "all", revisions: [] },
        ]
      : objects.map((word) => ({ prints: "all", revisions: word[0] === ":" ? [] : [word.replace(/:[^:]*$/, "")] }));
  const found = comparisons.map((one) =>
    printedFiles(repository, one, ({ name }) => basename(name) === basename(path)),
  );
  const copies = found.flatMap(({ files }) => files.flatMap((file) => file.copies));
  if (copies.some((text) => disk.settings.secrets.has(path, text))) return secretCopyObjection(path, disk);
  // `git checkout other && git show HEAD:.env`
  if (found.every(({ isComplete }) => isComplete) && !disk.filled.mayBeAny) return undefined;
  return objects.length > 0
    ? secretCopyObjection(path, disk)
    : possibleSecret(`not every copy of ${excerpt(disk.shown(path))} in git's history could be checked for secrets`);
}

function isInRepository(folder: string, disk: DiskCheck): boolean {
  const repository = disk.repositoryOf(folder);
  return repository !== undefined && entryAt(child(gitDirectoryAt(child(repository, ".git")), "HEAD")) !== undefined;
}
