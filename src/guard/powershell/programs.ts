// The words that a program gets from PowerShell. They count only where every version passes them on unchanged.
import type { Argument } from "../../model/argument.js";
import { askFinding, excerpt, type Finding } from "../../model/finding.js";
import { startingWith } from "../../model/value.js";
import { isGlob } from "../../node/disk/glob.js";
import { fromHome, homeOf } from "../../node/folders.js";
import { isWindows } from "../../node/platform/index.js";
import { globOf } from "./paths.js";
import type { Word } from "./syntax.js";
import { argumentOf, type Source } from "./words.js";

/** These are real executables on Windows, and take their arguments as they come. */
const EXECUTABLES = /^(?:git|rg|gh|fd|jq)$/;

/**
 * These may be started through a script or a port of a Unix library, which reads the arguments once more.
 * Names that mean something else in PowerShell or on Windows, such as `find`, `sort`, `curl` and `timeout`, are left out.
 */
const OTHER_PROGRAMS =
  /^(?:node|npm|npx|pnpm|yarn|bun|deno|tsc|python3?|pip3?|uv|poetry|ruff|go|cargo|rustc|rustup|dotnet|java|mvn|docker|kubectl|helm|terraform|aws|az|gcloud|glab|yq|tokei|grep|head|tail|wc)$/;

const PLAIN = /^(?![@/])(?!--$)[\w./\\:=+@-]+$/;
// Windows PowerShell drops an empty argument and inner quotes, and lets a last backslash escape the closing quote.
// It adds quotes for any blank of Unicode.
const CHANGED_TEXT = /^$|"|\n|^(?=.*\\$).*[^!-~]|^--%$/s;
// PowerShell splits `-a.b` and `-a:b`, and may expand `~`.
const CHANGED_SPELLING = /^-(?!-|[\w%=/-]+$)|^~/;

// It drops `link/..` from a wildcard as text, and looks for `Temp:*` on a drive of its own.
const UNCHECKED_WILDCARD = /^(?=.*[*?[])(?:[^-].*:|(?:.*[\\/])?\.\.(?:[\\/]|$))/s;

/** The name without what Windows adds to it. */
export function programNamed(text: string): string {
  const bare = text.toLowerCase().replace(/\.(?:exe|cmd)$/, "");
  return isListed(bare) ? bare : text.replaceAll("\\", "/");
}

export function isListed(program: string): boolean {
  return EXECUTABLES.test(program) || OTHER_PROGRAMS.test(program);
}

/** Only on Linux and macOS does PowerShell expand a program's wildcards. */
function isUncheckedWildcard({ text, isBare }: Word): boolean {
  return !isWindows && isBare && UNCHECKED_WILDCARD.test(text);
}

/** `typed` is the program's name as it stands in the line. */
export function refusalsOfArguments(typed: string, words: readonly Word[]): Finding[] {
  const program = programNamed(typed);
  // cmd.exe would run the second half of `git.cmd log 'a&b'`.
  const isExecutable = EXECUTABLES.test(program) && !/\.cmd$/i.test(typed);
  const odd =
    words.find(isUncheckedWildcard) ??
    words.find(
      ({ text, typed, isBare, continuesList }) =>
        continuesList ||
        CHANGED_TEXT.test(text) ||
        text[0] === "~" ||
        (isBare && CHANGED_SPELLING.test(typed)) ||
        (!isExecutable && !PLAIN.test(text)),
    );
  if (!odd) return [];
  const message = `PowerShell may not pass ${excerpt(odd.text)} on to ${excerpt(program)} unchanged`;
  const hint = isExecutable
    ? "Put the whole argument in single quotes, with no double quote in it."
    : "Give this program only letters, digits and plain paths.";
  return [askFinding("unsupported", message, odd.span, hint)];
}

/** For an alias that is a program on Linux and macOS. There `sort '-oM'` writes a file, and `ls -R -Li` enters links. */
export function refusalsAsUnixProgram(program: string, cmdlet: string, words: readonly Word[]): Finding[] {
  const isFlag = ({ text, isBare }: Word): boolean =>
    text[0] === "-" && (!isBare || (program === "ls" && /L(?!iteralPath$)/.test(text)));
  // `write root` sends its input to another user's terminal.
  const odd = words.find((word) => program === "write" || isFlag(word) || isUncheckedWildcard(word));
  if (!odd) return [];
  const message = `${excerpt(program)} is a program on this system, and would read ${excerpt(odd.text)} in another way`;
  return [askFinding("unsupported", message, odd.span, `Use ${cmdlet}.`)];
}

export function programArgumentOf(word: Word, source: Source): Argument {
  const argument = argumentOf(word, source);
  const text = fromHome(argument.text.replace(/^~\\/, "~/"), homeOf(source.env));
  // Only on Linux and macOS does PowerShell expand a program's wildcards.
  if (isWindows || argument.unknown || !word.isBare || !isGlob(text.replaceAll("\\", "/")))
    return { ...argument, text };
  const bounds = [
    { kind: "glob", pattern: globOf(text.replaceAll("\\", "/")), isLoose: true },
    { kind: "glob", pattern: text.replace(/[\\*?[\]]/g, "\\$&") },
  ] as const;
  const prefix = /^[^*?[\\]*/.exec(text)?.[0].replace(/[^/]*$/, (name) => (name[0] === "-" ? name : "")) ?? "";
  return { ...argument, text, unknown: { ...startingWith(prefix), bounds, several: true, carriesData: false } };
}
