import { actions, examples } from "../../../test/support/examples.js";

examples("grep", {
  allow: `
    xzgrep -in -A 2 word f.xz
    grep -rniE 'a|b' --include='*.ts' -A3 src
    grep -5 -e -x f
    egrep -c a f
    zgrep -i -m 2 a f.gz
    grep --binary --files-without-match a f`,
  unknownArgument: `
    xzgrep -f list f.xz
    grep --frobnicate a`,
  dynamic: 'grep "$pattern" *',
  environment: "GREP=rm zgrep a f.gz",
  unresolvable: "zgrep a *",
});

actions("actions of grep", {
  "xzgrep word a": "open a",
  "grep -n foo src/a.ts": "open src/a.ts",
  "grep -e foo -f list a": "open list, open a",
  "grep -r foo": "walk .",
  "grep foo src -r": "walk src",
  "ls | grep foo": "list .",
  "zgrep foo a.gz": "open a.gz",
});

examples("zgrep's pattern flag", { unknownArgument: "zgrep -e a f.gz" });

actions("a value that only GNU grep takes", {
  "grep --group-separator=x KEY a": "open a",
  "grep --group-separator KEY a": "open a, open ?",
});

actions("a value that BSD grep does not take", {
  "grep --context=3 KEY a": "open a",
  "grep -C 3 KEY a": "open a",
  "grep --context . .env": "open .env",
  "grep -e KEY --context .env": "open .env",
});
