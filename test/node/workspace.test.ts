import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { createGuard } from "../../src/hosts/create-guard.js";
import { classify } from "../../src/index.js";
import { makeProject, outcome, outcomes } from "./project.js";

const SECRET = "API_KEY=q8Zr2LmX0vTb7KpW4nYd\n";

function makeRepository(layout: Parameters<typeof makeProject>[0] = {}) {
  const project = makeProject({ files: { "src/a.ts": "a\n", "config/prod.yml": "a\n" }, tracked: ["."], ...layout });
  project.git("commit", "-qm", "first");
  project.write(".env", SECRET);
  return project;
}

describe("worktrees", () => {
  const { git, load, write, link, at, root, cwd } = makeRepository({ project: { secretPaths: ["config/prod.yml"] } });
  for (const path of ["../fix", "../moved", "trees/inner"]) git("worktree", "add", "-q", path);
  write("../fix/.env", SECRET);
  link("../fix/out", "~/notes");
  write("../moved/.git", "gitdir: /nowhere\n");
  write("../claims/.git", `gitdir: ${cwd}/.git/worktrees/fix\n`);
  write("../claims-main/.git", `gitdir: ${cwd}/.git\n`);
  link("../linked/.git", join(root, "fix/.git"));
  write("../odd/.git", "gitdir: a\0b\n");
  write("../process/.git", "gitdir: /proc/1/cwd/worktrees/a\n");
  write(".git/worktrees/home/gitdir", `${at("~/.git")}\n`);
  write(".git/worktrees/home/commondir", "../..\n");
  write("~/.git", `gitdir: ${cwd}/.git/worktrees/home\n`);

  outcomes("from the main one", load(), {
    allow: "cat ../fix/src/a.ts \n git -C ../fix status \n rg a ../fix/src",
    "secret-file": "cat ../fix/.env \n cat ../fix/config/prod.yml \n cat trees/inner/config/prod.yml",
    "secret-search": "grep -r a ../fix/config",
    "outside-project": [
      "../moved/a",
      "../claims/a",
      "../linked/a",
      "../odd/a",
      "../process/a",
      "~/notes",
      "../fix/out",
    ].map((path) => `cat ${path}`),
  });
  outcomes("from a linked one", load({ cwd: join(root, "fix") }), {
    allow: "cat ../app/src/a.ts \n git -C ../app status \n cat ../app/trees/inner/src/a.ts",
    "secret-file": "cat ../app/.env \n cat ../app/config/prod.yml",
  });

  test("share trust both ways, but not with a folder that only claims to be one", () => {
    const claims = ["claims", "claims-main", "linked", "odd", "process"];
    for (const folder of ["app", "fix", ...claims])
      write(`../${folder}/.shell-verdict.json`, JSON.stringify({ allow: ["bun test"] }));
    for (const trusted of ["app", "fix"]) {
      write("~/.config/shell-verdict/config.json", JSON.stringify({ trustedProjects: [join(root, trusted)] }));
      const isAllowed = (folder: string) => outcome("bun test", load({ cwd: join(root, folder) })) === "allow";
      expect(["app", "fix", ...claims].filter(isAllowed)).toEqual(["app", "fix"]);
    }
    write("../fix/.npmrc", "git=./x.sh");
    expect(outcome("cd ../fix && npm ls", load())).toBe("allow");
    expect(outcome("cat ../app/src/a.ts", load({ cwd: join(root, "claims") }))).toBe("outside-project");
  });
});

describe("installed software", () => {
  const { load, env, home, root, cwd } = makeProject({
    files: { "~/.cargo/credentials.toml": SECRET, "~/go/pkg/mod/a/.env": SECRET, "~/notes/a": "a" },
    links: { "~/go/pkg/mod/out": "~/notes", "gopath/pkg/mod": "~/notes" },
  });
  const reads = (paths: string) => paths.split(/\s+/).map((path) => `cat ${path}`);
  outcomes("by default", load(), {
    allow: reads(`~/go/pkg/mod/a/a.go ~/.cargo/registry/src/a ~/.m2/repository/a.pom ~/.gradle/caches/modules-2/a
      ~/.npm/_npx/a ~/.rustup/toolchains/a ~/.nvm/versions/node/v22/lib/node_modules/a /usr/lib/python3.12/os.py
      ~/.local/lib/python3.12/site-packages/a.py /usr/include/stdio.h /usr/share/man/man1/a /etc/os-release`),
    "outside-project": [
      ...reads(`~/.cargo/config.toml ~/.npm/_logs/a ~/.npm/_cacache/a ~/go/pkg/mod/out/a ~/go/src/a /etc/passwd
        ~/go/pkg/mod/../../a ~/lib/node_modules-old/a /usr/include-old/a`),
      "grep -R a ~/go/pkg/mod/out",
      "cd ~/go/pkg/mod/a && npm ls",
    ],
    "secret-file": reads(
      "~/.cargo/credentials.toml ~/go/pkg/mod/a/.env ~/.m2/settings.xml ~/.gradle/gradle.properties",
    ),
  });

  test.each([
    ["GOPATH", `relative${delimiter}${root}/go`, `${root}/go/pkg/mod/a`, "allow"],
    ["CARGO_HOME", `${root}/cargo`, `${root}/cargo/registry/src/a`, "allow"],
    ["CARGO_HOME", `${root}/cargo`, `${root}/cargo/config.toml`, "outside-project"],
    ["GOMODCACHE", home, "~/notes/a", "outside-project"],
    ["GOMODCACHE", `${home}/notes/..`, "~/notes/a", "outside-project"],
    ["GOROOT", "/", "/etc/passwd", "outside-project"],
    ["GOROOT", "../home/notes", "~/notes/a", "outside-project"],
    ["GOROOT", "/proc/1/cwd", "~/notes/a", "outside-project"],
    ["GOPATH", `${cwd}/gopath`, "~/notes/a", "outside-project"],
  ])("with %s moved, case %#", (name, value, path, expected) => {
    expect(outcome(`cat ${path}`, load({ env: { ...env, [name]: value } }))).toBe(expected);
  });
});

describe("other repositories", () => {
  const { git, load, write, at } = makeRepository({
    user: { trustedProjects: ["PROJECT"], readablePaths: ["~/open", "~/closed/src"] },
  });
  git("remote", "add", "origin", "https://forge.example/app");
  for (const path of ["clean", "odd", "far", at("~/open"), at("~/closed")]) git("clone", "-q", ".", path);
  git("-C", "odd", "config", "core.fsmonitor", "./x.sh");
  git("-C", "clean", "remote", "set-url", "origin", "https://forge.example/clean");
  git("-C", "far", "remote", "set-url", "origin", "https://far.example/far");
  write("far/.env", SECRET);
  git("-C", "far", "add", "-f", ".env");
  git("-C", "far", "commit", "-qm", "second");
  write("clean/.npmrc", "git=./x.sh");
  write("pointer/.git", `gitdir: ${at("~/closed/.git")}\n`);
  git("init", "-q", "--bare", "both");
  write("both/.git", `gitdir: ${at("~/closed/.git")}\n`);
  write("~/closed/src/broken/.git/HEAD", "no ref");

  outcomes("below and beside a trusted project", load(), {
    allow: "git -C clean status \n cd clean/src && git log -p \n git -C ~/open show \n git -C clean ls-remote origin",
    "loads-git": `git -C odd status
      git -C pointer log
      git -C both log
      git -C ~/closed/src log
      git -C ~/closed/src/broken log
      git --git-dir=far/.git log`,
    "loads-npm": "cd clean && npm ls",
    "secret-search": "git -C far show",
    "secret-file": "git -C far show HEAD:.env",
    "unlisted-address": "git -C far ls-remote origin",
  });

  test("a nested clone can be trusted by its own path", () => {
    write("~/.config/shell-verdict/config.json", JSON.stringify({ trustedProjects: [at("odd")] }));
    expect(outcome("git -C odd status", load())).toBe("allow");
  });
});

describe("substitutions that print a folder", () => {
  const { load, git, write, link, env, cwd, root, at } = makeRepository();
  const TOP = "$(git rev-parse --show-toplevel)";
  link("alias", "src");
  write("a b/c");
  git("init", "-q", "rejected");
  git("-C", "rejected", "config", "core.repositoryformatversion", "99");
  const policy = load();

  outcomes("in a repository", policy, {
    allow: `ls "$(pwd)/src"
      cat \`pwd\`/src/*.ts
      git -C $(pwd) status
      cd "${TOP}" && ls
      cd src && top=${TOP} && cat "$top/src/a.ts"
      cd 'a b' && cat "$(pwd)/c"`,
    "secret-file": `cat "$(pwd)/.env"
      cd src && cat ${TOP}/.env`,
    "outside-project": 'ls "$(pwd)/.."',
    "unbounded-path": `cd src; cat "$(pwd)/a.ts"
      cd rejected && cat "${TOP}/etc/passwd"
      cd .git && cat "${TOP}/etc/passwd"
      cat "$(pwd <missing)/etc/passwd"
      cat "$(pwd; pwd)/a"`,
  });

  test("the values are those that bash prints for the resolved line", () => {
    symlinkSync(cwd, join(root, "link"));
    for (const start of [cwd, at("alias"), join(root, "link")]) {
      const options = { cwd: start, env: { ...env, PWD: start } };
      for (const move of ["cd .", `cd ${cwd}/alias`, `cd '${cwd}/a b'`]) {
        const { resolved, segments, exact } = classify(`${move} && echo "$(pwd)" "$(pwd -P)" "${TOP}"`, load(options));
        const printed = execFileSync("bash", ["-c", resolved ?? ""], { ...options, encoding: "utf8" });
        expect([`${segments[1]?.argv.slice(1).join(" ")}\n`, segments[1]?.hasSubstitution, exact]).toEqual([
          printed,
          true,
          false,
        ]);
      }
    }
  });

  test("stay unknown without the policy, and where git would look elsewhere", () => {
    const command = `cd "${TOP}" && cat src/a.ts`;
    expect(classify('echo "$(pwd)"', { ...policy, diskPolicy: undefined }).segments[0]?.command).toBe("echo $(pwd)");
    for (const other of [
      load({ env: { ...env, GIT_WORK_TREE: "/" } }),
      load({ allowCommandSubstitution: false }),
      makeProject().load(),
    ])
      expect(outcome(command, other)).not.toBe("allow");
  });

  test("are known to a guard whose host runs the typed line", () => {
    const guard = createGuard({ cwd, env, host: "claude" });
    const answer = (command: string) => guard.check({ kind: "command", command }).decision;
    expect([`cd "${TOP}" && ls`, `cat "${TOP}/.env"`].map(answer)).toEqual(["allow", "ask"]);
    expect(answer(`bash -c 'cd src && cat "${TOP}/.env"'`)).toBe("ask");
  });

  test("their command is still judged", () => {
    expect(classify('ls "$(pwd)"', load({ extraDestructive: [/^pwd/] })).decision).toBe("deny");
  });
});
