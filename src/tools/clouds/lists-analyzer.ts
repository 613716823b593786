// The paths in a flag's value that Go's flag library splits at commas.
import type { Action, ReadAction } from "../../model/action.js";
import { type Argument, isProcess, literalIn } from "../../model/argument.js";
import { reads, readsAnything } from "../common/actions.js";
import type { Call } from "../common/analyzer.js";

const NO_FILE = /^(?:-|https?:\/\/.*)$/s;

/** The path in `key=PATH`, where the key may be left out. */
export function withoutKey(item: string): string {
  return item.slice(item.indexOf("=") + 1);
}

/** The reads of a list of paths. `pathOf` takes the path out of one item. */
export function readsList(
  list: Argument,
  call: Call,
  access: ReadAction["access"],
  pathOf = (item: string): string => item,
): Action[] {
  if (isProcess(list)) return [];
  // The list is read as CSV, where quotes change the items, and a line break ends it.
  if (list.unknown || /["\r\n]/.test(list.text)) return [readsAnything(list, call)];
  const paths = list.text.split(",").map((item) => pathOf(item));
  return paths.filter((path) => !NO_FILE.test(path)).map((path) => reads(literalIn(list, path), call, access));
}
