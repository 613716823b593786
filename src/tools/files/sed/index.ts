// sed, and the files that `sed -i` rewrites. script.ts reads the script.
// GNU sed takes a backup suffix only in the flag's own word, and BSD sed also from the next word.

import type { Action } from "../../../model/action.js";
import { type Argument, literalIn } from "../../../model/argument.js";
import type { ToolTable } from "../../../model/tool-schema.js";
import { sortWords } from "../../../schema/sort-words.js";
import { reads, writes, writesAnywhere } from "../../common/actions.js";
import { type Call, hasFlag, type Report, usesOf } from "../../common/analyzer.js";
import { readSed } from "./script.js";

export const SED_TOOLS: ToolTable = {
  "sed|gsed": {
    name: "sed",
    source: "sed --help, GNU sed 4.9; Apple's text_cmds 199",
    analyzer: analyzeSed,
    flags: `-n,--quiet,--silent -E,-r,--regexp-extended -s,--separate -u,--unbuffered -z,--null-data --debug --sandbox
      --line-length=COUNT -e,--expression=SED -i,--in-place[=TEXT]`,
    raises: { write: "-I[=TEXT]" },
    refuses: {
      "-f,--file=FILE": "takes its program from a file",
      "--posix": "changes how the script is read",
      "--follow-symlinks": { effect: "write", reason: "makes -i rewrite the file that a link leads to" },
    },
    operands: "SED FILE...",
    when: { "-i": { effect: "write", operands: "TEXT..." }, "-e -f": { operands: "FILE..." } },
  },
};

/** How GNU sed or BSD sed reads the arguments. */
interface Run {
  /** The operand that is the script, unless `-e` gives that. */
  readonly script: Argument | undefined;
  readonly files: readonly Argument[];
  readonly suffix: string;
}

// GNU sed puts the file's name in place of a `*` in the suffix, which can so lead to another folder.
const PLAIN_SUFFIX = /^[\w.~-]*$/;
// A very long one is read in pieces, any of which may be a command.
const PLAIN_PATH = /^[\w./@+-]{1,1000}$/;
// Each backup's name repeats the suffix, so a longer one would take quadratic memory.
const LONGEST_SUFFIX = 32;

/** Reports the files and their backups as edits, for both seds. */
export function analyzeSed(matched: Call): Report {
  if (!hasFlag(matched, "-i")) return {};
  const call = withWords(matched, matched.words);
  const reports = runsOf(call).map((run) => reportOn(run, call));
  const findings = reports.flatMap((report) => report.findings ?? []);
  return {
    // A file's name that BSD sed cannot read as a script only makes it fail, so that finding is dropped.
    findings: findings.filter(({ code, clearedBy }) => code !== "unknown-argument" || clearedBy === "extraSafe"),
    actions: reports.flatMap((report) => report.actions ?? []),
    onlyWritesItsTargets: findings.length === 0 && isPlain(call),
    prints: findings.every(({ code }) => code === "unknown-argument") ? "nothing" : undefined,
  };
}

function withWords(call: Call, words: readonly Argument[]): Call {
  const { flags, operands } = sortWords(call.tool, words);
  return { ...call, words, flags, operands };
}

/** The flags that stand after an operand, where BSD sed takes them for files. */
function lateFlags({ words, flags, operands }: Call): Call["flags"] {
  const first = operands.find(({ text }) => text !== "");
  const late = new Set(first ? words.slice(words.indexOf(first)) : []);
  return flags.filter(({ word }) => late.has(word));
}

function isPlain(call: Call): boolean {
  const [use, another] = usesOf(call, "-i");
  if (another || hasFlag(call, "-f") || call.words.some(({ unknown }) => unknown)) return false;
  return PLAIN_SUFFIX.test(use?.values[0]?.text ?? "") && lateFlags(call).length === 0;
}

function runsOf(call: Call): Run[] {
  const [use] = usesOf(call, "-i");
  const gnu = runOf(call, use?.values[0]?.text ?? "");
  const next = use?.name === "-i" && !use.attached && call.words[call.words.indexOf(use.word) + 1];
  if (!next) return [gnu];
  const bsd = bsdRun(call, next);
  // No command is called `.`, so `sed -i .bak p file` fails in GNU sed, and `sed -i p .plans/a` in BSD sed.
  return [gnu, ...(isOnlyPath(bsd.script, call) ? [] : [bsd])].filter(({ script }) => script?.text[0] !== ".");
}

function runOf(call: Call, suffix: string): Run {
  const script = hasFlag(call, "-e", "-f") ? undefined : call.operands[0];
  return { script, files: call.operands.filter((word) => word !== script && word.text !== ""), suffix };
}

/** BSD sed stops at the first file that is missing, as one called `-e` is. */
function bsdRun(call: Call, suffix: Argument): Run {
  const words = call.words.filter((word) => word !== suffix);
  const [stop] = lateFlags(withWords(call, words));
  return runOf(withWords(call, stop ? words.slice(0, words.indexOf(stop.word)) : words), suffix.text);
}

/** Whether BSD sed fails on the path in its script's place, as on `src/a.ts`. For `work/a.md` it writes `ork/a.md`. */
function isOnlyPath(script: Argument | undefined, call: Call): boolean {
  if (!script || !PLAIN_PATH.test(script.text)) return false;
  const { findings = [] } = readSed(script, call);
  return findings.length > 0 && findings.every(({ effect }) => effect === "unknown");
}

function reportOn({ script, files, suffix }: Run, call: Call): Report {
  const { findings, actions = [] }: Report = script && !script.unknown ? readSed(script, call) : {};
  const backupOf = (file: Argument): Action =>
    suffix.length > LONGEST_SUFFIX
      ? writesAnywhere(file, call)
      : writes(literalIn(file, file.text + suffix), call, "edit");
  const edits = files.flatMap((file): Action[] => [
    reads(file, call),
    writes(file, call, "edit"),
    ...(suffix === "" || file.unknown ? [] : [backupOf(file)]),
  ]);
  return { findings, actions: [...actions, ...edits] };
}
