// What the variable of `command | while read name` gets, where the command's output has a known shape.

import type { Argument } from "../model/argument.js";
import type { Bound } from "../model/bound.js";
import type { Command, Output } from "../model/command.js";
import { flatMap } from "../model/lists.js";
import type { List, While } from "../syntax/tree.js";
import { feeds } from "./input.js";
import { knownOutput } from "./ledger.js";
import type { Step } from "./step.js";
import { boundsOnceSplit, itemShape, type Shape } from "./value.js";

const PLAIN_READ = /^(IFS=(?:''|"")? )?read((?: -r| -r?d (?:''|""))*) ([A-Za-z_]\w*)$/;

// A command that reads part of a loop's input leaves `read` in the middle of a name. These never do.
const NEVER_READS = /^(?:echo|printf|test|\[|:|true|false|continue|break|basename|dirname|realpath|ls|stat|du)$/;
// Nor do these, with one unknown word as their file. No flag may take that word for its value, as in `head -c "$n"`.
const READERS = [
  "(?:cat|wc)(?: -[a-z]+)*",
  String.raw`(?:head|tail)(?: -[cn] ?\+?\d+| -\d+| -[qv])*`,
  "file(?: -[bi]+)*",
  String.raw`(?:grep(?: -[cilnoqvwEFH]+)*|rg(?: -[cilnoqvwFH]+)*) [^- \0]\S*`,
  String.raw`sed -n [\d,]+p`,
].join("|");
const READS_ITS_OPERAND = new RegExp(`^(?:${READERS}) \0$`);
// Nor do these, with an input of their own. Others can still reach the loop's: `read -u 10 -n 4 x <<< a`.
const FILTERS = new RegExp(`^(?:${READERS})$|^(?:cat|wc|head|tail|grep|cut|tr|sort|uniq|nl|paste|jq)(?: |$)`);

// A path that may lead to /dev/fd or /proc. Links are not seen.
const NEAR_DESCRIPTORS = /^\/(?:\.?\/)*(?:\.?$|dev|proc|[^/]*[*?[])|(?:^|\/)\.[.*?[]/;

/** The variable, with its shape if each round starts at the start of an item, and if it may not. */
export interface Item {
  readonly name: string;
  readonly whole: Shape;
  readonly partial: Shape;
}

/** The item, if the condition is one plain `read` that cuts the output where its items end. */
export function itemOf({ kind, condition }: While, step: Step): Item | null {
  const [, ifs, flags = "", name] = (kind === "while" && PLAIN_READ.exec(typedText(condition, step))) || [];
  const output = name && outputFeeding(step);
  if (!output || flags.includes("d") !== (output.terminator === "\0")) return null;
  const item = { ...itemShape(output), mayBeEmpty: output.prefix === "" };
  const isNumber = output.shape === "integer" || output.shape === "hash";
  const partial: Shape = { ...item, prefix: "", neverFlag: isNumber, mayBeEmpty: true, bounds: null };
  if (output.shape !== "text") return { name, whole: item, partial };
  // A name may hold a newline, and `read` drops blanks and backslashes unless it is told not to.
  const isIntact = output.terminator === "\0" && ifs !== undefined && flags.includes("r");
  const keepsPrefix = output.terminator === "\0" && /^[^\s\\]+$/.test(item.prefix);
  const bounds = isIntact ? item.bounds : boundsOnceSplit(item.bounds);
  return { name, whole: { ...(isIntact || keepsPrefix ? item : partial), bounds }, partial };
}

/** The text of a list that is one statement, else "". */
function typedText(list: List, { scope }: Step): string {
  const [pipeline, other] = flatMap(list, ({ pipelines }) => pipelines);
  const isOne = !other && !list[0]?.background && !pipeline?.negated && pipeline?.stages.length === 1;
  return isOne && pipeline.stages[0] ? scope.ledger.script.source.slice(...pipeline.stages[0].span) : "";
}

/** What is known of the output that a statement reads: through a pipe, or from `< <(command)`. */
function outputFeeding({ statement, input, context }: Step): Output | null {
  const { outputs } = context.ledger;
  if (input.kind === "pipe") return knownOutput(input.from, context.ledger);
  const [redirect, other] = statement.redirects.filter(feeds);
  const isAlone = redirect?.operator === "<" && !other && context.input.kind === "inherited";
  const part = isAlone ? redirect.target.parts[0] : null;
  return (part?.kind === "substitution" && part.opener === "<(" && outputs.get(part)) || null;
}

/** Whether the command certainly reads nothing from the input of the loop that it is in. */
export function leavesInput({ kind, words, redirections, input, directories }: Command): boolean {
  const texts = words.map(({ text, unknown }) => (unknown ? (unknown.several ? "-" : "\0") : text.replace(/\s/g, "_")));
  if (kind === "syntax" || NEVER_READS.test(texts[0] ?? ":")) return true;
  if (!directories || directories.some((directory) => NEAR_DESCRIPTORS.test(directory))) return false;
  if (input.kind !== "pipe" && input.kind !== "text") {
    return READS_ITS_OPERAND.test(texts.join(" ")) && !mayNameInput(words.at(-1) as Argument);
  }
  const isRewired = redirections.some(({ operator }) => operator === "<" || operator === "<&");
  return FILTERS.test(texts.join(" ")) && !words.some(mayNameInput) && !isRewired;
}

/** Whether the word may be `-`, or a path such as /dev/stdin. */
function mayNameInput({ text, unknown }: Argument): boolean {
  const starts = unknown ? unknown.bounds?.flatMap(startsOf) : [text];
  return starts?.some((start) => start === "-" || NEAR_DESCRIPTORS.test(start)) ?? true;
}

function startsOf(bound: Bound): readonly string[] {
  return bound.kind === "glob" ? [bound.pattern] : [bound.root, ...bound.directories];
}
