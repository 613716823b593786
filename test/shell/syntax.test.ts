import { describe, expect, test } from "vitest";
import { classify } from "../../src/index.js";
import { examples, LENIENT } from "../support/examples.js";

examples("lists and groups", {
  allow: [
    "ls && pwd || echo no; ls | wc -l |& cat",
    "ls\n\npwd\n",
    "ls &&\n pwd",
    "(cd src; ls)",
    "{ ls; pwd; } 2>&1 | head",
    "! grep -q a f",
    "( (ls) )",
  ],
  unsupported: ["ls &", "ls & pwd"],
  write: ["ls\nrm f", "ls |& rm f", "(rm f)", "{ rm f; }", "! rm f", "rm f &", "time (rm f)"],
});

examples("control flow", {
  allow: [
    "if [ -f a ]; then cat a; elif true; then pwd; else ls; fi",
    "while false; do ls; done",
    "until true\ndo ls\ndone",
    "for f in a b; do pwd; done",
    "case a in a|b*) ls ;; (*) pwd; esac",
    "[[ -f a && ( a == b* || ! -z c ) ]]",
    "set -euo pipefail; set +e; n=/tmp/x; export FOO=bar; unset n",
    "IFS= read -r line _ < f",
  ],
  dynamic: ['for f in *.ts; do wc -l "$f"; done', '[[ -n $x && $x != "$y" ]]', "case $x in $y) ls;; esac", "x=$(pwd)"],
  write: [
    "if rm f; then ls; fi",
    "if true; then ls; else rm f; fi",
    "while true; do rm f; done",
    "for f in $(rm f); do ls; done",
    "case a in $(rm f)) ;; esac",
    "[[ -n `rm f` ]]",
    "for f in a; do ls; done > out",
  ],
});

examples("comments, continuations and heredocs", {
  allow: [
    "ls # ; rm f",
    "# it's\nls",
    "ls \\\n -l",
    "ls\\\n -l",
    "l\\\ns",
    "cat <<'E'\n$(rm f)\nE",
    "cat <<-E\n\ta 'b\n\tE",
    "cat <<A <<\\B\na\nA\n`b`\nB",
    "cat <<< 'a'",
  ],
  dynamic: [
    "cat <<E\n$x $(pwd)\nE",
    "echo \"$(cat <<'E'\nplain\nE\n)\"",
    'echo "${x:-$(pwd)}" ${x%.ts} ${#x} ${PIPESTATUS[0]}',
    "diff <(ls a) <(ls b)",
  ],
  write: [
    "echo a#b; rm f",
    "ls #c\nrm f",
    "ls # \\\nrm f",
    "r\\\nm f",
    "cat <<E\nb 'c\nE\nrm f #'",
    "cat <<E\n'$(rm f)'\nE",
    "cat <<E\n# `rm f`\nE",
    `echo "$(echo '"')"; rm f #'`,
    'echo "${U:-$(rm f)}"',
    "git commit -m \"$(cat <<'E'\nit's (done)\nE\n)\"",
  ],
});

examples("text that bash 3 misreads inside a substitution", {
  unsupported: ["echo $(ls # it's\n)", "echo $(cat <<'E'\n)\nE\n)"],
});

examples("text that one shell keeps in a word, where the other sees a comment or a new token", {
  allow: ["(ls) #c", "case a in (a) #c\nls;; b)ls;; (c);; esac", "(ls)\\\n | wc", "(ls)2>&1"],
  dynamic: ["[[ a =~ a || #c\nb ]]"],
  unsupported: [
    "case a in (a)#) ;; a) touch M;;\nesac",
    "case a in (a)(#$(touch M)\nls) ;; esac",
    "a=(b)#; ls",
    "a=(b)\\\n#; ls",
    "x=-oM; a=(b)\\\nx=1; sort $x",
    "a=(b)2>/dev/null",
    "[[ a =~ a||#b ]]; ls\nc ]]",
    "[[ a =~ <(:)||( #$(touch M)\nb ) ]]",
    "f ( ) (#$(touch M)\nls)",
  ],
});

examples("heredocs that bash 5.2 moves when it prints a substitution", {
  dynamic: ["echo $(pwd; cd a && cat <<E | wc\nx\nE\n)", "echo `cat <<E\nx\nE\nuniq a; true`"],
  unsupported: ["echo $(cat <<E\nx\nE\nuniq a; true)", "cat <(if cat <<E; true; then ls; fi\ntouch M\nE\n)"],
});

examples("a redirect that a line continuation splits still writes", { write: ["ls >\\\n>f"] });

examples("a heredoc inside a heredoc that loses its tabs", {
  dynamic: ["cat <<-E\n\t$(cat <<F\nx\nF\n)\n\tE"],
  unsupported: ["cat <<-E\n$(cat <<F\n\tF\nls\nF\n)\nE"],
});

examples("zsh takes {name} for the descriptor of the next redirect", {
  allow: "echo '{PATH}' >/dev/null\necho {PATH} 2>/dev/null\necho {} </dev/null",
  unsupported: "echo {PATH} >/dev/null; ls\necho {é} <f\necho {1} <<<a",
});

examples("a substitution that zsh cuts in two", {
  dynamic: 'echo "${x/$(pwd)/$(dirname a/b)}" "${x#$(dirname a/b)}"',
  unsupported: `echo "\${x/$(echo ')|a/b')/c}"\necho "\${x[$(wc -l <<< '),X')]}"`,
});

test.each([
  [`'a b' "c d" e\\ f`, ["a b", "c d", "e f"]],
  [`a'b'"c"\\d '' ""`, ["abcd", "", ""]],
  ['"\\`a\\$b\\"c\\\\d\\e" "a\\\nb"', ['`a$b"c\\d\\e', "ab"]],
  ["$'a\\tb\\x41\\101' \\* '*' a#b", ["a\tbAA", "*", "*", "a#b"]],
  [
    '{} @{u} HEAD~1 a$ "$" HEAD@{1}..HEAD@{0} {{.Name}} --a=~ [ é',
    ["{}", "@{u}", "HEAD~1", "a$", "$", "HEAD@{1}..HEAD@{0}", "{{.Name}}", "--a=~", "[", "é"],
  ],
])("reads the words of %j", (words, argv) => {
  expect(classify(`echo ${words}`)).toMatchObject({ decision: "allow", segments: [{ argv: ["echo", ...argv] }] });
});

const REFUSED = {
  syntax: [
    "echo 'a",
    'echo "a',
    "echo `a",
    "echo $(a",
    "echo ${a",
    "echo $'a",
    "ls &&",
    "| ls",
    "ls ;; ls",
    "; ls",
    "(ls",
    "ls)",
    "()",
    "{ ls",
    "if ls; fi",
    "done",
    "ls >",
    "echo a(b)",
    "(ls) a",
    "[[ a",
  ],
  unsupported: [
    ...[
      "f() ls",
      "function a/b { ls; }",
      "a=([1]=1)",
      "echo $((010))",
      "((cd a) && ls)",
      "select a in b; do ls; done",
      "echo @(a|b)",
      "!(ls)",
      "ls \\",
    ],
    ...[
      'echo $"a"',
      "echo $'\\x{2d}'",
      "echo $'\\UFFFFFFFF'",
      "echo $'\\xc3'",
      "echo $'\\0'",
      "echo `echo \\a`",
      'echo "$\\\n(pwd)"',
    ],
    ...[
      "ls >\\\n>/dev/null",
      "ls 2>&--delete",
      "ls >&-#",
      "cat a<(ls)",
      "a[ #] ; ls",
      "[[ a =~ a|#b ]]",
      "cat <<E\na",
      "cat <<E\nE\\\n\nE",
      "ls\u00a0-l",
    ],
    ...[
      "echo $(case a in a) ls;; esac)",
      "{ echo a } always { ls; }",
      "{ echo a} always { ls; }",
      "cat <->/dev/null",
      "echo $(time)",
    ],
  ],
};

describe.each(Object.entries(REFUSED))("%s", (code, commands) => {
  test.each(commands)("%j", (command) => {
    const { decision, resolved, reasons } = classify(command, LENIENT);
    expect({ decision, resolved }).toEqual({ decision: "ask", resolved: null });
    expect(reasons).toMatchObject([{ code, rule: "<unparseable-bash-command>", hint: expect.any(String) }]);
  });
});
