// What follows from a word's role.
import { type Argument, isLiteral, isProcess } from "../../model/argument.js";
import { assignmentOf } from "../../model/assignment.js";
import { opaque } from "../../model/finding.js";
import type { Walk } from "../../model/walk.js";
import type { Language, Meaning } from "../../schema/roles.js";
import { loads, reads, readsAnything, reveals, writes } from "../../tools/common/actions.js";
import type { Call, LanguageReader, Report } from "../../tools/common/analyzer.js";
import { readCommand } from "../../tools/common/nested-commands.js";
import { connectsTo, connectsToHost, connectsToRegistry } from "../../tools/common/network.js";
import { readExecCommand, readSshCommand } from "../../tools/common/remote.js";
import { readAwk } from "../../tools/files/awk/script.js";
import { readSed } from "../../tools/files/sed/script.js";
import { readPackagedCommand } from "../../tools/projects/runners/index.js";
import { readFdCommand } from "../../tools/search/fd.js";
import { readFind } from "../../tools/search/find/index.js";
import { readEnv } from "../../tools/shell/env.js";
import { readPrintf } from "../../tools/shell/printf.js";
import { readShellArguments } from "../../tools/shell/shells.js";
import { readTest } from "../../tools/shell/test-command.js";
import { readXargs } from "../../tools/shell/xargs.js";

/** `-` stands for standard input, and `<( )` for a command that is judged in its own right. */
function isStream(word: Argument): boolean {
  return isLiteral(word, "-") || isProcess(word);
}

/** The roles of one word. */
export const ROLE_READERS: Readonly<Record<Meaning, (word: Argument, call: Call, walk: Walk | undefined) => Report>> = {
  FILE: (word, call) => ({ actions: isStream(word) ? [] : [reads(word, call)] }),
  TREE: (word, call, walk) => ({
    actions: isStream(word) ? [] : [reads(word, call, walk?.opensFirst ? "open" : "walk", walk)],
  }),
  PATH: (word, call) => ({ actions: [reads(word, call, "list")] }),
  FILELIST: (word, call) => ({ actions: [...(isStream(word) ? [] : [reads(word, call)]), readsAnything(word, call)] }),
  CONFIG: (word, call) => ({
    actions: [loads(word, call, call.tool.loads ?? (call.tool.path.split(" ")[0] as string))],
  }),
  PRINTED: (word) => ({
    actions: [word.unknown ? reveals(word, "environment") : reveals(word, "variable", word.text)],
  }),
  HOST: (word, call) => ({ actions: [connectsToHost(word, call)] }),
  ADDRESS: (word, call) => ({ actions: [connectsTo(word, call)] }),
  IMAGE: (word, call) => ({ actions: [connectsToRegistry(word, call)] }),
  WRITTEN: (word, call) => ({ actions: [writes(word, call)] }),
  OUT: (word, call) => ({ actions: [writes(word, call)] }),
  OUTDIR: (word, call) => ({ actions: [writes(word, call, "folders")] }),
  EDIT: (word, call) => ({ actions: [writes(word, call, "edit")] }),
  // It is part of `call.directories` already.
  CHDIR: () => ({}),
  VARIABLE: (word) => ({ assignments: [{ ...assignmentOf(word, false), value: null }] }),
  EXPORT: (word) => ({ assignments: [assignmentOf(word, true)] }),
  SCRIPT: (word) => ({ findings: [opaque(word.text, word.span)], scripts: [word] }),
  SED: readSed,
  AWK: readAwk,
};

/** The roles of all the remaining words. */
export const LANGUAGE_READERS: Readonly<Record<Language, LanguageReader>> = {
  COMMAND: readCommand,
  ENV: readEnv,
  XARGS: readXargs,
  FD: readFdCommand,
  FIND: readFind,
  SHELL: readShellArguments,
  TEST: readTest,
  PRINTF: readPrintf,
  SSH: readSshCommand,
  EXEC: readExecCommand,
  NPMBIN: (words, call) => readPackagedCommand(words, call, "npm"),
  PIPBIN: (words, call) => readPackagedCommand(words, call, "pip"),
};
