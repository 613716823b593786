// bash expands braces first, on the raw text, and reads the result afresh.
import { refuse } from "./subset.js";
import { bareText, type Word, type WordPart } from "./tree.js";

const CHARACTER_RANGE = /\{([^{},])\.\.([^{},])(?=\}|\.\.)/gu;
const SAME_CLASS = /^(?:\d\d|[a-z]{2}|[A-Z]{2})$/;

/** The unquoted text, with a blank for everything else. */
function skeletonOf(parts: readonly WordPart[]): string {
  return parts.map((part) => bareText(part) || " ").join("");
}

/** Whether a shell may expand braces in the word. */
export function hasBraceList(parts: readonly WordPart[]): boolean {
  if (!parts.some((part) => bareText(part).includes("{"))) return false;
  const skeleton = skeletonOf(parts);
  let depth = 0;
  let hasList = false;
  for (const [mark] of skeleton.slice(skeleton.indexOf("{")).matchAll(/[{},]|\.\./g)) {
    if (mark === "{") depth++;
    else if (mark !== "}") hasList ||= depth > 0;
    // bash pairs a spare } with an earlier {, as in {a},b}.
    else if (hasList || depth-- === 0) return true;
  }
  return false;
}

/** Whether the last character is an unquoted `}` that closes nothing. */
export function endsInSpareBrace(parts: readonly WordPart[]): boolean {
  const skeleton = skeletonOf(parts);
  let depth = 0;
  for (const char of skeleton.slice(0, -1)) {
    if (char === "{") depth++;
    else if (char === "}" && depth > 0) depth--;
  }
  return depth === 0 && skeleton.endsWith("}");
}

/** Refuses a brace list that could make new syntax. */
export function checkBraces({ parts, span }: Word): void {
  if (!hasBraceList(parts)) return;
  for (const [index, part] of parts.entries()) {
    // {$,}[x] is arithmetic, and $A{1,2} reads A1 and A2.
    const isOpenName = part.kind === "parameter" && !part.braced && !part.quoted;
    if (bareText(part).includes("$") || (isOpenName && /^[{},]/.test(bareText(parts[index + 1])))) {
      refuse("dollarInBraces", span);
    }
  }
  // {Z..a} yields a backslash and a backtick.
  for (const [, from, to] of skeletonOf(parts).matchAll(CHARACTER_RANGE)) {
    if (from !== " " && to !== " " && !SAME_CLASS.test(`${from}${to}`)) refuse("characterRange", span);
  }
}
