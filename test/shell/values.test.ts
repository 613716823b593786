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
  ["f=src/a.ts; echo ${f%.*} ${f//./_} ${f:4:1} ${f:-x}", ["${f%.*}|${f//./_}|${f:4:1}|src/a.ts"]],
  ["n=7; echo $((n / 2)) $((-n % 4)) $(((n + 1) * $n))", ["3|-3|56"]],
  ["export f=a; echo $f", ["a"]],
  ['e=; echo "${e:-(not set)}" "${e:-<unset>}" "${e:-"no name"}"', ["(not set)|<unset>|no name"]],
  // The shells disagree, or the text would escape masking.
  ['x=010; e==ls; token=abc; echo $((x)) "$e" "$token"', ["$((x))|$e|$token"]],
])("the rules see the values in %j", (command, expected) => expect(argvOf(command)).toEqual(expected));

test("a followed value stays as typed in the resolved line, and env does not supply its name", () => {
  expect(classify("f=a;  cat $f  'b'", { ...LENIENT, env: { f: "z" } })).toMatchObject({
    decision: "allow",
    resolved: "f=a; cat $f b",
    exact: false,
  });
});

test.each(["f=a; f=-oM; sort $f", "for f in a -oM; do sort $f; done"])(
  "a followed value is judged like typed text: %j",
  (command) => {
    expect([classify(command).decision, classify(command, LENIENT).decision]).toEqual(["ask", "deny"]);
  },
);

examples("known values", {
  dynamic: [
    "f=src/app.ts; sed -n 1,40p $f",
    "f=a && sort $f",
    "f=a; for i in 1 2; do (f=-oM); sort $f; done; sort $f",
    "for tool in node npm; do $tool --version; done",
    'for f in src/*.ts; do sed -n 1p "$f"; done',
    "files='a.ts b.ts'; rg x $files",
    "for n in {1..500}; do git show $n; done",
    'base=https://example.com; curl -s "$base/health"',
    "ls *.ts\nf=a\nsort $f",
    "echo ${x:+} ${RANDOM:+a}",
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
    if true; then f=a; else f=b; fi; sort $f
    f=a; g=-oM; for i in 1 2; do sort $f; f=$g; done
    f=a; g=a; while true; do sort $f; f=$g; g=-oM; done
    f=a; for i in 1 2; do sort $f; for j in 1 2; do f=-oM; done; done
    f=a; c=true; for i in 1 2 3; do sort $f; $c f; c=read; done
    f=x-oM; sort "\${f:1}"
    xz -t "$?"z f
    n=$?; bzip2 -t \${n}z f
    f=a; unset f; sort $f
    f=a; f+=" -oM"; sort $f
    f='a*'; sort x$f
    f=a,-oM; IFS=,; sort $f
    for f in *; do sort "$f"; done
    for f in src/*; do sort $f; done
    for f in src/*; do sort "\${f##*/}"; done
    for f in src/*; do curl "https://example.com/$f"; done
    e=; sort $e~1`.split(/\n\s*/),
    ...["1 / 0", "1 / 2**64", "2**3**40"].map((terms) => `n=1; echo $((${terms})); f=a\nsort $f`),
    "set -u; echo ${#x[@]}; f=a\nsort $f",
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
    rev=$(git rev-parse HEAD); echo "\${rev:0:8}"
    n=$(wc -l < a); echo $((n / 2))
    n=$(cat <(ls) | wc -l); printf '%d %5d %x\\n' "$n" $n $((n - 1))`,
  unresolvable: `
    git diff $(git merge-base HEAD main; echo --output=M)
    git diff $(git merge-base HEAD main 2>/dev/null <<< "$(cat f)" 2>&1)
    git rev-list HEAD | while read h; do git show $h; done
    git rev-list HEAD | while read h; do git show $h; done < f
    n=$(: >(cat f) | wc -l); echo $((n))
    n=$(wc -l < a); printf %d "$n$x"
    printf %d "$(git rev-parse HEAD)"
    echo $(($(cat f) + 1))`,
});

examples("arithmetic", {
  dynamic: `
    echo $((1 + 2 * 3))
    n=3; ((n > 2)) && git show $((n - 1))
    n=$(wc -l < a); echo $(($(date +%s) - n)) $((n + $n))
    [[ $? -eq 0 && \${#x} -gt 1 ]]
    [ $? -ne 0 ] && echo $?`,
  unresolvable: [
    ...`echo $((n + 1))
    n='a[$(touch M)]'; echo $((n))
    inf=0; echo $((-inf))
    i=0; while ((i < 3)); do read i; done
    n=$(wc -l < a); git show $((n + 1))
    [[ $x -gt 1 ]]
    [[ x -gt 1 ]]
    echo \${x:$n}`.split(/\n\s*/),
    "n=$(wc -l < a)\nm=$((n + 1))\necho $((m))",
  ],
  unsupported: `
    echo $((a$x))
    echo $((a[1]))
    echo $(('1'))
    echo $((0x1))
    echo \${x:0:h}
    echo \${a[(r)x]}
    echo \${a[n]}
    echo $((${"1+(".repeat(60)}1${")".repeat(60)}))`,
});

examples("arithmetic that assigns", {
  unsupported: `
    echo $((PATH = 0))
    ((n++))
    ((--n))
    ((n += 1))
    echo \${x:0:1,PATH=0}
    n=1; e=; ((n<$e<=63))
    n=1; e=; echo $((-$e-n))
    n=1; m=-1; echo $((n-$m))
    for ((i = 1; i <= 3; i++)); do ls; done`,
});

examples("regular expressions", {
  dynamic: `
    [[ a =~ ^v[0-9]{1,2}$ ]]
    [[ $f =~ \\.(ts|js)$ ]] && echo "\${BASH_REMATCH[1]}"`,
  unresolvable: `
    MATCH=a; [[ $x =~ .* ]]; sort $MATCH
    MATCH=a; [[ $x =~ .* && $(sort $MATCH) ]]
    reply=a; read -A; sort $reply`,
  environment: "[[ a =~ a ]]; MBEGIN=$x\n[[ a =~ a ]]; read MEND",
  unsupported: "[[ a =~ =(ls) ]]\n[[ a =~ (a| #) ]]\necho a =~ (b|c)",
});

examples("arrays and functions are refused, and hide no change", {
  unsupported: `
    a=(b c)
    a=(b) ls
    local a=(b)
    recent() { git log -5; }; recent
    function peek { ls; }
    f ( ) ( ls )`,
  write: `
    a=($(touch M))
    f() { rm a; }
    rm() { :; }; command rm a
    f() { :; } > a`,
});

test("the resolved line keeps the quotes that stop zsh from expanding = in a value", () => {
  expect(classify("x='a:=ls' y=a:$Q z=", { env: { Q: "=ls" } }).resolved).toBe("x='a:=ls' y='a:=ls' z=");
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

test.each(["((1))", "[[ a =~ b ]]", "[[ 1 -eq 1 ]]"])("the hint for %j names the option", (command) => {
  expect(classify(command).reasons[0]).toMatchObject({
    code: "unresolvable",
    hint: expect.stringContaining("allowUnresolved"),
  });
});

test("loops that multiply stop at a limit", () => {
  const loops = "for a in 1 2 3 4 5 6 7 8; do ".repeat(30);
  expect(classify(`${loops}echo $a${"; done".repeat(30)}`, LENIENT).segments.length).toBeLessThan(20_000);
});

examples("text that becomes syntax", {
  unsupported: [
    ..."echo {$,}['$(a)']|echo {a,$}x|sort $A{1,2}|echo {$A,b}1|echo {Z..a}'$(a)'|echo {a..Z..1}|cat <{$,}x".split("|"),
    ...['echo "$é[x]"', "sort $é-oM", "echo $aé", 'echo "$#é"', "cat <<E\n$é[x]\nE", "echo ${a[9223372036854775808]}"],
  ],
  unresolvable: "sort ~1\nsort ~+\nsort ~-\nsort ~+0/a\nsort {~1,a}\nsort {,}$x",
  dynamic: 'echo ${A}{1,2} "$A"{1,2} $A/{a..c} ${a}é\nsort ~root/a ~/b {a,b}.txt',
});
