// The disk is seen before the line runs, so a line must not change what its own globs, searches and tools find.
import { basename, dirname } from "node:path";
import type { Action, Objection, ReadAction, WriteAction } from "../../model/action.js";
import { entryAt, isWithin } from "../disk/files.js";
import type { Dependence, DiskCheck } from "./disk-check.js";
import { FRAGILE } from "./targets.js";

const IGNORE_FILE = /^\.\w*ignore$|^exclude$/i;
const PLAIN_TEXT = /\.(?:md|txt|log|csv|diff|patch)$/;
const CLIMBS_FROM_MATCH = /[*?[].*\/\.\.(?:\/|$)/s;

/** Objects to the second of a write and a read that depends on it. In a loop, their order means nothing. */
export function checkSameLine(action: Action, disk: DiskCheck): Objection | undefined {
  if (action.kind === "read") for (const kind of neededBy(action)) disk.needed.add(kind);
  else if (action.kind === "write") for (const kind of changedBy(action, disk)) disk.changed.add(kind);
  // No name that git loads can be written.
  else if (action.kind === "load" && action.loader !== "git") disk.needed.add("settings");
  else return undefined;
  const kind = [...disk.needed].find((kind) => disk.changed.has(kind));
  if (kind === undefined) return undefined;
  disk.changed.delete(kind);
  const message = `the line changes ${kind} that another command in it may depend on`;
  const hint = "Make the change first, in a command of its own.";
  return { decision: "ask", code: "unresolvable", rule: "same-line", message, hint };
}

function* neededBy({ access, walk, bounds = [] }: ReadAction): Generator<Dependence> {
  const globs = bounds.map((bound) => (bound.kind === "glob" ? bound.pattern : bound.root));
  const walks = [walk, ...bounds.map((bound) => (bound.kind === "listing" ? bound.walk : undefined))];
  if (bounds.length > 0) yield "names";
  if (access !== "list" && walks.some((one) => one?.ignoreFiles?.length)) yield "ignore files";
  // `mkdir a; cat */../.env`
  if (globs.some((glob) => CLIMBS_FROM_MATCH.test(glob))) yield "folders";
}

function* changedBy({ access, path, directories }: WriteAction, disk: DiskCheck): Generator<Dependence> {
  if (path === null) return;
  yield "folders";
  if (IGNORE_FILE.test(basename(path))) yield "ignore files";
  for (const directory of disk.startsOf(directories)) {
    const { real } = disk.locate(directory, path);
    const entry = entryAt(real);
    // `echo ... > global.json; dotnet --version`. The core keeps tools from loading settings further down in the fence.
    if (isWithin(disk.locate(null, disk.cwd).real, dirname(real)) && !PLAIN_TEXT.test(path)) yield "settings";
    // `touch ./-R; grep KEY *`, and `touch 'a .env'; find . | xargs cat`. A folder that moves may bring such names.
    const isOdd = /(?:^|\/)-/.test(path) || FRAGILE.test(path);
    if (entry ? access === "edit" && entry.isDirectory() : isOdd) yield "names";
  }
}
