// Reads the arguments of the two executables. The errors of `parseArgs` advise `--`, which mends none of the usual mistakes.
import { type ParseArgsConfig, parseArgs } from "node:util";
import { didYouMean } from "../model/shape.js";
import { UsageError } from "./usage-error.js";

type Flags = NonNullable<ParseArgsConfig["options"]>;
type Arguments<Given extends Flags> = ReturnType<typeof parseArgs<{ options: Given; allowPositionals: true }>>;

/** `advice` is for an unknown flag after an operand, as in `git push -f` without quotes. */
export function readArguments<Given extends Flags>(args: string[], options: Given, advice?: string): Arguments<Given> {
  const flags: Flags = options;
  let hasOperand = false;
  for (const token of parseArgs({ args, options: flags, strict: false, tokens: true }).tokens) {
    hasOperand ||= token.kind === "positional";
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    if (!Object.hasOwn(flags, name)) {
      // `-plan` is read as four letters, so the whole word is named.
      const word = rawName.startsWith("--") ? rawName : (args[token.index] ?? rawName);
      const names = Object.keys(flags).map((known) => `--${known}`);
      const guess = word.length > 3 ? didYouMean(word, names) : "";
      throw new UsageError(`there is no flag ${word}${guess || (hasOperand && advice ? `; ${advice}` : "")}`);
    }
    if (flags[name]?.type === "boolean") {
      if (value !== undefined) throw new UsageError(`${rawName} takes no value`);
    } else if (value === undefined || (!inlineValue && /^-./.test(value)))
      throw new UsageError(`${rawName} needs a value`);
  }
  return parseArgs({ args, options, allowPositionals: true });
}
