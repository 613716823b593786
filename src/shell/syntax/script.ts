import { type Finding, Unreadable } from "../../model/finding.js";
import { MAX_LENGTH } from "../../model/limits.js";
import { CONTROL_CHARACTER } from "../../model/text.js";
import { codePointAt } from "./cursor.js";
import { scanCommands } from "./scan.js";
import { refuse } from "./subset.js";
import type { Script } from "./tree.js";

const CONTROL_NAMES: Readonly<Record<string, string>> = { "\0": "a NUL character", "\r": "a carriage return" };

/** Turns untrusted input into a script with at least one command, or throws `Unreadable`. */
export function readScript(source: unknown): Script {
  if (typeof source !== "string") {
    const type = source === null ? "null" : typeof source;
    throw new Unreadable("syntax", `the command must be a string, not ${type}`, [0, 0]);
  }
  if (source.length > MAX_LENGTH) {
    const message = `the command is over ${MAX_LENGTH} characters long`;
    throw new Unreadable("too-large", message, [MAX_LENGTH, source.length], "Split it into several commands.");
  }
  const control = source.search(CONTROL_CHARACTER);
  if (control >= 0) {
    const name = CONTROL_NAMES[source[control] as string] ?? "a control character";
    refuse("controlCharacter", [control, control + 1], `${name} (${codePointAt(source, control)})`);
  }
  const findings: Finding[] = [];
  const { tokens, body } = scanCommands({ source, at: 0, end: source.length, depth: 0, masks: [], findings }, null);
  if (body.length === 0) {
    throw new Unreadable("empty", "the command is empty", [0, source.length], "Give a command to run.");
  }
  return { source, tokens, body, findings };
}
