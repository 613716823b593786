// Matches a rule such as `git push --force` against `git push origin main -f`.
import { type Argument, isLiteral, textsOf } from "../../model/argument.js";
import { flatMap } from "../../model/lists.js";
import type { Layer } from "../commands/layer.js";
import { basename } from "../commands/programs.js";

/** One flag of a command. */
interface GivenFlag {
  /** All the names that the table knows for it, or the typed one. */
  readonly names: readonly string[];
  readonly value: string | undefined;
  readonly isListed: boolean;
}

/** Whether the command is the rule's, with each of its flags and operands. */
export function hasFlagsOf(rule: Layer, command: Layer): boolean {
  const [ruleName, name] = [nameOf(rule), nameOf(command)];
  if (ruleName[0] !== name[0] || command.match?.printsHelp) return false;
  const flags = flagsOf(command);
  const wanted = flagsOf(rule);
  if (wanted.length === 0 || !wanted.every((one) => flags.some((given) => isSame(one, given)))) return false;

  const firstFlag = rule.words.findIndex(({ text }) => /^-./.test(text));
  const isLeading = (word: Argument): boolean => rule.words.indexOf(word) < firstFlag;
  const leading = [...ruleName, ...textsOf(operandsOf(rule).filter(isLeading))];
  const given = [...name, ...textsOf(operandsOf(command))];
  // The value of an unlisted flag looks like an operand, so it may stand between the rule's words.
  const mayHaveGaps = flags.some(({ isListed }) => !isListed);
  const startsAlike = mayHaveGaps ? isSubsequence(leading, given) : leading.every((word, at) => word === given[at]);
  const values = [
    ...given.slice(name.length),
    ...flatMap(flags, ({ value, isListed }) => (isListed || !value ? [] : [value])),
  ];
  return startsAlike && operandsOf(rule).every((word) => isLeading(word) || values.includes(word.text));
}

function nameOf({ match, words }: Layer): string[] {
  return match?.tool.mainPath.split(" ") ?? [basename(words[0]?.text ?? "").toLowerCase()];
}

function operandsOf({ match, words }: Layer): readonly Argument[] {
  return match?.operands ?? words.slice(1).filter(({ text }) => !/^-./.test(text));
}

function flagsOf({ match, words }: Layer): GivenFlag[] {
  const uses = match?.flags ?? [];
  const listed = uses.map(({ flag, values }) => ({ names: flag.names, value: values[0]?.text, isListed: true }));
  const end = words.findIndex((word) => isLiteral(word, "--"));
  const known = new Set([...flatMap(uses, ({ values }) => values), ...(match?.operands ?? [])]);
  const isOneName = match?.tool.syntax === "words";
  const unlisted = flatMap(words.slice(1, end < 0 ? undefined : end), (word) => {
    const [, name = "", value] = /^(-[^=\s]+)(?:=(.*))?$/s.exec(word.text) ?? [];
    if (name === "" || known.has(word)) return [];
    const own = uses.filter((use) => use.word === word);
    const isCluster = !isOneName && /^-[A-Za-z\d]+$/.test(name);
    if (!isCluster) return own.length > 0 ? [] : [{ names: [name], value, isListed: false }];
    // The letters after a flag that takes a value are that value.
    const last = own.find((use) => use.attached)?.name[1];
    const letters = [...name.slice(1, last === undefined ? undefined : name.indexOf(last, 1))];
    const unknown = letters.filter((letter) => !own.some((use) => use.name === `-${letter}`));
    return unknown.map((letter) => ({ names: [`-${letter}`], value: undefined, isListed: false }));
  });
  return [...listed, ...unlisted];
}

function isSame(wanted: GivenFlag, given: GivenFlag): boolean {
  // git and GNU tools take `--no-verif` for `--no-verify`.
  const abbreviates = (name: string, typed: string): boolean =>
    wanted.isListed && !given.isListed && /^--.../.test(typed) && name.startsWith(typed);
  const isNamed = wanted.names.some((name) => given.names.some((typed) => typed === name || abbreviates(name, typed)));
  // An unlisted flag may have its value in the next word.
  return (
    isNamed &&
    (wanted.value === undefined || wanted.value === given.value || (!given.isListed && given.value === undefined))
  );
}

function isSubsequence(wanted: readonly string[], given: readonly string[]): boolean {
  return given.reduce((found, word) => (word === wanted[found] ? found + 1 : found), 0) === wanted.length;
}
