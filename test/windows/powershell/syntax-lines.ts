// Generators of lines in and around the PowerShell subset.
import fc from "fast-check";
import { parametersOf } from "../../../src/guard/powershell/binding.js";
import { allCmdlets, type Cmdlet } from "../../../src/guard/powershell/cmdlets.js";
import { concat, joined, pick } from "../../support/generators.js";

type Texts = fc.Arbitrary<string>;

/** `usual`, and one time in `rarity` the other. */
export const mostly = (usual: Texts, other: Texts, rarity = 8) =>
  fc.oneof({ weight: rarity - 1, arbitrary: usual }, other);

const ODD_CHARACTERS = [
  ..."'\"`$@#,;|&<>(){}[]*?~%!^=+-:./\\_ \t\r\n019aekx",
  ..."\u2013\u2014\u2015\u2212\u2018\u2019\u201a\u201b\u201c\u201d\u201e\u00ab",
  ..."\u00a0\u0085\u2003\u2028\u2029\u200b\u3000\ufeff\v\f\x1a\u00e9\u0301\u0131\u017f\u212a\u0663\uff0d\u{1d49c}",
  ...["''", '""', "--", "--%", "$null", "2>&1", "<#", "#>", "@'", "..", "::", "\r\n", "`\n"],
];
const oddCharacter = fc.constantFrom(...ODD_CHARACTERS);

const number = fc.oneof(
  pick("0 1 5 20 007 1.0 1.50 .5 1. 1e3 1E+2 0x10 0b11 1kb 2MB 1l 1d 1u 1ul 1y 1n 1dkb +1 -1 1..3 1+1 1_0 9999999999"),
  joined(pick("0 1 9 . e x b d l u k kb + - ! = ] [ * / % : ?"), 4),
);
const plain = pick(
  String.raw`a.txt src\b.ts ./src *.ts a?c [ab].md Name Length x=y a:b a@b a#b 50% !a ^a ~ ~/a é +a =a ]`,
);
const inside = joined(mostly(pick("a b . * - $ | \\ /", " "), oddCharacter, 3), 4);
const quoted = fc.oneof(concat("'", inside, "'"), concat('"', inside, '"'));
const pieces = joined(fc.oneof(plain, quoted, number, pick("- -- -a --a = : . \\"), oddCharacter), 3);
const word = fc.oneof(plain, plain, quoted, quoted, number, pieces, concat(fc.oneof(plain, number), quoted));
const list = mostly(word, concat(word, pick(",", ", ", " , ", " ,", ",\n"), word), 4);
const blank = mostly(fc.constant(" "), fc.constantFrom("", "  ", "\t"), 12);

const inAnyCase = (text: string) => fc.constantFrom(text, text, text.toLowerCase(), text.toUpperCase());

/** Every start of a name, the whole name included. */
export const startsOf = (name: string) => Array.from(name, (_, index) => name.slice(0, index + 1));

/** A value that PowerShell accepts, for the parameters that do not take any text. */
export function valueFor(parameter: string) {
  const values = { ErrorAction: "Stop", PathType: "Leaf", Algorithm: "MD5", ForegroundColor: "Red", Delimiter: "x" };
  const isNumber =
    /^(?:TotalCount|ReadCount|Tail|Context|Count|Offset|Depth|First|Last|Skip|SkipLast|Index|Width)$/.test(parameter);
  return isNumber ? "5" : values[parameter];
}

function callOf(cmdlet: Cmdlet): Texts {
  const parameters = parametersOf(cmdlet).map(({ names, takesValue }) => {
    const name = fc.oneof(fc.constantFrom(...names), fc.constantFrom(...names.flatMap(startsOf))).chain(inAnyCase);
    const dash = mostly(fc.constant("-"), pick("\u2013 \u2014 -- /"), 30);
    const usual = valueFor(names[0]);
    const value = usual ? mostly(fc.constant(usual), list) : list;
    return takesValue ? concat(dash, name, mostly(blank, pick(":", ": "), 30), value) : concat(dash, name);
  });
  const parameter = fc.oneof(...parameters);
  const argument = /=0/.test(cmdlet.parameters) ? mostly(parameter, list, 3) : mostly(parameter, list, 20);
  return concat(fc.constantFrom(cmdlet.name, ...cmdlet.aliases).chain(inAnyCase), joined(concat(blank, argument), 3));
}

const cmdletCall = fc.oneof(
  ...allCmdlets().map((cmdlet) => ({ weight: Math.min(6, parametersOf(cmdlet).length), arbitrary: callOf(cmdlet) })),
);

const flag = concat(
  pick("- --"),
  pick("a ab n1 1 a-b a.b a:b a: a=b a=b.c a/b a% ?", ""),
  mostly(fc.constant(""), word, 3),
);

/** The first four take nearly any text as an argument, so that only PowerShell's rules can refuse it. */
export const programCall = concat(
  fc.constantFrom("rg -e", "git log --grep", "git commit -m", "GIT.exe frobnicate", "node a.js", "make", "./run.ps1"),
  blank,
  fc.oneof(word, word, flag),
  mostly(fc.constant(""), concat(blank, fc.oneof(list, flag)), 2),
);

const KEYWORDS = `begin break catch class clean configuration continue data define do dynamicparam else elseif end enum exit
  filter finally for foreach from function hidden if in inlinescript param parallel process return sequence static switch
  throw trap try until using var while workflow`;
const otherCall = concat(fc.oneof(pick(KEYWORDS), word), joined(concat(blank, word), 2));

const redirect = concat(
  blank,
  fc.constantFrom("", "1", "2", "3", "6", "7", "*"),
  pick(">&1 >&2 >$null >>$null >$NULL >a.txt <a.txt", "> $null"),
);
const command = concat(
  fc.oneof({ weight: 14, arbitrary: cmdletCall }, { weight: 3, arbitrary: programCall }, otherCall),
  mostly(fc.constant(""), joined(mostly(redirect, concat(blank, list), 4), 3), 6),
);
const separator = mostly(
  pick("| ; && ||", " | ", "; ", " && ", " || ", "\n", "\r\n", " |\n"),
  joined(pick("| ; & && ,", " ", "\n", "\r"), 3),
);
const script = concat(command, mostly(fc.constant(""), joined(concat(separator, command), 2), 2));

/** The text with one character put in, replaced or dropped. */
const mutated = (texts: Texts) =>
  fc.tuple(texts, fc.nat(), fc.nat(1), mostly(oddCharacter, fc.constant(""))).map(([text, place, dropped, put]) => {
    const characters = [...text];
    characters.splice(place % (characters.length + 1), dropped, put);
    return characters.join("");
  });

export const lines = fc.oneof(script, script, mutated(script));
export const programLines = fc.oneof(programCall, programCall, mutated(programCall));
