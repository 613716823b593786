// `git grep` and `git ls-files`, which walk the files that their pathspecs select.

import type { Action } from "../../model/action.js";
import { type Argument, isLiteral, literalIn } from "../../model/argument.js";
import type { Bound } from "../../model/bound.js";
import type { ToolTable } from "../../model/tool-schema.js";
import type { Filter, Walk } from "../../model/walk.js";
import { itemsOf } from "../../schema/notation.js";
import { reads, readsAnything } from "../common/actions.js";
import { type Call, hasFlag, type Report, usesOf, withOwnFlags } from "../common/analyzer.js";
import { type OutputFlags, printedBySearch, syntaxesGiven } from "../common/printed.js";
import { here, isOn, listingsOf, namesFrom, pathsOf } from "../common/search-arguments.js";
import { all, any, named, not } from "../common/walk-filters.js";
import { readsTracked } from "./tracked.js";

export const GIT_SEARCHES: ToolTable = {
  grep: {
    analyzer: analyzeGitGrep,
    flags: `-hHI -NUM -a,--text -n,--line-number -i,--ignore-case -v,--invert-match -w,--word-regexp -c,--count -q,--quiet
      -r,--recursive -z,--null -G,--basic-regexp -E,--extended-regexp -F,--fixed-strings -P,--perl-regexp
      -l,--files-with-matches -L,--files-without-match --name-only -o,--only-matching -p,--show-function
      -W,--function-context -A,--after-context=WORD -B,--before-context=WORD -C,--context=WORD -m,--max-count=WORD -e=TEXT
      -f=FILE --and --or --not --all-match --cached --untracked --no-index --exclude-standard --no-exclude-standard
      --recurse-submodules --max-depth=WORD --threads=WORD --full-name --heading --break --column --color[=WORD] --no-color
      --no-textconv`,
    refuses: { "-O,--open-files-in-pager[=WORD] --textconv": "runs a program" },
    operands: "TEXT...",
  },
  "ls-files": {
    inert: true,
    operands: "PATH...",
    analyzer: analyzeGitLsFiles,
    flags: `-ftvz -c,--cached -d,--deleted -m,--modified -o,--others -i,--ignored -s,--stage -u,--unmerged -k,--killed
      -x,--exclude=WORD --exclude-standard --directory --empty-directory --no-empty-directory --eol --full-name
      --error-unmatch --recurse-submodules --resolve-undo --with-tree=WORD --abbrev[=WORD] --debug --deduplicate --sparse
      --format=WORD`,
    defaultOperand: ".",
  },
};

const EXCLUSION = /^:(?:[!^]:?|\(exclude\))/;
const WILDCARD = /[*?[\\]/;
const IGNORE_FILES = [".gitignore", ".git/info/exclude"];
const SKIPS = { file: ":!*%", folder: ":!*%/*" };
const KEEP_NAMES = itemsOf(
  "-z -c -d -m -o -i -x --exclude-standard --error-unmatch --recurse-submodules --deduplicate",
);
const CHANGE_OUTPUT = itemsOf("-c --full-name --color --heading --break");
const CHANGE_PATHSPECS = itemsOf(
  "--literal-pathspecs --glob-pathspecs --noglob-pathspecs --icase-pathspecs --work-tree --git-dir",
);

/** One starting point, and the files that are reached below it. */
interface Search {
  start: Argument;
  walk: Walk;
}

const OUTPUT_FLAGS: OutputFlags = {
  silent: itemsOf("-l -L --name-only -c -q"),
  unclear: ["-f"],
  widening: itemsOf("-v --not"),
};

/** Reports the files that git grep opens, and what it prints of them. */
export function analyzeGitGrep(call: Call): Report {
  const own = withOwnFlags(call);
  const given = syntaxesGiven(own);
  // Without a flag, the setting grep.patternType decides.
  const syntaxes = given.length > 0 ? given : (["basic", "extended", "fixed"] as const);
  const prints = printedBySearch(own, OUTPUT_FLAGS, { syntaxes, ignoresCase: hasFlag(own, "-i") });
  return { ...searchedBy(call), prints };
}

/** The files that git grep opens, and the names that `-l` prints. */
function searchedBy(call: Call): Report {
  const noIndex = hasFlag(call, "--no-index");
  const usesIgnoreFiles =
    isOn(call, "--exclude-standard", "--no-exclude-standard") || (!noIndex && !hasFlag(call, "--no-exclude-standard"));
  const seesUntracked = noIndex || hasFlag(call, "--untracked", "--recurse-submodules");
  const base: Walk = { followsLinks: false, ...(seesUntracked ? untracked(usesIgnoreFiles) : { tracked: "only" }) };

  const operands = pathsOf(call, "-e", "-f");
  const dashes = call.words.findIndex((word) => isLiteral(word, "--"));
  const afterDashes = new Set(dashes < 0 ? [] : call.words.slice(dashes));
  const isPath = (word: Argument): boolean => noIndex || afterDashes.has(word) || /^[.:/]|\/$|\*/.test(word.text);
  // Only the disk says whether `main` is a revision, which leaves the whole tree to be searched, or a folder.
  const ambiguous = operands.filter((word) => !isPath(word));
  const specs = dashes < 0 ? operands : operands.filter(isPath);
  const narrows = operands.some((word) => isPath(word) && !EXCLUSION.test(word.text));
  // The index and a revision also hold files that are no longer on the disk.
  const entersSubmodules = hasFlag(call, "--recurse-submodules");
  const isStored = !noIndex && (hasFlag(call, "--cached") || ambiguous.some((word) => !word.unknown?.bounds));
  const searches = searchesOf(specs, base, call, !narrows && !(isStored && ambiguous.length > 0));

  const inHistory = ambiguous.flatMap((word): Action[] => {
    if (!word.text.includes(":")) return [];
    if (word.unknown) return [readsAnything(word, call)];
    return [
      { ...reads(literalIn(word, word.text.replace(/^[^:]*:/, "") || "."), call, "walk", base), fromHistory: true },
    ];
  });
  const opened = searches?.map(({ start, walk }) =>
    reads(isLiteral(start, "") ? literalIn(start, ".") : start, call, "walk", walk),
  );
  const stored = isStored
    ? [readsTracked(call, operands, { prints: "all", ...(entersSubmodules && { entersSubmodules }) })]
    : [];
  const actions = [...(opened ?? [readsAnything(call.program, call)]), ...inHistory, ...stored];
  const printsNames = hasFlag(call, "-l", "-L", "--name-only") && !hasFlag(call, ...CHANGE_OUTPUT);
  return printsNames && ambiguous.length === 0 ? { actions, output: namesOf(searches, call) } : { actions };
}

/** Reports the names that git ls-files prints. */
export function analyzeGitLsFiles(call: Call): Report {
  const own = call.flags.filter(({ tool }) => tool === call.tool);
  if (usesOf({ ...call, flags: own }, ...KEEP_NAMES).length < own.length) return {};
  const usesIgnoreFiles = hasFlag(call, "--exclude-standard") && !hasFlag(call, "-i", "-x");
  const seesUntracked = hasFlag(call, "-o", "--recurse-submodules");
  const base: Walk = { followsLinks: "names", ...(seesUntracked ? untracked(usesIgnoreFiles) : { tracked: "only" }) };
  return { output: namesOf(searchesOf(call.operands, base, call, false), call) };
}

function untracked(usesIgnoreFiles: boolean): Walk {
  return { enters: not(named(".git")), ...(usesIgnoreFiles && { ignoreFiles: IGNORE_FILES, tracked: "also" }) };
}

/** The walks that the pathspecs make. Null if one has magic that may reach anywhere. */
function searchesOf(specs: readonly Argument[], base: Walk, call: Call, mayBeWhole: boolean): Search[] | null {
  const isExclusion = (word: Argument): boolean => !word.unknown && EXCLUSION.test(word.text);
  const included = specs.filter((word) => !isExclusion(word));
  if (hasFlag(call, ...CHANGE_PATHSPECS) || included.some(({ text }) => text.startsWith(":"))) return null;
  const kept = not(any(...specs.filter(isExclusion).map(({ text }) => excluded(text.replace(EXCLUSION, "")))));
  const searchFrom = (start: Argument, picks: Filter): Search => {
    // An exclusion holds only below the working directory.
    const staysBelow = !start.unknown && !/^[\\/]|^[a-z]:|\.\./i.test(start.text);
    return { start, walk: { ...base, picks: all(picks, staysBelow ? kept : true), skips: SKIPS } };
  };
  const searches = included.flatMap((word) => {
    const { text, unknown } = word;
    if (!unknown)
      return [pathspec(text.replace(/^(?:\.\/+)+|^\.$/, ""))].map(([root, picks]) =>
        searchFrom(literalIn(word, root), picks),
      );
    // A glob that the shell leaves alone is git's to match.
    const globs = (unknown.bounds ?? []).flatMap((bound) =>
      bound.kind === "glob" ? [pathspec(bound.pattern.replace(/^(?:\.\/+)+/, ""))] : [],
    );
    return [searchFrom(word, true), ...globs.map(([root, picks]) => searchFrom(literalIn(word, root), picks))];
  });
  const isWhole = mayBeWhole || included.every((word) => word.unknown?.vanishes);
  return isWhole ? [...searches, searchFrom(here(call), true)] : searches;
}

/** The folder that a pathspec starts in, and what it picks there. Its `*` also matches slashes. */
function pathspec(text: string): [root: string, picks: Filter] {
  const at = text.search(WILDCARD);
  if (at < 0) return [text, true];
  const globs = [text, `${text}/*`];
  const picks = /\/\.{0,2}\//.test(text.slice(at))
    ? "maybe"
    : any(...globs.map((glob): Filter => ({ glob, on: "pathspec" })));
  return [text.slice(0, text.lastIndexOf("/", at) + 1), picks];
}

function excluded(text: string): Filter {
  if (/^[(/.]$|^[(/:]|\.\./.test(text) || text === "") return "maybe";
  const globs = WILDCARD.test(text) ? [text] : [text, `${text.replace(/\/$/, "")}/*`];
  return any(...globs.map((glob): Filter => ({ glob, on: "pathspec" })));
}

/** git prints paths from the working directory, and puts an odd name in quotes, where it matches no file. */
function namesOf(searches: readonly Search[] | null, call: Call): ReturnType<typeof namesFrom> {
  const listings = searches?.map(({ start, walk }) => listingsOf([start], walk, call));
  const bounds = !listings || listings.includes(null) ? null : (listings as Bound[][]).flat();
  return namesFrom([here(call)], bounds, hasFlag(call, "-z"));
}
