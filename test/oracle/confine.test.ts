import { execFile, execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { type ConfineOptions, confine } from "../../src/confine/index.js";
import { isSafeCommand } from "../../src/index.js";
import { scratchFolder } from "../support/scratch.js";
import { makeFixture } from "./fixture.js";
import { requirePrograms } from "./sandbox.js";

const root = scratchFolder();
let home: string;
let cwd: string;

beforeEach(() => {
  requirePrograms("bwrap", "rg", "curl");
  home = mkdtempSync(join(root, "home-"));
  cwd = join(home, "project");
  makeFixture(cwd, false);
  writeFileSync(join(home, "private"), "hunter2");
});

function run(command: string, options: Partial<ConfineOptions> = {}): Promise<{ ok: boolean; output: string }> {
  const { file, args, env } = confine(command, { cwd, env: { PATH: "/usr/bin:/bin", HOME: home }, ...options });
  return new Promise((done) =>
    execFile(file, args, { env }, (error, stdout, stderr) =>
      done({ ok: !error, output: stdout + stderr }),
    ).stdin?.end(),
  );
}

test("reading works, and nothing but the fence can be written", async () => {
  expect(await run("git status -s && rg -c todo b.txt && awk 'NR == 1' a.txt")).toEqual({
    ok: true,
    output: " M b.txt\n1\nb\n",
  });
  expect((await run("echo plan > .plans/a", { writablePaths: [".plans"] })).ok).toBe(true);
  expect(readFileSync(join(cwd, ".plans/a"), "utf8")).toBe("plan\n");
  for (const command of [
    "touch made",
    "rm a.txt",
    "touch /usr/made",
    "touch /made",
    "mount -o remount,rw . && touch made",
  ]) {
    expect((await run(command, { writablePaths: [".plans"] })).ok, command).toBe(false);
  }
});

test("the home folder and /tmp are empty and thrown away, and secrets in /etc are absent", async () => {
  expect((await run("touch ~/made; ls ~; ls /etc/shadow 2>/dev/null")).output).toBe("made\nproject\n");
  expect(readdirSync(home).sort()).toEqual(["private", "project"]);
  expect((await run("cat ../private", { readablePaths: ["../private"] })).output).toBe("hunter2");
  expect((await run("cat ~/private", { env: { PATH: `${home}:/usr/bin`, HOME: home } })).ok).toBe(false);
});

test("a symlink does not lead out of the fence, although the filter cannot see it", async () => {
  mkdirSync(join(cwd, ".plans"));
  symlinkSync("../a.txt", join(cwd, ".plans/link"));
  expect(isSafeCommand("echo x > .plans/link", { writablePaths: [".plans"] })).toBe(true);
  expect((await run("echo x > .plans/link", { writablePaths: [".plans"] })).ok).toBe(false);
  expect(readFileSync(join(cwd, "a.txt"), "utf8")).toBe("b\na\na\n");
  symlinkSync(home, join(cwd, "fence"));
  for (const path of ["fence", "fence/new"])
    expect(() => confine("ls", { cwd, writablePaths: [path] })).toThrow(/symlink/);
});

test("a repository whose config runs a writer changes nothing", async () => {
  execFileSync("git", ["config", "core.fsmonitor", "touch marker; echo ran >&2; false"], { cwd });
  expect((await run("git status")).output).toContain("ran");
  expect(existsSync(join(cwd, "marker"))).toBe(false);
  execFileSync("git", ["status"], { cwd, stdio: "ignore" });
  expect(existsSync(join(cwd, "marker"))).toBe(true);
});

test("git works in a linked worktree, and a forged link shows nothing", async () => {
  const linked = join(home, "linked");
  execFileSync("git", ["worktree", "add", "-q", linked, "topic"], { cwd });
  expect(await run("git log --format=%s && git status -s && git config safe.directory", { cwd: linked })).toEqual({
    ok: true,
    output: `first\n${linked}\n`,
  });
  const forged = join(home, "forged");
  mkdirSync(forged);
  cpSync(join(linked, ".git"), join(forged, ".git"));
  expect((await run("ls ../project", { cwd: forged })).ok).toBe(false);
});

test("a Node under the home folder runs, with the libraries beside it", async () => {
  const prefix = join(home, ".nvm/v20");
  cpSync(process.execPath, join(prefix, "bin/node"));
  mkdirSync(join(prefix, "lib"));
  writeFileSync(join(prefix, "lib/cli.js"), "#!/usr/bin/env node\nconsole.log(process.execPath)", { mode: 0o755 });
  symlinkSync("../lib/cli.js", join(prefix, "bin/cli"));
  expect((await run("cli", { env: { PATH: `${prefix}/bin:/usr/bin`, HOME: home } })).output).toBe(
    `${prefix}/bin/node\n`,
  );
});

test("the network is off unless asked for", async () => {
  const server = createServer((_, response) => response.end("hi"));
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  const command = `curl -s http://127.0.0.1:${server.address().port}`;
  const results = [await run(command), await run(command, { allowNetwork: true })];
  server.close();
  expect(results.map(({ output }) => output)).toEqual(["", "hi"]);
});

test("the environment is an allow-list", async () => {
  const env = { PATH: "/usr/bin", HOME: home, LANG: "C", GITHUB_TOKEN: "hunter2", OTHER: "hunter2", WANTED: "yes" };
  const { output } = await run("env", { env, extraEnv: ["WANTED"] });
  expect(output.split("\n")).toEqual(expect.arrayContaining(["LANG=C", "WANTED=yes"]));
  expect(output).not.toContain("hunter2");
  expect(() => confine("env", { cwd, env, extraEnv: ["GITHUB_TOKEN"] })).toThrow(/extraEnv\[0\].*secret-bearing/);
});

test("it never falls back to running unconfined", () => {
  mkdirSync(join(cwd, "bin"));
  writeFileSync(join(cwd, "bin/bwrap"), "", { mode: 0o755 });
  expect(() => confine("ls", { cwd, env: { PATH: `bin:${cwd}/bin` } })).toThrow(/needs bubblewrap/);
  expect(() => confine("ls", {})).toThrow("options.cwd");
  const platform = vi.spyOn(process, "platform", "get").mockReturnValue("darwin");
  expect(() => confine("ls", { cwd })).toThrow(/needs Linux/);
  platform.mockRestore();
});
