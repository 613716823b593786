// A jq program can read more than its input. It cannot compute a function's name, so scanning its text is enough.

import type { Action } from "../../model/action.js";
import type { Argument } from "../../model/argument.js";
import type { ToolTable } from "../../model/tool-schema.js";
import { filesAmong, reads, readsAnything, reveals } from "../common/actions.js";
import { type Call, hasFlag, type Report, usesOf } from "../common/analyzer.js";

export const JQ_TOOLS: ToolTable = {
  // The language has no way to write a file or run a program.
  jq: {
    source: "jq --help and manual, versions 1.6 and 1.8",
    inert: true,
    syntax: "permute",
    analyzer: analyzeJq,
    flags: `-hV -a,--ascii-output -b,--binary -c,--compact-output -C,--color-output -e,--exit-status -f,--from-file
      -j,--join-output -M,--monochrome-output -n,--null-input -r,--raw-output -R,--raw-input -s,--slurp -S,--sort-keys --tab
      --indent=TEXT --raw-output0 --seq --stream --stream-errors --unbuffered --args --jsonargs --arg=TEXT,TEXT
      --argjson=TEXT,TEXT --slurpfile=TEXT,FILE --rawfile=TEXT,FILE -L,--library-path=PATH`,
    operands: "TEXT FILE...",
    // Which operands are files then depends on their place.
    when: { "--args --jsonargs": { operands: "TEXT..." }, "-f": { operands: "FILE..." } },
    variables: "JQ_COLORS={*}",
  },
};

const STRING = /"(?:[^"\\]|\\.)*"?/gs;
const TOKEN =
  /[[\]{}()]|(?:(?<![\w.$])env|(?<![\w.])ENV)\b(?:\.([A-Za-z_]\w*))?|(?<![\w.$])(?:import|include|modulemeta)\b/g;
// To the shell, an unquoted `.items[0]` is a glob. What it can match holds no word that it does not.
const ONLY_INDEXES = /^(?:[^*?[\\]|\\.|\[\d*\])*$/s;

/** Reports what the program reads, and the files that stand before `--args`. */
export function analyzeJq(call: Call): Report {
  const [program] = call.operands;
  if (!program) return {};
  const texts = hasFlag(call, "-f") ? null : programsIn(program);
  const own = texts?.flatMap((text) => jqActions(text, program, call)) ?? unseenProgram(program, call);
  const [marker] = usesOf(call, "--args", "--jsonargs");
  if (!marker) return { actions: own };
  const before = new Set(call.words.slice(0, call.words.indexOf(marker.word)));
  const files = call.operands.filter((word) => (word === program ? hasFlag(call, "-f") : before.has(word)));
  return { actions: [...own, ...filesAmong(files).map((word) => reads(word, call))] };
}

/** Each program text that the word could expand to. Null if it could be any. */
export function programsIn({ text, unknown }: Argument): string[] | null {
  if (!unknown) return [text];
  const texts = unknown.bounds?.map((bound) =>
    bound.kind === "glob" && ONLY_INDEXES.test(bound.pattern) ? bound.pattern.replace(/\\(.)/gs, "$1") : null,
  );
  return texts?.every((program) => program !== null) ? texts : null;
}

/** A program that the command does not show could read any file or variable. */
export function unseenProgram(word: Argument, call: Call): Action[] {
  return [reveals(word, "environment"), readsAnything(word, call)];
}

/** The variables that the program prints, and the modules and data files that it imports. */
export function jqActions(program: string, word: Argument, call: Call): Action[] {
  // Code can stand in a string's `\( )`, and a quote in a comment.
  const isPlain = !/\\\(|#/.test(program);
  const code = (isPlain ? program.replace(STRING, '""') : program).replace(/\s+/g, " ");
  const open: string[] = [];
  const actions: Action[] = [];
  for (const { 0: token, 1: name, index } of code.matchAll(TOKEN)) {
    if ("[{(".includes(token)) open.push(token);
    else if ("]})".includes(token)) open.pop();
    else if (name) actions.push(reveals(word, "variable", name));
    else if (token === "ENV") actions.push(reveals(word, "environment"));
    else if (isPlain && open.at(-1) === "{" && isKey(code, index, index + token.length)) continue;
    else actions.push(token === "env" ? reveals(word, "environment") : readsAnything(word, call));
  }
  return actions;
}

/** As in `{env: .a}` and `{name, env}`. */
function isKey(code: string, start: number, end: number): boolean {
  const before = code
    .slice(Math.max(0, start - 2), start)
    .trim()
    .at(-1);
  const after = code.slice(end, end + 2).trim()[0];
  return /^(?:\{[:,}]|,[:}])$/.test(`${before}${after}`);
}
