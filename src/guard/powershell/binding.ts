// Gives each of a cmdlet's words to a parameter, as PowerShell does.
import { askFinding, excerpt, type Finding } from "../../model/finding.js";
import { type Cmdlet, COMMON_PARAMETERS } from "./cmdlets.js";
import type { Word } from "./syntax.js";

export interface Binding {
  /** The words of each parameter that is given, by its full name. A switch has none. */
  readonly values: ReadonlyMap<string, readonly Word[]>;
  /** If there are any, `values` is only a guess. */
  readonly refusals: readonly Finding[];
}

interface Parameter {
  readonly names: readonly string[];
  readonly takesValue: boolean;
  readonly position: number | undefined;
}

// PowerShell turns these into numbers first, so `Get-Content 0x10,a` may open the file 16.
const NUMBER =
  /^(?!(?:0|[1-9]\d{0,8})$)[+-]?(?:0[xb][\da-f]+|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)[dlnsuy]{0,2}(?:[kmgtp]b)?$/i;

/** Other values could stop in the debugger, or make `Get-Command` print a script that a path names. */
const VALUES: Readonly<Record<string, RegExp>> = {
  ErrorAction: /^(?:SilentlyContinue|Continue|Ignore|Stop|0)$/i,
  "Get-Command Name": /^\w[\w.-]*$/,
  // A filter is added to the path, and so can leave the folder.
  Filter: /^(?!\.+$)[^\\/:]+$/,
};

/** An operand after one of these is bound last: `Get-ChildItem -File *.key deploy` lists the folder deploy. */
const LATE_SWITCH = /^Get-ChildItem -(?:File|Directory|Hidden)$|^(?:Set|Add)-Content -NoNewline$/;

export function parametersOf(cmdlet: Cmdlet): Parameter[] {
  return `${cmdlet.parameters} ${COMMON_PARAMETERS}`
    .trim()
    .split(/\s+/)
    .map((item) => {
      const [names = "", position] = item.split("=");
      return {
        names: names.split(","),
        takesValue: position !== undefined,
        position: position ? Number(position) : undefined,
      };
    });
}

/** `words` come after the cmdlet's name. */
export function bind(cmdlet: Cmdlet, words: readonly Word[]): Binding {
  const parameters = parametersOf(cmdlet);
  const values = new Map<string, Word[]>();
  const refusals: Finding[] = [];
  const refuse = ({ text, span }: Word, why: string, hint?: string): unknown =>
    refusals.push(askFinding("unknown-argument", `${excerpt(text)} ${why}`, span, hint, cmdlet.name));
  const give = (name: string, given: readonly Word[]): void => {
    const list = values.get(name) ?? [];
    values.set(name, list);
    for (const word of given) {
      list.push(word);
      const allowed = VALUES[`${cmdlet.name} ${name}`] ?? VALUES[name];
      if (word.isBare && (word.text[0] === "-" || NUMBER.test(word.text)))
        refuse(word, "may not be read as text", "Put it in single quotes.");
      else if (allowed?.test(word.text) === false) refuse(word, `is not known to be harmless as -${name}`);
    }
  };

  const operands: Word[][] = [];
  const late: Word[][] = [];
  let lateAt = -1;
  const lists = listsOf(words);
  for (let at = 0; at < lists.length; at++) {
    const list = lists[at] as Word[];
    const word = list[0] as Word;
    const [, typed, joined] = (word.isBare && /^-([a-z]\w*)(?::(.*))?$/is.exec(word.text)) || [];
    if (typed === undefined) {
      if (at !== lateAt && late.length > 0)
        refuse(word, "would be bound before the operand that it follows", "Put the operands before the switches.");
      (at === lateAt ? late : operands).push(list);
      continue;
    }
    const parameter = parameterNamed(typed, parameters);
    const name = parameter?.names[0];
    if (!name || joined !== undefined || word.typed !== word.text || list.length > 1 || values.has(name)) {
      const hint = `Write parameters in full, once, and without a colon. These are known: ${parameters.map(({ names }) => `-${names[0]}`).join(" ")}`;
      refuse(word, `is not known to be a harmless parameter of ${excerpt(cmdlet.name)}`, hint);
    }
    const value = joined ? [{ ...word, text: joined }, ...list.slice(1)] : parameter?.takesValue ? lists[++at] : [];
    if (!value) refuse(word, "has no value");
    if (LATE_SWITCH.test(`${cmdlet.name} -${name}`)) lateAt = at + 1;
    if (name) give(name, value ?? []);
    else if (joined) operands.push(value ?? []);
  }

  const positional = parameters
    .filter(({ position }) => position !== undefined)
    .sort((a, b) => (a.position as number) - (b.position as number))
    .map(({ names }) => names[0] as string);
  const free = positional.filter((name) => !values.has(name));
  const takesAll = /^(?:Input)?Object$/.test(free[0] ?? "");
  for (const [index, list] of [...operands, ...late].entries()) {
    const name = free[takesAll ? 0 : index];
    if (!name)
      refuse(list[0] as Word, `is one operand too many for ${excerpt(cmdlet.name)}`, "Join a list with commas.");
    give(name ?? "Path", list);
  }
  if (values.has("Path") && values.has("LiteralPath"))
    refuse(words[0] as Word, "starts arguments that give both -Path and -LiteralPath", "Name each parameter.");
  return { values, refusals };
}

/** The full name of the parameter that a word gives, as for `-r` and `-Recurse:$true`. */
export function parameterIn(text: string, cmdlet: Cmdlet): string | undefined {
  const [, typed] = /^-(\w+)(?::(?!\$false$)|$)/i.exec(text) ?? [];
  return typed && parameterNamed(typed, parametersOf(cmdlet))?.names[0];
}

/** Each argument, with the words that commas join to it. */
function listsOf(words: readonly Word[]): Word[][] {
  const lists: Word[][] = [];
  for (const word of words) {
    if (word.continuesList && lists.length > 0) lists.at(-1)?.push(word);
    else lists.push([word]);
  }
  return lists;
}

/** A start of two letters or more is enough, if only one has it. A test compares every such start with PowerShell's choice. */
function parameterNamed(typed: string, parameters: readonly Parameter[]): Parameter | undefined {
  const lower = typed.toLowerCase();
  const having = (test: (name: string) => boolean): Parameter[] =>
    parameters.filter(({ names }) => names.some((name) => test(name.toLowerCase())));
  const [exact] = having((name) => name === lower);
  const started = lower.length < 2 ? [] : having((name) => name.startsWith(lower));
  return exact ?? (started.length === 1 ? started[0] : undefined);
}
