// A command without a schema shows no paths, so each of its words is treated as a path.
import { basename } from "node:path";
import type { Segment } from "../../index.js";
import type { Objection, RunAction, WriteAction } from "../../model/action.js";
import { UnknownPathError } from "../disk/files.js";
import { expandGlob, isGlob } from "../disk/glob.js";
import type { Directory, Place } from "../disk/locate.js";
import type { DiskCheck } from "./disk-check.js";
import { checkPolicyFile } from "./policy-files.js";
import { secretFileObjection } from "./read-messages.js";

const MAX_PATH = 4096;
// These are denied as a whole and declare no reads, yet `dd if=.env` prints the file, and `scp .env host:` sends it.
const COPIERS = new Set("dd scp sftp rsync zip cpio install ditto".split(" "));

/** Stops a command with a word that names an existing secret or a policy file. */
export function checkRun(action: RunAction, segment: Segment, disk: DiskCheck): Objection | undefined {
  // `git commit -m "ignore .env"` is denied already, and prints no secret.
  if (segment.decision === "deny") return undefined;
  for (const place of placesNamedIn(segment, action, disk)) {
    const secret = disk.statsAt(place.real)?.isFile() ? disk.secretName(place) : undefined;
    const objection =
      secret === undefined ? checkPolicyFile(place, false, disk) : secretFileObjection(secret, disk, "may read");
    if (objection) return { ...objection, decision: "ask" };
  }
  return undefined;
}

/** For a change such as `git checkout -- FILE`: stops it if a word names a policy file, or a secret file that it copies. */
export function checkWriteToUnknownPath(action: WriteAction, segment: Segment, disk: DiskCheck): Objection | undefined {
  const copies = COPIERS.has(basename(segment.argv[0] ?? ""));
  for (const place of placesNamedIn(segment, action, disk)) {
    const secret = copies && disk.statsAt(place.real)?.isFile() ? disk.secretName(place) : undefined;
    if (secret !== undefined) return secretFileObjection(secret, disk, "may copy");
    const objection = checkPolicyFile(place, false, disk);
    // `git add .shell-verdict.json` changes nothing in it, so the person decides.
    if (objection) return { ...objection, decision: "ask" };
  }
  return undefined;
}

/** What each word leads to, and each part of one, as in `--env-file=.env` or `open('.env')`. */
function* placesNamedIn(
  { argv }: Segment,
  { directories }: RunAction | WriteAction,
  disk: DiskCheck,
): Generator<Place> {
  const words = new Set(argv.slice(1).flatMap((word) => [word, ...word.split(/[\s"'`=@:,;()<>|&]+/)]));
  for (const directory of disk.directoriesOf(directories ?? ["."])) {
    for (const word of words) if (word !== "" && word.length <= MAX_PATH) yield* placesOf(word, directory, disk);
  }
}

function placesOf(word: string, directory: Directory, disk: DiskCheck): Place[] {
  const path = word.replace(/^(?:~|\$HOME|\$\{HOME\})(?=\/)/, () => disk.settings.home);
  // `.*` and `[a-z]*` are far more often regular expressions.
  const globs = isGlob(path) && /\w/.test(path) && /^[\w./*?-]+$/.test(path) && !path.includes("**");
  try {
    return [path, ...(globs ? expandGlob(path, directory, disk.budget) : [])].map((match) =>
      disk.locate(directory, match),
    );
  } catch (error) {
    // A word that only looks like a path under /proc is no reason to refuse.
    if (
      error instanceof UnknownPathError &&
      error.rule !== "walk-limit" &&
      (error.rule !== "unresolvable-path" || /^\/(?:proc|dev)\//.test(path))
    )
      return [];
    throw error;
  }
}
