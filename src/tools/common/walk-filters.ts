// Builds the filters of a walk from globs and flags.
import type { Filter } from "../../model/walk.js";

/** One of a list of globs, of which the last that matches decides. */
export interface Rule {
  matches: Filter;
  /** Undefined if the text does not show it. */
  includes: boolean | undefined;
}

// Past these limits a filter excludes nothing, so that its size stays in proportion to the command's.
const MAX_RULES = 64;
const MAX_ALTERNATIVES = 32;

export function all(...filters: Filter[]): Filter {
  const open = filters.filter((filter) => filter !== true);
  return open.includes(false) ? false : open.length > 1 ? { all: open } : (open[0] ?? true);
}

export function any(...filters: Filter[]): Filter {
  const open = filters.filter((filter) => filter !== false);
  return open.includes(true) ? true : open.length > 1 ? { any: open } : (open[0] ?? false);
}

export function not(filter: Filter): Filter {
  return typeof filter === "boolean" ? !filter : filter === "maybe" ? filter : { not: filter };
}

/** Matches an entry's own name. */
export function named(glob: string, ignoreCase = false): Filter {
  return { glob, on: "name", ...(ignoreCase && { ignoreCase }) };
}

/** Whether the last rule that matches includes the entry. */
export function lastWins(rules: readonly Rule[], otherwise: Filter): Filter {
  const step = (rest: Filter, { matches, includes }: Rule): Filter => {
    if (includes === undefined) return "maybe";
    return includes ? any(matches, rest) : all(not(matches), rest);
  };
  return rules.slice(-MAX_RULES).reduce(step, rules.length > MAX_RULES ? "maybe" : otherwise);
}

/** Matches one line of gitignore syntax with `{a,b}`, as ripgrep and fd read it. */
export function ignoreLine(line: string, ignoreCase: boolean): Filter {
  const alternatives = withoutBraces(line.replace(/\/$/, ""));
  if (!alternatives || /^$|^#|\s$|(?:^|\/)\.\.?\/|\/\//.test(line)) return "maybe";
  const one = (glob: string): Filter => {
    const name = line.slice(0, -1).includes("/") ? /^\*\*\/([^/]+)$/.exec(glob)?.[1] : glob;
    if (name !== undefined) return named(name, ignoreCase);
    // `src/**` matches what is in the folder, and not the folder.
    return {
      glob: glob.replace(/^\//, "").replace(/\/\*\*$/, "/**/*"),
      on: "parts",
      ...(ignoreCase && { ignoreCase }),
    };
  };
  return all(any(...alternatives.map(one)), line.endsWith("/") ? { is: "folder" } : true);
}

/** The globs that `*.{ts,js}` stands for. Null if the braces are nested, escaped or have an empty choice. */
export function withoutBraces(glob: string): string[] | null {
  if (!/[{}]/.test(glob)) return [glob];
  if (/[\\[]|\{,|,,|,\}|\{\}/.test(glob)) return null;
  let globs = [""];
  for (const [index, part] of glob.split(/\{([^{}]*)\}/).entries()) {
    const choices = index % 2 === 1 ? part.split(",") : [part];
    if (/[{}]/.test(part) || globs.length * choices.length > MAX_ALTERNATIVES) return null;
    globs = globs.flatMap((start) => choices.map((choice) => start + choice));
  }
  return globs;
}
