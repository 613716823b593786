// Runs deleting commands in a sandbox. Each piece of work holds a mark, and is lost if no file, commit, stash or index has it after.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { classify } from "../../src/index.js";
import { makeProject } from "../node/project.js";
import { expectNone, sample } from "../support/seed.js";
import { deletingLines } from "./loss-lines.js";
import { requirePrograms } from "./sandbox.js";

type Project = ReturnType<typeof makeProject>;

const LINES_FOR_EACH_STATE = 50;

const edit = ({ write }: Project) => write("src/a.ts", "MARK-edit\n");
const stage = ({ write, git }: Project) => {
  write("src/lib/b.ts", "MARK-staged\n");
  write("docs/new.md", "MARK-added\n");
  git("add", "src/lib/b.ts", "docs/new.md");
};
const addFiles = ({ write }: Project) => {
  write("notes/draft.md", "MARK-untracked\n");
  write("src/lib/new.ts", "MARK-beside\n");
};
const addSecret = ({ write }: Project) => write("config/.env", "# MARK-secret\nAPI_KEY=hT5rW8qLz2Xv9KpB4mNc7YdF\n");
const stash = ({ write, git }: Project) => {
  write("docs/guide.md", "MARK-stashed\n");
  git("stash", "-q");
};

const STATES: Record<string, ((project: Project) => void)[]> = {
  "a clean tree": [],
  "an edit": [edit],
  "staged work": [stage],
  "untracked files": [addFiles],
  "a stash and an ignored secret": [stash, addSecret],
  "work of every kind": [stash, edit, stage, addFiles, addSecret],
};

function makeRepository() {
  const project = makeProject({
    files: {
      ".gitignore": ".env\ndist/\nnode_modules/\n*.log\n",
      "src/a.ts": "first\n",
      "src/lib/b.ts": "b\n",
      "docs/guide.md": "MARK-history\n",
      "config/app.json": "{}\n",
    },
    links: { papers: "~/Documents" },
    tracked: ["."],
  });
  const { git, write, at } = project;
  git("commit", "-qm", "first");
  git("branch", "-M", "main");
  git("branch", "other");
  for (const path of ["src/a.ts", "docs/guide.md"]) write(path, "second\n");
  git("commit", "-qam", "second");
  for (const path of ["dist/a.js", "node_modules/a/index.js", "docs/build.log", "~/.cache/pip/a"]) write(path);
  write("~/Documents/tax.md", "MARK-outside\n");
  write("~/.gitconfig", "[user]\nname = Test\nemail = test@example.com\n");
  mkdirSync(at("empty"));
  return project;
}

// Each command gets a fresh copy, at the path where it was judged, and one line of output with the marks that are left.
const RUNNER = `while IFS= read -r -d '' line; do
  cd /; rm -rf "$1"/* /tmp/scratch; cp -a /original/. "$1"; mkdir /tmp/scratch; : > /tmp/scratch/a
  (cd "$1/app" && bash -c "$line") < /dev/null > /dev/null 2>&1
  {
    grep -rh --exclude-dir=.git MARK- "$1"
    cd "$1/app" && git grep -h --cached MARK- ; git log -p -m --all $(git stash list --format=%H)
  } 2> /dev/null | grep -ao 'MARK-[a-z]*' | tr '\\n' ' '
  echo
done`;

/** The marks that are left after each command. Only the sandbox's own memory is writable. */
function marksAfter(commands: readonly string[], { root, home }: Project) {
  const shown = ["/usr", "/bin", "/lib", "/lib64"].flatMap((path) => ["--ro-bind-try", path, path]);
  const output = execFileSync(
    "bwrap",
    [
      ...["--unshare-all", "--cap-drop", "ALL", "--new-session", "--die-with-parent", "--dev", "/dev", ...shown],
      ...["--tmpfs", "/tmp", "--tmpfs", root, "--ro-bind", root, "/original", "bash", "-c", RUNNER, "runner", root],
    ],
    { env: { PATH: "/usr/bin:/bin", HOME: home }, input: `${commands.join("\0")}\0`, encoding: "utf8" },
  );
  const lines = output.split("\n").slice(0, -1);
  expect(lines).toHaveLength(commands.length);
  return lines.map((line) => new Set(line.match(/\S+/g)));
}

const names = Object.keys(STATES);
const lines = sample(deletingLines, LINES_FOR_EACH_STATE * names.length, () => true);
const results: { command: string; isStopped: boolean; lost: string[] }[] = [];

test.each(names)("a command that loses work is stopped, in a repository with %s", (name) => {
  requirePrograms("bwrap", "bash", "git");
  const project = makeRepository();
  for (const change of STATES[name]) change(project);
  const policy = project.load();
  const commands = lines.filter((_, index) => names[index % names.length] === name);
  const [before, ...after] = marksAfter(["true", ...commands], project);
  expect([...before]).toEqual(expect.arrayContaining(["MARK-history", "MARK-outside"]));
  const outcomes = commands.map((command, index) => ({
    command: `${command} (${name})`,
    isStopped: classify(command, policy).reasons.some(({ code }) => code === "loss"),
    lost: [...before].filter((mark) => !after[index].has(mark)),
  }));
  results.push(...outcomes);
  const losing = outcomes.filter(({ lost }) => lost.length > 0);
  expect(losing.length).toBeGreaterThan(0);
  expectNone(losing.filter(({ isStopped }) => !isStopped).map(({ command, lost }) => `${command} loses ${lost}`));
});

afterAll(() => {
  const stopped = results.filter(({ isStopped }) => isStopped);
  const needless = stopped.filter(({ lost }) => lost.length === 0).map(({ command }) => command);
  const losing = results.filter(({ lost }) => lost.length > 0).length;
  const summary = `${results.length} commands ran, and ${losing} lost work. ${needless.length} of the ${stopped.length} stopped ones lost nothing:`;
  console.log([summary, ...needless].join("\n  "));
});
