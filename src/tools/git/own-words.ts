// Reads a subcommand's words as git does. The schema refuses `--har` and `--no-force`, and so never says what they mean.
import { type Argument, certainText, isLiteral, wordFrom } from "../../model/argument.js";
import type { Call } from "../common/analyzer.js";

/** The words after a subcommand's name. */
export interface OwnWords {
  /** The values of each flag by its last name, with the flag's own word in place of a value that it does not take. */
  flags: Map<string, Argument[]>;
  operands: Argument[];
  /** How many operands come before `--`, if it is there. */
  separator?: number;
}

/** `listed` holds flags such as `-f,--force`, with a final `=` for one that takes a value. Others are skipped. */
export function ownWords({ tool, words, flags: uses }: Call, listed: string): OwnWords {
  const known = listed
    .split(/\s+/)
    .map((flag) => ({ names: flag.replace("=", "").split(","), hasValue: /=/.test(flag) }));
  const named = (name: string): (typeof known)[number] | undefined => {
    const longer = known.filter(({ names }) => name.length > 2 && names.some((one) => one.startsWith(name)));
    return known.find(({ names }) => names.includes(name)) ?? (longer.length === 1 ? longer[0] : undefined);
  };
  const isName = (word: Argument): boolean =>
    tool.path.endsWith(` ${word.text}`) && !uses.some(({ values }) => values.includes(word));
  const rest = words.slice(words.findIndex(isName) + 1).values();
  const own: OwnWords = { flags: new Map(), operands: [] };
  for (const word of rest) {
    const text = certainText(word);
    if (own.separator !== undefined || !/^-./.test(text)) own.operands.push(word);
    else if (isLiteral(word, "--")) own.separator = own.operands.length;
    else {
      const isLong = text[1] === "-";
      const names = isLong ? text.split("=", 1) : [...text.slice(1)].map((letter) => `-${letter}`);
      for (const [index, name] of names.entries()) {
        const flag = named(name);
        const key = (flag ?? named(name.replace(/^--no-/, "--")))?.names.at(-1) ?? "";
        if (!flag) {
          own.flags.delete(key);
          continue;
        }
        const start = isLong ? name.length + 1 : index + 2;
        const isAttached = isLong ? text.includes("=") : start < word.text.length;
        const value = !flag.hasValue ? word : isAttached ? wordFrom(word, start) : rest.next().value;
        if (value) own.flags.set(key, [...(own.flags.get(key) ?? []), value]);
        if (flag.hasValue) break;
      }
    }
  }
  return own;
}
