// Helpers for tools whose arguments are another command: wrappers, xargs, `find -exec` and `fd -x`.

import { type Argument, certainText, supplied, unproved } from "../../model/argument.js";
import type { Finding } from "../../model/finding.js";
import { rulesOutFlag } from "../../model/value.js";
import type { Report } from "./analyzer.js";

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

/** Reads the words as a command that runs with exactly those arguments. */
export function readCommand(words: readonly Argument[]): Report {
  return { commands: words.length > 0 ? [{ words }] : [] };
}
