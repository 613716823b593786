import { mkdirSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../support/scratch.js";
import { makeWorld, STOPS_A_SECRET, USER_CONFIG, understand } from "./world.js";

const root = scratchFolder();
const readOnly = (config = {}, files = {}) =>
  makeWorld(root, { [USER_CONFIG]: { mode: "read-only", ...config }, ...files });
const patch = (...headers) => `*** Begin Patch\n${headers.join("\n+x\n")}\n*** End Patch`;
const assist = makeWorld(root);

test.each([
  ["claude", "Read", "file_path"],
  ["claude", "Edit", "file_path"],
  ["claude", "NotebookEdit", "notebook_path"],
  ["codex", "view_image", "path"],
  ["gemini", "read_file", "file_path"],
  ["gemini", "replace", "file_path"],
  ["gemini", "read_many_files", "include"],
  ["opencode", "read", "filePath"],
  ["opencode", "edit", "filePath"],
  ["qwen", "read_file", "file_path"],
  ["qwen", "edit", "file_path"],
  ["copilot", "view", "path"],
  ["copilot", "edit", "path"],
])("%s's %s is kept from a secret, and from nothing else", async (host, tool, field) => {
  expect((await assist.answer(host, { tool, input: { [field]: ".env" } })).reason).toMatch(STOPS_A_SECRET);
  expect(await assist.use(host, tool, { [field]: assist.pathOf("a.txt") })).toBe("none");
});

test.each([
  ["claude", "Monitor", "command"],
  ["claude", "PowerShell", "command"],
  ["qwen", "monitor", "command"],
  ["copilot", "powershell", "command"],
  ["copilot", "write_bash", "input"],
])("%s's %s is judged as a command", async (host, tool, field) => {
  expect((await assist.answer(host, { tool, input: { [field]: "cat .env" } })).reason).toMatch(STOPS_A_SECRET);
  expect(await readOnly().use(host, tool, { [field]: "touch x" })).toBe("deny");
});

test("blanks around a path hide nothing, since a host may trim them", async () => {
  expect(await assist.use("claude", "Read", { file_path: ".env\n" })).toBe("ask");
  expect(await assist.use("claude", "Grep", { path: ".env ", output_mode: "content" })).toBe("ask");
  expect(await assist.use("claude", "Write", { file_path: ".shell-verdict.json " })).toBe("deny");
});

test("in read-only mode, PowerShell outside the subset needs a person", async () => {
  expect(await readOnly().use("claude", "PowerShell", { command: "ls" })).toBe("allow");
  expect(await readOnly().use("claude", "PowerShell", { command: "ls | % { $_.Name }" })).toBe("ask");
});

test("Copilot's arguments may be JSON text", async () => {
  expect((await assist.answer("copilot", { input: '{"command":"cat .env"}' })).reason).toMatch(STOPS_A_SECRET);
  expect(await assist.use("copilot", "bash", '{"command":"ls"}')).toBe("none");
});

test("other tools are left alone", async () => {
  for (const tool of ["WebFetch", "constructor"]) expect(await readOnly().use("claude", tool, {})).toBe("none");
});

test("Gemini's other spellings of a path lead to the same secret", async () => {
  for (const file_path of ["@.env", "@/.env", "%2Eenv", `file://${assist.project}/.env`, ".e\0nv"])
    expect(await assist.use("gemini", "read_file", { file_path }), file_path).toBe("deny");
  expect(await assist.use("gemini", "read_file", { file_path: "100%.txt" })).toBe("none");
});

test("a path through a link and back is read both ways", async () => {
  const { pathOf, use } = makeWorld(root, { "src/deep/c.ts": "" });
  symlinkSync("src/deep", pathOf("link"));
  symlinkSync(".env", pathOf("settings"));
  expect(await use("claude", "Read", { file_path: "link/../settings" })).toBe("ask");
});

test("under Copilot, Claude Code's hook reads Copilot's fields", async () => {
  const { send, event } = makeWorld(root, {}, { COPILOT_CLI: "1" });
  const read = async (path) =>
    understand(
      await send("claude", JSON.stringify(event("copilot-claudeFormat-PreToolUse", { tool: "Read", input: { path } }))),
    );
  expect((await read(".env")).reason).toMatch(STOPS_A_SECRET);
  expect((await read("a.txt")).decision).toBe("none");
});

describe.each([
  ["claude", "Grep", "path", "glob"],
  ["gemini", "grep_search", "dir_path", "include_pattern"],
  ["opencode", "grep", "path", "include"],
  ["copilot", "grep", "paths", "glob"],
  ["copilot", "rg", "paths", "glob"],
])("%s's %s", (host, tool, path, glob) => {
  test("is denied only where it would open a secret", async () => {
    const search = (input, where = assist) =>
      where.use(host, tool, { pattern: "KEY", output_mode: "content", ...input });
    const ignoring = makeWorld(root, { ".gitignore": ".env\n" });
    expect([await search({}), await search({ [glob]: ".env" }, ignoring)]).toEqual(["deny", "deny"]);
    const passing = [
      search({ [path]: "src" }),
      search({ [glob]: "*.ts" }),
      search({ [glob]: "!.env" }),
      search({}, ignoring),
    ];
    expect(await Promise.all(passing)).toEqual(Array(4).fill("none"));
  });
});

test.each([
  ["claude", "Grep", { pattern: "KEY" }, "none"],
  ["claude", "Grep", { pattern: "KEY", output_mode: "count" }, "none"],
  ["claude", "Grep", { pattern: "key", output_mode: "content" }, "none"],
  ["claude", "Grep", { pattern: "key", output_mode: "content", "-i": true }, "deny"],
  ["claude", "Grep", { pattern: "TODO", output_mode: "content", multiline: true }, "deny"],
  ["copilot", "grep", { pattern: "KEY" }, "none"],
  ["copilot", "grep", { pattern: "key", output_mode: "content", "-i": true }, "deny"],
  ["gemini", "grep_search", { pattern: "TODO" }, "none"],
  ["gemini", "grep_search", { pattern: "key" }, "deny"],
  ["gemini", "grep_search", { pattern: "KEY", names_only: true }, "none"],
  ["opencode", "grep", { pattern: "key" }, "none"],
  ["opencode", "grep", { pattern: "TODO|K.Y" }, "deny"],
  ["qwen", "grep_search", { pattern: "TODO", glob: ".env" }, "none"],
  ["qwen", "grep_search", { pattern: "key", glob: ".env" }, "deny"],
])("%s's %s with %j: %s", async (host, tool, input, expected) => {
  expect(await assist.use(host, tool, input)).toBe(expected);
});

test("Claude Code's Grep takes several globs in one string", async () => {
  expect(await assist.use("claude", "Grep", { glob: "*.ts,.env", output_mode: "content" })).toBe("deny");
  expect(await assist.use("claude", "Grep", { glob: "*.{ts,js} *.md", output_mode: "content" })).toBe("none");
});

describe.each([
  ["codex", (text) => ({ command: text })],
  ["opencode", (text) => ({ patchText: text })],
  ["copilot", (text) => text],
])("%s's patches", (host, input) => {
  const { use } = readOnly({ writablePaths: ["notes"] });
  test.each([
    [patch("*** Add File: notes/a.md"), "none"],
    [patch("*** Add File: notes/a.md").replaceAll("\n", "\r\n"), "none"],
    [patch("*** Add File: notes/a.md", "*** Delete File: a.txt"), "deny"],
    [patch("*** Add File: notes/a.md", "  *** Update File: a.txt"), "deny"],
    [patch("*** Update File: notes/a.md", "*** Move to: src/a.md"), "deny"],
    [patch("*** Add File: notes/../a.md"), "deny"],
    [patch(), "deny"],
  ])("%j: %s", async (text, expected) => expect(await use(host, "apply_patch", input(text))).toBe(expected));

  test("may not move a secret", async () => {
    const text = patch("*** Update File: .env", "*** Move to: b.txt");
    expect((await assist.answer(host, { tool: "apply_patch", input: input(text) })).reason).toMatch(STOPS_A_SECRET);
  });
});

test("a patch that Codex sends through the shell is a patch, if it is nothing else", async () => {
  const { decide } = readOnly({ writablePaths: ["notes"] });
  const sent = (path, more = "") => `apply_patch <<'END'\n${patch(`*** Add File: ${path}`)}\n${more}END`;
  expect(await decide("codex", sent("notes/a.md"))).toBe("none");
  for (const command of [
    sent("a.md"),
    sent("notes/a.md", "END\ntouch x\n"),
    sent("notes/$(touch x)").replace("'END'", "END"),
  ])
    expect(await decide("codex", command), command).toBe("deny");
});

describe("the host's plan file", () => {
  test.each([
    ["claude", "Write", "file_path", "~/.claude/plans"],
    ["claude", "Edit", "file_path", "docs/plans"],
    ["gemini", "write_file", "file_path", "~/.gemini/tmp/app/1/plans"],
    ["opencode", "write", "filePath", ".opencode/plans"],
    ["opencode", "edit", "filePath", "~/.local/share/opencode/plans"],
    ["qwen", "write_file", "file_path", "~/.qwen/plans"],
    ["copilot", "create", "path", "~/.copilot/session-state/ce0cddb7-f0c6-4a40-a034-06c2162a19f0"],
  ])("stays writable for %s's %s (%s) in %s", async (host, tool, field, folder) => {
    const { use, pathOf, env } = readOnly({}, { ".claude/settings.json": { plansDirectory: "docs/plans" } });
    env.GEMINI_PLANS_DIR = pathOf(folder);
    mkdirSync(pathOf(folder), { recursive: true });
    symlinkSync(pathOf("README.md"), pathOf(`${folder}/link.md`));
    const write = (name) => use(host, tool, { [field]: `${pathOf(folder)}/${name}` });
    expect(await write("plan.md")).toBe("none");
    for (const name of ["run.sh", "../other.md", "link.md"]) expect(await write(name), name).toBe("deny");
  });

  test("is not one outside the project, on the word of the project's settings", async () => {
    const { use, pathOf } = readOnly({}, { ".claude/settings.json": { plansDirectory: "../home/.claude" } });
    expect(await use("claude", "Write", { file_path: pathOf("~/.claude/CLAUDE.md") })).toBe("deny");
  });

  test("stays secret if the policy says so", async () => {
    const { use } = readOnly({ secretPaths: ["vault/"] }, { ".claude/settings.json": { plansDirectory: "vault" } });
    expect(await use("claude", "Read", { file_path: "vault/a.md" })).toBe("ask");
  });

  test("is not one in a folder that is a link", async () => {
    const { use, pathOf } = readOnly({}, { ".opencode/x": "" });
    symlinkSync("../src", pathOf(".opencode/plans"));
    expect(await use("opencode", "write", { filePath: ".opencode/plans/a.md" })).toBe("deny");
  });
});

test("no config opens the hook's settings or its log to the agent", async () => {
  const config = { writablePaths: ["~/.claude", "~/.local/state", "notes"], allowRedirects: true };
  const { use, decide, pathOf } = readOnly(config, { "~/.claude/settings.json": {} });
  expect(await use("claude", "Write", { file_path: "~/.local/state/other.txt" })).toBe("none");
  expect(await decide("claude", "echo x > notes/a.txt")).toBe("allow");
  for (const name of ["~/.claude/settings.json", "~/.local/state/shell-verdict/decisions-1.jsonl"]) {
    expect(await use("claude", "Write", { file_path: pathOf(name) }), name).toBe("deny");
    expect(await decide("claude", `rm ${pathOf(name)}`), name).toBe("deny");
  }
  for (const command of ["echo > .codex/hooks.json", "rm ~/.claude/*.json", "rm -r ~/.local/state/shell-verdict"])
    expect(await decide("claude", command), command).toBe("deny");
  const inAssistMode = makeWorld(root, { [USER_CONFIG]: config });
  expect(await inAssistMode.decide("claude", "echo > .claude/settings.json")).toBe("none");
});
