// Which files `Get-ChildItem` passes down a pipeline. In doubt, it passes a file on.
import type { Bound } from "../../model/bound.js";
import type { Filter, Walk } from "../../model/walk.js";
import { targetAt, UnknownPathError } from "../../node/disk/files.js";
import { isGlob, unescaped } from "../../node/disk/glob.js";
import { realPath } from "../../node/disk/locate.js";
import { isWindows } from "../../node/platform/index.js";
import { basename, dirname } from "../../node/platform/path.js";
import type { Binding } from "./binding.js";
import { anyNamed, named } from "./conditions.js";
import { foldersAt, type Location, type Place, textOf } from "./paths.js";

/** A place, and with `walk` also the entries below it. */
export interface Listing {
  readonly place: Place;
  readonly walk?: Walk;
  /** What probably narrows the entries further. A stop rests on it, and an approval does not. */
  readonly narrows?: Filter;
  /** True when the listing enters links to folders, and so may show names from anywhere. */
  readonly entersLinks?: boolean;
}

/** The hints join these with commas. Leaving out a folder's name does not leave out its files. */
const SKIPS = { file: "-Exclude %", folder: "" };
const MAX_FILTERS = 8;
const PLAIN_WILDCARD = /^[\w*.-]*[\w*]$/;

/** What the parameters let through, if they work as they seem to. */
export function narrowedBy({ values, refusals }: Binding): Filter | undefined {
  const [filter, included, excluded] = ["Filter", "Include", "Exclude"].map((name) => values.get(name));
  const hasFilters = !values.has("LiteralPath");
  const all: Filter[] = [
    // The filter `env*` finds .env by its short name.
    ...(filter ? [anyNamed(filter.flatMap((word) => [word, { ...word, text: `.${word.text}` }]))] : []),
    ...(included ? [hasFilters ? anyNamed(included) : ("maybe" as const)] : []),
    ...(excluded ? [hasFilters ? { not: anyNamed(excluded) } : ("maybe" as const)] : []),
    ...(values.has("Directory") ? [{ is: "folder" as const }] : []),
  ];
  if (all.length === 0) return undefined;
  return refusals.length > 0 ? "maybe" : { all };
}

export function narrowed(listing: Listing, filter: Filter | undefined): Listing {
  if (filter === undefined) return listing;
  // A long pipeline must not nest the filters without end.
  const { narrows = true } = listing;
  const earlier = typeof narrows === "object" && "all" in narrows ? narrows.all.slice(0, MAX_FILTERS) : [narrows];
  return { ...listing, narrows: { all: [...earlier, filter] } };
}

/** The entries that the listing probably passes on. `minDepth` is 0 if its own place is one of them. */
export function boundOf({ place, walk, narrows = true }: Listing, minDepth: number): Bound | undefined {
  const [root, { directories }] = [textOf(place), place];
  if (root === undefined || !directories) return undefined;
  const picks = { all: [walk?.picks ?? true, narrows] };
  const whole: Walk = { ...(walk ?? { maxDepth: 0 }), picks, minDepth, filtersStart: true };
  return { kind: "listing", root, isGlob: !place.path, directories, walk: whole, splits: false };
}

export function listingsOf(place: Place, { values, refusals }: Binding, location: Location): Listing[] {
  const texts = (name: string): string[] => (values.get(name) ?? []).map(({ text }) => text);
  // Windows PowerShell ignores -Depth in some cases, and both filters after -LiteralPath.
  const recurses = values.has("Recurse") || values.has("Depth");
  const hasFilters = !values.has("LiteralPath") && (recurses || place.path !== null);
  const [included, excluded] = hasFilters ? [texts("Include"), texts("Exclude")] : [[], []];
  const filters: Filter[] = [
    ...texts("Filter").map(byFilter),
    ...(included.length > 0 && included.every((glob) => PLAIN_WILDCARD.test(glob))
      ? [{ any: included.map(named) }]
      : []),
    ...excluded.filter((glob) => PLAIN_WILDCARD.test(glob)).map((glob) => ({ not: named(glob) })),
  ];
  const walkWith = (...more: Filter[]): Walk => ({
    ...(!recurses && { maxDepth: 1 }),
    picks: { all: [...filters, ...more] },
    ...(hasFilters && { skips: SKIPS }),
  });
  const text = textOf(place);
  const searchesByName = recurses && text !== undefined && !isFolder(place, location);
  // Only PowerShell 7 leaves links alone, and only in its plainest recursion.
  const entersLinks =
    searchesByName || (recurses && (isWindows || ["Name", "Include", "Exclude"].some((name) => values.has(name))));
  const listing: Listing = { place, walk: refusals.length > 0 ? {} : walkWith(), entersLinks };
  if (!searchesByName) return [listing];

  // `Get-ChildItem -Recurse src/a.ts` looks for that name everywhere below src.
  const folder = dirname(text);
  const above: Place =
    place.bounds && isGlob(folder)
      ? { ...place, bounds: [{ kind: "glob", pattern: folder, isLoose: true }] }
      : { path: place.bounds ? unescaped(folder) : folder, directories: place.directories, span: place.span };
  const name = basename(text);
  return [listing, { place: above, walk: walkWith(/^[\w*?.-]*[\w*?]$/.test(name) ? named(name) : true), entersLinks }];
}

/** Windows also matches a filter against short names, where `*.ps1` finds `a.ps1xml`. So only the extension counts. */
function byFilter(filter: string): Filter {
  const [, start, extension = ""] = /^([\w*.-]*)\.(\w+)$/.exec(filter) ?? [];
  if (start === undefined) return true;
  return named(`${start.includes("*") ? "*" : start}.${extension}${extension.length === 3 ? "*" : ""}`);
}

function isFolder({ path, directories }: Place, location: Location): boolean {
  if (path === "." || path === "/") return true;
  try {
    const folders = path === null ? null : foldersAt(path, directories, location);
    return folders?.every((folder) => targetAt(realPath(folder))?.isDirectory()) ?? false;
  } catch (error) {
    if (error instanceof UnknownPathError) return false;
    throw error;
  }
}
