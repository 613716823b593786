// What an answer depends on, besides the call.

import type { Action, Objection } from "../model/action.js";
import type { Settings } from "../node/config/settings.js";
import type { Environment } from "../node/folders.js";
import type { LoadOptions } from "../node/load.js";
import type { Call } from "./call.js";
import type { HostRules } from "./host-rules/rules.js";
import type { GuardFile } from "./switching-off/guard-file.js";

/** What the guard must know about an agent. */
export interface HostProfile {
  /** The user's deny and ask rules in that agent. Throws, with the cause, if nothing may be approved. */
  rules?(): HostRules[];
  /** The folders in which the agent keeps its plans. */
  planFolders?(): string[];
  /** The folders in which it keeps its memory of this project. */
  memoryFolders?(): string[];
  /** The readable folders that the user has given the agent, or has installed skills and plugins in. */
  userFolders?(settings: Settings): string[];
  /** The readable files and folders that the agent itself keeps for this project. One that is a link does not count. */
  ownPaths?(): string[];
  /** The files and folders that keep the guard switched on. No change to them is approved. */
  guardFiles?(settings: Settings): GuardFile[];
  /** False for a call that the agent must decide itself, even if it is allowed. Without it, any call may be approved. */
  mayApprove?(call: Call): boolean;
  /** True when the agent runs `verdict.resolved`, so that the shell's own variables make no difference. */
  runsResolved?: boolean;
}

export interface Session {
  /** The folder whose policy applies. The model may be able to choose `cwd`, but not this. */
  folder: string;
  /** Where relative paths start. */
  cwd: string;
  env: Environment;
  /** The caller's options, which are joined with the policy files. */
  options: Omit<LoadOptions, "cwd" | "env" | "onDecision" | "onIgnored">;
  host: HostProfile;
  /** True when the caller makes the session read-only. The policy files and the environment can do so too. */
  isReadOnly: boolean;
  /** True in the agent's own plan mode. */
  isPlanning: boolean;
  /** Whether an answer of `ask` reaches a person. */
  canAsk: boolean;
}

/** A session whose policy files were read. Its `isReadOnly` takes them into account. */
export interface LoadedSession extends Session {
  settings: Settings;
  /** True for an objection of the disk policy that is to be left out of the verdict. */
  overlooks?(objection: Objection, action: Action): boolean;
}
