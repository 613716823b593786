// In `git show HEAD:.env` and `unzip -p a.zip .env`, the file need not be on the disk, so its name decides.
import { basename, resolve } from "node:path";
import type { Segment } from "../../index.js";
import type { Objection, ReadAction } from "../../model/action.js";
import { child } from "../../model/path.js";
import { entryAt } from "../disk/files.js";
import { gitDirectoryAt } from "../disk/git-repository.js";
import { expandGlob, isGlob } from "../disk/glob.js";
import type { DiskCheck } from "./disk-check.js";
import { notesCopies, usesSecretFiles } from "./printed.js";
import { secretFileObjection } from "./read-messages.js";
import { checkRead } from "./reads.js";
import { targetsOf } from "./targets.js";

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
    for (const start of new Set([directory ?? project, project])) {
      // git expands the glob in `git log -p -- '.env*'` itself.
      const matches = source === "named" && isGlob(path) ? expandGlob(path, start, disk.budget) : [];
      const paths = [path, ...matches].map((name) => resolve(start, name));
      // What a local file of that name holds says nothing about one in a bucket or an archive.
      const secret = paths.find(
        (name) => secrets.has(name, isGit ? undefined : () => null) && !entryAt(name)?.isDirectory(),
      );
      if (secret === undefined) continue;
      const isPrinted = action.prints !== "nothing" || !notesCopies(segment, disk);
      return isPrinted ? secretFileObjection(secret, disk) : usesSecretFiles([secret], disk);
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

function isInRepository(folder: string, disk: DiskCheck): boolean {
  const repository = disk.repositoryOf(folder);
  return repository !== undefined && entryAt(child(gitDirectoryAt(child(repository, ".git")), "HEAD")) !== undefined;
}
