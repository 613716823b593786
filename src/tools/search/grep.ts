// grep as GNU, BSD and ugrep read it. A file counts as searched if any of them searches it.

import { type Argument, literalIn } from "../../model/argument.js";
import type { Output } from "../../model/command.js";
import type { ToolTable } from "../../model/tool-schema.js";
import type { Filter, Walk } from "../../model/walk.js";
import type { FlagUse } from "../../schema/flags.js";
import { itemsOf } from "../../schema/notation.js";
import { filesAmong, reads, readsAnything } from "../common/actions.js";
import { type Call, hasFlag, type Report, usesOf, valuesOf } from "../common/analyzer.js";
import { linesOf } from "../common/output-shapes.js";
import { type OutputFlags, printedBySearch, syntaxesGiven } from "../common/printed.js";
import {
  here,
  isPiped,
  listingsOf,
  mayLackPath,
  namesFrom,
  pathsOf,
  shellGlobsIn,
  textsGiven,
} from "../common/search-arguments.js";
import { any, lastWins, named, not, type Rule } from "../common/walk-filters.js";

/** The flags that grep and rg have in common. */
export const GREP_AND_RG_FLAGS = `-a,--text -b,--byte-offset -c,--count -F,--fixed-strings -H,--with-filename -i,--ignore-case
  -l,--files-with-matches -n,--line-number -o,--only-matching -q,--quiet -v,--invert-match -w,--word-regexp
  -x,--line-regexp -e,--regexp=TEXT -f,--file=FILE -m,--max-count=TEXT -A,--after-context=TEXT -B,--before-context=TEXT
  -C,--context=TEXT --line-buffered --no-messages`;

export const GREP_TOOLS: ToolTable = {
  "grep|egrep|fgrep|ggrep": {
    source: "GNU grep 3.8 --help, ugrep 3.11 --help, Apple's text_cmds 199",
    analyzer: analyzeGrep,
    syntax: "permute",
    inert: true,
    operands: "TEXT TREE...",
    when: { "-e -f": { operands: "TREE..." } },
    flags: `${GREP_AND_RG_FLAGS} -NUM -IOpsSVZ -E,--extended-regexp -G,--basic-regexp -P,--perl-regexp -r,--recursive
      -R,--dereference-recursive -d,--directories=TEXT -D,--devices=TEXT -h,--no-filename -L,--files-without-match
      -T,--initial-tab -U,--binary -z,--null-data --null --include=TEXT --include-dir=TEXT --exclude=TEXT --exclude-dir=TEXT
      --exclude-from=FILE --color,--colour[=TEXT] --binary-files=TEXT --label=TEXT --group-separator[=TEXT]
      --no-group-separator --silent --no-ignore-case`,
  },
  // A shell script, which runs the program that GREP names, and evaluates the value of -e.
  zgrep: {
    source: "gzip 1.12, zgrep",
    analyzer: analyzeZgrep,
    flags: "-acEFhHilLnoPqsvwx -A=NUMBER -B=NUMBER -C=NUMBER -m=NUMBER",
    operands: "TEXT FILE...",
    variables: "GREP",
  },
  // The same kind of script as zgrep.
  xzgrep: {
    source: "xzgrep of xz 5.4",
    analyzer: analyzeZgrep,
    flags: "-acEFhHilLnoPqsvwx -A=COUNT -B=COUNT -C=COUNT -m=COUNT",
    operands: "TEXT FILE...",
  },
};

const SKIPS = { file: "--exclude=%", folder: "--exclude-dir=%" };
const CHANGE_OUTPUT = itemsOf("-c -o -A -B -C -NUM -V -O -T --label --color");
const KEEP_LINES = itemsOf("-e -E -F -G -P -i -v -w -x -m -a -s --line-buffered");

// In ugrep, -O takes the next word, -z decompresses and -Z matches roughly.
const OUTPUT_FLAGS: OutputFlags = {
  silent: itemsOf("-l -L -c -q --silent"),
  unclear: itemsOf("-f -O --label --group-separator"),
  widening: itemsOf("-v -z -Z"),
};

/** Reports the files that grep searches, and what it prints of them. */
export function analyzeGrep(call: Call): Report {
  const program = call.program.text.replace(/.*\//s, "");
  const given = syntaxesGiven(call);
  const own = program === "egrep" ? "extended" : program === "fgrep" ? "fixed" : (given[0] ?? "basic");
  const settings = { syntaxes: [...new Set([own, ...given])], ignoresCase: hasFlag(call, "-i") };
  const isUnclear = call.flags.some(isBareContext);
  return { ...searchedBy(call), prints: isUnclear ? undefined : printedBySearch(call, OUTPUT_FLAGS, settings) };
}

/** zgrep searches what it decompresses, which cannot be looked at. */
function analyzeZgrep(call: Call): Report {
  return hasFlag(call, "-l", "-L", "-c", "-q") ? { prints: "nothing" } : {};
}

/** The files that grep searches, and the names that `-l` prints. */
function searchedBy(call: Call): Report {
  const actionsOnFolders = valuesOf(call, "-d").filter(({ text, unknown }) => unknown || !/^(?:read|skip)$/.test(text));
  const recurses = hasFlag(call, "-r", "-R") || actionsOnFolders.length > 0;
  // -S follows links in BSD and ugrep, and so does ugrep's `-d dereference-recurse`.
  const followsLinks = hasFlag(call, "-R", "-S") || actionsOnFolders.some(({ text }) => text !== "recurse");
  // In ugrep, -O EXT includes more files, and takes the next word.
  const filters = hasFlag(call, "-O") ? {} : filtersOf(call);
  // Without -r, ugrep still searches the files in a folder that it is given.
  const walk: Walk = {
    ...(!recurses && { opensFirst: true, maxDepth: 1 }),
    followsLinks,
    ...filters,
    filtersStart: true,
    skips: SKIPS,
  };
  const searchesHere = recurses && mayLackPath(call, "-e", "-f");
  // GNU grep takes the next word for a bare --group-separator and ugrep does not, so any word could be a path.
  const ambiguous = usesOf(call, "--group-separator").filter(({ attached }) => !attached);
  const actions = [
    ...(searchesHere ? [reads(literalIn(call.program, "."), call, "walk", walk)] : []),
    ...shellGlobsIn(usesOf(call, "--exclude", "--exclude-dir"), call),
    ...pathsAfterBareContext(call).map((word) => reads(word, call, recurses ? "walk" : "open", walk)),
    ...ambiguous.map(({ word }) => readsAnything(word, call)),
  ];
  const starts = [...pathsOf(call, "-e", "-f"), ...(searchesHere ? [here(call)] : [])];
  if (starts.length === 0) return { walk, actions, output: countOfInput(call) ?? filteredInput(call) };
  if (!hasFlag(call, "-l", "-L") || hasFlag(call, ...CHANGE_OUTPUT)) return { walk, actions };
  return { walk, actions, output: namesFrom(starts, listingsOf(starts, walk, call), hasFlag(call, "-Z", "--null")) };
}

/** BSD takes a value for `--context` only after an equals sign, so `grep --context . .env` opens `.env`. */
function isBareContext({ name, attached }: FlagUse): boolean {
  return name === "--context" && !attached;
}

function pathsAfterBareContext(call: Call): Argument[] {
  const values = call.flags.filter(isBareContext).flatMap((use) => use.values);
  if (values.length === 0) return [];
  const words = new Set([...values, ...call.operands]);
  const operands = call.words.filter((word) => words.has(word));
  return filesAmong(operands.slice(hasFlag(call, "-e", "-f") ? 0 : 1));
}

/** `ls | grep -c x` prints one number. With a path it may not: ugrep names each file of a folder. */
function countOfInput(call: Call): Output | undefined {
  const counts = hasFlag(call, "-c") && usesOf(call, "-c", ...KEEP_LINES).length === call.flags.length;
  if (!counts || !isPiped(call)) return undefined;
  return linesOf("integer");
}

/** `find . | grep -v test` prints some of the same names. */
function filteredInput(call: Call): Output | undefined {
  const piped = usesOf(call, ...KEEP_LINES).length === call.flags.length ? call.pipedOutput() : null;
  return piped?.terminator === "\n" ? piped : undefined;
}

function filtersOf(call: Call): Pick<Walk, "picks" | "enters"> {
  const uses = usesOf(call, "--include", "--exclude", "--exclude-from");
  const rules = uses.flatMap((use): Rule[] => {
    if (use.flag.names.includes("--exclude-from")) return [];
    const includes = use.flag.names.includes("--include");
    return (textsGiven(use) ?? [null]).map((glob) => ({
      matches: includes ? included(glob) : excluded(glob),
      includes,
    }));
  });
  const folders = usesOf(call, "--exclude-dir").flatMap((use) => (textsGiven(use) ?? [null]).map(excluded));
  // GNU searches a file that no glob matches, unless the first of them is an --include.
  const picks = lastWins(rules, !uses[0]?.flag.names.includes("--include"));
  // BSD lets a later --include-dir win.
  const enters = hasFlag(call, "--include-dir") ? true : not(any(...folders));
  return picks === true && enters === true ? {} : { picks, enters };
}

/** BSD also tries the glob on the whole path. ugrep reads `!` as not, a comma as or, and `**` as any folders. */
function included(glob: string | null): Filter {
  if (glob === null || /^[!^]|^$|\/$/.test(glob)) return "maybe";
  const globs = [...new Set([glob, ...(glob.includes("{") ? [] : glob.split(","))])];
  return any(...globs.flatMap((one): Filter[] => [named(one.replace(/^.*\//, "")), { glob: one, on: "path" }]));
}

function excluded(glob: string | null): Filter {
  return glob === null || /^[!^]|[/,]/.test(glob) ? "maybe" : named(glob);
}
