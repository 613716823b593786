// Matches a command's words against its tool's schema.

import { type Argument, couldBeFlag, literalIn, textsOf, unproved, wordFrom } from "../model/argument.js";
import { askFinding, excerpt, type Finding } from "../model/finding.js";
import { flatMap } from "../model/lists.js";
import { flagOf, type Tool } from "./compile.js";
import type { FlagUse } from "./flags.js";
import { type Form, selectForm } from "./forms.js";
import type { Slot } from "./notation.js";
import { type Fact, fillOperands, fillSlot, found, isDescription, raised } from "./slots.js";
import { type SortedWords, sortWords } from "./sort-words.js";

/** One way in which a tool may read its arguments. */
export interface Reading {
  readonly form: Form;
  readonly flags: readonly FlagUse[];
  readonly operands: readonly Argument[];
  readonly facts: readonly Fact[];
}

/** One command's words, read by its tool's schema. */
export interface Match extends SortedWords {
  /** GNU's reading, then BSD's and the subcommand's own where they differ. A request for help has none. */
  readonly readings: readonly Reading[];
}

/** Reads a command by its tool's schema. `words[0]` is the program. */
export function match(program: Tool, words: readonly Argument[]): Match {
  const sorted = sortWords(program, words);
  const { tool, flags, operands, possibleFlags } = sorted;
  if (sorted.printsHelp) return { readings: [], ...sorted };

  const owner = words[0] as Argument;
  const first = read(tool, owner, flags, operands);
  const facts = [...flatMap(flags, (use) => valueFacts(use, tool)), ...first.facts];
  const unsure = tool.schema.inert || possibleFlags.length === 0 ? [] : possibleFlagFindings(possibleFlags, facts);
  const late = flags.some((use) => isRedefined(use, tool)) ? match(program, subcommandsFirst(sorted, words)) : null;
  const readings = [
    { form: first.form, flags, operands, facts },
    ...bsdReading(sorted, words),
    ...(late?.readings ?? []),
  ];
  const findings = [...unsure, ...sorted.findings, ...(late?.findings ?? [])];
  const { chain, isListed, printsHelp, unlisted } = sorted;
  return { readings, tool, chain, isListed, printsHelp, flags, operands, possibleFlags, unlisted, findings };
}

/** The command as patterns see it: without the program's path, and without the flags before a subcommand. */
export function canonicalText({ tool, chain }: Match, words: readonly Argument[]): string {
  let text = tool.path;
  for (const word of textsOf(words.slice((chain.at(-1) ?? 0) + 1))) text += ` ${word}`;
  return text;
}

function possibleFlagFindings(possibleFlags: readonly Argument[], facts: readonly Fact[]): Finding[] {
  const pathIn = (fact: Fact): Argument[] =>
    fact.kind === "role" && ["FILE", "TREE", "PATH"].includes(fact.meaning) ? [fact.word] : [];
  const paths = new Set(flatMap(facts, pathIn));
  return possibleFlags.map((word) => couldBeFlag(word, paths.has(word)));
}

/** A subcommand may read the global flags before it by its own rules: in `kubectl -o out kustomize`, `out` is a file. */
function isRedefined({ flag, name, tool }: FlagUse, leaf: Tool): boolean {
  return tool.globalFlags.some((flags) => flags.get(name) === flag) && flagOf(leaf, name) !== flag;
}

function subcommandsFirst({ chain }: SortedWords, words: readonly Argument[]): Argument[] {
  const isName = (_: Argument, index: number): boolean => index === 0 || chain.includes(index);
  return [...words.filter(isName), ...words.filter((word, index) => !isName(word, index))];
}

/** BSD tools, and GNU tools in POSIX mode, take everything from the first operand on as an operand. */
function bsdReading({ tool, flags, operands }: SortedWords, words: readonly Argument[]): Reading[] {
  const start = operands[0] ? words.indexOf(operands[0]) : words.length;
  if (tool.syntax === "permute" || start + operands.length >= words.length) return [];
  const rest = words.slice(start);
  const late = new Set(rest);
  const reading = read(
    tool,
    words[0] as Argument,
    flags.filter(({ word }) => !late.has(word)),
    rest,
  );
  // A file that is named like a flag is not worth reporting, and an inert tool has nothing else to report.
  const namesFlag = (fact: Fact): boolean => fact.kind === "role" && !fact.word.unknown && fact.word.text[0] === "-";
  const counts = (fact: Fact): boolean => (isDescription(fact) ? !namesFlag(fact) : !tool.schema.inert);
  return [{ ...reading, facts: reading.facts.filter(counts) }];
}

/** Picks the form, and checks the flags and operands against that. */
function read(tool: Tool, owner: Argument, flags: readonly FlagUse[], operands: readonly Argument[]): Reading {
  const { form, undecided } = selectForm(tool, flags);
  const facts = [
    ...(tool.schema.inert ? [] : undecided).map((word) =>
      found(unproved(word, `change what ${excerpt(tool.path)} does`)),
    ),
    ...flatMap(flags, (use) => raiseOf(use, form)),
    ...operandFacts(tool, form, flags, operands),
    ...missingOperands(tool, form, owner, operands),
  ];
  const language = form.operands.at(-1)?.language;
  if (language) facts.push({ kind: "language", language, words: operands.slice(form.operands.length - 1), owner });
  return { form, flags, operands, facts };
}

function raiseOf({ flag, name, values, word, tool }: FlagUse, form: Form): Fact[] {
  if (!flag.raise || form.forgives.includes(flag)) return [];
  // Where an output flag points decides, not that it is there.
  if (flag.raise === "write" && flag.values[0]?.isTarget && values[0]?.unknown === null) return [];
  return [raised(flag.raise, `${tool.path} ${name}`, word, `${tool.path} ${flag.name}`, flag.why)];
}

function operandFacts(tool: Tool, form: Form, flags: readonly FlagUse[], operands: readonly Argument[]): Fact[] {
  const checked = tool.schema.inert ? operands.filter((word) => !word.unknown) : operands;
  const facts = fillOperands(tool.path, form.operands, checked);
  // In `grep -m {1,key} file`, the value's second word is an operand, and moves the others along.
  const all = [...flatMap(flags, spillingValues), ...operands];
  if (all.length === checked.length) return facts;
  const descriptions = fillOperands(tool.path, form.operands, all).filter(isDescription);
  return [...facts.filter((fact) => !isDescription(fact)), ...descriptions];
}

function missingOperands({ path }: Tool, form: Form, owner: Argument, operands: readonly Argument[]): Fact[] {
  const certain = operands.filter((word) => !word.unknown?.vanishes).length;
  if (certain < form.required) {
    const message = `${excerpt(path)} only reads when it is given ${form.required} operands`;
    return [found(askFinding("unknown-argument", message, owner.span, undefined, path))];
  }
  if (form.defaultOperand === undefined || certain >= form.operands.length) return [];
  return fillSlot(form.operands.at(-1) as Slot, literalIn(owner, form.defaultOperand), false, path);
}

/** The values in words of their own that may be more or fewer than one word. */
function spillingValues({ flag, values, attached }: FlagUse): Argument[] {
  const last = flag.values.at(-1);
  if (last?.language || last?.greedy) return [];
  return values.slice(attached ? 1 : 0).filter((value) => value.unknown?.several);
}

function valueFacts(use: FlagUse, leaf: Tool): Fact[] {
  const { flag, name, word, values, attached, tool } = use;
  const languageAt = flag.values.findIndex((slot) => slot.language);
  const facts = flatMap(values.slice(0, languageAt < 0 ? undefined : languageAt), (value, index) => {
    const slot = flag.values[index] ?? (flag.values.at(-1) as Slot);
    const fill = (text: Argument): Fact[] => fillSlot(slot, text, attached && index === 0, `${tool.path} ${name}`);
    // `rg -f=list` drops the equals sign, and `grep -f=list` keeps it.
    const mayDropSign = attached && index === 0 && name.length === 2 && value.text[0] === "=";
    const filled = [...fill(value), ...(mayDropSign ? fill(wordFrom(value, 1)).filter(isDescription) : [])];
    return tool.schema.inert && value.unknown ? filled.filter(isDescription) : filled;
  });
  for (const value of tool.schema.inert ? [] : spillingValues(use)) {
    if (!isAbsorbed(value, tool, leaf)) facts.push(found(unproved(value, "be several words", "Put it in quotes.")));
  }
  const language = flag.values[languageAt]?.language;
  return language ? [...facts, { kind: "language", language, words: values.slice(languageAt), owner: word }] : facts;
}

/** Whether a value's further words can only be harmless operands. If it yields none, the flag takes the next word. */
function isAbsorbed({ unknown }: Argument, tool: Tool, leaf: Tool): boolean {
  if (!unknown?.neverFlag || unknown.vanishes || tool !== leaf || tool.subcommands || tool.verbs) return false;
  return [tool.plainForm, ...tool.otherForms].every(
    ({ operands }) => operands.at(-1)?.repeats && operands.every((operand) => operand.takesAnything),
  );
}
