// Adds up what deleting some files and folders would lose.

import { child, isWithin, pathBelow } from "../../../model/path.js";
import type { Budget } from "../../disk/budget.js";
import { entryAt, upFrom } from "../../disk/files.js";
import { commonDirectoryOf, gitDirectoryAt } from "../../disk/git-repository.js";
import { dirname } from "../../platform/path.js";
import type { DiskCheck } from "../disk-check.js";
import type { Deleted } from "./deleted-paths.js";
import { disposableFolders, GENERATED, USUAL_OUTPUT } from "./disposable.js";
import { afterMoves, type Unsaved } from "./moved-work.js";
import { askGit, unsavedIn } from "./work-tree.js";

/** Counting stops here, since the answer is the same. */
export const MAX_COUNTED = 1000;

/** How deep an ignored folder is searched for clones and secret files. Build output can be huge. */
const IGNORED_DEPTH = 3;
/** The parts of a git directory that hold commits, or lead to them. */
const HISTORY = /^(?:$|objects(?:\/|$)|refs(?:$|\/heads|\/stash)|packed-refs$|reftable)(?!.*\.lock$)/;

/** Why a file cannot be got back. `unversioned` is for a project that is no repository. */
export type FileStake = "outside" | "uncommitted" | "secret" | "unversioned";

/** The paths of a work tree that no commit holds. */
type States = Map<string, "uncommitted" | "ignored">;

export class Stakes {
  losesHome = false;
  /** The top folder of a repository whose history would go. */
  repository: string | undefined;
  readonly files = new Map<string, FileStake>();
  private readonly statesByTop = new Map<string, States | undefined>();
  private readonly disposable: readonly string[];
  /** A session that starts in the home folder, or above it, has none. */
  private readonly project: string | undefined;

  constructor(
    private readonly disk: DiskCheck,
    private readonly budget: Budget,
  ) {
    const { settings } = disk;
    this.disposable = disk.once(disposableFolders, "", () => disposableFolders(disk));
    this.project = isWithin(settings.home, settings.project) ? undefined : settings.project;
  }

  /** True once nothing further would change the message. */
  get isSettled(): boolean {
    return this.losesHome || this.files.size >= MAX_COUNTED;
  }

  /** Whether the path is temporary or generated, and holds neither the project nor the home folder. */
  isDisposable(real: string): boolean {
    const { home, project } = this.disk.settings;
    if (isWithin(home, real) || isWithin(project, real)) return false;
    // The nearest one decides, because the project may itself lie in /tmp.
    const nearest = upFrom(real).find(
      (at) => at === project || at === home || this.disposable.includes(at) || this.isOwnWorkTree(at),
    );
    if (nearest !== undefined && nearest !== project && this.disposable.includes(nearest)) return nearest !== home;
    return (pathBelow(real, nearest ?? "/") ?? "").split("/").some((name) => GENERATED.has(name));
  }

  add(deleted: Deleted): void {
    const { real, isFolder } = deleted;
    const { disk, project } = this;
    const { home } = disk.settings;
    if (isWithin(home, real)) {
      this.losesHome = true;
      return;
    }
    if (this.isDisposable(real)) return;
    if (project !== undefined && real !== project && isWithin(project, real)) {
      // What lies beside the project is judged by where it is.
      for (const entry of this.entriesIn(real)) this.add(entry);
      return;
    }
    const top = disk.repositoryOf(isFolder ? real : dirname(real));
    const isInProject = project !== undefined && isWithin(real, project);
    // A repository of dotfiles says nothing about the rest of the home folder.
    if (top === undefined || (isWithin(home, top) && !isWithin(real, child(top, ".git"))))
      this.addFiles(deleted, isInProject ? "unversioned" : "outside");
    else this.addInRepository(deleted, top, isInProject || this.isOwnWorkTree(top));
  }

  private addInRepository(deleted: Deleted, top: string, isInProject: boolean): void {
    const { real, isFolder } = deleted;
    const inGit = pathBelow(real, child(top, ".git"));
    if (real === top || (inGit !== null && HISTORY.test(inGit))) {
      if (this.holdsHistory(top, isInProject)) this.repository ??= top;
    }
    if (inGit !== null || this.repository === top) return;

    const unsaved = this.unsavedByPath(top);
    if (!unsaved && isUsualOutput(real, top)) return;
    const above = upFrom(real).find((path) => unsaved?.has(path));
    const state = above === undefined ? undefined : unsaved?.get(above);
    if (state === "ignored") this.addIgnored(deleted, IGNORED_DEPTH);
    else if (!isInProject) this.addFiles(deleted, "outside");
    else if (state) this.addUncommitted(deleted, top);
    else if (isFolder) {
      for (const [path, state] of unsaved ?? []) {
        const stats = !this.isSettled && isWithin(path, real) ? entryAt(path) : undefined;
        if (!stats || stats.isSymbolicLink() || this.isDisposable(path)) continue;
        const entry = { real: path, isFolder: stats.isDirectory() };
        if (state === "ignored") this.addIgnored(entry, IGNORED_DEPTH);
        else this.addUncommitted(entry, top);
      }
    }
  }

  /** Git lists a folder only for another repository. */
  private addUncommitted(deleted: Deleted, top: string): void {
    const { real, isFolder } = deleted;
    if (isFolder && entryAt(child(real, ".git"))) this.addInRepository(deleted, real, true);
    else if (!isUsualOutput(real, top) || this.hasCommits(top)) this.addFiles(deleted, "uncommitted");
  }

  private addIgnored(deleted: Deleted, depth: number): void {
    const { real, isFolder } = deleted;
    if (!isFolder) {
      const { secrets, project } = this.disk.settings;
      // `dist/.env` is a copy that the build made.
      if (!isUsualOutput(real, project) && secrets.has(real)) this.files.set(real, "secret");
    } else if (entryAt(child(real, ".git"))) this.addInRepository(deleted, real, true);
    else if (depth > 0) for (const entry of this.entriesIn(real)) this.addIgnored(entry, depth - 1);
  }

  private addFiles(deleted: Deleted, stake: FileStake): void {
    const queue = [deleted];
    for (const entry of queue) {
      const { real, isFolder } = entry;
      if (this.isSettled) return;
      if (stake === "unversioned" && isUsualOutput(real, this.project as string)) continue;
      if (!isFolder) this.files.set(real, stake);
      else if (entry !== deleted && entryAt(child(real, ".git"))) this.add(entry);
      else for (const below of this.entriesIn(real)) if (!this.disposable.includes(below.real)) queue.push(below);
    }
  }

  private entriesIn(folder: string): Deleted[] {
    return this.budget
      .list(folder)
      .filter((entry) => (entry.isFile() || entry.isDirectory()) && !GENERATED.has(entry.name))
      .map((entry) => ({ real: child(folder, entry.name), isFolder: entry.isDirectory() }));
  }

  /** Whether deleting the repository would lose commits. A clone inside the project may have pushed them all. */
  private holdsHistory(top: string, isInProject: boolean): boolean {
    // A linked worktree or a submodule keeps its commits elsewhere.
    if (!entryAt(child(top, ".git"))?.isDirectory() || !this.hasCommits(top)) return false;
    if (!isInProject || this.isOwnWorkTree(top)) return true;
    const unpushed = ["rev-list", "-n1", "HEAD", "--branches", "--glob=refs/stas[h]", "--not", "--remotes"];
    return this.disk.once(this.holdsHistory, top, () => askGit(top, unpushed, this.disk) !== "");
  }

  private hasCommits(top: string): boolean {
    return this.disk.once(this.hasCommits, top, () => {
      const common = commonOf(top);
      const isPacked = ["packed-refs", "reftable"].some((name) => entryAt(child(common, name)));
      return isPacked || this.budget.list(child(common, "refs/heads")).length > 0;
    });
  }

  /** Whether the folder is the top of a work tree of the project's repository. */
  private isOwnWorkTree(folder: string): boolean {
    const { project, disk } = this;
    if (project === undefined) return false;
    return disk.once(
      this.isOwnWorkTree,
      folder,
      () => entryAt(child(folder, ".git")) !== undefined && commonOf(folder) === commonOf(project),
    );
  }

  private unsavedByPath(top: string): States | undefined {
    if (!this.statesByTop.has(top)) {
      const unsaved = unsavedIn(top, this.disk);
      this.statesByTop.set(top, unsaved && statesOf(afterMoves(unsaved, top, this.disk)));
    }
    return this.statesByTop.get(top);
  }
}

function statesOf({ changed, untracked, ignored }: Unsaved): States {
  const states: States = new Map();
  for (const path of [...changed, ...untracked]) states.set(path.replace(/\/$/, ""), "uncommitted");
  for (const path of ignored) states.set(path.replace(/\/$/, ""), "ignored");
  return states;
}

function commonOf(top: string): string {
  return commonDirectoryOf(gitDirectoryAt(child(top, ".git")));
}

function isUsualOutput(real: string, top: string): boolean {
  return (pathBelow(real, top) ?? "").split("/").some((name) => USUAL_OUTPUT.has(name));
}
