// What the search tools have in common: flags that undo each other, paths after a pattern, and lists of names.

import type { Action } from "../../model/action.js";
import { type Argument, certainText, isLiteral, literalIn } from "../../model/argument.js";
import type { Bound } from "../../model/bound.js";
import type { Output } from "../../model/command.js";
import { ANYTHING, commonStart, rulesOutFlag } from "../../model/value.js";
import type { Walk } from "../../model/walk.js";
import type { FlagUse } from "../../schema/flags.js";
import { reads } from "./actions.js";
import { type Call, hasFlag, usesOf, valuesOf } from "./analyzer.js";

/** Whether one of `on` was given, and `off` not after it. */
export function isOn(call: Call, on: string, off: string): boolean {
  const last = usesOf(call, ...on.split(" "), off).at(-1);
  return last !== undefined && !last.flag.names.includes(off);
}

/** The largest depth that one of these flags gives. */
export function depthOf(call: Call, ...names: string[]): Pick<Walk, "maxDepth"> {
  return deepestOf(valuesOf(call, ...names));
}

/** The largest of the depths, unless one of them is not a literal number. */
export function deepestOf(values: readonly Argument[]): Pick<Walk, "maxDepth"> {
  if (values.length === 0 || values.some(({ text, unknown }) => unknown || !/^\d{1,9}$/.test(text))) return {};
  return { maxDepth: values.reduce((most, { text }) => Math.max(most, Number(text)), 0) };
}

/** The texts that a flag is given, or null. The shell leaves `--include=*.ts` alone, since no file has such a name. */
export function textsGiven({ name, word, values: [value], attached }: FlagUse): string[] | null {
  if (!value?.unknown) return value ? [value.text] : null;
  const patterns = word.unknown?.bounds?.map((bound) =>
    bound.kind === "glob" ? bound.pattern.replace(/\\(.)/gs, "$1") : "",
  );
  if (!attached || !patterns?.every((pattern) => pattern.startsWith(`${name}=`))) return null;
  return patterns.map((pattern) => pattern.slice(name.length + 1));
}

/** Has the disk checked for the globs that `textsGiven` accepts: a file called `--exclude=a.env` would replace `--exclude=*.env`. */
export function shellGlobsIn(uses: readonly FlagUse[], call: Call): Action[] {
  return uses
    .filter((use) => use.word.unknown && textsGiven(use))
    .map(({ word }) => ({ ...reads(word, call), onlyAsFlag: true }));
}

/** The operands after the pattern, which is the first unless one of these flags gives it. */
export function pathsOf(call: Call, ...patternFlags: string[]): readonly Argument[] {
  return hasFlag(call, ...patternFlags) || call.operands[0]?.unknown?.several ? call.operands : call.operands.slice(1);
}

/** Whether the tool may be left without a path, as it is by an `xargs` that gets no input. */
export function mayLackPath(call: Call, ...patternFlags: string[]): boolean {
  const certain = call.operands.filter((word) => !word.unknown?.vanishes);
  return certain.length <= (hasFlag(call, ...patternFlags) ? 0 : 1);
}

/** Whether the tool certainly has a stream to search. After `< /dev/null`, rg searches the folder. */
export function isPiped({ input }: Call): boolean {
  return input.kind === "pipe" || input.kind === "text";
}

/** The working directory as a starting point, for a tool that prints its paths without `./`. */
export function here(call: Call): Argument {
  return literalIn(call.program, "");
}

/** The paths that a walk reaches from these starting points. Null if one of them could be any path. */
export function listingsOf(starts: readonly Argument[], walk: Walk, { directories }: Call): Bound[] | null {
  if (!directories) return null;
  const listing = { kind: "listing", directories, walk, splits: false } as const;
  const bounds = starts.flatMap((start): (Bound | null)[] => {
    if (!start.unknown) return [{ ...listing, root: start.text }];
    return (start.unknown.bounds ?? [null]).map((bound) => {
      if (bound?.kind === "glob") return { ...listing, root: bound.pattern, isGlob: true };
      // In `find . | xargs grep -l x`, the second list is a part of the first.
      return walk.opensFirst && bound ? partOf(bound) : null;
    });
  });
  return bounds.includes(null) ? null : (bounds as Bound[]);
}

/** Some of a listing's names, as are left after `| head`. */
export function partOf(bound: Bound): Bound {
  if (bound.kind !== "listing") return bound;
  const { minDepth: _, ...walk } = bound.walk;
  return { ...bound, walk };
}

/** The output of a tool that prints the paths which it finds. */
export function namesFrom(starts: readonly Argument[], bounds: Bound[] | null, endsInNul: boolean): Output | undefined {
  if (starts.length === 0 || starts.some((start) => isLiteral(start, "-"))) return undefined;
  const neverFlag = starts.every((start) => start.unknown?.neverFlag ?? rulesOutFlag(start.text));
  const prefix = commonPrefix(starts);
  return { items: { ...ANYTHING, prefix, neverFlag, several: true, bounds }, terminator: endsInNul ? "\0" : "\n" };
}

/** Every path that a walk yields starts with one of its starting points. */
export function commonPrefix(starts: readonly Argument[]): string {
  return starts.map(certainText).reduce(commonStart);
}

/** For a tool that may drop a leading `./`: `fd . ./ | xargs sort` can then pass on a file called `-oout` as a flag. */
export function withoutKnownPrefix(output: Output | undefined): Output | undefined {
  return output && { ...output, items: { ...output.items, prefix: "", neverFlag: false } };
}
