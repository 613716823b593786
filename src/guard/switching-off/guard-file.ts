// Decides whether a change to one of the guard's files switches the guard off.
import type { Change } from "./changes.js";

/** A file or folder that the guard depends on. */
export interface GuardFile {
  path: string;
  /** True when all of it is ours, as the program and OpenCode's plugin are. */
  isOurs?: boolean;
  /** Describes the hook's entries that the host would find in this text. A changed entry gets another description. */
  entriesIn?(text: string): string[];
  /** The keys that the entries stand under, such as `hooks` and `PreToolUse`. */
  keys?: readonly string[];
  /** The settings with which the host skips the hook. They match a piece of the file, and a filter for jq, too. */
  switches?: readonly RegExp[];
}

const NAME = "shell-verdict";

/** What the change does to the guard, as in "remove or break the hook's entry in". Undefined if the guard stays on. */
export function harmOf(file: GuardFile, before: string, change: Change): string | undefined {
  const { isOurs, entriesIn = (): string[] => [], keys = [], switches = [] } = file;
  if (isOurs) return before.trim() === "" || isSame(before, change) ? undefined : "change the hook's own file";
  const added = change.kind === "pieces" ? change.edits.map(({ to }) => to).join("\n") : textOf(change);
  if (switches.some((setting) => setting.test(added) && !setting.test(before))) return "switch hooks off in";
  const entries = entriesIn(before);
  const isBroken =
    change.kind === "text"
      ? entries.some((entry) => !entriesIn(change.text).includes(entry))
      : entries.length > 0 && (change.kind === "pieces" ? change.edits.some(dropsEntry) : aimsAt(keys, change.words));
  return isBroken ? "remove or break the hook's entry in" : undefined;
}

function textOf(change: Exclude<Change, { kind: "pieces" }>): string {
  return change.kind === "text" ? change.text : change.words;
}

function isSame(before: string, change: Change): boolean {
  return change.kind === "text" && change.text.trim() === before.trim();
}

function dropsEntry({ from, to }: { from: string; to: string }): boolean {
  return from.split(NAME).length > to.split(NAME).length;
}

/** `del(.hooks)`, `.hooks.PreToolUse = []` and `/hooks/d` do. `.hooks.Stop = []` and `.hooks.PreToolUse += […]` do not. */
function aimsAt(keys: readonly string[], words: string): boolean {
  const key = String.raw`\b(?:${keys.join("|")})\b["'\]]{0,2}(?:\[\d*\])?`;
  const isDeleted = new RegExp(String.raw`\bdel(?:paths)?\([^()]{0,200}${key} ?[,)\]]|${key}[^/ ]{0,20}/`);
  const isReplaced = new RegExp(String.raw`${key} ?\|?=(?![^;|]{0,200}\+)`);
  return words.includes(NAME) || isDeleted.test(words) || isReplaced.test(words);
}
