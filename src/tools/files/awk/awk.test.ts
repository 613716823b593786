import { actions, examples } from "../../../../test/support/examples.js";

const each = (tool: string, programs: string[]) => programs.map((program) => `${tool} '${program}' f`);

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

examples("gawk's own flags", {
  allow: "gawk --sandbox --csv 1 f",
  opaque: "gawk -e 'BEGIN { system(\"x\") }'",
  write: `
    gawk -p 1 f
    gawk --pretty-print=out 1 f
    gawk -d 1 f
    gawk -e '{ print > "x" }' f`,
});

actions("actions of awk", {
  "awk -v n=1 1 a": "open a",
  "awk 'BEGIN { getline l < \".env\" }'": "open .env",
  "awk 'BEGIN { print ENVIRON[\"A\"] }'": "reveal A",
  "awk 'BEGIN { for (name in ENVIRON) print name }'": "reveal environment",
});

examples(
  "extraSafe does not allow a hidden action of awk",
  {
    allow: `
      awk -f prog f
      awk -W interactive 1
      awk -e 1
      gawk -l ordchr 1 a.txt`,
    unknownArgument: `
      awk -W 'source=BEGIN { system("x") }'
      gawk -W profile 1`,
    opaque: `
      awk -l 'BEGIN { system("x") }'
      awk --source=1 'BEGIN { system("x") }'`,
    write: `
      awk -o 1
      gawk -i /usr/share/awk/inplace.awk 1 f`,
  },
  { extraSafe: [/^(?:find|g?awk) /] },
);
