// Follows uncommitted work through a line, so that `git stash && git reset --hard` loses nothing.
import type { WriteAction } from "../../../model/action.js";
import type { WorkMove } from "../../../model/discard.js";
import type { DiskCheck } from "../disk-check.js";
import type { LossCheck } from "./check.js";
import { placesOf, selectedBy } from "./git-places.js";

/** Absolute paths, of which folders end in "/". A file that is only deleted or renamed is in no list. */
export interface Unsaved {
  /** Differs from HEAD, staged or not. A folder here is a submodule. */
  changed: string[];
  /** The changed files that differ from the index too, without those that have a conflict. */
  unstaged: string[];
  /** The files that the index had and HEAD lacked, which includes those that the line has unstaged since. */
  added: string[];
  unmerged: string[];
  /** Each file on its own. A folder here is another repository. */
  untracked: string[];
  ignored: string[];
  /** What the line itself has done to the stash: the files of its newest entry, or that it has applied an entry. */
  stashed?: string[] | "applied";
}

/** Only takes a note, so that a line which discards nothing never looks at the work tree. */
export const noteMove: LossCheck = (action, _segment, disk) => {
  if (action.kind === "write" && action.moves) movesSoFar(disk).push(action);
  return undefined;
};

/** The work that is still unsaved after the commands that came earlier in the line. */
export function afterMoves(atStart: Unsaved, top: string, disk: DiskCheck): Unsaved {
  let unsaved = atStart;
  const beforeStash: Unsaved[] = [];
  for (const action of movesSoFar(disk)) {
    const place = placesOf(action, disk).find((one) => one.top === top);
    const move = action.moves;
    if (!place || !move) continue;
    if (move.to === "stash") beforeStash.push(unsaved);
    // `git add "$file" && git commit` may save anything.
    const isUnknown = move.to !== "work tree" && move.paths.some(({ path, bounds }) => path === null && !bounds);
    unsaved =
      move.takes === "stashed"
        ? { ...(beforeStash.pop() ?? unsaved), stashed: "applied" }
        : moved(unsaved, move, selectedBy(isUnknown ? [] : move.paths, place, disk));
  }
  return unsaved;
}

function movesSoFar(disk: DiskCheck): WriteAction[] {
  return disk.once(movesSoFar, "", () => []);
}

function moved(before: Unsaved, { to, takes }: WorkMove, isSelected: (path: string) => boolean): Unsaved {
  const changed = (takes === "staged" ? without(before.changed, before.unstaged) : before.changed).filter(isSelected);
  const untracked = takes === "untracked" || takes === "ignored" ? before.untracked.filter(isSelected) : [];
  const taken = [...changed, ...untracked].filter((path) => !path.endsWith("/"));
  const rest = (list: keyof Omit<Unsaved, "stashed">): string[] => without(before[list], taken);
  if (to === "index") {
    const added = [...before.added, ...untracked];
    const changed = [...before.changed, ...untracked];
    return { ...before, changed, added, unstaged: rest("unstaged"), untracked: rest("untracked") };
  }
  if (to === "work tree") {
    const added = before.added.filter(isSelected);
    return {
      ...before,
      changed: without(before.changed, added),
      unstaged: without([...before.unstaged, ...taken], added),
      untracked: [...before.untracked, ...added],
    };
  }
  return {
    changed: rest("changed"),
    unstaged: rest("unstaged"),
    added: rest("added"),
    unmerged: rest("unmerged"),
    untracked: rest("untracked"),
    ignored: before.ignored.filter((path) => takes !== "ignored" || !isSelected(path)),
    stashed: to === "stash" && taken.length > 0 ? taken : before.stashed,
  };
}

/** The paths that are not among the others. */
export function without(paths: readonly string[], others: readonly string[]): string[] {
  const left = new Set(others);
  return paths.filter((path) => !left.has(path));
}
