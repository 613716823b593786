// Sends each action to the rule for its kind.
import type { Segment } from "../../index.js";
import type { Action, Objection } from "../../model/action.js";
import { excerpt } from "../../model/finding.js";
import { NETWORK_PATH, UncheckablePathError, UnknownPathError } from "../disk/files.js";
import { isWindows } from "../platform/index.js";
import type { DiskCheck } from "./disk-check.js";
import { checkLoad } from "./loads.js";
import { checkLoss } from "./loss/index.js";
import { checkNetwork } from "./network.js";
import { checkPlantedPrograms } from "./planted-programs.js";
import { checkRead, secretByName } from "./reads.js";
import { checkRemote } from "./remote.js";
import { checkReveal } from "./reveals.js";
import { checkRun } from "./runs.js";
import { checkSameLine } from "./same-line.js";
import { checkStoredCopy } from "./stored-copies.js";
import { checkHomeRepository, checkTracked } from "./tracked-files.js";
import { checkTrustCommand } from "./trust-command.js";
import { rejectDoubtfulPaths, rejectNetworkPaths } from "./windows-paths.js";
import { checkWrite } from "./writes.js";

export function checkDiskRules(action: Action, segment: Segment, disk: DiskCheck): Objection | undefined {
  const trusting = checkTrustCommand(action, segment, disk);
  if (isDenial(trusting)) return trusting;
  const access = checkAccess(action, segment, disk);
  if (isDenial(access)) return access;
  return checkLoss(action, segment, disk) ?? trusting ?? access;
}

function isDenial(objection: Objection | undefined): boolean {
  return objection !== undefined && objection.decision !== "ask";
}

function checkAccess(action: Action, segment: Segment, disk: DiskCheck): Objection | undefined {
  if (action.remote) return checkRemote(action, segment, disk);
  disk.mayHaveChanged ||= action.kind === "write" || action.kind === "run";
  try {
    disk.filled.enter(segment);
    const isIncidental = action.kind === "read" && action.isIncidental;
    const objection = isIncidental ? undefined : (checkByKind(action, segment, disk) ?? checkSameLine(action, disk));
    if (!isWindows || isDenial(objection) || objection?.code === "secret" || objection?.rule === "policy-file")
      return objection;
    rejectNetworkPaths(action, segment, disk);
    if (!objection) rejectDoubtfulPaths(action, segment, disk);
    return objection ?? checkPlantedPrograms(action, segment, disk);
  } catch (error) {
    if (!(error instanceof UnknownPathError)) throw error;
    const secret = action.kind === "read" ? secretByName(action, segment, disk) : undefined;
    if (secret) return secret;
    const code = codeOf(error, action);
    return {
      decision: "ask",
      code: code === "unresolvable" && error.rule === NETWORK_PATH ? "network" : code,
      message: `${subjectOf(action)} cannot be checked, because it ${error.reason}`,
      hint: error.hint,
      rule: error.rule,
    };
  }
}

function subjectOf(action: Action): string {
  if (action.kind === "read" && action.tracked) return "the repository";
  return typeof action.path === "string" ? excerpt(action.path) : "a path in this command";
}

/** Hosts do not prompt for a read, so one that could not be checked counts as the read of a secret. */
function codeOf(error: UnknownPathError, action: Action): Objection["code"] {
  if (!(error instanceof UncheckablePathError)) return "unresolvable";
  if (action.kind === "read")
    return action.access === "list" || action.onlyAsFlag || action.prints === "nothing" ? "unresolvable" : "secret";
  if (error.rule === "walk-limit") return "unresolvable";
  // A write through such a link may change a policy file, and an unknown program may print what it leads to.
  return action.kind === "write" ? "denied" : action.kind === "run" ? "secret" : "unresolvable";
}

function checkByKind(action: Action, segment: Segment, disk: DiskCheck): Objection | undefined {
  if (action.kind === "read" && action.tracked) return checkTracked(action, action.tracked, segment, disk);
  if (action.kind === "read")
    return action.fromHistory ? checkStoredCopy(action, segment, disk) : checkRead(action, segment, disk);
  if (action.kind === "write") return checkWrite(action, segment, disk);
  if (action.kind === "network") return checkNetwork(action, segment, disk);
  if (action.kind === "load") return checkHomeRepository(action, disk) ?? checkLoad(action, segment, disk);
  if (action.kind === "reveal") return checkReveal(action, segment, disk);
  return action.kind === "run" ? checkRun(action, segment, disk) : undefined;
}
