import type { Argument } from "../../model/argument.js";
import type { ToolTable } from "../../model/tool-schema.js";
import { mightReveal, reveals } from "../common/actions.js";
import { type Call, hasFlag, type Report, usesOf, valuesOf } from "../common/analyzer.js";
import { REPORTER, SOURCES } from "./base-schemas.js";

export const PS_TOOLS: ToolTable = {
  ps: {
    ...REPORTER,
    source: `${SOURCES.procps}, with ps.c of adv_cmds-237`,
    syntax: "permute",
    flags: `-acdefhjlmrvwxyAEFLMPSTX -H,--forest -N,--deselect -C=TEXT -g,--group=TEXT -G,--Group=TEXT -o,--format=TEXT
      -O=TEXT -p,--pid=TEXT -q,--quick-pid=TEXT -s,--sid=TEXT -t,--tty=TEXT -u,--user=TEXT -U,--User=TEXT --ppid=TEXT
      --sort=TEXT --headers --no-headers,--no-header,--no-heading,--no-headings --context --cumulative
      --cols,--columns,--width=TEXT --rows,--lines=TEXT`,
    analyzer: analyzePs,
    // These variables can make -e print the environment.
    variables: "PS_PERSONALITY PS_FORMAT CMD_ENV I_WANT_A_BROKEN_PS COMMAND_MODE",
  },
};

// An `e` in a cluster of BSD options, before any letter that takes the rest as its value.
const BSD_E = /^[^kOopqtU]*[eE]/;
const WHOLE_BSD_CLUSTER = /^-?[acefghjlmnrsuvwxEHMSTXZ\d]+(?:$|[kOopqtU])/;
const AWAITS_VALUE = /^[^kOopqU]*[kOopqU]$/;

// If flags conflict, procps reads them all again as BSD options: `ps -ef -o args` is `ps efo args`.
const COMPATIBLE_FLAGS = [/^[AacdeFfHjLlMNPpqwy]*$/, /^[AadeHLNopqw]*$/, /^[AadeFfjlNpqTw]*$/, /^[AadeNopqTw]*$/];

/** Reports whether ps prints each process's environment or arguments, on Linux or on macOS. */
export function analyzePs(call: Call): Report {
  const words = environmentWords(call);
  const certain = words.find(({ unknown }) => !unknown);
  if (certain) return { actions: [reveals(certain, "environment")] };
  // The word in `ps -p $PID` is hardly ever an option.
  return words.length > 0 || showsArguments(call) ? { actions: [mightReveal(call.program)] } : {};
}

/** Without a list of columns, macOS prints the arguments. Only `ps` and `ps -p 1`, which list few processes, pass. */
function showsArguments(call: Call): boolean {
  const { operands, flags } = call;
  const bsdColumns = operands.filter((_, index) => /^[acxw]*o$/.test(operands[index - 1]?.text ?? ""));
  const columns = [...valuesOf(call, "-o"), ...bsdColumns];
  if (columns.length === 0)
    return operands.length > 0 || usesOf(call, "-p", "-q", "--no-headers").length < flags.length;
  return (
    hasFlag(call, "-f", "-F", "-O", "-j", "-l", "-v") ||
    columns.some(({ text }) => /\b(?:args|cmd|command)\b|%a/i.test(text)) ||
    operands.some((word) => !bsdColumns.includes(word) && !/^(?:[acxw]*o?|[\d,]+)$/.test(word.text))
  );
}

/** The words that may make it print the environment. */
function environmentWords(call: Call): Argument[] {
  const { operands, flags } = call;
  const isOptions = (index: number): boolean => {
    const before = operands[index - 1];
    return !before || before.unknown !== null || !AWAITS_VALUE.test(before.text);
  };
  const shown = [
    ...flags.filter(({ name }) => name === "-E" || (name === "-e" && mayReadAsBsd(call))).map(({ word }) => word),
    ...operands.filter(
      (word, index) => couldBeAnyText(word) || (!word.unknown && isOptions(index) && BSD_E.test(word.text)),
    ),
    // These flags take no value as BSD options, so `ps -uex` is `ps uex`.
    ...valuesOf(call, "-C", "-g", "-s", "-t", "-u").filter(
      (word) => couldBeAnyText(word) || (WHOLE_BSD_CLUSTER.test(word.text) && BSD_E.test(word.text)),
    ),
    ...valuesOf(call, "-o", "-O").filter(couldBeAnyText),
    ...[...operands, ...valuesOf(call, "-o", "-O")].filter(({ text }) => /\benviron\b/.test(text)),
  ];
  const spilling = flags
    .flatMap(({ values }) => values)
    .filter((word) => couldBeAnyText(word) && word.unknown?.several);
  return [...shown, ...spilling];
}

/** A number, such as the output of `$(pgrep node)`, cannot hold an option. */
function couldBeAnyText({ unknown }: Argument): boolean {
  return unknown !== null && (unknown.carriesData || unknown.bounds !== null);
}

function mayReadAsBsd({ flags, operands }: Call): boolean {
  const letters = flags.map(({ flag }) => flag.names.find((name) => name.length === 2)?.[1] ?? "").join("");
  return operands.length > 0 || !COMPATIBLE_FLAGS.some((pattern) => pattern.test(letters));
}
