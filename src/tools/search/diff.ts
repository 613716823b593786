import type { Filter } from "../../model/walk.js";
import { type Analyzer, hasFlag, usesOf } from "../common/analyzer.js";
import { any, named, not } from "../common/walk-filters.js";
import { shellGlobsIn, textsGiven } from "../common/walk-words.js";

/** The walk of diff. Without `-r`, it still compares the files in two folders. */
export const analyzeDiff: Analyzer = (call) => {
  const uses = usesOf(call, "-x");
  const excluded = uses.flatMap((use): Filter[] => textsGiven(use)?.map((glob) => named(glob)) ?? ["maybe"]);
  const kept = not(any(...excluded));
  return {
    actions: shellGlobsIn(uses, call),
    walk: {
      ...(!hasFlag(call, "-r") && { opensFirst: true, comparesFolders: true, maxDepth: 1 }),
      followsLinks: !hasFlag(call, "--no-dereference"),
      ...(kept !== true && { enters: kept, picks: kept }),
      skips: { file: "-x %", folder: "-x %" },
    },
  };
};
