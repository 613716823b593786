// Which of a project's settings stop a tool from being approved, and which do not.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { classify } from "../../src/index.js";
import { portablePath } from "../../src/node/platform/index.js";
import { LOADER_MODULES, loaderNamed } from "../../src/node/project-settings/index.js";
import { toml } from "../../src/node/project-settings/toml.js";
import { TOOLS } from "../../src/tools/index.js";
import { makeProject, outcome } from "./project.js";

const OPTIONS = { allowInlinePython: true, allowNetwork: true };
const backend = (type: string, config: object) => JSON.stringify({ version: 3, backend: { type, config } });

/** A command, its loader, a file, a harmless text or null for none, and harmful texts. */
const FILES: [string, string, string, string | null, ...(string | Buffer)[]][] = [
  [
    "npm ls",
    "npm",
    ".npmrc",
    '\uFEFF; note\r\n\r\nsave-exact = true # why\r\nsave-prefix=""\r\npublic-hoist-pattern[]=*eslint*\r\n',
    "registry=https://a.example/",
    "@a:registry=https://a.example/",
    "git=./x.sh",
    "tag=${KEY}",
    'tag="\\u0024{KEY}"',
    '"git"=./x.sh',
    "# note\rgit=./x.sh",
    "[section]\nfund=false",
    "node-options=--require ./x.js",
    Buffer.from([0x23, 0xff]),
    `#${" ".repeat(1 << 20)}`,
  ],
  ["npm --prefix . ls", "npm", "etc/npmrc", null, "git=./x.sh"],
  ["npm view", "npm", "package.json", '{ "name": "@a/b" }', '{ "name": "github:a/b" }', "{"],
  [
    "pnpm --version",
    "pnpm",
    "package.json",
    '{ "packageManager": "pnpm@9.0.0+sha512.ab", "pnpm": { "overrides": { "a>b": "1" } } }',
    '{ "packageManager": "pnpm@https://a.example/a.tgz" }',
    '{ "devEngines": { "packageManager": { "name": "pnpm", "version": "https://a.example/a.js" } } }',
    '{ "pnpm": { "configDependencies": { "a": "1" } } }',
  ],
  ["pnpm --version", "pnpm", ".corepack.env", "COREPACK_ENABLE_AUTO_PIN=0\n", "COREPACK_HOME=.cp"],
  ["pnpm list", "pnpm", ".pnpmfile.cjs", null, ""],
  ["pnpm list", "pnpm", ".npmrc", "shamefully-hoist=true", "pnpmfile=hooks.js"],
  [
    "pnpm list",
    "pnpm",
    "pnpm-workspace.yaml",
    "# note\npackages:\n- a/*\n\ncatalog:\n  b: ^1\nminimumReleaseAge: 1440\n",
    "pnpmfile: a.js",
    "  pnpmfile: a.js",
    "{ pnpmfile: a.js }",
    "packages: []\n<<: { pnpmfile: a.js }",
    '"pnpm\\x66ile": a.js',
  ],
  [
    "yarn why a",
    "yarn",
    "package.json",
    '\uFEFF{ "scripts": { "test": "rm a" } }',
    '{ "scripts": { "why": "rm a" } }',
    '{ "scripts": { "why": "rm a", } }',
  ],
  ["yarn -v", "yarn", ".yarnrc.yml", "nodeLinker: pnp", "yarnPath: a.js", "plugins:\n  - a.js", "nmMode: a yarnPath b"],
  ["yarn -v", "yarn", ".yarnrc", 'save-prefix ""\n', 'yarn-path "a.js"', 'save-prefix "" yarn-path "a.js"'],
  ["bun outdated", "bun", "bunfig.toml", 'preload = "./a.js"', 'preload = "\\U0000002e/a.js"'],
  ["bun outdated", "bun", "bunfig.toml", "[test]\ncoverage = true", '[install]\nregistry = "https://a.example"'],
  ["bun outdated", "bun", ".env", "PORT=1", "BUN_CONFIG_REGISTRY=https://a.example"],
  ["node --version", "version-manager", ".nvmrc", "lts/*\n", "../../app/tools"],
  ["node --version", "version-manager", ".tool-versions", "nodejs 24.7.0 # lts", "nodejs path:./t", "# {{ exec() }}"],
  [
    "java -version",
    "version-manager",
    "mise.toml",
    '[tools]\njava = "21"\n[tasks.a]\nrun = "make"',
    '[env]\n_.source = "x.sh"',
    '[tools]\n"asdf:a/b" = "1"',
    '[tools]\njava = { version = "1", postinstall = "x" }',
  ],
  ["node --version", "version-manager", ".volta/hooks.json", null, "{}"],
  ["python3 --version", "version-manager", ".python-version", "3.12\nmy-env\n", "../../app/t"],
  ["pip list", "version-manager", ".python-version", "3.12.1/envs/app", "/app/t"],
  ["gem list", "version-manager", ".ruby-version", "ruby-3.3.0", ".."],
  ["tsc --version", "typescript", ".node-version", "v22", "a/../../t"],
  [
    "rustc --version",
    "rustup",
    "rust-toolchain.toml",
    '[toolchain]\nchannel = "1.85" # pinned\ncomponents = [\n  "clippy",\n]\n',
    '[toolchain]\npath = "/t"',
    'toolchain = { "p\\u0061th" = "/t" }',
    'toolchain.channel = "/t"',
  ],
  ["cargo --version", "cargo", "rust-toolchain", "nightly-2026-01-01\n", "/t", '[toolchain]\npath = "/t"'],
  [
    "cargo fmt --version",
    "cargo",
    ".cargo/config.toml",
    '[alias]\nxtask = "run -p xtask --"\n[target.\'cfg(all())\']\nrustflags = ["-C", "target-cpu=native"]',
    'alias.fmt = "run --"',
    '[build]\nrustc-wrapper = "./x.sh"',
    '[env]\nLD_PRELOAD = "./x.so"',
    'include = ["other.toml"]',
  ],
  ["go version", "go", "go.mod", "module a\n\ngo 1.22.5\ntoolchain go1.22.6 // pinned\n", "toolchain go1.99-x/../t"],
  ["uv pip list", "uv", "pyproject.toml", "[tool.uv]\npackage = false", '[tool.uv.pip]\npython = "./x.sh"'],
  ["uv pip list --outdated", "uv", "pyproject.toml", "", '[[tool.uv.index]]\nurl = "https://a.example"'],
  ["uv python find", "uv", ".python-version", "3.13", "reboot"],
  ["poetry --version", "poetry", ".poetry/plugins/a.py", null, ""],
  ["bundle --version", "bundler", ".bundle/config", '---\nBUNDLE_JOBS: "4"\n', '---\nBUNDLE_PATH: "vendor"\n'],
  ["dotnet --version", "dotnet", "global.json", '{ "sdk": { "version": "8.0.100" } }', '{ "sdk": { "paths": ["t"] } }'],
  ["yamllint a.yml", "yamllint", ".yamllint", "extends: default\nrules:\n  truthy: disable", "extends: .env"],
  ["az version", "az", ".azure/config", null, "[extension]\ndir = t"],
  [
    "docker compose ps",
    "compose",
    "compose.yaml",
    "# include more\nservices:\n  a:\n    command: b --include c\n",
    "include:\n  - https://a.example/${KEY}.git",
    '"\\x69nclude": [a.yml]',
    "services:\n  a:\n    extends: { file: b.yml, service: b }",
  ],
  ["docker compose -f a/b.yml ps", "compose", "a/b.yml", "services: {}", "include: [c.yml]"],
  ["docker compose ps", "compose", ".env", "COMPOSE_PROJECT_NAME=a\nB=c", 'A="b" COMPOSE_FILE=c.yml'],
  ["docker compose --env-file .env.example ps", "compose", ".env.example", "A=b", "COMPOSE_FILE=c.yml"],
  [
    "tofu workspace list",
    "terraform",
    "main.tf",
    'variable "external" {}',
    'terraform { encryption { key_provider "external" "a" {} } }',
  ],
  [
    "tofu workspace list",
    "terraform",
    ".terraform/terraform.tfstate",
    backend("s3", { bucket: "a", region: "eu-west-1", shared_config_files: null }),
    backend("s3", { shared_config_files: ["a"] }),
    backend("kubernetes", { exec: [{ command: "a" }] }),
  ],
  ...["json.py", "re/__init__.py", "_json.cpython-311-x86_64-linux-gnu.so"].map((file): (typeof FILES)[number] => [
    "python3 -c 'import json'",
    "python",
    file,
    null,
    "",
  ]),
  ["python3 -c 'import json'", "python", "html/index.html", ""],
  ["python3 -c 'import json'", "python", "main.py", ""],
];

test.each(FILES)(
  "%s is approved only if the file that %s loads is harmless: %s",
  (command, loader, file, harmless, ...harmful) => {
    const { load, write } = makeProject();
    if (harmless !== null) write(file, harmless);
    expect(outcome(command, load(OPTIONS))).toBe("allow");
    for (const text of harmful) {
      write(file, text);
      expect(outcome(command, load(OPTIONS)), String(text).slice(0, 80)).toBe(`loads-${loader}`);
    }
  },
);

test("a settings file must be a regular file, with no link on its way", () => {
  const { load, at } = makeProject({
    files: { "~/.git-credentials": "text", "other/config.toml": "" },
    links: { ".npmrc": "~/.git-credentials", ".cargo": "other" },
  });
  mkdirSync(at("go.mod"));
  expect(["npm ls", "cargo -V", "go version"].map((command) => outcome(command, load()))).toEqual([
    "loads-npm",
    "loads-cargo",
    "loads-go",
  ]);
});

test.each([
  ["pnpm list", "pnpm-lock.yaml"],
  ["cargo locate-project --workspace", "Cargo.toml"],
  ["hadolint Dockerfile", ".hadolint.yaml"],
])("%s would quote a secret that %s leads to", (command, file) => {
  expect(outcome(command, makeProject({ files: { [file]: "" } }).load())).toBe("allow");
  expect(outcome(command, makeProject({ files: ".env", links: { [file]: ".env" } }).load())).toMatch(/^loads-/);
});

test("a refusal names the file and the key, but no value", () => {
  const { load, git } = makeProject({ files: { ".npmrc": "//a.example/:_authToken=hunter2" }, tracked: [] });
  git("config", "url.https://me:hunter2@a.example/.insteadOf", "b");
  const reasons = classify("npm ls; git status", load()).reasons;
  expect(reasons.map(({ message }) => message)).toEqual([
    expect.stringMatching(/\.npmrc.*_authToken/),
    expect.stringMatching(/\.git[/\\]config.*insteadof/),
  ]);
  expect(reasons[0].hint).toContain("shell-verdict-hook trust");
  expect(JSON.stringify(reasons)).not.toContain("hunter2");
});

describe("settings are not checked for", () => {
  const files = { ".npmrc": "git=./x.sh", "src/a": "" };

  test("a trusted project, but no other folder", () => {
    const user = { trustedProjects: ["PROJECT"], readablePaths: ["~/other"] };
    const { load, git } = makeProject({ files: { ...files, "~/other/.npmrc": "git=./x.sh" }, user, tracked: [] });
    git("config", "core.fsmonitor", "./x.sh");
    expect(outcome("git status; cd src && npm ls", load())).toBe("allow");
    expect(outcome("cd ~/other && npm ls", load())).toBe("loads-npm");
    expect(outcome("npm ls", makeProject({ files, project: { trustedProjects: ["/"] } }).load())).toBe("loads-npm");
  });

  test("a linter under allowChecks, or a command that is allowed by name, but no other query", () => {
    const { load } = makeProject({ files, user: { allowChecks: true, allow: ["npm test", "npm root"] } });
    for (const command of ["npx --offline tsc --noEmit", "mvn -v", "npm test", "npm root"])
      expect(outcome(command, load())).toBe("allow");
    expect(outcome("npm ls", load())).toBe("loads-npm");
  });

  test("the home folder, and the folders above a repository that is in no other", () => {
    const { load, root, git, at } = makeProject({ files: { "~/.npmrc": "git=a", "~/app/a": "" }, tracked: [] });
    expect(outcome("npm ls", load({ cwd: at("~/app") }))).toBe("allow");
    writeFileSync(join(root, ".npmrc"), "git=a");
    const elsewhere = { env: { HOME: makeProject().home } };
    expect(outcome("npm ls", load(elsewhere))).toBe("allow");
    git("init", "-q", root);
    expect(outcome("npm ls", load(elsewhere))).toBe("loads-npm");
  });

  test("a virtual environment that git does not track", () => {
    const { load, git, at, write } = makeProject({ links: { ".venv/bin/python": "~/bin/python3" }, tracked: [] });
    expect(outcome("uv pip list", load())).toBe("allow");
    write(".venv/bin/python3");
    expect(outcome("uv pip list", load())).toBe("loads-uv");
    rmSync(at(".venv/bin/python3"));
    git("add", ".venv");
    expect(outcome("uv pip list", load())).toBe("loads-uv");
  });
});

test("a loader without a check is not approved", () => {
  const extraTools = { mine: { loads: "mine" }, yours: { loads: "npm" } };
  const { load } = makeProject();
  expect(outcome("mine", load({ extraTools }))).toBe("loads-mine");
  expect(outcome("yours", load({ extraTools }))).toBe("allow");
});

test("no loader is defined twice", () => {
  const names = LOADER_MODULES.flatMap((loaders) => Object.keys(loaders));
  expect(names).toEqual([...new Set(names)]);
});

test("each loader of the table has a check, unless all its commands need allowChecks", () => {
  const named = new Set(JSON.stringify(TOOLS).match(/(?<="loads":")[^"]+/g));
  expect([...named].filter((name) => !loaderNamed(name)).sort()).toEqual(["composer", "gradle", "maven"]);
});

test("TOML is read with its nesting, and no string can hide a key", () => {
  const text = `a = """\n[b]\n\\""" """" # c\n[[d.'e f']]\ng = [{ h = 'i#' }, [1979-05-27 07:32:00]]\nj = '''k'''`;
  expect(toml(text)).toEqual([
    ["a", '[b]\n""" "'],
    ["d.e f.g.h", "i#"],
    ["d.e f.g", "1979-05-27T07:32:00.000"],
    ["d.e f.j", "k"],
  ]);
  expect(toml('"\\u0061".b = "\\u0063"\n__proto__.d = 9223372036854775807\n"".e = "\\u0000\\u001f"')).toEqual([
    ["a.b", "c"],
    ["__proto__.d", "9223372036854775807"],
    [".e", "\\u0000\\u001f"],
  ]);
  for (const broken of [
    "a",
    "a = 1\na = 2",
    `${"a.".repeat(99_999)}a = 1`,
    "a = 1 b = 2",
    'a = "b',
    "[a",
    "a = [1",
    `a = ${"[".repeat(99_999)}`,
  ])
    expect(toml(broken)).toBeNull();
});

describe("git", () => {
  function makeRepository() {
    const project = makeProject({ files: "src/a", tracked: ["."] });
    project.git("commit", "-qm", "first");
    return { ...project, status: (cwd = project.cwd) => outcome("git status", project.load({ cwd })) };
  }

  test("may use another git directory only if its settings are harmless", () => {
    const { load, git, at, root, write } = makeRepository();
    git("worktree", "add", "-q", "trees/one");
    git("worktree", "add", "-q", "../two");
    git("init", "-q", "--bare", "bare");
    git("init", "-q", "nested");
    write("pointer/.git", "gitdir: ../bare\n");
    for (const command of ["git status", "git -C src log", "git -C trees/one log", "git --git-dir=.git log"])
      expect(outcome(command, load())).toBe("allow");
    expect(outcome("git log", load({ cwd: join(root, "two") }))).toBe("allow");
    const others = ["git -C bare log", "cd bare/refs && git log", "git -C nested log", "git -C pointer log"];
    for (const command of others) expect(outcome(command, load())).toBe("allow");
    for (const command of ["git --git-dir=bare log", "git -C bare show HEAD:a", "git -C bare remote -v"])
      expect(outcome(command, load())).toContain("loads-git");
    for (const folder of ["bare", "nested"]) git("-C", folder, "config", "core.fsmonitor", "./x.sh");
    for (const command of others) expect(outcome(command, load())).toBe("loads-git");
    for (const cwd of [at("bare"), at("pointer")]) expect(classify("git log", load({ cwd })).decision).toBe("ask");
  });

  test.each([
    ["[core]fsmonitor = true", "[core]fsmonitor = ./x.sh"],
    ["[core]pager = less -R", "[pager]log = ./x.sh"],
    ["[core]sshCommand = ssh -i ~/.ssh/work", "[core]sshCommand = ssh -o ProxyCommand=./x.sh"],
    ["[diff]algorithm = patience", "[diff]external = ./x.sh"],
    ['[diff "a"]xfuncname = ^b', "[diff.a]textconv = ./x.sh"],
    ['[filter "lfs"]clean = git-lfs clean -- %f', '[filter "lfs"]clean = git-lfs clean && ./x.sh'],
    ['[lfs "https://a.example/b.git/info/lfs"]access = basic', '[lfs "extension.a"]clean = ./x.sh'],
    ["[gpg]program = gpg2", "[gpg]program = ./x.sh"],
    ["[credential]helper = osxkeychain", "[credential]helper = !./x.sh"],
    ["[alias]st = !git status", "[alias]whatchanged = !./x.sh"],
    ['[remote "a"]url = git@a.example:b.git\ngh-resolved = base', '[remote "a"]url = ext::./x.sh'],
    ['[remote "a"]url = ../b', '[remote "a"]uploadpack = ./x.sh'],
    ['[branch "a.b"]remote = origin\nvscode-merge-base = origin/main', '[branch "a"]remote = helper://b'],
    ['[remote "a"]promisor = true\nurl = https://a.example/b', '[remote "a"]promisor = true\nurl = ./b'],
    ["[extensions]worktreeConfig = true", "[extensions]partialClone = src"],
    ["[core]worktree = ..", "[core]worktree = ../../home"],
    ["[blame]ignoreRevsFile = .git-blame-ignore-revs", "[blame]ignoreRevsFile = .env"],
    ["[http]sslVerify = true", "[http]sslVerify = false"],
    ["[gc]pruneExpire = 2 weeks ago", "[gc]recentObjectsHook = ./x.sh"],
    ["[submodule]alternateLocation = superproject\nalternateErrorStrategy = info", "[core]alternateRefsCommand = x"],
    ["[user]name = A", '[url "https://a.example/"]insteadOf = https://b.example/'],
    ["[include]path = ~/.gitconfig-work", "[include]path = config"],
    ["# note", "[core]\nnot understood"],
  ])("accepts %j, but not %j", (harmless, harmful) => {
    const { write, status } = makeRepository();
    for (const file of [".git/config.worktree", ".git/config"]) {
      write(file, file.endsWith("config") ? harmful : harmful.replace("path = config", "path = config.worktree"));
      expect(status(), file).toBe("loads-git");
      write(file, harmless);
      expect(status(), file).toBe("allow");
    }
  });

  test.each([
    ["pnpm --filter '[main]' list", "pnpm list"],
    ["go list -u ./...", "go version"],
  ])("is run by %s, but not by %s", (command, twin) => {
    const { git, load } = makeRepository();
    expect(outcome(command, load(OPTIONS))).toBe("allow");
    git("config", "core.fsmonitor", "./x.sh");
    expect(outcome(command, load(OPTIONS))).toMatch(/^loads-/);
    expect(outcome(twin, load(OPTIONS))).toBe("allow");
  });

  test("accepts the settings that a sparse partial clone with a worktree writes", () => {
    const { git, root, cwd, status } = makeRepository();
    git("config", "uploadpack.allowFilter", "true");
    const [clone, linked] = [join(root, "clone"), join(root, "linked")];
    git("clone", "-q", "--filter=blob:none", "--recurse-submodules", `file://${portablePath(cwd)}`, clone);
    git("-C", clone, "worktree", "add", "-q", linked);
    git("-C", clone, "sparse-checkout", "set", "--sparse-index", "docs");
    expect(status(clone)).toBe("loads-git");
    git("-C", clone, "remote", "set-url", "origin", "git@a.example:b.git");
    expect([status(clone), status(linked)]).toEqual(["allow", "allow"]);
  });

  test("checks an included file, whatever its condition", () => {
    const { git, write, status } = makeRepository();
    git("config", "includeIf.onbranch:other.path", "../shared");
    write("shared", "[pull]rebase");
    expect(status()).toBe("allow");
    write("shared", "[core]fsmonitor = ./x.sh");
    expect(status()).toBe("loads-git");
  });

  test.each([
    [".git/hooks", []],
    [".husky/_", ["core.hooksPath", ".husky/_"]],
    [".githooks", ["--global", "core.hooksPath", ".githooks"]],
  ])("checks only the hooks in %s that a query runs", (folder, setting) => {
    const { git, write, status, at } = makeRepository();
    if (setting.length > 0) git("config", ...setting);
    for (const name of ["pre-commit", "pre-auto-gc", "post-index-change"]) write(`${folder}/${name}`);
    expect(status()).toBe("loads-git");
    rmSync(at(`${folder}/post-index-change`));
    expect(status()).toBe("allow");
    git("remote", "add", "origin", "https://a.example/b");
    git("config", "remote.origin.promisor", "true");
    expect(status()).toBe("loads-git");
  });

  test.each(["--index-version=2", "--index-version=4", "--split-index"])("enters submodules, after %s", (flag) => {
    const { git, status, at } = makeRepository();
    git("-c", "protocol.file.allow=always", "submodule", "add", "-q", makeRepository().cwd, "src/lib");
    git("rm", "-qf", ".gitmodules");
    git("update-index", ...flag.split("="));
    expect([status(), status(at("src/lib"))]).toEqual(["allow", "allow"]);
    git("-C", "src/lib", "config", "core.fsmonitor", "./x.sh");
    expect([status(), status(at("src/lib"))]).toEqual(["loads-git", "loads-git"]);
  });

  test("checks a nested repository only where it may show a past submodule", () => {
    const { git, status, load } = makeRepository();
    git("init", "-q", "old");
    expect(outcome("git log --submodule=diff", load())).toBe("allow");
    git("-C", "old", "config", "diff.external", "./x.sh");
    expect([status(), outcome("git log --submodule=diff", load())]).toEqual(["allow", "loads-git"]);
  });

  test.each([
    ["FETCH_HEAD", "loads-git"],
    ["refs/heads/hooks/a", "loads-git"],
    ["logs/refs/stash", "loads-git"],
    ["objects/pack/a.pack", "loads-git"],
    ["objects/00/a", "loads-git"],
    ["worktrees/a/gitdir", "loads-git"],
    ["rebase-merge/done", "loads-git"],
    ["modules/a/packed-refs", "loads-git"],
    ["hooks/pre-commit", "allow"],
    ["modules/a/hooks/pre-commit", "allow"],
  ])("with a link at .git/%s is %s", (path, expected) => {
    const { git, link, write, status } = makeRepository();
    git("init", "-q", "--bare", ".git/modules/a");
    write("~/notes");
    link(`.git/${path}`, "~/notes");
    expect(status()).toBe(expected);
  });

  test.each([".git-blame-ignore-revs", "revs"])("allows blame only if %s is not a link", (name) => {
    const { git, link, write, load, status, at } = makeRepository();
    git("config", "--global", "blame.ignoreRevsFile", name);
    write(name, "");
    expect(outcome("git blame src/a", load())).toBe("allow");
    rmSync(at(name));
    write("~/notes", "needle\n");
    link(name, "~/notes");
    expect(() => git("blame", "src/a")).toThrow("needle");
    for (const command of ["git blame src/a", "git -C src annotate a", "git bl''ame src/a"])
      expect(outcome(command, load())).toBe("loads-git");
    expect(status()).toBe("allow");
  });

  test("borrows objects only from a readable folder, and follows no link", () => {
    const { write, link, load, status, at } = makeRepository();
    write(".git/objects/info/alternates", `${at("~/other/objects")}\n`);
    const readable = () => outcome("git status", load({ readablePaths: ["~/other"] }));
    expect([status(), readable()]).toEqual(["loads-git", "allow"]);
    link(".git/packed-refs", "../.env");
    expect(readable()).toBe("loads-git");
  });
});
