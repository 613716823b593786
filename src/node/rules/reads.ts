// A read must not open a secret file, and must stay inside the project.

import type { Segment } from "../../index.js";
import type { Objection, ReadAction } from "../../model/action.js";
import { excerpt } from "../../model/finding.js";
import { isWithin } from "../../model/path.js";
import { isGarbled, UnknownPathError, upFrom } from "../disk/files.js";
import { expandGlob, isGlob } from "../disk/glob.js";
import { linkedIgnoreFiles } from "../disk/ignore-files.js";
import type { Place } from "../disk/locate.js";
import { type WalkEntry, walkDisk } from "../disk/walk.js";
import { basename, dirname, join, resolve } from "../platform/path.js";
import type { DiskCheck } from "./disk-check.js";
import { unseenContent } from "./possible-secrets.js";
import { notesCopies, opensSecretFiles, printsAnyOf, textAt, usesSecretFiles } from "./printed.js";
import { describeViolations, type Skip, secretFileObjection, type Violation } from "./read-messages.js";
import { withUserSettings } from "./search-settings.js";
import { possibleSecrets, type Target, targetsOf } from "./targets.js";

const HARMLESS_DEVICE = /^\/dev\/(?:null|zero|u?random)$/;
const MAX_VIOLATIONS = 2_000;

/** Checks a read of files that are on the disk. */
export function checkRead(action: ReadAction, segment: Segment, disk: DiskCheck): Objection | undefined {
  if (action.access === "list" && !action.bounds && !action.walk && disk.mayRead("/")) return undefined;
  const violations: Violation[] = [];
  const matches: string[] = [];
  const unprinted: string[] = [];
  let possible: Objection | undefined;
  try {
    for (const target of targetsOf(action, disk)) {
      if (action.path === null) rejectFlagLikeName(target);
      if (action.onlyAsFlag) continue;
      if (target.source === "glob") matches.push(target.path);
      possible ??= unseenContent(action, target.path, segment);
      for (const one of violationsAt(action, target, disk)) {
        if (one.secret !== undefined && !isPrinted(one, action, segment, disk)) {
          unprinted.push(one.real);
          if (disk.mayRead(one.real)) continue;
          one.secret = undefined;
        }
        if (violations.length < MAX_VIOLATIONS || one.secret !== undefined) violations.push(one);
        // Many places outside the project must not end the search for a secret.
        if (violations.length > MAX_VIOLATIONS) return describeViolations(violations, [], disk);
      }
    }
  } catch (error) {
    // A secret that was found before the limit says more than the limit does.
    if (!(error instanceof UnknownPathError) || !violations.some(({ secret }) => secret !== undefined)) throw error;
  }
  if (unprinted.length > 0)
    possible = (action.prints === "nothing" ? usesSecretFiles : opensSecretFiles)(unprinted, disk);
  return describeViolations(violations, matches, disk) ?? possible;
}

function isPrinted(violation: Violation, { prints }: ReadAction, segment: Segment, disk: DiskCheck): boolean {
  const { real, search, isIgnoreFile } = violation;
  // An error message quotes the lines of an ignore file.
  if (isIgnoreFile) return true;
  if (prints === "nothing") return !disk.once(segment, "", () => notesCopies(segment, disk));
  // `vercel env pull && grep STRIPE .env` looks for a line that is not there yet.
  return printsAnyOf(prints, () => (disk.mayHaveChanged && !search ? null : textAt(real, disk)), disk);
}

/** For a path that cannot be checked: `cat "$DIR/.env"` names a secret, wherever it is. */
export function secretByName(
  { access, path, prints, likely = [] }: ReadAction,
  { argv }: Segment,
  disk: DiskCheck,
): Objection | undefined {
  if (access === "list" || prints === "nothing") return undefined;
  const ends = path === null ? argv.flatMap((word) => /^[$`].*?\/([\w./-]+)$/.exec(word)?.[1] ?? []) : [path];
  const listed = likely.flatMap((word) =>
    /^[\w./*?-]+$/.test(word) && !word.includes("**") ? matchesIn(word, disk) : [],
  );
  const secret = [...ends, ...listed]
    .map((end) => resolve(disk.cwd, end))
    .find((name) => disk.settings.secrets.has(name));
  return secret === undefined ? undefined : secretFileObjection(secret, disk);
}

function matchesIn(word: string, disk: DiskCheck): string[] {
  try {
    return isGlob(word) ? expandGlob(word, disk.cwd, disk.budget) : [word];
  } catch (error) {
    if (error instanceof UnknownPathError) return [];
    throw error;
  }
}

/** With a file called `-R` or `-f.env` in the folder, `grep KEY *` opens files that no action lists. */
function rejectFlagLikeName({ path, source }: Target): void {
  if (source === "unmatched" || !/^-./.test(path)) return;
  throw new UnknownPathError(
    `may be ${excerpt(path)}, which the program would take for a flag`,
    "Start a pattern with ./, and pass a list of names with -print0 and xargs -0.",
  );
}

function* violationsAt(action: ReadAction, target: Target, disk: DiskCheck): Generator<Violation> {
  const { path, directory, source } = target;
  const place = target.place ?? disk.locate(directory, path);
  if (HARMLESS_DEVICE.test(place.real) || (place.isStream && action.access !== "walk")) return;
  if (place.isStream) throw new UnknownPathError("is an open file descriptor, which may be a folder");
  const isListed = typeof source === "object";
  const secret = action.access === "list" ? undefined : isListed ? disk.secretName(place) : disk.namedSecret(place);
  const walks = action.access === "walk" || action.walk !== undefined;
  if (secret === undefined && !walks && disk.mayRead(place.real)) return;

  const stats = disk.statsAt(place.real);
  const isFolder = stats?.isDirectory() ?? false;
  const isNamed = source === "named" || (source === "piece" && stats !== undefined);
  const opensSecret = secret !== undefined && !isFolder && (stats !== undefined || isNamed || isGarbled(place.real));
  if (opensSecret || liesOutside(action, target, place, isFolder, disk)) {
    const search =
      typeof source === "object" ? { walk: source, skip: { name: basename(path), isFolder: false } } : undefined;
    yield { real: place.real, secret: opensSecret ? secret : undefined, target, search };
  }
  if (walks && isFolder) yield* violationsBelow(action, target, place, disk);
}

function liesOutside(
  { access, walk }: ReadAction,
  target: Target,
  place: Place,
  isFolder: boolean,
  disk: DiskCheck,
): boolean {
  const { path, directory, source } = target;
  // `cat .*` cannot print `..`.
  if (disk.mayRead(place.real) || (access === "open" && isFolder && !walk && source !== "named")) return false;
  // `ls -l .venv/bin/python` only describes a link.
  return (
    access !== "list" || isFolder || !disk.mayRead(join(disk.locate(directory, dirname(path)).real, basename(path)))
  );
}

function* violationsBelow(action: ReadAction, target: Target, start: Place, disk: DiskCheck): Generator<Violation> {
  const walk = withUserSettings(action.walk ?? {}, target.directory, disk);
  // The ignore files of the home folder are the user's own, and are often links to a folder of dotfiles.
  const above = walk.ignoresAbove === false ? [] : upFrom(start.real).slice(1);
  const linked = above
    .filter((folder) => !isWithin(disk.settings.home, folder))
    .flatMap((folder) => linkedIgnoreFiles(folder, walk, () => true));
  const wanted = { ...possibleSecrets(disk), onLinkedIgnoreFile: (path: string) => void linked.push(path) };
  for (const entry of walkDisk(target.path, target.directory, walk, wanted, disk.budget)) {
    // `rg --files` opens nothing but its ignore files.
    if (entry.path === target.path || (action.access === "list" && walk.ignoreFiles)) continue;
    const { real } = entry.place;
    const secret = entry.kind === "folder" ? undefined : disk.secretName(entry.place);
    if (secret !== undefined || (entry.isLink && !disk.mayRead(real) && !HARMLESS_DEVICE.test(real)))
      yield { real, secret, target, search: { walk, skip: skipFor(entry, target.path, start, disk) } };
  }
  for (const path of linked) {
    const place = disk.locate(null, path);
    const secret = disk.secretName(place);
    if (secret !== undefined || !disk.mayRead(place.real))
      yield { real: place.real, secret, target: { path, directory: null, source: "named" }, isIgnoreFile: true };
  }
}

/** What to skip: the outermost folder above the entry that is all secret or outside, else the entry. */
function skipFor(entry: WalkEntry, startPath: string, start: Place, disk: DiskCheck): Skip {
  const folders = upFrom(resolve("/", entry.path.slice(startPath.length))).slice(1, -1);
  const whole = folders.findLast((folder) => {
    const { real } = disk.locate(start.real, `.${folder}`);
    return disk.settings.secrets.covers(real) || (!disk.mayRead(real) && disk.mayRead(start.real));
  });
  return whole ? { name: basename(whole), isFolder: true } : { name: entry.name, isFolder: entry.kind === "folder" };
}
