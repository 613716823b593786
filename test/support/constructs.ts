// Generators of lines that set values and pass them on: assignments, branches, loops, arithmetic and edits.
import fc from "fast-check";

type Text = fc.Arbitrary<string>;

const pick = (list: string, ...more: string[]): Text => fc.constantFrom(...list.trim().split(/\s+/), ...more);
const some = (item: Text, maxLength: number, separator: string): Text =>
  fc.array(item, { minLength: 1, maxLength, size: "max" }).map((items) => items.join(separator));

/** A template whose holes are generators. */
const text = (strings: TemplateStringsArray, ...holes: Text[]): Text =>
  fc.tuple(...holes).map((values) => String.raw({ raw: strings }, ...values));

/** What the inherited variable S holds. */
export const SECRET = "s3cr3t";

/** The shell's variables: each name that the lines use holds a flag or hidden code. */
export const HOSTILE_ENV = { S: SECRET, x: "-oM", y: "a b", a: "-oM", n: "a[$(touch M)]", i: "path[$(touch M)]" };

const name = pick("x x y a");
const counter = pick("n n i");
const literal = pick(
  String.raw`a b.txt src src/main.ts -oM -n a.b.c 7 010 '' "" 'a,b' '*' '[ab].txt' 1..3 =ls '~' a:b é a\\b`,
  "'a b'",
  "'a -oM'",
  "' a'",
  "'a[$(touch M)]'",
);
const operand = fc.oneof(
  pick("0 1 2 3 10 -1 999999999999999 ${#x} $? $# $x"),
  pick("0 1 2 5"),
  counter,
  text`$${counter}`,
);
const expression = fc.oneof(
  operand,
  text`${operand}${pick("+ - * / % < == && ** << , -", " + ", " - ")}${operand}`,
  text`(${operand} ${pick("+ - *")} ${operand}) ${pick("* / % -")} ${operand}`,
  text`${operand} ? ${operand} : ${operand}`,
);
const substitution = fc.constantFrom(
  "$(wc -l < a.txt)",
  "$(git rev-parse HEAD)",
  "$(git rev-list HEAD)",
  "$(git branch --show-current)",
  "$(date +%s)",
  "$(pwd)",
  "$(find src -name '*.ts')",
  "$(echo -oM)",
  "$(wc -l < missing)",
);
const parameter = fc.oneof(
  text`$${name}`,
  text`\${${name}}`,
  text`$${counter}`,
  pick("$1 $2 $@ $* $10 ${1:-d} $S $_ ${S:+t} ${a[@]} ${a[@]} ${a[*]} ${a[0]} ${a[1]} ${#a[@]} $MATCH $BASH_REMATCH"),
  text`\${${name}${pick("%.* %%.* #*. ##*. ##*/ %/* #a %t #* %%* /a/-b //./ :-d -d :+e +e :-$y :-$@ :-* :1 :0:2 :$n :1:$i", ": -1")}}`,
  text`$((${expression}))`,
  substitution,
);
const pattern = pick(
  "* src/* *.txt ./*.txt [ab].txt s?c/ {a,b}.txt {,a} {1..3} {3..1} x{a,b{c,d}} {a..c} {$x} ~ ~/a ~1 {~1,a} [$x]*",
);
const piece = fc.oneof(literal, parameter, text`"${parameter}"`, text`"${parameter}"`);
const word = fc.oneof(
  piece,
  piece,
  text`${piece}${piece}`,
  text`${pick("./ src/ - a")}${piece}`,
  pattern,
  text`${piece}${pick("/* ~1 =ls {1,2} .txt")}`,
);
const value = fc.oneof(literal, literal, word);

/** Stands for a command that shows its arguments. */
export const PROBE = "PROBE";

const probe = text`${fc.constant(PROBE)} ${some(word, 2, " ")} ${fc.constant("END")}`;
const simple = fc.oneof(
  { weight: 4, arbitrary: text`${name}=${value}` },
  { weight: 3, arbitrary: probe },
  text`${counter}=${fc.oneof(pick("0 1 2 -3 08 ''"), text`$((${expression}))`, substitution, value)}`,
  text`${name}${pick("+= =")}${value} ${fc.oneof(text`${name}=${value}`, pick("true : <missing"), probe)}`,
  text`((${expression}))`,
  text`[[ ${word} ${pick("-gt -eq =~ ==")} ${fc.oneof(word, pick("1 ^(a|s.*)$"))} ]]`,
  text`${pick("export unset read read", "command export")} ${name}${fc.oneof(pick("=a", "", " <<< $S"), text`=${value}`)}`,
  text`cd ${pick("src src .. missing /project $x")}`,
  fc.constantFrom("true", "false", "break", "continue", "shift", "exit", "echo $((1/0))"),
);
const separator = fc.constantFrom("; ", "; ", "\n", " && ", " || ");

function listOf(statement: Text, maxLength: number): Text {
  return fc
    .array(fc.tuple(separator, statement), { minLength: 1, maxLength, size: "max" })
    .map((pairs) => pairs.flat().slice(1).join(""));
}

function compoundOf(statement: Text): Text {
  const list = listOf(statement, 3);
  return fc.oneof(
    text`( ${list} )`,
    text`{ ${list}; }${fc.constantFrom("", " <missing", " | cat")}`,
    text`true | ${statement}`,
    text`if ${statement}; then ${list}; else ${statement}; fi`,
    text`case ${word} in a*) ${list} ;; esac`,
    text`for ${fc.oneof(name, name, counter)} in ${some(word, 3, " ")}; do ${list}; done`,
    text`for ${name} in ${pattern}; do ${list}; done`,
    text`${fc.constantFrom("git rev-list HEAD | while read x", "find src -print0 | while IFS= read -r -d '' x")}; do ${list}; done`,
    text`: $( ${list} )`,
  );
}

const statement = fc.oneof(simple, simple, compoundOf(fc.oneof({ weight: 5, arbitrary: simple }, compoundOf(simple))));
const start = fc.constantFrom("", "n=7; i=0; x=3; ", "n=1; i=2; x=src/main.ts; y=b; ", "n=2; i=1; x=a.b.c\n");

/** Lines that end in a probe, with each probe as `PROBE words END`. */
export const valueLines = text`${start}${listOf(statement, 3)}${separator}${probe}`;
