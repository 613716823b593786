// `git diff` dies at a tracked file that is covered, and prints one that is absent as deleted, with all its lines.
// So git gets a copy of the index in which those files are assumed to be unchanged.
import { join, relative } from "node:path";
import { child, isWithin } from "../model/path.js";
import { quote } from "../model/quote.js";
import { entryAt, isGarbled, upFrom } from "../node/disk/files.js";
import { readRepository } from "../node/disk/git-repository.js";
import { type Cover, filterOf, hides, type Surroundings } from "./covers.js";

const COPY = "/dev/.git-index";

/** What puts the copy in place of the index. */
export interface IndexCopy {
  cover: Cover;
  mounts: string[][];
  /** Runs in the sandbox, and then runs its own arguments. */
  script: string;
}

/** Undefined if git tracks nothing that is covered, or if the command may write to the real index. */
export function indexCopyOf(
  project: string,
  covers: readonly Cover[],
  { shown, writable }: Surroundings,
  programFolders: readonly string[],
): IndexCopy | undefined {
  const repository = covers.length > 0 ? readRepository(project) : undefined;
  if (!repository) return undefined;
  const { own, common, hashSize } = repository;
  const index = join(own, "index");
  const coverAt = coverFinder(covers);
  const isReadOnly = shown.some((top) => isWithin(own, top)) && !writable.some((top) => isWithin(index, top));
  if (!isReadOnly || coverAt(index)) return undefined;
  const tracked = repository.index.entries.map(({ name }) => child(project, name));
  const used = [...new Set(tracked.flatMap((path) => coverAt(path) ?? []))];
  if (used.length === 0) return undefined;

  const pathspec = (magic: string, path: string): string => quote(`:(${magic})${relative(project, path)}`);
  const listing = (flags: string, wanted: readonly Cover[], skipped: readonly string[] = []): string[] => {
    const pathspecs = [
      ...wanted.map(({ path }) => pathspec("literal", path)),
      ...skipped.map((path) => pathspec("literal,exclude", path)),
    ];
    return wanted.length > 0 ? [`git ls-files ${flags} -- ${pathspecs.join(" ")}`] : [];
  };
  const filters = used.filter(({ kind }) => kind === "filter");
  const others = used.filter(({ kind }) => kind !== "filter");
  const deleted = tracked.filter(
    (path) => filters.some((filter) => isWithin(path, filter.path)) && !isGarbled(path) && !entryAt(path),
  );
  // An empty repository stands in, because the settings of the real one can run programs.
  const steps = [
    `export PATH=${quote(programFolders.join(":"))} GIT_DIR=${COPY}`,
    `git init -q --bare --template= --object-format=${hashSize === 32 ? "sha256" : "sha1"}`,
    `cd ${quote(project)}`,
    `export GIT_WORK_TREE=. GIT_OBJECT_DIRECTORY=${quote(join(common, "objects"))}`,
    // git compares the index's time with that of each file.
    `cp --preserve=timestamps ${COPY}/original ${COPY}/index`,
    `for file in ${quote(own)}/sharedindex.*; do ln -s "$file" ${COPY}; done`,
    ...[...listing("-z", others), ...listing("-z --deleted", filters, deleted)].map(
      (list) => `${list} | git update-index --no-split-index --assume-unchanged -z --stdin`,
    ),
  ];
  const script = [
    // If a step fails, git refuses the empty index and prints nothing.
    `(set -o pipefail; ${steps.join(" && ")}) </dev/null &>/dev/null || : >${COPY}/index`,
    // `git rm --cached` must fail, and not seem to work.
    `command -p chmod a-w ${COPY}`,
    // The copy is a full index, and git would write objects to make it sparse again.
    "export GIT_CONFIG_KEY_$GIT_CONFIG_COUNT=index.sparse GIT_CONFIG_VALUE_$GIT_CONFIG_COUNT=false",
    "GIT_CONFIG_COUNT=$((GIT_CONFIG_COUNT + 1))",
    'exec "$@"',
  ].join("; ");
  return {
    cover: filterOf(own, (name) => name === "index" || coverAt(child(own, name)) !== undefined),
    mounts: [
      ["--ro-bind", index, `${COPY}/original`],
      ["--symlink", `${COPY}/index`, index],
    ],
    script,
  };
}

/** Finds the cover that hides a real path. */
function coverFinder(covers: readonly Cover[]): (path: string) => Cover | undefined {
  const byPath = new Map(covers.map((cover) => [cover.path, cover]));
  return (path) =>
    upFrom(path)
      .map((at) => byPath.get(at))
      .find((cover) => cover && hides(cover, path));
}
