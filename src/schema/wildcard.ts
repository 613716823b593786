/** Whether the text matches a pattern in which `*` stands for any characters. */
export function matchesWildcard(pattern: string, text: string): boolean {
  let at = 0;
  // After a mismatch, the last star takes one more character, and matching goes on behind it.
  let afterStar = -1;
  let starEnd = 0;
  for (let index = 0; index < text.length; ) {
    if (pattern[at] === "*") {
      afterStar = ++at;
      starEnd = index;
    } else if (pattern[at] === text[index]) {
      at++;
      index++;
    } else if (afterStar >= 0) {
      at = afterStar;
      index = ++starEnd;
    } else return false;
  }
  while (pattern[at] === "*") at++;
  return at === pattern.length;
}
