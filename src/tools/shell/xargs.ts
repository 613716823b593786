import { type Argument, isLiteral, supplied, unproved } from "../../model/argument.js";
import type { ToolTable } from "../../model/tool-schema.js";
import { boundsOnceSplit, type Unknown } from "../../model/value.js";
import { type Call, hasFlag, type LanguageReader, usesOf, valuesOf } from "../common/analyzer.js";
import { fillIn } from "../common/nested-commands.js";

export const XARGS_TOOLS: ToolTable = {
  xargs: {
    source: "GNU findutils 4.9, and xargs(1) of macOS 27",
    flags: `-0,--null -r,--no-run-if-empty -t,--verbose -x,--exit -a,--arg-file=FILE -d,--delimiter=TEXT -E=TEXT
      -I=TEXT -i,--replace[=TEXT] -L=TEXT -l,--max-lines[=TEXT] -n,--max-args=TEXT -P,--max-procs=TEXT -s,--max-chars=TEXT
      --show-limits`,
    refuses: {
      "-J=TEXT": "puts the input in the middle of the command",
      "-p,--interactive -o,--open-tty": "reads from the terminal",
      "--process-slot-var=TEXT": "sets a variable for the command",
    },
    operands: "XARGS",
  },
};

// BSD replaces the marker in no more words than this.
const MAX_REPLACED = 5;
const SYMBOLS = /^(?:\{\}|[%_]+)$/;

/** Reads the command that xargs runs, which gets the input at its end or in place of a marker. */
export const readXargs: LanguageReader = (words, call, owner) => {
  if (words.length === 0) return {};
  const item = inputItemsOf(call);
  const markers = usesOf(call, "-I", "-i", "--replace");
  // BSD replaces by the last marker only, and so does GNU.
  const marker = markers.at(-1)?.values[0];
  const text = marker?.text ?? "{}";
  // A batching flag can cancel the marker.
  const batches = hasFlag(call, "-L", "-l", "-n", "--max-lines", "--max-args");
  // A marker that stays is an argument like any other: `xargs -I -oout -n2 sort -oout`.
  const mayStay = batches || words.filter((word) => word.unknown || word.text.includes(text)).length > MAX_REPLACED;
  const filling = mayStay && !SYMBOLS.test(text) ? {} : item;
  const replaced = (word: Argument): Argument =>
    isLiteral(word, text) ? supplied(text, word.span, filling) : fillIn(word, text);
  const command = markers.length === 0 ? [...words] : words.map(replaced);
  if (markers.length === 0 || batches) {
    command.push(supplied("", owner.span, { ...item, several: true, vanishes: true }));
  }
  const findings = marker?.unknown ? [unproved(marker, "stand for any part of the command")] : [];
  return { findings, commands: [{ words: command }] };
};

/** What is certain about the items that xargs takes from its input. */
function inputItemsOf(call: Call): Partial<Unknown> {
  const output = call.pipedOutput();
  const takesNul = hasFlag(call, "-0");
  const delimiters = valuesOf(call, "-d");
  if (!output || hasFlag(call, "-a") || takesNul !== (output.terminator === "\0")) return {};
  if (delimiters.some((word) => takesNul || !isLiteral(word, "\\n"))) return {};
  // Without -0, a name with a space or a newline is split, and a piece of it can be a flag.
  const { splitting, prefix, neverFlag, bounds, carriesData } = output.items;
  if (takesNul || splitting !== "any") return { prefix, neverFlag, bounds, carriesData };
  return { bounds: boundsOnceSplit(bounds), carriesData };
}
