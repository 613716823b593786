// Says whether a path is secret.

import ignore, { type Ignore } from "ignore";
import { child, isWithin } from "../model/path.js";
import { precompiled } from "../model/precompiled.js";
import { credentialsInFile } from "../report/secrets/credentials.js";
import { holdsNoSecret } from "../report/secrets/harmless.js";
import { entryAt, isGarbled, savedText, targetAt } from "./disk/files.js";
import { worktreeAround } from "./disk/git-worktrees.js";
import { oneUnitEach } from "./disk/match.js";
import { isOnNetwork, isWindows, portablePath } from "./platform/index.js";
import { basename } from "./platform/path.js";
import { DEPENDENCY_FOLDERS, MIXED_SETTINGS, SECRET_PATHS } from "./secret-paths.js";

/** A larger file is judged by its name alone. */
export const MAX_JUDGED_SIZE: number = 256 << 10;
// What these files hold depends on who reads them, and reading one may never end.
const KERNEL_FILE = /^\/(?:proc|sys|dev(?!\/shm\/))\//;
const ALL_SECRET = /secret|pass|token/i;
const COMMON_FOLDERS = [".config", ".local", "share", "etc"];

let neededTexts: readonly string[] | undefined;

/** The built-in secret paths, with a policy's own patterns after them. Every path here is absolute and normalised. */
export class Secrets {
  private readonly patterns: readonly string[];
  private readonly dependencies: readonly string[];
  private readonly hasAnchoredPattern: boolean;
  private readonly builtIn = new Map<string, Ignore>();
  private own: { inProject: Ignore; fromRoot: Ignore } | undefined;
  private compiledPrefilter: RegExp | undefined;
  /** The system's patterns alone. They are among the written ones too, but there a later `!` line would undo them. */
  private readonly ofSystem: Secrets | undefined;

  constructor(
    written: readonly string[],
    private readonly project: string,
    private readonly home: string,
    systemPatterns: readonly string[] = [],
  ) {
    this.ofSystem = systemPatterns.length > 0 ? new Secrets(systemPatterns, project, home) : undefined;
    const patterns = written.flatMap(portablePatterns).flatMap(normalForms);
    this.dependencies = DEPENDENCY_FOLDERS.filter((name) => !patterns.some((pattern) => pattern.includes(name)));
    this.hasAnchoredPattern = patterns.some((pattern) => /^(?!!?(?:~|\*\*)\/).*\/./.test(pattern));
    this.patterns = patterns;
  }

  /** A fast test that every secret path passes, by one of its names. It rules out nearly every entry of a walk. */
  get prefilter(): RegExp {
    this.compiledPrefilter ??= precompiled(prefilterOf([...SECRET_PATHS, ...this.patterns]));
    return this.compiledPrefilter;
  }

  /** Whether the path lies among installed packages, where nothing is secret. */
  isDependency(path: string): boolean {
    const holds = (below: string): boolean => this.dependencies.some((name) => `/${below}/`.includes(`/${name}/`));
    if (!holds(this.relative(path))) return false;
    return isWithin(path, this.project) || holds(this.inWorktree(path) ?? path);
  }

  /** Whether the file at this path is secret. It need not exist. `stored` gives the text of a copy to judge in its place. */
  has(path: string, stored?: () => string | null): boolean {
    if (!this.prefilter.test(path) || this.isDependency(path)) return false;
    const own = this.policyAnswer(path, "");
    if (own !== undefined) return own;
    return path !== "/" && this.builtInFor(path).ignores(path.slice(1)) && !isCleared(path, stored);
  }

  /** Whether a small file holds a credential, whatever its name. The keys in installed packages are published. */
  holdsCredential(path: string): boolean {
    // People add their own to `.venv/pip.conf` and `.venv/bin/activate`.
    if (this.isDependency(path.replaceAll("/.venv/", "/")) || this.policyAnswer(path, "") === false) return false;
    const text = textAt(path);
    return text !== null && !text.includes("\0") && credentialsInFile(text).length > 0;
  }

  /** Whether one of the policy's own patterns makes the file secret. */
  isListedByPolicy(path: string): boolean {
    return this.policyAnswer(path, "") === true;
  }

  /** Whether the policy's own patterns make all of this folder secret. */
  covers(folder: string): boolean {
    return this.policyAnswer(folder, "/") === true;
  }

  /** The built-in patterns that could match the path. Compiling them all would add a quarter to a call of the hook. */
  private builtInFor(path: string): Ignore {
    neededTexts ??= SECRET_PATHS.map(longestTextOf);
    const [needed, lower] = [neededTexts, path.toLowerCase()];
    const patterns = SECRET_PATHS.filter((_, index) => lower.includes(needed[index] as string));
    const key = patterns.join("\n");
    const matcher = this.builtIn.get(key) ?? ignore({ allowRelativePaths: true }).add(patterns);
    this.builtIn.set(key, matcher);
    return matcher;
  }

  private relative(path: string): string {
    return path.slice(isWithin(path, this.project) ? child(this.project, "").length : 1);
  }

  /** The path from the top of its worktree, where `config/prod.yml` means the same as in the project. */
  private inWorktree(path: string): string | undefined {
    const top = worktreeAround(path, { project: this.project, home: this.home });
    return top === undefined ? undefined : path.slice(child(top, "").length);
  }

  private policyAnswer(path: string, end: "" | "/"): boolean | undefined {
    if (this.relative(path) === "") return undefined;
    if (this.ofSystem?.policyAnswer(path, end)) return true;
    const inWorktree = this.hasAnchoredPattern ? this.inWorktree(path) : undefined;
    const names = new Set([this.relative(path), ...(inWorktree ? [inWorktree] : [])]);
    this.own ??= matchersOf(this.patterns, this.home);
    const { inProject, fromRoot } = this.own;
    const answers = [
      ...[...names].flatMap((name) => normalForms(name + end)).map((form) => inProject.test(form)),
      ...normalForms(path.slice(1) + end).map((form) => fromRoot.test(form)),
    ];
    if (answers.some(({ ignored }) => ignored)) return true;
    return answers.some(({ unignored }) => unignored) ? false : undefined;
  }
}

/** On Windows, a pattern may start with a drive, and the backslash in `keys\*.txt` is probably meant as a slash. */
export function portablePatterns(pattern: string): string[] {
  if (!isWindows) return [pattern];
  if (pattern.startsWith("!")) return [pattern.replace(/(?<=^!)[a-z]:\//i, (drive) => `${portablePath(drive)}/`)];
  return [...new Set([pattern, portablePath(pattern)])];
}

function matchersOf(patterns: readonly string[], home: string): { inProject: Ignore; fromRoot: Ignore } {
  const escapedHome = oneUnitEach(home.normalize()).replace(/[\\*?[\]]/g, "\\$&");
  const absolute = patterns.map((pattern) => pattern.replace(/(?<=^!?)~(?=\/)/, () => escapedHome));
  return {
    inProject: ignore({ allowRelativePaths: true }).add(patterns),
    // `/keys` starts at the project, as in a .gitignore, and is also taken as the absolute path that it looks like.
    fromRoot: ignore({ allowRelativePaths: true }).add(absolute.filter((pattern) => /^!?\//.test(pattern))),
  };
}

/** Whether the content of a file with a listed name shows that it is no secret. */
function isCleared(path: string, stored?: () => string | null): boolean {
  if (isGarbled(path) || isOnNetwork(path)) return false;
  const text = stored ? stored() : textAt(path);
  if (text !== null) return text.length <= MAX_JUDGED_SIZE && holdsNoSecret(text, ALL_SECRET.test(basename(path)));
  return !stored && MIXED_SETTINGS.some((name) => path.endsWith(`/${name}`)) && !entryAt(path);
}

function textAt(path: string): string | null {
  if (KERNEL_FILE.test(path) || isOnNetwork(path)) return null;
  const stats = targetAt(path);
  // A link may lead to a file of the kernel, which says that it is empty.
  return stats?.isFile() && stats.size === 0 ? "" : savedText(path, MAX_JUDGED_SIZE);
}

/** An accent can be written as part of its letter or after it, and both look the same to whoever writes a pattern. */
function normalForms(text: string): string[] {
  return [...new Set([text.normalize("NFC"), text.normalize("NFD")])].map(oneUnitEach);
}

/** A text that every path which matches a built-in pattern has, in lower case. */
function longestTextOf(pattern: string): string {
  const texts = pattern.toLowerCase().split(/\[.*\]|[^\w.-]/);
  return texts.reduce((longest, text) => (text.length > longest.length ? text : longest));
}

/** Matches a name, or a path with a name in it, that one of the patterns needs. It may match more. */
function prefilterOf(patterns: readonly string[]): RegExp {
  const globs = patterns.filter((pattern) => !pattern.startsWith("!")).map(rarestName);
  const literal = (text: string): string => text.replaceAll(".", "\\.");
  const starts = globs
    .filter((glob) => !glob.startsWith("*"))
    .map((glob) => literal(glob).replace(/$/, "(?:/|$)").replace(/\*.*/, ""));
  const inner = globs.filter((glob) => glob.startsWith("*")).map((glob) => literal(/[^*]+/.exec(glob)?.[0] ?? ""));
  return new RegExp([`(?:^|/)(?:${[...new Set(starts)].join("|")})`, ...new Set(inner)].join("|"), "i");
}

/** The name in a pattern that the fewest other paths share, with a star for all that is not plain text. */
function rarestName(pattern: string): string {
  const names = pattern.replace(/\[.*\]|\\.|[^\w./-]/gs, "*").split("/");
  const rare = names.filter((name) => /[\w-]/.test(name) && !COMMON_FOLDERS.includes(name));
  return (pattern.startsWith("/") ? rare.at(-1) : rare[0]) ?? "*";
}
