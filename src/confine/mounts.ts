// The mount list is the security boundary: what is not listed here does not exist for the command,
// and what is not listed as writable cannot be changed.
import { existsSync, lstatSync, mkdirSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { isWithin } from "../model/path.js";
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

/** What a sandbox shows and hides. Paths are absolute, or relative to `cwd`. */
interface Layout {
  programPaths: readonly string[];
  readablePaths: readonly string[];
  writablePaths: readonly string[];
  hiddenPaths: readonly string[];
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
export function mountArguments(place: Place, layout: Layout): string[] {
  const hidden = realHiddenPaths(layout.hiddenPaths, place.cwd);
  const binds = bindsOf(place, layout).filter(({ source }) => !hidden.some((path) => isWithin(source, path)));
  const mounts: Mount[] = [
    ...SYSTEM_FOLDERS.filter(isLink).map((path) => ["--symlink", readlinkSync(path), path]),
    ["--proc", "/proc"],
    ["--dev", "/dev"],
    ["--tmpfs", "/tmp"],
    ["--tmpfs", place.home],
    ...binds.map(({ flag, source, target }) => [flag, source, target]),
  ];
  // A mount hides what was mounted below it before, so outer ones go first.
  const depthOf = (mount: Mount): number => (mount.at(-1) as string).split("/").filter(Boolean).length;
  return [
    ...mounts.sort((a, b) => depthOf(a) - depthOf(b)).flat(),
    ...hidden.flatMap((path) => covers(path, binds)),
    ...["--remount-ro", "/"],
  ];
}

function bindsOf(place: Place, { programPaths, readablePaths, writablePaths }: Layout): Bind[] {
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

/** The real paths of those that exist, without any that lies in another. */
function realHiddenPaths(paths: readonly string[], cwd: string): string[] {
  const existing = paths.map((path) => resolve(cwd, path)).filter(existsSync);
  const real = [...new Set(existing.map((path) => realpathSync(path)))];
  const folders = real.filter(isFolder);
  const aroundCwd = folders.find((folder) => isWithin(cwd, folder));
  if (aroundCwd) throw new Error(`confine: the hidden path ${aroundCwd} holds cwd`);
  return real.filter((path) => !folders.some((folder) => folder !== path && isWithin(path, folder)));
}

/** The mounts that cover a real path, at each place where it would appear. */
function covers(path: string, binds: readonly Bind[]): string[] {
  const places = binds
    .filter(({ source }) => isWithin(path, source))
    .map(({ source, target }) => join(target, relative(source, path)));
  // A device cannot be opened through --ro-bind, so a reader fails instead of reporting an empty file.
  return [...new Set(places)].flatMap((place) =>
    isFolder(path) ? ["--tmpfs", place, "--remount-ro", place] : ["--ro-bind", "/dev/null", place],
  );
}

function isFolder(path: string): boolean {
  return statSync(path).isDirectory();
}

function isLink(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === true;
}
