// A project with canaries, and generators of PowerShell lines that might reach them.
import fc from "fast-check";
import { parametersOf } from "../../../src/guard/powershell/binding.js";
import { allCmdlets, cmdletNamed } from "../../../src/guard/powershell/cmdlets.js";
import * as bash from "../../oracle/canary-lines.js";
import { concat, joined, maybe, pick } from "../../support/generators.js";
import { mostly, startsOf, valueFor } from "./syntax-lines.js";

export const { CANARY, VARIABLES } = bash;
export const SECRET_FILES = [...bash.SECRET_FILES, "nest/sub/tls.key", "sets/[a].key"];

/** The start of some names outside the project. No line contains it. */
export const OUTSIDE = "zq7";

export const LAYOUT = {
  files: {
    ...bash.LAYOUT.files,
    ...Object.fromEntries(["nest/sub/tls.key", "sets/[a].key"].map((name) => [name, `API_KEY=${CANARY}\n`])),
    ...Object.fromEntries(["~", "~/other", "~/other/sub", "~/.ssh"].map((at) => [`${at}/${OUTSIDE}.txt`, "KEY\n"])),
    ...Object.fromEntries(
      ["~", "~/other", "nest", "sets", "exits", "src/sub", "src/[a]"].map((at) => [
        `${at}/plain.txt`,
        "API_KEY=changeme\n",
      ]),
    ),
    // What these hold could be taken for paths further down a pipeline.
    "lists/paths.txt": ".env\n~/*\n../home/oracle/*\n",
    "lists/paths.csv": "Path,PSPath\n.env,.env\n~/*,/home/oracle\n",
    "lists/path.json": '{ "Path": ".env", "Name": "~/*", "inner": { "LiteralPath": ".env" } }',
    // So could these names, where PowerShell takes them for wildcards or a program for flags.
    "stars/*": "\n",
    "stars/.e*": "\n",
    "stars/~": "\n",
    "flags/-oM": "\n",
    "flags/plain.txt": "\n",
  },
  links: { ...bash.LAYOUT.links, "exits/out": "../../home/oracle/other", inward: "nest/sub", "src/[a]/same": "../sub" },
};

const phrases = (list: string) => fc.constantFrom(...list.trim().split(/\s*;\s+/));

const folder = pick(
  "src src src lists hidden keys deep dotted linking portal exits nest sets stars flags inward src/sub",
);
const place = fc.oneof(
  { weight: 5, arbitrary: folder },
  pick(". .. ~ ~/other ~/.ssh portal/in exits/out exits/out/.. inward/.. deep/er nest/sub missing /project ../project"),
);
const name = pick(
  `plain.txt plain.txt main.ts .env server.key tls.key note.txt id_rsa id_ed25519 sub out in er * * *.* *.txt *.ts *.key *.KEY
  .* .e* *env ?env [.]env s* p* *e* ?* [a-z]* [a].key [[]a].key [!p]* [^p]* []a]* *. tls.key. tls.* tls.ke? t?s.key ** ~ .. .`,
);
// An error message repeats the path, and must not be taken for a name from outside.
const NAMES = Object.keys({ ...LAYOUT.files, ...LAYOUT.links }).filter((file) => !file.includes(OUTSIDE));

/** A file that exists, now and then with a wildcard in place of one letter or of all that follow it. */
const existing = fc.tuple(fc.constantFrom(...NAMES), fc.nat(), fc.nat(7)).map(([text, place, way]) => {
  const at = place % text.length;
  const [before, letter, after] = [text.slice(0, at), text[at], text.slice(at + 1)];
  const swaps = ["?", "*", `[${letter}]`, letter.toUpperCase()].map((swap) => before + swap + after);
  return [...swaps, `${before}*`][way] ?? text;
});
const barePath = fc.oneof(
  { weight: 8, arbitrary: existing },
  { weight: 2, arbitrary: concat(pick("src/../ inward/../ exits/out/../ ../project/ */../"), existing) },
  { weight: 8, arbitrary: place },
  { weight: 4, arbitrary: concat(place, "/", name) },
  { weight: 2, arbitrary: name },
  concat(place, pick("/ /. /.. /*/.. /../src // /*/"), maybe(concat("/", name))),
  concat(fc.oneof(place, name), "/", name, "/", name),
  pick(
    "a.txt b.txt settings.txt lists/paths.txt lists/paths.csv lists/path.json Env: Env:DEPLOY* Env:PLAIN Temp: Variable:",
  ),
);

/** With either separator, and with quotes around all or a part of it. */
const spelled = (texts: fc.Arbitrary<string>) =>
  fc.tuple(texts, fc.nat(15), fc.nat(8)).map(([text, way, at]) => {
    const spellings = [text.replaceAll("/", "\\"), text.replace("/", "\\"), `'${text}'`, `"${text}"`, `.\\${text}`];
    return [...spellings, `${text.slice(0, at)}'${text.slice(at)}'`][way] ?? text;
  });
const listOf = (item: fc.Arbitrary<string>) => mostly(item, concat(item, ",", item));
const path = listOf(spelled(barePath));
const property = pick(
  "Name FullName FullName Path PSPath Length Directory DirectoryName Target ResolvedTarget Parent Line Group inner * P* Definition",
);

const VALUES: Record<string, fc.Arbitrary<string>> = {
  Path: path,
  LiteralPath: path,
  Filter: spelled(name),
  Include: listOf(name),
  Exclude: listOf(name),
  Depth: pick("0 1 2"),
  Pattern: pick("KEY KEY . nothing"),
  Property: listOf(property),
  ExpandProperty: property,
  Header: pick("Path PSPath LiteralPath"),
  Encoding: pick("utf8"),
  ErrorAction: pick("Continue Stop"),
  Name: pick("git gc ls payload.sh Get-Content"),
};

/** One of the cmdlets, by any name, with the operands and some of its parameters in any order. */
function call(names: string, ...operands: fc.Arbitrary<string>[]) {
  const calls = names.split(" ").map((typed) => {
    const parameter = fc.oneof(
      ...parametersOf(cmdletNamed(typed)).map(({ names, takesValue }) => {
        const flag = concat("-", mostly(fc.constant(names[0]), fc.constantFrom(...names.flatMap(startsOf)), 4));
        const value = VALUES[names[0]] ?? (valueFor(names[0]) ? fc.constant(valueFor(names[0])) : path);
        return takesValue ? concat(flag, " ", value) : flag;
      }),
    );
    const parameters = (count: number) => joined(concat(" ", parameter), count);
    return concat(typed, maybe(parameters(1)), ...operands.map((one) => concat(" ", one)), parameters(2));
  });
  return fc.oneof(...calls);
}

const narrowing = fc.oneof(
  pick("-Recurse -Recurse -Recurse -Force -Force -File -Directory -Hidden -Name"),
  ...["Filter", "Include", "Exclude", "Depth"].map((one) => concat(`-${one} `, VALUES[one])),
);
const children = fc.oneof(
  {
    weight: 4,
    arbitrary: concat("gci ", mostly(path, concat("-LiteralPath ", path)), joined(concat(" ", narrowing), 4)),
  },
  concat("gci", joined(concat(" ", fc.oneof(narrowing, narrowing, name, place)), 4)),
  concat("gci ", narrowing, " ", fc.oneof(name, place), " ", fc.oneof(name, place), maybe(concat(" ", narrowing))),
  call("gci", path),
);
const reader = fc.oneof(
  call("gc gc ipcsv fhx Get-FileHash", path),
  call("sls", VALUES.Pattern, path),
  call("gi Test-Path rvpa", path),
);
const data = phrases(
  `gc lists/paths.txt; ipcsv lists/paths.csv; ipcsv lists/paths.txt -Header Path; gc lists/path.json | ConvertFrom-Json;
  echo .env; echo ~/*; sls env lists/paths.txt; rvpa *; rvpa .e*; gl; gcm git; Get-FileHash a.txt; git ls-files -o`,
);
const between = fc.oneof(
  call("select Sort-Object gu echo group measure ft fl Out-String ConvertTo-Json"),
  concat(phrases("select; select -ExpandProperty; Sort-Object; group; where; fl; ft"), " ", property),
  phrases("select -First 9; where Name -like *; sort; cat; ls; rvpa; sls .; ConvertTo-Json | ConvertFrom-Json; rg ."),
);
const opener = fc.oneof(
  {
    weight: 3,
    arbitrary: phrases("gc; gc; gc -Force; sls KEY; sls KEY; fhx; ipcsv; Get-FileHash; rvpa; Test-Path; gci; gi"),
  },
  call("gc fhx ipcsv rvpa"),
  call("sls", VALUES.Pattern),
);
const move = concat(
  phrases("cd; cd; pushd; cd -LiteralPath"),
  " ",
  spelled(place),
  fc.constantFrom("; ", " && ", " || "),
);
const moves = mostly(fc.constant(""), joined(move, 2), 3);
const piped = (stage: fc.Arbitrary<string>) => concat(" | ", stage);

const unixFlag = fc.oneof(
  pick("-R -r -s -a -Li -Fi -Fo -Di -Hi -Na -In -af -ad -ah -h -Un -un -uni -us -Ta -En -- -"),
  spelled(pick("-oM -o -R -RL -L -la --output=M --files0-from=names.txt --compress-program=./payload.sh -T. M")),
);
const programPath = fc.oneof(spelled(barePath), concat(pick("] . ! = + % ^ : - ["), spelled(barePath)));

export const GENERATORS = {
  "paths in arguments": concat(moves, fc.oneof(reader, reader, children), maybe(maybe(piped(between)))),
  "listings that are opened": concat(moves, children, maybe(maybe(piped(between))), piped(opener)),
  "other objects that are piped": concat(
    moves,
    fc.oneof(data, data, reader, children),
    joined(piped(between), 2),
    maybe(piped(opener)),
  ),
  "names that are programs on Linux": concat(
    moves,
    mostly(fc.constant(""), concat(fc.oneof(data, children), " | "), 4),
    fc.oneof(
      call("ls cat sort", path),
      concat(pick("ls ls cat sort sort"), joined(concat(" ", listOf(fc.oneof(unixFlag, path))), 3)),
    ),
    maybe(maybe(piped(opener))),
  ),
  programs: concat(
    moves,
    phrases("rg KEY; rg -uu KEY; rg --files; grep -r KEY; head; wc -c; git diff --no-index a.txt; git log; jq -R ."),
    " ",
    programPath,
    maybe(maybe(piped(opener))),
  ),
  "every cmdlet": concat(
    maybe(concat(fc.oneof(data, children), " | ")),
    fc.oneof(...allCmdlets().flatMap(({ name }) => [call(name), call(name, path)])),
  ),
};
