// Finds the commits that plain revisions name, and the wanted files in them.

import { child } from "../../model/path.js";
import { entriesOf, smallFile } from "./files.js";
import { type IndexEntry, indexOf, kindOf } from "./git-index.js";
import { GitObjects } from "./git-objects.js";
import type { Repository } from "./git-repository.js";

/** A file in a commit or in the index. */
export type StoredFile = Pick<IndexEntry, "name" | "hash" | "kind">;

/** A commit, by the hashes that it holds. */
export interface Commit {
  tree: string;
  parents: readonly string[];
}

const REVISION = /^((?!.*\.\.)[\w+@][\w+@#./-]*?)?(?:@\{(\d{1,4})\})?((?:[~^]\d{0,3})*)$/;
const MAX_STEPS = 1000;
const MAX_BLOB = 1 << 20;
const MAX_PACKED_REFS = 64 << 20;

/** The history of one repository. An answer is undefined where it cannot be worked out. */
export class GitCommits {
  private readonly objects: GitObjects;
  private readonly trees = new Map<string, readonly StoredFile[]>();
  /** The commits whose parents a shallow clone lacks, and which git treats as root commits. */
  private readonly shallow: readonly string[];
  private packedRefs: string | undefined;
  /** The wanted files of the index. */
  readonly staged: readonly IndexEntry[];

  constructor(
    private readonly repository: Repository,
    private readonly isWanted: (file: StoredFile) => boolean,
  ) {
    this.objects = new GitObjects(child(repository.common, "objects"), repository.hashSize);
    this.shallow = smallFile(child(repository.common, "shallow"))?.split("\n") ?? [];
    this.staged = repository.index.entries.filter(isWanted);
  }

  /** The commit that a hash or ref names, with any `@{n}`, `~n` and `^n` after it. */
  resolve(revision: string): Commit | undefined {
    const [isPlain, name = "@", entry, steps = ""] = REVISION.exec(revision) ?? [];
    if (!isPlain || revision.startsWith("@{")) return undefined;
    let commit = this.commit(this.hashOf(name === "@" ? "HEAD" : name, entry));
    let left = MAX_STEPS;
    for (const [, sign, digits] of steps.matchAll(/([~^])(\d*)/g)) {
      const count = digits ? Number(digits) : 1;
      if (sign === "^" && count > 0) commit = this.commit(commit?.parents[count - 1]);
      for (let step = 0; sign === "~" && commit && step < count; step++)
        commit = left-- > 0 ? this.commit(commit.parents[0]) : undefined;
    }
    return commit;
  }

  /** The names of the refs, the loose ones first. */
  refs(): string[] {
    const names = ["refs"];
    for (const name of names)
      names.push(
        ...entriesOf(child(this.repository.common, name)).flatMap((entry) =>
          entry.isSymbolicLink() ? [] : `${name}/${entry.name}`,
        ),
      );
    const loose = names.filter((name) => this.ownOrCommon(name) !== null);
    return [...loose, ...(this.packed().match(/(?<= )refs\/.*/g) ?? [])];
  }

  /** The hashes in a ref's log, the latest first. */
  logOf(ref: string): string[] {
    return (
      this.ownOrCommon(`logs/${ref}`)
        ?.match(/(?<=^[\da-f]{40,64} )[\da-f]+/gm)
        ?.reverse() ?? []
    );
  }

  /** The commit with this hash, or that this tag points to. */
  commit(hash: string | undefined, isTagged = false): Commit | undefined {
    const object = hash === undefined ? undefined : orUnknown(() => this.objects.read(hash));
    const [header = ""] = object?.content.toString("latin1").split("\n\n") ?? [];
    const field = (name: string): string[] => header.match(new RegExp(`(?<=^${name} )[\\da-f]+$`, "gm")) ?? [];
    if (object?.type === "tag" && !isTagged) return this.commit(field("object")[0], true);
    const [tree] = field("tree");
    if (hash === undefined || object?.type !== "commit" || !tree) return undefined;
    return { tree, parents: this.shallow.some((one) => one.startsWith(hash)) ? [] : field("parent") };
  }

  /** Whether HEAD is a branch without a commit. With the reftable format it names `.invalid`, and says nothing. */
  isUnborn(): boolean {
    const branch = /^ref: (refs\/heads\/[^.\s]\S*)/.exec(this.ownOrCommon("HEAD") ?? "")?.[1];
    return branch !== undefined && this.ownOrCommon(branch) === null && this.targetOf(branch) === undefined;
  }

  /** Whether a word names a commit, a tree, or a blob that has a name in the index. */
  isAccountedFor(word: string): boolean {
    if (this.resolve(word)) return true;
    if (!/^[\da-f]{4,64}$/.test(word)) return false;
    const isStaged = this.repository.index.entries.some(({ hash }) => hash.startsWith(word));
    return isStaged || orUnknown(() => this.objects.read(word).type) === "tree";
  }

  /** The wanted files of a commit. */
  filesOf({ tree }: Commit): readonly StoredFile[] | undefined {
    return orUnknown(() => this.filesBelow("", tree));
  }

  /** The text of a blob of at most 1 MiB. */
  textOf(hash: string): string | null {
    const content = hash === "" ? undefined : orUnknown(() => this.objects.read(hash).content);
    return content && content.length <= MAX_BLOB ? content.toString() : null;
  }

  /** Each entry of a tree is its mode in octal, a blank, its name, a NUL and its hash. */
  private filesBelow(folder: string, tree: string): readonly StoredFile[] {
    const known = this.trees.get(tree + folder);
    if (known) return known;
    const isStaged = this.repository.index.trees.get(folder) === tree;
    const files: StoredFile[] = isStaged ? this.staged.filter(({ name }) => name.startsWith(folder)) : [];
    const content = isStaged ? Buffer.alloc(0) : this.objects.read(tree).content;
    for (let at = 0; at < content.length; ) {
      const [blank, end] = [indexOf(content, 0x20, at), indexOf(content, 0, at)];
      const mode = Number.parseInt(content.toString("latin1", at, blank), 8);
      at = end + 1 + this.repository.hashSize;
      const name = folder + content.toString("utf8", blank + 1, end);
      const file = { name, hash: content.toString("hex", end + 1, at), kind: kindOf(mode) };
      if (mode === 0o40000) files.push(...this.filesBelow(`${name}/`, file.hash));
      else if (this.isWanted(file)) files.push(file);
    }
    this.trees.set(tree + folder, files);
    return files;
  }

  /** Tries the refs in the order of gitrevisions(7). `entry` counts back in the ref's log. */
  private hashOf(name: string, entry: string | undefined): string | undefined {
    const refs = ["", "refs/", "refs/tags/", "refs/heads/", "refs/remotes/"].map((start) => start + name);
    const ref = [...refs, `refs/remotes/${name}/HEAD`].find((one) => this.targetOf(one));
    if (ref === undefined) return /^[\da-f]{4,64}$/.test(name) ? name : undefined;
    return entry === undefined ? this.targetOf(ref) : this.logOf(ref)[Number(entry)];
  }

  private targetOf(ref: string, links = 0): string | undefined {
    const loose = this.ownOrCommon(ref);
    const link = loose?.match(/^ref: (refs\/\S+)/)?.[1];
    if (link !== undefined) return links < 5 ? this.targetOf(link, links + 1) : undefined;
    if (loose !== null) return /^[\da-f]{40,64}\b/.exec(loose)?.[0];
    const end = this.packed().indexOf(` ${ref}\n`);
    return end < 0 ? undefined : this.packed().slice(end - this.repository.hashSize * 2, end);
  }

  private packed(): string {
    this.packedRefs ??= smallFile(child(this.repository.common, "packed-refs"), MAX_PACKED_REFS) ?? "";
    return this.packedRefs;
  }

  /** A worktree has a HEAD of its own, and shares the branches. */
  private ownOrCommon(path: string): string | null {
    return smallFile(child(this.repository.own, path)) ?? smallFile(child(this.repository.common, path));
  }
}

/** A shallow or partial clone lacks objects, and any repository may be damaged. */
function orUnknown<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
