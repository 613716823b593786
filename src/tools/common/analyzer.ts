// What an analyzer is given and what it returns. An analyzer reads the arguments that a schema cannot describe.

import type { Action, Printed } from "../../model/action.js";
import type { Argument } from "../../model/argument.js";
import type { Assignment, Directories, Input, Output } from "../../model/command.js";
import type { Finding } from "../../model/finding.js";
import { flatMap } from "../../model/lists.js";
import type { ToolSchema } from "../../model/tool-schema.js";
import type { Walk } from "../../model/walk.js";
import type { Tool } from "../../schema/compile.js";
import type { FlagUse } from "../../schema/flags.js";

/** A command of a known tool, with its words sorted into flags and operands. */
export interface Call {
  /** The deepest subcommand that matched. */
  readonly tool: Tool;
  /** The word that names the program. */
  readonly program: Argument;
  /** All of its words, a `--` included. */
  readonly words: readonly Argument[];
  /** In the order given, those before a subcommand included. */
  readonly flags: readonly FlagUse[];
  readonly operands: readonly Argument[];
  /** Where it runs, after its own `CHDIR` words. */
  readonly directories: Directories;
  readonly input: Input;
  /** What is known of the text that is piped into it. */
  readonly pipedOutput: () => Output | null;
  /** Looks up the built-in schema of another program, which the word names. */
  readonly builtInSchemaOf: (word: Argument) => ToolSchema | undefined;
}

/** A command that another command runs. */
export interface NestedCommand {
  readonly words: readonly Argument[];
  /** True when it runs in a folder that the text does not show. */
  readonly elsewhere?: boolean;
  /** The package manager that finds or fetches the program, as `npx` does. */
  readonly runner?: "npm" | "pip";
}

/** What an analyzer found. It can only add to what the schema says. */
export interface Report {
  readonly findings?: readonly Finding[];
  readonly actions?: readonly Action[];
  readonly commands?: readonly NestedCommand[];
  readonly assignments?: readonly Assignment[];
  /** Text that is handed to a shell. Its commands can only make the verdict stricter. */
  readonly scripts?: readonly Argument[];
  /** The line that it runs on another machine or in a container. Present for every such connection, even if empty. */
  readonly remote?: readonly Argument[];
  /** True when the write actions are the command's only changes, so that `writablePaths` can allow it. */
  readonly onlyWritesItsTargets?: boolean;
  /** The remote data that it destroys, as in "a table", where the schema's `destroys` cannot say. */
  readonly destroys?: string;
  /** Which files the call reaches below its `TREE` operands. */
  readonly walk?: Walk;
  /** What the call prints. It is used only if every argument is recognized. */
  readonly output?: Output;
  /** How much it prints of the files that its operands name, and of its standard input. Left out, all. */
  readonly prints?: Printed;
}

/** Reports what a schema cannot say about a call. */
export type Analyzer = (call: Call) => Report;

/** Reads a run of words that has a grammar of its own. `owner` is the program or flag that they follow. */
export type LanguageReader = (words: readonly Argument[], call: Call, owner: Argument) => Report;

/** Whether the flag was given under any of its names. */
export function hasFlag({ flags }: Call, ...names: string[]): boolean {
  return flags.some((use) => isNamed(use, names));
}

function isNamed({ flag }: FlagUse, names: readonly string[]): boolean {
  for (const name of flag.names) if (names.includes(name)) return true;
  return false;
}

/** Each use of the flags, in order. Any of a flag's names finds it. */
export function usesOf({ flags }: Call, ...names: string[]): FlagUse[] {
  return flags.filter((use) => isNamed(use, names));
}

/** The values that the flags were given, in order. */
export function valuesOf(call: Call, ...names: string[]): Argument[] {
  return flatMap(usesOf(call, ...names), ({ values }) => values);
}

/** The call without the flags before its subcommand: `git -C` is not `git diff -C`. */
export function withOwnFlags(call: Call): Call {
  return { ...call, flags: call.flags.filter(({ tool }) => tool === call.tool) };
}
