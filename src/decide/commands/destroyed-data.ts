// Finds the remote data that a command destroys, by its tool's `destroys`. It never changes a verdict of the core.
import type { Argument } from "../../model/argument.js";
import type { ToolSchema } from "../../model/tool-schema.js";
import type { FlagUse } from "../../schema/flags.js";
import { itemsOf } from "../../schema/notation.js";
import { matchesWildcard } from "../../schema/wildcard.js";
import { DESTROYS_WITHOUT_SCHEMA } from "../../tools/clouds/without-schema.js";
import type { Layer } from "./layer.js";
import { basename } from "./programs.js";

const ONLY_SHOWS =
  /^(?:--?help|-\?|--version|--dry[-_]?run(?:=(?!none|false).*)?|--preview-only|--generate-cli-skeleton.*)$/;

/** A word that is neither a flag nor known to be a flag's value. */
interface Operand {
  text: string;
  /** True after a flag that no schema lists, as in `pulumi -C infra destroy`. */
  mayBeValue: boolean;
}

/** What the command destroys, as in "a bucket". */
export function destroyedBy({ words, program, match, destroys: analyzed }: Layer): string | undefined {
  const table = program?.tool.schema.destroys ?? withoutSchema(words[0] as Argument);
  if (!table && !analyzed) return undefined;
  const uses = match?.flags ?? [];
  const values = new Set(uses.flatMap((use) => use.values));
  const rest = words.slice(1).filter((word) => !values.has(word));
  const texts = rest.map(({ text }) => text.toLowerCase());
  // Elsewhere than at the end, -h may name a host. aws takes `help` as its last word.
  const last = texts.at(-1);
  if (texts.some((text) => ONLY_SHOWS.test(text)) || last === "-h" || (last === "help" && program)) return undefined;
  if (analyzed) return analyzed;
  const flags = texts.filter((text) => text[0] === "-" && !text.endsWith("=false"));
  const operands = operandsOf(rest, uses);
  const matches = (command: string): boolean => {
    const items = itemsOf(command.toLowerCase());
    const isGiven = (item: string): boolean => flags.some((flag) => fits(item, flag.replace(/=.*/s, "")));
    const leading = items.filter((item) => item[0] !== "-");
    return items.length > 0 && items.filter((item) => item[0] === "-").every(isGiven) && startsWith(operands, leading);
  };
  return Object.entries(table ?? {}).find(([, commands]) => commands.split(",").some(matches))?.[0];
}

/** `npx aws-cdk@2` names the program with a version. */
function withoutSchema({ text }: Argument): ToolSchema["destroys"] {
  return DESTROYS_WITHOUT_SCHEMA.get(basename(text).replace(/@.*/s, ""));
}

function operandsOf(words: readonly Argument[], uses: readonly FlagUse[]): Operand[] {
  const listed = new Set(uses.map(({ word }) => word));
  return words.flatMap(({ text }, index) => {
    const before = words[index - 1];
    const mayBeValue = before !== undefined && /^-[^=]+$/.test(before.text) && !listed.has(before);
    return text[0] === "-" ? [] : [{ text: text.toLowerCase(), mayBeValue }];
  });
}

function startsWith(operands: readonly Operand[], items: readonly string[]): boolean {
  // How many of the items the operands so far may have matched.
  let counts = new Set([0]);
  for (const { text, mayBeValue } of operands) {
    if (counts.has(items.length)) break;
    const next = new Set<number>();
    for (const count of counts) {
      const isGap = items[count] === "...";
      const at = isGap ? count + 1 : count;
      if (isGap || mayBeValue) next.add(count);
      if (fits(items[at] ?? "", text)) next.add(at + 1);
    }
    counts = next;
  }
  return counts.has(items.length);
}

/** A word may be a list, as in `kubectl delete pod,pvc`. */
function fits(item: string, word: string): boolean {
  return item.split("|").some((choice) => word.split(",").some((piece) => matchesWildcard(choice, piece)));
}
