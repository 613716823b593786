import type { Segment } from "../../index.js";
import type { Action, Objection } from "../../model/action.js";
import { excerpt } from "../../model/finding.js";
import { Unbounded, Unexamined } from "../disk/files.js";
import { checkHistory } from "./history.js";
import { checkLoad } from "./loads.js";
import { checkNetwork } from "./network.js";
import { checkRead, secretByName } from "./reads.js";
import { checkRemote } from "./remote.js";
import { checkReveal } from "./reveals.js";
import { checkRun } from "./runs.js";
import { checkSameLine } from "./same-line.js";
import type { Scene } from "./scene.js";
import { checkHomeRepository, checkTracked } from "./tracked.js";
import { checkWrite } from "./writes.js";

/** The rules' objection to one action, if they have one. */
export function objectionTo(action: Action, segment: Segment, scene: Scene): Objection | undefined {
  if (action.remote) return checkRemote(action, segment, scene);
  try {
    return objectionAlone(action, segment, scene) ?? checkSameLine(action, scene);
  } catch (error) {
    if (!(error instanceof Unbounded)) throw error;
    const secret = action.kind === "read" ? secretByName(action, segment, scene) : undefined;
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

function objectionAlone(action: Action, segment: Segment, scene: Scene): Objection | undefined {
  if (action.kind === "read" && action.tracked) return checkTracked(action, action.tracked, scene);
  if (action.kind === "read")
    return action.fromHistory ? checkHistory(action, segment, scene) : checkRead(action, scene);
  if (action.kind === "write") return checkWrite(action, segment, scene);
  if (action.kind === "network") return checkNetwork(action, segment, scene);
  if (action.kind === "load") return checkHomeRepository(action, scene) ?? checkLoad(action, segment, scene);
  if (action.kind === "reveal") return checkReveal(action, scene);
  return action.kind === "run" ? checkRun(action, segment, scene) : undefined;
}
