// Commands that print the environment in some of their forms only.
import type { Argument } from "../../model/argument.js";
import { reveals } from "../common/actions.js";
import { type Analyzer, type Call, valuesOf } from "../common/analyzer.js";

/** `set`, `export` and `printenv` list every variable unless an operand or a shell option gives them other work. */
export const listsVariables: Analyzer = ({ program, flags, operands }) => {
  const isBare = operands.length === 0 && (program.text !== "set" || flags.length === 0);
  return { actions: isBare ? [reveals(program, "environment")] : [] };
};

// An `e` in a cluster of BSD options, before any letter that takes the rest as its value.
const BSD_E = /^[^kOopqtU]*[eE]/;
const WHOLE_BSD_CLUSTER = /^-?[acefghjlmnrsuvwxEHMSTXZ\d]+(?:$|[kOopqtU])/;
const AWAITS_VALUE = /^[^kOopqU]*[kOopqU]$/;

// Where procps finds flags in conflict, it reads them all again as BSD's: `ps -ef -o args` is `ps efo args`.
const WITHOUT_CONFLICT = [/^[AacdeFfHjLlMNPpqwy]*$/, /^[AadeHLNopqw]*$/, /^[AadeFfjlNpqTw]*$/, /^[AadeNopqTw]*$/];

/** Finds the words that make ps print each process's environment, on Linux or on macOS. */
export const readPs: Analyzer = (call) => {
  const { operands, flags } = call;
  const isOptions = (index: number): boolean => {
    const before = operands[index - 1];
    return !before || before.unknown !== null || !AWAITS_VALUE.test(before.text);
  };
  const shown = [
    ...flags.filter(({ name }) => name === "-E" || (name === "-e" && mayReadAsBsd(call))).map(({ word }) => word),
    ...operands.filter((word, index) => isOpen(word) || (!word.unknown && isOptions(index) && BSD_E.test(word.text))),
    // These take no value in the other dialect, so `ps -uex` is `ps uex`.
    ...valuesOf(call, "-C", "-g", "-s", "-t", "-u").filter(
      (word) => isOpen(word) || (WHOLE_BSD_CLUSTER.test(word.text) && BSD_E.test(word.text)),
    ),
    ...valuesOf(call, "-o", "-O").filter(isOpen),
    ...[...operands, ...valuesOf(call, "-o", "-O")].filter(({ text }) => /\benviron\b/.test(text)),
  ];
  const spilling = flags.flatMap(({ values }) => values).filter((word) => isOpen(word) && word.unknown?.several);
  return { actions: [...shown, ...spilling].slice(0, 1).map((word) => reveals(word, "environment")) };
};

/** Whether the word could be any text. A number, such as `$(pgrep node)` gives, carries no data. */
function isOpen({ unknown }: Argument): boolean {
  return unknown !== null && (unknown.carriesData || unknown.bounds !== null);
}

function mayReadAsBsd({ flags, operands }: Call): boolean {
  const letters = flags.map(({ flag }) => flag.names.find((name) => name.length === 2)?.[1] ?? "").join("");
  return operands.length > 0 || !WITHOUT_CONFLICT.some((pattern) => pattern.test(letters));
}
