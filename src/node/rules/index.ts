import type { Segment } from "../../index.js";
import type { Action, Objection } from "../../model/action.js";
import { excerpt } from "../../model/finding.js";
import { Unbounded, Unexamined } from "../disk/files.js";
import type { DiskCheck } from "./disk-check.js";
import { checkHistory } from "./history.js";
import { checkLoad } from "./loads.js";
import { checkNetwork } from "./network.js";
import { checkRead, secretByName } from "./reads.js";
import { checkRemote } from "./remote.js";
import { checkReveal } from "./reveals.js";
import { checkRun } from "./runs.js";
import { checkSameLine } from "./same-line.js";
import { checkHomeRepository, checkTracked } from "./tracked.js";
import { checkWrite } from "./writes.js";

/** The rules' objection to one action, if they have one. */
export function objectionTo(action: Action, segment: Segment, disk: DiskCheck): Objection | undefined {
  if (action.remote) return checkRemote(action, segment, disk);
  try {
    return objectionAlone(action, segment, disk) ?? checkSameLine(action, disk);
  } catch (error) {
    if (!(error instanceof Unbounded)) throw error;
    const secret = action.kind === "read" ? secretByName(action, segment, disk) : undefined;
    if (secret) return secret;
    const subject = typeof action.path === "string" ? excerpt(action.path) : "the path";
    return {
      decision: "ask",
      code: codeOf(error, action),
      message: `${subject} ${error.message}`,
      hint: error.hint,
      rule: error.rule,
    };
  }
}

/** Hosts do not prompt for a read, so one that could not be checked counts as the read of a secret. */
function codeOf(error: Unbounded, action: Action): Objection["code"] {
  if (!(error instanceof Unexamined)) return "unresolvable";
  if (action.kind === "read") return action.access === "list" || action.onlyAsFlag ? "unresolvable" : "secret";
  if (error.rule === "walk-limit") return "unresolvable";
  // A write through such a link may change a policy file, and an unknown program may print what it leads to.
  return action.kind === "write" ? "denied" : action.kind === "run" ? "secret" : "unresolvable";
}

function objectionAlone(action: Action, segment: Segment, disk: DiskCheck): Objection | undefined {
  if (action.kind === "read" && action.tracked) return checkTracked(action, action.tracked, disk);
  if (action.kind === "read") return action.fromHistory ? checkHistory(action, segment, disk) : checkRead(action, disk);
  if (action.kind === "write") return checkWrite(action, segment, disk);
  if (action.kind === "network") return checkNetwork(action, segment, disk);
  if (action.kind === "load") return checkHomeRepository(action, disk) ?? checkLoad(action, segment, disk);
  if (action.kind === "reveal") return checkReveal(action, disk);
  return action.kind === "run" ? checkRun(action, segment, disk) : undefined;
}
