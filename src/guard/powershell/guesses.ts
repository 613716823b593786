// The files that a computed word probably stands for. Such a word is outside the subset, so this only serves to find stops.
import { nativePath } from "../../node/platform/index.js";
import type { Listing } from "./listing.js";
import { type Location, placeOf } from "./paths.js";
import type { Word } from "./syntax.js";

/** A variable or one pair of brackets, then a property that holds its path, and then the rest of a path. */
const REFERENCE =
  /^(?:\$\{?(\w+)\}?|[$@]?\(.*\))(?:\[\d+\])?(?:\.(?:FullName|PSPath|Path|Name))?(?:[\\/]([^$()]*))?$/is;

/** `variable` is given a name in lower case. `inner` is what the word's brackets yield. */
export function filesOf(
  word: Word,
  variable: (name: string) => readonly Listing[] | undefined,
  inner: readonly Listing[] | undefined,
  location: Location,
): readonly Listing[] {
  const [reference, name, rest] = REFERENCE.exec(word.text) ?? [];
  const found = name ? variable(name.toLowerCase()) : reference && word.inner.length === 1 ? inner : undefined;
  return rest === undefined ? (found ?? []) : below(found ?? [], rest, location);
}

/** The path `rest` in each of the folders. */
export function below(folders: readonly Listing[], rest: string, location: Location): Listing[] {
  return folders.flatMap(({ place: { path, directories, span }, walk }) =>
    path === null || walk
      ? []
      : {
          place: placeOf({ text: `${nativePath(path)}/${rest}`, span, unknown: null }, true, {
            ...location,
            directories,
          }),
        },
  );
}
