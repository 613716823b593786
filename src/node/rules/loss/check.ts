import type { Segment } from "../../../index.js";
import type { RunAction, WriteAction } from "../../../model/action.js";
import type { DiskCheck } from "../disk-check.js";

/** Something that a command would lose for good. */
export interface Loss {
  rule: `loss-${string}`;
  /** What would be lost, as in "this would discard uncommitted changes in 3 files". */
  message: string;
  /** What to do first, as in "Commit or stash them first." */
  hint: string;
}

/** Looks for one kind of loss. It may throw `UnknownPathError` for a target that cannot be worked out. */
export type LossCheck = (action: WriteAction | RunAction, segment: Segment, disk: DiskCheck) => Loss | undefined;
