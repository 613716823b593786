// The kinds of tool that hosts have. An adapter names the fields.

import type { Call, SearchCall } from "../../guard/call.js";
import type { Tool } from "../host.js";
import { optionalText, text, texts, valueAt } from "./fields.js";

/** A shell, whose input may name a folder to start in. */
export function shell(folderField?: string): Tool {
  return (input) => [
    { kind: "command", command: text(input, "command"), cwd: folderField && optionalText(input, folderField) },
  ];
}

/** PowerShell, or text typed into a running program. It is never approved, and is checked only for secrets and denials. */
export function otherShell(shell: "powershell" | "other", field: string, folderField?: string): Tool {
  return (input) => [
    {
      kind: "command",
      command: text(input, field),
      cwd: folderField && optionalText(input, folderField),
      shell,
    },
  ];
}

/** A tool that shows a file. */
export function reads(field: string): Tool {
  return (input) => [{ kind: "read", path: text(input, field) }];
}

/** A tool that replaces a file. */
export function writes(field: string): Tool {
  return (input) => [{ kind: "write", path: text(input, field) }];
}

/** A tool that changes part of a file, and so shows or confirms what is in it. */
export function edits(field: string): Tool {
  return (input) => [...reads(field)(input), ...writes(field)(input)];
}

/** A search tool. All are ripgrep or imitate it: ignore files apply, unless a glob names the file. */
export function searches(
  pathField: string,
  globsOf: (input: unknown) => string[],
  skips: Pick<SearchCall, "skipsHidden" | "skipsIgnored"> = {},
): Tool {
  return (input) => {
    const type = optionalText(input, "type");
    const globs = globsOf(input).filter(Boolean);
    return [
      {
        kind: "search",
        paths: texts(input, pathField).filter(Boolean),
        globs,
        type,
        skipsIgnored: true,
        ...skips,
      },
    ];
  };
}

/** A tool that sends the files which these fields name, if any, to a server. */
export function uploads(...fields: string[]): Tool {
  return (input) =>
    fields.flatMap((field) => texts(input, field).filter(Boolean)).map((path) => ({ kind: "read", path }));
}

// git records each worktree there, and no path in `.git` is ever writable.
const CHANGES_WORKTREES: Call[] = [{ kind: "write", path: ".git/worktrees" }];

/** A tool that has git create a worktree, unless it is given the path of one. */
export const entersWorktree: Tool = (input) => (optionalText(input, "path") ? [] : CHANGES_WORKTREES);

/** A tool that leaves a worktree, and may have git remove it. */
export const exitsWorktree: Tool = (input) => (valueAt(input, "action") === "keep" ? [] : CHANGES_WORKTREES);

// Hosts trim a header before they read it, so an indented one counts.
const PATCH_HEADER = /^[\s\x85]*\*\*\* (Add File|Delete File|Update File|Move to):(.*)$/s;

/** The `apply_patch` tool, whose input is the patch or holds it in a field. */
export function patches(field: string): Tool {
  return (input) => {
    const lines = (typeof input === "string" ? input : text(input, field)).split("\n");
    const calls = lines.flatMap((line): Call[] => {
      const [, verb, rest] = PATCH_HEADER.exec(line) ?? [];
      if (rest === undefined) return [];
      const write: Call = { kind: "write", path: rest.trim() };
      return verb === "Update File" ? [{ ...write, kind: "read" }, write] : [write];
    });
    if (calls.length === 0) throw new Error("the patch names no file");
    return calls;
  };
}
