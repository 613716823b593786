// The folders that a host has beside the project, and what its plan mode leaves to it.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { createGuard } from "../../src/hosts/create-guard.js";
import { planMode } from "../../src/hosts/pi/index.js";
import { isWindows, nativePath } from "../../src/node/platform/index.js";
import { scratchFolder } from "../support/scratch.js";
import { makeWorld, USER_CONFIG } from "./world.js";

const root = scratchFolder();
const LIB = { "~/lib/b.txt": "beta\n", "~/lib/.env": "API_KEY=k7Qz81mmVx0pLw3a\n" };
const ADDED = { permissions: { additionalDirectories: ["~/lib"] } };
const INCLUDED = { context: { includeDirectories: ["~/lib"] } };
const EXTERNAL = { permission: { external_directory: { "~/lib/**": "allow", "~/notes*": "allow" } } };

function setUp(host, files = {}, options = {}) {
  const world = makeWorld(root, { ...LIB, ...files });
  world.env[isWindows ? "TEMP" : "TMPDIR"] = world.pathOf("~/tmp");
  const guard = createGuard({ cwd: world.project, env: world.env, host, ...options });
  const check = (call, context) =>
    guard.check(typeof call === "string" ? { kind: "command", command: call } : call, context).decision;
  const link = (name, target) => {
    mkdirSync(dirname(world.pathOf(name)), { recursive: true });
    symlinkSync(world.pathOf(target), world.pathOf(name));
  };
  const git = (...args) => execFileSync("git", args, { cwd: world.project, env: world.env });
  const name = world.project.replace(/[^a-z\d]/gi, "-");
  return { ...world, check, link, git, name, plan: (call) => check(call, { plan: true }) };
}

afterEach(() => vi.restoreAllMocks());

describe("folders that the user has given the host", () => {
  test.each([
    ["claude", "~/.claude/settings.json", () => ADDED],
    ["gemini", "~/.gemini/settings.json", () => INCLUDED],
    ["qwen", "~/.qwen/settings.json", () => INCLUDED],
    ["opencode", "~/.config/opencode/opencode.jsonc", () => EXTERNAL],
    ["codex", "~/.codex/config.toml", () => '\ufeff[sandbox_workspace_write]\r\nwritable_roots = ["~/lib"]\r\n'],
    [
      "copilot",
      "~/.copilot/permissions-config.json",
      ({ project, home }) => ({
        locations: { [project]: { allowed_directories: [`${home}/lib`] }, "/other": { allowed_directories: [home] } },
      }),
    ],
  ])("%s reads those of %s, but not their secrets or what they link to", (host, file, content) => {
    const world = setUp(host);
    expect(world.check("cat ~/lib/b.txt")).toBe("none");
    world.write(file, content(world));
    world.link("~/lib/out", "~/notes.txt");
    const calls = ["cat ~/lib/b.txt", "cat ~/lib/.env", "cat ~/lib/out", "cat ~/notes.txt", "touch ~/lib/a"];
    expect(calls.map((call) => world.check(call))).toEqual(["allow", "ask", "none", "none", "none"]);
    world.write(file, "{ broken");
    expect(world.check("cat ~/lib/b.txt")).toBe("none");
  });

  test.each([
    ["claude", ".claude/settings.local.json", ADDED],
    ["gemini", ".gemini/settings.json", INCLUDED],
    ["qwen", ".qwen/settings.json", INCLUDED],
    ["opencode", "opencode.json", EXTERNAL],
  ])("for %s, %s counts only in a trusted project, and only until git tracks it", (host, file, content) => {
    const { check, write, git, project } = setUp(host, { [file]: content });
    expect(check("cat ~/lib/b.txt")).toBe("none");
    write(USER_CONFIG, { trustedProjects: [project] });
    expect(check("cat ~/lib/b.txt")).toBe("allow");
    git("add", file);
    expect(check("cat ~/lib/b.txt")).toBe("none");
  });

  test("a relative entry starts at the session's folder, and follows no link of the project", () => {
    const settings = { permissions: { additionalDirectories: ["docs", "../home/lib", "", "a\0b", "/proc/1/cwd"] } };
    const { check, link } = setUp("claude", { "~/.claude/settings.json": settings });
    link("docs", "~/");
    expect([check("cat ~/lib/b.txt"), check("cat docs/notes.txt")]).toEqual(["allow", "none"]);
  });
});

describe("the host's own files", () => {
  const hashOf = (text) => createHash("sha256").update(text).digest("hex");

  test.each([
    ["claude", "~/.claude/projects/NAME/s1/tool-results/a.txt", "~/.claude/projects/NAME/s1.jsonl"],
    ["claude", "~/.claude/projects/NAME/memory/MEMORY.md", "~/.claude/projects/-other/memory/MEMORY.md"],
    ["claude", "~/tmp/claude-UID/NAME/s1/tasks/a.output", "~/tmp/claude-UID/-other/s1/tasks/a.output"],
    ["claude", "~/.claude/plugins/cache/a/README.md", "~/.claude/settings.json"],
    ["claude", "~/.claude/plans/a.md", "~/.claude/history.jsonl"],
    ["codex", "~/.codex/skills/a/SKILL.md", "~/.codex/sessions/a.jsonl"],
    ["gemini", "~/.gemini/tmp/app/tool-outputs/a.txt", "~/.gemini/tmp/app/chats/a.jsonl"],
    ["qwen", "~/.qwen/tmp/HASH/shell_1.output", "~/.qwen/tmp/HASH/shell_history"],
    ["opencode", "~/.local/share/opencode/tool-output/a", "~/.local/share/opencode/opencode.db"],
    ["copilot", "~/.copilot/skills/a/SKILL.md", "~/.copilot/session-state/other/events.jsonl"],
  ])("%s reads %s, and not %s", (host, ...names) => {
    const { check, write, name, project } = setUp(host);
    write("~/.gemini/projects.json", { projects: { [project]: "app" } });
    const paths = names.map((path) =>
      path
        .replace("-UID", isWindows ? "" : `-${process.getuid()}`)
        .replace("HASH", hashOf(isWindows ? nativePath(project).toLowerCase() : project))
        .replace("NAME", name),
    );
    for (const path of paths) write(path, "{}");
    expect(paths.map((path) => check(`cat ${path}`))).toEqual(["allow", "none"]);
    expect(paths.map((path) => check({ kind: "read", path }))).toEqual(["allow", "none"]);
  });

  test("a temporary folder of another user does not count", () => {
    const other = process.getuid() + 1;
    const { check, write, name } = setUp("claude");
    write(`~/tmp/claude-${other}/${name}/a`, "");
    vi.spyOn(process, "getuid").mockReturnValue(other);
    expect(check(`cat ~/tmp/claude-${other}/${name}/a`)).toBe("none");
  });

  test("the folder of skills may be a link, but the memory may not", () => {
    const { check, plan, link, name } = setUp("claude");
    link("~/.claude/skills", "~/lib");
    link(`~/.claude/projects/${name}/memory`, "~/");
    expect([check("cat ~/.claude/skills/b.txt"), check("cat ~/notes.txt")]).toEqual(["allow", "none"]);
    expect(plan({ kind: "write", path: `~/.claude/projects/${name}/memory/a.md` })).toBe("deny");
  });

  test("a worktree shares the memory of its repository, and a folder that only claims to be one does not", () => {
    const { git, write, read, env, pathOf, name } = setUp("claude");
    git("-c", "user.name=a", "-c", "user.email=a@example.com", "commit", "-q", "--allow-empty", "-m", "first");
    git("worktree", "add", "-q", pathOf("~/real"));
    write("~/fake/.git", read("~/real/.git"));
    const path = `~/.claude/projects/${name}/memory/a.md`;
    write(path, "");
    const from = (cwd) => createGuard({ cwd: pathOf(cwd), env, host: "claude" }).check({ kind: "read", path }).decision;
    expect([from("~/real"), from("~/fake")]).toEqual(["allow", "none"]);
  });

  test("pi reads the output that it saved in this session, and asks about other reads outside", async () => {
    const [own, other] = ["a", "b"].map((digit) => `~/tmp/pi-bash-${digit.repeat(16)}.log`);
    const { env, project, pathOf } = setUp(undefined, { [own]: "", [other]: "" });
    const handlers = {};
    planMode({ env })({ on: (name, handler) => Object.assign(handlers, { [name]: handler }), registerCommand() {} });
    const isBlocked = async (path) =>
      Boolean(await handlers.tool_call({ toolName: "read", input: { path: pathOf(path) } }, { cwd: project }));
    const text = `9\n\n[Showing lines 9-9 of 9. Full output: ${pathOf(own)}]\n\nCommand exited with code 1`;
    await handlers.tool_result({ toolName: "bash", content: [{ type: "text", text }] }, { cwd: project });
    expect(await Promise.all([own, other, "~/notes.txt"].map(isBlocked))).toEqual([false, true, true]);
  });
});

describe("plan mode", () => {
  const [planning, readOnly] = [{}, { mode: "read-only" }].map((options) => {
    const world = setUp("claude", {}, { writablePaths: [".plans"], ...options });
    for (const name of ["plain", "hostile"]) world.git("init", "-q", world.pathOf(`~/${name}`));
    world.git("-C", world.pathOf("~/hostile"), "config", "core.fsmonitor", "./run");
    return world;
  });

  test.each([
    "cat ~/notes.txt 2>/dev/null",
    "git -C ~/plain status",
    "curl -s https://docs.example/",
    "ps aux",
    'echo "$API_TOKEN"',
    "cat a.txt | xargs cat --",
    { kind: "read", path: "~/notes.txt" },
    { kind: "list", path: "~/lib" },
    { kind: "search", paths: ["~/plain"] },
  ])("%j is left to the host, unless the user has set read-only", (call) => {
    expect([planning.plan(call), readOnly.plan(call)]).toEqual(["none", "ask"]);
  });

  test.each([
    ["git -C ~/hostile status", "ask"],
    ['cd "$SOMEWHERE" && git status', "ask"],
    ["cat ~/notes.txt; npm test", "ask"],
    ["sort $FLAGS ~/notes.txt", "ask"],
    ["cat ~/notes.txt > .plans/a.md", "ask"],
    ["cat ~/notes.txt ~/lib/.env", "ask"],
    ["cat ~/notes.txt; touch a", "deny"],
    [{ kind: "command", command: "cat ../home/notes.txt", shell: "other" }, "ask"],
  ])("%j still gets %s", (call, decision) => {
    expect(planning.plan(call)).toBe(decision);
  });

  test("an unknown program is noticed after more reads than a verdict lists", () => {
    expect(planning.plan(`${"cat ~/notes.txt; ".repeat(110)}./run`)).toBe("ask");
  });

  test("the host may write Markdown in its memory of this project, unless the user has set read-only", () => {
    const write = ({ plan, name }, file) =>
      plan({ kind: "write", path: `~/.claude/projects/${file.replace("NAME", name)}` });
    const files = ["NAME/memory/topics/a.md", "NAME/memory/a.sh", "NAME/memory/../a.md", "-other/memory/a.md"];
    expect(files.map((file) => write(planning, file))).toEqual(["allow", "deny", "deny", "deny"]);
    expect(write(readOnly, files[0])).toBe("deny");
  });
});
