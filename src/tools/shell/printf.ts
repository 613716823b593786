import { isLiteral, unproved } from "../../model/argument.js";
import { askFinding, excerpt, type Finding } from "../../model/finding.js";
import type { ToolTable } from "../../model/tool-schema.js";
import type { LanguageReader } from "../common/analyzer.js";
import { Reader } from "../common/text-reader.js";
import { BUILTIN } from "./builtins.js";

export const PRINTF_TOOLS: ToolTable = {
  printf: { ...BUILTIN, syntax: "none", operands: "PRINTF" },
};

// An escape must not hide or produce a percent sign.
const TEXT = /[^%\\]+|%%|\\(?![uU]0*25|%)[\s\S]?/y;
const CONVERSION = /%[-+ #0']*(?:[1-9]\d*)?(?:\.\d*)?[sbcqdiouxXeEfFgGaA]/y;
const NUMBER = /^(?:[-+]?\d+(?:\.\d*)?|0x[\da-f]+|)$/i;

/** Reads printf's format and arguments: `-v` and `%n` set variables, and zsh evaluates a numeric argument. */
export const readPrintf: LanguageReader = (words) => {
  const [format, ...values] = isLiteral(words[0], "--") ? words.slice(1) : words;
  if (!format) return {};
  if (format.unknown) {
    return { findings: [unproved(format, "set a variable", `Use a literal format, as in printf '%s\\n' "$name".`)] };
  }
  const numeric = format.text.startsWith("-v") ? null : numericConversions(format.text);
  if (!numeric) {
    const message = `${excerpt(format.text)} has a printf option or conversion that could set a variable`;
    return {
      findings: [
        askFinding("unsupported", message, format.span, "Use %s, %d and the like, and %% for a percent sign."),
      ],
    };
  }
  const findings: Finding[] = [];
  let shifted = false;
  const anyNumeric = numeric.includes(true);
  for (const [index, value] of values.entries()) {
    shifted ||= value.unknown?.several === true;
    if (value.unknown?.isInteger || !(shifted ? anyNumeric : numeric[index % numeric.length])) continue;
    if (value.unknown) findings.push(unproved(value, "be evaluated as arithmetic", "Print it with %s."));
    else if (!NUMBER.test(value.text)) {
      findings.push(
        askFinding(
          "unsupported",
          `${excerpt(value.text)} is not a literal number, and zsh would evaluate it as arithmetic`,
          value.span,
          "Print it with %s.",
        ),
      );
    }
  }
  return { findings };
};

/** For each conversion, whether it takes a number. Null if the format holds anything else. */
function numericConversions(format: string): boolean[] | null {
  const reader = new Reader(format);
  const numeric: boolean[] = [];
  while (reader.peek() !== "") {
    if (reader.skip(TEXT)) continue;
    const conversion = reader.skip(CONVERSION);
    if (conversion === "") return null;
    numeric.push(!/[sbcq]$/.test(conversion));
  }
  return numeric;
}
