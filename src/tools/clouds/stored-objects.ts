// A file in a bucket or a hosted repository is judged by its name, like one in git's history.
import type { Action } from "../../model/action.js";
import { type Argument, literalIn } from "../../model/argument.js";
import { readsAnything, readsStored } from "../common/actions.js";
import type { Call } from "../common/analyzer.js";

const STREAM = /^(?:-|\/dev\/(?:stdout|stderr|tty|fd\/\d+)|\/proc\/self\/fd\/\d+)$/;

/** The read of a stored file that the command prints. */
export function printsObject(word: Argument, call: Call, name = word.text): Action[] {
  const named = readsStored(literalIn(word, name), call);
  return word.unknown ? [named, printsAnyObject(word, call)] : [named];
}

/** Whether a download to this target goes to the command's output. */
export function isStream({ text }: Argument): boolean {
  return STREAM.test(text);
}

/** The words before a target such as `-`. `cp s3://a/b -` prints the object, and `cp - s3://a/b` does not. */
export function beforeStream(words: readonly Argument[]): Argument[] {
  return words.slice(0, Math.max(words.findLastIndex(isStream), 0));
}

/** The read of stored files that the command prints but does not name. */
export function printsAnyObject(word: Argument, call: Call): Action {
  return { ...readsAnything(word, call), fromHistory: true };
}
