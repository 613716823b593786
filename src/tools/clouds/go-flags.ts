// Reads flag values as pflag does, the Go library that kubectl, helm, gh and glab use.
import type { Action, ReadAction } from "../../model/action.js";
import { type Argument, certainText, isProcess, literalIn, wordFrom } from "../../model/argument.js";
import type { FlagUse } from "../../schema/flags.js";
import { reads, readsAnything } from "../common/actions.js";
import type { Call } from "../common/analyzer.js";

/** Drops the equals sign after a short flag: `-F=a=@file` means `-F a=@file`. */
export function withoutEqualsSigns(call: Call): Call {
  return { ...call, flags: call.flags.map(withoutEqualsSign) };
}

function withoutEqualsSign(use: FlagUse): FlagUse {
  const [value] = use.values;
  const hasSign = value && use.attached && use.name.length === 2 && certainText(value)[0] === "=";
  return hasSign ? { ...use, values: [wordFrom(value, 1)] } : use;
}

const NO_FILE = /^(?:-|https?:\/\/.*)$/s;

/** The path in `key=PATH`, where the key may be left out. */
export function withoutKey(item: string): string {
  return item.slice(item.indexOf("=") + 1);
}

/** The reads of a comma-separated list of paths. `pathOf` takes the path out of one item. */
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
