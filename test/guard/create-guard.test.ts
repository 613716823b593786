import { describe, expect, test, vi } from "vitest";
import { createGuard } from "../../src/hosts/create-guard.js";
import { makeWorld, STOPS_A_SECRET, USER_CONFIG } from "../hook/world.js";
import { scratchFolder } from "../support/scratch.js";

const root = scratchFolder();
const command = (line, more = {}) => ({ kind: "command", command: line, ...more });
const read = (path) => ({ kind: "read", path });
const write = (path) => ({ kind: "write", path });
const list = (path) => ({ kind: "list", path });
const search = (more = {}) => ({ kind: "search", ...more });

function setUp(files = {}, options = {}) {
  const world = makeWorld(root, files);
  const guardWith = (more = {}) => createGuard({ cwd: world.project, env: world.env, ...options, ...more });
  const [guard, readOnly] = [guardWith(), guardWith({ mode: "read-only" })];
  /** The decisions in normal mode, in plan mode and in read-only mode. */
  const inEachMode = (call, context = {}) =>
    [guard.check(call, context), guard.check(call, { ...context, plan: true }), readOnly.check(call, context)]
      .map(({ decision }) => decision)
      .join(" ");
  return { ...world, guard, guardWith, inEachMode };
}

describe("the answer in normal, plan and read-only mode", () => {
  const { inEachMode } = setUp({ ".shell-verdict.json": { deny: ["git log"] } }, { writablePaths: ["notes"] });

  test.each([
    [command("cat a.txt | wc -l"), "allow allow allow"],
    [command("cat b.ts", { cwd: "src" }), "allow allow allow"],
    [command("echo x > notes/a.md"), "allow allow allow"],
    [command("curl https://example.com"), "none none ask"],
    [command("cat ~/notes.txt"), "none none ask"],
    [command("cat notes.txt", { cwd: "../home" }), "none none ask"],
    [command("frobnicate"), "none ask ask"],
    [command("ls", { shell: "powershell" }), "allow allow allow"],
    [command("ls", { shell: "other" }), "none ask ask"],
    [command("touch x"), "none deny deny"],
    [command("mkfs.ext4 disk"), "deny deny deny"],
    [command("cat .env"), "ask ask ask"],
    [command("cat .env", { shell: "powershell" }), "ask ask ask"],
    [command("grep -r KEY ."), "deny deny deny"],
    [command("git log"), "deny deny deny"],
    [command(""), "none deny deny"],

    [command(["echo", "$(rm x)"]), "allow allow allow"],
    [command(["echo", "a; rm x", ">", "x", "`rm x`", "it's", "a\nrm x"]), "allow allow allow"],
    [command(["cat", "~/notes.txt", ".e*", "$HOME/notes.txt"]), "allow allow allow"],
    [command(["ls"], { shell: "powershell" }), "allow allow allow"],
    [command(["bash", "-c", "echo $(rm x)"]), "none ask ask"],
    [command(["bash", "-c", "ls"]), "none ask ask"],
    [command(["LANG=C", "ls"]), "none ask ask"],
    [command(["ls -l"]), "none ask ask"],
    [command(["!", "ls"]), "none ask ask"],
    [command(["rm", "a.txt"]), "none deny deny"],
    [command(["cat", ".env"]), "ask ask ask"],
    [command(["git", "log"]), "deny deny deny"],
    [command([]), "none deny deny"],

    [read("a.txt"), "allow allow allow"],
    [read(".env"), "ask ask ask"],
    [read("~/notes.txt"), "none none ask"],
    [list("."), "allow allow allow"],
    [list(".."), "none none ask"],
    [write("notes/a.md"), "allow allow allow"],
    [write("notes/../a.txt"), "none deny deny"],
    [write(".shell-verdict.json"), "deny deny deny"],
    [search(), "deny deny deny"],
    [search({ paths: ["src"] }), "allow allow allow"],
    [search({ paths: ["src", ".env"] }), "ask ask ask"],
    [search({ globs: ["!.env"] }), "allow allow allow"],
    [search({ type: "ts" }), "allow allow allow"],
    [search({ skipsHidden: true }), "allow allow allow"],
    [search({ skipsHidden: true, globs: [".env"] }), "deny deny deny"],
  ])("%j: %s", (call, expected) => {
    expect(inEachMode(call)).toBe(expected);
    expect(inEachMode(call, { canAsk: false }), "where nobody can be asked").toBe(expected.replaceAll("ask", "deny"));
  });

  test("a broken policy file stops every call until it is mended", () => {
    const { inEachMode, guard, write } = setUp({ ".shell-verdict.json": "{" });
    expect(inEachMode(command("ls"))).toBe("ask deny deny");
    expect(guard.check(read("a.txt")).reason).toMatch(/\.shell-verdict\.json:1.*doctor/s);
    write(".shell-verdict.json", {});
    expect(inEachMode(command("ls"))).toBe("allow allow allow");
  });
});

test("a refusal says what was stopped, why, and what to do", () => {
  const { guard } = setUp({ ".shell-verdict.json": { deny: [{ command: "git tag", message: "Open a PR." }] } });
  expect(guard.check(command("git tag v1")).reason).toMatch(/^Blocked: Open a PR\./);
  expect(guard.check(command("grep -r KEY .")).reason).toMatch(/^Blocked: .*\.env.*--exclude=\.env/s);
  expect(guard.check(search()).reason).toMatch(/^Blocked: .*\.env.*\n.*!\.env.*in a search tool/);
  expect(guard.check(read(".env"))).toMatchObject({
    reason: expect.stringMatching(STOPS_A_SECRET),
    verdict: { reasons: [{ code: "secret", span: [0, 4] }] },
  });
  expect(guard.check(read(".env"), { canAsk: false }).reason).toMatch(/^Blocked: .*nobody can be asked/s);
  expect(guard.check(command("touch x"))).toMatchObject({ reason: "", verdict: { decision: "deny" } });
});

test("assist mode does not undo the user's read-only mode", () => {
  const { guardWith, env, write } = setUp({}, { mode: "assist" });
  const touch = (options?) => guardWith(options).check(command("touch x")).decision;
  expect([touch(), touch({ env: { ...env, SHELL_VERDICT_MODE: "read-only" } })]).toEqual(["none", "deny"]);
  write(USER_CONFIG, { mode: "read-only" });
  expect(touch()).toBe("deny");
});

test("the options of loadPolicy apply", () => {
  const { guardWith } = setUp();
  const decide = (options, call) => guardWith(options).check(call).decision;
  expect(decide({ allowedHosts: ["example.com"] }, command("curl https://example.com"))).toBe("allow");
  expect(decide({ readablePaths: ["~"] }, read("~/notes.txt"))).toBe("allow");
  expect(decide({ secretPaths: ["a.txt"] }, read("a.txt"))).toBe("ask");
  expect(decide({ extraSafe: [/^frobnicate$/] }, command(["frobnicate"]))).toBe("allow");
  expect(decide({ denyCommand: (line) => line === "pwd" }, command("pwd"))).toBe("deny");
});

describe("with a host", () => {
  const denying = (...deny) => ({ "private/a.txt": "", "~/.claude/settings.json": { permissions: { deny } } });

  test.each([
    ["Bash(uniq:*)", command("uniq a.txt"), command("sort a.txt")],
    ["Bash(uniq:*)", command(["uniq", "a.txt"]), command(["sort", "a.txt"])],
    ["Read(./private/**)", read("private/a.txt"), read("a.txt")],
    ["Read(./private/**)", list("private"), list("src")],
    ["Read(./private/**)", search({ skipsHidden: true }), search({ paths: ["src"] })],
    ["Edit(./notes/old/**)", write("notes/old/a.md"), write("notes/a.md")],
    ["Grep", search({ paths: ["src"] }), read("a.txt")],
  ])("its rule %s keeps %j from being approved", (rule, covered, other) => {
    const { inEachMode, guardWith } = setUp(denying(rule), { host: "claude", writablePaths: ["notes"] });
    expect([inEachMode(covered), inEachMode(other)]).toEqual(["none none ask", "allow allow allow"]);
    expect(guardWith({ host: undefined }).check(covered).decision).toBe("allow");
  });

  test("nothing is approved while its rules cannot be read", () => {
    expect(setUp(denying("Bash(git"), { host: "claude" }).inEachMode(command("ls"))).toBe("none none none");
  });

  test("its plans may be written", () => {
    const { guardWith } = setUp();
    const decide = (host, path) => guardWith({ host }).check(write(path), { plan: true }).decision;
    expect(decide("claude", "~/.claude/plans/a.md")).toBe("allow");
    expect([decide("claude", "~/.claude/plans/a.sh"), decide("qwen", "~/.claude/plans/a.md")]).toEqual([
      "deny",
      "deny",
    ]);
  });

  test.each([
    ["CODEX_HOME", "config.toml"],
    ["COPILOT_HOME", "config.json"],
    ["GEMINI_CLI_HOME", ".gemini/trustedFolders.json"],
  ])("no write to %s/%s is approved, since it could switch the hook off", (variable, file) => {
    const { guardWith, env, pathOf } = setUp();
    const guard = guardWith({ env: { ...env, [variable]: pathOf("notes") }, writablePaths: ["notes"] });
    expect(guard.check(write(`notes/${file}`), { plan: true }).reason).toContain("the hook's settings");
    expect(guard.check(write("notes/a.md"), { plan: true }).decision).toBe("allow");
  });
});

describe("callbacks", () => {
  test("onDecision gets one masked record for each call", () => {
    const onDecision = vi.fn();
    const { guard } = setUp({}, { onDecision });
    for (const call of [command('echo "$USER"'), command("TOKEN=hunter2 make"), read("src/../a.txt")])
      guard.check(call);
    expect(onDecision.mock.calls.map(([{ decision }]) => decision)).toEqual(["allow", "ask", "allow"]);
    expect(JSON.stringify(onDecision.mock.calls)).not.toContain("hunter2");
  });

  test("onIgnored is told once about a project's setting that does not count", () => {
    const onIgnored = vi.fn();
    const { guard } = setUp({ ".shell-verdict.json": { allow: ["make"] } }, { onIgnored });
    expect(["make", "ls"].map((line) => guard.check(command(line)).decision)).toEqual(["none", "allow"]);
    expect(onIgnored.mock.calls).toEqual([[expect.stringContaining("ignored allow")]]);
  });

  test.each(["onDecision", "denyCommand", "checkAction"])("%s stops the call if it throws", (name) => {
    const fail = () => {
      throw new Error("the disk is full");
    };
    const { inEachMode, guard } = setUp({}, { [name]: fail });
    expect(inEachMode(command("cat a.txt"))).toBe("ask deny deny");
    expect(guard.check(command("cat a.txt")).reason).toContain("the disk is full");
  });
});

describe("bad input", () => {
  const { inEachMode, guard, guardWith } = setUp();

  test.each([
    [null, "call must be an object"],
    ["ls", "call must be an object"],
    [{ kind: "run" }, "call.kind"],
    [{ kind: "command" }, "call.command"],
    [command(["ls", 1]), "call.command[1]"],
    [command("ls", { shell: "fish" }), "call.shell"],
    [command("ls", { cdw: "/etc" }), "call.cdw"],
    [{ kind: "read" }, "call.path"],
    [search({ path: "src" }), "call.path"],
    [search({ globs: "*.ts" }), "call.globs"],
  ])("the call %j is refused, naming %s", (call, cause) => {
    expect(inEachMode(call)).toBe("ask deny deny");
    expect(guard.check(call).reason).toContain(cause);
  });

  test("nothing that is too long or holds a NUL is approved", () => {
    expect(inEachMode(command(`ls ${"a".repeat(200_000)}`))).toBe("ask deny deny");
    for (const call of [command(["ls", "a\0b"]), command("ls", { cwd: "a\0b" }), read("a.txt\0"), read("")])
      expect(inEachMode(call), JSON.stringify(call)).not.toContain("allow");
  });

  test.each([
    { cwd: undefined },
    { env: "HOME=/" },
    { env: { HOME: 1 } },
    { host: "cursor" },
    { mode: "readonly" },
    { onDecision: 1 },
    { onIgnored: 1 },
    { secretPaths: ".env" },
    { writeablePaths: [] },
  ])("the options %j throw at once", (options) => {
    expect(() => guardWith(options)).toThrow(`options.${Object.keys(options)[0]}`);
  });

  test("a misspelt option is compared with the guard's own options too", () => {
    expect(() => guardWith({ mod: "read-only" })).toThrow('did you mean "mode"?');
  });

  test("pwsh is not taken for a misspelling of bash", () => {
    expect(guard.check(command("ls", { shell: "pwsh" })).reason).toMatch(/"powershell", "other"$/);
  });

  test("a read for an unknown shell is refused with what would work instead", () => {
    expect(guard.check(command("ls", { shell: "other" }), { plan: true }).reason).toContain("Use the file tools");
  });

  test("a misspelt context throws, so that plan mode is not lost", () => {
    expect(() => guard.check(command("touch x"), { planning: true })).toThrow("context.planning");
    expect(() => createGuard(undefined)).toThrow("options must be an object");
  });
});
