import type { Bound } from "./bound.js";
import type { Discard, WorkMove } from "./discard.js";
import type { Span } from "./span.js";
import type { TrackedFiles } from "./tracked.js";
import type { Walk } from "./walk.js";

/** One thing that a segment does. */
export type Action = ReadAction | WriteAction | LoadAction | RevealAction | NetworkAction | RunAction;

interface Placed {
  /** True when it happens on another machine or in a container, behind ssh, `docker exec` or `kubectl exec`. */
  remote?: boolean;
  span: Span;
}

interface OnPath extends Placed {
  /** The word as the program gets it, or null where it is not known. */
  path: string | null;
  /** For an unknown path: the sets that it must come from. Absent if nothing bounds it. */
  bounds?: readonly Bound[];
  /** Each folder that a relative path may start from: absolute, or relative to where the line starts. Null if unknown. */
  directories: readonly string[] | null;
}

interface OffPath extends Placed {
  path?: undefined;
}

/** How much of a file or value reaches the output of the line. `nothing` leaves names, counts and the exit status. */
export type Printed = "nothing" | MatchingLines;

/** A search prints nothing of a file in which its patterns match nothing. */
export interface MatchingLines {
  /** A match holds every text of one of these lists. */
  linesWith: readonly (readonly string[])[];
  ignoresCase: boolean;
  /** The variable that names a file of further flags. */
  flagsFrom?: string;
}

/** Opens a file, opens the files below a folder, or only lists and describes names. */
export interface ReadAction extends OnPath {
  kind: "read";
  access: "open" | "walk" | "list";
  /** For a walk: what narrows it. */
  walk?: Walk;
  /** True when the word opens a file only if it turns out to be a flag, as the pattern in `grep "$p" f` could. */
  onlyAsFlag?: boolean;
  /** On Windows only: true for a look at the disk that matters only if it uses the network, as in `echo *`. */
  isIncidental?: boolean;
  /** True when the content is a stored copy, from git's history or an archive, so that the path need not exist on the disk. */
  fromHistory?: boolean;
  /** For git: the files of the repository around the path that it prints without naming them. */
  tracked?: TrackedFiles;
  /** For a path without bounds: the paths and globs in the line that it probably comes from. */
  likely?: readonly string[];
  /** Left out, all of the content may be printed. */
  prints?: Printed;
}

/** Changes a path. */
export interface WriteAction extends OnPath {
  kind: "write";
  /** `output` creates or fills a file, `folders` also creates its parents, and `edit` removes, moves or rewrites it. */
  access: "output" | "folders" | "edit";
  discards?: Discard;
  moves?: WorkMove;
}

/** Loads code or settings that it finds at a path, or in the folders above it. */
export interface LoadAction extends OnPath {
  kind: "load";
  /** Whose files are loaded, such as `git`, `pnpm` or `python`. */
  loader: string;
  /** What it looks for there, where the text shows that, such as the modules that Python imports. */
  names?: readonly string[];
  /** True when the command needs `allowChecks`, which allows the project's config and plugins. */
  byCheck?: boolean;
}

/** Prints or passes on a variable, the whole environment or a stored credential. */
export interface RevealAction extends OffPath {
  kind: "reveal";
  what: "variable" | "environment" | "credential";
  /** The variable's name. */
  name?: string;
  /** Left out, all of it may be printed. */
  prints?: Printed;
  /** True when the output seldom holds a secret, and nothing can show whether it does, as for `ps aux`. */
  isOnlyPossible?: boolean;
  /** For a command that prints a tool's settings. It shows a credential only if they hold one. */
  settings?: PrintedSettings;
}

/** Which settings a command prints. */
export interface PrintedSettings {
  of: "git" | "pip" | "npm";
  /** Where it runs, as for a path. */
  directories: readonly string[] | null;
  /** A regular expression that the printed keys match, whatever their case. Left out, all. */
  keys?: string;
  /** Left out, both the user's settings and the repository's. */
  scope?: "user" | "repository";
  /** True when git applies `url.*.insteadOf` to the addresses before it prints them. */
  isRewritten?: boolean;
}

/** Leaves the machine. */
export interface NetworkAction extends OffPath {
  kind: "network";
  /** The program that connects. */
  tool: string;
  /** The kind of server that the program is made for, where that is a package registry or a code forge. */
  reaches?: "registry" | "forge";
  /** The host that the command names, or null if that cannot be read. Absent if the program's settings choose it. */
  host?: string | null;
}

/** Does something that the text does not show. */
export interface RunAction extends OffPath {
  kind: "run";
  /** The text of its heredoc or here-string. */
  input?: string;
  /** Where it runs, as for a path. */
  directories: readonly string[] | null;
}

/** A caller's objection to an action. */
export interface Objection {
  message: string;
  /** Left out, `deny`. */
  decision?: "ask" | "deny";
  /** Left out, `denied`. */
  code?: "denied" | "secret" | "outside" | "loss" | "network" | "unresolvable" | "unknown-command";
  rule?: string;
  /** What would pass instead. */
  hint?: string;
}
