import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { classify, type Options } from "../../src/index.js";
import { nativePath } from "../../src/node/platform/index.js";
import { makeProject } from "./project.js";

type Project = ReturnType<typeof makeProject>;

const lossOf = (command: string, policy: Options) =>
  classify(command, policy).reasons.find(({ code }) => code === "loss");

/** A clean repository on the branch main, with a branch `other` that has one more file. */
function repository(env?: Record<string, string>): Project {
  const files = {
    "a.txt": "a\n",
    "src/b.txt": "b\n",
    "src/c d.ts": "c\n",
    "docs/e.md": "e\n",
    ".gitignore": ".env\ndist/\nlocal/\n",
    "dist/out.js": "built\n",
    "~/.gitconfig": "[user]\nname = Test\nemail = test@example.com\n[init]\ndefaultBranch = main\n",
  };
  const project = makeProject({ files, env, tracked: ["a.txt", "src", "docs", ".gitignore"] });
  const { git, write } = project;
  git("commit", "-qm", "First");
  git("checkout", "-qb", "other");
  write("only-other.txt");
  git("add", ".");
  git("commit", "-qm", "Second");
  git("checkout", "-q", "main");
  return project;
}

// Each state holds the word PRECIOUS once, in a place that no commit has.
const STATES: Record<string, (project: Project) => void> = {
  unstaged: ({ write }) => write("src/b.txt", "PRECIOUS\n"),
  staged({ write, git }) {
    write("src/b.txt", "PRECIOUS\n");
    git("add", ".");
  },
  added({ write, git }) {
    write("src/new.txt", "PRECIOUS\n");
    git("add", ".");
  },
  untracked: ({ write }) => write("only-other.txt", "PRECIOUS\n"),
  "untracked in a new folder": ({ write }) => write("notes/my café.md", "PRECIOUS\n"),
  "an ignored secret": ({ write }) => write(".env", "API_KEY=PRECIOUS9fK2mQ7xLp\n"),
  stashed({ write, git }) {
    write("src/b.txt", "PRECIOUS\n");
    git("stash");
  },
};

const TRACKED = `git reset --hard
  git reset --har other
  git reset --merge
  git reset --hard --soft
  git checkout -- .
  git checkout src
  git checkout docs
  git checkout other
  git checkout HEAD -- src
  git checkout other .
  git checkout -qf other
  git checkout -f -b new
  git checkout -bfix
  git checkout -f --no-force other
  git checkout -- *.txt
  git checkout -- '*.txt'
  git checkout -- . ':!src'
  git switch --disc other
  git switch -f -c new
  git restore .
  git restore --staged .
  git restore -SW src
  git restore -s other .
  git -C src restore b.txt
  cd docs && git restore .
  cd docs && git restore :/
  git rm -rf src
  git rm -rf --cached src
  git read-tree --reset -u HEAD
  bash -c 'git reset --hard'
  git stash && git reset --hard
  git stash push docs; git reset --hard
  git stash && git stash pop && git reset --hard
  git stash && git stash drop
  git stash && git stash apply && git stash drop
  git add -A && git commit -m x && git reset --hard HEAD
  git commit -m x; git reset --hard
  git commit -am x; git reset --hard
  git add . && git reset --hard
  git add . && git checkout .
  git reset && git checkout .`;

const UNTRACKED = `git clean -f
  git clean -fd
  git clean -fdn
  git clean --forc -dx
  git clean -fX
  git clean -fdx -e .env -e '*.txt'
  git clean -fdX -e notes
  git clean -f notes
  git clean -fdx dist
  cd src && git clean -fdx
  git stash && git clean -fd
  git stash -u && git clean -fdx
  git stash -a && git clean -fdx
  git add . && git clean -fd
  git reset && git clean -fd`;

const STASH = `git stash drop
  git stash drop 'stash@{1}'
  git stash clear
  git stash apply && git stash drop
  git stash apply && git stash clear`;

describe.each(
  [
    [TRACKED, ["unstaged", "staged", "added", "untracked"]],
    [UNTRACKED, ["added", "untracked", "untracked in a new folder", "an ignored secret"]],
    [STASH, ["stashed"]],
  ].flatMap(([commands, states]) => (states as string[]).map((state) => [state, commands as string] as const)),
)("stops exactly what real git loses: %s", (state, commands) => {
  const project = repository();
  STATES[state]?.(project);
  const policy = project.load();
  test.each(commands.split(/\n\s*/))("%s", (command) => {
    const cwd = `${project.root}/copy`;
    rmSync(cwd, { recursive: true, force: true });
    cpSync(project.cwd, cwd, { recursive: true });
    const everything = "grep -r --exclude-dir=.git PRECIOUS .; git diff --cached; git log --all -p -m";
    const script = `git status; (${command}) >&2; ${everything}`;
    const { stdout } = spawnSync("bash", ["-c", script], { cwd, env: project.env, encoding: "utf8" });
    expect(lossOf(command, policy) !== undefined).toBe(!stdout.includes("PRECIOUS"));
  });
});

test("says what would be lost", () => {
  const { write, load } = repository();
  for (const path of ["a.txt", "src/b.txt", "src/c d.ts", "new.txt"]) write(path, "changed\n");
  write("local/.env", "API_KEY=9fK2mQ7xLp4Zr8Tw\n");
  expect(lossOf("git reset --hard", load())).toMatchObject({
    message: "this would discard uncommitted changes in 3 files",
    hint: "Commit or stash them first.",
  });
  expect(lossOf("git restore src/c*", load())?.message).toContain(nativePath("src/c d.ts"));
  expect(lossOf("git clean -f", load())?.message).toMatch(/the untracked file .?new\.txt/);
  expect(lossOf("git clean -fdX", load())?.message).toMatch(/the ignored file .?local[/\\]\.env/);
  expect(lossOf("git reset --hard", load({ preventLoss: false }))).toBeUndefined();
});

test("has no opinion where the target is not known, or is elsewhere", () => {
  const { write, load } = repository();
  write("a.txt", "changed\n");
  const commands = [
    'git restore "$(cat list)"',
    'cd "$(cat list)" && git reset --hard',
    "git clone ../x new && cd new && git reset --hard",
    "git --git-dir=../x/.git --work-tree=../x reset --hard",
    "ssh host git reset --hard",
    "git checkout -p .",
    "git reset --hard --help",
    "git restore",
  ];
  expect(commands.filter((command) => lossOf(command, load()))).toEqual([]);
});

test("a deleted or renamed file, and a conflict that is being resolved, lose nothing", () => {
  const { at, write, git, load } = repository();
  rmSync(at("docs/e.md"));
  git("mv", "src/b.txt", "src/moved.txt");
  expect(lossOf("git reset --hard", load())).toBeUndefined();
  for (const branch of ["other", "main"]) {
    git("checkout", "-qf", branch);
    write("a.txt", `${branch}\n`);
    git("commit", "-qam", branch);
  }
  expect(() => git("merge", "other")).toThrow();
  expect(lossOf("git checkout --theirs a.txt", load())).toBeUndefined();
  expect(lossOf("git reset --merge", load())).toBeUndefined();
});

test("a stash may be dropped once the work tree has its changes", () => {
  const { write, git, load } = repository();
  write("new.txt");
  git("stash", "-u");
  expect(lossOf("git stash drop", load())?.rule).toBe("loss-stash");
  git("stash", "apply");
  write("a.txt", "changed\n");
  git("stash");
  git("stash", "apply");
  expect(lossOf("git stash clear", load())).toBeUndefined();
});

test("stops the forced removal of a worktree only if it is dirty", () => {
  const { write, git, load } = repository();
  git("worktree", "add", "-q", "../trees/fix", "other");
  expect(lossOf("git worktree remove --force ../trees/fix", load())).toBeUndefined();
  write("../trees/fix/new.txt");
  expect(lossOf("git worktree remove --force ../trees/fix", load())?.rule).toBe("loss-uncommitted");
  expect(lossOf("git worktree remove -f fix", load())?.rule).toBe("loss-uncommitted");
  expect(lossOf("git worktree remove ../trees/fix", load())).toBeUndefined();
});

test("looks at the repository that cd leads to, and at the first one only if cd fails", () => {
  const { write, git, load } = repository();
  git("worktree", "add", "-q", "../fix", "other");
  git("clone", "-q", ".", "local/clone");
  write("a.txt", "changed\n");
  expect(lossOf("cd ../fix; git reset --hard", load())).toBeUndefined();
  expect(lossOf("cd local/clone; git reset --hard", load())).toBeUndefined();
  expect(lossOf("cd ../typo; git reset --hard", load())?.message).toContain("a.txt");
  write("local/clone/src/b.txt", "changed\n");
  expect(lossOf("cd local/clone; git reset --hard", load())?.message).toContain(nativePath("local/clone/src/b.txt"));
});

describe("what gets run", () => {
  function withProgram(project: Project, path: string): () => boolean {
    project.write(path, `#!/bin/sh\necho > '${project.root}/ran'\n`);
    chmodSync(project.at(path), 0o755);
    project.write("a.txt", "x\n");
    return () => existsSync(`${project.root}/ran`);
  }

  test("no git where the repository's settings name a program", () => {
    const project = repository();
    const hasRun = withProgram(project, "filter.sh");
    project.write(".gitattributes", "* filter=own\n");
    project.git("config", "filter.own.clean", "./filter.sh");
    expect(lossOf("git reset --hard", project.load())).toBeUndefined();
    expect(hasRun()).toBe(false);
  });

  test("no git from the project", () => {
    const project = repository();
    const hasRun = withProgram(project, "bin/git");
    const env = { ...project.env, PATH: `bin:${project.at("bin")}:${project.env.PATH}` };
    expect(lossOf("git reset --hard", project.load({ env }))?.rule).toBe("loss-uncommitted");
    expect(hasRun()).toBe(false);
  });

  test("no git for a command that discards nothing, and no opinion if git says nothing", () => {
    const project = repository();
    const hasRun = withProgram(project, "~/bin/git");
    const policy = project.load({ env: { ...project.env, PATH: project.at("~/bin") } });
    classify("git status; git add -A; git commit -m x; git stash; git checkout other; git reset; git clean -n", policy);
    expect(hasRun()).toBe(false);
    expect(lossOf("git reset --hard", policy)).toBeUndefined();
    expect(hasRun()).toBe(true);
  });
});
