// The caller's permissions.

import { type Argument, textsOf } from "../model/argument.js";
import { decisionOf, type Finding } from "../model/finding.js";
import { matchesCommand } from "../model/text.js";
import { consult } from "./callbacks.js";
import type { Part } from "./commands/parts.js";
import type { Policy } from "./options.js";
import { allowedByRule } from "./rules/allow.js";
import { segmentOf } from "./segment.js";
import { unknownWordsUnderPermission } from "./unresolved.js";

/** Those of a program's `own` findings that no permission clears. `others` are the part's further findings so far. */
export function unlessPermitted(
  own: readonly Finding[],
  others: readonly Finding[],
  part: Part,
  { options, allowRules }: Policy,
): readonly Finding[] {
  const { extraSafe = [], allowCommand } = options;
  if (extraSafe.length + allowRules.length === 0 && !allowCommand) return own;
  const { words, span } = part;
  const text = textsOf(words).join(" ");
  const selectors = allowedByRule(allowRules, words);
  const byPattern =
    selectors !== undefined || extraSafe.some((pattern) => matchesCommand(pattern, text, (words[0] as Argument).text));
  const { answer: byPredicate, failures } = consult("allowCommand", span, () =>
    allowCommand?.(text, segmentOf(part, decisionOf([...others, ...own]))),
  );
  const isCleared = ({ clearedBy, span: [at] }: Finding): boolean =>
    byPredicate || selectors?.some((word) => word.span[0] === at && word.text[0] === "-")
      ? clearedBy !== "nobody"
      : byPattern && clearedBy === "extraSafe";
  const kept = own.filter((finding) => !isCleared(finding));
  return [...failures, ...kept, ...(kept.length < own.length ? unknownWordsUnderPermission(words) : [])];
}
