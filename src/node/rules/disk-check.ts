// What the rules know while they judge one line.

import type { Options } from "../../index.js";
import { child, isWithin } from "../../model/path.js";
import type { Settings } from "../config/settings.js";
import { Budget } from "../disk/budget.js";
import { repositoryOf, targetAt, upFrom } from "../disk/files.js";
import { readRepository } from "../disk/git-repository.js";
import { isWorktree } from "../disk/git-worktrees.js";
import { type Directory, locate, type Place, realDirectories, realPath } from "../disk/locate.js";
import { installedSoftware } from "../installed-software.js";
import type { Stats } from "../platform/fs.js";
import { isOnNetwork, nativePath } from "../platform/index.js";
import { dirname, relative, resolve } from "../platform/path.js";
import { PathSet } from "../platform/path-set.js";
import { MAX_JUDGED_SIZE, type Secrets } from "../secrets.js";
import { FilledFiles } from "./filled-files.js";

/** What the rules need from a loaded policy. */
export interface DiskSettings
  extends Pick<Settings, "project" | "home" | "systemFile" | "userFile" | "projectFile" | "isTrusted" | "trusted"> {
  /** True if other worktrees and installed software count as outside, as they do for a host's own rule. */
  readsOnlyListedFolders: boolean;
  secrets: Secrets;
  preventsLoss: boolean;
  /** Absolute. */
  readablePaths: readonly string[];
  /** In lower case. */
  allowedHosts: readonly string[];
  networkTools: readonly string[];
  /** The shell's variables, the secret ones included. */
  env: NonNullable<Options["env"]>;
}

/** One of `writablePaths`. */
export interface WritableFolder {
  /** Absolute, as the core sees it. */
  named: string;
  /** Null if a link in the project leads it elsewhere: a clone can bring `.plans` as a link to any folder. */
  real: string | null;
}

/** What a read depends on, and a write in the same line can change. */
export type Dependency = "names" | "ignore files" | "folders" | "settings";

/** The state of the disk rules during one verdict. Nothing is kept for the next one, because the disk may change. */
export class DiskCheck {
  readonly budget = new Budget();
  /** What the actions that were checked so far depend on, and what they change. */
  readonly needed = new Set<Dependency>();
  readonly changed = new Set<Dependency>();
  /** The real paths to which the line has copied a secret so far. */
  readonly copies: PathSet = new PathSet();
  readonly filled: FilledFiles = new FilledFiles((directories) => this.directoriesOf(directories));
  /** The variables of the secret files that the line has loaded so far. */
  readonly loadedVariables = new Map<string, string>();
  /** True once the line has taken in a secret, which any variable with a secret's name may hold from then on. */
  hasLoadedSecret = false;
  /** True once the line has written a file or run an unknown program. */
  mayHaveChanged = false;
  readonly cwd: string;
  readonly writableFolders: readonly WritableFolder[];
  private readonly readable: readonly string[];
  private readonly results = new Map<object, Map<string, unknown>>();

  constructor(
    readonly settings: DiskSettings,
    readonly options: Options,
  ) {
    this.cwd = resolve(options.cwd ?? settings.project);
    this.writableFolders = (options.writablePaths ?? []).map((path) => this.writableFolderAt(resolve(this.cwd, path)));
    const writable = this.writableFolders.flatMap(({ real }) => real ?? []);
    // A session that starts in the home folder, or above it, has no project to read.
    const project = isWithin(settings.home, settings.project) ? [] : [settings.project];
    this.readable = [...project, ...settings.readablePaths.map(realPath), ...writable];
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
    return isOnNetwork(real) ? undefined : this.once(targetAt, real, () => targetAt(real));
  }

  /** The nearest folder that has a `.git`, from a real folder upwards. */
  repositoryOf(folder: string): string | undefined {
    return this.once(repositoryOf, folder, () => repositoryOf(folder));
  }

  /** Whether a real path lies in the workspace, or belongs to installed software. */
  mayRead(real: string): boolean {
    if (isOnNetwork(real)) return false;
    if (this.isInWorkspace(real)) return true;
    const { settings } = this;
    return (
      !settings.readsOnlyListedFolders && this.once(installedSoftware, "", () => installedSoftware(settings))(real)
    );
  }

  /** Whether a real path lies in the project, in `readablePaths`, in a writable folder or in another worktree. */
  isInWorkspace(real: string): boolean {
    if (isOnNetwork(real)) return false;
    if (this.readable.some((folder) => isWithin(real, folder))) return true;
    return !this.settings.readsOnlyListedFolders && upFrom(real).some((folder) => this.isWorktree(folder));
  }

  /** Whether a real folder is the top of a worktree of the project's repository. */
  isWorktree(folder: string): boolean {
    return this.once(isWorktree, folder, () => isWorktree(folder, this.settings));
  }

  /** The secret path among those that lead to the place, if there is one. */
  secretName({ names, real }: Pick<Place, "names" | "real">, mayBeFilled = this.filled.has(real)): string | undefined {
    const { secrets } = this.settings;
    const secret = names.findLast((name) => this.copies.has(name) || secrets.has(name));
    const listed = mayBeFilled ? names.findLast((name) => secrets.has(name, () => null)) : undefined;
    // As for a copy, what the file holds now says nothing about what gets printed.
    if (listed !== undefined && secret === undefined) this.copies.add(real);
    return secret ?? listed;
  }

  /** The same for a file that a call names. An ordinary name counts too, if git does not track it and it holds a credential. */
  namedSecret(place: Place): string | undefined {
    const { real } = place;
    const secret = this.secretName(place, this.filled.mayBeAny || this.filled.has(real));
    return secret ?? (this.once(this.namedSecret, real, () => this.holdsUntrackedCredential(real)) ? real : undefined);
  }

  /** The real folders that an action's `directories` may stand for. */
  directoriesOf(directories: readonly string[] | null | undefined): readonly Directory[] {
    if (!directories) return [null];
    return this.once(realDirectories, directories.join("\0"), () => realDirectories(this.cwd, directories));
  }

  /** Every name of the policy files, through any links. */
  policyFiles(): readonly string[] {
    const { systemFile, userFile, projectFile } = this.settings;
    return this.once(this.policyFiles, "", () =>
      [systemFile, userFile, projectFile].flatMap((file) => [file, ...locate(null, file).names]),
    );
  }

  /** A real path as a message shows it. */
  shown(path: string): string {
    const { project, home } = this.settings;
    if (isWithin(path, project)) return nativePath(relative(project, path) || ".");
    return nativePath(isWithin(path, home) && home !== "/" ? `~${path.slice(home.length)}` : path);
  }

  private holdsUntrackedCredential(real: string): boolean {
    const stats = this.statsAt(real);
    if (!stats?.isFile() || stats.size > MAX_JUDGED_SIZE) return false;
    this.budget.scan(stats.size);
    if (!this.settings.secrets.holdsCredential(real)) return false;
    const top = this.repositoryOf(dirname(real));
    if (top === undefined) return true;
    const entries = this.once(readRepository, top, () => readRepository(top))?.index.entries ?? [];
    const path = real.normalize();
    return !entries.some(({ name }) => child(top, name).normalize() === path);
  }

  private writableFolderAt(named: string): WritableFolder {
    const { project } = this.settings;
    const real = realPath(named);
    // The project itself may be reached through a link, as /tmp is on macOS.
    const parts = named.split("/");
    const depth = parts.findIndex((_, end) => isWithin(realPath(`${parts.slice(0, end + 1).join("/")}/`), project));
    if (depth < 0) return { named, real };
    const expected = resolve(realPath(`${parts.slice(0, depth + 1).join("/")}/`), ...parts.slice(depth + 1));
    return { named, real: expected.toLowerCase() === real.toLowerCase() ? real : null };
  }
}
