import { actions, examples } from "../../../test/support/examples.js";

examples("text filters", {
  allow: `
    cat -An a b
    tac -s , f
    head -20 f
    head -n -3 f
    tail -n +5 -f f
    wc -lw f --bytes
    nl -ba -w3 f
    cut -d: -f1,3- f
    tr '+/' '-_'
    expr 3 - -1
    sort -t o -k2,2nr f
    sort f -u
    sort -o /dev/null f
    uniq -c -f 1 f
    uniq - /dev/stdout
    shuf -n 3 -i 1-9
    comm -13 a b
    join -t, -1 2 a b
    paste -sd+ f
    column -t -s, f
    fold -sw 72 f
    fmt -w 60 f
    expand -t4 f
    unexpand -a f
    col -bx
    rev f
    tsort f
    factor 12
    seq 5 -1 1
    bc -l
    numfmt --to=iec 4096
    iconv -f latin1 -t utf-8 f
    cat --number-nonblank --show-ends f
    tail --sleep-interval 2 --follow=name f
    nl --number-format=rz --starting-line-number 0 f
    sort --ignore-leading-blanks --month-sort --zero-terminated f
    column --table --table-hide 2 f
    pr -2 -t -w 80 f
    look -f abc words
    colrm 1 4`,
  dynamic: `
    cat *
    head -n $count $file
    sort src/*.txt`,
  unknownArgument: `
    cat --frobnicate f
    sort --compress-program=./x f
    sort -T dir f`,
  unresolvable: `
    sort *
    uniq src/*
    shuf "$f"
    iconv $args`,
  write: `
    sort -uo out f
    sort f --output=out
    sort --out=out f
    uniq f out
    uniq f -c
    uniq f -
    shuf -o out f
    iconv -t ascii -o out f`,
  environment: "BC_ENV_ARGS=f bc",
});

actions("actions of text filters", {
  "cat a - b": "open a, open b",
  "cut -d / -f 1 a": "open a",
  "tr a b": "",
  "seq 1 9": "",
  "shuf -e a b": "",
  "shuf --random-source=r a": "open r, open a",
  "look word a": "open a",
  "sort --files0-from=list": "open list, open ?",
  "wc --files0-from=-": "open ?",
  "iconv -f ./map -t utf-8 a": "open ./map, open a",
});

examples("what seq prints", {
  dynamic: 'for n in $(seq 1 3); do git show "$n"; done',
  unresolvable: 'for n in $(seq -3 1); do git show "$n"; done\nsort $(seq -f -o%g 1)',
});
