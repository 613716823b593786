// What the rules know while they judge one line.
import type { Stats } from "node:fs";
import { relative, resolve } from "node:path";
import type { Options } from "../../index.js";
import type { Settings } from "../config/settings.js";
import { Budget } from "../disk/budget.js";
import { isWithin, repositoryOf, targetAt } from "../disk/files.js";
import { type Directory, locate, type Place, realDirectories, realPath } from "../disk/locate.js";
import type { Secrets } from "../secrets.js";

/** What a policy fixes when it is loaded. */
export interface DiskSettings extends Pick<Settings, "project" | "home" | "userFile" | "projectFile" | "isTrusted"> {
  secrets: Secrets;
  /** Absolute. */
  readablePaths: readonly string[];
  /** In lower case. */
  allowedHosts: readonly string[];
  networkTools: readonly string[];
  /** The shell's variables, the secret ones included. */
  env: NonNullable<Options["env"]>;
}

/** One of `writablePaths`. */
export interface Fence {
  /** Absolute, as the core sees it. */
  named: string;
  /** Null if the project leads it elsewhere: a clone can bring `.plans` as a link to any folder. */
  real: string | null;
}

/** What a read takes from the disk, and a write can change. */
export type Dependence = "names" | "ignore files" | "folders" | "settings";

/** A policy and the disk, for one verdict. */
export class DiskCheck {
  readonly budget = new Budget();
  /** By the actions that were judged so far. */
  readonly needed = new Set<Dependence>();
  readonly changed = new Set<Dependence>();
  readonly cwd: string;
  readonly fences: readonly Fence[];
  private readonly readable: readonly string[];
  private readonly results = new Map<object, Map<string, unknown>>();

  constructor(
    readonly ground: DiskSettings,
    readonly options: Options,
  ) {
    this.cwd = resolve(options.cwd ?? ground.project);
    this.fences = (options.writablePaths ?? []).map((path) => this.fenceAt(resolve(this.cwd, path)));
    const fenced = this.fences.flatMap(({ real }) => real ?? []);
    // A session that starts in the home folder, or above it, has no project to read.
    const project = isWithin(ground.home, ground.project) ? [] : [ground.project];
    this.readable = [...project, ...ground.readablePaths.map(realPath), ...fenced];
  }

  /** Computes a result once for this verdict. `job` is the function or data that it belongs to, and `key` its input. */
  once<Result>(job: object, key: string, compute: () => Result): Result {
    let results = this.results.get(job);
    if (!results) {
      results = new Map();
      this.results.set(job, results);
    }
    if (!results.has(key)) results.set(key, compute());
    return results.get(key) as Result;
  }

  /** Follows a path that a command gets, and charges the budget for it. */
  locate(directory: Directory, path: string): Place {
    return this.once(locate, `${directory}\0${path}`, () => {
      this.budget.lookUp(path);
      return locate(directory, path);
    });
  }

  /** Describes what is at a real path. */
  statsAt(real: string): Stats | undefined {
    return this.once(targetAt, real, () => targetAt(real));
  }

  /** The nearest folder that has a `.git`, from a real folder upwards. */
  repositoryOf(folder: string): string | undefined {
    return this.once(repositoryOf, folder, () => repositoryOf(folder));
  }

  /** Whether a real path lies in the project, in `readablePaths` or in the write fence. */
  mayRead(real: string): boolean {
    return this.readable.some((folder) => isWithin(real, folder));
  }

  /** The name by which the place is secret, if it is. */
  secretName({ names }: Place): string | undefined {
    return names.findLast((name) => this.ground.secrets.has(name));
  }

  /** The real folders that an action's `directories` may stand for. */
  startsOf(directories: readonly string[] | null | undefined): readonly Directory[] {
    if (!directories) return [null];
    return this.once(realDirectories, directories.join("\0"), () => realDirectories(this.cwd, directories));
  }

  /** Every name of the two policy files, through any links. */
  policyFiles(): readonly string[] {
    const { userFile, projectFile } = this.ground;
    return this.once(this.policyFiles, "", () =>
      [userFile, projectFile].flatMap((file) => [file, ...locate(null, file).names]),
    );
  }

  /** A real path as a message shows it. */
  shown(path: string): string {
    const { project, home } = this.ground;
    if (isWithin(path, project)) return relative(project, path) || ".";
    return isWithin(path, home) && home !== "/" ? `~${path.slice(home.length)}` : path;
  }

  private fenceAt(named: string): Fence {
    const { project } = this.ground;
    const real = realPath(named);
    // The project itself may be reached through a link, as /tmp is on macOS.
    const parts = named.split("/");
    const depth = parts.findIndex((_, end) => isWithin(realPath(`${parts.slice(0, end + 1).join("/")}/`), project));
    if (depth < 0) return { named, real };
    const expected = resolve(realPath(`${parts.slice(0, depth + 1).join("/")}/`), ...parts.slice(depth + 1));
    return { named, real: expected.toLowerCase() === real.toLowerCase() ? real : null };
  }
}
