// The ignore files that a search applies. Where tools differ, a line counts only if it brings more files into reach.
import ignore, { type Ignore } from "ignore";
import { child } from "../../model/path.js";
import type { Walk } from "../../model/walk.js";
import { entryAt, repositoryOf, targetAt, upFrom } from "./files.js";
import { commonDirectoryOf, gitDirectoryAt } from "./git-repository.js";
import { exceptionsIn, linesOf, patternsOf, type Reader } from "./ignore-lines.js";
import { realPath } from "./locate.js";

/** A walk, with what the user's own settings add to it. */
export interface UserWalk extends Walk {
  /** The `!` lines of the user's global ignore files. Their other lines narrow nothing here. */
  globalExceptions?: readonly string[];
  /** True when the tool may or may not read its ignore files, so that only their `!` lines count. */
  mayDropIgnores?: boolean;
  /** True when git also reaches the tracked files of submodules. */
  entersSubmodules?: boolean;
}

const EXCLUDE = ".git/info/exclude";
const AG_FILES = [".ignore", ".gitignore", EXCLUDE, ".hgignore"];

/** One ignore file. */
interface Layer {
  /** Its place among the tool's ignore files. The lowest wins. */
  rank: number;
  isGit: boolean;
  /** The start of the printed paths below its folder. Null if only names can be matched. */
  base: string | null;
  lines: readonly string[];
  rules: Ignore;
}

/** The ignore files that apply in one folder. */
export class IgnoreFiles {
  private constructor(
    private readonly walk: UserWalk,
    private readonly layers: readonly Layer[],
    private readonly inRepository: boolean,
  ) {}

  /** The ignore files of the folders above the start of a walk. */
  static above(start: string, walk: UserWalk): IgnoreFiles {
    const { globalExceptions = [] } = walk;
    const global =
      globalExceptions.length > 0 ? [layerOf(Number.MAX_SAFE_INTEGER, false, null, globalExceptions, "ripgrep")] : [];
    let files = new IgnoreFiles(walk, global, false);
    if (!walk.ignoreFiles?.length) return files;
    // Without the folders above, rg does not know that it is in a repository. ag does not care.
    if (walk.ignoresAbove === false) return new IgnoreFiles(walk, global, walk.plainIgnores ?? false);
    const repository = repositoryOf(start);
    for (const folder of upFrom(start).slice(1).reverse()) {
      const has = (name: string): boolean => (name === ".git" ? folder === repository : !!entryAt(child(folder, name)));
      files = files.within(folder, null, has);
    }
    return files;
  }

  /** The ignore files inside a folder, whose printed path is `path`. */
  within(folder: string, path: string | null, has: (name: string) => boolean): IgnoreFiles {
    const { ignoreFiles = [], mayDropIgnores } = this.walk;
    if (ignoreFiles.length === 0) return this;
    const reader = readerOf(this.walk);
    const isRepository = has(".git") && targetAt(child(folder, ".git")) !== undefined;
    const inRepository = this.inRepository || isRepository;
    const own = ignoreFiles.flatMap((name, rank) => {
      const isGit = name.startsWith(".git");
      if ((isGit && !inRepository) || !has(name.split("/")[0] as string)) return [];
      // git enters an inner folder with a .git only if that is not a repository.
      if (reader === "git" && name === EXCLUDE && this.inRepository) return [];
      const lines = linesIn(folder, name, reader);
      // ag merges the files of a folder, so a `!` line in one of them undoes the lines of all.
      if (reader === "ag") lines.push(...AG_FILES.flatMap((other) => exceptionsIn(linesIn(folder, other, reader))));
      const base = path === null || reader === "ag" ? null : child(path, "");
      return [layerOf(rank, isGit, base, mayDropIgnores ? exceptionsIn(lines) : lines, reader)];
    });
    const inherited = this.layers
      .filter(({ isGit }) => !(isGit && isRepository))
      // A search that is made to enter an ignored folder judges what is in it afresh.
      .map((layer) =>
        path !== null && layer.base !== null && answerOf(layer, path, "", true)
          ? layerOf(layer.rank, layer.isGit, null, layer.lines, reader)
          : layer,
      );
    return new IgnoreFiles(
      this.walk,
      [...own, ...inherited].sort((a, b) => a.rank - b.rank),
      inRepository,
    );
  }

  /** True if the entry is ignored, false if a `!` line names it, and otherwise undefined. */
  ignores(path: string, name: string, isFolder: boolean): boolean | undefined {
    for (const layer of this.layers) {
      const answer = answerOf(layer, path, name, isFolder);
      if (answer !== undefined) return answer;
    }
    return undefined;
  }
}

/** The ignore files of a real folder that are links. ripgrep follows them, and quotes each line that it cannot parse. */
export function linkedIgnoreFiles(folder: string, walk: Walk, has: (name: string) => boolean): string[] {
  if (readerOf(walk) !== "ripgrep") return [];
  return (walk.ignoreFiles ?? [])
    .filter((name) => has(name.split("/")[0] as string))
    .map((name) =>
      name === EXCLUDE
        ? child(commonDirectoryOf(gitDirectoryAt(child(folder, ".git"))), "info/exclude")
        : child(folder, name),
    )
    .filter((path) => targetAt(path)?.isFile() && realPath(path) !== path);
}

function answerOf({ base, rules }: Layer, path: string, name: string, isFolder: boolean): boolean | undefined {
  const { ignored, unignored } = rules.test((base === null ? name : path.slice(base.length)) + (isFolder ? "/" : ""));
  return ignored || (unignored ? false : undefined);
}

function layerOf(rank: number, isGit: boolean, base: string | null, lines: readonly string[], reader: Reader): Layer {
  const rules = ignore({ ignoreCase: false, allowRelativePaths: true });
  return { rank, isGit, base, lines, rules: rules.add(patternsOf(lines, reader, base === null)) };
}

function readerOf({ plainIgnores, tracked }: Walk): Reader {
  return plainIgnores ? "ag" : tracked ? "git" : "ripgrep";
}

/** The lines of one of a folder's ignore files. */
function linesIn(folder: string, name: string, reader: Reader): string[] {
  const git = child(folder, ".git");
  if (name !== EXCLUDE || !targetAt(git)?.isFile()) return linesOf(child(folder, name), reader);
  // In a worktree, some versions of each tool find the main repository's file.
  return exceptionsIn(linesOf(child(commonDirectoryOf(gitDirectoryAt(git)), "info/exclude"), reader));
}
