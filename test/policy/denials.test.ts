import { describe, expect, test } from "vitest";
import { auditRecord, classify, createPolicy, isSafeCommand } from "../../src/index.js";
import { examples, LENIENT } from "../support/examples.js";

const DENIED = /^(?:git push|kubectl get secrets|npm view)/;

describe.each([
  ["a pattern", { extraDestructive: [DENIED] }],
  ["a predicate", { denyCommand: (command: string) => DENIED.test(command) }],
])("%s", (name, denial) =>
  examples(
    name,
    {
      forbidden: [
        "cd x && git push && coproc ls",
        "ls\r\ngit push\r\n",
        "echo ${!x} $(nice git -C a push)",
        "repeat 3 A=b git push",
        "- git push",
        "{ ls } always { git push }",
        "coproc name while git push; do ls; done",
        "coproc ls; git {push,origin}",
        "$sudo git push",
        "git $options $more push",
        "env A=$x git push",
        "git --unlisted x push",
        "git --unlisted --other x push",
        "git --a 1 --b 2 --c 3 --d 4 --e 5 --f 6 push",
        "git --n1 --n2 --n3 --n4 --n5 x --n6 push",
        "git --unlisted log --b x push",
        "nice --adj 5 git push",
        "timeout --sig 9 5 nice git push",
        "xargs --arg-f ls git push",
        "uv run --unlisted x git push",
        "kubectl get -n x secrets",
        "kubectl get --unlisted x secrets",
        "npm v --json x",
        "bash -c 'ls; git push'",
        'bash -o pipefail -ec "git push $remote"',
        "sh <<'E'\ngit push\nE",
        "echo git push | sh",
        "eval git push",
        `xargs sh -c 'bash -c "git push"'`,
        `${"nice ".repeat(40)}ls; git push`,
      ],
      unsupported: ['echo ${!x} "a; git push"'],
      opaque: "bash -c 'echo git push'",
      allow: "git log --grep push\necho git push",
      unresolvable: "git -C $folder log push\ngit $command",
    },
    denial,
  ),
);

examples("built-in denials", {
  forbidden: "echo ${!x}; rm -rf /",
  irreversible: "repeat 2 rm -r a",
  write: `
    coproc ls; git commit
    git --unlisted x push
    coproc ls; echo x > file
    { echo \${!x}; } >> file
    coproc cat < /dev/tcp/example.com/80`,
  unsupported: `
    [[ a > b && -v c ]]
    (( a[1] > 2 ))
    echo $((a[1] >> 2)) \${!x/>/b} '>' 2>&1 >/dev/null
    ls 10>&1 {fd}>&- 2>&-x`,
});

test("padding past the length limit softens no denial, and the cut makes none", () => {
  const padded = classify("git push https://me:hunter2@example.com #".padEnd(140_000), { extraDestructive: [DENIED] });
  expect(padded.tier).toBe("hard-deny");
  expect(JSON.stringify(auditRecord(padded))).not.toContain("hunter2");
  expect(classify(`${"rm -r /".padStart(131_072)}tmp`).tier).not.toBe("hard-deny");
});

test("a predicate that fails hides no pattern's denial", () => {
  const options = { extraDestructive: [DENIED], denyCommand: () => JSON.parse("{") };
  expect(classify("git -C a push", options).tier).toBe("hard-deny");
});

examples(
  "allowCommand clears no shell behind an unlisted flag",
  { opaque: "sudo -R dir sh -c text\nsed -i --unlisted p 'e text' a", allow: "git commit --unlisted a" },
  { allowCommand: () => true },
);

test.each([
  ['bash -c "rm -rf /"', "typed-prompt"],
  ["eval 'git reset --hard'", "typed-prompt"],
  [`sh -c "sh -c 'rm -r a'"`, "typed-prompt"],
  ["bash -c 'rm a'", "standard-prompt"],
  ["bash -c 'ls > a'", "standard-prompt"],
  ["bash -c ls", "standard-prompt"],
])("%j stays ask, with a %s", (command, tier) => expect(classify(command)).toMatchObject({ decision: "ask", tier }));

test("a denial's message reaches the reason", () => {
  const { reasons } = classify("git -C a push", { denials: [{ pattern: /^git push/, message: "Open a PR." }] });
  expect(reasons).toContainEqual(
    expect.objectContaining({ code: "denied", message: expect.stringContaining("Open a PR.") }),
  );
});

examples(
  "a permission for one finding hides no other",
  {
    allow: "sed -f script.sed a\nfind . -unlisted\nawk '{ getline x < y }' a",
    unknownArgument: "sed 'v;w M' a\nsed --unlisted p 'w M' a\nfind . -unlisted -name -delete\nawk '@load \"a\"'",
    opaque: `awk 'BEGIN { system("touch M") }'\nawk '{ getline x < y; print | "sh" }'\nsed 'e touch M' a`,
    write: `awk '{ getline x < y; print > "M" }'`,
  },
  { extraSafe: [/^(?:sed|awk|find) /] },
);

describe("checkAction", () => {
  const objectingWith = (answer) => ({
    ...LENIENT,
    allowCommand: () => true,
    checkAction: (action) => action.path === "a" && answer,
  });

  test.each([
    "cat a",
    "wc < a",
    "echo $(< a)",
    "{ wc; } < a",
    "nice sed 'r a' b",
    "xargs cat a",
    "bash -c 'cat a'",
    "bash -c '{ wc; } < a'",
  ])("meets %j", (command) =>
    expect(classify(command, objectingWith("Not a."))).toMatchObject({
      decision: "deny",
      reasons: expect.arrayContaining([expect.objectContaining({ code: "denied", message: "Not a." })]),
    }),
  );

  test("sees no action in a word that is only text", () =>
    expect(isSafeCommand("grep a b; echo a", objectingWith(true))).toBe(true));

  test("can ask, with a hint", () => {
    const verdict = classify("cat a", objectingWith({ message: "Why a?", decision: "ask", hint: "Read b." }));
    expect(verdict).toMatchObject({ decision: "ask", reasons: [{ message: "Why a?", hint: "Read b.", span: [4, 5] }] });
  });

  test.each([[{ message: "a", decision: "allow" }], [{}], [7], [Promise.resolve(false)]])(
    "refuses on the answer %j",
    (answer) => expect(classify("cat a", objectingWith(answer)).reasons).toMatchObject([{ code: "internal" }]),
  );
});

test.each(["allowCommand", "denyCommand", "checkAction", "onDecision"])(
  "a rejection from %s is handled",
  async (name) => {
    const unhandled: unknown[] = [];
    const listener = (reason: unknown) => unhandled.push(reason);
    process.on("unhandledRejection", listener);
    classify("cat a", { [name]: () => Promise.reject(new Error("late")) });
    await new Promise((resolve) => setTimeout(resolve));
    process.off("unhandledRejection", listener);
    expect(unhandled).toEqual([]);
  },
);

test("a denial's fields are read once, and later changes do not reach a policy", () => {
  const patterns = [/^ls/];
  const once = Object.defineProperty({}, "pattern", { get: () => patterns.shift(), enumerable: true });
  expect(classify("ls", { denials: [once] }).tier).toBe("hard-deny");
  const denial = { pattern: /^ls/ };
  const policy = createPolicy({ denials: [denial] });
  denial.pattern = /^other/;
  expect(classify("ls", { ...policy }).tier).toBe("hard-deny");
});

test("a getter is checked, and read once", () => {
  class Malformed {
    get allowRedirects() {
      return "no";
    }
  }
  expect(() => classify("ls > a", new Malformed())).toThrow("options.allowRedirects");
  const answers = [false, true, true];
  expect(
    isSafeCommand(
      "ls > a",
      Object.defineProperty({}, "allowRedirects", { get: () => answers.shift(), enumerable: true }),
    ),
  ).toBe(false);
});

examples(
  "a permission for an unlisted flag does not hide the command after its value",
  {
    allow: `
      xargs --unlisted=a ls -l
      uv run --unlisted=a pytest tests --unlisted
      sort --unlisted a
      npm test --silent -- -t a
      go test -race ./...`,
    unknownArgument: `
      xargs --arg-f ls ./script
      xargs --unlisted ls -l
      sort --unlisted -k -o a
      git --unlisted log
      git clean -n --no-dry-run
      git tag -n-1 v1`,
    write: `
      xargs --arg-f ls rm f
      xargs --arg-f ls nice rm f
      uv run --unlisted ls rm f
      git --unlisted log push`,
  },
  { extraSafe: [/^/] },
);

examples(
  "allowCommand clears what a pattern does not",
  { allow: "xargs --unlisted ls -l\ngit --unlisted log\ngit clean -n --no-dry-run" },
  { allowCommand: () => true },
);

test("no permission clears a command with more suffixes than are tried", () => {
  const withFlags = (count: number) => `git ${"--unlisted a ".repeat(count)}log`;
  const decisions = [10, 100].map((count) => classify(withFlags(count), { allowCommand: () => true }).decision);
  expect(decisions).toEqual(["allow", "ask"]);
});

examples(
  "a permission for an unlisted flag does not widen the write fence",
  { allow: "cp a .plans/b", unknownArgument: "cp --target-d=/etc a .plans/b\nmkdir --unlisted .plans/a" },
  { extraSafe: [/^(?:cp|mkdir) /], writablePaths: [".plans"], allowEdits: true },
);

test("a folder that is too long to follow lies outside the write fence", () => {
  const touchAfter = (steps: number) => `env -C ${"./".repeat(steps)} touch .plans/a`;
  const decisions = [100, 3000].map((steps) => classify(touchAfter(steps), { writablePaths: [".plans"] }).decision);
  expect(decisions).toEqual(["allow", "deny"]);
});

test("thousands of actions may share thousands of bounds", () => {
  const command = `find ${"a ".repeat(3000)} -print0 | xargs -0 -I{} cat ${"{} ".repeat(3000)} -n`;
  expect(classify(command).decision).toBe("allow");
});

examples(
  "an extension that refuses a flag does not soften it",
  { write: "sort -o out", unknownArgument: "sort -r" },
  { extraTools: { sort: { refuses: { "-o=TEXT -r": "is not wanted here" } } } },
);

test("a long command with several unlisted flags passes no pattern, and still meets a denial", () => {
  const padding = " a".repeat(1000);
  const options = { extraSafe: [/^sort /], extraDestructive: [DENIED] };
  const commands = ["sort --one", "sort --one --two", "git --one x --two push"];
  expect(commands.map((command) => classify(command + padding, options).decision)).toEqual(["allow", "ask", "deny"]);
});

test("an options object may have getters of its own, or be a proxy", () => {
  class Settings {
    get label() {
      return "plan";
    }
  }
  const proxy = new Proxy({}, { get: (_, name) => (name === "extraDestructive" ? [/^ls/] : undefined) });
  expect([isSafeCommand("ls", new Settings()), isSafeCommand("ls", proxy)]).toEqual([true, false]);
});

examples("a runner's shell", { opaque: "npx -c 'touch M'\nnpm exec --call 'touch M'" }, { extraSafe: [/^np[xm] /] });

examples("a brace list", { forbidden: "git {push,origin}\n{git,push}" }, { extraDestructive: [DENIED] });

test("a denial finds its subcommand after any number of an unknown flag's values", () => {
  const options = { extraDestructive: [/^git push/] };
  expect(classify("git --unknown a b c push", options).tier).toBe("hard-deny");
  expect(classify("git --unknown a b c status", options).decision).toBe("ask");
});
