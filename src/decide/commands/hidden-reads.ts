import type { Action } from "../../model/action.js";
import type { Argument } from "../../model/argument.js";
import { flatMap } from "../../model/lists.js";
import type { Tool } from "../../schema/compile.js";
import { type Fact, wordsWith } from "../../schema/slots.js";
import { reads } from "../../tools/common/actions.js";
import type { Call } from "../../tools/common/analyzer.js";

/** In `grep "$pattern" file`, the pattern could be a flag that names a file. */
export function hiddenReads(facts: readonly Fact[], call: Call, possibleFlags: readonly Argument[]): Action[] {
  if (possibleFlags.length === 0 || !opensFiles(call.tool)) return [];
  // Where a word is bounded, the disk shows whether it yields a flag.
  const listed = wordsWith("PATH", facts).filter(({ unknown }) => unknown?.bounds);
  const reported = new Set([...wordsWith("FILE", facts), ...wordsWith("TREE", facts), ...listed]);
  return possibleFlags
    .filter((word) => !reported.has(word))
    .map((word) => ({ ...reads(word, call), onlyAsFlag: true }));
}

function opensFiles({ flags, plainForm, otherForms }: Tool): boolean {
  const slots = [
    ...flatMap([...flags.values()], ({ values }) => values),
    ...flatMap([plainForm, ...otherForms], ({ operands }) => operands),
  ];
  return slots.some(({ alternatives }) =>
    alternatives.some(({ roles }) =>
      roles.some(({ meaning }) => meaning === "FILE" || meaning === "TREE" || meaning === "FILELIST"),
    ),
  );
}
