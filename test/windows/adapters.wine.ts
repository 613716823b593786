// Each host's events, rules and folders as they are spelled on Windows.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { expect, inject, test } from "vitest";
import { dispatch } from "../../src/hosts/dispatch.js";
import { planMode } from "../../src/hosts/pi/index.js";
import { replay } from "../../src/hosts/review/replay.js";
import { hostNamed, understand } from "../hook/world.js";

// The built hook has this, but the rig's bundle is an ES module.
globalThis.__dirname ??= import.meta.dirname;

const GIT_BASH = { MSYSTEM: "MINGW64" };
const READ_ONLY = { SHELL_VERDICT_MODE: "read-only" };

function machine() {
  const base = mkdtempSync(join(inject("scratch"), "Hosts-"));
  const [home, project] = [join(base, "Home"), join(base, "App")];
  const write = (file: string, content: string | object = "") => {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content));
    return file;
  };
  for (const name of ["a.txt", "private/b.txt", "[id]/c.txt"]) write(join(project, name), "alpha\n");
  write(join(project, ".env"), "API_KEY=k7Qp2vX9mL4sT8wZ\n");
  for (const name of ["notes.txt", "Git/cmd/git.exe", "Git/bin/bash.exe", "System32/bash.exe"]) write(join(home, name));
  const env = {
    USERPROFILE: home,
    PATH: join(home, "Git/cmd"),
    TEMP: join(base, "Temp"),
    ComSpec: process.env.ComSpec,
  };
  const send = async (host: string, event: object, variables = {}) => {
    const input = Readable.from([Buffer.from(JSON.stringify(event))]);
    return understand(await dispatch({ host, isPostTool: false }, input, { ...env, ...variables })).decision;
  };
  const decide = (host: string, command: string, variables = {}, fields = {}) =>
    send(host, { ...hostNamed(host).sampleEvent(command, project), ...fields }, variables);
  return { home, project, env, write, send, decide };
}

test.each(["codex", "gemini", "opencode"])("%s's commands are PowerShell", async (host) => {
  const { decide } = machine();
  expect(await decide(host, "Get-Content .\\a.txt", READ_ONLY)).toBe("none");
  expect(await decide(host, "Remove-Item .\\a.txt", READ_ONLY)).toBe("deny");
  expect(await decide(host, "Get-Content .\\.env")).toBe("deny");
  // bash would print this text, and PowerShell runs the command in it.
  expect(await decide(host, 'echo "\\$(New-Item made)"', READ_ONLY)).toBe("deny");
});

test("Claude Code's Bash is bash, but PowerShell when Copilot CLI runs the hook", async () => {
  const { decide } = machine();
  expect(await decide("claude", "cat a.txt | wc -l")).toBe("allow");
  expect(await decide("claude", "Get-Content a.txt", {}, { tool_name: "PowerShell" })).toBe("allow");
  expect(await decide("claude", "cat a.txt", {}, { tool_name: "Monitor" })).toBe("none");
  const inCopilot = (command: string) =>
    decide("claude", command, { ...READ_ONLY, COPILOT_CLI: "1" }, { permission_mode: undefined });
  expect([await inCopilot("Get-Content a.txt"), await inCopilot('echo "\\$(New-Item made)"')]).toEqual([
    "none",
    "deny",
  ]);
});

test.each([
  [{}, "git --version", "none"],
  [GIT_BASH, "cat a.txt | wc -l", "allow"],
  [{ ...GIT_BASH, SHELL_VERDICT_CMD: "1 # " }, "cat a.txt", "none"],
  [{ ComSpec: "C:\\Tools\\PWSH.EXE" }, "Get-Content a.txt", "allow"],
  [{}, "type .\\.env", "deny"],
])("Qwen Code with %o answers %s with %s", async (variables, command, decision) => {
  expect(await machine().decide("qwen", command, variables, { hook_event_name: "PermissionRequest" })).toBe(decision);
});

test.each([
  [undefined, "Get-Content a.txt", "none"],
  ["pwsh", "Get-Content a.txt", "allow"],
  ["/usr/bin/bash", "cat a.txt", "allow"],
  ["~\\Git\\bin\\bash.exe", "cat a.txt", "allow"],
  ["~\\Git\\usr\\bin\\bash.exe", "cat a.txt", "none"],
  ["~\\System32\\bash.exe", "cat a.txt", "none"],
  ["zsh", "cat a.txt", "none"],
  ["cmd.exe", "cat a.txt", "none"],
])("OpenCode with the shell %s answers %s with %s", async (named, command, decision) => {
  const { send, project, home } = machine();
  const shell = named?.replace("~", home);
  const properties = { permission: "bash", metadata: { command } };
  expect(await send("opencode", { type: "permission.asked", cwd: project, shell, properties })).toBe(decision);
});

test.each([
  ["with //c", (project: string) => `//c${project.slice(2).replaceAll("\\", "/")}/private/**`],
  ["with a drive and slashes", (project: string) => `${project.replaceAll("\\", "/")}/private/**`],
  ["with backslashes", (project: string) => `${project}\\private\\**`],
  ["in another case", (project: string) => `${project.toUpperCase()}\\PRIVATE\\**`],
  ["from the project", () => ".\\private\\**"],
  ["from the home folder", () => "~\\..\\App\\private\\**"],
])("a host's rule on a path %s keeps a read from being approved", async (_, patternOf) => {
  const { decide, send, write, home, project } = machine();
  write(join(home, ".claude/settings.json"), { permissions: { deny: [`Read(${patternOf(project)})`] } });
  const permissions = [{ read: { [patternOf(project)]: "deny" } }];
  const inOpenCode = (command: string) => {
    const properties = { permission: "bash", metadata: { command } };
    return send("opencode", { type: "permission.asked", cwd: project, shell: "bash", permissions, properties });
  };
  for (const judge of [(command: string) => decide("claude", command), inOpenCode])
    expect([await judge("cat private/b.txt"), await judge("cat a.txt")]).toEqual(["none", "allow"]);
});

test("a rule holds in a project whose name has brackets", async () => {
  const { send, write, project } = machine();
  const cwd = join(project, "[id]");
  write(join(cwd, ".claude/settings.json"), { permissions: { deny: ["Read(/c.txt)"] } });
  expect(await send("claude", hostNamed("claude").sampleEvent("cat c.txt", cwd))).toBe("none");
});

test.each(["HKLM", "HKCU"])("nothing is approved while %s has settings of Claude Code", async (hive) => {
  const { decide } = machine();
  const key = `${hive}\\SOFTWARE\\Policies\\ClaudeCode`;
  execFileSync("reg.exe", ["add", key, "/v", "Settings", "/d", "{}", "/f"]);
  try {
    expect([await decide("claude", "cat a.txt"), await decide("claude", "cat .env")]).toEqual(["none", "ask"]);
  } finally {
    execFileSync("reg.exe", ["delete", key, "/f"]);
  }
  expect(await decide("claude", "cat a.txt")).toBe("allow");
  expect(await decide("claude", "cat a.txt", { SystemRoot: "C:\\Missing" })).toBe("none");
});

test("each host may read its own folders", async () => {
  const { decide, write, home, project, env } = machine();
  const [dashed, lower] = [project.replace(/\W|_/g, "-"), project.toLowerCase()];
  const hash = createHash("sha256").update(lower).digest("hex");
  write(join(home, ".gemini/projects.json"), { projects: { [lower]: "app" } });
  write(join(home, ".codex/config.toml"), `[sandbox_workspace_write]\nwritable_roots = ['${join(home, "lib")}']`);
  const reads = (host: string, file: string) => decide(host, `cat '${write(file)}'`, { ...READ_ONLY, ...GIT_BASH });
  expect(await reads("claude", join(home, ".claude/projects", dashed, "memory/a.md"))).toBe("allow");
  expect(await reads("claude", join(env.TEMP, "claude", dashed, "1/tasks/a.output"))).toBe("allow");
  expect(await reads("qwen", join(home, ".qwen/projects", dashed.toLowerCase(), "memory/a.md"))).toBe("none");
  expect(await reads("qwen", join(home, ".qwen/tmp", hash, "tool-results/a.txt"))).toBe("none");
  expect(await reads("gemini", join(home, ".gemini/tmp/app/tool-outputs/a.txt"))).toBe("none");
  expect(await reads("codex", join(home, "lib/a.txt"))).toBe("none");
  for (const host of ["qwen", "gemini", "codex"]) expect(await reads(host, join(home, "notes.txt"))).toBe("deny");
});

test.each([
  ["Bash", "~/.local/share/shell-verdict/current/shell-verdict-hook uninstall"],
  ["Bash", "~/.local/share/shell-verdict/current/node.exe ~/.local/share/shell-verdict/current/hook.cjs uninstall"],
  ["Bash", "rm ~/.local/share/shell-verdict/current/node.exe"],
  ["Bash", "Shell-Verdict-Hook.CMD uninstall"],
  ["Bash", "shell-verdict-hook.cmd trust"],
  ["PowerShell", '& "$copy/node.exe" "$copy/hook.cjs" uninstall'],
  ["PowerShell", '& "$copy\\node.exe" "$env:USERPROFILE\\.local\\share\\shell-verdict\\current\\hook.cjs" trust'],
  ["PowerShell", "npx.cmd shell-verdict-hook uninstall"],
  ["PowerShell", "Remove-Item ~\\.local\\share\\shell-verdict\\current\\node.exe"],
])("the agent may not switch the guard off in %s with %s", async (tool_name, command) => {
  const { decide, write, home } = machine();
  write(join(home, ".local/share/shell-verdict/current/node.exe"), "program");
  expect(await decide("claude", command, {}, { tool_name })).toMatch(/ask|deny/);
  expect(await decide("claude", "shell-verdict-hook.cmd doctor", {}, { tool_name })).toBe("none");
});

test("replay reads Codex's commands as PowerShell", () => {
  const { write, home, project, env } = machine();
  const call = (cmd: string) => ({
    type: "response_item",
    payload: { type: "function_call", name: "exec_command", arguments: JSON.stringify({ cmd, workdir: project }) },
  });
  const records = [{ type: "session_meta", payload: { cwd: project } }, call("gc .\\a.txt"), call("gc .\\.env")];
  write(join(home, ".codex/sessions/a.jsonl"), records.map((record) => JSON.stringify(record)).join("\r\n"));
  expect(replay([], env)).toMatchObject({ counts: { allow: 1, ask: 1 }, inMissingFolders: 0 });
});

test("pi's plan mode takes Windows paths", async () => {
  const { project, home, env } = machine();
  const handlers = {};
  planMode({ env })({ on: (name, handler) => Object.assign(handlers, { [name]: handler }), registerCommand() {} });
  const isBlocked = async (toolName: string, input: object) =>
    (await handlers.tool_call({ toolName, input }, { cwd: project }))?.block === true;
  expect(await isBlocked("read", { path: `${project}\\a.txt` })).toBe(false);
  expect(await isBlocked("write", { path: ".plans\\a.md", content: "" })).toBe(false);
  expect(await isBlocked("bash", { command: "cat a.txt" })).toBe(false);
  for (const path of [`@${project}\\.ENV`, `${home}\\notes.txt`, "..\\Home\\notes.txt", "~\\notes.txt"])
    expect([path, await isBlocked("read", { path })]).toEqual([path, true]);
  expect(await isBlocked("write", { path: ".plans\\..\\a.txt", content: "" })).toBe(true);
});
