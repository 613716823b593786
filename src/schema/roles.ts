// Which words fit each role. What follows from a word that fits is in `decide/commands/roles.ts`.
import { type Argument, certainText } from "../model/argument.js";
import { matchesWildcard } from "./wildcard.js";

/** Whether a word has a role. For an unknown word it may depend on the value. */
export type Fit = "yes" | "no" | "maybe";

/** `attached` is true for a value in the same word as its flag. */
type Spelling = (word: Argument, attached: boolean) => Fit;

/** The spelling of a role that any word fits. */
export const anything: Spelling = () => "yes";
const literal: Spelling = (word) => (word.unknown ? "maybe" : "yes");
const literalLike =
  (pattern: RegExp): Spelling =>
  (word) =>
    word.unknown ? "maybe" : pattern.test(word.text) ? "yes" : "no";

// curl guesses the protocol from the host name when there is no scheme.
const WEB_ADDRESS = /^https?:\/\/|^(?!(?:ftp|dict|ldap|imap|smtp|pop3)\.)\w[\w.-]*(?::\d+)?(?:\/|$)/i;
const VITAL_FOLDER =
  /^(?:~|\$HOME|\$\{HOME\}|\/(?:bin|boot|dev|etc|home|lib|opt|root|sbin|usr|var|Applications|Library|System|Users)?)(?:[/.]*\/[.*]*)?$|^\/[.*]+$/;

/** Roles that only say how a word may be spelled. */
const SPELLINGS = {
  TEXT: anything,
  WORD: ({ text, unknown }, attached) => {
    if (unknown) return attached || unknown.neverFlag ? "yes" : "maybe";
    return attached || text[0] !== "-" || text === "-" ? "yes" : "no";
  },
  NUMBER: literalLike(/^[-+]?\d+(?:\.\d+)?$/),
  COUNT: literalLike(/^\d{1,9}$/),
  NAME: literalLike(/^\w[\w.@:+-]*$/),
  HEADER: literalLike(/^(?![\s\S]*(?:[\n\r]|method[\w\s-]{0,40}:))(?!@)/i),
  URL: (word) => {
    // The literal start must reach past the host, or the value could still choose the protocol.
    const matches = WEB_ADDRESS.test(certainText(word));
    if (word.unknown) return matches && word.unknown.prefix.includes("/") ? "yes" : "maybe";
    return matches ? "yes" : "no";
  },
  ROOT: (word) => (VITAL_FOLDER.test(word.text) ? "yes" : "no"),
} satisfies Record<string, Spelling>;

/** Roles that any word fits, and that only describe what becomes of it. */
const DESCRIPTIONS = {
  FILE: anything,
  TREE: anything,
  PATH: anything,
  FILELIST: anything,
  CONFIG: anything,
  WRITTEN: anything,
  PRINTED: anything,
  HOST: anything,
  ADDRESS: anything,
  IMAGE: anything,
} satisfies Record<string, Spelling>;

/** Roles on which the verdict hangs, so that it must be certain whether a word has one. */
const BINDINGS = {
  OUT: literal,
  OUTDIR: literal,
  EDIT: literal,
  CHDIR: anything,
  VARIABLE: literal,
  EXPORT: (word) => (word.unknown && !word.unknown.prefix.includes("=") ? "maybe" : "yes"),
  SCRIPT: anything,
  SED: literal,
  AWK: literal,
} satisfies Record<string, Spelling>;

/** A role from which something follows. */
export type Meaning = keyof typeof DESCRIPTIONS | keyof typeof BINDINGS;

/** The roles that take all the remaining words; after a flag, those up to a `;`. */
export const LANGUAGES = [
  "COMMAND",
  "ENV",
  "XARGS",
  "FD",
  "FIND",
  "SHELL",
  "TEST",
  "PRINTF",
  "SSH",
  "EXEC",
  "NPMBIN",
  "PIPBIN",
] as const;

/** One of `LANGUAGES`. */
export type Language = (typeof LANGUAGES)[number];

/** What a flag's value or an operand is to the tool. */
export interface Role {
  readonly fit: Spelling;
  readonly meaning: Meaning | null;
  /** For `{a,b*}`: the listed words. */
  readonly choices?: readonly string[];
}

const ROLES: ReadonlyMap<string, Role> = new Map([
  ...Object.entries(SPELLINGS).map(([name, fit]): [string, Role] => [name, { fit, meaning: null }]),
  ...Object.entries({ ...DESCRIPTIONS, ...BINDINGS }).map(([name, fit]): [string, Role] => [
    name,
    { fit, meaning: name as Meaning },
  ]),
]);

/** The built-in role of that name. */
export function roleNamed(name: string): Role | undefined {
  return ROLES.get(name);
}

/** Whether the verdict hangs on a role. */
export function isBinding(meaning: Meaning | null): boolean {
  return meaning !== null && meaning in BINDINGS;
}

/** The role of `{a,b*}`: one of the listed words. */
export function choiceOf(choices: readonly string[]): Role {
  const fit = ({ text, unknown }: Argument): Fit => {
    if (!unknown) return choices.some((choice) => matchesWildcard(choice, text)) ? "yes" : "no";
    const { prefix, neverFlag } = unknown;
    if (choices.some((choice) => choice.endsWith("*") && matchesWildcard(choice, prefix))) return "yes";
    const couldMatch = (choice: string): boolean => {
      const head = choice.split("*", 1)[0] as string;
      if (neverFlag && head[0] === "-") return false;
      return head.startsWith(prefix) || (head !== choice && prefix.startsWith(head));
    };
    return choices.some(couldMatch) ? "maybe" : "no";
  };
  return { fit, meaning: null, choices };
}
