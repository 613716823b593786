// The types with which each tool describes the project files that it loads.
import type { Action } from "../../model/action.js";
import type { DiskCheck } from "../rules/disk-check.js";

/** A key with one of its values. Nested keys are joined by dots, and a list gives one setting for each item. */
export type Setting = readonly [key: string, value: string];

/** Reads the text of a file. Null if any of it is not understood. */
export type Format = (text: string) => readonly Setting[] | null;

/** Lists of keys, in which `*` is any text, with the values that they may have. The first list with the key decides. */
export type Harmless = Readonly<Record<string, RegExp>>;

/** Files that a tool looks for. */
export interface SettingsFile {
  /** Paths from the working directory, separated by white space. */
  names: string;
  /** True if the tool does not look in the folders above. */
  onlyHere?: boolean;
  /** Matches the paths that the command itself may give in their place. */
  given?: RegExp;
  /** Matches the commands that load them. Left out, all do. */
  when?: RegExp;
  /** Left out for code, which is harmless only where it is absent. */
  format?: Format;
  harmless?: Harmless;
}

/** One place from which one command loads settings. */
export interface Load {
  /** A real path. */
  folder: string;
  /** The real path of the file in it, if the command names one. */
  file: string | undefined;
  /** The folder and those above it, without the ones whose files the user trusts. */
  untrusted: readonly string[];
  /** What the tool looks for there: the modules that it imports, or else its subcommand. */
  names: readonly string[];
  command: string;
  /** All that the command does. */
  actions?: readonly Action[];
  disk: DiskCheck;
}

/** A file that is not known to be harmless, and the rest of a sentence that starts with its name. */
export type Problem = readonly [path: string, why: string];

/** Checks what no list of settings can describe. `names` are the files that it is about, where those are fixed. */
export type LoadCheck = ((load: Load) => Problem | undefined) & { names?: string };

/** All that a tool loads. */
export type Loader = readonly (SettingsFile | LoadCheck)[];

/** Loaders by the name that a schema gives in `loads`. */
export type Loaders = Readonly<Record<string, Loader>>;

/** For a key that no query acts on. */
export const ANY = /(?:)/;

/** For a key that a wider list would allow otherwise. */
export const NEVER = /(?!)/;

/** A switch, a number or a name, which cannot be a path, an address or a variable. */
export const WORD = /^(?:\w[\w.+-]*)?$/;

/** Text in which the tool finds no variable to expand, and no escape that could form one. */
export const LITERAL = /^(?!.*(?:\$\{|\\))/s;

/** A path that stays below the folder that it starts in. */
export const INNER_PATH = /^(?!.*\.\.)[\w.][\w./-]*$/;
