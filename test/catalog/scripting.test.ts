import { expect, test } from "vitest";
import { classify } from "../../src/index.js";
import { actions, examples } from "../support/examples.js";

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

examples("awk", {
  allow: [
    ...each("awk", [
      "$3 > 5",
      "/a|b/",
      "a || b",
      '{ print ($1 > 2), "|>" }',
      "{ print $1 / 2; if ($2 > 1) n++ }",
      '{ sub(/[^/]+$/, "") }',
      "{ s /= 2 } # system",
      "{ print\nx = a > b }",
      "FILENAME == ARGV[1] { n++ }",
      '{ while ((getline l < "g") > 0) print l }',
      "{ getline; print }",
    ]),
    "awk -F: -v n=1 '{ printf \"%s\\n\", $n }' f",
  ],
  opaque: each("awk", ['{ system("x") }', '{ print | "x" }', '{ "x" | getline }']),
  unknownArgument: [
    ...each("awk", [
      '{ print |& "x" }',
      '@load "x"',
      '{ f = "system"; @f("x") }',
      "{ getline < $1 }",
      '{ getline < "/inet/tcp/0/a/80" }',
      'BEGIN { ARGV[1] = "x" }',
      '{ if (1) /"/; system("x"); /"/ }',
      '{ n++ /"/; system("x") }',
      '{ x = 1system("x") }',
      '{ print "a }',
      '{ x = 1 # c \\\n /"/; system("x") # "\n}',
    ]),
    ...["awk -f prog f", "gawk -e 1 f", "awk 1 /inet/tcp/0/a/80"],
  ],
  write: [
    ...each("awk", ['{ print > "x" }', '{ printf("a") >> "x" }', '{ print 1,\n2 > "x" }', '{ print (1)(2) > "x" }']),
    "gawk -i inplace 1 f",
  ],
});

examples("find", {
  allow: `
    find
    find -L . src -maxdepth 2 ! \\( -name -delete -o -newermt today \\) -printf '%p'
    find . -depth 1
    find . -exec sed -n 1p {} \\; -exec wc -l {} +
    find . -exec awk 1 {} +
    find . -execdir cat {} \\;`,
  dynamic: 'find ~/src ./* -name "$x"',
  unknownArgument: String.raw`
    find . -frobnicate
    find . -exec cat {}
    find -fstype -f -exec echo . -delete -name \;
    find . -ok cat {} \;`,
  unresolvable: String.raw`
    find "$dir"
    find . -exec uniq {} +
    find . -exec {} \;
    find . -exec sed {} f \;
    find . -execdir sort {} \;
    find . -exec echo "$x" -delete -exec echo \;`,
  opaque: "find . -exec sh -c ls \\;",
  write: `
    find . -name -name -delete
    find . -fprint x
    find . -fprintf x %p
    find . -fls x
    find . -exec cat {} + -delete
    find . -exec echo + \\; -exec rm {} \\;`,
});

examples("gawk's own flags", {
  allow: "gawk --sandbox --csv 1 f",
  opaque: "gawk -e 'BEGIN { system(\"x\") }'",
  write: `
    gawk -p 1 f
    gawk --pretty-print=out 1 f
    gawk -d 1 f
    gawk -e '{ print > "x" }' f`,
});

actions("what sed and awk read", {
  "sed -n /.env/p a": "open a",
  "sed '1r .env' a": "open .env, open a",
  "sed -e p a b": "open a, open b",
  "sed -i.bak p a": "open a, write a, write a.bak",
  "awk -v n=1 1 a": "open a",
  "awk 'BEGIN { getline l < \".env\" }'": "open .env",
  "awk 'BEGIN { print ENVIRON[\"A\"] }'": "reveal A",
  "awk 'BEGIN { for (name in ENVIRON) print name }'": "reveal environment",
});

examples("a hexadecimal escape that swallows sed's delimiter on macOS", {
  allow: each("sed", ["s/\\x41/b/", "s1a1b1"]),
  unknownArgument: each("sed", ["s1\\x11p;#11w out", "\\a\\xap;#aw out"]),
});

examples("a word that ends -exec on BSD alone", {
  allow: ["find . -exec grep ';$' {} +", "find . -exec date -r {} +%s ';'"],
  unknownArgument: ["find . -exec echo ';x' -delete -name ';'", "find . -exec echo {} +x -delete -name ';'"],
});

examples(
  "a permission for find or awk hides no action",
  {
    allow: ["find -exec cat {} +", "awk -f prog f", "awk -W interactive 1", "awk -e 1", "gawk -l ordchr 1 a.txt"],
    unknownArgument: [
      "find . -exec echo ';x' -delete -name ';'",
      "find . -exec echo a{} + -delete -name ';'",
      "find -fstype -f -exec echo . -delete -name ';'",
      `awk -W 'source=BEGIN { system("x") }'`,
      "gawk -W profile 1",
    ],
    opaque: [`awk -l 'BEGIN { system("x") }'`, `awk --source=1 'BEGIN { system("x") }'`],
    write: ["find . -rm", "awk -o 1", "gawk -i /usr/share/awk/inplace.awk 1 f"],
  },
  { extraSafe: [/^(?:find|g?awk) /] },
);

test.each([
  [`awk 'BEGIN { system("COMMAND") }'`],
  [`awk 'BEGIN { system("echo \\"a\\""); print | "COMMAND" }'`],
  [`awk 'BEGIN { "COMMAND" | getline }'`],
  ["sed -e 'e ls' -e '1e COMMAND' f"],
  ["env -S 'COMMAND'"],
])("the shell text in %s is looked into", (line) => {
  const outcome = (command: string) => {
    const { decision, tier } = classify(line.replace("COMMAND", command), { extraDestructive: [/^git log$/] });
    return `${decision} ${tier}`;
  };
  expect(outcome("ls")).toBe("ask standard-prompt");
  expect(outcome("rm -rf /")).toBe("ask typed-prompt");
  expect(outcome("git log")).toMatch(/^deny/);
});
