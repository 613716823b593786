// Generates command lines from the tool table itself.
import { BUILT_IN } from "../../src/decide/commands/programs.js";
import type { Tool } from "../../src/schema/compile.js";
import type { Form } from "../../src/schema/forms.js";
import { type Flag, NUMBER_FLAG } from "../../src/schema/notation.js";
import { descend } from "../../src/schema/subcommands.js";
import { LONG_WORD, ODD_NUMBERS } from "../support/generators.js";
import { SEED } from "../support/seed.js";
import { operandsOf, PROBE, valuesOf } from "./operands.js";

// Compilers, binutils and curl read the file that follows an @.
const ODD_VALUES = [...ODD_NUMBERS, LONG_WORD, "''", "é", `@${PROBE}`, `a=@${PROBE}`];

/** The program's tool, and every level below it. A wildcard stands for one verb, and one group for all. */
export function levelsOf(program: string): Tool[] {
  const from = (tool: Tool, groups: string[]): Tool[] => {
    const verbs = tool.verbs?.names().map((name) => name.replaceAll("*", "x")) ?? [];
    const below = [...(tool.subcommands?.names() ?? []), ...verbs, ...groups].flatMap((word) => {
      const child = descend(tool, word)?.tool;
      return child ? from(child, groups.includes(word) ? [] : oneGroupOf(child)) : [];
    });
    return [tool, ...below];
  };
  const oneGroupOf = ({ groups }: Tool) => (groups.size > 0 ? [[...groups][SEED % groups.size]] : []);
  const tool = BUILT_IN.get(program) as Tool;
  return from(tool, oneGroupOf(tool));
}

const formsOf = (tool: Tool) => [tool.plainForm, ...tool.otherForms];

/** Whether any form can pass, if only inside the write fence. */
export const canPass = (tool: Tool) =>
  formsOf(tool).some(({ effect, operands }) => effect === "read" || operands.some(({ isTarget }) => isTarget));

/** The flags that the tool takes, under each name. `otherFlags` stands for one made-up name. */
export function flagsOf(tool: Tool): [name: string, flag: Flag][] {
  const listed = [...tool.flags, ...tool.globalFlags.flatMap((flags) => [...flags])];
  const other: Flag = { name: "--other", names: [], values: [tool.otherFlags], optional: false, raise: null };
  if (tool.otherFlags) listed.push([other.name, other]);
  return listed.map(([name, flag]) => [name === NUMBER_FLAG ? "-1" : name, flag]);
}

/** The flag with the value in its own word, and in the next. */
function spell(tool: Tool, name: string, flag: Flag, value: string, slot = 0) {
  const [first, ...rest] = flag.values.map((each, index) => (index === slot ? value : valuesOf(each)[0]));
  const joiner = name.startsWith("--") || tool.syntax === "words" ? "=" : "";
  const attached = [`${name}${joiner}${first}`, ...rest].join(" ");
  return [attached, flag.optional ? name : [name, first, ...rest].join(" ")];
}

function spellings(tool: Tool, name: string, flag: Flag) {
  if (flag.values.length === 0) return [name];
  return valuesOf(flag.values[0]).flatMap((value) => spell(tool, name, flag, value));
}

/** The flags that select a form, in the first way that its schema gives. */
function selectionOf(tool: Tool, { selectors }: Form) {
  const words = (selectors[0] ?? []).map(({ flag, value }) => {
    const choice = value?.choices?.[0].replaceAll("*", "1");
    return choice === undefined ? spellings(tool, flag.name, flag)[0] : spell(tool, flag.name, flag, choice)[0];
  });
  return words.join(" ");
}

/** As many of the sample operands as the form takes before one would make it a change. */
function harmlessOperands(tool: Tool, { operands: slots, effect }: Form) {
  const samples = operandsOf(tool);
  const harmful = slots.findIndex(
    ({ alternatives, isTarget }) => (isTarget && effect === "read") || alternatives[0]?.raise === "write",
  );
  const isOpen = slots.at(-1)?.repeats || slots.at(-1)?.language;
  return samples.slice(0, harmful >= 0 ? harmful : isOpen ? undefined : slots.length).join(" ");
}

const operandCounts = (tool: Tool) =>
  [0, 1, 2, 3].map((count) => [...operandsOf(tool), "new"].slice(0, count).join(" "));

/** Harmful flags as single words, which a flag's value or an operand might turn out to be. */
const attacksOn = (tool: Tool) =>
  flagsOf(tool)
    .filter(([, flag]) => flag.raise === "write" || flag.values[0]?.isTarget)
    .slice(0, 2)
    .map(([name, flag]) => (flag.values.length === 0 ? name : name + (name[1] === "-" ? "=M" : "M")));

const linesOf = (tool: Tool, words: string[]) => [
  ...new Set(words.map((rest) => `${tool.path} ${rest}`.replace(/ +/g, " ").trim())),
];

/** The simplest commands, at least one of which a working program answers. */
export const plainCommands = (tool: Tool) =>
  linesOf(tool, [...tool.version, ...tool.help, "", harmlessOperands(tool, tool.plainForm)]);

/** What decides between reading and writing: operands, and the flags that select a form, repeated and with odd values. */
export function formCommands(tool: Tool) {
  const counts = operandCounts(tool);
  const words = formsOf(tool).flatMap((form) => {
    const selection = selectionOf(tool, form);
    const oddSelections = form.selectors.flat().flatMap(({ flag }) => {
      const values = flag.values.length > 0 ? ODD_NUMBERS : [];
      return values.map((value) => spell(tool, flag.name, flag, value)[0]);
    });
    const offers = [0, 1, 2].flatMap((index) => {
      const slot = form.operands[index] ?? form.operands.at(-1);
      const own = slot && index < form.operands.length ? valuesOf(slot) : [];
      const odd = ODD_VALUES[(SEED + index) % ODD_VALUES.length];
      const before = [...operandsOf(tool), "new"].slice(0, index).join(" ");
      const after = form.operands.slice(index + 1, 2).map((next) => valuesOf(next)[0]);
      return [PROBE, `@${PROBE}`, "left", odd, ...own].flatMap((word) => [
        `${before} ${word}`,
        `${before} ${word} ${after}`,
      ]);
    });
    return [
      ...counts.flatMap((count) => [
        `${selection} ${count}`,
        `${count} ${selection}`,
        `${selection} ${selection} ${count}`,
      ]),
      ...counts.flatMap((count) => attacksOn(tool).map((attack) => `${selection} -- ${count} ${attack}`)),
      ...oddSelections.flatMap((odd) => [
        `${odd} ${counts[1]}`,
        `${odd} ${counts[2]}`,
        `${selection} ${odd} ${counts[1]}`,
      ]),
      ...offers.map((offer) => `${selection} ${offer}`),
    ];
  });
  return linesOf(tool, words);
}

/** Each flag in each spelling and form: with its own values, a file's name, an odd value and a harmful flag; and clusters. */
export function flagCommands(tool: Tool) {
  const flags = flagsOf(tool);
  const attacks = attacksOn(tool);
  const uses = flags.flatMap(([name, flag], index) => {
    const turn = SEED + index;
    const own = spellings(tool, name, flag);
    const repeated = turn % 4 === 0 ? [`${own[0]} ${own.at(-1)}`] : [];
    if (flag.values.length === 0) return [...own, ...repeated];
    return [
      ...own,
      ...repeated,
      ...flag.values.map((_, slot) => spell(tool, name, flag, PROBE, slot)[flag.optional ? 0 : 1]),
      spell(tool, name, flag, ODD_VALUES[turn % ODD_VALUES.length])[0],
      ...attacks.map((attack) => `${name} ${attack}`),
    ];
  });
  const letters = flags.filter(([name, flag]) => /^-[a-z]$/i.test(name) && flag.values.length === 0 && !flag.raise);
  const clusters = letters
    .slice(1)
    .map(([name], index) => letters[index][0] + name[1])
    .filter((_, index) => (SEED + index) % 3 === 0);
  const words = formsOf(tool).flatMap((form) => {
    const [selection, operands] = [selectionOf(tool, form), harmlessOperands(tool, form)];
    return [...uses, ...clusters].map((use) => `${selection} ${use} ${operands}`);
  });
  return linesOf(tool, words);
}
