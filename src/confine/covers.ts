// Chooses how to cover the hidden paths. Each gets a mount of its own, unless it cannot be named or there are too many.
import { realpathSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { child, isWithin, pathBelow } from "../model/path.js";
import { entriesOf, isGarbled, targetAt, upFrom } from "../node/disk/files.js";

/** What is mounted over a real path. */
export type Cover =
  | { kind: "file" | "folder"; path: string }
  /** The folder is replaced by one that has only the entries in `keeps`. */
  | { kind: "filter"; path: string; keeps: readonly string[] };

/** What the covers must leave working. */
export interface Surroundings {
  cwd: string;
  /** The real paths that are mounted, and those of them that are writable. */
  shown: readonly string[];
  writable: readonly string[];
}

/** A hidden path, or a folder above one. */
interface Branch {
  path: string;
  isHidden: boolean;
  children: Map<string, Branch>;
}

// bubblewrap takes 9,000 arguments and slows down with each mount, and pi passes them all in one string of 128 KiB.
const MAX_BYTES = 90_000;
const BYTES_PER_MOUNT = 64;
const LIMITS = [MAX_BYTES, MAX_BYTES / 4, MAX_BYTES / 16, MAX_BYTES / 64];

/** The covers for paths that are absolute or relative to `cwd`. It hides more than it was given only where it must. */
export function coversOf(paths: readonly string[], around: Surroundings): Cover[] {
  const hidden = paths.flatMap((path) => reachablePart(resolve(around.cwd, path)) ?? []);
  const aroundCwd = hidden.find((path) => isWithin(around.cwd, path));
  if (aroundCwd) throw new Error(`confine: ${aroundCwd} is hidden or cannot be searched, and it holds cwd`);
  const tree = treeOf(hidden.filter((path) => around.shown.some((top) => isWithin(path, top) || isWithin(top, path))));
  for (const limit of [undefined, ...LIMITS]) {
    const covers = coversAt(tree, around, limit);
    if (sizeOf(covers) <= MAX_BYTES) return covers;
  }
  throw new Error(
    `confine: ${around.cwd} has too many secret files to hide. Move them to a folder of their own, or exempt harmless ones with a ! line in secretPaths`,
  );
}

/** A cover that leaves these names out of a folder. A name that is not UTF-8 cannot be mounted, so it is left out too. */
export function filterOf(path: string, omits: (name: string) => boolean): Cover {
  const names = entriesOf(path).map(({ name }) => name);
  return { kind: "filter", path, keeps: names.filter((name) => !isGarbled(name) && !omits(name)) };
}

/** Whether a cover hides a real path. */
export function hides(cover: Cover, path: string): boolean {
  const below = pathBelow(path, cover.path);
  if (below === null) return false;
  return cover.kind !== "filter" || (below !== "" && !cover.keeps.includes(below.split("/")[0] as string));
}

/** The real path, or that of the folder above it that cannot be entered. Undefined if nothing is there. */
function reachablePart(path: string): string | undefined {
  const garbled = upFrom(path).findLast(isGarbled);
  if (garbled) return child(realpathSync.native(dirname(garbled)), basename(garbled));
  try {
    const real = realpathSync.native(path);
    return upFrom(real).findLast(isGarbled) ?? real;
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (["ENOENT", "ENOTDIR", "ELOOP"].includes(code)) return undefined;
    if (code !== "EACCES") throw error;
    // In a writable folder, the command could change the mode and get in.
    return reachablePart(dirname(path));
  }
}

function treeOf(paths: readonly string[]): Branch {
  const root: Branch = { path: "/", isHidden: false, children: new Map() };
  for (const path of paths) {
    let branch = root;
    for (const name of path.split("/").slice(1)) {
      const next = branch.children.get(name) ?? {
        path: child(branch.path, name),
        isHidden: false,
        children: new Map(),
      };
      branch.children.set(name, next);
      branch = next;
    }
    branch.isHidden = true;
  }
  return root;
}

/** With a `limit`, a folder is filtered if that takes fewer mounts, and is hidden whole if it still exceeds the limit. */
function coversAt({ path, isHidden, children }: Branch, around: Surroundings, limit: number | undefined): Cover[] {
  if (isHidden) return [{ kind: targetAt(path)?.isDirectory() ? "folder" : "file", path }];
  const below = (branches: Branch[]): Cover[] => branches.flatMap((branch) => coversAt(branch, around, limit));
  const nameable = [...children.values()].filter((branch) => !isGarbled(branch.path));
  const inner = below(nameable.filter((branch) => !branch.isHidden));
  const direct = below(nameable.filter((branch) => branch.isHidden));
  if (!around.shown.some((top) => isWithin(path, top))) return [...direct, ...inner];

  const holdsCwd = isWithin(around.cwd, path);
  if (!holdsCwd && !canMountIn(path)) return [{ kind: "folder", path }];

  const needsFilter = nameable.length < children.size;
  const choices = needsFilter ? [] : [direct];
  // A filtered folder takes no new files, and a running command could swap one of its entries for a link.
  if ((needsFilter || limit) && !around.writable.some((top) => isWithin(path, top)))
    choices.push([filterOf(path, (name) => children.get(name)?.isHidden === true)]);
  const [best] = choices.sort((a, b) => sizeOf(a) - sizeOf(b));
  if (best && (holdsCwd || !limit || sizeOf(best) + sizeOf(inner) <= limit)) return [...best, ...inner];
  if (!holdsCwd) return [{ kind: "folder", path }];
  throw new Error(
    `confine: the writable folder ${path} has a secret under a name that is not UTF-8, which cannot be hidden. Rename it`,
  );
}

/** bubblewrap must be able to list and enter each folder above a mount, and being root does not help it. */
function canMountIn(folder: string): boolean {
  const { mode, uid, gid } = statSync(folder);
  const shift = uid === process.geteuid?.() ? 6 : process.getgroups?.().includes(gid) ? 3 : 0;
  return ((mode >> shift) & 0o5) === 0o5;
}

/** About how many bytes of arguments the covers take. */
function sizeOf(covers: readonly Cover[]): number {
  const paths = covers.flatMap((cover) => [
    cover.path,
    ...(cover.kind === "filter" ? cover.keeps.map((name) => child(cover.path, name)) : []),
  ]);
  return paths.reduce((sum, path) => sum + BYTES_PER_MOUNT + 2 * Buffer.byteLength(path), 0);
}
