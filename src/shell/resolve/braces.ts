// The words that a brace list makes, where bash and zsh make the same ones.
import { flatMap } from "../../model/lists.js";
import { MAX_ALTERNATIVES } from "../../model/value.js";
import { bareText, type WordPart } from "../syntax/tree.js";

type Words = readonly (readonly WordPart[])[];

const MAX_PIECES = 256;
const NUMBER_RANGE = /^(0|[1-9]\d{0,8})\.\.(0|[1-9]\d{0,8})$/;
const LETTER_RANGE = /^([A-Za-z])\.\.([A-Za-z])$/;

const bare = (text: string): WordPart => ({ kind: "text", text, quoted: false });

/** The parts of each word. Null if there are too many, or if any brace belongs to no plain list or range. */
export function alternativesOf(parts: readonly WordPart[]): Words | null {
  const pieces = flatMap(
    parts,
    (part) =>
      bareText(part)
        .match(/[{},]|[^{},]+/g)
        ?.map(bare) ?? [part],
  );
  if (pieces.length > MAX_PIECES) return null;
  let at = 0;
  const sequence = (inBraces: boolean): Words | null => {
    let words: Words = [[]];
    while (at < pieces.length && !(inBraces && /^[,}]$/.test(bareText(pieces[at])))) {
      const piece = pieces[at++] as WordPart;
      const endings = bareText(piece) === "{" ? list() : bareText(piece) === "}" ? null : [[piece]];
      if (!endings || words.length * endings.length > MAX_ALTERNATIVES) return null;
      words = flatMap(words, (start) => endings.map((ending) => [...start, ...ending]));
    }
    return words;
  };
  const list = (): Words | null => {
    if (bareText(pieces[at + 1]) === "}" && bareText(pieces[at]) !== ",") {
      at += 2;
      return range(bareText(pieces[at - 2]));
    }
    const choices: Words[] = [];
    do {
      const choice = sequence(true);
      if (!choice) return null;
      choices.push(choice);
    } while (bareText(pieces[at++]) === ",");
    return at <= pieces.length && choices.length > 1 ? choices.flat() : null;
  };
  return sequence(false);
}

/** Whether the parts are one range of plain numbers. */
export function isNumberRange(parts: readonly WordPart[]): boolean {
  return parts.length === 1 && /^\{(?:0|[1-9]\d{0,8})\.\.(?:0|[1-9]\d{0,8})\}$/.test(bareText(parts[0]));
}

function range(text: string): Words | null {
  const numbers = NUMBER_RANGE.exec(text)?.slice(1).map(Number);
  const letters = LETTER_RANGE.exec(text)?.slice(1);
  const [from, to] = numbers ?? letters?.map((letter) => letter.charCodeAt(0)) ?? [];
  if (from === undefined || to === undefined || Math.abs(to - from) >= MAX_ALTERNATIVES) return null;
  return Array.from({ length: Math.abs(to - from) + 1 }, (_, index) => {
    const code = from + Math.sign(to - from) * index;
    return [bare(numbers ? String(code) : String.fromCharCode(code))];
  });
}
