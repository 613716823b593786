// The built hook on Windows Node, and its entries in wine's cmd.exe.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, inject, test } from "vitest";
import { alwaysQuote } from "../../src/model/quote.js";
import { hostNamed, NAMES, understand } from "../hook/world.js";

const SECRET = "k7Qp2vX9mL4sT8wZ";
const base = mkdtempSync(join(inject("scratch"), "install-"));
// There is no percent sign, because wine's cmd.exe looks for variables in the value of a variable.
const [home, project, unpacked] = ["José & (co) $x it's", "app é", "package"].map((name) => join(base, name));
const copies = join(home, ".local/share/shell-verdict");
const current = join(copies, "current");
const env = { ...process.env, USERPROFILE: home, HOME: undefined };

function write(file: string, text: string) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

write(join(project, "a.txt"), "alpha\n");
write(join(project, "日本/.env"), `API_KEY=${SECRET}\n`);
write(join(project, ".env"), `API_KEY=${SECRET}\n`);
// cmd.exe would prefer this to a Node on PATH.
write(join(project, "node.cmd"), "@echo planted");
mkdirSync(home);
cpSync(resolve("dist"), unpacked, { recursive: true });

const options = { env, cwd: project, encoding: "utf8" } as const;
const hook = (...args: string[]) => spawnSync(process.execPath, [join(unpacked, "hook.cjs"), ...args], options);
const copied = (args: string[], input = "") =>
  spawnSync(join(current, "node.exe"), [join(current, "hook.cjs"), ...args], { ...options, input });
const settings = (file: string) => JSON.parse(readFileSync(file, "utf8"));

/** As Qwen Code starts a hook. */
function inQwen(event: object, folder = home) {
  const [{ command, env: own }] = settings(join(folder, ".qwen/settings.json")).hooks[event.hook_event_name][0].hooks;
  const input = JSON.stringify(event);
  const result = spawnSync(env.ComSpec, ["/d", "/s", "/c", command], { ...options, env: { ...env, ...own }, input });
  expect(result.status).toBe(0);
  return result.stdout;
}
const qwen = hostNamed("qwen");
const before = (command: string, folder?: string) => understand(inQwen(qwen.sampleEvent(command, project), folder));
const after = (folder?: string) => inQwen(qwen.output.sampleEvent(`é ${SECRET}`, project), folder);

/** Runs the check while a file of the copy is gone, or holds other text. */
function whileDamaged(file: string, text: string | undefined, check: () => void) {
  renameSync(file, `${file}.kept`);
  if (text !== undefined) writeFileSync(file, text);
  try {
    check();
  } finally {
    renameSync(`${file}.kept`, file);
  }
}

test("install finds the hosts, writes the copy with its code cache, and shows Windows paths", () => {
  for (const folder of [".claude", ".codex", ".gemini", ".qwen", ".copilot", ".config/opencode"])
    mkdirSync(join(home, folder), { recursive: true });
  const { status, stdout, stderr } = hook("install");
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout.match(/^Installed/gm)).toHaveLength(NAMES.length);
  expect(stdout).toContain(join(home, ".claude\\settings.json"));
  expect(stdout).not.toContain("/c/");
  const node = join(current, "node.exe").replaceAll("\\", "/");
  expect(readFileSync(join(current, "shell-verdict-hook"), "utf8")).toContain(`node=${alwaysQuote(node)}\n`);
  const [copy] = readdirSync(copies).filter((name) => name.startsWith("copy-"));
  expect(readFileSync(join(copies, copy, "hook-run.cjs.cache"), "utf8")).toContain(join(current, "node.exe"));
});

test("a second install changes no entry, and switches to a new copy", () => {
  const stub = readFileSync(join(current, "hook.cjs"), "utf8");
  expect(copied(["install"]).stdout.match(/^Already installed/gm)).toHaveLength(NAMES.length);
  expect(readFileSync(join(current, "hook.cjs"), "utf8")).not.toBe(stub);
});

test("install replaces a damaged Node", () => {
  writeFileSync(join(current, "node.exe"), "damaged");
  expect(hook("install", "qwen").status).toBe(0);
  expect(copied(["--version"]).stdout).toMatch(/^\d+\./);
});

test.each(NAMES)("run %s answers in ASCII, and logs the call", (name) => {
  const { stdout } = copied(["run", name], JSON.stringify(hostNamed(name).sampleEvent("cat 日本/.env", project)));
  expect(stdout).toMatch(/^[ -~]+\n$/);
  expect(understand(stdout)).toEqual({
    decision: expect.stringMatching(/ask|deny/),
    reason: expect.stringContaining("日本"),
  });
  const last = readFileSync(join(home, ".local/state/shell-verdict/decisions-1.jsonl"), "utf8")
    .trim()
    .split("\n")
    .at(-1);
  expect(JSON.parse(last)).toMatchObject({ host: name, folder: project });
});

test("Qwen Code's entry works in cmd.exe", () => {
  expect(before("type 日本\\.env")).toEqual({ decision: "deny", reason: expect.stringContaining("日本") });
  expect(before("dir").decision).toBe("none");
  expect(JSON.parse(after()).stopReason).toContain("é [redacted by shell-verdict: API_KEY]");
});

test.each([
  ["Node is gone", "node.exe", undefined],
  ["Node is damaged", "node.exe", "damaged"],
  ["the hook is gone", "hook.cjs", undefined],
  ["the hook is damaged", "hook.cjs", "("],
  ["the hook crashes", "hook.cjs", "process.exit(-1073741819)"],
])("Qwen Code's entry answers if %s", (_, name, text) => {
  whileDamaged(join(current, name), text, () => {
    expect(before("dir")).toEqual({ decision: "deny", reason: expect.stringContaining("could not run") });
    expect(JSON.parse(after()).stopReason).toContain("withheld");
  });
});

test("a project's entry tells a colleague without the hook how to get it, and only once", () => {
  expect(hook("install", "qwen", "--project").stdout).not.toContain("may fail");
  expect(after(project)).toContain("[redacted by shell-verdict: API_KEY]");
  whileDamaged(join(current, "hook.cjs"), undefined, () => {
    expect(before("dir", project).reason).toContain("install qwen --project");
    expect(after(project)).toBe("");
  });
});

test("Codex's entry stops the call if cmd.exe runs it", () => {
  const [{ commandWindows }] = settings(join(home, ".codex/hooks.json")).hooks.PreToolUse[0].hooks;
  const result = spawnSync(env.ComSpec, ["/C", commandWindows], options);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining("needs PowerShell") });
});

test("OpenCode's plugin blocks a secret, and every call once Node is gone", async () => {
  const file = join(base, "plugin.mjs");
  cpSync(join(home, ".config/opencode/plugins/shell-verdict.js"), file);
  const script = `const { ShellVerdict } = await import(${JSON.stringify(pathToFileURL(file))});
    const hooks = await ShellVerdict({ directory: process.cwd() });
    const call = hooks["tool.execute.before"]({ tool: "bash" }, { args: { command: process.argv[1] } });
    console.log(await call.then(() => "ran", (error) => error.message));`;
  const call = (command: string) =>
    spawnSync(process.execPath, ["--input-type=module", "-e", script, command], options).stdout;
  expect(call("Get-ChildItem")).toBe("ran\n");
  expect(call("Get-Content .\\.env")).toContain("secret");
  whileDamaged(join(current, "node.exe"), undefined, () => expect(call("Get-ChildItem")).toContain("could not run"));
});

test("doctor calls each entry in its host's shell", () => {
  const { stdout } = hook("doctor");
  expect(stdout).toMatch(/qwen +installed, trusted, answering.*\n +qwen +installed, trusted, answering/);
  expect(stdout).toMatch(/opencode +installed, trusted, answering/);
  // Wine's powershell.exe does nothing, and doctor must notice.
  for (const name of ["claude", "gemini", "copilot"])
    expect(stdout).toMatch(new RegExp(`${name} +installed, trusted, NOT answering`));
  expect(stdout).toContain(`The copy of the hook is in ${current}`);
  expect(stdout).not.toMatch(/\/c\/|out of date|BROKEN|approves nothing/);
});

test("doctor knows the hash by which Codex trusts the command for Windows", () => {
  const file = join(home, ".codex/hooks.json");
  const records = Object.entries({ PreToolUse: "pre_tool_use", PostToolUse: "post_tool_use" }).map(([event, name]) => {
    const [{ matcher, hooks }] = settings(file).hooks[event];
    const hook = { async: false, command: hooks[0].commandWindows, timeout: 30, type: "command" };
    const hash = createHash("sha256").update(JSON.stringify({ event_name: name, hooks: [hook], matcher }));
    return `[hooks.state.${JSON.stringify(`${file}:${name}:0:0`)}]\ntrusted_hash = "sha256:${hash.digest("hex")}"\n`;
  });
  expect(hook("doctor").stdout).toMatch(/codex +installed, NOT trusted/);
  write(join(home, ".codex/config.toml"), records.join(""));
  expect(hook("doctor").stdout).toMatch(/codex +installed, trusted/);
});

test("doctor reports an entry that was written for Linux, and install replaces it", () => {
  const command = "/opt/shell-verdict-hook run gemini";
  write(join(project, ".gemini/settings.json"), JSON.stringify({ hooks: { BeforeTool: [{ hooks: [{ command }] }] } }));
  expect(hook("doctor").stdout).toContain("written for Linux and macOS only");
  hook("install", "gemini", "--project");
  expect(settings(join(project, ".gemini/settings.json")).hooks.BeforeTool).toHaveLength(1);
  expect(hook("doctor").stdout).not.toContain("written for Linux");
});

test("check takes the shell of the host that it is given", () => {
  const decision = (...args: string[]) => JSON.parse(hook("check", "--json", "--plan", ...args).stdout).decision;
  expect(decision("cat a.txt")).toBe("allow");
  expect(decision("Get-Content a.txt")).toBe("ask");
  expect(decision("--host", "codex", "Get-Content a.txt")).toBe("allow");
  expect(decision("--host", "qwen", "cat a.txt")).toBe("ask");
});

test("trust writes a Windows path, which then counts", () => {
  write(join(project, ".shell-verdict.json"), '{ "allow": ["mytool"] }');
  expect(copied(["trust"], "y\n").stdout).toContain(`Added ${project} to`);
  expect(settings(join(home, ".config/shell-verdict/config.json")).trustedProjects).toEqual([project]);
  expect(hook("check", "mytool").stdout).toMatch(/^allow/);
});

test("install names a copy that it cannot make, and changes no settings", () => {
  const other = join(base, "blocked");
  write(join(other, ".local/share/shell-verdict"), "a file");
  const args = [join(unpacked, "hook.cjs"), "install", "claude"];
  const { status, stderr } = spawnSync(process.execPath, args, { ...options, env: { ...env, USERPROFILE: other } });
  expect([status, existsSync(join(other, ".claude"))]).toEqual([1, false]);
  expect(stderr).toContain(`cannot copy the hook to ${join(other, ".local/share/shell-verdict")}`);
});

test.each([
  ["with a byte order mark and CRLF", (event: object) => `\ufeff${JSON.stringify(event)}\r\n`, "none"],
  ["whose folder is relative to a drive", (event: object) => JSON.stringify({ ...event, cwd: "C:app" }), "deny"],
  ["in UTF-16", (event: object) => Buffer.from(JSON.stringify(event), "utf16le"), "deny"],
])("run answers an event %s", (_, encode, decision) => {
  const event = hostNamed("gemini").sampleEvent("Get-ChildItem", project);
  expect(understand(copied(["run", "gemini"], encode(event)).stdout).decision).toBe(decision);
});

test("report reads the log", () => {
  expect(hook("report")).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d+ decisions/) });
});

test("uninstall removes all but the Node that runs it, and from the package that too", () => {
  const command = `"${join(current, "node.exe")}" "${join(current, "hook.cjs")}" uninstall`;
  const { stdout } = spawnSync(command, { ...options, shell: true });
  expect(stdout.match(/^Removed for/gm)).toHaveLength(NAMES.length);
  expect(stdout).toContain(`Delete ${copies} yourself`);
  expect(readdirSync(copies, { recursive: true })).toEqual(["current", "current\\node.exe"]);
  expect(hook("uninstall").stdout).toContain(`Removed ${copies}`);
  expect(existsSync(copies)).toBe(false);
});
