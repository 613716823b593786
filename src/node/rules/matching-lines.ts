// Whether a search may print a line of a text. Only the literal parts of its patterns are looked for.
import type { MatchingLines } from "../../model/action.js";
import { isAbsolute } from "../platform/path.js";
import type { DiskCheck } from "./disk-check.js";
import { flagsFileText } from "./search-settings.js";

// The byte order mark of UTF-16 or UTF-32, read as UTF-8. Some tools decode such a file.
const WIDE_ENCODING = /^\0*\ufffd{2}/;
const NOT_ASCII = /[^\0-\x7f]/;

// The flags of ripgrep's config file that choose files or lay out the output, and those that ignore case.
const KEEPS_MATCHES = new RegExp(
  `^(?:-[.uLnNHpswx]+|-[gtTMjABCm].*|--(?:no-)?(?:${`hidden follow unrestricted i?glob glob-case-insensitive type(?:-\\w+)?
    ignore(?!-case)[\\w-]* require-git max-[\\w-]+ colors? column heading line-number with-filename pretty trim sortr? threads
    messages hyperlink-format (?:after-|before-)?context case-sensitive pcre2 engine`.replace(/\s+/g, "|")})(?:=.*)?)$`,
);
const IGNORES_CASE = /^(?:-[iS]|--(?:ignore|smart)-case)$/;
const AWAITS_VALUE = /^(?:-[gtTMjABCm]|--(?:i?glob|type[\w-]*|max-(?!.*preview)[\w-]+|colors?|sortr?|threads|engine))$/;

/** False only if no pattern can match. The texts may lie on different lines, since ag and ugrep match across lines. */
export function mayMatch({ linesWith, ignoresCase, flagsFrom }: MatchingLines, text: string, disk: DiskCheck): boolean {
  if (WIDE_ENCODING.test(text)) return true;
  // The text may be in an encoding in which the pattern's bytes mean something.
  if (text.includes("\ufffd") && linesWith.flat().some((one) => NOT_ASCII.test(one))) return true;
  const flags = disk.once(usersFlags, flagsFrom ?? "", () => usersFlags(flagsFrom, disk));
  if (!flags?.every((flag) => KEEPS_MATCHES.test(flag) || IGNORES_CASE.test(flag))) return true;
  const fold = ignoresCase || flags.some((flag) => IGNORES_CASE.test(flag)) ? withoutCase : String;
  const folded = fold(text);
  return linesWith.some((texts) => texts.every((one) => folded.includes(fold(one))));
}

/** The flags in the user's file, without the values on lines of their own. Null if it cannot be read. */
function usersFlags(variable: string | undefined, disk: DiskCheck): string[] | null {
  // A relative path names another file after each `cd`.
  if (!isAbsolute(disk.settings.env[variable ?? ""] || "/")) return null;
  const text = flagsFileText(variable, disk.cwd, disk);
  if (text === null) return null;
  const lines = text.match(/\S(?:.*\S)?/g) ?? [];
  return lines.filter((line, index) => line[0] === "-" || !AWAITS_VALUE.test(lines[index - 1] ?? ""));
}

/** Both steps are needed to join the Kelvin sign with `k` and the long s with `s`. A Turkish `İ` loses its dot. */
function withoutCase(text: string): string {
  return text.toLowerCase().toUpperCase().replaceAll("\u0307", "");
}
