// The disk is checked before the line runs, so a line must not change what its own globs, searches and tools find.

import type { Action, Objection, ReadAction, WriteAction } from "../../model/action.js";
import { isWithin } from "../../model/path.js";
import { entryAt } from "../disk/files.js";
import { isWindows } from "../platform/index.js";
import { basename, dirname } from "../platform/path.js";
import type { Dependency, DiskCheck } from "./disk-check.js";
import { SPLIT_OR_EXPANDED } from "./targets.js";

const IGNORE_FILE = /^\.\w*ignore$|^exclude$/i;
const PLAIN_TEXT = /\.(?:md|txt|log|csv|diff|patch)$/;
const CLIMBS_FROM_MATCH = /^[^*?[]*[*?[].*\/\.\.(?:\/|$)/s;

const DESCRIPTIONS: Readonly<Record<Dependency, string>> = {
  names: "the file names that a glob or search in it finds",
  "ignore files": "an ignore file that a search in it uses",
  folders: "the folders that a glob in it passes through",
  settings: "a file that a tool in it may load as settings",
};

/** Stops a line with a write and a read that depends on it, in either order, because a loop may repeat them. */
export function checkSameLine(action: Action, disk: DiskCheck): Objection | undefined {
  if (action.kind === "read") for (const kind of neededBy(action)) disk.needed.add(kind);
  else if (action.kind === "write") for (const kind of changedBy(action, disk)) disk.changed.add(kind);
  // No name that git loads can be written.
  else if (action.kind === "load" && action.loader !== "git") disk.needed.add("settings");
  else return undefined;
  const kind = [...disk.needed].find((kind) => disk.changed.has(kind));
  if (kind === undefined) return undefined;
  disk.changed.delete(kind);
  const message = `this line cannot be checked in advance, because it changes ${DESCRIPTIONS[kind]}`;
  const hint = "Make the change first, in a command of its own.";
  return { decision: "ask", code: "unresolvable", rule: "same-line", message, hint };
}

function* neededBy({ access, walk, bounds = [] }: ReadAction): Generator<Dependency> {
  const globs = bounds.map((bound) => (bound.kind === "glob" ? bound.pattern : bound.root));
  const walks = [walk, ...bounds.map((bound) => (bound.kind === "listing" ? bound.walk : undefined))];
  if (bounds.length > 0) yield "names";
  if (access !== "list" && walks.some((one) => one?.ignoreFiles?.length)) yield "ignore files";
  // `mkdir a; cat */../.env`
  if (globs.some((glob) => CLIMBS_FROM_MATCH.test(glob))) yield "folders";
}

function* changedBy({ access, path, directories }: WriteAction, disk: DiskCheck): Generator<Dependency> {
  if (path === null) return;
  yield "folders";
  if (IGNORE_FILE.test(basename(path))) yield "ignore files";
  for (const directory of disk.directoriesOf(directories)) {
    const { real } = disk.locate(directory, path);
    const entry = entryAt(real);
    if (isWindows && IGNORE_FILE.test(basename(real))) yield "ignore files";
    // `echo ... > global.json; dotnet --version`. The core keeps tools from loading settings further down in the fence.
    if (isWithin(disk.locate(null, disk.cwd).real, dirname(real)) && !PLAIN_TEXT.test(path)) yield "settings";
    // `touch ./-R; grep KEY *`, and `touch 'a .env'; find . | xargs cat`. A folder that moves may bring such names.
    const isAwkward = /(?:^|\/)-/.test(path) || SPLIT_OR_EXPANDED.test(path);
    if (entry ? access === "edit" && entry.isDirectory() : isAwkward) yield "names";
  }
}
