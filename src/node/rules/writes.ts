// The core checks a write by the text of its path. This checks that no link or special file leads it somewhere else.

import { staysInFence } from "../../decide/fence.js";
import { NO_LINE } from "../../decide/line-facts.js";
import type { Segment } from "../../index.js";
import type { Objection, WriteAction } from "../../model/action.js";
import { excerpt } from "../../model/finding.js";
import { isWithin } from "../../model/path.js";
import { PROJECT_FILE } from "../config/settings.js";
import { entryAt } from "../disk/files.js";
import type { Place } from "../disk/locate.js";
import { walkDisk } from "../disk/walk.js";
import { comparable, isWindows } from "../platform/index.js";
import { basename, dirname, resolve } from "../platform/path.js";
import type { DiskCheck } from "./disk-check.js";
import { checkPolicyFile } from "./policy-files.js";
import { POSSIBLE_SECRET, possibleSecret } from "./possible-secrets.js";
import { describeSecrets } from "./read-messages.js";
import { checkWriteToUnknownPath } from "./runs.js";
import { secretFilesBelow } from "./secret-files.js";
import { targetsOf } from "./targets.js";

const EVERYTHING = { names: /(?:)/, folders: true, canSkipFolder: () => false };

/** Checks a write. Outside the writable folders, the core or one of the caller's permissions decides. */
export function checkWrite(action: WriteAction, segment: Segment, disk: DiskCheck): Objection | undefined {
  if (action.path === null && !action.bounds) return checkWriteToUnknownPath(action, segment, disk);
  for (const { path, directory } of targetsOf(action, disk, true)) {
    if (directory === null && basename(path).toLowerCase() === PROJECT_FILE)
      return checkPolicyFile(disk.locate("/", path), false, disk);
    const isInWritableFolder = (action.directories ?? ["/"]).some((from) =>
      disk.writableFolders.some(({ named }) => isWithin(comparable(resolve(disk.cwd, from, path)), comparable(named))),
    );
    const place = disk.locate(directory, path);
    const objection =
      checkPolicyFile(place, action.access === "edit", disk) ??
      (isInWritableFolder ? checkInWritableFolder(action, place, disk) : undefined);
    if (objection) return objection;
  }
  return undefined;
}

function checkInWritableFolder({ access }: WriteAction, place: Place, disk: DiskCheck): Objection | undefined {
  if (access !== "edit") return checkFile(place, false, disk);
  // A link that is moved leads elsewhere, and a later command of the line would be judged by where it was.
  if (place.names.slice(0, -1).some((name) => entryAt(name)?.isSymbolicLink()))
    return refusal(place.names[0] as string, "is a symlink", disk);
  let secret: Objection | undefined;
  for (const entry of walkDisk(place.real, null, { followsLinks: "names" }, EVERYTHING, disk.budget)) {
    const objection = entry.isLink ? refusal(entry.path, "is a symlink", disk) : checkFile(entry.place, true, disk);
    if (objection?.rule === POSSIBLE_SECRET) secret = objection;
    else if (objection) return objection;
  }
  return secret;
}

function checkFile(place: Place, isBelowOperand: boolean, disk: DiskCheck): Objection | undefined {
  const { real, names } = place;
  const writablePaths = disk.writableFolders.flatMap((folder) => folder.real ?? []);
  const isLinked = names.length > 1;
  if (!writablePaths.some((folder) => isWithin(real, folder)))
    return refusal(names[0] as string, `leads to ${excerpt(disk.shown(real))}, outside the writable folders`, disk);
  const write: WriteAction = { kind: "write", access: "output", path: real, directories: null, span: [0, 0] };
  // On Windows, `package.json.` and `PACKAG~1.JSO` are package.json.
  if ((isLinked || isBelowOperand || isWindows) && !staysInFence(write, NO_LINE, { writablePaths }))
    return refusal(real, "is a config file that can make other tools run code", disk);
  const stats = disk.statsAt(real);
  if (stats && !stats.isDirectory() && !(stats.isFile() && stats.nlink === 1))
    return refusal(
      real,
      stats.isFile() ? "is a hard link, so a file elsewhere would change too" : "is not a regular file",
      disk,
    );
  const secret = stats?.isFile() ? disk.secretName(place) : undefined;
  if (secret !== undefined) return possibleSecret(`this would change or move ${describeSecrets([secret], disk)}`);
  if (basename(real).toLowerCase() !== ".gitignore") return undefined;
  // In `echo '!*' > .gitignore; rg KEY`, the search would be judged by the old file.
  const hides = secretFilesBelow(dirname(real), disk).length > 0;
  return hides ? refusal(real, "keeps searches away from a secret file", disk) : undefined;
}

function refusal(path: string, why: string, disk: DiskCheck): Objection {
  const hint = "Write to an ordinary file in the writable folders.";
  return { rule: "write-fence", message: `this would change ${excerpt(disk.shown(path))}, which ${why}`, hint };
}
