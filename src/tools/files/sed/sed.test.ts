import { actions, examples } from "../../../../test/support/examples.js";

const each = (tool: string, programs: string[]) => programs.map((program) => `${tool} '${program}' f`);

examples("sed", {
  allow: [
    ...each("sed -n", [
      "1,5p;$=",
      "/a/,+2{/b/I!d;p}",
      "0~2p",
      "\\,w,p",
      "s|a/w|e|2gp",
      "s/[^/]*$//",
      "s/[]/[:alpha:]]/w/",
      "y/we/ew/",
      ":a;N;$!ba;s/\\n/ /g",
      "1i\\\nw x",
      "$a w x",
      "r w",
      "# w x",
      "# \\n is a newline\np",
      "5q",
      "/a/{b}",
      "$!{N;ba };b",
    ]),
    "sed -E -e '/a/{' -e p -e '}' f",
    "sed --expression=p -s f g",
  ],
  opaque: each("sed", ["e ls", "s/a/b/e"]),
  unknownArgument: [
    ...each("sed", [
      "s/a/b",
      "k",
      "s/[/w x/",
      "y/[/]/",
      ":a;s/x/\\\nw M/",
      "p x",
      ":a}#;w x",
      ":a #;w x",
      "r\\\na\\\nw x",
      "r \\\n# c",
    ]),
    "sed $'#\\rw x' f",
    "sed -e 'r\\' -e p f",
    "sed -e 'a\\' -e p f",
    "sed -f script f",
    "sed --quie p f",
  ],
  write: [
    ...each("sed", [
      "w x",
      "W x",
      "s/a/b/gw x",
      "/a/I!w x",
      "{p;w x\n}",
      "a b\\\\\nw x",
      "s/[/]/x/w x",
      ":a;w x",
      "# c\nw x",
    ]),
    ...[
      "sed -i p f",
      "sed -ni.bak p f",
      "sed p f --in-place",
      "sed --in-pl p f",
      "sed -I '' p f",
      "sed -e p -e 'w x' f",
      "sed 'w x' -e p",
    ],
  ],
});

actions("actions of sed", {
  "sed -n /.env/p a": "open a",
  "sed '1r .env' a": "open .env, open a",
  "sed -e p a b": "open a, open b",
  "sed -i.bak p a": "open a, write a, write a.bak",
});

examples("a hexadecimal escape that swallows sed's delimiter on macOS", {
  allow: each("sed", ["s/\\x41/b/", "s1a1b1"]),
  unknownArgument: each("sed", ["s1\\x11p;#11w out", "\\a\\xap;#aw out"]),
});
