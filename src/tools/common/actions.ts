// Builds the actions that a command's words stand for.
import type { Action, LoadAction, PrintedSettings, ReadAction, RevealAction, WriteAction } from "../../model/action.js";
import { type Argument, isLiteral, isProcess } from "../../model/argument.js";
import type { Directories, PortablePath } from "../../model/command.js";
import { flatMap } from "../../model/lists.js";
import type { Walk } from "../../model/walk.js";

/** A call or a command, of which only the working directories matter here. */
interface Place {
  readonly directories: Directories;
}

function pathOf(word: Argument, { directories }: Place): Pick<ReadAction, "path" | "bounds" | "directories" | "span"> {
  const { text, span, unknown } = word;
  if (!unknown) return { path: text, directories, span };
  return unknown.bounds ? { path: null, bounds: unknown.bounds, directories, span } : { path: null, directories, span };
}

/** The word names a file that is opened, a tree whose files are opened, or a name that is only listed. */
export function reads(word: Argument, place: Place, access: ReadAction["access"] = "open", walk?: Walk): ReadAction {
  return { kind: "read", access, ...pathOf(word, place), ...(walk && { walk }) };
}

/** The word names a stored copy of a file, in git's history or in an archive. */
export function readsStored(word: Argument, place: Place, access: ReadAction["access"] = "open"): ReadAction {
  return { ...reads(word, place, access), fromHistory: true };
}

/** Leaves out `-` and `<( )`, which are streams and not files. */
export function filesAmong(words: readonly Argument[]): Argument[] {
  return words.filter((word) => !isLiteral(word, "-") && !isProcess(word));
}

/** Something in the word opens a file that the text does not name. */
export function readsAnything({ span }: Argument, { directories }: Place): ReadAction {
  return { kind: "read", access: "open", path: null, directories, span };
}

/** The word names a path that is changed. */
export function writes(word: Argument, place: Place, access: WriteAction["access"] = "output"): WriteAction {
  return { kind: "write", access, ...pathOf(word, place) };
}

/** Something in the word changes a path that the text does not show. */
export function writesAnywhere({ span }: Argument, { directories }: Place): WriteAction {
  return { kind: "write", access: "edit", path: null, directories, span };
}

/** The word names a file or folder from which the tool loads code or settings. */
export function loads(word: Argument, place: Place, loader: string, names?: readonly string[]): LoadAction {
  return { kind: "load", loader, ...pathOf(word, place), ...(names && { names }) };
}

/** Something in the word prints a variable of that name, the whole environment, or a stored credential. */
export function reveals({ span }: Argument, what: RevealAction["what"], name?: string): RevealAction {
  return { kind: "reveal", what, ...(name !== undefined && { name }), span };
}

/** Something in the word prints what seldom holds a secret and cannot be looked at, such as the arguments of processes. */
export function mightReveal(word: Argument): RevealAction {
  return { ...reveals(word, "credential"), isOnlyPossible: true };
}

/** The command prints a tool's settings, which may hold a credential. */
export function revealsSettings(
  word: Argument,
  { directories }: Place,
  settings: Omit<PrintedSettings, "directories">,
): RevealAction {
  return { ...reveals(word, "credential"), settings: { ...settings, directories } };
}

/** Removes duplicate actions, which arise when a word has two roles. */
export function distinct(actions: readonly Action[]): readonly Action[] {
  if (actions.length < 2 || new Set(actions.map(({ kind, span }) => kind + span[0])).size === actions.length)
    return actions;
  // Thousands of actions can share one long list of bounds or directories, so a key holds only a number for it.
  const byContent = new Map<string, number>();
  const byIdentity = new Map<unknown, number>();
  const numberOf = (field: unknown): number => {
    const known = byIdentity.get(field);
    if (known !== undefined) return known;
    const content = JSON.stringify(field);
    const number = byContent.get(content) ?? byContent.size;
    byContent.set(content, number);
    byIdentity.set(field, number);
    return number;
  };
  const keyOf = (action: Action): string => `${Object.keys(action)} ${Object.values(action).map(numberOf)}`;
  // A write that says what it discards replaces the plain one that the word's role gave.
  const replaced = new Set(
    flatMap(actions, (action) => {
      if (action.kind !== "write" || !action.discards) return [];
      const { discards: _, ...plain } = action;
      return [keyOf(plain)];
    }),
  );
  const byKey = new Map(actions.map((action) => [keyOf(action), action]));
  return [...byKey].filter(([key]) => !replaced.has(key)).map(([, action]) => action);
}

const MAX_DIRECTORIES = 16;

/**
 * The working directories after a program has changed to each folder. git takes each `-C` from the one before, and env takes the
 * last alone, so both count. A `..` stays, since the kernel follows it from where a symlink leads.
 */
export function changedTo(start: Directories, folders: readonly Argument[], portablePath?: PortablePath): Directories {
  if (folders.length === 0) return start;
  if (folders.length > MAX_DIRECTORIES) return null;
  const all = [folders, folders.slice(-1)].map((steps) =>
    steps.reduce((from, folder) => step(from, folder, portablePath), start),
  );
  const possible = all.includes(null) ? [] : [...new Set(flatMap(all, (directories) => directories ?? []))];
  return possible.length === 0 || possible.length > MAX_DIRECTORIES ? null : possible;
}

function step(from: Directories, folder: Argument, portablePath: PortablePath | undefined): Directories {
  const text = portablePath ? portablePath(folder.text) : folder.text;
  if (folder.unknown || text === null) return null;
  if (text.startsWith("/")) return [text];
  return text === "" || !from ? from : from.map((folder) => (folder === "." ? text : `${folder}/${text}`));
}
