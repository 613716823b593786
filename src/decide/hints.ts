// Hints that are tried before they are given: each names something that the table allows, or there is none.

import { type Argument, isLiteral, literalIn } from "../model/argument.js";
import type { Options } from "../model/contract.js";
import type { Finding } from "../model/finding.js";
import { editDistance } from "../model/text.js";
import type { Catalogue, Tool } from "../schema/compile.js";
import type { Condition } from "../schema/forms.js";
import { effectsOf } from "../schema/table.js";
import { type Layer, readLayer } from "./commands/layer.js";
import { missingOption } from "./switches.js";

const MOST_SUGGESTIONS = 4;
// Each suggestion costs a match, so a long command gets none.
const MOST_WORDS = 40;

function passes(words: readonly Argument[], { setting }: Layer, options: Options): boolean {
  const layer = readLayer(words, setting);
  const { effect, findings, actions, commands } = layer;
  const barred = ["write", "reveal", ...(options.allowNetwork === false ? ["network"] : [])];
  const isPlainRead = effect === "read" && findings.length === 0 && commands.length === 0;
  return isPlainRead && !missingOption(layer, options) && !actions.some(({ kind }) => barred.includes(kind));
}

/** The tool's nearest forms that pass as they stand: its own, its subcommands', or else those of its siblings. */
export function nearestForms(layer: Layer, options: Options): string | undefined {
  const { match, program, words } = layer;
  if (!match || !program) return undefined;
  const { tool, operands } = match;
  const path = tool.path.split(" ");
  const typed = (tool.subcommands || tool.verbs ? operands[0]?.text : undefined) ?? "";
  const parent = path
    .slice(1, -1)
    .reduce<Tool | undefined>((above, name) => above?.subcommands?.get(name), program.tool);
  const candidates = [
    ...[...selectorsOf(tool), ...childrenOf(tool, typed)].map((rest) => [...path, ...rest]),
    // The siblings of `git push` are all of git, and none is nearer than another.
    ...(path.length > 2 && parent
      ? childrenOf(parent, path.at(-1) as string).map((rest) => [...path.slice(0, -1), ...rest])
      : []),
  ];
  const allowed = candidates
    .slice(0, 3 * MOST_SUGGESTIONS)
    .filter((texts) =>
      passes(
        texts.map((text) => literalIn(words[0] as Argument, text)),
        layer,
        options,
      ),
    )
    .slice(0, MOST_SUGGESTIONS);
  return allowed.length > 0
    ? `These forms pass: ${allowed.map((texts) => `\`${texts.join(" ")}\``).join(", ")}.`
    : undefined;
}

function selectorsOf({ otherForms }: Tool): string[][] {
  const spell = ({ flag, value }: Condition): string[] => [flag.name, ...(value?.choices?.slice(0, 1) ?? [])];
  return otherForms
    .filter(({ effect }) => effect === "read")
    .map(({ selectors }) => (selectors[0] ?? []).flatMap(spell));
}

/** The names of the reading subcommands. Where a word was typed, only those that are close to it, unless few exist. */
function childrenOf({ subcommands, verbs }: Tool, typed: string): string[][] {
  const readers = (catalogue: Catalogue | null): string[] =>
    [...(catalogue?.schemas ?? [])]
      .filter(
        ([name, schema]) =>
          /^\w[\w.-]*$/.test(name) && (schema.name ?? name) === name && effectsOf(schema).includes("read"),
      )
      .map(([name]) => name);
  const names = [...readers(subcommands), ...readers(verbs)];
  return (names.length <= 2 * MOST_SUGGESTIONS ? names : closeTo(typed, names)).map((name) => [name]);
}

function closeTo(typed: string, names: readonly string[]): string[] {
  if (typed.length < 3 || typed.length > 40) return [];
  const distance = (name: string): number => (name.startsWith(typed) ? 0 : editDistance(name, typed));
  const limit = typed.replace(/^-+/, "").length > 4 ? 2 : 1;
  return names.filter((name) => distance(name) <= limit).sort((a, b) => distance(a) - distance(b));
}

/** GNU sed takes the script in `sed -i '' SCRIPT FILE` for a file to rewrite, unless it follows -e. */
export function hintForSed(
  { words, match, setting }: Layer,
  isAdmitted: (layer: Layer) => boolean,
): string | undefined {
  if (match?.tool.path !== "sed" || words.length > MOST_WORDS) return undefined;
  const suffix = words.findIndex((word, index) => isLiteral(word, "") && isLiteral(words[index - 1], "-i"));
  const index = words.findIndex(({ text }, at) => at > suffix && text[0] !== "-");
  const script = words[index];
  if (suffix < 0 || !script) return undefined;
  const rewritten = readLayer(words.toSpliced(index, 0, literalIn(script, "-e")), setting);
  return isAdmitted(rewritten) ? "It passes with -e before the script." : undefined;
}

/** For a refused flag: a listed flag that is spelled almost like it, or that the command passes without it. */
export function hintForFlag({ span }: Finding, layer: Layer, options: Options): string | undefined {
  const { words, match } = layer;
  if (!match || match.tool.schema.wrapper || words.length > MOST_WORDS) return undefined;
  const index = words.findIndex((word) => word.span[0] === span[0] && !word.unknown && word.text[0] === "-");
  const word = words[index];
  if (!word) return undefined;
  const [name = ""] = word.text.split("=", 1);
  const listed = [match.tool.flags, ...match.tool.globalFlags].flatMap((flags) => [...flags.keys()]);
  const respelled = (other: string): Argument[] =>
    words.with(index, literalIn(word, other + word.text.slice(name.length)));
  const near = listed.includes(name) || name[1] !== "-" ? [] : closeTo(name, listed);
  const spelling = near.find((other) => passes(respelled(other), layer, options));
  if (spelling) return `It passes with ${spelling} in place of this flag.`;
  const isDroppable = match.unlisted.includes(index) && passes(words.toSpliced(index, 1), layer, options);
  return isDroppable ? "It passes without this argument." : undefined;
}
