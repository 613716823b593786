import { actions, examples } from "../support/examples.js";

examples("searching in files", {
  allow: `
    grep -rniE 'a|b' --include='*.ts' -A3 src
    grep -5 -e -x f
    egrep -c a f
    zgrep -i -m 2 a f.gz
    rg -nS --hidden -g '!dist' -tts a src
    rg --files -uu
    rg -e --pre f
    rg -- --pre f
    ag -l -C 2 a src`,
  dynamic: `
    grep "$pattern" *
    rg a src/*.ts`,
  unknownArgument: `
    grep --frobnicate a
    rg --pre ./x a
    rg a --hostname-bin=./x
    ag --pager=./x a
    ag -A --pager=./x a`,
  environment: `
    GREP=rm zgrep a f.gz
    RIPGREP_CONFIG_PATH=conf rg a`,
  unresolvable: `
    zgrep a *
    rg a *`,
});

examples("fd", {
  allow: `
    fd -HI -tf -e ts . src
    fdfind --changed-within 1d
    fd -e ts -x wc -l
    fd -e ts -X grep -n a {}`,
  unknownCommand: `
    fd -x ./x
    fd -Hx ./x
    fd -x wc ';' -x ./x`,
  unresolvable: `
    fd -X sort
    fd "$pattern"`,
  write: "fd -x sed -i 1d",
});

examples("zgrep's pattern flag", { unknownArgument: "zgrep -e a f.gz" });

examples("rg's engine", { allow: "rg --engine auto a", unknownArgument: "rg --engine --pre=./x a" });

examples("flags that only undo or narrow", {
  allow: `
    rg --no-column --no-json --ignore-vcs --no-pre --regex-size-limit 1G a
    fd --no-ignore-parent --no-hidden --newer 1d a
    ag --literal --nofilename --rust a
    grep --binary --files-without-match a f`,
});

actions("what searches read", {
  "grep -n foo src/a.ts": "open src/a.ts",
  "grep -e foo -f list a": "open list, open a",
  "grep -r foo": "walk .",
  "grep foo src -r": "walk src",
  "ls | grep foo": "list .",
  "rg foo": "walk .",
  "rg foo src": "walk src",
  "echo a | rg foo": "",
  "echo a | rg -f -": "walk .",
  "rg --files": "list .",
  "rg --files src": "list src",
  "rg --type-list": "",
  "ag foo": "walk .",
  "fd foo": "list .",
  "fd foo src": "list src",
  "zgrep foo a.gz": "open a.gz",
});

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
