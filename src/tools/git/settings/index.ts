// Checks the settings, hooks and links of the repositories that git may use.
// A clone cannot bring a git directory from its author, but an unpacked archive can.

import { child, isWithin } from "../../../model/path.js";
import type { Budget } from "../../../node/disk/budget.js";
import { entryAt, repositoryOf, smallFile, unlessAbsent } from "../../../node/disk/files.js";
import { parseGitConfig } from "../../../node/disk/git-config.js";
import { submodulesIn } from "../../../node/disk/git-index.js";
import { gitDirectoryAt, hashSizeOf, isGitDirectory } from "../../../node/disk/git-repository.js";
import { gitValues, userConfigFiles } from "../../../node/disk/git-settings.js";
import { realPath } from "../../../node/disk/locate.js";
import { fromHome } from "../../../node/folders.js";
import { accessSync, constants } from "../../../node/platform/fs.js";
import { isWindows, portablePath } from "../../../node/platform/index.js";
import { basename, dirname, joinPath } from "../../../node/platform/path.js";
import {
  firstOf,
  linkIn,
  placeKey,
  problemWithFile,
  readSettingsFile,
  unknownSetting,
} from "../../../node/project-settings/check-file.js";
import { yaml } from "../../../node/project-settings/formats.js";
import {
  type Format,
  type Load,
  type Loader,
  type Loaders,
  type Problem,
  type Setting,
  WORD,
} from "../../../node/project-settings/loader.js";
import type { DiskCheck } from "../../../node/rules/disk-check.js";
import { HARMLESS_GIT_SETTINGS, NETWORK_URL } from "./harmless.js";
import { otherRepository } from "./other-repositories.js";

// `git status` refreshes the index, and a partial clone fetches what it lacks and then tidies up.
const INDEX_HOOK = "post-index-change";
const HOOK_ENDINGS = isWindows ? ["", ".exe"] : [""];
const FETCH_HOOKS = ["reference-transaction", "pre-auto-gc"];

// With these, git enters repositories that the index does not list, or finds its hooks from another folder.
const LEAVES_THE_INDEX = / --(?:submodule|recurse-submodules|git-dir|work-tree)| submodule (?:.* )?summary/;

const GLAB_SETTINGS = { format: yaml, harmless: { "git_protocol remote_alias": WORD } };

/** git, and the programs that run it. */
export const GIT: Loader = [otherRepository, repositories, linkedRevisionList];

/** Each repository on the way up counts, because git skips one that it finds broken. */
function repositories(load: Load): Problem | undefined {
  const { folder, file, untrusted, command, disk } = load;
  const isUntrusted = untrusted.includes(folder);
  const leavesIndex = isUntrusted && LEAVES_THE_INDEX.test(command);
  return disk.once(repositories, `${leavesIndex} ${placeKey(load)}`, () => {
    const check = new RepositoryCheck(disk);
    const { project } = disk.settings;
    const top = isWithin(folder, project) ? project : (repositoryOf(folder) ?? folder);
    return (
      (file && isUntrusted ? check.pointer(folder, basename(file)) : undefined) ??
      firstOf(untrusted, (at) => check.folder(at)) ??
      (leavesIndex ? firstOf(new Set([project, top]), (root) => check.everythingBelow(root)) : undefined)
    );
  });
}

/** `git blame` quotes the line that it cannot parse, and the user's own settings may name the file for every project. */
function linkedRevisionList({ folder, untrusted, command, disk }: Load): Problem | undefined {
  if (!/\b(?:blame|annotate)\b/.test(command)) return undefined;
  const named = gitValues(/^blame\.ignorerevsfile$/, folder, disk.settings) ?? [];
  const names = [".git-blame-ignore-revs", ...named.map((name) => name.replace(/^:\(optional\)/, ""))];
  const relative = names.filter((name) => /^[^~/]/.test(name));
  return firstOf(untrusted, (at) => firstOf(relative, (name) => linkIn(at, name)));
}

/** Through a link, git would show another repository, or print a file as its own. It prints no hook. */
function linkBelow(gitDirectory: string, budget: Budget): Problem | undefined {
  const folders = entryAt(gitDirectory) ? [gitDirectory] : [];
  return firstOf(folders, (folder) => {
    const entries = budget.list(folder);
    // git can open the files of a folder that may be entered but not listed.
    if (entries.length === 0 && !canList(folder)) return [folder, "cannot be checked for symbolic links"];
    const mayHaveHooks = (): boolean =>
      folder === gitDirectory || (isWithin(folder, child(gitDirectory, "modules")) && isGitDirectory(folder));
    return firstOf(entries, (entry) => {
      if (entry.name === "hooks" && mayHaveHooks()) return undefined;
      if (entry.isDirectory()) folders.push(child(folder, entry.name));
      return entry.isSymbolicLink() ? (linkIn(folder, entry.name) ?? [folder, "holds a symbolic link"]) : undefined;
    });
  });
}

function canList(folder: string): boolean {
  return unlessAbsent(() => accessSync(folder, constants.R_OK) ?? true) ?? false;
}

/** A file that holds one path after a prefix. */
function pathAfter(prefix: string): Format {
  return (text) => {
    const path = text.slice(prefix.length).replace(/\n$/, "");
    return text.startsWith(prefix) && path !== "" && !path.includes("\n") ? [["path", path]] : null;
  };
}

function valuesOf(settings: readonly Setting[], keys: RegExp): string[] {
  return settings.filter(([key]) => keys.test(key)).map(([, value]) => value);
}

/** Checks the repositories that one command may enter, each of them once. */
class RepositoryCheck {
  private readonly seen = new Set<string>();

  constructor(private readonly disk: DiskCheck) {}

  /** The repository that a real folder is, or has as its `.git`. */
  folder(path: string): Problem | undefined {
    if (this.seen.has(path)) return undefined;
    this.seen.add(path);
    this.disk.budget.lookUp(path);
    return (isGitDirectory(path) ? this.gitDirectory(path, path) : undefined) ?? this.pointer(path, ".git");
  }

  /** The repository that an entry of a work tree is, or points to. */
  pointer(workTree: string, name: string): Problem | undefined {
    const path = child(workTree, name);
    if (!entryAt(path)) return undefined;
    const real = realPath(path);
    if (entryAt(real)?.isDirectory()) return this.gitDirectory(real, workTree);
    const { settings, problem } = readSettingsFile(workTree, name, pathAfter("gitdir: "), this.disk);
    return (
      problem ?? firstOf(settings, ([, target]) => this.gitDirectory(realPath(joinPath(workTree, target)), workTree))
    );
  }

  everythingBelow(root: string): Problem | undefined {
    const folders = [root];
    return firstOf(folders, (folder) => {
      const entries = this.disk.budget.list(folder);
      for (const entry of entries) if (entry.isDirectory()) folders.push(child(folder, entry.name));
      const has = (name: string): boolean => entries.some((entry) => entry.name.toLowerCase() === name);
      if (HOOK_ENDINGS.some((ending) => has(INDEX_HOOK + ending))) return hookAt(child(folder, INDEX_HOOK));
      return has(".git") || has("head") ? this.folder(folder) : undefined;
    });
  }

  private gitDirectory(own: string, workTree: string): Problem | undefined {
    const { disk } = this;
    const pointer = readSettingsFile(own, "commondir", pathAfter(""), disk);
    const common = realPath(joinPath(own, pointer.settings[0]?.[1] ?? "."));
    const settings: Setting[] = [];
    return (
      pointer.problem ??
      this.configuration(child(common, "config"), settings) ??
      this.configuration(child(own, "config.worktree"), settings) ??
      firstOf([common, own], (directory) => disk.once(linkBelow, directory, () => linkBelow(directory, disk.budget))) ??
      problemWithFile(own, "glab-cli/config.yml", GLAB_SETTINGS, disk) ??
      otherWorkTree([own, common], settings) ??
      localPromisor(common, settings) ??
      this.borrowedObjects(common) ??
      this.hooks(common, [workTree, own], settings) ??
      this.submodules(own, workTree, settings)
    );
  }

  /** Checks a file and those that it includes, whatever their conditions, and adds their settings to `all`. */
  private configuration(path: string, all: Setting[], including: readonly string[] = []): Problem | undefined {
    const { home } = this.disk.settings;
    const folder = realPath(dirname(path));
    if (folder === home) return undefined;
    if (including.length > 10) return [path, "is included too deeply"];
    const { settings, problem } = readSettingsFile(folder, basename(path), parseGitConfig, this.disk);
    for (const setting of settings) all.push(setting);
    return (
      problem ??
      unknownSetting(child(folder, basename(path)), settings, HARMLESS_GIT_SETTINGS) ??
      firstOf(valuesOf(settings, /^include(?:if\..*)?\.path$/s), (included) =>
        this.configuration(joinPath(folder, fromHome(included, home)), all, [...including, path]),
      )
    );
  }

  /** `git show` prints the objects of an alternate too. */
  private borrowedObjects(common: string): Problem | undefined {
    const name = "objects/info/alternates";
    const paths: Format = (text) => text.match(/.+/g)?.map((path) => ["path", path] as const) ?? [];
    const { settings, problem } = readSettingsFile(common, name, paths, this.disk);
    const isReadable = ([, path]: Setting): boolean => {
      const real = realPath(joinPath(child(common, "objects"), path));
      return !path.startsWith('"') && this.disk.mayRead(real) && !entryAt(child(real, "info/alternates"));
    };
    if (problem || settings.every(isReadable)) return problem;
    return [child(common, name), "borrows the objects of a repository outside the readable folders"];
  }

  private hooks(common: string, starts: readonly string[], settings: readonly Setting[]): Problem | undefined {
    const { home } = this.disk.settings;
    const hooksPath = /^core\.hookspath$/;
    // A relative path in the user's own configuration leads into the project too.
    const usersOwn = userConfigFiles(this.disk.cwd, this.disk.settings)
      .flatMap((file) => valuesOf(parseGitConfig(smallFile(file) ?? "") ?? [], hooksPath))
      .filter((path) => !/^[~/]/.test(path));
    const folders = [...valuesOf(settings, hooksPath), ...usersOwn].flatMap((path) =>
      starts.map((start) => joinPath(start, fromHome(path, home))),
    );
    const names = [INDEX_HOOK, ...(promisorsOf(settings).length > 0 ? FETCH_HOOKS : [])];
    return firstOf([child(common, "hooks"), ...folders], (folder) => {
      this.disk.budget.lookUp(folder);
      const real = realPath(folder);
      return firstOf(names, (name) => hookAt(child(real, name)));
    });
  }

  /** `git status` and `git diff` run git in each submodule. */
  private submodules(own: string, workTree: string, settings: readonly Setting[]): Problem | undefined {
    const paths = submodulesIn(own, hashSizeOf(settings));
    if (!paths) return [child(own, "index"), "cannot be checked for submodules, which have settings of their own"];
    return firstOf(paths, (path) => {
      const real = realPath(joinPath(workTree, path));
      return path.endsWith("/") ? this.everythingBelow(real) : this.folder(real);
    });
  }
}

function hookAt(path: string): Problem | undefined {
  const hook = HOOK_ENDINGS.map((ending) => path + ending).find(entryAt);
  return hook === undefined ? undefined : [hook, "is a hook that git runs even for a query"];
}

/** A submodule's `core.worktree` names the folder that points back at it. Any other would be shown as the project. */
function otherWorkTree(directories: readonly [string, string], settings: readonly Setting[]): Problem | undefined {
  const pointsBack = (path: string): boolean =>
    directories.some((directory) => gitDirectoryAt(child(realPath(joinPath(directory, path)), ".git")) === directory);
  const isHarmless = (path: string): boolean => !entryAt(realPath(joinPath(directories[0], path))) || pointsBack(path);
  if (valuesOf(settings, /^core\.worktree$/).every(isHarmless)) return undefined;
  return [child(directories[1], "config"), "has the setting core.worktree, which makes git read another folder"];
}

function promisorsOf(settings: readonly Setting[]): string[] {
  return settings.flatMap(([key, value]) =>
    key === "extensions.partialclone"
      ? value
      : (/^remote\.(.*)\.(?:promisor|partialclonefilter)$/s.exec(key)?.[1] ?? []),
  );
}

/** A partial clone fetches during any query. From a folder, that runs git under the settings that it finds there. */
function localPromisor(common: string, settings: readonly Setting[]): Problem | undefined {
  const remotes = new Set<string>();
  const local = new Set<string>();
  // On Windows, C:/repository is a folder, and not a host called C.
  for (const [key, url] of settings) (NETWORK_URL.test(portablePath(url)) ? remotes : local).add(key);
  if (promisorsOf(settings).every((name) => remotes.has(`remote.${name}.url`) && !local.has(`remote.${name}.url`)))
    return undefined;
  return [child(common, "config"), "has a promisor remote that is a folder, from which any query may fetch"];
}

export const GIT_LOADERS: Loaders = { git: GIT };
