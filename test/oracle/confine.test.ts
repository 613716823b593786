import { execFile, execFileSync, spawnSync } from "node:child_process";
import {
  chmodSync,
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

const SECRET = "API_TOKEN=hunter2hunter2\n";
const NOBODY = 65534;

function withPolicy(options: Partial<ConfineOptions> = {}): Partial<ConfineOptions> {
  return { policy: loadPolicy({ cwd: options.cwd ?? cwd, env: { HOME: home } }), ...options };
}

/** Runs bash outside the sandbox, which can also make the names that a string cannot hold. */
function prepare(script: string, from = cwd): string {
  const env = { PATH: "/usr/bin:/bin", HOME: home, SECRET };
  return execFileSync("bash", ["--norc", "-ec", script], { cwd: from, env, encoding: "utf8" });
}

/** Root can list every folder, so it hands the project to an ordinary user first. */
function runUnprivileged(command: string, options: Partial<ConfineOptions>): string {
  const isRoot = process.getuid?.() === 0;
  if (isRoot) {
    chmodSync(root, 0o755);
    prepare(`chown -R ${NOBODY} ~`);
    process.seteuid?.(NOBODY);
  }
  let sandbox: ReturnType<typeof confine>;
  try {
    sandbox = confine(command, { cwd, env: { PATH: "/usr/bin:/bin", HOME: home }, ...options });
  } finally {
    if (isRoot) process.seteuid?.(0);
  }
  const user = isRoot ? { uid: NOBODY, gid: NOBODY } : {};
  return spawnSync(sandbox.file, sandbox.args, { env: sandbox.env, encoding: "utf8", ...user }).stdout;
}

test.each([
  ["a file", String.raw`echo $SECRET > $'caf\xe9.env'`],
  ["a file in a subfolder", String.raw`echo $SECRET > src/$'\xff.key'`],
  ["its folder", String.raw`mkdir -p $'d\xff'/inner; echo $SECRET > $'d\xff'/inner/.env`],
  ["a link", String.raw`echo $SECRET > store; ln -s store $'\xff.env'`],
  ["a link's target", String.raw`echo $SECRET > $'\xff'; ln -s $'\xff' .env`],
])("a secret is hidden when the name of %s is not UTF-8, and its neighbours are not", async (_, script) => {
  prepare(`${script}; ln -s a.txt near; ln -s ../private far`);
  const command = "grep -rsh hunter2 .; cat far 2>/dev/null; head -1 near; cat src/main.ts; git diff --name-only";
  expect((await run(command)).output).toContain("hunter2");
  const writes = "touch made 2>/dev/null || echo refused; echo plan > .plans/a";
  expect(await run(`${command}; ${writes}`, withPolicy({ writablePaths: [".plans"] }))).toEqual({
    ok: true,
    output: "b\nexport {};\nb.txt\nrefused\n",
  });
  expect(readFileSync(join(cwd, ".plans/a"), "utf8")).toBe("plan\n");
});

test("a harmless name that is not UTF-8 stays readable", async () => {
  prepare(String.raw`mkdir $'d\xff'; echo one > $'d\xff/\xfe.txt'; ln -s $'d\xff' link`);
  expect(await run("cat d?/*.txt link/*", withPolicy())).toEqual({ ok: true, output: "one\none\n" });
});

test("a writable folder is hidden whole for a secret that cannot be named, and cwd is refused", async () => {
  prepare(String.raw`mkdir -p out/inner; echo $SECRET > out/inner/$'\xff.env'`);
  const command = "ls out/inner; touch out/a; touch out/inner/b 2>/dev/null || echo refused";
  expect((await run(command, withPolicy({ writablePaths: ["out"] }))).output).toBe("refused\n");
  expect(existsSync(join(cwd, "out/a"))).toBe(true);
  const inner = join(cwd, "out/inner");
  expect(() => run("ls", withPolicy({ cwd: inner, writablePaths: ["."] }))).toThrow(/not UTF-8.*Rename/);
});

test("hiding a name shows nothing that another mount hides", async () => {
  prepare(String.raw`echo $SECRET > ~/$'\xff.env'`);
  const outer = mkdtempSync(join(root, "outer-"));
  prepare(`mv ~ ${outer}/home`);
  home = join(outer, "home");
  cwd = join(home, "project");
  expect((await run("ls ~", withPolicy({ readablePaths: [outer] }))).output).toBe("project\n");
});

test.each(["111", "444", "000"])("a folder with mode %s, which cannot be searched, is hidden", (mode) => {
  for (const folder of ["locked", "out/locked", "open"]) put(join(cwd, folder, ".env"), SECRET);
  put(join(cwd, "open/notes"), "shown\n");
  const command = "chmod 755 out/locked; cat locked/.env out/locked/.env open/.env open/notes";
  const hiddenPaths = ["locked/.env", "out/locked/.env", "open/.env"];
  try {
    for (const options of [withPolicy(), { hiddenPaths }]) {
      prepare(`chmod ${mode} locked out/locked`);
      expect(runUnprivileged(command, { ...options, writablePaths: ["out"] })).toBe("shown\n");
    }
    expect(runUnprivileged(command, { writablePaths: ["out"] })).toBe(
      `${SECRET.repeat(mode === "111" ? 3 : 2)}shown\n`,
    );
  } finally {
    prepare("chmod 755 locked out/locked");
  }
});

test("a private folder with a secret does not stop the sandbox, whoever owns it", async () => {
  put(join(cwd, "private/.env"), SECRET);
  prepare(`chmod 700 private; if [ $UID = 0 ]; then chown ${NOBODY} private; fi`);
  expect((await run("cat private/.env 2>/dev/null; head -1 a.txt", withPolicy())).output).toBe("b\n");
});

test("a secret below the longest path is hidden", async () => {
  const descend = `for i in {1..25}; do mkdir -p ${"d".repeat(200)}; cd d*; done`;
  prepare(`${descend}; echo $SECRET > .env`);
  const command = "find . -name .env -execdir cat {} +; head -1 a.txt";
  try {
    expect((await run(command)).output).toBe(`${SECRET}b\n`);
    expect((await run(command, withPolicy())).output).toBe("b\n");
  } finally {
    prepare("rm -r ddd*");
  }
});

test("secrets are hidden in the git data of a worktree and in the folders on PATH", async () => {
  const linked = join(home, "linked");
  prepare(`git worktree add -q ${linked} topic; echo https://me:hunter2@example.com > .git/credentials`);
  put(join(home, "bin/.env"), SECRET);
  put(join(home, "bin/tool"), "#!/bin/sh\necho ran");
  const options = { cwd: linked, env: { PATH: `${home}/bin:/usr/bin`, HOME: home } };
  const command = "cat ../project/.git/credentials ~/bin/.env 2>/dev/null; git log --format=%s; tool";
  expect((await run(command, options)).output.match(/hunter2\b/g)).toHaveLength(2);
  expect((await run(command, withPolicy(options))).output).toBe("first\nran\n");
});

test("a secret is hidden in a linked folder, and when it is a named pipe", async () => {
  put(join(cwd, "dotfiles/credentials"), SECRET);
  put(join(cwd, "dotfiles/config"), "shown\n");
  prepare("ln -s dotfiles .aws; ln -s . dotfiles/.aws; ln -s /proc/1/cwd elsewhere; mkfifo .env");
  const command = "cat .aws/credentials .aws/config 2>/dev/null; test -p .env && echo pipe";
  expect((await run(command)).output).toBe(`${SECRET}shown\npipe\n`);
  expect((await run(command, withPolicy())).output).toBe("shown\n");
});

test("a build folder of any size is searched", async () => {
  // More than one verdict may look at: a link costs as much as its path is long.
  const deep = join(cwd, "target", ...Array(12).fill("d".repeat(200)));
  put(join(deep, "built"), "shown\n");
  put(join(deep, ".env"), SECRET);
  put(join(cwd, ".gitignore"), "target\n");
  for (let i = 0; i < 2000; i++) symlinkSync("built", join(deep, `link-${i}`));
  expect((await run(`cd ${deep}; cat .env built 2>/dev/null`, withPolicy())).output).toBe("shown\n");
});

test.each([
  ["in one folder", (i: number) => `test/keys/${i}.key`, "shown\n"],
  ["in cwd", (i: number) => `${i}.key`, "shown\n"],
  ["in many packages", (i: number) => `test/keys/${i % 50}/${i}.key`, "shown\n"],
  ["in a folder each", (i: number) => `test/keys/${i}/a.key`, ""],
])("thousands of keys %s are hidden, and the rest of the project is not", async (_, pathOf, readme) => {
  for (let i = 0; i < 3200; i++) put(join(cwd, pathOf(i)), SECRET);
  put(join(cwd, "test/keys/README"), "shown\n");
  put(join(cwd, "test/a.test.ts"), "test\n");
  put(join(cwd, "src/.env"), SECRET);
  prepare("git add test '*.key'");
  const command =
    "grep -rsh hunter2 .; cat test/keys/README test/a.test.ts src/main.ts 2>/dev/null; git diff --name-only";
  const options = { cwd, env: { PATH: "/usr/bin:/bin", HOME: home }, ...withPolicy() };
  expect((await run(command, options)).output).toBe(`${readme}test\nexport {};\nb.txt\n`);
  // pi passes the whole line as one argument, which Linux limits to 128 KiB.
  expect(confine(command, options).args.join("' '").length).toBeLessThan(128 * 1024);
});

test.each([
  ["a repository", "", "."],
  ["a subfolder", "", "src"],
  ["a split index", "git update-index --split-index", "."],
  ["a sparse index", "git sparse-checkout set --sparse-index keys", "."],
  ["a worktree", "git worktree add -q ../linked", "../linked"],
  ["SHA-256", "rm -rf .git; git init -q --object-format=sha256; git add .; commit", "."],
])("git diff works beside hidden tracked files, and does not print them: %s", async (_, script, folder) => {
  for (const name of [".env", "it's $(a) [b].key", "keys/a"]) put(join(cwd, name), SECRET);
  prepare(`commit() { git -c user.name=A -c user.email=a@example.com commit -qm more; }; git add .; commit; ${script}`);
  const from = join(cwd, folder);
  const top = prepare("git rev-parse --show-toplevel", from).trim();
  prepare("echo more >> a.txt; rm b.txt", top);
  const command = "git diff && git diff HEAD --stat && git status -s";
  const output = prepare(command, from);
  expect(output).toContain("+more");
  prepare("echo $SECRET >> .env", top);
  const options = withPolicy({ cwd: from, hiddenPaths: [join(top, "keys")] });
  expect(await run(command, options)).toEqual({ ok: true, output });
  for (const refused of [`cat ${top}/.env`, `git rm --cached ${top}/x`])
    expect((await run(refused, options)).ok, refused).toBe(false);
  expect(prepare("git status -s .env", top)).toBe(" M .env\n");
});

test("hiding a tracked file runs nothing of the repository's, and leaves other repositories alone", async () => {
  put(join(cwd, ".env"), SECRET);
  put(join(cwd, ".git/hooks/post-index-change"), "#!/bin/sh\ntouch out/hook");
  put(join(cwd, "bin/git"), "#!/bin/sh\ntouch out/path");
  prepare("git add .env; git config core.fsmonitor 'touch out/monitor'; git init -q other; touch other/new");
  const env = { PATH: `${cwd}/bin:/usr/bin`, HOME: home };
  const options = withPolicy({ env, writablePaths: ["out"] });
  expect((await run("ls out; /usr/bin/git -C other status -s", options)).output).toBe("?? new\n");
});

test("a writable repository keeps its real index", async () => {
  put(join(cwd, ".env"), SECRET);
  prepare("git add .env");
  expect((await run("git add b.txt", withPolicy({ writablePaths: ["."] }))).ok).toBe(true);
  expect(prepare("git status -s b.txt")).toBe("M  b.txt\n");
});

test("git diff shows a tracked .env.test that holds no secret", async () => {
  put(join(cwd, ".env.test"), "NODE_ENV=test\n");
  prepare("git add .env.test; echo PORT=3000 >> .env.test");
  const command = "git diff && cat .env.test";
  expect(await run(command, withPolicy())).toEqual({ ok: true, output: prepare(command) });
});
