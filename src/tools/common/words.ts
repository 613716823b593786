// What the analyzers of this folder share.
import type { ReadAction } from "../../model/action.js";
import { type Argument, isLiteral, isProcess } from "../../model/argument.js";
import { reads } from "./actions.js";
import type { Call } from "./analyzer.js";

/** The call without the flags before its subcommand: `git -C` is not `git diff -C`. */
export function withOwnFlags(call: Call): Call {
  return { ...call, flags: call.flags.filter(({ tool }) => tool === call.tool) };
}

/** The words that name files, and no stream. */
export function filesAmong(words: readonly Argument[]): Argument[] {
  return words.filter((word) => !isLiteral(word, "-") && !isProcess(word));
}

/** The word names a stored copy of a file, in git's history or in an archive. */
export function readsStored(word: Argument, call: Call, access: ReadAction["access"] = "open"): ReadAction {
  return { ...reads(word, call, access), fromHistory: true };
}
