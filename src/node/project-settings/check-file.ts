// The one check of a settings file: it is absent, or a regular file that holds only harmless settings.
import { isUtf8 } from "node:buffer";
import { excerpt } from "../../model/finding.js";
import { child } from "../../model/path.js";
import { matchesWildcard } from "../../schema/wildcard.js";
import { entryAt, unlessAbsent } from "../disk/files.js";
import { readFileSync } from "../platform/fs.js";
import type { DiskCheck } from "../rules/disk-check.js";
import type { Format, Harmless, Load, LoadCheck, Loader, Problem, Setting, SettingsFile } from "./loader.js";

const MAX_SIZE = 1 << 20;
const MAX_KEY_LENGTH = 1000;
// Parsers disagree on whether these end a line.
const AMBIGUOUS = /[\0\v\f\r\x85\u2028\u2029]/;

/** The first file or setting that the tool would load and that is not known to be harmless. */
export function problemWith(loader: Loader, load: Load): Problem | undefined {
  const { names, command, disk } = load;
  const place = placeKey(load);
  return disk.once(loader, [place, command, ...names].join("\0"), () =>
    firstOf(loader, (part) => {
      if (typeof part === "function") return part(load);
      return part.when?.test(command) === false
        ? undefined
        : disk.once(part, place, () => problemWithFiles(part, load));
    }),
  );
}

/** Identifies where a load looks, so that a check of that place runs once for a verdict. */
export function placeKey({ folder, file, untrusted }: Load): string {
  return [folder, file, untrusted.length, ...untrusted].join("\0");
}

/** The first problem that any of the items has. */
export function firstOf<T>(items: Iterable<T>, check: (item: T) => Problem | undefined): Problem | undefined {
  for (const item of items) {
    const problem = check(item);
    if (problem) return problem;
  }
  return undefined;
}

function problemWithFiles(kind: SettingsFile, { folder, file, untrusted, disk }: Load): Problem | undefined {
  const names = kind.names.split(/\s+/);
  const folders = kind.onlyHere ? untrusted.filter((at) => at === folder) : untrusted;
  const isGiven = file !== undefined && kind.given?.test(file) && untrusted.includes(folder);
  return (
    (isGiven ? problemWithFile("/", file.slice(1), kind, disk) : undefined) ??
    firstOf(folders, (at) => firstOf(names, (name) => problemWithFile(at, name, kind, disk)))
  );
}

/** Checks one file below a real folder. */
export function problemWithFile(
  folder: string,
  name: string,
  { format, harmless = {} }: Pick<SettingsFile, "format" | "harmless">,
  disk: DiskCheck,
): Problem | undefined {
  const path = child(folder, name);
  if (!format) return linkIn(folder, name) ?? (entryAt(path) && [path, "can make the tool run the project's code"]);
  const { settings, problem } = readSettingsFile(folder, name, format, disk);
  return problem ?? unknownSetting(path, settings, harmless);
}

/** The settings of a file below a real folder, which are none if it is absent or has a problem. */
export function readSettingsFile(folder: string, name: string, format: Format, disk: DiskCheck): FileContent {
  return disk.once(format, `${folder}\0${name}`, () => parseFile(folder, name, format, disk));
}

interface FileContent {
  readonly settings: readonly Setting[];
  readonly problem?: Problem;
}

function parseFile(folder: string, name: string, format: Format, { budget }: DiskCheck): FileContent {
  const path = child(folder, name);
  const problem = linkIn(folder, name);
  const entry = problem ? undefined : entryAt(path);
  if (!entry) return { settings: [], problem };
  const bytes = entry.isFile() && entry.size <= MAX_SIZE ? unlessAbsent(() => readFileSync(path)) : undefined;
  if (!bytes || !isUtf8(bytes)) return { settings: [], problem: [path, "is not a small text file"] };
  const text = new TextDecoder().decode(bytes).replaceAll("\r\n", "\n");
  budget.lookUp(text);
  const settings = AMBIGUOUS.test(text) ? null : format(text);
  return settings ? { settings } : { settings: [], problem: [path, "has syntax that cannot be checked"] };
}

/** Finds a link on the way to a file: if `.npmrc` leads to a secret, npm quotes it in a warning. */
export function linkIn(folder: string, name: string): Problem | undefined {
  let path = folder;
  for (const part of name.split("/")) {
    path = child(path, part);
    const entry = entryAt(path);
    if (!entry) break;
    if (entry.isSymbolicLink()) return [path, "is a symbolic link, which the tool would follow"];
  }
  return undefined;
}

/** For lock files and manifests, which hold no settings, but of which a tool quotes the line that it cannot parse. */
export function notLinked(names: string): LoadCheck {
  const check: LoadCheck = ({ untrusted }) =>
    firstOf(untrusted, (folder) => firstOf(names.split(" "), (name) => linkIn(folder, name)));
  return Object.assign(check, { names });
}

/** Finds the first setting that the list does not allow. It names the key, because a value may be a secret. */
export function unknownSetting(path: string, settings: readonly Setting[], harmless: Harmless): Problem | undefined {
  const [key] =
    settings.find(([key, value]) => key.length > MAX_KEY_LENGTH || !valuesOf(key, harmless)?.test(value)) ?? [];
  if (key === undefined) return undefined;
  // The key of `url.https://user:token@host.insteadOf` holds a password.
  const shown = key.slice(0, MAX_KEY_LENGTH).replace(/\/\/.*@/s, "//");
  return [path, `has the setting ${excerpt(shown)}, which is not known to be harmless with this value`];
}

const splitLists = new WeakMap<Harmless, readonly (readonly [keys: string[], values: RegExp])[]>();

/** The harmless values of a key, in any letter case. */
function valuesOf(key: string, harmless: Harmless): RegExp | undefined {
  const lists =
    splitLists.get(harmless) ??
    Object.entries(harmless).map(([keys, values]): [string[], RegExp] => [
      keys.toLowerCase().trim().split(/\s+/),
      values,
    ]);
  splitLists.set(harmless, lists);
  const lowerCase = key.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  return lists.find(([keys]) => keys.some((pattern) => matchesWildcard(pattern, lowerCase)))?.[1];
}
