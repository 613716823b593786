// The Silver Searcher 2.2.
import { literalIn } from "../../model/argument.js";
import type { Filter, Walk } from "../../model/walk.js";
import { reads } from "../common/actions.js";
import { type Analyzer, hasFlag, usesOf, valuesOf } from "../common/analyzer.js";
import { any, named, not } from "../common/walk-filters.js";
import { flagNames, here, isPiped, listingsOf, mayLackPath, namesFrom, pathsOf } from "../common/walk-words.js";
import { ofType } from "./file-types.js";

const TYPES = flagNames(
  "--cc --cpp --css --go --html --java --js --json --markdown --php --python --ruby --rust --ts --yaml",
);

/** The walk of ag, and the names that `-l` and `-g` print. */
export const analyzeAg: Analyzer = (call) => {
  const ignored = valuesOf(call, "--ignore", "--ignore-dir");
  // ag compares `*.a.b` with all that follows a name's first dot, and one `!` can undo every other pattern.
  const skipped = ignored.map(({ text }): Filter => (/\/|^\*\.[^*?[]*\.[^*?[]*$/.test(text) ? "maybe" : named(text)));
  const kept = ignored.some(({ text, unknown }) => unknown || text.startsWith("!")) ? "maybe" : not(any(...skipped));
  const types = usesOf(call, ...TYPES).map(({ name }) => ofType(name.slice(2)));
  // A type and -G share one setting.
  const picks: Filter = types.length > 0 && !hasFlag(call, "-G", "-g") ? { all: [kept, any(...types)] } : kept;
  // These drop --ignore too.
  const takesAll = hasFlag(call, "-u", "-a", "-t");
  const walk: Walk = {
    hidden: hasFlag(call, "--hidden", "-u"),
    followsLinks: hasFlag(call, "-f"),
    ignoreFiles: takesAll || hasFlag(call, "-U") ? [] : [".ignore", ".gitignore"],
    ignoresAbove: false,
    plainIgnores: true,
    ...(!takesAll && { enters: kept, picks, skips: { file: "--ignore %", folder: "--ignore %" } }),
  };
  const onlyLists = hasFlag(call, "-g");
  const searchesHere = (onlyLists || !isPiped(call)) && mayLackPath(call, "-g");
  const dot = literalIn(call.program, ".");
  const actions = searchesHere ? [onlyLists ? reads(dot, call, "list") : reads(dot, call, "walk", walk)] : [];
  if (!hasFlag(call, "-l", "-L", "-g") || hasFlag(call, "-c", "--vimgrep", "--stats")) return { walk, actions };
  const starts = [...pathsOf(call, "-g"), ...(searchesHere ? [here(call)] : [])];
  const output = namesFrom(starts, listingsOf(starts, walk, call), hasFlag(call, "-0"));
  // ag drops a leading ./ from what it prints.
  return { walk, actions, output: output && { ...output, prefix: "", neverFlag: false } };
};
