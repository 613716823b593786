// What the shared guard needs to know of a host. Everything that differs between hosts is in adapters/.

import type { Answer, Call } from "../guard/call.js";
import type { HostProfile } from "../guard/session.js";
import type { Environment } from "../node/places.js";
import type { Fields } from "./fields.js";
import type { Syntax } from "./files.js";

/** Turns a tool's input into calls for the guard. Throws on input that it cannot read. */
export type Tool = (input: unknown) => Call[];

/** `tool` is before the host's permission check, and `permission` is where the host would prompt. */
export type Stage = "tool" | "permission";

/** One event, in the terms that all hosts share. */
export interface ToolUse {
  stage: Stage;
  toolName: string;
  /** Undefined for a tool that is not guarded. */
  tool: Tool | undefined;
  input: unknown;
  cwd: string;
  /** The session's folder. The model can choose `cwd`, so the policy comes from here. */
  sessionFolder: string;
  isPlanning: boolean;
  /** Whether an answer of `ask` reaches a person, or else refuses. */
  canAsk: boolean;
  /** Whether an approval leaves the user's deny rules and the host's sandbox in force. */
  canApprove: boolean;
}

/** Where a host runs. Outside a hook, `event` and `input` are empty. */
export interface Place {
  env: Environment;
  cwd: string;
  /** The session's folder. */
  folder: string;
  event: Fields;
  input: unknown;
}

/** Whose settings: the user's, or with `project`, that folder's. */
export interface Scope {
  env: Environment;
  project?: string;
}

/** A coding agent's protocol and settings. */
export interface Host {
  name: string;
  title: string;
  tools: Readonly<Record<string, Tool>>;
  /** Whether the event is a tool call in this host's protocol. */
  recognizes(event: Fields): boolean;
  /** The fields that describe a tool call. An event that has one but is not recognized is malformed. */
  callFields: readonly string[];
  /** Throws on an event that it cannot read. */
  read(event: Fields, env: Environment): ToolUse;
  /** Its permission rules and plan folders. */
  profile(place: Place): HostProfile;
  /** The JSON to print, if any. */
  reply(answer: Answer, stage: Stage): object | undefined;
  /** The event that `doctor` sends for a command. */
  sampleEvent(command: string, cwd: string): object;
  settingsFile(scope: Scope): string;
  /** Where the hook goes in that file, if it is JSON. Left out, the file is a plugin. */
  layout?: Layout;
  /** What to do when the hook cannot even start. */
  whenMissing: "ask" | "deny";
  /** What the user must still do after `install`. */
  nextStep(scope: Scope): string;
}

/** The shape of a hook in a host's JSON settings. */
export interface Layout {
  events: { tool: string; permission?: string };
  /** `grouped` is `{ matcher, hooks: [hook] }`. `flat` has the matcher in the hook, in a file of our own. */
  style: "grouped" | "flat";
  /** The hook's other fields, such as its timeout. */
  fields: Readonly<Record<string, number>>;
  /** Variables that the host must be told to pass on. */
  env?: Readonly<Record<string, string>>;
  /** What the host accepts in that file. */
  syntax: Syntax;
}
