// What `replay` must know about a host's transcripts.

import type { HostProfile } from "../../guard/session.js";
import type { Environment } from "../../node/folders.js";
import { portablePath } from "../../node/platform/index.js";
import { isAbsolute } from "../../node/platform/path.js";
import type { HostContext, Tool } from "../host.js";
import { type Fields, valueAt } from "./fields.js";

/** One use of a tool, as a transcript has it. */
export interface PastUse {
  /** With the record's time, it shows that a forked session has copied the use. */
  id: unknown;
  /** Undefined for a tool that is not guarded. */
  tool: Tool | undefined;
  input: unknown;
  /** The session's folder. Undefined if the line that names it is lost. */
  folder: string | undefined;
  /** Defaults to the session's folder. */
  cwd?: string;
  isPlanning: boolean;
}

export interface History {
  name: string;
  title: string;
  /** The folders below which the host keeps its transcripts. */
  folders(env: Environment): string[];
  /** Starts on a file. The function takes each record in turn, and returns undefined for one that it does not know. */
  reader(): (record: Fields) => PastUse[] | undefined;
  profile(context: HostContext): HostProfile;
  /** Whether an approved command saves a prompt in this host. */
  savesPrompts: boolean;
}

/** The absolute path that the keys lead to, if any. */
export function folderAt(record: unknown, ...keys: string[]): string | undefined {
  const path = valueAt(record, ...keys);
  return typeof path === "string" && isAbsolute(path) ? portablePath(path) : undefined;
}

/** The parts of one type in a record's message. */
export function partsOf(record: Fields, type: string): Fields[] {
  return [valueAt(record, "message", "content")]
    .flat()
    .filter((part): part is Fields => valueAt(part, "type") === type);
}

/** The tool of that name, if it is guarded. */
export function toolNamed(tools: Readonly<Record<string, Tool>>, name: unknown): Tool | undefined {
  return typeof name === "string" ? (valueAt(tools, name) as Tool | undefined) : undefined;
}
