import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, readdirSync, realpathSync, rmSync, symlinkSync, utimesSync } from "node:fs";
import { basename, dirname } from "node:path";
import { expect, test } from "vitest";
import { copiesFolder, currentCopy, scriptOf } from "../../src/hosts/setup/copy-folder.js";
import { doctor } from "../../src/hosts/setup/doctor.js";
import { setUp, tearDown } from "../../src/hosts/setup/set-up.js";
import { scratchFolder } from "../support/scratch.js";
import { hostNamed, makeWorld } from "./world.js";

const root = scratchFolder();
const claude = hostNamed("claude");

/** A machine with a small stand-in for the package, and programs that print their own names. */
function machine(files = {}) {
  const world = makeWorld(root, { "~/package/hook.cjs": "1;", "~/package/index.cjs": "", ...files });
  const env = { ...world.env, PATH: world.pathOf("~/bin") };
  const program = (name) => {
    world.write(name, `#!/bin/sh\necho ${basename(dirname(name))} "$2"`);
    chmodSync(world.pathOf(name), 0o755);
    return world.pathOf(name);
  };
  const source = { node: program("~/it's $old/first/node"), folder: world.pathOf("~/package") };
  const report = async () => {
    const { lines, isHealthy } = await doctor(world.project, env, source);
    return `${lines.join("\n")}\nhealthy: ${isHealthy}`;
  };
  return { ...world, env, program, source, report };
}

test("install finds hosts by their folder or on PATH, and uninstall removes them and the copy", () => {
  const { env, source, program, read } = machine({ "~/.claude/settings.json": "{}" });
  program("~/bin/codex");
  expect(setUp(undefined, { env }, source, true).lines.at(-1)).toContain("Would copy");
  expect(existsSync(copiesFolder(env))).toBe(false);
  const { lines } = setUp(undefined, { env }, source, false);
  expect(lines.join("\n").match(/(?<=Installed for )\w+/g)).toEqual(["Claude", "Codex"]);
  expect(lines.at(-1)).toContain(scriptOf(env));
  expect(readdirSync(currentCopy(env))).not.toContain("index.cjs");
  tearDown(claude, { env }, false);
  tearDown(undefined, { env }, true);
  expect(existsSync(scriptOf(env))).toBe(true);
  tearDown(undefined, { env }, false);
  expect([read("~/.codex/hooks.json"), existsSync(copiesFolder(env))]).toEqual(["{}\n", false]);
});

test("install --project refuses the home folder, whose settings are the user's own", () => {
  const { env, source, read, pathOf, project } = machine({ "~/.claude/settings.json": "{}" });
  const home = dirname(pathOf("~/.claude"));
  expect(() => setUp(claude, { env, project: home }, source, false)).toThrow("leave out --project");
  expect([read("~/.claude/settings.json"), existsSync(copiesFolder(env))]).toEqual(["{}", false]);
  expect(setUp(claude, { env, project }, source, true).errors).toEqual([]);
});

test("install says that it found no host, and doctor that nothing is installed", async () => {
  const { env, source, report } = machine();
  expect(() => setUp(undefined, { env }, source, false)).toThrow("found no coding agent");
  expect(await report()).toMatch(/Nothing is installed.*healthy: false/s);
});

test("one host's broken settings do not hold up another, and keep uninstall from removing the copy", () => {
  const { env, source, read } = machine({ "~/.claude/settings.json": "{", "~/.qwen/settings.json": "{}" });
  expect(setUp(undefined, { env }, source, false).errors).toEqual([expect.stringContaining(".claude")]);
  expect(read("~/.qwen/settings.json")).toContain("run qwen");
  expect(tearDown(undefined, { env }, false).errors).toHaveLength(1);
  expect(existsSync(scriptOf(env))).toBe(true);
});

test("no entry is written if the copy fails", () => {
  const { env, source } = machine({ "~/.local/share": "a file" });
  expect(() => setUp(claude, { env }, source, false)).toThrow("XDG_DATA_HOME");
  expect(existsSync(claude.hookFile({ env }))).toBe(false);
});

test("doctor finds an outdated copy, and install replaces it but keeps it for running calls", async () => {
  const { env, source, write, report } = machine();
  const installed = () => {
    setUp(claude, { env }, source, false);
    utimesSync(currentCopy(env), 0, 0);
    return realpathSync(currentCopy(env));
  };
  const copies = [installed()];
  write("~/package/hook.cjs", "2;");
  expect(await report()).toMatch(/The copy .* is out of date/);
  copies.push(installed(), installed());
  expect(await report()).not.toContain("out of date");
  expect(copies.map((copy) => existsSync(copy))).toEqual([false, true, true]);
});

test.each([
  [{}, true],
  [{ useAutoModeDuringPlan: false }, false],
])("doctor mentions Claude Code's setting for plan mode with %j: %s", async (settings, isMentioned) => {
  const { env, source, report } = machine({ "~/.claude/settings.json": settings });
  setUp(claude, { env }, source, false);
  expect((await report()).includes("useAutoModeDuringPlan")).toBe(isMentioned);
});

test("the script takes the Node of install time, then one on PATH that the project does not supply", () => {
  const { env, source, program, pathOf } = machine({ "src/a.txt": "" });
  setUp(claude, { env }, source, false);
  const start = (folders, cwd = pathOf("src")) =>
    spawnSync(scriptOf(env), ["doctor"], { cwd, env: { ...env, PATH: folders.join(":") }, encoding: "utf8" });
  const good = dirname(program("~/new */node"));
  const inside = dirname(program("tools/node"));
  program("src/node");
  symlinkSync(inside, pathOf("~/linked"));
  mkdirSync(pathOf("~/links"));
  symlinkSync(`${inside}/node`, pathOf("~/links/node"));
  const dependency = dirname(program("~/node_modules/.bin/node"));
  const refused = ["", ".", "../tools", inside, pathOf("~/linked"), pathOf("~/links"), dependency];
  expect(start([good]).stdout).toBe("first doctor\n");
  rmSync(source.node);
  expect(start([...refused, good]).stdout).toMatch(/^new .*doctor/);
  expect(start([good], env.HOME).stdout).toMatch(/^new .*doctor/);
  expect(start(refused)).toMatchObject({ status: 127, stdout: "", stderr: expect.stringContaining("no Node") });
});
