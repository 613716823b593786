// A command without a schema shows no paths, so each of its words is treated as a path.

import type { Segment } from "../../index.js";
import type { Objection, RunAction, WriteAction } from "../../model/action.js";
import { UnknownPathError } from "../disk/files.js";
import { expandGlob, isGlob } from "../disk/glob.js";
import type { Directory, Place } from "../disk/locate.js";
import { isWindows, portablePath } from "../platform/index.js";
import { basename, isAbsolute } from "../platform/path.js";
import type { DiskCheck } from "./disk-check.js";
import { checkInlineCode } from "./inline-code.js";
import { type Mention, mentionsIn } from "./mentions.js";
import { checkPolicyFile } from "./policy-files.js";
import { usesSecretFiles } from "./printed.js";
import { secretFileObjection } from "./read-messages.js";
import { checkEnvironment, holdsSecret, secretVariableObjection } from "./reveals.js";

const MAX_PATH = 4096;
// These are denied as a whole and declare no reads, yet `dd if=.env` prints the file, and `scp .env host:` sends it.
const COPIERS = new Set("dd scp sftp rsync zip cpio install ditto ln".split(" "));
const SCRIPT = /\.(?:[cm]?[jt]sx?|py|rb|php|go|pl|(?:ba|z)?sh)$/;
const LEAVES_THE_DISK = /^-$|^(?:of=)?\/(?:dev|proc)\/|^[^-/][^/]*:/;

/** Stops a command that may print a secret which it names, or that names a policy file. */
export function checkRun(action: RunAction, segment: Segment, disk: DiskCheck): Objection | undefined {
  // `git commit -m "ignore .env"` is denied already, and prints no secret.
  if (segment.decision === "deny") return undefined;
  const { mentions, code } = mentionsIn(segment.argv, action.input);
  const used: string[] = [];
  for (const { place, role } of placesAmong(mentions, action, disk)) {
    const secret = role === "text" ? undefined : secretAt(place, disk);
    if (secret !== undefined && role === "operand" && !isRunOrLoaded(place, segment, disk))
      return secretFileObjection(secret, disk, "may print");
    if (secret !== undefined) used.push(place.real);
    const objection = checkPolicyFile(place, false, disk);
    if (objection) return { ...objection, decision: "ask" };
  }
  const use = used.length > 0 ? usesSecretFiles(used, disk) : undefined;
  return checkInlineCode(code, disk) ?? (use && checkEnvironmentListing(segment, disk)) ?? use;
}

/** `dotenv -e .env -- printenv API_KEY` */
function checkEnvironmentListing({ argv }: Segment, disk: DiskCheck): Objection | undefined {
  const start = argv.findLastIndex((word) => word === "env" || word === "printenv");
  if (start < 0) return undefined;
  if (start === argv.length - 1) return checkEnvironment(undefined, disk);
  const name = argv.slice(start + 1).find((word) => holdsSecret(word, disk));
  return name === undefined ? undefined : secretVariableObjection(name);
}

/** For a change such as `git checkout -- FILE`: stops it if a word names a policy file, or a secret that it prints or sends. */
export function checkWriteToUnknownPath(
  action: WriteAction,
  { argv }: Segment,
  disk: DiskCheck,
): Objection | undefined {
  const program = basename(argv[0] ?? "");
  const places = [...placesAmong(mentionsIn(argv).mentions, action, disk)];
  for (const { place } of places) {
    const objection = checkPolicyFile(place, false, disk);
    // `git add .shell-verdict.json` changes nothing in it, so the person decides.
    if (objection) return { ...objection, decision: "ask" };
  }
  const operands = COPIERS.has(program)
    ? places.filter(({ role }) => role === "operand").map(({ place }) => place)
    : [];
  const secrets = operands.flatMap((place) => secretAt(place, disk) ?? []);
  if (secrets[0] === undefined) return undefined;
  const hasNoTarget = program === "cpio" || (program === "dd" && !argv.some((word) => word.startsWith("of=")));
  if (hasNoTarget || argv.some((word) => LEAVES_THE_DISK.test(word)) || operands.some(({ isStream }) => isStream))
    return secretFileObjection(secrets[0], disk, "may print or send");
  for (const { real } of operands) if (!disk.statsAt(real)?.isDirectory()) disk.copies.add(real);
  return usesSecretFiles(secrets, disk);
}

/** `node seed.js` and `docker compose -f dev.yml up` use a file with an ordinary name, even if it holds a credential. */
function isRunOrLoaded(place: Place, { argv }: Segment, disk: DiskCheck): boolean {
  const index = argv.findIndex((word) => basename(word) === basename(place.real));
  const isUsed = SCRIPT.test(place.real) || /^(?:-[cf]|--[\w-]*(?:config|file|settings))$/.test(argv[index - 1] ?? "");
  return index > 0 && isUsed && disk.secretName(place) === undefined;
}

function secretAt(place: Place, disk: DiskCheck): string | undefined {
  return disk.copies.has(place.real) || disk.statsAt(place.real)?.isFile() ? disk.namedSecret(place) : undefined;
}

function* placesAmong(
  mentions: readonly Mention[],
  { directories }: RunAction | WriteAction,
  disk: DiskCheck,
): Generator<{ place: Place; role: Mention["role"] }> {
  for (const directory of disk.directoriesOf(directories ?? ["."])) {
    for (const { path, role } of mentions)
      if (path.length <= MAX_PATH) for (const place of placesOf(path, directory, disk)) yield { place, role };
  }
}

/** Fills in `~`, `%APPDATA%`, `$env:APPDATA` and `$APPDATA`, since the shell may be any. */
function withWindowsFolder(path: string, { settings: { home, env } }: DiskCheck): string {
  return path.replace(/^(?:~|%(\w+)%|\$\{?(?:env:)?(\w+)\}?)(?=\/)/i, (whole, inCmd?: string, inShell?: string) => {
    const name = inCmd ?? inShell ?? "HOME";
    const value = env[name] ?? (/^(?:HOME|USERPROFILE)$/i.test(name) ? home : "");
    return isAbsolute(value) ? portablePath(value) : whole;
  });
}

function placesOf(word: string, directory: Directory, disk: DiskCheck): Place[] {
  const path = isWindows
    ? withWindowsFolder(portablePath(word), disk)
    : word.replace(/^(?:~|\$HOME|\$\{HOME\})(?=\/)/, () => disk.settings.home);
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
