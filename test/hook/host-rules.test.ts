// An approval must not answer a prompt that the user's own rules in the host have raised.
import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../support/scratch.js";
import { makeWorld, USER_CONFIG } from "./world.js";

const root = scratchFolder();
const CLAUDE = "~/.claude/settings.json";
const QWEN = "~/.qwen/settings.json";
const FILES = {
  [USER_CONFIG]: { allowNetwork: true, writablePaths: ["notes"], readablePaths: ["~/docs"], allow: ["mytool"] },
  "private/a.txt": "",
  "private/deep/b.txt": "",
  "src/plan.draft": "",
  "node_modules/pkg/x.draft": "",
  "notes/locked/a.md": "",
  "notes/b.md": "",
  "~/docs/a.txt": "",
  "package.json": "{}",
  "package-lock.json": "{}",
  ".npmrc": "fund=false\n",
};
const denying = (...deny) => ({ permissions: { deny } });

function makeRuledWorld(files = {}, variables = {}) {
  const world = makeWorld(root, { ...FILES, ...files }, variables);
  symlinkSync("private", world.pathOf("door"));
  return world;
}

/** Checks that the first commands get no opinion, and that the others are approved. */
async function expectSplit(decide, withheld, approved) {
  const got = {};
  for (const command of [...withheld, ...approved]) got[command] = await decide(command);
  expect(got).toEqual(
    Object.fromEntries([...withheld.map((one) => [one, "none"]), ...approved.map((one) => [one, "allow"])]),
  );
}

const IN_PRIVATE = [
  "echo $(cat private/a.txt)",
  "iconv -f utf8 -t ascii private/a.txt",
  'for f in private/*.txt; do cat "$f"; done',
  "cd private && cat a.txt",
  "cat pri*/a.txt",
  "cat door/a.txt",
  "cat < private/a.txt",
  "rg x",
  "find private -type f | xargs cat",
  "git show HEAD:private/a.txt",
  "mytool private/a.txt",
  "ls private",
  "ls priv*",
  "stat private/a.txt",
  "find . -type f",
  "ls -R",
  "echo private/*",
  "echo */*/",
  "echo door/*.txt",
  "printf '%s ' p*/{a,b}*",
  'for f in private/*; do echo "$f"; done',
  "cd src && echo ../private/*",
  'echo "$(pwd)"/private/*',
  "echo $(pwd)/privat?/?.txt",
  "for d in */; do echo $d*; done",
  "git status -uall",
  "git status -su",
  "git -C src status --untracked-files=all",
  "git status --ignored",
  "git -C private log",
];
const UNRELATED = [
  "awk 1 a.txt",
  "git log -3",
  "git status",
  "ls -la",
  "ls -l .env",
  "rg x src",
  "find src",
  "echo private",
  "echo 'private/*'",
  "echo * src/*",
  'for f in src/*; do echo "[$f]?" $? $((2*3)); done',
  "git status -sb -uno",
  "git status --untracked-files=normal",
  "npm ls",
];

const RULES = [
  ["Read(./private/**)", IN_PRIVATE, [...UNRELATED, "rg -g '!private' x"]],
  ["Read(private)", IN_PRIVATE, UNRELATED],
  ["Read(/private/)", IN_PRIVATE, UNRELATED],
  ["Read(/PROJECT/private/**)", IN_PRIVATE, UNRELATED],
  ["ReadFileTool(door/**)", IN_PRIVATE, UNRELATED],
  ["Read(./.env)", ["ls -l .env"], ["ls -la", "find . -type f", "rg x", "cat a.txt", "git log --grep .env"]],
  ["Read(.env)", ["echo .e*"], ["echo *", "git status -uall", "npm ls"]],
  ["Read(./.npmrc)", ["npm ls", "cd src && npm ls"], ["git status"]],
  ["Read(package-lock.json)", ["npm ls"], ["git status"]],
  ["Read(.git/config)", ["git remote"], ["npm ls"]],
  ["Read(*.draft)", ["cat src/plan.draft", "cat node_modules/pkg/x.draft", "grep -r x node_modules"], ["cat src/b.ts"]],
  ["Read(**/*.{draft,tmp})", ["cat src/plan.draft", "cat src/*"], ["cat src/b.ts"]],
  ["Read(src/@(plan|idea).draft)", ["cat src/plan.draft"], ["cat a.txt"]],
  ["Read(~/docs/**)", ["cat ~/docs/a.txt"], ["cat a.txt"]],
  ["Read(../home/docs/*.txt)", ["cat ~/docs/a.txt"], ["cat a.txt"]],
  ["Read", ["cat a.txt", "ls", "rg x"], ["echo hi"]],
  ["Grep", ["grep x a.txt", "rg x"], ["cat a.txt", "ls"]],
  ["Grep(private/**)", ["grep x private/a.txt"], ["grep x a.txt"]],
  ["Glob", ["find src", "ls"], ["cat a.txt"]],
  [
    "Edit(notes/locked/**)",
    ["echo x > notes/locked/new.md", "rm notes/locked/a.md", "cp a.txt notes/locked/", "rm -r notes/locked"],
    ["echo x > notes/c.md", "cat notes/locked/a.md", "rm notes/b.md"],
  ],
  ["Edit(notes/locked/*.md)", ["rm -r notes/locked"], ["rm notes/b.md"]],
  ["Write", ["touch notes/c.md"], ["cat a.txt", "ls > /dev/null"]],
  ["Read(notes/locked/**)", ["echo x > notes/locked/a.md"], ["echo x > notes/c.md"]],
  [
    "Bash(git log:*)",
    ["git -C . log", "/usr/bin/git log -1", "ls && git 'log'", "echo $(timeout 5 git log)", "ls | xargs git log --"],
    ["git status", "echo git log", "git shortlog HEAD"],
  ],
  ["Bash(git log --all *)", ["git log --oneline --all", "git log --oneline"], ["git status"]],
  ["Bash(git log -p:*)", ["git log --patch", "git log -u", "git -C . log -1 -p"], ["git diff -p", "echo git log -p"]],
  ["Bash(ls -l -a)", ["ls -al", "ls -a -l", "ls --all -l"], ["cat a.txt"]],
  ["Bash(git log *--patch*)", ["git log -p"], ["git status"]],
  ["Bash(npm ls:*)", ["npm list"], ["npm root"]],
  ["Bash(npm list --all:*)", ["npm ls -a"], ["npm root"]],
  ["Bash(sudo cat:*)", [], ["cat a.txt"]],
  ["Bash(* --oneline)", ["ls && git log --oneline"], ["git log"]],
  ["Shell(/usr/bin/uniq)", ["uniq a.txt"], ["sort a.txt"]],
  ["Bash(cat ~/docs/*)", ["ls; cat ~/docs/a.txt"], ["cat a.txt"]],
  ["Bash(timeout:*)", ["timeout 5 ls"], ["ls"]],
  ["Bash(rm:*)", ["rm notes/b.md"], ["git log --format=%h", "grep rm a.txt"]],
  ["Bash(sh *)", [], ["sha256sum a.txt"]],
  ["Bash", ["ls"], []],
  ["*", ["echo hi"], []],
  ["Bash(git log", ["ls"], []],
  ["WebFetch", ["curl -s https://a.example/", "ls; dig a.example"], ["ls"]],
  ["WebFetch(domain:a.example)", ["curl -s https://a.example/"], ["ls"]],
  ["mcp__*", [], ["cat a.txt"]],
  ["Agent(Explore", [], ["cat a.txt"]],
];

describe.each([
  ["claude", CLAUDE, "deny"],
  ["qwen-PermissionRequest", QWEN, "ask"],
])("%s", (event, file, list) => {
  const { write, decide, project } = makeRuledWorld();

  test.each(RULES)("%s", async (rule, withheld, approved) => {
    write(file, { permissions: { [list]: [rule.replace("/PROJECT", `/${project}`)] } });
    await expectSplit((command) => decide(event, command), withheld, approved);
  });

  test("without rules, each of those commands is approved", async () => {
    write(file, {});
    await expectSplit((command) => decide(event, command), [], [...new Set(RULES.flatMap(([, withheld]) => withheld))]);
  });

  test.each(["{", '{"permissions": []}', '{"permissions": {"deny": [1]}}', '{"a": 1,}'])(
    "nothing is approved under the settings %s",
    async (text) => {
      write(file, text);
      await expectSplit((command) => decide(event, command), ["ls"], []);
    },
  );

  test("settings with a BOM and CRLF are read", async () => {
    write(file, '\ufeff{\r\n"permissions": {"deny": ["Bash(uniq:*)"]}\r\n}\r\n');
    await expectSplit((command) => decide(event, command), ["uniq a.txt"], ["ls"]);
  });
});

describe("where rules live", () => {
  const expectRuled = (decide) => expectSplit(decide, ["uniq /dev/null"], ["echo hi"]);
  const RULE = denying("Bash(uniq:*)");

  test.each([
    ".claude/settings.json",
    ".claude/settings.local.json",
    "src/.claude/settings.json",
    "src/.claude/settings.local.json",
    "~/.claude/remote-settings.json",
  ])("Claude Code, started in a subfolder: %s", async (file) => {
    const { env, pathOf, decide } = makeWorld(root, { [file]: RULE });
    env.CLAUDE_PROJECT_DIR = pathOf("src");
    await expectRuled((command) => decide("claude", command));
  });

  test("Claude Code in a worktree: the main checkout's local settings", async () => {
    const { env, project, pathOf, decide } = makeWorld(root, { ".claude/settings.local.json": RULE });
    const git = (...args) =>
      execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@b", ...args], { cwd: project, env });
    git("commit", "-q", "--allow-empty", "-m", "first");
    git("worktree", "add", "-q", pathOf("~/tree"));
    await expectRuled((command) => decide("claude", command, { cwd: pathOf("~/tree") }));
  });

  test.each([
    [".qwen/settings.json", RULE],
    ["~/system/settings.json", RULE],
    ["~/system/system-defaults.json", RULE],
    [QWEN, { tools: { exclude: ["run_shell_command(uniq)"] } }],
    [QWEN, `// mine\n${JSON.stringify(denying("Bash($PROGRAM *)"))}`],
  ])("Qwen Code: %s with %j", async (file, settings) => {
    const { env, pathOf, decide } = makeWorld(root, { [file]: settings }, { PROGRAM: "uniq" });
    env.QWEN_CODE_SYSTEM_SETTINGS_PATH = pathOf("~/system/settings.json");
    await expectRuled((command) => decide("qwen-PermissionRequest", command));
  });

  test("one slash starts at the user's settings file", async () => {
    const files = { [CLAUDE]: denying("Read(/a.txt)"), "~/.claude/a.txt": "", [USER_CONFIG]: { readablePaths: ["~"] } };
    const { decide } = makeWorld(root, files);
    await expectSplit((command) => decide("claude", command), ["cat ~/.claude/a.txt"], ["cat ~/notes.txt"]);
  });
});

test.each([
  ["claude", { "~/.claude/remote-settings.json": { allowManagedPermissionRulesOnly: true } }, {}],
  ["claude", {}, { permission_mode: "dontAsk" }],
  ["claude", { [CLAUDE]: denying(`Read(${"{a,b}".repeat(40)})`) }, {}],
  ["qwen-PermissionRequest", { [QWEN]: { tools: { core: ["run_shell_command(git)"] } } }, {}],
])("%s approves nothing with %j %j, and stops nothing in read-only mode", async (event, files, changes) => {
  for (const SHELL_VERDICT_MODE of ["assist", "read-only"])
    expect(await makeWorld(root, files, { SHELL_VERDICT_MODE }).decide(event, "ls", changes)).toBe("none");
});

test("a rule on a field of the call covers the calls that have it", async () => {
  const { use } = makeWorld(root, { [CLAUDE]: denying("Bash(run_in_background:true)") });
  expect(await use("claude", "Bash", { command: "ls", run_in_background: true })).toBe("none");
  expect(await use("claude", "Bash", { command: "ls" })).toBe("allow");
});

test("Claude Code can be told to read nothing outside", async () => {
  const { decide } = makeRuledWorld({ [CLAUDE]: { permissions: { blockReadsOutsideWorkingDirectories: true } } });
  await expectSplit((command) => decide("claude", command), ["cat ~/docs/a.txt", "ls ~/docs"], ["cat a.txt", "ls"]);
});

test("git diff is not approved while it would print a protected file", async () => {
  const { decide, env, project } = makeRuledWorld({ [CLAUDE]: denying("Read(./private/**)") });
  const stage = (path) => execFileSync("git", ["add", path], { cwd: project, env });
  stage("a.txt");
  expect(await decide("claude", "git diff --cached")).toBe("allow");
  stage("private");
  await expectSplit((command) => decide("claude", command), ["git diff --cached"], ["git status"]);
});

test("a check that loads the project's code may open any file beside it", async () => {
  const files = { [USER_CONFIG]: { allowChecks: true }, "eslint.config.js": "" };
  const { decide, write } = makeWorld(root, files);
  write(CLAUDE, denying("Read(private/**)"));
  expect(await decide("claude", "eslint src/b.ts")).toBe("allow");
  write(CLAUDE, denying("Read(eslint.config.js)"));
  expect(await decide("claude", "eslint src/b.ts")).toBe("none");
});

test("an exception in secretPaths does not lift a rule", async () => {
  const { decide } = makeWorld(root, { [USER_CONFIG]: { secretPaths: ["!.env"] }, [CLAUDE]: denying("Read(.env)") });
  await expectSplit((command) => decide("claude", command), ["cat .env"], ["cat a.txt"]);
});

describe.each([
  ["a rule of the host", { [CLAUDE]: denying("Bash(uniq:*)") }, "uniq a.txt"],
  ["an address that is not listed", {}, "curl -s https://a.example/"],
])("a read near %s", (_, files, command) => {
  test.each([
    ["assist", "default", "none"],
    ["assist", "plan", "none"],
    ["read-only", "default", "ask"],
    ["read-only", "plan", "ask"],
  ])("in %s mode, with the host in %s mode: %s", async (SHELL_VERDICT_MODE, permission_mode, expected) => {
    const { decide } = makeWorld(root, files, { SHELL_VERDICT_MODE });
    expect(await decide("claude", command, { permission_mode })).toBe(expected);
  });
});

test.each([
  ["curl -s https://a.example/; frobnicate", {}, {}],
  ["curl -s https://a.example/; sort $FLAGS a.txt", {}, {}],
  ["curl -s https://a.example/", {}, { tool: "PowerShell" }],
  ["curl -s https://a.example/", { [USER_CONFIG]: { allowNetwork: false } }, {}],
])("plan mode still asks about %s with %j %j", async (command, files, changes) => {
  const { decide } = makeWorld(root, files, { FLAGS: "-n" });
  expect(await decide("claude", command, { permission_mode: "plan", ...changes })).toBe("ask");
});

test("where the host is about to ask, its prompt stays, in read-only mode too", async () => {
  const rule = { permissions: { ask: ["Bash(uniq:*)"] } };
  const { decide } = makeWorld(root, { [CLAUDE]: rule, [QWEN]: rule }, { SHELL_VERDICT_MODE: "read-only" });
  for (const event of ["claude-PermissionRequest", "qwen-PermissionRequest"])
    await expectSplit((command) => decide(event, command, { permission_mode: "plan" }), ["uniq a.txt"], ["ls"]);
});

describe("OpenCode", () => {
  const { decide, project } = makeRuledWorld();
  const CURL = "curl -s https://a.example/";

  test.each([
    [[{ bash: "ask" }, null], [], ["cat private/a.txt", CURL]],
    [["ask"], [], ["cat private/a.txt", CURL]],
    [[{ bash: { "*": "ask", "git log *": "ask" } }], ["git -C . log"], ["git status"]],
    [[{ bash: "ask" }, { bash: { "git l?g*": "deny" } }], ["git -C . log"], ["git status"]],
    [[{ read: { "*": "allow", "private/*": "deny" } }], IN_PRIVATE, UNRELATED],
    [[{ read: { "*/private/*": "ask" } }], IN_PRIVATE, UNRELATED],
    [[{ read: { "PROJECT/private/**": "deny" } }], IN_PRIVATE, UNRELATED],
    [[{ read: { "pri*.txt": "deny" } }], ["cat private/deep/b.txt"], ["cat a.txt"]],
    [[{ read: { "src/**/*.draft": "deny" } }], ["cat src/plan.draft"], ["cat src/b.ts"]],
    [[{ read: { "*.draft": "deny" } }], ["cat src/plan.draft"], ["cat src/b.ts", "find src"]],
    [[{ "*": "deny", bash: "ask" }], ["cat a.txt", CURL], ["echo hi"]],
    [[{ read: { "private/*": "deny" }, "*": "ask" }], ["cat private/a.txt"], ["cat a.txt"]],
    [[{ read: "deny" }, { read: "allow" }], [], ["cat a.txt"]],
    [[{ edit: "ask" }], ["touch notes/c.md"], ["cat a.txt"]],
    [[{ grep: "deny" }], ["rg x"], ["cat a.txt"]],
    [[{ list: "deny" }], ["ls"], ["cat a.txt"]],
    [[{ webfetch: "deny" }], [CURL], ["ls"]],
    [[{ external_directory: "deny" }], ["cat ~/docs/a.txt"], ["cat a.txt"]],
    [[{ external_directory: { "$HOME/docs/*": "deny" } }], ["cat ~/docs/a.txt"], ["cat a.txt"]],
    [[{ read: ["deny"] }], ["echo hi"], []],
  ])("%j", async (maps, withheld, approved) => {
    const permissions = JSON.parse(JSON.stringify(maps).replace("PROJECT", project));
    await expectSplit((command) => decide("opencode-permission.asked", command, { permissions }), withheld, approved);
  });
});
