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

const setter = pick("V=a V=1 V=1 V=/$S");
const failure = concat(maybe(fc.constant("set -u; ")), "n=1; : ", pick("$((1/0)) $((1/2**64)) ${#u[@]} ${n:1:-9}"));

const unseenChange = pickLine(`
  [[ b =~ (b) ]]
  [[ b =~ (b) ]]; V=$i
  V=b export V=c
  V=b unset V
  read <<< b
  read -n 1 y <<< -oM
  read V < src
  V=a:=ls
  V=\${u:-a:=ls}
  V=$(: >(echo -oM) | wc -l)
  V=\${y%$S}
  y=~V`);
const shown = concat('"$V" "$1" "$y" ', pick('"${V[@]}" "${y[@]}"', "", "$((V))"));
const overwritten = concat(setter, "; ", unseenChange, "; ", probe(shown));
const oddWord = concat(setter, "; ", probe(pick("~V ~sys ~", "{V} </dev/null")));

const skipped = fc.oneof(
  concat(setter, "; ", failure, "; V=c\n", probe('"$V"')),
  concat(setter, "; ", pick("! ! time"), " { V=c; } <missing ", pick("&& ||"), " ", probe('"$V"')),
);

/** A later round sees what an earlier one changed, however that round ended. */
const change = pickLine(`
  V=-oM
  V=$y; y=-oM
  read V <<< -oM
  export V=-oM
  unset V
  cd src
  (V=-oM; cd src)
  for V in -oM; do :; done
  for j in 1 2; do V=$y; y=-oM; done
  if true; then V=-oM; continue; fi; V=a
  true | V=-oM`);
const looped = concat(
  "V=a; y=a; ",
  fc.constantFrom("for k in 1 2 3; do ", "for k in *.txt; do ", "seq 3 | while read k; do "),
  probe('"$V" "$y"'),
  "; ",
  change,
  "; done; ",
  probe('"$V"'),
);

/** Short lines with probes, as in `valueLines`. */
export const staleLines = named(fc.oneof({ weight: 4, arbitrary: overwritten }, oddWord, skipped, looped, looped));
