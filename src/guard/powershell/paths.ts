// Turns a cmdlet's path into the place that an action names.
import type { ReadAction } from "../../model/action.js";
import type { Argument } from "../../model/argument.js";
import type { Directories } from "../../model/command.js";
import { askFinding, excerpt, type Finding } from "../../model/finding.js";
import { normalisePath } from "../../model/path.js";
import { isWindows, portablePath } from "../../node/platform/index.js";
import { resolve } from "../../node/platform/path.js";

export type Place = Pick<ReadAction, "path" | "bounds" | "directories" | "span">;

/** Where a cmdlet's paths start. */
export interface Location {
  /** Where the line starts, as it is named and without links. */
  readonly starts: readonly string[];
  readonly home: string;
  readonly directories: Directories;
}

const WILDCARD = /[*?[]/;
const FILE_PROVIDER = /^(?:[\w.]+\/)?FileSystem::/i;
// Windows opens `.env` for `.env.` and `.env::$DATA`. Such a path is refused on every system.
const IGNORED_ENDING = /(?<=[^/.\s])(?:[. ]+|::\$DATA)$/i;
const ENVIRONMENT_DRIVE = /^(?:env|(?:[\w.]+[\\/])?Environment:):[\\/]?(.*)$/is;

/** Each path that is refused, with the reason. The first that matches counts. */
const REFUSED: readonly (readonly [RegExp, string])[] = [
  [/^\/\//, "may be on another machine"],
  [/^(?![a-z]:\/[^:]*$).*:/is, "names a provider or a stream, not a file"],
  [
    /^(?:|[+-])$|^~[^/]|`|(?:^|\/)(?!\.\.?(?:\/|$))[. ]+(?:\/|$)|^\s|\s$|[^/.]\.+$/,
    "is a path that versions of PowerShell read differently",
  ],
];

/** The pattern for the names of variables, if the path is on the `Env:` drive. */
export function variablesAt(path: string): string | undefined {
  return ENVIRONMENT_DRIVE.exec(path)?.[1];
}

export function refusalsOfPath({ text, span }: Argument): Finding[] {
  const path = text.replaceAll("\\", "/");
  const isOnOtherSystem = isWindows ? /^\/(?!\/)/.test(path) : /^[a-z]:/i.test(path);
  const why = REFUSED.find(([pattern]) => pattern.test(path))?.[1] ?? (isOnOtherSystem && "starts at no known drive");
  return why ? [askFinding("unsupported", `${excerpt(text)} ${why}`, span, "Name a file in the project.")] : [];
}

/** `expands` is false for `-LiteralPath`. */
export function placeOf({ text, span, unknown }: Argument, expands: boolean, location: Location): Place {
  const typed = text.replaceAll("\\", "/").replace(FILE_PROVIDER, "").replace(IGNORED_ENDING, "");
  if (unknown && (typed === text || /[$(]/.test(typed))) return { path: null, directories: location.directories, span };
  // On Windows, /c/a is a folder called c on the current drive.
  const rooted = isWindows && /^\/(?!\/)/.test(typed) ? `\\${typed.slice(1)}` : typed;
  const isInHome = /^~(?:\/|$)/.test(typed);
  const whole = isInHome ? `.${typed.slice(1)}` : portablePath(rooted, location.starts[0]);
  const from = isInHome ? [location.home] : location.directories;
  // PowerShell drops `link/..` as text, and climbs from the location as it was typed.
  const [, up = "", rest = ""] = /^((?:\.\.(?:\/|$))*)(.*)$/s.exec(normalisePath(whole)) ?? [];
  const directories = up === "" ? from : foldersAt(up, from, location);
  const path = rest || ".";
  if (!expands || !WILDCARD.test(path)) return { path, directories, span };
  return { path: null, bounds: [{ kind: "glob", pattern: globOf(path), isLoose: true }], directories, span };
}

/** A set becomes `?`, which matches more. `**` is one star. */
export function globOf(wildcard: string): string {
  return wildcard
    .replace(/\[[^/][^\]/]*(\]?)/g, (set, end) => (end ? "?" : set))
    .replace(/[[\]]/g, "\\$&")
    .replace(/\*+/g, "*");
}

/** The absolute folders that a path may name. */
export function foldersAt(path: string, from: Directories, { starts }: Pick<Location, "starts">): Directories {
  const origins = path.startsWith("/") ? ["."] : from;
  return origins && [...new Set(origins.flatMap((folder) => starts.map((start) => resolve(start, folder, path))))];
}

/** The path or the pattern of a place. */
export function textOf({ path, bounds }: Place): string | undefined {
  return path ?? (bounds?.[0]?.kind === "glob" ? bounds[0].pattern : undefined);
}
