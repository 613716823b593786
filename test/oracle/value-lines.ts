// Generators of lines in which a shell changes or keeps a value where the text does not say so.
import fc from "fast-check";
import { PROBE } from "../support/constructs.js";
import { concat, maybe, pick } from "../support/generators.js";
import { lines } from "../support/lines.js";

const probe = (words: fc.Arbitrary<string> | string) => concat(`${PROBE} `, words, " END");
const pickLine = (text: string) => fc.constantFrom(...lines(text));

/** In each line, V stands for one of these. */
const name = pick("x x x MATCH match mbegin MEND reply inf _");
const named = (line: fc.Arbitrary<string>) => fc.tuple(line, name).map(([text, own]) => text.replace(/\bV\b/g, own));

const setter = pick("V=a V=1 V=1 V=/$S V=(a) ((V=1))");
const failure = concat(
  maybe(fc.constant("set -u; ")),
  "n=1; : ",
  pick("$((1/0)) $((1/2**64)) $((n/=1-1)) ${#u[@]} ${u[-9]} ${n:1:-9}"),
);

const unseenChange = pickLine(`
  [[ b =~ (b) ]]
  [[ b =~ (b) ]]; V=$i
  V=b export V=c
  V=b unset V
  read <<< b
  read -n 1 y <<< -oM
  read V < src
  y=(b)V=c
  y=(b)2>/dev/null
  V=a:=ls
  V=\${u:-a:=ls}
  V=$(: >(echo -oM) | wc -l)
  V=\${y%$S}
  y=~V`);
const shown = concat('"$V" "$1" "$y" ', pick('"${V[@]}" "${y[@]}"', "", "$((V))"));
const overwritten = concat(
  setter,
  "; ",
  fc.oneof({ weight: 9, arbitrary: unseenChange }, fc.constant("y=(b)\\\nV=c")),
  "; ",
  probe(shown),
);
const oddWord = concat(setter, "; ", probe(pick("~V ~sys ~", "{V} </dev/null")));

const skipped = fc.oneof(
  concat(setter, "; ", failure, "; V=c\n", probe('"$V"')),
  concat("g() { ", maybe(fc.constant("local V=c; ")), failure, "; }; ", setter, "; g; V=c\n", probe('"$V"')),
  concat(setter, "; ", pick("! ! time"), " { V=c; } <missing ", pick("&& ||"), " ", probe('"$V"')),
);

/** A function that the shell may call of its own accord, or whose redirect may see another's arguments. */
const calledUnseen = pick("h h cat pager more chpwd zshexit").chain((own) =>
  concat(
    `${own}() { `,
    probe('"$V"'),
    "; }",
    maybe(concat(' <<< "$(', probe('"$1"'), ')"')),
    `; g() { ${own} a; }; V=a; g b; V=b; `,
    maybe(concat(pick("chpwd zshexit"), `_functions=(${own}); `)),
    pick(">/dev/null </dev/null", "cd ."),
  ),
);

/** Some of these take the start of the next name from the loop's input. */
const loopBody = pickLine(`
  head -c 1
  head -c 1 "$x"
  n=1; true && n=2; head -c "$n"
  read -u 10 -n 1 y <<< a
  echo a | read -u 3 -n 1 y
  echo a | head -c 1 /dev/fd/3
  echo /proc/$$/fd/0 | xargs head -c 1
  echo "$x" | grep -c a`);
const readLoop = concat("while IFS= read -r -d '' x; do ", probe('"$x"'), "; ", loopBody, "; done");
const fedLoop = fc.oneof(
  concat("find src -print0 | ", readLoop, maybe(fc.constant(" 3<&0"))),
  concat(readLoop, " < <(find src -print0)"),
);

/** Short lines with probes, as in `valueLines`. */
export const staleLines = named(
  fc.oneof(
    { weight: 6, arbitrary: concat("f() { ", overwritten, "; }; f a") },
    oddWord,
    skipped,
    skipped,
    calledUnseen,
    fedLoop,
  ),
);
