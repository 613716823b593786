// Stops a call that switches the guard off. Other changes to a host's settings are left to the host.

import type { Segment } from "../../index.js";
import type { Objection, RunAction, WriteAction } from "../../model/action.js";
import { excerpt } from "../../model/finding.js";
import { isWithin } from "../../model/path.js";
import { entryAt, smallFile, UnknownPathError } from "../../node/disk/files.js";
import { realPath } from "../../node/disk/locate.js";
import { fromHome } from "../../node/folders.js";
import { dirname, isAbsolute, joinPath } from "../../node/platform/path.js";
import { DiskCheck } from "../../node/rules/disk-check.js";
import { targetsOf } from "../../node/rules/targets.js";
import type { FileCall } from "../call.js";
import { changeByCommand, changeByTool, EMPTY, entryOf, removes, rewrittenBy } from "./changes.js";
import { type GuardFile, harmOf } from "./guard-file.js";
import { uninstalls } from "./uninstall.js";

/** One of the guard's files, and where its path leads. */
export interface LocatedFile extends GuardFile {
  real: string;
}

export function located(file: GuardFile): LocatedFile {
  return { ...file, real: realPath(file.path) };
}

/** `source` is the file call or the command line that the action comes from. */
export function switchesGuardOff(
  action: WriteAction | RunAction,
  segment: Segment,
  source: FileCall | string,
  filesOf: () => readonly LocatedFile[],
  disk: DiskCheck,
): Objection | undefined {
  if (action.remote) return undefined;
  if (uninstalls(segment.argv)) return objection("uninstall shell-verdict");
  const { directories, span } = action;
  const writes: WriteAction[] =
    action.kind === "write"
      ? [withBounds(action, segment, disk)]
      : rewrittenBy(segment).map((path) => ({ kind: "write", access: "edit", path, directories, span }));
  try {
    for (const write of writes) {
      for (const path of pathsOf(write, disk)) {
        const harm = removes(write, segment)
          ? harmOfRemoval(entryOf(path), filesOf(), disk)
          : harmOfWrite(realPath(path), write, segment, source, filesOf(), disk);
        if (harm) return objection(harm);
      }
    }
  } catch (error) {
    // A target that cannot be worked out gets no opinion.
    if (!(error instanceof UnknownPathError)) throw error;
  }
  return undefined;
}

/** The writes of `find -delete` and `rm ~/.claude/*.json` come without bounds on their path. */
function withBounds(write: WriteAction, segment: Segment, { settings }: DiskCheck): WriteAction {
  if (write.discards?.what === "found-files" && write.discards.among) return { ...write, bounds: write.discards.among };
  if (write.path !== null || write.bounds || segment.argv[0] !== "rm") return write;
  const patterns = segment.argv.slice(1).map((word) => fromHome(word, settings.home));
  return { ...write, bounds: patterns.map((pattern) => ({ kind: "glob", pattern })) };
}

function objection(harm: string): Objection {
  const message = `this would ${harm}, and so switch the guard off`;
  return {
    decision: "ask",
    code: "loss",
    rule: "loss-guard",
    message,
    hint: "Only the user may do that. Tell them why you need it.",
  };
}

function pathsOf(write: WriteAction, { settings, options, cwd }: DiskCheck): string[] {
  if (write.path === null && !write.bounds) return [];
  if (write.path !== null)
    return (write.directories ?? (isAbsolute(write.path) ? ["/"] : [])).map((folder) =>
      joinPath(joinPath(cwd, folder), write.path as string),
    );
  // A second walk must not use up the budget of the rules for secrets.
  const targets = [...targetsOf(write, new DiskCheck(settings, options), true)];
  return targets.flatMap(({ path, directory }) => (directory === null ? [] : joinPath(directory, path)));
}

function harmOfRemoval(entry: string, files: readonly LocatedFile[], disk: DiskCheck): string | undefined {
  for (const file of files) {
    // The settings, or their folder, may be a link into the user's dotfiles.
    const names = disk.once(entryOf, file.path, () => [file.real, entryOf(file.path), entryOf(dirname(file.path))]);
    const isInside = file.isOurs === true && holds(file.real, entry);
    if (!isInside && !names.some((name) => holds(entry, name))) continue;
    const path = isInside ? entry : file.real;
    const harm = entryAt(path) && (file.isOurs ? "remove" : harmOf(file, smallFile(path) ?? "", EMPTY));
    if (harm) return `${harm} ${excerpt(disk.shown(path))}`;
  }
  return undefined;
}

function harmOfWrite(
  real: string,
  write: WriteAction,
  segment: Segment,
  source: FileCall | string,
  files: readonly LocatedFile[],
  disk: DiskCheck,
): string | undefined {
  const file = files.find((one) => holds(one.real, real) && (one.isOurs || holds(real, one.real)));
  if (!file) return undefined;
  const before = smallFile(real) ?? "";
  const change =
    typeof source === "string"
      ? changeByCommand(write, segment, { line: source, file: real, before }, disk)
      : changeByTool(source, before);
  const harm = change && harmOf(file, before, change);
  return harm && `${harm} ${excerpt(disk.shown(real))}`;
}

/** Case is ignored, as on macOS. */
function holds(folder: string, path: string): boolean {
  return isWithin(path.toLowerCase(), folder.toLowerCase());
}
