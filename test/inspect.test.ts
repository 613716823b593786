import { expect, test } from "vitest";
import {
  classify,
  explain,
  hasCommandSubstitution,
  parseCommandSegments,
  peelCommand,
  toolInvocationOf,
  WRAPPERS,
} from "../src/index.js";

const plain = (command: string) => ({ command, hasRedirect: false });

test.each([
  ["cd foo && ls -la", [plain("cd foo"), plain("ls -la")]],
  [`(grep  "a b" *.ts)`, [plain("grep a b *.ts")]],
  ["echo hello>file.txt", [{ command: "echo hello > file.txt", hasRedirect: true }]],
  ["A=b nice ls 2>/dev/null", [plain("A=b nice ls 2>/dev/null")]],
  [
    "{ ls; pwd; } > f",
    [
      { command: "ls", hasRedirect: true },
      { command: "pwd > f", hasRedirect: true },
    ],
  ],
  ["echo $(pwd)", [{ ...plain("echo $(pwd)"), hasSubstitution: true }]],
  ["cat <(ls)", [{ ...plain("cat <(ls)"), hasSubstitution: true, unsafeOperator: "<(" }]],
  ["ls & pwd", [{ ...plain("ls"), unsafeOperator: "&" }, plain("pwd")]],
  ["ls '", [{ ...plain("ls '"), unsafeOperator: "<unparseable-bash-command>" }]],
  [" # nothing", []],
])("parseCommandSegments(%j)", (command, segments) => expect(parseCommandSegments(command)).toStrictEqual(segments));

test.each([
  ['echo "$(a)"', true],
  ["echo `a`", true],
  ["cat <(a)", true],
  ["cat <<E\n$(a)\nE", true],
  ["echo $(a", true],
  ["echo '$(a)' \\`a\\` # $(a)", false],
  ["cat <<'E'\n$(a)\nE", false],
])("hasCommandSubstitution(%j)", (command, expected) => expect(hasCommandSubstitution(command)).toBe(expected));

test("peelCommand", () => {
  expect([...WRAPPERS].sort()).toEqual([
    "builtin",
    "command",
    "env",
    "ionice",
    "nice",
    "nohup",
    "stdbuf",
    "time",
    "timeout",
  ]);
  expect(peelCommand("timeout -k 1 5 env A=b nice git 'log'")).toEqual({
    argv: ["git", "log"],
    wrappers: ["timeout", "env", "nice"],
    env: { A: "b" },
  });
  expect(peelCommand("sudo ls")).toEqual({ argv: ["sudo", "ls"], wrappers: [], env: {} });
  expect(peelCommand("A=b=c nohup ls $(pwd) >f", { loose: true })).toEqual({
    argv: ["ls", "$(pwd)"],
    wrappers: ["nohup"],
    env: { A: "b=c" },
  });
  for (const command of ["A=b ls", "ls >f", "ls $(pwd)"]) expect(peelCommand(command)).toBeNull();
  for (const command of ["", "ls; ls", "ls | wc", "(ls)", "ls &", "$x", "nice $x", "nice --weird a ls", "'"]) {
    expect(peelCommand(command, { loose: true })).toBeNull();
  }
});

test("toolInvocationOf", () => {
  expect(toolInvocationOf("nice ./GIT -C status --no-pager stash list -n 3 --oneline main")).toEqual({
    tool: "git",
    subcommand: ["stash", "list"],
    globalFlags: ["-C", "status", "--no-pager"],
    leafFlags: ["-n", "3", "--oneline"],
    rest: ["main"],
  });
  expect(toolInvocationOf("ls -l -- a")).toEqual({
    tool: "ls",
    subcommand: [],
    globalFlags: [],
    leafFlags: ["-l"],
    rest: ["a"],
  });
  expect(toolInvocationOf("git -C a frobnicate")).toMatchObject({
    globalFlags: ["-C", "a"],
    subcommand: [],
    rest: ["frobnicate"],
  });
  expect(toolInvocationOf("frobnicate")).toBeNull();
});

test("a verdict's segments", () => {
  expect(classify("nice ls 'a b' 2>f | xargs rm").segments).toEqual([
    {
      command: "ls a b",
      argv: ["ls", "a b"],
      wrappers: ["nice"],
      redirects: [{ operator: "2>", target: "f", writes: true, span: [14, 17] }],
      hasRedirect: true,
      hasSubstitution: false,
      actions: [
        { kind: "read", access: expect.any(String), path: "a b", directories: ["."], span: [8, 13] },
        { kind: "write", access: "output", path: "f", directories: ["."], span: [16, 17] },
      ],
      span: [0, 17],
      decision: "deny",
    },
    expect.objectContaining({ command: "xargs rm", decision: "deny" }),
    expect.objectContaining({ command: "rm", span: [26, 28], decision: "deny" }),
  ]);
});

test("explain gives the offending text, the reason and what would pass", () => {
  expect(explain(classify("ls && echo a > out.txt")).split("\n")).toEqual([
    "Blocked: the redirect writes to `out.txt`.",
    "    ls && echo a > out.txt",
    "                 ^^^^^^^^^",
    "  Print the output instead, or discard it with >/dev/null.",
  ]);
  expect(explain(classify("ls  'a'"))).toBe("Allowed, read-only: ls a");
});

test("explain stays short and printable, and shows the denial", () => {
  expect(explain(classify("a;".repeat(500).concat("rm f")))).toMatch(
    /^(?:.{0,150}\n){8,14}There are \d+ more reasons\.$/,
  );
  expect(explain(classify("a; b; c; d; rm f"))).toContain("`rm` makes changes");
  for (const command of ["ls \x1b[2J", "$'\\e[2J\\r' '\u202e\x9b\n'"])
    expect(explain(classify(command))).not.toMatch(/[\x1b\r\u202e\x9b]/);
});
