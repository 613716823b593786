// What the later stages are told about each command.
import { expect, test } from "vitest";
import { policyOf } from "../../src/decide/options.js";
import { classify } from "../../src/index.js";
import { commandsInUnreadable } from "../../src/shell/fallback/commands.js";
import { readLine } from "../../src/shell/resolve/index.js";
import { LENIENT } from "../support/examples.js";

const { surroundings } = policyOf({ ...LENIENT, env: { HOME: "/h" } });

/** The last command that runs `probe`. */
const probeIn = (line: string) =>
  readLine(line, surroundings).commands.findLast(({ words }) => words[0]?.text === "probe");
const unknownIn = (line: string) => probeIn(line).words[1].unknown;

test.each([
  ["probe", ["."]],
  ["cd a; probe", [".", "a"]],
  ["cd a && cd ./b/../c/ && probe", ["a/c"]],
  ["cd ../.. || { echo no; exit 1; }; probe", ["../.."]],
  ["if cd a; then :; else probe; fi", ["."]],
  ["(cd a); cd b | cat; probe", ["."]],
  ["cd && probe", ["/h"]],
  ['cd "$x"; cd ~/a && probe', ["/h/a"]],
  ["d=a; cd $d && probe", ["a"]],
  ["ls *.x; cd a || exit\nprobe", [".", "a"]],
  ["cd a; cd b; cd c; cd d; probe", null],
  ["while true; do probe; cd a; done", null],
  ["for d in a b; do probe; (cd $d); done", ["."]],
  ["for d in a b; do cd $d; break; done; probe", null],
  ...["cd -P a", "cd -", "pushd a", "CDPATH=/ cd a", "builtin cd a", "source f"].map((move) => [
    `${move} && probe`,
    null,
  ]),
])("the directories in %j", (line, expected) => expect(probeIn(line).directories).toEqual(expected));

test.each([
  ["wc < f; probe", "inherited"],
  ["ls | probe", "pipe"],
  ["ls |& probe", "fed"],
  ["ls >(echo a) | probe", "fed"],
  ["ls | probe $(head -1)", "fed"],
  ["ls | { probe; }", "fed"],
  ["ls | probe <<< a", "fed"],
  ["probe <<< a <<< b", "fed"],
  ["ls > >(probe)", "fed"],
  ["probe < f", "unknown"],
  ["probe 2<<< a", "unknown"],
  ["exec < f; probe", "unknown"],
])("the input in %j", (line, kind) => expect(probeIn(line).input.kind).toBe(kind));

test.each([
  ["probe <<< 'a b'", "a b\n"],
  ["probe <<'E'\n\\$a\n\tb\nE", "\\$a\n\tb\n"],
  ['x=1; probe <<-E\n\t\\$a \\\\ \\n \\" $x\tb\n\t\tc\n\tE', '$a \\ \\n \\" 1\tb\nc\n'],
  ["probe <<E\nE", ""],
])("the text that %j is fed", (line, text) =>
  expect(probeIn(line).input).toMatchObject({ text: { text, unknown: null } }),
);

test.each([
  ['probe "a$X${Y:-$Z}"', ["X", "Y", "Z"]],
  ['a=$X; b=${a%.*}; probe "$b"', ["X"]],
  ['{ read X; probe "$X"; } < .', ["X"]],
  ['read X && probe "$X"', []],
  ['a=guess; probe "${a#$X}"', ["X"]],
  ['probe "${X:+set}${#Y}"', []],
])("the variables that %j shows", (line, variables) => expect(unknownIn(line).variables).toEqual(variables));

test.each([
  ...['[ -n "$X" ]', 'test ! -z "${X:-}"', '[ "$X" ]', '[ "$X" != "" ]', "[[ -z $X ]]"].map((line) => [line, false]),
  ...['test -n "$X" ]', '[ "a$X" "= " ]', '[ -z "${X##a*}" ]', "[[ -z ${X##a*} ]]"].map((line) => [line, true]),
])("whether the test %j shows anything of the variable", (line, shows) => {
  const actions = classify(line, LENIENT).segments.flatMap((segment) => segment.actions);
  expect(actions.some(({ kind }) => kind === "reveal")).toBe(shows);
});

test.each([
  ["probe src/*'?'.[ch]", ["src/*\\?.[ch]"]],
  ["probe ~/{a,b*}", ["/h/a", "/h/b*"]],
  ['for d in p/*; do probe "$d/x"; done', ["p/*/x"]],
  ["f=a; true && f=b; probe $f", null],
  ["for d in p/*; do probe $d; done", null],
  ['for d in p/*; do cd x; probe "$d"; done', null],
  ['for d in p/*; do probe "$d"; cd x; done', null],
  ['for d in p/*; do probe "${d%.*}"; done', null],
  ["x=a; probe [$x]", null],
])("the bounds in %j", (line, patterns) => {
  expect(unknownIn(line).bounds).toEqual(patterns?.map((pattern) => ({ kind: "glob", pattern })) ?? null);
});

test.each([
  ['read key <<< "$X" && echo "$key"'],
  ['while true; do echo "$b"; b=$X; done'],
  ['test -n "$X"; echo "$_"'],
])("a variable that reaches another is shown where it enters: %j", (command) => {
  const actions = classify(command, { allowUnresolved: true }).segments.flatMap((segment) => segment.actions);
  expect(actions).toContainEqual(expect.objectContaining({ kind: "reveal", name: "X" }));
});

test.each([
  ["probe $x", true],
  ['probe "$@"', true],
  ["probe {,}", true],
  ['probe "$x"', false],
  ["probe a$x", false],
  ["probe *", false],
])("whether the word in %j may vanish", (line, vanishes) => expect(unknownIn(line).vanishes).toBe(vanishes));

test.each([
  ["cd x && git push && coproc ls", ["cd x", "git push", "ls"]],
  ["ls\r\ngit 'push'\r\n", ["ls", "git push"]],
  ['echo ${!x} "a; rm f" # ; rm f', ["echo ${!x} a; rm f"]],
  ['echo "$(a "$(b)") `c`" <(d)', ['echo $(a "$(b)") `c` <(d)', "a $(b)", "b", "c", "d"]],
  ["cat <<'E'\nrm f\nE\ncat <<E\nrm g $(a)\nE\nb", ["cat", "cat", "a", "b"]],
  ["function f { a; }; g() ( b ); if ! X=1 c 2>&1; then d; fi", ["a", "b", "c", "d"]],
  ["case $x in rm) a;; (rm|b) c;& esac; d", ["a", "c", "d"]],
  ["case $x in\nrm) a\nesac; select rm in b; do c; done", ["a", "c"]],
  ["x=(rm f); [[ a && rm > f ]]; ((rm << 1))\nb", ["", "b"]],
  ["r\\m $'\\x2drf' ~ 'open", ["rm -rf /h open"]],
])("the commands that are made out in %j", (line, expected) => {
  const commands = commandsInUnreadable(line, surroundings);
  expect(commands.map(({ words }) => words.map(({ text }) => text).join(" "))).toEqual(expected);
  expect(
    commands.every(({ span: [start, end], directories }) => start < end && end <= line.length && !directories),
  ).toBe(true);
});

test.each([
  "a[1]=2 git push",
  "[[ -e <(git push) ]]",
  "((cd a; git push); ls)",
  "echo $((git push) )",
  '$"git" push',
  "echo `echo \\`git push\\``",
  "echo $[1<<2]\ngit push",
  "echo ${ git push; } ",
  "echo =(git push)",
  "for x do git push; done",
  "for ((;;)) do git push; done",
  "echo case a in b && git push",
  "echo do [[ && git push",
  "time -p { git push; }",
  "{fd}>/dev/null git 10>/dev/null push",
  "a=(1 # it's\n2); git push",
  "bash <<'E'\ngit push\nE",
  "bash <<< 'git push'",
  "echo 'git push' | bash",
])("unreadable syntax does not soften the denial in %j", (line) => {
  const codesOf = (text: string) =>
    classify(`echo \${!x}; ${text}`, { extraDestructive: [/^git push/] }).reasons.map(({ code }) => code);
  expect(codesOf(line)).toContain("denied");
  expect(codesOf(line.replace("push", "log"))).not.toContain("denied");
});

// A search that tried each substitution both as such and as text would never end.
test.each(["$(a)", "`a`", "${ a}"])("an unclosed quote before many of %s hides no command", (substitution) => {
  const decide = (last: string) => classify(`echo "${substitution.repeat(100)}; ${last}`).decision;
  expect([decide("rm a"), decide("ls a")]).toEqual(["deny", "ask"]);
});

test("nesting past the limit does not soften a denial", () => {
  expect(classify(`${"( ".repeat(5000)}rm -rf /`).tier).toBe("hard-deny");
});
