// Hosts differ in how they match a rule, so these err towards a match. That costs only an approval.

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
  const widened = plain(pattern)
    .replace(/^\/\S*bin\//, "")
    .replace(/:\*$/, " *")
    // `git log --all` covers `git log --oneline --all`.
    .replaceAll(" -", " * -");
  // In the middle, Qwen Code reads `:*` as it does at the end, and Claude Code takes the colon as it is.
  const readings = [...new Set([widened, widened.replaceAll(":*", " *")])];
  return (command) => readings.some((reading) => startsWithPattern(plain(command), reading));
}

function plain(text: string): string {
  return text
    .replace(/['"\\]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}
