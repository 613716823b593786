import { describe, expect, test } from "vitest";
import { classify, createPolicy, isSafeCommand, toolInvocationOf } from "../src/index.js";
import { actions, examples } from "./support/examples.js";

const extraTools = {
  $schema: "./tools.schema.json",
  sky: {
    description: "An invented cloud.",
    source: "This test",
    syntax: "permute",
    roles: { VALUE: "{file://*}:unknown|WORD" },
    globalFlags: "--region=VALUE --endpoint-url=TEXT:unknown",
    groups: "compute disks",
    verbs: {
      "describe-*|list": { otherFlags: "VALUE*", operands: "WORD" },
      "describe-*-token": { effect: "unknown", reveals: "credential" },
      "describe-export": "write",
      "delete|rm": { name: "delete", effect: "irreversible" },
    },
    subcommands: { login: { effect: "unknown", reason: "starts a browser", hint: "Ask the user to log in." } },
  },
  tidy: {
    effect: "write",
    flags: "--check --write -r -e=TEXT --mode=WORD --ids=NUMBER*",
    refuses: { "--plugin=CONFIG": "loads code", "--wipe": { effect: "irreversible", hint: "Leave it out." } },
    lastWins: ["--check --write"],
    when: {
      "--check&-r": { effect: "read", operands: "TREE...", defaultOperand: "." },
      "--check --mode={diff}": { effect: "read", operands: "FILE {-}", required: 2 },
    },
  },
};
const options = createPolicy({ extraTools });

examples(
  "verbs and groups",
  {
    allow:
      "sky list\nsky compute disks describe-all a\nsky --region eu compute list --ids a b --all\nsky compute --help",
    unknownArgument: `
      sky compute
      sky other list
      sky compute login
      sky describe-a-token
      sky describe-a/b
      sky list --endpoint a
      sky list --endpoint-url a
      sky list --in file://a
      sky list -x`,
    unresolvable: 'sky "$verb"\nsky list --ids a "$b"',
    write: "sky compute describe-export",
    irreversible: "sky compute disks delete list",
  },
  options,
);

examples(
  "forms",
  {
    allow: "tidy --check a -\ntidy --write --check -r\ntidy --mode fix --mode=diff a -\ntidy --ids 1 2 --check -r a",
    unknownArgument: "tidy --check a\ntidy --check -r --plugin a\ntidy --ids 1 x --check -r",
    unresolvable: "tidy --check -r -e $x",
    write: 'tidy -r\ntidy --check --write -r\ntidy --mode diff --mode fix a -\ntidy --mode="$m" a -',
    irreversible: "tidy --check -r --wipe",
  },
  options,
);

actions(
  "roles and default operands",
  {
    "tidy --check -r": "walk .",
    "tidy --check -r a b": "walk a, walk b",
    "sky describe-a-token": "reveal credential, run",
  },
  options,
);

test("a refusal quotes the schema's reason and hint", () => {
  expect(classify("tidy --check -r --plugin a", options).reasons[0].message).toBe("`tidy --plugin` loads code");
  expect(classify("sky login", options).reasons).toMatchObject([
    { message: "`sky login` starts a browser", hint: "Ask the user to log in." },
  ]);
});

test("a wildcard's verb is reported as it was typed, and denied by its main name", () => {
  expect(toolInvocationOf("sky compute describe-all a", options)?.subcommand).toEqual(["compute", "describe-all"]);
  expect(classify("sky disks rm a", { ...options, extraDestructive: [/^sky disks delete/] }).tier).toBe("hard-deny");
});

examples(
  "extraTools extends a built-in tool",
  {
    allow: "git status\ngit -C a town status\ngit log --novel -3\ngit stash list\nwc --novel -l a\nsort -o /dev/null a",
    unknownArgument: "git town sync\ngit -c core.fsmonitor=a status",
    write: "git push\ngit log --output=a\nsort -o a b\ncat --shred a",
  },
  {
    extraTools: {
      git: {
        flags: "-c=TEXT",
        subcommands: { town: { subcommands: { status: {} } }, log: { flags: "--novel" }, push: "read" },
      },
      wc: { flags: "--novel" },
      sort: { flags: "-o=TEXT" },
      cat: { raises: { write: "--shred" } },
    },
  },
);

test("extraTools extends what tools gives", () => {
  const both = { tools: { mine: { flags: "-a" } }, extraTools: { mine: { flags: "-b" } } };
  expect([isSafeCommand("mine -ab", both), isSafeCommand("mine -a", { extraTools: both.extraTools })]).toEqual([
    true,
    false,
  ]);
});

test.each([
  [{ flags: "-a -a,--all" }, /mine\.flags: "-a" is defined twice/],
  [{ flags: "-o", raises: { write: "-o=OUT" } }, /"-o" is defined twice/],
  [{ inert: true, raises: { write: "-o" } }, /mine\.inert/],
  [{ subcommands: { a: { flags: "-json" } } }, /mine\.subcommands\.a\.flags: "-json"/],
  [{ subcommands: { "a|b": {}, b: {} } }, /"b" is defined twice/],
])("the strict check rejects %j in extraTools, and tools still takes it", (mine, message) => {
  expect(() => createPolicy({ extraTools: { mine } })).toThrow(message);
  expect(isSafeCommand("ls", { tools: { mine } })).toBe(true);
});

test.each([
  [{ mine: { roles: { A: "B", B: "A" }, operands: "A" } }, /mine\.operands: "A" is not a role/],
  [{ mine: { analyzer: "none" } }, /mine\.analyzer/],
  [{ mine: { operands: "TEXT*" } }, /mine\.operands/],
  [{ mine: { output: {} } }, /mine\.output\.shape/],
  [{ env: { flags: "-x" } }, /extraTools\.env must be no shell or wrapper/],
])("%j is malformed", (table, message) => expect(() => classify("ls", { extraTools: table })).toThrow(message));

describe("createPolicy", () => {
  test("is a frozen copy", () => {
    const given = { extraSafe: [/^make$/], tools: { mine: { flags: "-a" } }, env: { A: "a" } };
    const policy = createPolicy(given);
    given.extraSafe.push(/./);
    given.tools.mine.flags = "-b";
    given.env.A = "-b";
    expect(
      ["make", "mine -a $B", "mine -a", "mine -b", "mine -$A", "other"].filter((line) => isSafeCommand(line, policy)),
    ).toEqual(["make", "mine -a", "mine -$A"]);
    expect([policy, policy.extraSafe, policy.env, policy.tools?.mine].every(Object.isFrozen)).toBe(true);
  });

  test("can be spread into other options", () => {
    expect(isSafeCommand("sky list && ls *", { ...options, allowUnresolved: true })).toBe(true);
  });

  test("throws at once for malformed options", () =>
    expect(() => createPolicy({ allowChecks: 1 })).toThrow("options.allowChecks"));
});

examples("an unknown word where a subcommand could stand", {
  dynamic: 'git config --get "branch.$name.remote"',
  unresolvable: 'git config --get "s$name"\ngit reflog "e$rest"',
});

describe("a global flag that a subcommand defines anew", () => {
  const pack = {
    globalFlags: "-o=WORD -n=WORD -q",
    subcommands: {
      list: {},
      build: { flags: "-q", raises: { write: "-o=WRITTEN" } },
      show: { flags: "-n -o=FILE" },
      clean: { effect: "write", flags: "-n", operands: "WORD...", when: { "-n": { effect: "read" } } },
    },
  };
  const options = { extraTools: { pack } };
  examples(
    "has both meanings before it",
    {
      allow: `pack -o json list
        pack -q build
        pack show -n
        pack clean -n x`,
      unknownArgument: "pack -n x show",
      write: `pack -o out build
        pack -oout build
        pack -n x clean`,
    },
    options,
  );
  actions("declares the files of both", { "pack -o notes show": "open notes" }, options);
});
