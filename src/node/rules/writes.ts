// The core's fence reads the text. This one checks that the disk agrees with it.
import { basename, dirname, resolve } from "node:path";
import { isSafeCommand, type Segment } from "../../index.js";
import type { Objection, WriteAction } from "../../model/action.js";
import { excerpt } from "../../model/finding.js";
import { quote } from "../../model/quote.js";
import { PROJECT_FILE } from "../config/settings.js";
import { entryAt, isWithin, targetAt } from "../disk/files.js";
import { locate, type Place } from "../disk/locate.js";
import { walkDisk } from "../disk/walk.js";
import { namedSecret } from "./objections.js";
import { policyFileObjection } from "./policy-files.js";
import { secretFilesBelow } from "./reads.js";
import { checkUnseenWrite } from "./runs.js";
import type { Scene } from "./scene.js";
import { targetsOf } from "./targets.js";

const EVERYTHING = { names: /(?:)/, folders: true, isDull: () => false };

/** Judges a write. Outside the fence, the core or one of the caller's permissions decides. */
export function checkWrite(action: WriteAction, segment: Segment, scene: Scene): Objection | undefined {
  if (action.path === null && !action.bounds) return checkUnseenWrite(action, segment, scene);
  for (const { path, directory } of targetsOf(action, scene, true)) {
    if (directory === null && basename(path).toLowerCase() === PROJECT_FILE)
      return policyFileObjection(locate("/", path), false, scene);
    const inFence = (action.directories ?? ["/"]).some((from) =>
      scene.fences.some(({ named }) => isWithin(resolve(scene.cwd, from, path), named)),
    );
    scene.budget.lookUp(path);
    const place = locate(directory, path);
    const objection =
      policyFileObjection(place, action.access === "edit", scene) ??
      (inFence ? checkInFence(action, place, scene) : undefined);
    if (objection) return objection;
  }
  return undefined;
}

function checkInFence({ access }: WriteAction, place: Place, scene: Scene): Objection | undefined {
  if (access !== "edit") return checkFile(place, false, scene);
  // A link that is moved leads elsewhere, and a later command of the line would be judged by where it was.
  if (place.names.slice(0, -1).some((name) => entryAt(name)?.isSymbolicLink()))
    return refusal(place.names[0] as string, "is a symlink", scene);
  for (const entry of walkDisk(place.real, null, { followsLinks: "names" }, EVERYTHING, scene.budget)) {
    const objection = entry.isLink ? refusal(entry.path, "is a symlink", scene) : checkFile(entry.place, true, scene);
    if (objection) return objection;
  }
  return undefined;
}

function checkFile(place: Place, isUnseen: boolean, scene: Scene): Objection | undefined {
  const { real, names } = place;
  const writablePaths = scene.fences.flatMap((fence) => fence.real ?? []);
  const isLinked = names.length > 1;
  if (!writablePaths.some((folder) => isWithin(real, folder)))
    return refusal(names[0] as string, `leads to ${excerpt(scene.shown(real))}, outside the writable folders`, scene);
  if ((isLinked || isUnseen) && !isSafeCommand(`true > ${quote(real)}`, { writablePaths }))
    return refusal(real, "is a file that other tools obey", scene);
  const stats = targetAt(real);
  if (stats && !stats.isDirectory() && !(stats.isFile() && stats.nlink === 1))
    return refusal(
      real,
      stats.isFile() ? "is a hard link, so a file elsewhere would change too" : "is no regular file",
      scene,
    );
  const secret = stats?.isFile() ? scene.secretName(place) : undefined;
  if (secret !== undefined) return namedSecret(secret, scene);
  if (basename(real).toLowerCase() !== ".gitignore") return undefined;
  // In `echo '!*' > .gitignore; rg KEY`, the search would be judged by the old file.
  const hides = secretFilesBelow(dirname(real), scene).length > 0;
  return hides ? refusal(real, "keeps searches away from a secret", scene) : undefined;
}

function refusal(path: string, why: string, scene: Scene): Objection {
  const hint = "Write to a plain file in the writable folders.";
  return { rule: "write-fence", message: `${excerpt(scene.shown(path))} ${why}`, hint };
}
