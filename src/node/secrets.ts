// Says whether a path is secret.
import { basename, dirname } from "node:path";
import ignore, { type Ignore } from "ignore";
import { child, isWithin } from "../model/path.js";
import { isSecretName } from "../model/secret-names.js";
import { entryAt, isGarbled, smallFile } from "./disk/files.js";
import { oneUnitEach } from "./disk/match.js";
import { DEPENDENCY_FOLDERS, MIXED_SETTINGS, SECRET_PATHS } from "./secret-paths.js";

// A user in an address, or Bundler's setting for a host, whose dots it writes as `__`.
const LOGIN = /\/\/[^/\s]*@|^BUNDLE_(?!BUILD|GEM__|MIRROR|LOCAL)\w+__/;
const COMMON_FOLDERS = [".config", ".local", "share", "etc"];

/** The built-in secret paths, with a policy's own patterns after them. Every path here is absolute and normalised. */
export class Secrets {
  /** A fast test that every secret path passes, by one of its names. It rules out nearly every entry of a walk. */
  readonly prefilter: RegExp;
  private readonly dependencies: readonly string[];
  private readonly inProject: Ignore;
  private readonly fromRoot: Ignore;
  private builtIn: Ignore | undefined;

  constructor(
    written: readonly string[],
    private readonly project: string,
    private readonly home: string,
  ) {
    const patterns = written.flatMap(normalForms);
    const escapedHome = oneUnitEach(home.normalize()).replace(/[\\*?[\]]/g, "\\$&");
    const absolute = patterns.map((pattern) => pattern.replace(/(?<=^!?)~(?=\/)/, () => escapedHome));
    this.inProject = ignore({ allowRelativePaths: true }).add(patterns);
    // `/keys` starts at the project, as in a .gitignore, and is also taken as the absolute path that it looks like.
    this.fromRoot = ignore({ allowRelativePaths: true }).add(absolute.filter((pattern) => /^!?\//.test(pattern)));
    this.dependencies = DEPENDENCY_FOLDERS.filter((name) => !patterns.some((pattern) => pattern.includes(name)));
    this.prefilter = prefilterOf([...SECRET_PATHS, ...patterns]);
  }

  /** Whether the path lies among installed packages, where nothing is secret. */
  isDependency(path: string): boolean {
    const below = `/${this.relative(path)}/`;
    return this.dependencies.some((name) => below.includes(`/${name}/`));
  }

  /** Whether the file at this path is secret. It need not exist. `stored` gives the text of a copy to judge in its place. */
  has(path: string, stored?: () => string | null): boolean {
    if (!this.prefilter.test(path) || this.isDependency(path)) return false;
    const own = this.policyAnswer(path, "");
    if (own !== undefined) return own;
    this.builtIn ??= ignore({ allowRelativePaths: true }).add(SECRET_PATHS);
    return path !== "/" && this.builtIn.ignores(path.slice(1)) && !this.hasPublicContent(path, stored);
  }

  /** Whether the policy's own patterns make all of this folder secret. */
  covers(folder: string): boolean {
    return this.policyAnswer(folder, "/") === true;
  }

  private relative(path: string): string {
    return path.slice(isWithin(path, this.project) ? child(this.project, "").length : 1);
  }

  private policyAnswer(path: string, end: "" | "/"): boolean | undefined {
    if (this.relative(path) === "") return undefined;
    const answers = [
      ...normalForms(this.relative(path) + end).map((form) => this.inProject.test(form)),
      ...normalForms(path.slice(1) + end).map((form) => this.fromRoot.test(form)),
    ];
    if (answers.some(({ ignored }) => ignored)) return true;
    return answers.some(({ unignored }) => unignored) ? false : undefined;
  }

  /** Some files are secret in some projects and public in most, and their content says which. */
  private hasPublicContent(path: string, stored?: () => string | null): boolean {
    if (isGarbled(path)) return false;
    const text = stored ?? (() => smallFile(path));
    if (/\.(?:pem|key)$/i.test(path)) return holdsOnlyPublicBlocks(text());
    if (MIXED_SETTINGS.some((name) => path.endsWith(`/${name}`)))
      return (!stored && !entryAt(path)) || holdsOnlyPlainSettings(text());
    return basename(path) === ".npmrc" && dirname(path) !== this.home && holdsOnlyPlainSettings(text());
  }
}

/** An accent can be written as part of its letter or after it, and both look the same to whoever writes a pattern. */
function normalForms(text: string): string[] {
  return [...new Set([text.normalize("NFC"), text.normalize("NFD")])].map(oneUnitEach);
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

function holdsOnlyPublicBlocks(text: string | null): boolean {
  const labels = text?.match(/(?<=-----BEGIN )[^-\n]*/g) ?? [];
  return labels.length > 0 && labels.every((label) => /CERTIFICATE|PUBLIC KEY|PARAMETERS|CRL/.test(label));
}

function holdsOnlyPlainSettings(text: string | null): boolean {
  const isPlain = (line: string): boolean =>
    /^\s*(?:$|[#;[\]{}"-])|[=:]|\S \S/.test(line) &&
    !LOGIN.test(line) &&
    (/^(?:[^=]+=|\s*\w+:)\s*"?(?:\$\{\w+\}|true|false)"?\s*$/.test(line) || !isSecretName(line));
  return text?.split("\n").every(isPlain) ?? false;
}
