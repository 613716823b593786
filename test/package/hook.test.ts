// The hook as users get it: installed globally from the tarball, here in a path with a space.
import { exec, execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { beforeAll, expect, test } from "vitest";
import { version } from "../../package.json";
import { FULL, logFiles } from "../../src/hosts/log/store.js";
import { formatOf } from "../../src/hosts/setup/install.js";
import { hostNamed, makeWorld, NAMES, STOPS_A_SECRET, USER_CONFIG, understand } from "../hook/world.js";
import { scratchFolder } from "../support/scratch.js";

const root = scratchFolder();
const prefix = join(root, "my tools");

const hook = ({ env, project }, ...args) =>
  spawnSync(join(prefix, "bin/shell-verdict-hook"), args, { env, cwd: join(project, "src"), encoding: "utf8" });

function installedCommand(world, name) {
  expect(hook(world, "install", name)).toMatchObject({ status: 0, stderr: "" });
  const host = hostNamed(name);
  return formatOf(host).find(readFileSync(host.hookFile({ env: world.env }), "utf8")).command;
}

let tarball: string;

beforeAll(() => {
  execFileSync("npm", ["pack", "--silent", "--pack-destination", root]);
  tarball = join(
    root,
    readdirSync(root).find((name) => name.endsWith(".tgz")),
  );
  execFileSync("npm", [
    "install",
    "--global",
    "--prefix",
    prefix,
    "--no-audit",
    "--no-fund",
    "--prefer-offline",
    tarball,
  ]);
});

test("the README's line installs through npx, and the hook outlasts the cache of npx", () => {
  const world = makeWorld(root, { "~/.claude/settings.json": {} });
  const [, line] = /^(npx .* install)\b/m.exec(readFileSync("README.md", "utf8"));
  const cache = execFileSync("npm", ["config", "get", "cache"], { encoding: "utf8" }).trim();
  const registry = execFileSync("npm", ["config", "get", "registry"], { encoding: "utf8" }).trim();
  // The downloads are shared, and what npx unpacks is not.
  world.write("~/.npm/x", "");
  symlinkSync(join(cache, "_cacache"), world.pathOf("~/.npm/_cacache"));
  const env = { ...world.env, npm_config_registry: registry, npm_config_prefer_offline: "true" };
  const printed = execFileSync("sh", ["-c", line.replace("PACKAGE", tarball)], { env, cwd: world.project });
  rmSync(world.pathOf("~/.npm/_npx"), { recursive: true });
  const check = printed.toString().trim().split("\n").at(-1);
  expect(spawnSync("sh", ["-c", check], { env, cwd: world.project, encoding: "utf8" }).stdout).toMatch(
    /claude +installed, trusted, answering/,
  );
});

test.each(NAMES)("%s's command answers without a PATH", (name) => {
  const world = makeWorld(root);
  const input = JSON.stringify(world.event(name, { input: { command: "cat .env" } }));
  const options = { input, env: { HOME: world.home, PATH: "/nowhere" }, encoding: "utf8" };
  expect(understand(execFileSync("/bin/sh", ["-c", installedCommand(world, name)], options)).reason).toMatch(
    STOPS_A_SECRET,
  );
});

test("parallel hooks lose no line, even as the log fills up", async () => {
  const world = makeWorld(root, { "~/.local/state/shell-verdict/decisions-1.jsonl": "\n".repeat(FULL - 1000) });
  const command = installedCommand(world, "claude");
  const lines = Array.from({ length: 12 }, (_, index) => `echo ${index}`);
  const call = (line) => {
    const running = promisify(exec)(command, { env: world.env });
    running.child.stdin.end(JSON.stringify(world.event("claude", { input: { command: line } })));
    return running;
  };
  await Promise.all(lines.map(call));
  expect(
    world
      .log()
      .map(({ typed }) => typed)
      .sort(),
  ).toEqual(lines.sort());
  expect(hook(world, "report").stdout).toContain("12 prompts saved");
});

test("OpenCode's plugin follows plan mode into a subagent, and approves in the command's own folder", async () => {
  const world = makeWorld(root);
  world.write("~/.config/opencode/package.json", { type: "module" });
  installedCommand(world, "opencode");
  const script = `
    const { ShellVerdict } = await import(${JSON.stringify(pathToFileURL(hostNamed("opencode").hookFile({ env: world.env })))});
    const client = { postSessionIdPermissionsPermissionId: ({ path }) => console.log("approved", path.permissionID) };
    const hooks = await ShellVerdict({ client, directory: process.cwd() });
    const before = (sessionID, callID, args) => hooks["tool.execute.before"]({ tool: "bash", sessionID, callID }, { args });
    for (const [id, workdir] of [["inside", "src"], ["outside", process.env.HOME]]) {
      await before("main", id, { command: "ls", workdir });
      const properties = { id, permission: "bash", sessionID: "main", metadata: { command: "ls" }, tool: { callID: id } };
      await hooks.event({ event: { type: "permission.asked", properties } });
    }
    await hooks["chat.params"]({ sessionID: "main", agent: "plan" });
    await hooks["chat.params"]({ sessionID: "main", agent: "title" });
    await hooks.event({ event: { type: "session.created", properties: { info: { id: "sub", parentID: "main" } } } });
    await before("sub", "1", { command: "touch x" }).catch(() => console.log("denied"));`;
  const options = { env: world.env, cwd: world.project, encoding: "utf8" };
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", script], options)).toBe(
    "approved inside\ndenied\n",
  );
});

test("doctor calls each hook, and says where each setting came from", () => {
  const world = makeWorld(root, {
    [USER_CONFIG]: { allow: ["bun test"] },
    ".shell-verdict.json": { deny: ["git tag"], allow: ["make"] },
  });
  for (const name of ["claude", "opencode"]) installedCommand(world, name);
  hook(world, "install", "qwen", "--project");
  const { status, stdout } = hook(world, "doctor");
  expect(stdout.match(/\w+(?= +installed, trusted, answering)/g)).toEqual(["claude", "opencode", "qwen"]);
  expect(stdout).toMatch(/codex +not installed/);
  expect(stdout).toContain(`allow: "bun test"  (${world.pathOf(USER_CONFIG)})`);
  expect(stdout).toContain(`deny: "git tag"  (${world.pathOf(".shell-verdict.json")})`);
  expect(stdout).toContain("ignored allow");
  expect([status, world.log()]).toEqual([0, []]);
});

test.each([
  [["codex"], {}, "type /hooks"],
  [["copilot", "--project"], {}, "does not trust"],
  [["gemini", "--project"], {}, "does not trust"],
  [["claude"], { ".claude/settings.local.json": { disableAllHooks: true } }, "disableAllHooks"],
  [["claude"], { "~/.claude/remote-settings.json": { allowManagedHooksOnly: true } }, "allowManagedHooksOnly"],
  [["gemini"], { "~/.gemini/settings.json": { hooksConfig: { enabled: false } } }, "hooksConfig.enabled"],
  [["claude"], { [USER_CONFIG]: "{" }, "config.json:1"],
  [["claude"], { "~/.local/state": "a file" }, "cannot be written"],
  [["claude"], { "~/.qwen/settings.json": "{" }, "qwen      BROKEN"],
  [
    ["claude"],
    {
      "~/.qwen/settings.json": {
        hooks: { PreToolUse: [{ hooks: [{ command: "/gone/shell-verdict-hook run qwen" }] }] },
      },
    },
    "NOT answering",
  ],
])("doctor finds the problem in %j with %j", (args, files, fault) => {
  const world = makeWorld(root, files);
  hook(world, "install", ...args);
  expect(hook(world, "doctor")).toMatchObject({ status: 1, stdout: expect.stringContaining(fault) });
});

test.each([
  ["a comment", (text) => `// mine\n${text}`, /claude +BROKEN: .*line 1: .*a comment/],
  ["a trailing comma", (text) => text.replace(/\}\s*$/, ",}"), /claude +BROKEN: .*a trailing comma/],
  ["an earlier matcher", (text) => text.replaceAll("|Artifact", ""), /out of date.*install claude"/],
])("doctor finds %s in Claude Code's settings", (_, edit, fault) => {
  const world = makeWorld(root);
  hook(world, "install", "claude");
  world.write("~/.claude/settings.json", edit(world.read("~/.claude/settings.json")));
  expect(hook(world, "doctor")).toMatchObject({ status: 1, stdout: expect.stringMatching(fault) });
});

/** Installs the hook, with its copy in a folder of the project. */
function installedCopy(world) {
  world.env.XDG_DATA_HOME = world.pathOf("tools");
  const folder = world.pathOf("tools/shell-verdict/current");
  const options = { env: world.env, cwd: world.project, encoding: "utf8" };
  hook(world, "install", "claude");
  const { command } = formatOf(hostNamed("claude")).find(world.read("~/.claude/settings.json"));
  const decide = (line) => {
    const input = JSON.stringify(world.event("claude", { input: { command: line } }));
    return JSON.parse(spawnSync("/bin/sh", ["-c", command], { ...options, input }).stdout).hookSpecificOutput
      .permissionDecision;
  };
  return { folder, decide };
}

test.each([
  ["hook-run.cjs", "is missing", rmSync],
  ["hook-projects.cjs", "is missing", rmSync],
  ["hook-projects.cjs", "is empty", (file) => writeFileSync(file, "")],
])("if %s %s, the hook asks and doctor says so", (name, _, damage) => {
  const world = makeWorld(root);
  const { folder, decide } = installedCopy(world);
  expect(decide("npm --version")).toBe("allow");
  damage(join(folder, name));
  expect(decide("npm --version")).toBe("ask");
  expect(hook(world, "doctor")).toMatchObject({ status: 1, stdout: expect.stringContaining("missing or damaged") });
});

test.each([
  ["is missing", rmSync],
  ["is empty", (file) => writeFileSync(file, "")],
])("if hook-output.cjs %s, the output is withheld and doctor says so", (_, damage) => {
  const world = makeWorld(root);
  const { folder } = installedCopy(world);
  const { command } = formatOf(hostNamed("claude")).find(world.read("~/.claude/settings.json"), "output");
  const options = { env: world.env, input: JSON.stringify(world.event("claude-PostToolUse")), encoding: "utf8" };
  const reply = () => spawnSync("/bin/sh", ["-c", command], options).stdout;
  expect(reply()).toBe("");
  damage(join(folder, "hook-output.cjs"));
  expect(JSON.parse(reply()).hookSpecificOutput.updatedToolOutput.stdout).toContain("withheld");
  expect(hook(world, "doctor")).toMatchObject({ status: 1, stdout: expect.stringContaining("missing or damaged") });
});

test("install writes the code cache and no log, and a call leaves the cache alone, whole or not", () => {
  const world = makeWorld(root);
  const { folder, decide } = installedCopy(world);
  expect(logFiles(world.env)).toEqual([]);
  const cache = join(folder, "hook-run.cjs.cache");
  const whole = readFileSync(cache);
  for (const content of [whole, whole.subarray(0, -1000)]) {
    writeFileSync(cache, content);
    expect([decide("ls"), decide("cat ~/.ssh/id_rsa")]).toEqual(["allow", "ask"]);
    expect(readFileSync(cache).equals(content)).toBe(true);
  }
  rmSync(cache);
  expect(decide("ls")).toBe("allow");
  expect(existsSync(cache)).toBe(false);
});

test("after a tool, the hook needs only three of its files, and they do not hold the core", () => {
  const world = makeWorld(root, { ".env": "API_KEY=k7Qp2vX9mL4sT8wZ\n" });
  const { folder } = installedCopy(world);
  const needed = ["hook.cjs", "hook-start.cjs", "hook-output.cjs"];
  const holdsCore = (name) => readFileSync(join(folder, name), "utf8").includes("opaque-wrapper");
  expect([...needed, "hook-run.cjs"].filter(holdsCore)).toEqual(["hook-run.cjs"]);
  for (const name of readdirSync(folder)) if (!needed.includes(name)) rmSync(join(folder, name));
  const input = JSON.stringify(world.event("claude-PostToolUse")).replace("it works", "k7Qp2vX9mL4sT8wZ");
  const options = { env: world.env, input, encoding: "utf8" };
  expect(execFileSync(process.execPath, [join(folder, "hook.cjs"), "run", "claude"], options)).toContain(
    "[redacted by shell-verdict: API_KEY]",
  );
});

test.each(NAMES)("doctor reports %s's entry of version 0.1 as out of date, and install completes it", (name) => {
  const world = makeWorld(root, { [USER_CONFIG]: { redactOutput: false } });
  installedCommand(world, name);
  const file = hostNamed(name).hookFile({ env: world.env });
  const current = readFileSync(file, "utf8");
  const withoutOutput = (key, value) => (key === hostNamed(name).output.event ? undefined : value);
  const old =
    name === "opencode"
      ? current.replace(/^const OUTPUT_COMMAND.*\n/m, "")
      : `${JSON.stringify(JSON.parse(current), withoutOutput, 2)}\n`;
  writeFileSync(file, old);
  expect(hook(world, "doctor").stdout).toMatch(/trusted, answering.*out of date/s);
  hook(world, "install", name);
  expect(readFileSync(file, "utf8")).toBe(current);
  expect(hook(world, "doctor").stdout).toMatch(/trusted, answering(?!.*out of date)/s);
});

test("no policy lets the agent write the hook's own files", () => {
  const { decide } = installedCopy(makeWorld(root, { [USER_CONFIG]: { mode: "read-only", writablePaths: ["tools"] } }));
  expect(decide("echo > tools/notes.txt")).toBe("allow");
  for (const name of ["shell-verdict-hook", "hook.cjs", "hook-run.cjs", "hook-python.cjs"])
    expect(decide(`echo > tools/shell-verdict/current/${name}`), name).toBe("deny");
});

test("doctor says why the hook approves nothing", () => {
  const world = makeWorld(root, { ".claude/settings.local.json": { permissions: { deny: ["Bash(git"] } } });
  hook(world, "install", "claude");
  expect(hook(world, "doctor").stdout).toMatch(/approves nothing.*settings.local.json.*malformed/);
});

test("doctor runs no program that a project's settings name", () => {
  const hooks = { PreToolUse: [{ hooks: [{ command: "touch shell-verdict run claude" }] }] };
  const world = makeWorld(root, { ".claude/settings.json": { hooks } });
  expect(hook(world, "doctor").stdout).toContain("not called");
  expect(existsSync(world.pathOf("shell-verdict"))).toBe(false);
});

test("wrong usage exits 2, which hosts take for a denial", () => {
  const world = makeWorld(root);
  for (const args of [
    [],
    ["run"],
    ["run", "cursor"],
    ["run", "claude", "--post"],
    ["run", "claude", "--post-tool", "x"],
    ["instal", "claude"],
    ["doctor", "--project"],
    ["install", "claude", "-x"],
  ])
    expect(hook(world, ...args), args.join(" ")).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("--help"),
    });
  expect(hook(world, "--version").stdout).toBe(`${version}\n`);
  expect(hook(world, "--help").stdout).toContain("uninstall [HOST]");
});
