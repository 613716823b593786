import { actions, examples } from "../../../test/support/examples.js";

examples("file listings", {
  allow: `
    ls -lahtr --color=never src
    ls -le@O
    dir
    eza -T -L 2 --git-ignore
    tree -aL 2 -I 'node_modules|dist' --dirsfirst
    tree src -L 3 -d
    tree -I -o
    stat -c %s f
    stat -f '%z %N' f
    file -b --mime-type f
    du -sh -d1 .
    df -hT
    basename -s .ts a.ts
    dirname a/b
    realpath --relative-to=. f
    readlink -f f
    namei -l f
    which -a node
    where node
    whereis -b node
    locate -i notes
    lsattr -d .
    getfacl -p f
    xattr -l f`,
  dynamic: `
    ls $dir *
    du -sh *
    file ./*
    tree src/*`,
  unknownArgument: `
    ls --frobnicate
    tree -Io x out
    tree -Lo 2 out`,
  unresolvable: `
    tree *
    file *
    xattr "$f"`,
  write: `
    tree -o out
    tree -I -- -o out
    tree -L 1 -R
    file -C
    xattr -rd name f`,
});

examples("long flags of the listings", {
  allow: `
    ls --dereference --numeric-uid-gid --quoting-style=literal
    du --bytes --one-file-system --exclude-from=skip
    df --print-type --local
    realpath --canonicalize-missing f
    getfattr -d f
    pathchk -p f`,
  unknownArgument: `
    file -m magic f
    file -p f
    file -S f`,
});

actions("what the listings read", {
  ls: "list .",
  "ls -l .env": "list .env",
  "stat -c %a key": "list key",
  "du -sh -X skip": "open skip, list .",
  "tree -L 2": "list .",
  "tree --fromfile paths": "open paths",
  "tree --gitignore a": "open a",
  "tree --gitfile skip": "open skip, list .",
  "file a": "open a",
  "file -f list": "open list, open ?",
  "basename a/b": "",
  "which node": "",
  "realpath --relative-to=a b": "list a, list b",
});

examples("whereis, which hands its operands to a shell on macOS", {
  allow: "whereis g++ python3.12",
  unknownArgument: ["whereis 'a;touch x'", "whereis 'a>x'", "whereis '/bin/$(touch x)'"],
  unresolvable: ['whereis "$name"', "ls | xargs whereis"],
});
