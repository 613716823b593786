import { afterEach, describe, expect, test } from "vitest";
import { classify, DESTRUCTIVE_PATTERNS, isSafeCommand, type Options, SAFE_PATTERNS } from "../../src/index.js";
import { examples, LENIENT } from "../support/examples.js";

const codes = (command: string, options?: Options) => classify(command, options).reasons.map(({ code }) => code);

describe("the exported lists", () => {
  const originals = [[...SAFE_PATTERNS], [...DESTRUCTIVE_PATTERNS]];
  const remove = (list: RegExp[], text: string) =>
    list.splice(
      list.findIndex((pattern) => pattern.test(text)),
      1,
    );
  afterEach(() => {
    for (const [index, list] of [SAFE_PATTERNS, DESTRUCTIVE_PATTERNS].entries())
      list.splice(0, list.length, ...originals[index]);
  });

  test("removing a pattern changes the verdict", () => {
    expect([classify("ls").decision, classify("mv a b").decision]).toEqual(["allow", "deny"]);
    remove(SAFE_PATTERNS, "ls");
    remove(DESTRUCTIVE_PATTERNS, "mv a b");
    expect(["ls", "mv a b", "cat f"].map((command) => classify(command).decision)).toEqual(["ask", "ask", "allow"]);
  });

  test("they are plain arrays, and equal copies do as well", () => {
    for (const list of [SAFE_PATTERNS, DESTRUCTIVE_PATTERNS]) list.splice(0, list.length, ...structuredClone(list));
    expect(["ls", "gh pr list", "mv a b"].map((command) => classify(command).decision)).toEqual([
      "allow",
      "allow",
      "deny",
    ]);
    expect(isSafeCommand("tee .plans/a", { writablePaths: [".plans"] })).toBe(true);
  });

  test("no built-in tool passes without its safe pattern", () => {
    const commands = ["gh pr list", "docker ps", "kubectl get pods", "curl example.com", "nice ls", "git --version"];
    expect(commands.filter((command) => !isSafeCommand(command))).toEqual([]);
    SAFE_PATTERNS.length = 0;
    expect(commands.filter((command) => isSafeCommand(command))).toEqual([]);
  });

  test("each tool has one short pattern in each list, without its subcommands' help", () => {
    const [safe, destructive] = [SAFE_PATTERNS, DESTRUCTIVE_PATTERNS].map((list) =>
      list.map(({ source }) => source).filter((source) => source.startsWith("^git ")),
    );
    expect([safe.length, destructive.length]).toEqual([1, 1]);
    expect(safe[0].match(/--help/g)).toHaveLength(1);
    expect(destructive[0]).not.toContain("--help");
    expect(["git commit --help", "git commit --help a"].map((one) => classify(one).decision)).toEqual([
      "allow",
      "deny",
    ]);
  });

  test("a pattern that replaces another in place counts, also for a request for help", () => {
    expect(isSafeCommand("git log --help")).toBe(true);
    DESTRUCTIVE_PATTERNS[0] = /^git log/;
    expect(classify("git log --help").decision).toBe("deny");
  });

  test("an entry that is no pattern stops every call until it is removed", () => {
    DESTRUCTIVE_PATTERNS.push(undefined, /^cat secret/);
    expect([codes("cat secret"), codes("cat secret")].map(([code]) => code)).toEqual(["internal", "internal"]);
    DESTRUCTIVE_PATTERNS.splice(-2, 1);
    expect(["cat secret", "cat f"].map((command) => classify(command).decision)).toEqual(["deny", "allow"]);
  });

  test("an added pattern counts", () => {
    SAFE_PATTERNS.push(/^frobnicate$/g, /^sort/);
    DESTRUCTIVE_PATTERNS.push(/^cat secret/);
    expect(
      ["frobnicate", "frobnicate", "sort --weird", "cat secret"].map((command) => classify(command).decision),
    ).toEqual(["allow", "allow", "ask", "deny"]);
  });

  test("the write fence does not lift a destructive pattern", () => {
    const fence = { writablePaths: [".plans"] };
    const tools = { rm: { effect: "write", operands: "OUT..." } };
    expect(classify("rm .plans/a", { ...fence, tools }).decision).toBe("deny");
    expect(classify("tee .plans/a", fence).decision).toBe("allow");
    DESTRUCTIVE_PATTERNS.push(/^tee/);
    expect(classify("tee .plans/a", fence).decision).toBe("deny");
  });

  test.each([
    ["git log -3", true, false],
    ["sort -o f", true, false],
    ["grep rm notes.txt", true, false],
    ["git commit -m x", false, true],
    ["git --help", true, false],
    ["rm --help", false, true],
    ["npm test", false, false],
    ["lsx", false, false],
  ])("%j: safe %s, destructive %s", (text, safe, destructive) => {
    expect([SAFE_PATTERNS, DESTRUCTIVE_PATTERNS].map((list) => list.some((pattern) => pattern.test(text)))).toEqual([
      safe,
      destructive,
    ]);
  });
});

test.each(["allowCommand", "denyCommand"])("%s sees the segments after a refused one", (name) => {
  const seen = new Set<string>();
  const predicate = (command: string) => void seen.add(command);
  expect(isSafeCommand("make; ls", { [name]: predicate })).toBe(false);
  expect([...seen]).toEqual(["make", "ls"]);
});

examples("program names", {
  allow: "/bin/ls\n/opt/homebrew/bin/rg a",
  unknownCommand: `
    ./ls
    LS
    /tmp/ls
    'ls -l'
    constructor`,
  write: "./rm f\nRM f\nrm.exe f",
});

examples("tiers", {
  write: "git reset",
  irreversible: "rm -rf dir\ngit push --force\ngit reset --har",
  forbidden: "rm -rf /\nmkfs\nsudo rm -rf /\ndd of=/dev/sda",
});

examples(
  "extraSafe",
  {
    allow: "bun test a\nbun test a\nFOO=bar timeout 5 bun 'test'\nsort --weird f",
    network: "AWS_PROFILE=dev aws s3 ls",
    unknownCommand: `
    bun test; frobnicate
    'bun test/x'`,
    unresolvable: `
    bun test $x
    bun test src/*.ts`,
    environment: "PATH=. bun test",
    unknownArgument: "timeout --weird 5 bun test",
    write: "bun test > f\nrm f\nsort -o f",
  },
  { extraSafe: [/^bun test/gy, /^aws s3 ls/, /^rm /, /^sort /] },
);

describe("allowCommand", () => {
  const everything = { ...LENIENT, allowCommand: () => true, extraSafe: [/./] };

  test("clears one segment", () => {
    const allowCommand = (command: string) => command === "mkdir -p .plans/a b";
    expect(isSafeCommand("ls && nice mkdir  -p '.plans/a b'", { allowCommand })).toBe(true);
    expect(codes("mkdir -p '.plans/a b' && rm f", { allowCommand })).toEqual(["destructive"]);
  });

  test.each([
    ["rm f > g", "redirect"],
    ["rm $f", "unresolvable"],
    ["LD_PRELOAD=x ls", "environment"],
    ["declare PATH=x", "environment"],
  ])("does not clear %j", (command, code) => expect(codes(command, everything)).toEqual([code]));

  test.each([
    "bash -c ls",
    "/bin/sh -ec ls",
    "A=b timeout 5 env zsh -c ls",
    "bash -o pipefail -c ls",
    "fish --command=ls",
    "ls | dash",
    "ksh -s",
    "bash -",
    "bash /dev/stdin",
    "./bash -c ls",
    "eval ls",
    "source f",
    ". f",
    "env -S ls",
    "env --split=ls",
    "xargs sh -c ls",
    "exec bash -c ls",
    "sudo bash -c ls",
  ])("nothing lifts the floor under %j", (command) => {
    const { decision, reasons } = classify(command, {
      ...everything,
      tools: { "bash|env": { syntax: "none", operands: "TEXT..." } },
    });
    expect(decision).toBe("ask");
    expect(reasons).toContainEqual(expect.objectContaining({ code: "opaque-wrapper", rule: "<opaque-bash-wrapper>" }));
  });

  test("a script file is project code, which a pattern can admit", () => {
    expect(isSafeCommand("bash -e check.sh -c", { extraSafe: [/^bash -e check\.sh/] })).toBe(true);
  });

  test("sees every segment, nested ones too", () => {
    const seen: string[] = [];
    classify('A=b nice ls "a b" $(pwd) 2>&1 | xargs wc -l; find . -exec cat {} +', {
      allowCommand: (command) => seen.push(command) < 0,
    });
    expect(seen).toEqual(["ls a b $(pwd)", "pwd", "xargs wc -l", "wc -l", "find . -exec cat {} +", "cat {}"]);
  });
});

describe("denials", () => {
  const denials = [
    { extraDestructive: [/^(?:git log|timeout|bash)|^X=/g] },
    { denyCommand: (command: string) => /^(?:git log|timeout|bash)|^X=/.test(command) },
  ];

  test.each([
    "git log",
    "/usr/bin/GIT 'log'",
    "git -C a log",
    "nice timeout 1 ls",
    "X=1 ls",
    "echo $(git log)",
    "xargs git log",
    "bash -c ls",
  ])("%j is hard-denied", (command) => {
    for (const denial of denials) {
      expect(classify(command, { ...LENIENT, ...denial, allowCommand: () => true, extraSafe: [/./] })).toMatchObject({
        decision: "deny",
        tier: "hard-deny",
      });
    }
  });

  test("a pattern is also tried on a line that cannot be read", () => {
    expect(codes("git log ${!x}", denials[0])).toEqual(["denied", "unsupported"]);
  });

  test.each(["allowCommand", "denyCommand"])("a failing %s refuses", (name) => {
    expect(classify("ls", { [name]: () => JSON.parse("{") }).reasons).toMatchObject([
      { code: "internal", message: expect.stringContaining(name) },
    ]);
    expect(codes("ls", { [name]: async () => false })).toEqual(["internal"]);
  });
});

examples("variables in front", {
  allow:
    "FOO=bar ls\nLC_ALL=C sort f\nLANG=en_US.UTF-8 TZ=Europe/Paris date\nGIT_PAGER=cat git log\nPAGER= COLUMNS=200 man ls\nA=*",
  environment: `
    PATH=a ls
    LD_PRELOAD=a ls
    BASH_ENV=a ls
    IFS=a
    HOME=a ls
    MANPAGER=a man ls
    GIT_DIR=a git log
    NODE_OPTIONS=a npm ls
    Https_Proxy=a ls
    LC_ALL=zh_CN.GBK ls
    FOO=a/b ls
    FOO='a b' ls
    FOO=-a ls
    PATH+=:a
    env GIT_PAGER=less git log`,
  write: "FOO=bar rm f",
});

examples("IFS", {
  allow: "IFS=, read -r a b < f",
  environment: "IFS=, ls\nIFS=,; read a\nread IFS\nIFS=, read IFS\nIFS=$x read a",
});

test.each(["tsc --noEmit=false", "gh browse --no-browser=false", "bq query --dry_run=false 'drop table a.b'"])(
  "a pattern does not clear %s, where a value switches the read-only form off",
  (command) => {
    const options = { extraSafe: [/^/], allowChecks: true };
    expect(classify(command, options).decision).not.toBe("allow");
    expect(classify(command.replace("=false", ""), options).decision).toBe("allow");
  },
);

test("no permission admits a connection that an unknown flag may hide", () => {
  const options = { allowCommand: () => true };
  expect(classify("docker --unknown ps exec web touch a", options).decision).toBe("ask");
  expect(classify("docker --unknown ps -a", options).decision).toBe("allow");
});

test.each([60, 15_000])("%i unknown flags do not hide a denied subcommand", (count) => {
  const options = { extraSafe: [/^git/], extraDestructive: [/^git push/] };
  const decide = (subcommand: string) => classify(`git ${"--z a ".repeat(count)}${subcommand}`, options).decision;
  expect([decide("push"), decide("log")]).toEqual(["deny", "ask"]);
});
