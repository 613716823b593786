// ripgrep 13 to 15. A glob decides first, then the ignore files, then the types, and last the leading dot.

import type { Printed } from "../../model/action.js";
import { type Argument, isLiteral, literalIn } from "../../model/argument.js";
import type { ToolTable } from "../../model/tool-schema.js";
import type { Filter, Walk } from "../../model/walk.js";
import { itemsOf } from "../../schema/notation.js";
import { reads } from "../common/actions.js";
import { type Call, hasFlag, type Report, usesOf, valuesOf } from "../common/analyzer.js";
import { matchingLines, type OutputFlags, printedBySearch } from "../common/printed.js";
import {
  depthOf,
  here,
  isOn,
  isPiped,
  listingsOf,
  mayLackPath,
  namesFrom,
  pathsOf,
  shellGlobsIn,
  textsGiven,
} from "../common/search-arguments.js";
import { any, ignoreLine, lastWins, type Rule } from "../common/walk-filters.js";
import { ofType } from "./file-types.js";
import { GREP_AND_RG_FLAGS } from "./grep.js";

export const RG_TOOLS: ToolTable = {
  // In version 13 the value of --engine is optional, so a flag after it counts.
  rg: {
    source: "ripgrep 13.0 and 15.2 --help",
    analyzer: analyzeRg,
    syntax: "permute",
    flags: `${GREP_AND_RG_FLAGS} -hV -0,--null -I,--no-filename -.,--hidden -L,--follow -N,--no-line-number -p,--pretty -P,--pcre2
      -s,--case-sensitive -S,--smart-case -u,--unrestricted -U,--multiline -z,--search-zip -d,--max-depth,--maxdepth=TEXT
      -E,--encoding=TEXT -g,--glob=TEXT -j,--threads=TEXT -M,--max-columns=TEXT -r,--replace=TEXT -t,--type=TEXT
      -T,--type-not=TEXT --iglob=TEXT --ignore-file=FILE --max-filesize=TEXT --type-add=TEXT --type-clear=TEXT --color=TEXT
      --colors=TEXT --engine=WORD --sort=TEXT --sortr=TEXT --context-separator=TEXT --field-context-separator=TEXT
      --field-match-separator=TEXT --path-separator=TEXT --dfa-size-limit=TEXT --regex-size-limit=TEXT --generate=TEXT
      --hyperlink-format=TEXT --pre-glob=TEXT --count-matches --debug --trace --files --files-without-match --include-zero
      --null-data --passthru,--passthrough --pcre2-version --stop-on-nonmatch --type-list --vimgrep --no-config
      --no-context-separator --no-encoding --no-fixed-strings --no-follow --no-hidden --no-line-buffered --no-multiline
      --no-pcre2 --no-pre --no-search-zip --no-text --messages
      ${`auto-hybrid-regex binary block-buffered column crlf glob-case-insensitive heading ignore ignore-dot ignore-exclude
        ignore-file-case-insensitive ignore-files ignore-global ignore-messages ignore-parent ignore-vcs json
        max-columns-preview mmap multiline-dotall one-file-system pcre2-unicode require-git sort-files stats trim
        unicode`.replace(/\S+/g, "--$& --no-$&")}`,
    refuses: {
      "--pre=TEXT": "runs a program on each file",
      "--hostname-bin=TEXT": "runs a program",
    },
    operands: "TEXT TREE...",
    when: { "--files": { operands: "PATH..." }, "-e -f": { operands: "TREE..." } },
    variables: "RIPGREP_*",
  },
};

const NEED_NO_PATTERN = itemsOf("-e -f --files");
const ONLY_PRINT = itemsOf("--type-list --pcre2-version --generate -h -V");
const CHANGE_OUTPUT = itemsOf("-c --count-matches --json --stats -p --color --path-separator --hyperlink-format");

const OUTPUT_FLAGS: OutputFlags = {
  silent: itemsOf("-l --files-without-match -c --count-matches -q"),
  unclear: itemsOf("-f --files --debug --trace"),
  widening: itemsOf("-v -z -U -r -E --passthru --null-data"),
};

/** Reports the files that rg searches, and what it prints of them. */
export function analyzeRg(call: Call): Report {
  // Since 14, a later --json undoes -l and -c.
  const flags = hasFlag(call, "--json", "--no-json") ? { ...OUTPUT_FLAGS, silent: [] } : OUTPUT_FLAGS;
  const prints = printedBySearch(call, flags, {
    syntaxes: [isOn(call, "-F", "--no-fixed-strings") ? "fixed" : "extended"],
    ignoresCase: hasFlag(call, "-i", "-S"),
    flagsFrom: hasFlag(call, "--no-config") ? undefined : FLAGS_FROM,
  });
  return { ...searchedBy(call), prints };
}

/** The files that rg searches, and the names that `-l` and `--files` print. */
function searchedBy(call: Call): Report {
  const walk = walkOf(call);
  if (hasFlag(call, ...ONLY_PRINT) && call.operands.length === 0 && !hasFlag(call, ...NEED_NO_PATTERN)) return { walk };
  // Since 14, a later -l or -c undoes --files.
  const lists = hasFlag(call, "--files");
  const onlyLists = lists && !hasFlag(call, "-l", "--files-without-match", "-c", "--count-matches", "--json");
  const takesInput =
    isPiped(call) && !lists && !valuesOf(call, "-f").some((word) => word.unknown || isLiteral(word, "-"));
  const searchesHere = !takesInput && mayLackPath(call, ...(onlyLists ? NEED_NO_PATTERN : ["-e", "-f"]));
  const paths = pathsOf(call, ...NEED_NO_PATTERN);
  const opened = [...(lists && !onlyLists ? paths : []), ...(searchesHere ? [literalIn(call.program, ".")] : [])];
  // A listing reads the ignore files too.
  const listing = (word: Argument) => reads(word, call, "list", walk.ignoreFiles?.length ? walk : undefined);
  const actions = [
    ...opened.map((word) => (onlyLists ? listing(word) : reads(word, call, "walk", walk))),
    ...shellGlobsIn(
      usesOf(call, "-g", "--iglob").filter((use) => textsGiven(use)?.some((glob) => glob[0] === "!")),
      call,
    ),
  ];
  const printsNames = onlyLists || (!lists && hasFlag(call, "-l", "--files-without-match"));
  if (!printsNames || hasFlag(call, ...CHANGE_OUTPUT, ...ONLY_PRINT)) return { walk, actions };
  const starts = [...paths, ...(searchesHere ? [here(call)] : [])];
  return { walk, actions, output: namesFrom(starts, listingsOf(starts, walk, call), hasFlag(call, "-0", "--null")) };
}

/** The options of an agent's search tool. */
export interface Search {
  readonly pattern?: string;
  readonly matchesCase?: boolean;
  readonly printsNoLines?: boolean;
  readonly globs?: readonly string[];
  readonly type?: string;
  readonly skipsHidden?: boolean;
  readonly skipsIgnored?: boolean;
}

const DOT_IGNORE_FILES = [".rgignore", ".ignore"];
const FLAGS_FROM = "RIPGREP_CONFIG_PATH";
const SKIPS = { file: "-g !%", folder: "-g !%" };

/** The files that an agent's search tool reaches. Each such tool runs ripgrep, or imitates it. */
export function searchWalk({ globs = [], type, skipsHidden, skipsIgnored }: Search): Walk {
  const types = type ? ofType(type) : undefined;
  return {
    hidden: !skipsHidden,
    followsLinks: false,
    ignoreFiles: skipsIgnored ? [...DOT_IGNORE_FILES, ".gitignore", ".git/info/exclude"] : [],
    ...choiceOf(
      globs.map((glob) => ruleOf(glob, false)),
      types,
    ),
    ...(types !== undefined && { unhides: types }),
    flagsFrom: FLAGS_FROM,
    skips: SKIPS,
  };
}

/** What an agent's search tool prints of a file. Some of them can take the pattern as plain text. */
export function searchPrints({ pattern, matchesCase, printsNoLines }: Search): Printed | undefined {
  if (printsNoLines) return "nothing";
  const settings = { syntaxes: ["extended", "fixed"], ignoresCase: !matchesCase, flagsFrom: FLAGS_FROM } as const;
  return pattern === undefined ? undefined : matchingLines([pattern], settings);
}

function choiceOf(rules: Rule[], types: Filter | undefined): Walk {
  return {
    ...(rules.length > 0 && { enters: lastWins(rules, true), forces: lastWins(rules, false) }),
    ...((rules.length > 0 || types !== undefined) && {
      picks: lastWins(rules, !rules.some(({ includes }) => includes) && (types ?? true)),
    }),
  };
}

function ruleOf(glob: string, ignoresCase: boolean): Rule {
  const matches = ignoreLine(glob.replace(/^!/, ""), ignoresCase);
  return { matches, includes: matches === "maybe" && glob[0] !== "!" ? undefined : glob[0] !== "!" };
}

function walkOf(call: Call): Walk {
  const unrestricted = usesOf(call, "-u").length;
  const usesIgnores = (kind: string): boolean => !isOn(call, `--no-ignore-${kind}`, `--ignore-${kind}`);
  const usesNoIgnores =
    unrestricted > 0 || isOn(call, "--no-ignore", "--ignore") || hasFlag(call, "--ignore-file-case-insensitive");
  const ignoreFiles = [
    ...(usesIgnores("dot") ? DOT_IGNORE_FILES : []),
    ...(usesIgnores("vcs") ? [".gitignore", ...(usesIgnores("exclude") ? [".git/info/exclude"] : [])] : []),
  ];
  const rules = globRules(call);
  const types = typesOf(call);
  // A `!` line in an ignore file that is not read here, such as that of --ignore-file, brings a hidden file back.
  const readsOthers =
    hasFlag(call, "--ignore-file", "--ignore-file-case-insensitive", "--no-require-git") ||
    (usesNoIgnores && hasFlag(call, "--ignore", "--ignore-dot", "--ignore-vcs", "--ignore-exclude"));
  const unhides = readsOthers ? "maybe" : (types ?? false);
  return {
    hidden: unrestricted > 1 || isOn(call, "--hidden", "--no-hidden"),
    followsLinks: isOn(call, "-L", "--no-follow"),
    ...depthOf(call, "--max-depth"),
    ignoreFiles: usesNoIgnores ? [] : ignoreFiles,
    ...(!usesIgnores("parent") && { ignoresAbove: false }),
    ...choiceOf(rules, types),
    ...(unhides !== false && { unhides }),
    ...(!hasFlag(call, "--no-config") && { flagsFrom: FLAGS_FROM }),
    // Every --iglob counts after every -g.
    skips: hasFlag(call, "--iglob") ? { file: "--iglob !%", folder: "--iglob !%" } : SKIPS,
  };
}

function globRules(call: Call): Rule[] {
  const ignoresCase = isOn(call, "--glob-case-insensitive", "--no-glob-case-insensitive");
  return ["-g", "--iglob"].flatMap((name) =>
    usesOf(call, name).flatMap((use) =>
      (textsGiven(use) ?? [""]).map((given): Rule => {
        // `-g=*.ts` drops the equals sign.
        const glob = use.attached && use.name === "-g" ? given.replace(/^=/, "") : given;
        return ruleOf(glob, ignoresCase || name === "--iglob");
      }),
    ),
  );
}

function typesOf(call: Call): Filter | undefined {
  const added = valuesOf(call, "--type-add");
  const types = valuesOf(call, "-t").map(({ text, unknown }): Filter => {
    if (unknown || added.some((word) => word.unknown)) return "maybe";
    const globs = added
      .filter((word) => word.text.startsWith(`${text}:`))
      .map((word) => word.text.slice(text.length + 1));
    const own = globs.map((glob): Filter => (glob.includes(":") ? "maybe" : ignoreLine(glob, false)));
    return any(ofType(text), ...own);
  });
  return types.length > 0 ? any(...types) : undefined;
}
