// Hosts differ in how they match a rule, so these err towards a match. That costs only an approval.
import { classify } from "../../index.js";

/** Whether the text starts with the pattern. It never backtracks, because a pattern can arrive with a clone. */
export function startsWithPattern(text: string, pattern: string): boolean {
  let from = 0;
  return pattern.split("*").every((piece, index, pieces) => {
    // `rm *` covers `rm`, but neither `rm *` nor `rm` covers `rmdir`.
    const endsWord = /\w $/.test(piece) || (index === pieces.length - 1 && /\w$/.test(piece));
    const source = piece
      .trimEnd()
      .replace(/[\\^$.+()[\]{}|]/g, "\\$&")
      .replaceAll("?", ".");
    const search = new RegExp(source + (endsWord ? "(?!\\w)" : ""), index === 0 ? "isy" : "isg");
    search.lastIndex = from;
    const isFound = search.test(text);
    from = search.lastIndex;
    return isFound;
  });
}

/** Tests one spelling of a command against a rule's pattern. */
export function commandTest(pattern: string): (command: string) => boolean {
  const whole = plain(pattern)
    .replace(/^\/\S*bin\//, "")
    .replace(/:\*$/, " *");
  // A flag has other names, and can be moved or bundled, so `git log -p` covers every `git log`.
  const start = whole.replace(/ (?:-|\*+--).*/, " *");
  // `* --force` would then cover every command, so there the flags count as they are written.
  const widened = /\w/.test(start) ? start : whole.replaceAll(" -", " * -");
  // In the middle, Qwen Code reads `:*` as it does at the end, and Claude Code takes the colon as it is.
  const readings = [...new Set([widened, widened.replaceAll(":*", " *")])];
  const [, words, program = "", rest = ""] = /^(([\w.-]+)(?: [\w.-]+)+)((?: .*)?)$/.exec(readings.at(-1) ?? "") ?? [];
  let aliases: string[] | undefined;
  return (command) => {
    const matches = (reading: string): boolean => startsWithPattern(plain(command), reading);
    if (readings.some(matches)) return true;
    if (words === undefined || !matches(program)) return false;
    aliases ??= aliasesOf(words, program).map((alias) => alias + rest);
    return aliases.some(matches);
  };
}

/** The same words with the main names of the subcommands, by which a call is tested too: `npm list` is `npm ls`. */
function aliasesOf(words: string, program: string): string[] {
  const spellings: string[] = [];
  classify(words, { denyCommand: (spelling) => spellings.push(spelling) < 0 });
  // Not the command behind a wrapper: `sudo cat` says nothing about `cat`.
  return spellings.filter((spelling) => spelling.startsWith(`${program} `));
}

function plain(text: string): string {
  return text
    .replace(/['"\\]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}
