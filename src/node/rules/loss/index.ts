// Stops a command that would lose work or data for good. This guards against accidents: a script can still delete anything.

import type { Segment } from "../../../index.js";
import type { Action, Objection } from "../../../model/action.js";
import { UnknownPathError } from "../../disk/files.js";
import type { DiskCheck } from "../disk-check.js";
import type { LossCheck } from "./check.js";
import { checkDefaultBranch } from "./default-branch.js";
import { checkDeletion } from "./deletion.js";
import { checkGitLoss } from "./git.js";
import { noteMove } from "./moved-work.js";
import { checkRemoteData } from "./remote-data.js";

const CHECKS: readonly LossCheck[] = [noteMove, checkDeletion, checkGitLoss, checkDefaultBranch, checkRemoteData];

export function checkLoss(action: Action, segment: Segment, disk: DiskCheck): Objection | undefined {
  if (!disk.settings.preventsLoss || (action.kind !== "write" && action.kind !== "run")) return undefined;
  for (const check of CHECKS) {
    try {
      const loss = check(action, segment, disk);
      if (loss) return { decision: "ask", code: "loss", ...loss };
    } catch (error) {
      // A target that cannot be worked out gets no opinion.
      if (!(error instanceof UnknownPathError)) throw error;
    }
  }
  return undefined;
}
