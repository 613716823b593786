// What an adapter says about its host. Everything that differs between hosts is in adapters/.

import type { Answer, Call, CommandCall } from "../guard/call.js";
import type { HostProfile } from "../guard/session.js";
import type { Environment } from "../node/folders.js";
import type { Fields } from "./common/fields.js";
import type { Syntax } from "./common/settings-files.js";

/** Turns a tool's input into calls for the guard. Throws on input that it cannot read. */
export type Tool = (input: unknown) => Call[];

/** The language of a command. */
export type CommandShell = NonNullable<CommandCall["shell"]>;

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
  /** Whether an answer of `ask` reaches a person. */
  canAsk: boolean;
  /** Whether an approval leaves the user's deny rules and the host's sandbox in force. */
  canApprove: boolean;
}

/** The result of a tool that has run, in the terms that all hosts share. */
export interface ToolResult {
  toolName: string;
  /** Whether it is what a command printed. */
  isCommand: boolean;
  /** What the model would get, as any JSON value. */
  output: unknown;
  cwd: string;
  sessionFolder: string;
}

/** How a host lets a hook replace a tool's output. Its module must import neither the core nor the guard. */
export interface OutputProtocol {
  /** The name of the event after a tool. */
  event: string;
  recognizes(event: Fields): boolean;
  /** Throws on an event that it cannot read. */
  read(event: Fields, env: Environment): ToolResult;
  /** The JSON to print so that the model gets this result in place of the event's. */
  replace(result: ToolResult, event: Fields): object;
  /** The JSON to print so that the model gets only the message. There is no event if it could not be read. */
  withhold(message: string, event?: Fields): object;
  /** What identifies a call in the events both before and after it, if an answer of `ask` reaches a person. */
  askedCall?(event: Fields): unknown[] | undefined;
  /** The event that `doctor` sends for a command that printed this. */
  sampleEvent(printed: string, cwd: string): object;
}

/** Where a host runs. Outside a hook, `event` and `input` are empty. */
export interface HostContext {
  env: Environment;
  cwd: string;
  /** The session's folder. */
  folder: string;
  event: Fields;
  input: unknown;
}

/** Chooses the user's settings, or with `project`, that folder's. */
export interface Scope {
  env: Environment;
  project?: string;
}

/** A coding agent's protocol and settings. */
export interface Host {
  /** As it is typed after `install`. */
  name: string;
  /** As messages write it. */
  title: string;
  tools: Readonly<Record<string, Tool>>;
  /** Whether the event is a tool call in this host's protocol. */
  recognizes(event: Fields): boolean;
  /** The fields that describe a tool call. An event that has one but is not recognized is malformed. */
  callFields: readonly string[];
  /** Throws on an event that it cannot read. */
  read(event: Fields, env: Environment): ToolUse;
  /** Its permission rules and folders. */
  profile?(context: HostContext): HostProfile;
  /** The JSON to print, if any. */
  reply(answer: Answer, stage: Stage): object | undefined;
  /** The event that `doctor` sends for a command. */
  sampleEvent(command: string, cwd: string): object;
  output: OutputProtocol;
  /** The folder of the user's settings. If it exists, `install` takes the host to be in use. */
  userFolder(env: Environment): string;
  /** The file that `install` writes the hook into. */
  hookFile(scope: Scope): string;
  /** How the hook is written there: as a place in JSON settings, or in a format of the host's own. */
  format: JsonLayout | HookFormat;
  windows: WindowsEntry;
  /** The shell of its command tool on Windows, if that is not bash. */
  windowsShell?(env: Environment): CommandShell;
  /** The other files that could switch the hook off. The guard keeps them from being changed. */
  settingsFiles?(env: Environment, project: string): string[];
  /** The settings in those files with which the host skips the hook. */
  switches?: readonly RegExp[];
  /** Matches each record in those files without which the host skips a hook. */
  trustRecord?: RegExp;
  /** Tells `doctor` why the host would skip an installed hook, as far as its files show. */
  whyNotCalled?(hook: InstalledHook): string | undefined | Promise<string | undefined>;
  /** Tells `doctor` of a setting without which the hook does less than it could. */
  missingSetting?(env: Environment, project: string): string | undefined;
  /** What to do when the hook cannot even start. */
  whenMissing: "ask" | "deny";
  /** What the user must still do after `install`. */
  nextStep(scope: Scope): string;
}

/** Which of its two commands the hook runs: the one before a tool, or the one for the tool's output. */
export type Phase = "tool" | "output";

/** The commands for Linux and macOS, and with `windows`, those that make the entry work there too. */
export interface Commands extends Record<Phase, string> {
  windows?: Record<Phase, string>;
}

/** A shell, and the arguments that come before a command. */
export interface ShellProgram {
  file: string;
  args: readonly string[];
}

/** How a host runs a hook on Windows. */
export interface WindowsEntry {
  /** The key of the command for Windows in JSON settings. Without one, a single command serves every system. */
  key?: string;
  /** The shells that may run that command. */
  shells: readonly ("sh" | "powershell" | "cmd")[];
  /** True when the host passes a double quote to cmd.exe as `\"`, but lets an entry set variables. */
  escapesQuotes?: boolean;
  /** True when the host falls back to cmd.exe, and gives no way to quote a path there. The entry then stops each call. */
  refusesCmd?: boolean;
  /** The shell that the host picks on this machine. By default, it is that of Node's `shell: true`. */
  shellOf?(env: Environment): ShellProgram;
}

/** A hook as it is written in a host's file. */
export interface HookEntry {
  command: string;
  /** What runs on Windows, if the entry was written to work there. */
  windowsCommand?: string;
  /** In JSON settings: its event, the positions of its group and of itself, and that group. */
  place?: { event: string; group: number; index: number; value: unknown };
}

/** A hook that `doctor` has found. */
export interface InstalledHook extends Scope {
  file: string;
  entry: HookEntry;
  /** The project that `doctor` runs in. Unlike `project`, it is set for the user's hook too. */
  currentProject: string;
}

/** How the hook is written into one kind of file. Each method throws on text that it must not touch. */
export interface HookFormat {
  /** `text` is undefined for a file that does not exist. */
  add(text: string | undefined, commands: Commands): string;
  /** Undefined removes the file. */
  remove(text: string): string | undefined;
  /** By default, the hook that is called before a tool runs. */
  find(text: string, phase?: Phase): HookEntry | undefined;
}

/** The shape of a hook in a host's JSON settings. */
export interface JsonLayout {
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
