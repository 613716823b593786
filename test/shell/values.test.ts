// Values that the line itself fixes, and the constructs that pass only where values are followed.
import { expect, test } from "vitest";
import { classify } from "../../src/index.js";
import { actions, examples, LENIENT } from "../support/examples.js";

const argvOf = (command: string) =>
  classify(command, LENIENT)
    .segments.filter(({ argv }) => argv[0] === "echo")
    .map(({ argv }) => argv.slice(1).join("|"));

test.each([
  ['f=a; g="$f b"; echo $f "$g" ${f}c', ["a|a b|ac"]],
  ["e=; echo a $e b", ["a|b"]],
  ["for n in 1 2; do for m in a b; do echo $n$m; done; done", ["1a", "1b", "2a", "2b"]],
  ["for n in {1..2} x{a,b}; do echo $n; done", ["1", "2", "xa", "xb"]],
  [
    "f=src/a.test.ts; echo ${f%.*} ${f%%.*} ${f##*/} ${f#src} ${f//./_} ${f:4:1} ${f:-x}",
    ["src/a.test|src/a|a.test.ts|/a.test.ts|src/a_test_ts|a|src/a.test.ts"],
  ],
  ["n=7; echo $((n / 2)) $((-n % 4)) $(((n + 1) * $n))", ["3|-3|56"]],
  ['a=(x "y z"); a+=(w); echo "${a[@]}"', ["x|y z|w"]],
  ['f() { local a=$2; echo "$a" "${3:-c}" "$@"; }; f a b; f d e g', ["b|c|a|b", "e|g|d|e|g"]],
  ["export f=a; echo $f", ["a"]],
  ['e=; echo "${e:-(not set)}" "${e:-<unset>}" "${e:-"no name"}"', ["(not set)|<unset>|no name"]],
  ["n=1; e=; ((n<$e<=63)); echo $n", ["$n"]],
  // The shells disagree, or the text would escape masking.
  ['x=010; a=(p q); e==ls; token=abc; echo $((x)) "${a[1]}" "$a" "$e" "$token"', ["$((x))|${a[1]}|$a|$e|$token"]],
])("the rules see the values in %j", (command, expected) => expect(argvOf(command)).toEqual(expected));

test("a followed value stays as typed in the resolved line, and env does not supply its name", () => {
  expect(classify("f=a;  cat $f  'b'", { ...LENIENT, env: { f: "z" } })).toMatchObject({
    decision: "allow",
    resolved: "f=a; cat $f b",
    exact: false,
  });
});

test.each([
  "f=a; f=-oM; sort $f",
  "for f in a -oM; do sort $f; done",
  'f=x-oM; sort "${f:1}"',
  'a=(x -oM); sort "${a[@]}"',
  'f() { "$@"; }; f touch M',
  'f() { sort "$1"; }; f a; f -oM',
])("a followed value is judged like typed text: %j", (command) => {
  expect([classify(command).decision, classify(command, LENIENT).decision]).toEqual(["ask", "deny"]);
});

examples("known values", {
  dynamic: [
    "f=src/app.ts; sed -n 1,40p $f",
    "f=a && sort $f",
    "if true; then f=a; else f=b; fi; sort $f",
    'for f in src/*.ts; do sed -n 1p "$f" "${f%.ts}.md"; done',
    "files='a.ts b.ts'; rg x $files",
    "for n in {1..500}; do git show $n; done",
    'base=https://example.com; curl -s "$base/health"',
    "ls *.ts\nf=a\nsort $f",
    "echo ${x:+} ${RANDOM:+a}",
    "g() { local f=a; echo $((1 / 2)); }; g; f=a\nsort $f",
    "a=(x); echo $((1 / 2 + 2**3)) ${#a[@]}; f=a\nsort $f",
  ],
  unresolvable: [
    ...`f=a; true && f=-oM; sort $f
    false && f=a; sort $f
    echo | f=a; sort $f
    time f=a; sort $f
    f=a <missing; sort $f
    f=a true; sort $f
    f=push; f=b export f=log; git $f
    f=a; for i in 1 2; do sort $f; f=-oM; done
    f=a; while true; do f=-oM; break; f=a; done; sort $f
    for f in a; do :; done; sort $f
    f=a; read f; sort $f
    f=a; unset f; sort $f
    f=a; f+=" -oM"; sort $f
    f='a*'; sort x$f
    f=a,-oM; IFS=,; sort $f
    for f in *; do sort "$f"; done
    for f in src/*; do sort $f; done
    for f in src/*; do sort "\${f##*/}"; done
    for f in src/*; do curl "https://example.com/$f"; done
    e=; sort $e~1`.split(/\n\s*/),
    ...["1 / 0", "1 / 2**64", "2**3**40", "n /= 1-1"].map((terms) => `n=1; echo $((${terms})); f=a\nsort $f`),
    "set -u; echo ${#x[@]}; f=a\nsort $f",
    "g() { local f=a; echo $((1 / 0)); }; g; f=a\nsort $f",
    '_=(a); echo -oM; sort "${_[@]}"',
  ],
});

test.each(["declare f=-oM", "typeset -n f=g", "shopt -s nullglob", "mapfile f"])(
  "no value is followed past a permitted %j",
  (builtin) => {
    const options = { ...LENIENT, allowCommand: (text: string) => !text.startsWith("sort") };
    expect(classify(`f=a; make; sort $f`, options).decision).toBe("allow");
    expect(classify(`f=a; ${builtin}; sort $f`, options).reasons).toContainEqual(
      expect.objectContaining({ code: "unresolvable" }),
    );
  },
);

examples("known output", {
  dynamic: `
    git diff $(git merge-base HEAD main)
    rev=$(git rev-parse HEAD); git show "\${rev:0:8}"
    n=$(wc -l < a); echo $((n / 2))
    n=$(cat <(ls) | wc -l); printf '%d %5d %x\\n' "$n" $n $((n - 1))
    git rev-list HEAD | while read h; do git show $h; done
    while read -r h; do git show "$h"; done < <(git rev-list HEAD)`,
  unresolvable: `
    git diff $(git merge-base HEAD main; echo --output=M)
    git diff $(git merge-base HEAD main 2>/dev/null <<< "$(cat f)" 2>&1)
    git rev-list HEAD |& while read h; do git show $h; done
    git rev-list HEAD | while read h; do git show $h; done < f
    n=$(: >(cat f) | wc -l); echo $((n))
    n=$(wc -l < a); printf %d "$n$x"
    printf %d "$(git rev-parse HEAD)"
    echo $(($(cat f) + 1))`,
});

examples("arithmetic", {
  dynamic: `
    echo $((1 + 2 * 3))
    for ((i = 1; i <= 3; i++)); do git show $i; done
    i=0; while ((i < 3)); do i=$((i + 1)); done
    i=1; while [ $i -le 3 ]; do git show $i; i=$((i + 1)); done
    n=0; for f in *; do ((n++)); done; echo $((n * 2))
    [[ $? -eq 0 && \${#x} -gt 1 ]]
    a=(x y); for ((i = 0; i < \${#a[@]}; i++)); do echo "\${a[i]}"; done`,
  unresolvable: [
    ...`echo $((n + 1))
    n='a[$(touch M)]'; echo $((n))
    inf=0; echo $((-inf))
    ((inf = 1)); sort $inf
    i=0; while ((i < 3)); do read i; done
    ((1 || (n = 1))); echo $((n))
    [[ $x -gt 1 ]]
    [[ x -gt 1 ]]
    echo \${x:$n} \${a[n]}
    for ((i = 1; ; i--)); do git tag -l a$i $i; done
    for ((i = 1; $((i -= 1)) < 3; )); do sort $i; done
    ((n = 1)); n='path[$(touch M)]'
    ((n = 1)); for n in *; do :; done`.split(/\n\s*/),
    "n=$(wc -l < a)\nm=$((n + 1))\necho $((m))",
  ],
  environment: "echo $((PATH = 0))\n((IFS = 1))\necho ${x:0:1,PATH=0}\n{ ls; } < ./$((PATH = 0))",
  unsupported:
    "echo $((a$x))\necho $(($x = 1))\necho $((a[1]))\necho $(('1'))\necho $((0x1))\necho ${x:0:h}\necho ${a[(r)x]}",
});

examples("regular expressions and arrays", {
  dynamic: `
    [[ a =~ ^v[0-9]{1,2}$ ]]
    [[ $f =~ \\.(ts|js)$ ]] && echo "\${BASH_REMATCH[1]}"
    a=(src/*.ts b); sort "\${a[@]}"`,
  write: "a=($(touch M))",
  unresolvable: `
    a=(x -oM); a=z; sort "\${a[@]}"
    MATCH=a; [[ $x =~ .* ]]; sort $MATCH
    MATCH=a; [[ $x =~ .* && $(sort $MATCH) ]]`,
  environment: "[[ a =~ a ]]; MBEGIN=$x\n[[ a =~ a ]]; read MEND",
  unsupported: "[[ a =~ =(ls) ]]\n[[ a =~ (a| #) ]]\necho a =~ (b|c)\na=([x]=1)\na=(b)c\na=(b) ls\nlocal a=(b)",
});

examples("functions", {
  dynamic: `
    recent() { git log -5; }; recent
    function peek { sed -n 1p "$1"; }; peek a; peek b
    f() ( cd src; ls ); g() { f | head; }; g`,
  write: `
    f() { rm a; }
    rm a; rm() { :; }
    false && rm() { :; }; rm a
    (rm() { :; }); rm a
    rm() { :; } | true; rm a
    rm() { :; }; command rm a
    rm() { :; }; unset rm; rm a
    f() { :; } > a`,
  unresolvable: 'f() { sort "$1"; }\nf() { shift; sort "$1"; }; f a -oM\nf() { x=-oM; }; x=a; time f; sort $x',
  unsupported: "f() { f; }; f\nf() { :; }; f() { :; }\ncd() { :; }\nchpwd() { :; }\ncommand_not_found_handle() { :; }",
  unknownCommand: "f() { x=(a); local x=$1; }; f a",
});

examples("functions that zsh calls where the line does not, or does not call where the line does", {
  unsupported: `
    cat() { sort $o; }; o=a; cat; o=-oM; >/dev/null
    pager() { sort $o; }; o=a; pager; o=-oM; </dev/null
    function run-help { :; }; run-help -H ls`,
  environment: `
    f() { sort $o; }; o=a; f; o=-oM; chpwd_functions=(f); cd .
    f() { sort $o; }; o=a; f; o=-oM; zshexit_functions=(f)`,
});

test("the redirects of a function do not see its arguments, since in zsh they see those of its caller", () => {
  const decisionOf = (definition: string) =>
    classify(`${definition}; g() { f out/a; }; g b`, { ...LENIENT, writablePaths: ["out"] }).decision;
  expect(decisionOf('f() { echo > "$1"; }')).toBe("allow");
  expect(decisionOf('f() { echo; } > "$1"')).toBe("deny");
  expect(decisionOf('f() { wc; } <<< "$(sort "$1")"')).toBe("ask");
});

test("the resolved line keeps the quotes that stop zsh from expanding = in a value", () => {
  expect(classify("x='a:=ls' y=a:$Q z=", { env: { Q: "=ls" } }).resolved).toBe("x='a:=ls' y='a:=ls' z=");
});

examples("zsh's read takes the number after -n for a name", {
  dynamic: 'f() { read -r x; sort "$1"; }; f a <<< -oM',
  unresolvable: 'f() { read -n 1 x; sort "$1"; }; f a <<< -oM',
});

examples("~name may be any folder, and in zsh the value of a variable", {
  dynamic: "wc < ~/a\nsort ~sys/a",
  unresolvable: 'wc < ~sys/tcp/a/80\nx="/$(cat f)"; y=~x; curl "https://example.com/$y"',
});

actions("~name shows a variable", {
  "x=/$TOKEN; echo ~x": "reveal TOKEN",
  "x=/$TOKEN; y=~x z=$(echo $y)": "reveal TOKEN, reveal y",
});

examples("a default that could be syntax", {
  unsupported: `
    echo \${x:-(a)}
    echo "\${x:-<(ls)}"
    echo "\${x:-=(ls)}"
    echo "\${x#(a)}"
    echo "\${x:-"$(ls)"}"`,
});

test.each(["((1))", "a=(b)", "[[ a =~ b ]]", "[[ 1 -eq 1 ]]", "f() { ls; }"])(
  "the hint for %j names the option",
  (command) => {
    expect(classify(command).reasons[0]).toMatchObject({
      code: "unresolvable",
      hint: expect.stringContaining("allowUnresolved"),
    });
  },
);

test("calls that multiply stop at a limit", () => {
  const functions = Array.from({ length: 25 }, (_, index) => `f${index}() { f${index + 1}; f${index + 1}; }; `);
  expect(classify(`${functions.join("")}f0`, LENIENT).reasons).toMatchObject([{ code: "too-large" }]);
});

examples("text that becomes syntax", {
  unsupported: [
    ..."echo {$,}['$(a)']|echo {a,$}x|sort $A{1,2}|echo {$A,b}1|echo {Z..a}'$(a)'|echo {a..Z..1}|cat <{$,}x".split("|"),
    ...['echo "$é[x]"', "sort $é-oM", "echo $aé", 'echo "$#é"', "cat <<E\n$é[x]\nE", "echo ${a[9223372036854775808]}"],
  ],
  unresolvable: "sort ~1\nsort ~+\nsort ~-\nsort ~+0/a\nsort {~1,a}\nsort {,}$x",
  dynamic: 'echo ${A}{1,2} "$A"{1,2} $A/{a..c} ${a}é\nsort ~root/a ~/b {a,b}.txt',
});
