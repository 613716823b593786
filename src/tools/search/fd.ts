// fd 8 to 10.

import { type Argument, isLiteral, literalIn, supplied } from "../../model/argument.js";
import type { Bound } from "../../model/bound.js";
import type { ToolTable } from "../../model/tool-schema.js";
import type { Filter, Walk } from "../../model/walk.js";
import { itemsOf } from "../../schema/notation.js";
import { reads } from "../common/actions.js";
import { type Call, hasFlag, type LanguageReader, type Report, valuesOf } from "../common/analyzer.js";
import { couldEndCommand, fillIn } from "../common/nested-commands.js";
import {
  depthOf,
  here,
  isOn,
  listingsOf,
  mayLackPath,
  namesFrom,
  pathsOf,
  withoutKnownPrefix,
} from "../common/search-arguments.js";
import { all, any, ignoreLine, named, not, withoutBraces } from "../common/walk-filters.js";

export const FD_TOOLS: ToolTable = {
  "fd|fdfind": {
    source: "fd 8.6 and 10.4 --help",
    analyzer: analyzeFd,
    syntax: "permute",
    flags: `-1hV -0,--print0 -a,--absolute-path -F,--fixed-strings -g,--glob -H,--hidden -i,--ignore-case -I,--no-ignore
      -l,--list-details -L,--follow -p,--full-path -q,--quiet,--has-results -s,--case-sensitive -u,--unrestricted
      -c,--color=TEXT -d,--max-depth,--maxdepth=TEXT -e,--extension=TEXT -E,--exclude=TEXT -j,--threads=TEXT -o,--owner=TEXT
      -S,--size=TEXT -t,--type=TEXT --and=TEXT --min-depth=TEXT --exact-depth=TEXT --max-results=TEXT --batch-size=TEXT
      --changed-within,--change-newer-than,--newer,--changed-after=TEXT --changed-before,--change-older-than,--older=TEXT
      --format=TEXT --ignore-contain=TEXT --path-separator=TEXT --hyperlink[=TEXT] --strip-cwd-prefix[=TEXT]
      --ignore-file=FILE --search-path=PATH -C,--base-directory=CHDIR --ignore --ignore-vcs --no-ignore-vcs
      --no-ignore-parent --no-follow --no-hidden --require-git --no-require-git --one-file-system --prune --regex
      --relative-path --show-errors -x,--exec=FD -X,--exec-batch=FD`,
    operands: "TEXT PATH...",
  },
};

const CHANGE_OUTPUT = itemsOf("-l -c -x -X -h -V --format --hyperlink");
const KINDS: Readonly<Record<string, Filter>> = {
  f: { is: "file" },
  file: { is: "file" },
  d: { is: "folder" },
  directory: { is: "folder" },
};

/** Reports the folder that fd lists, and the names that it prints. */
export function analyzeFd(call: Call): Report {
  const actions = searchesHere(call) ? [reads(literalIn(call.program, "."), call, "list")] : [];
  if (hasFlag(call, ...CHANGE_OUTPUT)) return { actions };
  const output = namesFrom(startsOf(call), foundByFd(call), hasFlag(call, "-0"));
  // Versions differ in whether they print a leading ./
  return { actions, output: withoutKnownPrefix(output) };
}

/** The paths that fd finds. Null if they could be any path. */
function foundByFd(call: Call): Bound[] | null {
  return hasFlag(call, "-a", "--path-separator") ? null : listingsOf(startsOf(call), walkOf(call), call);
}

function searchesHere(call: Call): boolean {
  return mayLackPath(call) && !hasFlag(call, "--search-path");
}

function startsOf(call: Call): Argument[] {
  return [...pathsOf(call), ...valuesOf(call, "--search-path"), ...(searchesHere(call) ? [here(call)] : [])];
}

function walkOf(call: Call): Walk {
  const anyOf = (name: string, filterOf: (text: string) => Filter): Filter[] =>
    hasFlag(call, name)
      ? [any(...valuesOf(call, name).map(({ text, unknown }) => (unknown ? "maybe" : filterOf(text))))]
      : [];
  // A glob with a slash starts at the first path in fd 8, and at the working directory later.
  const kept = not(any(...anyOf("-E", (glob) => (/^!|\/./.test(glob) ? "maybe" : ignoreLine(glob, false)))));
  const extensions = anyOf("-e", (text) =>
    /^[\w.-]+$/.test(text) ? named(`*.${text.replace(/^\.+/, "")}`, true) : "maybe",
  );
  const kinds = anyOf("-t", (text) => (Object.hasOwn(KINDS, text) ? (KINDS[text] as Filter) : "maybe"));
  const git = isOn(call, "--no-ignore-vcs", "--ignore-vcs") ? [] : [".gitignore", ".git/info/exclude"];
  return {
    hidden: isOn(call, "-H -u", "--no-hidden"),
    followsLinks: isOn(call, "-L", "--no-follow") || "names",
    ...depthOf(call, "--max-depth", "--exact-depth"),
    ignoreFiles: isOn(call, "-I -u", "--ignore") ? [] : [".fdignore", ".ignore", ...git],
    ...(hasFlag(call, "--no-ignore-parent") && { ignoresAbove: false }),
    ...(hasFlag(call, "--ignore-file", "--no-require-git") && { unhides: "maybe" }),
    enters: kept,
    picks: all(kept, patternOf(call), ...extensions, ...kinds),
    skips: { file: "-E %", folder: "-E %" },
  };
}

/** A filter that keeps every name the pattern matches. Only globs and simple regular expressions exclude anything. */
function patternOf(call: Call): Filter {
  const [pattern] = call.operands;
  if (!pattern || pattern.text === "") return true;
  if (pattern.unknown || hasFlag(call, "-p", "-F", "--regex") || pattern.text.includes("/")) return "maybe";
  if (hasFlag(call, "-g"))
    return any(...(withoutBraces(pattern.text)?.map((glob) => named(glob, true)) ?? ["maybe" as const]));
  const [, start, body, end] = /^(\^?)((?:[\w-]|\\\.|\.\*?)*)(\$?)$/.exec(pattern.text) ?? [];
  if (body === undefined) return "maybe";
  const glob = body.replace(/\\\.|\.\*?/g, (part) => (part === "\\." ? "." : part === "." ? "?" : "*"));
  return named(`${start ? "" : "*"}${glob}${end ? "" : "*"}`, true);
}

const FD_MARKER = /^\{(?:\/\/?|\/?\.)?\}$/;

/** Reads the command of `fd -x`, which gets the paths which fd finds, at its end or in place of a marker. */
export const readFdCommand: LanguageReader = (words, call, owner) => {
  const bounds = foundByFd(call);
  const command = words.map((word) => {
    if (isLiteral(word, "{}")) return supplied("{}", word.span, { several: true, bounds });
    // Doubled braces stand for one, so a closing brace changes the word too.
    const filled = fillIn(fillIn(word, "{"), "}");
    return filled.unknown ? { ...filled, unknown: { ...filled.unknown, several: true } } : filled;
  });
  if (!words.some((word) => !word.unknown && FD_MARKER.test(word.text))) {
    command.push(supplied("", owner.span, { several: true, bounds }));
  }
  const findings = words.filter(({ unknown }) => unknown && !/^[^;]/.test(unknown.prefix)).map(couldEndCommand);
  return { findings, commands: [{ words: command }] };
};
