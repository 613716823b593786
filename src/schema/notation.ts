// Parses the strings of a tool schema. A faulty one throws a SyntaxError that quotes it.
import type { FlagSyntax, Raise, Refusal } from "../model/tool-schema.js";
import { anything, choiceOf, isBinding, LANGUAGES, type Language, type Role, roleNamed } from "./roles.js";

/** Every `Raise`, in the order in which a later list of flags overrules an earlier one. */
export const RAISES: readonly Raise[] = [
  "possible",
  "credential",
  "environment",
  "network",
  "unknown",
  "write",
  "irreversible",
  "forbidden",
];

/** One way to fill a slot: with a word that has all of these roles. */
export interface Alternative {
  readonly roles: readonly Role[];
  readonly raise: Raise | null;
}

/** The place of one value or operand. */
export interface Slot {
  /** The slot as written. */
  readonly notation: string;
  /** The first that fits decides. */
  readonly alternatives: readonly Alternative[];
  readonly language: Language | null;
  /** For an operand: it takes all that remain. */
  readonly repeats: boolean;
  /** For a flag's value: it takes the words up to the next flag. */
  readonly greedy: boolean;
  /** Any word fits, and the verdict does not hang on it. */
  readonly takesAnything: boolean;
  /** The word is a path that is written, so where it lies decides. */
  readonly isTarget: boolean;
}

/** A flag under all its names. */
export interface Flag {
  /** The last of its names, which is the long one by convention. */
  readonly name: string;
  readonly names: readonly string[];
  readonly values: readonly Slot[];
  /** The value counts only in the flag's own word. */
  readonly optional: boolean;
  readonly raise: Raise | null;
  readonly why?: Refusal;
}

/** What the notation of one level is read with. */
export interface Dialect {
  readonly syntax: FlagSyntax;
  /** The schema's own names for roles. */
  readonly roles: Readonly<Record<string, string>>;
}

/** Variables that steer a tool, or with `values`, the settings of them that are harmless. Both may hold `*`. */
export interface VariableRule {
  readonly name: string;
  readonly values: readonly string[] | null;
}

/** Stands for a flag that is a number, as in `head -5`. */
export const NUMBER_FLAG = "-NUM";

const FLAG = /^(-[^=[]+)(?:=(.+)|\[=(.+)\])?$/;
const ALTERNATIVE = /^(.*?)(?::([a-z]+))?$/s;
const TARGETS: readonly unknown[] = ["OUT", "OUTDIR", "EDIT"];

/** The items of a blank-separated list. */
export function itemsOf(list: string | undefined): string[] {
  return list?.match(/\S+/g) ?? [];
}

/** Splits at a character, but not inside braces. */
export function splitAt(separator: "," | "|" | "&", notation: string): string[] {
  return notation.split({ ",": /,(?![^{]*\})/, "|": /\|(?![^{]*\})/, "&": /&(?![^{]*\})/ }[separator]);
}

/** Whether the name stands for several flags of one letter each. */
export function isRun(name: string, syntax: FlagSyntax): boolean {
  return syntax !== "words" && name.length > 2 && name[1] !== "-" && name !== NUMBER_FLAG;
}

/** Parses a list of flags. */
export function parseFlags(list: string | undefined, dialect: Dialect, raise: Raise | null, why?: Refusal): Flag[] {
  return itemsOf(list).flatMap((item) => {
    const [, spelling, required, optional] = FLAG.exec(item) ?? [];
    if (spelling === undefined) throw new SyntaxError(`"${item}" is not a flag`);
    const valueList = required ?? optional;
    const values = valueList === undefined ? [] : splitAt(",", valueList).map((value) => parseSlot(value, dialect));
    const flagCalled = (names: string[]): Flag => {
      return { name: names.at(-1) as string, names, values, optional: optional !== undefined, raise, why };
    };
    const names = spelling.split(",");
    if (names.length === 1 && values.length === 0 && isRun(spelling, dialect.syntax)) {
      return [...spelling.slice(1)].map((letter) => flagCalled([`-${letter}`]));
    }
    if (names.some((name) => name[0] !== "-" || name === "-" || name === "--" || isRun(name, dialect.syntax))) {
      throw new SyntaxError(`"${item}" is not a flag: write -x or --name, or set syntax to "words"`);
    }
    return flagCalled(names);
  });
}

/** Parses a list of operands. */
export function parseOperands(list: string, dialect: Dialect): Slot[] {
  const slots = itemsOf(list).map((item) => parseSlot(item, dialect));
  const early = slots.slice(0, -1).find((slot) => slot.repeats || slot.language);
  if (early) throw new SyntaxError(`"${early.notation}" takes all remaining words, so it must come last`);
  const greedy = slots.find((slot) => slot.greedy);
  if (greedy) throw new SyntaxError(`"${greedy.notation}" is for a flag's values: an operand repeats with ...`);
  return slots;
}

/** Parses a list of variables. */
export function parseVariables(list: string | undefined): VariableRule[] {
  return itemsOf(list).map((item) => {
    const [, name, values] = /^([\w*]+)(?:=\{([^{}]*)\})?$/.exec(item) ?? [];
    if (name === undefined) throw new SyntaxError(`"${item}" is neither NAME nor NAME={value}`);
    return { name, values: values?.split(",") ?? null };
  });
}

/** Parses the roles of one value or operand. */
export function parseSlot(notation: string, { roles }: Dialect): Slot {
  const repeats = notation.endsWith("...");
  const greedy = notation.endsWith("*");
  const body = notation.slice(0, repeats ? -3 : greedy ? -1 : undefined);
  const language = LANGUAGES.find((name) => name === body && !Object.hasOwn(roles, name)) ?? null;
  const alternatives = language ? [] : parseAlternatives(body, roles);
  const [first, last] = [alternatives[0], alternatives.at(-1)];
  const takesAnything =
    first?.raise === null && first.roles.every(({ fit, meaning }) => fit === anything && !isBinding(meaning));
  const isTarget = last?.raise === null && last.roles.some(({ meaning }) => TARGETS.includes(meaning));
  return { notation, alternatives, language, repeats, greedy, takesAnything, isTarget };
}

function parseAlternatives(notation: string, named: Dialect["roles"]): Alternative[] {
  return splitAt("|", notation).flatMap((alternative) => {
    const [, body = "", raiseName] = ALTERNATIVE.exec(alternative) ?? [];
    const raise = RAISES.find((known) => known === raiseName) ?? null;
    if (raiseName !== undefined && !raise) throw new SyntaxError(`"${alternative}" is not a role`);
    return splitAt("&", body)
      .map((atom) => parseAtom(atom, named))
      .reduce(both, [{ roles: [], raise }]);
  });
}

function parseAtom(atom: string, named: Dialect["roles"]): Alternative[] {
  // A schema's own name comes first, so that a new built-in role cannot change what a stored schema means.
  // It is not known inside its own definition, so that none can go round in a circle.
  const { [atom]: definition, ...others } = named;
  if (typeof definition === "string") return parseAlternatives(definition.replace(/\s+/g, ""), others);
  const choices = /^\{([^{}]*)\}$/.exec(atom)?.[1];
  const role = choices === undefined ? roleNamed(atom) : choiceOf(choices.split(","));
  if (!role) throw new SyntaxError(`"${atom}" is not a role`);
  return [{ roles: [role], raise: null }];
}

function both(left: readonly Alternative[], right: readonly Alternative[]): Alternative[] {
  return left.flatMap((a) => right.map((b) => ({ roles: [...a.roles, ...b.roles], raise: a.raise ?? b.raise })));
}

/** Whether a flag or word with this raise makes the command a change. */
export function raisesToChange(raise: Raise | null): boolean {
  return raise === "write" || raise === "irreversible" || raise === "forbidden";
}
