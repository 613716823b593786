// The mount list is the security boundary: what is not listed here does not exist for the command,
// and what is not listed as writable cannot be changed.
import { existsSync, lstatSync, mkdirSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { outsideGitFolders } from "./git-folders.js";
import { isWithin } from "./is-within.js";

const SYSTEM_FOLDERS = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/nix/store"];

// /etc also holds password hashes and private keys, so only these parts of it are shown.
const SYSTEM_SETTINGS =
  `alternatives ld.so.cache ld.so.conf ld.so.conf.d passwd group nsswitch.conf hosts resolv.conf services protocols
  localtime timezone os-release gitconfig magic manpath.config groff terminfo ssl/certs ssl/openssl.cnf ca-certificates
  pki/ca-trust pki/tls/certs`
    .split(/\s+/)
    .map((name) => `/etc/${name}`);

/** What a sandbox shows. `readablePaths` and `writablePaths` are relative to `cwd`. */
interface Layout {
  cwd: string;
  home: string;
  pathFolders: readonly string[];
  readablePaths: readonly string[];
  writablePaths: readonly string[];
}

/** bubblewrap's arguments for one mount. The last is where it appears. */
type Mount = readonly string[];

/** bubblewrap's arguments for the whole file system. */
export function mountArguments({ cwd, home, pathFolders, readablePaths, writablePaths }: Layout): string[] {
  const readOnly = (path: string): Mount => ["--ro-bind", path, path];
  const shown = [cwd, ...outsideGitFolders(cwd), ...readablePaths.map((path) => readable(resolve(cwd, path)))];
  const mounts: Mount[] = [
    ...SYSTEM_FOLDERS.filter(existsSync).map((path) =>
      lstatSync(path).isSymbolicLink() ? ["--symlink", readlinkSync(path), path] : readOnly(path),
    ),
    ...SYSTEM_SETTINGS.filter(existsSync).map(readOnly),
    ["--proc", "/proc"],
    ["--dev", "/dev"],
    ["--tmpfs", "/tmp"],
    ["--tmpfs", home],
    ...programFolders(pathFolders, home, [...SYSTEM_FOLDERS, ...shown]).map(readOnly),
    ...shown.map(readOnly),
    ...writablePaths.map((path) => writable(resolve(cwd, path), cwd)).map((path) => ["--bind", path, path]),
  ];
  // A mount hides what was mounted below it before, so outer ones go first.
  const depthOf = (mount: Mount): number => (mount.at(-1) as string).split("/").filter(Boolean).length;
  return [...mounts.sort((a, b) => depthOf(a) - depthOf(b)).flat(), "--remount-ro", "/"];
}

/** PATH's folders and the libraries beside them, but none that would show the whole of the home folder or /tmp. */
function programFolders(pathFolders: readonly string[], home: string, alreadyShown: readonly string[]): string[] {
  const folders = pathFolders.flatMap((folder) =>
    basename(folder) === "bin"
      ? [folder, ...["lib", "lib64", "libexec"].map((name) => join(dirname(folder), name))]
      : [folder],
  );
  const showsTooMuch = (folder: string): boolean =>
    [home, "/tmp", "/etc"].some((hidden) => isWithin(hidden, realpathSync(folder)));
  return [...new Set(folders)].filter(
    (folder) => !alreadyShown.some((outer) => isWithin(folder, outer)) && existsSync(folder) && !showsTooMuch(folder),
  );
}

function readable(path: string): string {
  if (!existsSync(path)) throw new Error(`confine: the readable path ${path} does not exist`);
  return path;
}

/** Creates the folder if it is missing, because only what exists can be mounted. */
function writable(path: string, cwd: string): string {
  let existing = path;
  while (!lstatSync(existing, { throwIfNoEntry: false })) existing = dirname(existing);
  // A project could ship its plans folder as a link to any other folder.
  if (isWithin(path, cwd) && (!existsSync(existing) || realpathSync(existing) !== existing)) {
    throw new Error(`confine: the writable path ${path} leads through a symlink; name the real folder instead`);
  }
  if (existing !== path) mkdirSync(path, { recursive: true });
  return path;
}
