/** Characters that never pass, even in quotes: shells drop some of them and use others as markers. */
export const CONTROL_CHARACTER = /[\0-\x08\x0b-\x1f\x7f]/;

/** A shell variable's name. */
export const VARIABLE_NAME = /^[A-Za-z_]\w*$/;

/** The text, cut to a length with an ellipsis. */
export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

/** The first code unit of the text in hexadecimal, padded to a width. */
export function hexOf(text: string, width: number): string {
  return text.charCodeAt(0).toString(16).padStart(width, "0");
}

/** How many characters must be inserted, removed or replaced to turn one text into the other. */
export function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 1; i <= a.length; i++) {
    const next = [i];
    for (let j = 1; j <= b.length; j++) {
      const replace = (row[j - 1] as number) + (a[i - 1] === b[j - 1] ? 0 : 1);
      next.push(Math.min(replace, (row[j] as number) + 1, (next[j - 1] as number) + 1));
    }
    row = next;
  }
  return row[b.length] as number;
}

/** The choice that a word is most likely a misspelling of, if any is close. */
export function closestChoice(word: string, choices: readonly string[]): string | undefined {
  const plain = (text: string): string =>
    text
      .slice(0, 64)
      .toLowerCase()
      .replace(/[\s_-]/g, "");
  const [best] = choices
    .map((choice) => ({ choice, edits: editDistance(plain(word), plain(choice)) }))
    .sort((a, b) => a.edits - b.edits);
  // Two edits turn `dney` into `deny`, but also `pwsh` into `bash`.
  const isAlike = best && (2 * best.edits < word.length || plain(word)[0] === plain(best.choice)[0]);
  if (isAlike && best.edits <= Math.max(2, best.choice.length / 3)) return best.choice;
  return choices.find((choice) => plain(choice).startsWith(plain(word).slice(0, 5)) && word.length > 3);
}

/** `${name#pattern}` and its kin. Even whether the result is empty tells of the value. */
export const PATTERN_EDIT = /\$\{\w+[#%/]/;

/** The pattern without `g` and `y`, which would make a test depend on the one before it. */
export function stateless(pattern: RegExp): RegExp {
  return pattern.global || pattern.sticky ? new RegExp(pattern.source, pattern.flags.replace(/[gy]/g, "")) : pattern;
}

/** Whether the pattern matches the command. A program named `bun test/x` is not `bun`, although the text starts the same. */
export function matchesCommand(pattern: RegExp, text: string, program: string): boolean {
  if (!stateless(pattern).test(text)) return false;
  const found = program.includes(" ") && stateless(pattern).exec(text);
  return !found || found.index + found[0].length >= program.length;
}
