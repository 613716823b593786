// What a guard is asked, and what it answers.
import type { Verdict } from "../index.js";
import { arrayOf, type Check, fields, is, isBoolean, isString, oneOf, reject } from "../model/shape.js";

/** One thing that an agent wants to do. */
export type Call = CommandCall | FileCall | SearchCall;

/** Runs a command. */
export interface CommandCall {
  kind: "command";
  /** A string runs in the shell. An array is a program and its arguments, and runs without one. */
  command: string | readonly string[];
  /** Where it starts, relative to the guard's `cwd`. */
  cwd?: string;
  /** Defaults to `bash`, which stands for zsh too. In an `other` shell, such as cmd.exe, a command is never approved. */
  shell?: "bash" | "powershell" | "other";
}

/** Opens a file, changes one, or lists a folder. */
export interface FileCall {
  kind: "read" | "write" | "list";
  path: string;
  /** For a write: the new text, of the whole file or of the part that changes. It is checked for placeholders. */
  content?: string;
  /** For a write that changes only parts of the file: each replacement, in order. Left out, `content` is the whole file. */
  edits?: readonly Edit[];
}

/** Replaces one text in a file by another. */
export interface Edit {
  from: string;
  to: string;
}

/** Prints lines of the files below some paths, as ripgrep does. Unless it says otherwise, it opens them all. */
export interface SearchCall {
  kind: "search";
  /** The regular expression or plain text that a printed line must match. Left out, any line may be printed. */
  pattern?: string;
  /** True when the pattern matches only in the same letter case. */
  matchesCase?: boolean;
  /** True when it prints only the names of files, or counts. */
  printsNoLines?: boolean;
  /** Defaults to the guard's `cwd`. */
  paths?: readonly string[];
  /** As ripgrep's `--glob`: one that matches a file opens it, even a hidden or ignored one. `!` excludes. */
  globs?: readonly string[];
  /** As ripgrep's `--type`. */
  type?: string;
  /** True when it passes over names that start with a dot. */
  skipsHidden?: boolean;
  /** True when it obeys `.gitignore` and `.ignore`. */
  skipsIgnored?: boolean;
}

/** What to do with a call. */
export interface Answer {
  /** `allow` needs no prompt, `none` leaves the call to the host's own rules, and `ask` needs a person. */
  decision: "allow" | "none" | "ask" | "deny";
  /** For the model or the person: what was stopped, why, and what to do. Empty for `none`. */
  reason: string;
  /** The verdict behind the answer. Absent if the call could not be checked. */
  verdict?: Verdict;
  /** The narrowest rule that would allow the call. Absent for a secret, a loss, a change, or a deny or ask rule. */
  suggestion?: Suggestion;
}

/** A piece of a policy file. Its fields are also options of `createGuard` and `loadPolicy`. */
export interface Suggestion {
  allow?: (string | { command: string; exact: true })[];
  readablePaths?: string[];
  allowedHosts?: string[];
  networkTools?: string[];
  allowChecks?: true;
}

const isCommand: Check = (value, path) => {
  if (Array.isArray(value)) arrayOf(isString)(value, path);
  else is("a string or an array of strings", (one) => typeof one === "string")(value, path);
};

const isEdit: Check = (value, path) => {
  fields({ from: isString, to: isString })(value, path);
  for (const name of ["from", "to"] as const) isString((value as Edit)[name], `${path}.${name}`);
};

const FIELDS: Readonly<Record<Call["kind"], Readonly<Record<string, Check>>>> = {
  command: { command: isCommand, cwd: isString, shell: oneOf(["bash", "powershell", "other"]) },
  read: { path: isString },
  write: { path: isString, content: isString, edits: arrayOf(isEdit) },
  list: { path: isString },
  search: {
    pattern: isString,
    matchesCase: isBoolean,
    printsNoLines: isBoolean,
    paths: arrayOf(isString),
    globs: arrayOf(isString),
    type: isString,
    skipsHidden: isBoolean,
    skipsIgnored: isBoolean,
  },
};

/** Throws a TypeError that names the faulty field. A misspelt `path` must not turn into a search of another folder. */
export function checkShape(call: Call): void {
  if (typeof call !== "object" || call === null) reject("call", "an object");
  oneOf(Object.keys(FIELDS))(call.kind, "call.kind");
  fields({ kind: isString, ...FIELDS[call.kind] })(call, "call");
  if (call.kind === "command") isCommand(call.command, "call.command");
  else if (call.kind !== "search") isString(call.path, "call.path");
}
