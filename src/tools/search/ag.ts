// The Silver Searcher 2.2.

import { literalIn } from "../../model/argument.js";
import type { ToolTable } from "../../model/tool-schema.js";
import type { Filter, Walk } from "../../model/walk.js";
import { itemsOf } from "../../schema/notation.js";
import { reads } from "../common/actions.js";
import { type Call, hasFlag, type Report, usesOf, valuesOf } from "../common/analyzer.js";
import { type OutputFlags, printedBySearch } from "../common/printed.js";
import {
  here,
  isPiped,
  listingsOf,
  mayLackPath,
  namesFrom,
  pathsOf,
  withoutKnownPrefix,
} from "../common/search-arguments.js";
import { any, named, not } from "../common/walk-filters.js";
import { ofType } from "./file-types.js";

export const AG_TOOLS: ToolTable = {
  // A dash-word after -A, -B, -C or -m is the next flag.
  ag: {
    source: "The Silver Searcher 2.2 --help",
    analyzer: analyzeAg,
    syntax: "permute",
    flags: `-A=NUMBER -B=NUMBER -C=NUMBER -m,--max-count=NUMBER -0,--null,--print0 -a,--all-types -c,--count -f,--follow
      -F,--fixed-strings -H,--heading -i,--ignore-case -l,--files-with-matches -L,--files-without-matches -o,--only-matching
      -Q,--literal -s,--case-sensitive -S,--smart-case -t,--all-text -u,--unrestricted -U,--skip-vcs-ignores
      -v,--invert-match -w,--word-regexp -z,--search-zip -g,--filename-pattern=TEXT -G,--file-search-regex=TEXT
      -W,--width=NUMBER --ignore=TEXT --ignore-dir=TEXT --depth=NUMBER --hidden --column --vimgrep --break --nobreak --color
      --nocolor --filename --nofilename --group --nogroup --noheading --numbers --nonumbers --one-device --print-long-lines
      --search-binary --silent --stats --cc --cpp --css --go --html --java --js --json --markdown --php --python --ruby
      --rust --ts --yaml`,
    refuses: { "--pager=TEXT": "runs a program" },
    operands: "TEXT TREE...",
    // -g only lists the files in a folder, but still searches one that it is given.
    when: { "-g": { operands: "FILE..." } },
  },
};

const TYPES = itemsOf(
  "--cc --cpp --css --go --html --java --js --json --markdown --php --python --ruby --rust --ts --yaml",
);

const OUTPUT_FLAGS: OutputFlags = { silent: itemsOf("-l -L -c"), unclear: ["-g"], widening: itemsOf("-v -z") };

/** Reports the files that ag searches, and what it prints of them. It ignores case unless the pattern has a capital. */
export function analyzeAg(call: Call): Report {
  const syntax = hasFlag(call, "-F", "-Q") ? "fixed" : "extended";
  const prints = printedBySearch(call, OUTPUT_FLAGS, { syntaxes: [syntax], ignoresCase: true });
  return { ...searchedBy(call), prints };
}

/** The files that ag searches, and the names that `-l` and `-g` print. */
function searchedBy(call: Call): Report {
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
  return { walk, actions, output: withoutKnownPrefix(output) };
}
