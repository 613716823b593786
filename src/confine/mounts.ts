// The mount list is the security boundary: what is not listed here does not exist for the command,
// and what is not listed as writable cannot be changed.
import { existsSync, lstatSync, mkdirSync, readlinkSync, realpathSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { isWithin } from "../model/path.js";
import { isGarbled } from "../node/disk/files.js";
import { type Cover, hides } from "./covers.js";
import { outsideGitFolders } from "./git-folders.js";
import { type Place, withoutLinks } from "./links.js";

const SYSTEM_FOLDERS = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/nix/store"];

// /etc also holds password hashes and private keys, so only these parts of it are shown.
const SYSTEM_SETTINGS =
  `alternatives ld.so.cache ld.so.conf ld.so.conf.d passwd group nsswitch.conf hosts resolv.conf services protocols
  localtime timezone os-release gitconfig magic manpath.config groff terminfo ssl/certs ssl/openssl.cnf ca-certificates
  pki/ca-trust pki/tls/certs`
    .split(/\s+/)
    .map((name) => `/etc/${name}`);

/** What a sandbox shows. Paths are absolute, or relative to `cwd`. */
interface Layout {
  programPaths: readonly string[];
  readablePaths: readonly string[];
  writablePaths: readonly string[];
}

/** A real path of the host, and where it appears. */
interface Bind {
  flag: "--ro-bind" | "--bind";
  source: string;
  target: string;
}

/** bubblewrap's arguments for one mount. The last is where it appears. */
type Mount = readonly string[];

/** bubblewrap's arguments for the whole file system. */
export function mountArguments(
  place: Place,
  allBinds: readonly Bind[],
  covers: readonly Cover[],
  others: readonly Mount[],
): string[] {
  const binds = allBinds.filter(({ source }) => !covers.some((cover) => hides(cover, source)));
  const shown = outerFirst([
    ...SYSTEM_FOLDERS.filter(isLink).map((path) => ["--symlink", readlinkSync(path), path]),
    ["--proc", "/proc"],
    ["--dev", "/dev"],
    ["--tmpfs", "/tmp"],
    ["--tmpfs", place.home],
    ...binds.map(({ flag, source, target }) => [flag, source, target]),
  ]);
  const placed = covers.flatMap((cover) => placesOf(cover.path, shown).map((at) => ({ cover, at })));
  const kept = placed.flatMap(({ cover, at }) =>
    cover.kind === "filter" ? cover.keeps.flatMap((name) => entryMounts(join(cover.path, name), join(at, name))) : [],
  );
  // A device cannot be opened through --ro-bind, so a reader fails instead of reporting an empty file.
  const covering = placed.map(({ cover, at }) =>
    cover.kind === "file" ? ["--ro-bind", "/dev/null", at] : ["--tmpfs", at],
  );
  const folders = placed.filter(({ cover }) => cover.kind !== "file").map(({ at }) => at);
  return [
    ...outerFirst([...kept, ...shown, ...covering, ...others]).flat(),
    ...[...folders, "/"].flatMap((folder) => ["--remount-ro", folder]),
  ];
}

/** Whether a path lies in one of the system's folders, which hold no secrets of the user's. */
export function isSystemPath(path: string): boolean {
  return SYSTEM_FOLDERS.some((folder) => isWithin(path, folder));
}

/** Everything of the host that a sandbox shows. */
export function bindsOf(place: Place, { programPaths, readablePaths, writablePaths }: Layout): Bind[] {
  const readOnly = (target: string): Bind => ({ flag: "--ro-bind", source: realpathSync(target), target });
  const system = [...SYSTEM_FOLDERS.filter((path) => !isLink(path)), ...SYSTEM_SETTINGS].filter(existsSync);
  const named = [
    ...readablePaths.map((path) => readable(path, place)),
    ...writablePaths.map((path) => writable(path, place)),
  ];
  const real = [
    ...[place.project, ...outsideGitFolders(place.project)].map(readOnly),
    ...named.map((bind) => ({ ...bind, target: bind.source })),
  ];
  // Inside a folder that is shown, a link is there already, and bubblewrap cannot mount through it.
  const shown = [...SYSTEM_FOLDERS, ...real.map(({ target }) => target)];
  const asWritten = [...named, ...programPaths.map(readOnly)].filter(
    ({ target }) =>
      !shown.some((outer) => isWithin(target, outer)) &&
      !programPaths.some((outer) => outer !== target && isWithin(target, outer)),
  );
  return [...system.map(readOnly), ...asWritten, ...real];
}

function readable(path: string, place: Place): Bind {
  const target = resolve(place.cwd, path);
  if (!existsSync(target)) throw new Error(`confine: the readable path ${target} does not exist`);
  const real = realpathSync(target);
  // A link from the project into the project shows nothing new.
  return { flag: "--ro-bind", source: isWithin(real, place.project) ? real : withoutLinks(path, place), target };
}

/** Creates the folder if it is missing, because only what exists can be mounted. */
function writable(path: string, place: Place): Bind {
  const source = withoutLinks(path, place);
  if (!existsSync(source)) mkdirSync(source, { recursive: true });
  return { flag: "--bind", source, target: resolve(place.cwd, path) };
}

/** A mount hides what was mounted below it before, so outer ones go first. Of two at one place, the later one counts. */
function outerFirst(mounts: readonly Mount[]): Mount[] {
  const depthOf = (mount: Mount): number => targetOf(mount).split("/").filter(Boolean).length;
  return mounts.toSorted((a, b) => depthOf(a) - depthOf(b));
}

/** Each place where a real path appears, and no other mount lies over it. */
function placesOf(path: string, mounts: readonly Mount[]): string[] {
  return mounts.flatMap((mount) => {
    const [flag = "", source = ""] = mount;
    if (!flag.endsWith("-bind") || !isWithin(path, source)) return [];
    const place = join(targetOf(mount), relative(source, path));
    return mounts.findLast((other) => isWithin(place, targetOf(other))) === mount ? [place] : [];
  });
}

/** Puts an entry back in a filtered folder. A link is made anew, because mounting it would show what it leads to. */
function entryMounts(source: string, target: string): Mount[] {
  if (!isLink(source)) return [["--ro-bind-try", source, target]];
  const link = readlinkSync(source);
  return isGarbled(link) ? [] : [["--symlink", link, target]];
}

function targetOf(mount: Mount): string {
  return mount.at(-1) as string;
}

function isLink(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === true;
}
