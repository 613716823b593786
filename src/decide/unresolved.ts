// The rules for words whose value is not known.
import { type Argument, unproved } from "../model/argument.js";
import type { Options } from "../model/contract.js";
import { askFinding, excerpt, type Finding } from "../model/finding.js";
import { flatMap } from "../model/lists.js";

/** Refuses unknown words as a class, however harmless, unless the caller has opted in to their kind. */
export function judgeUnresolved(words: readonly Argument[], options: Options): Finding[] {
  return flatMap(words, ({ text, span, unknown }) => {
    if (!unknown) return [];
    const missing = [
      unknown.needsAllowUnresolved && !options.allowUnresolved && "allowUnresolved",
      unknown.needsAllowSubstitution && !options.allowCommandSubstitution && "allowCommandSubstitution",
    ].filter(Boolean);
    if (missing.length === 0) return [];
    const hint = `Write the value out, or put it in single quotes if it is meant literally. The user can allow this by setting ${missing.join(" and ")}.`;
    return [askFinding("unresolvable", `${excerpt(text)} is only known once the shell expands it`, span, hint)];
  });
}

/** A permission was given for this text, and no schema shows that another value would be as harmless. */
export function unknownWordsUnderPermission(words: readonly Argument[]): Finding[] {
  return words
    .filter(({ unknown }) => unknown)
    .map((word) => unproved(word, "make it a command that was not permitted"));
}
