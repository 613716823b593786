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
import { dirname, join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { type ConfineOptions, confine } from "../../src/confine/index.js";
import { guardBash } from "../../src/hosts/pi/index.js";
import { isSafeCommand } from "../../src/index.js";
import { loadPolicy } from "../../src/node/index.js";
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
  makeFixture(cwd, home, {});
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
  expect(() => confine("env", { cwd, env, extraEnv: ["GITHUB_TOKEN"] })).toThrow(/extraEnv\[0\].*may hold a secret/);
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

function put(path: string, text: string) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: 0o755 });
}

test.each(["writablePaths", "readablePaths"])("%s follows no link of the project, however it is spelled", (option) => {
  const [outside, alias, archive] = ["outside", "alias", "archive"].map((name) => join(home, name));
  for (const folder of [outside, join(archive, "src")]) mkdirSync(folder, { recursive: true });
  for (const project of [cwd, archive]) symlinkSync(outside, join(project, ".plans"));
  symlinkSync(cwd, alias);
  symlinkSync(join(cwd, ".plans"), join(home, "plans"));
  for (const [from, path] of [
    [cwd, ".plans"],
    [join(cwd, "src"), "../.plans"],
    [join(cwd, "src"), join(cwd, ".plans")],
    [join(archive, "src"), "../.plans"],
    [join(archive, "src"), join(archive, ".plans")],
    [alias, join(alias, ".plans")],
    [cwd, join(alias, ".plans")],
    [cwd, join(home, "plans")],
  ]) {
    expect(() => run("ls", { cwd: from, [option]: [path] }), `${path} from ${from}`).toThrow(/symlink/);
  }
});

test("the user's own links are followed", async () => {
  const alias = join(home, "alias");
  symlinkSync(cwd, alias);
  put(join(home, "real/a"), "shown\n");
  symlinkSync("real", join(home, "current"));
  symlinkSync("src", join(cwd, "source"));
  const options = {
    cwd: join(alias, "src"),
    writablePaths: [join(alias, ".plans"), "../out"],
    readablePaths: [join(home, "current"), "../source"],
  };
  expect(await run("touch ../.plans/a ~/alias/.plans/b ../out/c && cat ~/current/a", options)).toEqual({
    ok: true,
    output: "shown\n",
  });
  expect(readdirSync(join(cwd, ".plans"))).toEqual(["a", "b"]);
});

test("git works from a subfolder of a repository, a worktree and a submodule", async () => {
  const git = (from: string, ...args: string[]) =>
    execFileSync("git", ["-c", "protocol.file.allow=always", ...args], { cwd: from, stdio: "ignore" });
  const [linked, linkedModule] = [join(home, "linked"), join(home, "linked-module")];
  git(cwd, "worktree", "add", linked, "topic");
  for (const parent of [cwd, linked]) git(parent, "submodule", "add", cwd, "module");
  git(join(linked, "module"), "sparse-checkout", "set", "src");
  git(join(cwd, "module"), "worktree", "add", linkedModule);
  const command = "git rev-parse --show-toplevel && git status -s && git log --format=%s && git diff";
  for (const top of [cwd, linked, join(cwd, "module"), join(linked, "module"), linkedModule]) {
    const from = join(top, "src");
    const output = execFileSync("bash", ["--norc", "-c", command], {
      cwd: from,
      encoding: "utf8",
      env: { PATH: "/usr/bin:/bin" },
    });
    expect(await run(command, { cwd: from })).toEqual({ ok: true, output });
    expect((await run("touch ../made || cat ~/private", { cwd: from })).ok).toBe(false);
  }
});

test("a repository in the home folder does not show it", async () => {
  execFileSync("git", ["init", "-q", home]);
  mkdirSync(join(home, "notes"));
  expect(await run("ls -A ~", { cwd: join(home, "notes") })).toEqual({ ok: true, output: "notes\n" });
});

test("the repository supplies no sandbox to its subfolder", () => {
  put(join(cwd, "bin/bwrap"), "");
  symlinkSync(cwd, join(home, "alias"));
  const env = { PATH: `${cwd}/bin:${home}/alias/bin` };
  expect(() => confine("ls", { cwd: join(cwd, "src"), env })).toThrow(/needs bubblewrap/);
});

test("version managers reach their toolchains, and their credentials stay out", async () => {
  // Stand-ins with the layouts of rustup and pyenv.
  put(
    join(home, ".cargo/bin/rustup"),
    '#!/bin/sh\ncd "${RUSTUP_HOME:-$HOME/.rustup}"; exec toolchains/$(cat settings.toml)/rustc',
  );
  symlinkSync("rustup", join(home, ".cargo/bin/rustc"));
  put(join(home, ".cargo/credentials.toml"), "hunter2");
  for (const name of [".rustup", "elsewhere"]) {
    put(join(home, name, "settings.toml"), "stable");
    put(join(home, name, "toolchains/stable/rustc"), `#!/bin/sh\necho ${name}`);
  }
  put(join(home, ".pyenv/shims/python"), "#!/bin/sh\nexec ~/.pyenv/libexec/pyenv");
  put(join(home, ".pyenv/libexec/pyenv"), "#!/bin/sh\nexec ~/.pyenv/versions/$(cat ~/.pyenv/version)/python");
  put(join(home, ".pyenv/version"), "3");
  put(join(home, ".pyenv/versions/3/python"), "#!/bin/sh\necho python");
  const env = { PATH: `${home}/.cargo/bin:${home}/.pyenv/shims:/usr/bin`, HOME: home };
  expect((await run("rustc; python; ls ~/.cargo", { env })).output).toBe(".rustup\npython\nbin\n");
  expect((await run("rustc", { env: { ...env, RUSTUP_HOME: join(home, "elsewhere") } })).output).toBe("elsewhere\n");
  put(join(home, "bin/pyenv"), "#!/bin/sh\nexec ~/.pyenv/libexec/pyenv");
  expect((await run("pyenv", { env: { ...env, PATH: `${home}/bin:/usr/bin` } })).output).toBe("python\n");
});

test("the guard shows pi's tools but not its keys, and passes on paths and variables", async () => {
  for (const [folder, PI_CODING_AGENT_DIR] of [[".pi/agent"], ["agent", "~/agent"]]) {
    put(join(home, folder, "bin/fd"), `#!/bin/sh\necho "$WANTED"; ls ~/${folder}`);
    put(join(home, folder, "auth.json"), "{}");
    const env = { PATH: "/usr/bin", HOME: home, WANTED: "yes", PI_CODING_AGENT_DIR };
    const guard = guardBash({ confine: true, env, extraEnv: ["WANTED"], readablePaths: ["../private"] });
    const input = { command: "fd; cat ../private" };
    expect(await guard({ toolName: "bash", input }, { cwd })).toBeUndefined();
    expect(execFileSync("bash", ["--norc", "-c", input.command], { encoding: "utf8" })).toBe("yes\nbin\nhunter2");
  }
});

test("hidden paths cannot be read, by any route", async () => {
  for (const path of [
    "project/.env",
    "project/keys/a",
    "project/keys/inner/b",
    "project/.plans/c",
    "project/target",
    "real/d",
  ])
    put(join(home, path), "hunter2\n");
  symlinkSync(".env", join(cwd, "link"));
  symlinkSync("target", join(cwd, "hidden-link"));
  symlinkSync("real", join(home, "current"));
  const options = { writablePaths: [".plans"], readablePaths: [join(home, "current"), "keys/inner"] };
  const hiddenPaths = [
    ".env",
    "keys",
    "keys/a",
    ".plans/c",
    "hidden-link",
    join(home, "real/d"),
    "../private",
    "missing",
  ];
  const command =
    "cat .env link keys/a keys/inner/b .plans/c target ~/real/d ~/current/d /proc/1/cwd/.env; mv .plans/c .plans/e; cat .plans/e; umount .env; cat .env; head -1 a.txt";
  const { output } = await run(command, { ...options, hiddenPaths });
  expect(output).not.toContain("hunter2");
  expect(output).toMatch(/\.env: Permission denied/);
  expect(output).toMatch(/^b$/m);
  expect((await run(command, options)).output.match(/hunter2/g)?.length).toBeGreaterThanOrEqual(10);
  expect(() => run("ls", { hiddenPaths: [".."] })).toThrow(/holds cwd/);
});

test("a policy's secret files are hidden, also from a command that no schema describes", async () => {
  mkdirSync(join(cwd, "vault"));
  for (const name of [".env", "vault/db", "store"]) writeFileSync(join(cwd, name), "hunter2\n");
  symlinkSync("../store", join(cwd, "src/.env"));
  const policy = loadPolicy({ cwd, env: { HOME: home }, secretPaths: ["vault/"] });
  const command = "cat .env vault/db src/.env; head -1 a.txt";
  const wrapped: typeof policy.checkAction = (...all) => policy.checkAction?.(...all);
  for (const checkAction of [policy.checkAction, wrapped, () => undefined, undefined]) {
    const { output } = await run(command, { policy: { ...policy, checkAction } });
    expect(output).not.toContain("hunter2");
    expect(output).toMatch(/^b$/m);
  }
  expect((await run(command)).output.match(/hunter2/g)).toHaveLength(3);
});
