// Arguments that are another command: after a wrapper, env, a package runner, xargs or fd -x.
import { type Argument, certainText, isLiteral, supplied, unproved } from "../../model/argument.js";
import { assignmentOf } from "../../model/assignment.js";
import type { Finding } from "../../model/finding.js";
import { boundsOnceSplit, rulesOutFlag, type Unknown } from "../../model/value.js";
import { foundByFd } from "../search/fd.js";
import { reveals } from "./actions.js";
import { type Call, hasFlag, type LanguageReader, type Report, usesOf, valuesOf } from "./analyzer.js";

/** The word after a tool has put its input in place of `marker`. */
export function fillIn(word: Argument, marker: string, inputIsNeverFlag = false): Argument {
  const certain = certainText(word);
  const index = certain.indexOf(marker);
  if (index < 0 && !word.unknown) return word;
  // In an unknown word, the marker may begin in the last characters of the literal start.
  const prefix = certain.slice(0, index < 0 ? Math.max(0, certain.length - marker.length + 1) : index);
  const neverFlag = rulesOutFlag(prefix) || (inputIsNeverFlag && certain !== "" && certain[0] !== "-");
  if (!word.unknown) return supplied(word.text, word.span, { prefix, neverFlag });
  const unknown = { ...word.unknown, prefix, neverFlag, carriesData: true, bounds: null };
  return { text: word.text, span: word.span, unknown };
}

/** The finding for an unknown word that could be the `;` or `+` after a nested command. */
export function couldEndCommand(word: Argument): Finding {
  return unproved(word, "end the command early");
}

/** The words are a command, as they stand. */
export function readCommand(words: readonly Argument[]): Report {
  return { commands: words.length > 0 ? [{ words }] : [] };
}

/** The words are assignments and then a command. Without one, the environment is printed. */
export const readEnv: LanguageReader = (words, call, owner) => {
  // A lone dash is the old spelling of -i.
  const rest = isLiteral(words[0], "-") ? words.slice(1) : words;
  const start = rest.findIndex((word) => !certainText(word).includes("="));
  const assignments = (start < 0 ? rest : rest.slice(0, start)).map((word) => assignmentOf(word, true));
  if (start >= 0) return { assignments, ...readCommand(rest.slice(start)) };
  const isEmptied = rest !== words || hasFlag(call, "--ignore-environment");
  return { assignments, actions: isEmptied ? [] : [reveals(owner, "environment")] };
};

// BSD replaces the marker in no more words than this.
const MOST_REPLACED = 5;
const SYMBOLS = /^(?:\{\}|[%_]+)$/;

/** The words are a command that gets xargs's input, at its end or in place of a marker. */
export const readXargs: LanguageReader = (words, call, owner) => {
  if (words.length === 0) return {};
  const item = itemsOf(call);
  const markers = usesOf(call, "-I", "-i", "--replace");
  // BSD replaces by the last marker only, and so does GNU.
  const marker = markers.at(-1)?.values[0];
  const text = marker?.text ?? "{}";
  // A batching flag can cancel the marker.
  const batches = hasFlag(call, "-L", "-l", "-n", "--max-lines", "--max-args");
  // A marker that stays is an argument like any other: `xargs -I -oout -n2 sort -oout`.
  const mayStay = batches || words.filter((word) => word.unknown || word.text.includes(text)).length > MOST_REPLACED;
  const filling = mayStay && !SYMBOLS.test(text) ? {} : item;
  const replaced = (word: Argument): Argument =>
    isLiteral(word, text) ? supplied(text, word.span, filling) : fillIn(word, text);
  const command = markers.length === 0 ? [...words] : words.map(replaced);
  if (markers.length === 0 || batches) {
    command.push(supplied("", owner.span, { ...item, several: true, vanishes: true }));
  }
  const findings = marker?.unknown ? [unproved(marker, "stand for any part of the command")] : [];
  return { findings, commands: [{ words: command }] };
};

/** What is certain about the items that xargs takes from its input. */
function itemsOf(call: Call): Partial<Unknown> {
  const output = call.pipedOutput();
  const takesNul = hasFlag(call, "-0");
  const delimiters = valuesOf(call, "-d");
  if (!output || hasFlag(call, "-a") || takesNul !== (output.terminator === "\0")) return {};
  if (delimiters.some((word) => takesNul || !isLiteral(word, "\\n"))) return {};
  // Without -0, a name with a blank or a newline falls apart, and a piece of it can be a flag.
  const { splitting, prefix, neverFlag, bounds, carriesData } = output.items;
  if (takesNul || splitting !== "any") return { prefix, neverFlag, bounds, carriesData };
  return { bounds: boundsOnceSplit(bounds), carriesData };
}

const FD_MARKER = /^\{(?:\/\/?|\/?\.)?\}$/;

/** The words are a command that gets the paths which fd finds, at its end or in place of a marker. */
export const readFdCommand: LanguageReader = (words, call, owner) => {
  const bounds = foundByFd(call);
  const command = words.map((word) => {
    if (isLiteral(word, "{}")) return supplied("{}", word.span, { several: true, bounds });
    // Doubled braces stand for one, so a closing brace changes the word too.
    const filled = fillIn(fillIn(word, "{"), "}");
    return filled.unknown ? { ...filled, unknown: { ...filled.unknown, several: true } } : filled;
  });
  if (!words.some((word) => !word.unknown && FD_MARKER.test(word.text))) {
    command.push(supplied("", owner.span, { several: true, bounds }));
  }
  const findings = words.filter(({ unknown }) => unknown && !/^[^;]/.test(unknown.prefix)).map(couldEndCommand);
  return { findings, commands: [{ words: command }] };
};
