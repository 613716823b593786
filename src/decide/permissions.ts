// The caller's permissions.

import { type Argument, textsOf } from "../model/argument.js";
import type { Options } from "../model/contract.js";
import { decisionOf, type Finding } from "../model/finding.js";
import { matchesCommand } from "../model/text.js";
import { consult } from "./callbacks.js";
import type { Part } from "./commands/parts.js";
import { segmentOf } from "./segment.js";
import { unknownWordsUnderPermission } from "./unresolved.js";

/** Those of a program's `own` findings that no permission clears. `others` are the part's further findings so far. */
export function unlessPermitted(
  own: readonly Finding[],
  others: readonly Finding[],
  part: Part,
  options: Options,
): readonly Finding[] {
  const { extraSafe = [], allowCommand } = options;
  if (extraSafe.length === 0 && !allowCommand) return own;
  const { words, span } = part;
  const text = textsOf(words).join(" ");
  const byPattern = extraSafe.some((pattern) => matchesCommand(pattern, text, (words[0] as Argument).text));
  const { answer: byPredicate, failures } = consult("allowCommand", span, () =>
    allowCommand?.(text, segmentOf(part, decisionOf([...others, ...own]))),
  );
  const isCleared = ({ clearedBy }: Finding): boolean =>
    byPredicate ? clearedBy !== "nobody" : byPattern && clearedBy === "extraSafe";
  const kept = own.filter((finding) => !isCleared(finding));
  return [...failures, ...kept, ...(kept.length < own.length ? unknownWordsUnderPermission(words) : [])];
}
