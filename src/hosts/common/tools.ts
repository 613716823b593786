// The kinds of tool that hosts have. An adapter names the fields.

import type { Call, Edit, SearchCall } from "../../guard/call.js";
import { isWindows } from "../../node/platform/index.js";
import type { CommandShell, Tool } from "../host.js";
import { isFields, optionalText, text, texts, valueAt } from "./fields.js";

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

/** The same tool, whose command lines are for another shell on Windows. */
export function onWindowsIn(shell: CommandShell, tool: Tool): Tool {
  if (!isWindows || shell === "bash") return tool;
  return (input) => tool(input).map((call) => (call.kind === "command" ? { ...call, shell } : call));
}

/** A tool that shows a file. */
export function reads(field: string): Tool {
  return (input) => [{ kind: "read", path: text(input, field) }];
}

// Hosts spell these few names differently, and a tool for several edits has them in a list.
const NEW_TEXT = /^(?:content|file_text|new_?(?:str|string|text|source))$/i;
const OLD_TEXT = /^old_?(?:str|string|text)$/i;

/** The text that a write or edit tool puts into its file. */
export function newTextOf(input: unknown): string {
  const fields = [input, valueAt(input, "edits")].flat().filter(isFields).flatMap(Object.entries);
  return fields.flatMap(([name, value]) => (NEW_TEXT.test(name) && typeof value === "string" ? value : [])).join("\n");
}

/** The replacements that an edit tool makes. */
export function editsOf(input: unknown): Edit[] {
  return [input, valueAt(input, "edits")]
    .flat()
    .filter(isFields)
    .flatMap((edit) => {
      const [from, to] = [OLD_TEXT, NEW_TEXT].map(
        (field) => Object.entries(edit).find(([name]) => field.test(name))?.[1],
      );
      return typeof to === "string" ? [{ from: typeof from === "string" ? from : "", to }] : [];
    });
}

/** A tool that replaces a file. */
export function writes(field: string): Tool {
  return (input) => [{ kind: "write", path: text(input, field), content: newTextOf(input) }];
}

/** A tool that changes part of a file, and so shows or confirms what is in it. */
export function edits(field: string): Tool {
  return (input) => [
    ...reads(field)(input),
    { kind: "write", path: text(input, field), content: newTextOf(input), edits: editsOf(input) },
  ];
}

/** A search tool. All are ripgrep or imitate it: ignore files apply, unless a glob names the file. */
export function searches(
  pathField: string,
  globsOf: (input: unknown) => string[],
  optionsOf: (input: unknown) => Omit<SearchCall, "kind"> = () => ({}),
): Tool {
  return (input) => {
    const type = optionalText(input, "type");
    const globs = globsOf(input).filter(Boolean);
    return [
      {
        kind: "search",
        paths: texts(input, pathField).filter(Boolean),
        pattern: optionalText(input, "pattern"),
        globs,
        type,
        skipsIgnored: true,
        ...optionsOf(input),
      },
    ];
  };
}

/** The options of Claude Code's Grep, which Copilot's shares. Both print only names unless they are asked for more. */
export function grepOptions(input: unknown): Omit<SearchCall, "kind"> {
  const mode = valueAt(input, "output_mode") ?? "files_with_matches";
  return {
    matchesCase: !valueAt(input, "-i"),
    printsNoLines: mode === "files_with_matches" || mode === "count",
    ...(Boolean(valueAt(input, "multiline")) && { pattern: undefined }),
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

function linesMarked(marks: string, lines: readonly string[]): string {
  return lines.flatMap((line) => (line !== "" && marks.includes(line.charAt(0)) ? line.slice(1) : [])).join("\n");
}

function hunksOf(body: readonly string[]): Edit[] {
  const hunks = body
    .join("\n")
    .split(/^@@.*$/m)
    .map((hunk) => hunk.split("\n"));
  return hunks
    .map((hunk) => ({ from: linesMarked(" -", hunk), to: linesMarked(" +", hunk) }))
    .filter(({ from, to }) => from !== to);
}

/** The `apply_patch` tool, whose input is the patch or holds it in a field. */
export function patches(field: string): Tool {
  return (input) => {
    const lines = (typeof input === "string" ? input : text(input, field)).split("\n");
    const files: { verb?: string; path: string; lines: string[] }[] = [];
    for (const line of lines) {
      const [, verb, rest] = PATCH_HEADER.exec(line) ?? [];
      const last = files.at(-1);
      // The lines after `Move to` change the file that is moved.
      if (rest !== undefined) files.push({ verb, path: rest.trim(), lines: (verb === "Move to" && last?.lines) || [] });
      else last?.lines.push(line);
    }
    const calls = files.flatMap(({ verb, path, lines: body }, index): Call[] => {
      const write: Call = { kind: "write", path, content: linesMarked("+", body) };
      if (verb !== "Update File") return [write];
      // Nothing stays of a file that is moved.
      return [
        { kind: "read", path },
        files[index + 1]?.verb === "Move to" ? write : { ...write, edits: hunksOf(body) },
      ];
    });
    if (calls.length === 0) throw new Error("the patch names no file");
    return calls;
  };
}
