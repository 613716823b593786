// Reads one word of flags, and the values that it takes from the words after it.
import { type Argument, certainText, couldBeFlag, isLiteral, wordFrom } from "../model/argument.js";
import { askFinding, excerpt, type Finding, hiddenChange, isChange } from "../model/finding.js";
import { flagOf, type Tool } from "./compile.js";
import { dependsOnArity, formsSelectedBy } from "./hidden-changes.js";
import { type Flag, NUMBER_FLAG, raisesToChange } from "./notation.js";

/** A flag of the schema, as one command gave it. */
export interface FlagUse {
  readonly flag: Flag;
  /** The name that was typed. */
  readonly name: string;
  readonly word: Argument;
  readonly values: readonly Argument[];
  /** True when the first value stands in the flag's own word. */
  readonly attached: boolean;
  /** The tool or subcommand that it was given to. */
  readonly tool: Tool;
}

/** What one word of flags amounts to. */
export interface FlagWord {
  readonly uses: readonly FlagUse[];
  readonly findings: readonly Finding[];
  /** True when it holds a flag that the schema lacks, whose arity is therefore not known. */
  readonly isUnlisted: boolean;
  /** The index of the word after its values. */
  readonly next: number;
}

/** One flag in a word, before it takes any further words. */
interface Piece {
  readonly name: string;
  readonly flag?: Flag;
  readonly attached?: Argument;
  /** The spelling that is refused, if any is. */
  readonly refused?: string;
}

/** Reads the flags in `words[index]`. A `bundle` is tar's old style: letters without a dash. */
export function readFlagWord(
  tool: Tool,
  words: readonly Argument[],
  index: number,
  bundle: boolean,
  followsOperand: boolean,
): FlagWord {
  const word = words[index] as Argument;
  const pieces = bundle ? [...word.text].map((letter) => pieceOf(tool, `-${letter}`)) : piecesOf(tool, word);
  const uses: FlagUse[] = [];
  let refused = pieces.find((piece) => piece.refused)?.refused;
  let next = index + 1;
  for (const { name, flag, attached } of pieces) {
    if (!flag) continue;
    const taken = takeValues(flag, attached, words, next);
    uses.push({ flag, name, word, values: taken.values, attached: attached !== undefined, tool });
    next = taken.next;
    const lacksTarget = !flag.optional && flag.values[taken.values.length]?.isTarget;
    if (lacksTarget || (attached && flag.values[0]?.language)) refused ??= word.text;
  }
  const isUnlisted = next === index + 1 && pieces.some((piece) => piece.refused && !piece.attached);
  const mayHide = isUnlisted && dependsOnArity(tool, words[next], followsOperand);
  const needsNoReason = listsNoFlags(tool) && (!mayHide || isChange(tool.plainForm.effect));
  const findings = refused === undefined || needsNoReason ? [] : [unlistedFlag(tool, refused, word, mayHide)];
  // Whatever is unknown in the word must be part of a value.
  if (word.unknown && !pieces.at(-1)?.attached) findings.push(couldBeFlag(word, false));
  return { uses, findings, isUnlisted, next };
}

function pieceOf(tool: Tool, name: string): Piece {
  const flag = flagOf(tool, name);
  return flag ? { name, flag } : { name, refused: name };
}

function piecesOf(tool: Tool, word: Argument): Piece[] {
  const text = certainText(word);
  if (!word.unknown && /^-\d+$/.test(text) && flagOf(tool, NUMBER_FLAG)) return [pieceOf(tool, NUMBER_FLAG)];
  return text[1] === "-" || tool.syntax === "words" ? longFlag(tool, word, text) : cluster(tool, word, text);
}

function longFlag(tool: Tool, word: Argument, text: string): Piece[] {
  const equals = text.indexOf("=");
  if (equals < 0 && word.unknown) return [];
  const name = equals < 0 ? text : text.slice(0, equals);
  const attached = equals < 0 ? undefined : wordFrom(word, equals + 1);
  const flag = flagOf(tool, name) ?? otherFlag(tool, name);
  if (flag) return [{ name, flag, attached, refused: attached && flag.values.length === 0 ? text : undefined }];
  const risky = riskyFlagAbbreviatedAs(tool, name);
  return [{ name: risky?.name ?? name, flag: risky, attached, refused: name }];
}

/** A name that starts a listed one may be taken for it, as `aws --endpoint` is for `--endpoint-url`. */
function otherFlag({ otherFlags, flags, globalFlags }: Tool, name: string): Flag | undefined {
  if (!otherFlags || !/^--[a-z\d][\w-]*$/i.test(name)) return undefined;
  const abbreviates = [flags, ...globalFlags].some((listed) => [...listed.keys()].some((key) => key.startsWith(name)));
  return abbreviates ? undefined : { name, names: [name], values: [otherFlags], optional: false, raise: null };
}

/** An abbreviated flag never passes, but `sort --out=file` must be denied as `--output` is. */
function riskyFlagAbbreviatedAs(tool: Tool, start: string): Flag | undefined {
  if (start.length < 3 || start[1] !== "-") return undefined;
  const candidates = [...tool.flags].filter(([name]) => name.startsWith(start)).map(([, flag]) => flag);
  const selectsRefusedForm = (flag: Flag): boolean =>
    formsSelectedBy(flag, tool).some(({ effect }) => effect !== "read");
  return (
    candidates.find((flag) => raisesToChange(flag.raise) || selectsRefusedForm(flag)) ??
    candidates.find((flag) => flag.values.some((slot) => !slot.takesAnything))
  );
}

function cluster(tool: Tool, word: Argument, text: string): Piece[] {
  const pieces: Piece[] = [];
  for (let index = 1; index < text.length; index++) {
    const piece = pieceOf(tool, `-${text[index]}`);
    const slot = piece.flag?.values[0];
    if (!slot) pieces.push(piece);
    // An unknown value could be empty, and the flag would then take the next word.
    else if (index + 1 === text.length) return word.unknown ? pieces : [...pieces, piece];
    else {
      // Some parsers drop the = of -o=value and some keep it, so the value is not certain.
      const refused = text[index + 1] === "=" && !isPlainText(piece.flag as Flag) ? `${piece.name}=` : undefined;
      return [...pieces, { name: piece.name, flag: piece.flag, attached: wordFrom(word, index + 1), refused }];
    }
  }
  return pieces;
}

function isPlainText({ values }: Flag): boolean {
  return values[0]?.takesAnything === true;
}

function takeValues(
  flag: Flag,
  attached: Argument | undefined,
  words: readonly Argument[],
  start: number,
): { values: Argument[]; next: number } {
  const values = attached && flag.values.length > 0 ? [attached] : [];
  let next = start;
  for (const [place, slot] of flag.values.entries()) {
    if (slot.language) {
      while (next < words.length && !isLiteral(words[next], ";")) values.push(words[next++] as Argument);
      return { values, next: next + 1 };
    }
    if (flag.optional || (place === 0 && attached)) continue;
    if (slot.greedy) while (isValue(words[next])) values.push(words[next++] as Argument);
    else if (next < words.length) values.push(words[next++] as Argument);
  }
  return { values, next };
}

function isValue(word: Argument | undefined): boolean {
  return word !== undefined && (word.unknown ? word.unknown.neverFlag : word.text[0] !== "-");
}

/** A command that is refused as a whole lists no flags, and needs no second reason. */
function listsNoFlags({ plainForm, schema, subcommands, verbs }: Tool): boolean {
  return plainForm.effect !== "read" && !schema.flags && !schema.operands && !subcommands && !verbs && !schema.when;
}

function unlistedFlag({ path }: Tool, name: string, { span }: Argument, mayHideChange: boolean): Finding {
  const message = `${excerpt(name)} is not a flag of ${excerpt(path)} that is known to be read-only`;
  return mayHideChange
    ? hiddenChange(message, span, undefined, path)
    : askFinding("unknown-argument", message, span, undefined, path);
}
