// The files that git prints without being given their names. The real git confirms each expectation.

import { execFileSync } from "node:child_process";
import { rmSync, utimesSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { classify } from "../../src/index.js";
import { GitObjects } from "../../src/node/disk/git-objects.js";
import { portablePath } from "../../src/node/platform/index.js";
import { makeProject, outcome } from "./project.js";

type Project = ReturnType<typeof makeProject>;

const SECRET = "API_KEY=needle\n";
const FILES = { ".gitignore": ".env\n", "src/a.ts": "one\n", "README.md": "text\n" };

/** Commands whose commits are not all worked out, so that skipping the known secret files is not enough. */
const UNRESOLVED = /:\/first|^format-patch|^log -g|^diff-tree/;

function commit({ git, write }: Project, text: string) {
  write("src/a.ts", `${text}\n`);
  git("add", "src");
  git("commit", "-qm", text);
}

/** A repository whose first commit holds the files, with two more commits that change only the source. */
function repository(files: Record<string, string> = { "conf/.env": SECRET }, ...flags: string[]) {
  const project = makeProject({ files: { ...FILES, ...files } });
  project.git("init", "-qb", "main", ...flags);
  project.git("add", "-Af");
  for (const text of ["first", "second", "third"]) commit(project, text);
  project.write("src/a.ts", "changed\n");
  return project;
}

/** `prints` and `passes` hold git's arguments, one command a line. */
function check(name: string, build: () => Project, prints: string, passes: string) {
  const linesOf = (list: string) => list.trim().split(/\n\s*/).filter(Boolean);
  const quoted = (line: string) => `git ${line.replace(/\S*[^\w\s./=-]\S*/g, "'$&'")}`;
  describe(name, () => {
    const { git, load } = build();
    const output = (line: string) => {
      try {
        return git("--no-optional-locks", ...line.split(" ")).toString();
      } catch (error) {
        // git grep exits with 1 when it finds nothing, and git diff --check with 2 when it finds something.
        const { status, stdout } = error as { status: number; stdout: Buffer };
        if (status > 2) throw error;
        return stdout.toString();
      }
    };
    for (const line of linesOf(prints)) {
      test(`stops git ${line}`, () => {
        const reason = classify(quoted(line), load()).reasons.find(({ code }) => code === "secret");
        expect(reason?.rule).toBe("secret-search");
        expect(output(line)).toContain("needle");
        const [, instead, words = ""] = /(?:(instead: git)|command:|filters:) (.*)/.exec(reason?.hint ?? "") ?? [];
        const mended = `${instead ? "" : line} ${words.replaceAll("'", "")}`.trim();
        if (mended.includes("BASE")) return;
        expect(outcome(quoted(mended), load())).toBe(UNRESOLVED.test(mended) ? "unread-history" : "allow");
        expect(output(mended)).not.toContain("needle");
      });
    }
    for (const line of linesOf(passes)) {
      test(`passes git ${line}`, () => {
        expect(outcome(quoted(line), load())).toBe("allow");
        expect(output(line)).not.toContain("needle");
      });
    }
  });
}

const after =
  (change: (project: Project) => unknown, make: () => Project = repository) =>
  () => {
    const project = make();
    change(project);
    return project;
  };
const withoutSecret = () =>
  after(
    ({ write }) => write(".env", SECRET),
    () => repository({}),
  )();
const modify = ({ write }: Project) => write("conf/.env", `${SECRET}MORE=1\n`);

const UNCHANGED = `diff
  diff HEAD
  diff --cached
  diff HEAD~2 HEAD
  diff main~1..main
  diff HEAD~1...HEAD
  status -vv
  show
  show HEAD^
  show HEAD~2:src/a.ts
  diff HEAD:src HEAD~1:src
  log -3
  log -p -2
  log -p -n 1
  log -p HEAD~2..HEAD
  log -p -- src
  log -S one --oneline
  grep KEY src
  grep KEY HEAD src
  grep --cached KEY -- src`;
const OLD = `log -p
  log -p -3
  log -p -1 -- conf
  log -p -1 --grep=first
  show HEAD~2
  show :/first
  diff-tree -p --root HEAD~2
  format-patch --stdout --root HEAD
  grep KEY conf
  grep KEY main
  grep KEY HEAD`;
check("a tracked secret that has not changed", repository, OLD, UNCHANGED);
check(
  "packed objects and refs",
  after(({ git }) => git("gc", "-q", "--aggressive")),
  OLD,
  UNCHANGED,
);
check(
  "an index of version 4",
  after(({ git }) => git("update-index", "--index-version", "4")),
  OLD,
  UNCHANGED,
);
check("SHA-256", () => repository(undefined, "--object-format=sha256"), OLD, UNCHANGED);
check(
  "a touched secret",
  after(({ at }) => utimesSync(at("conf/.env"), 1, 1)),
  "",
  "diff",
);

check(
  "a changed secret",
  after(modify),
  `diff
  diff HEAD
  diff -R main
  diff conf
  diff -- .
  diff -- *v
  diff -- :/
  diff -- :(icase)CONF :!src
  diff --stat -p
  -C src diff
  diff-files -p
  diff-index -p HEAD
  status -vv`,
  `diff --stat
  diff --name-only
  diff --compact-summary
  diff -- src
  diff src README.md
  diff -- *.ts
  diff -- . :!conf
  -C src diff .
  diff --cached
  diff-files
  status -v
  show`,
);
check(
  "a split index",
  after((project) => [project.git("update-index", "--split-index"), modify(project)]),
  "diff",
  "diff src",
);
check(
  "a change that git is told to overlook",
  after((project) => [project.git("update-index", "--skip-worktree", "conf/.env"), modify(project)]),
  "",
  "diff\ndiff HEAD",
);
check(
  "a deleted secret",
  after(({ at }) => rmSync(at("conf/.env"))),
  "diff\ngrep --cached KEY\ngrep KEY HEAD",
  "diff --cached",
);
check(
  "a secret that is no longer tracked",
  after(({ git }) => git("rm", "-q", "--cached", "conf/.env")),
  "diff --cached\ndiff HEAD",
  "diff",
);
check(
  "a secret that the last commit removed",
  after((project) => [project.git("rm", "-q", "--cached", "conf/.env"), commit(project, "fourth")]),
  "show\nlog -p\nlog -p HEAD~2..\nlog -g -p\ndiff HEAD~1\ngrep KEY HEAD~1",
  "diff HEAD\nshow HEAD~1\ngrep KEY HEAD",
);
check(
  "a secret that was never tracked",
  withoutSecret,
  "",
  `${UNCHANGED}\n${OLD.replace(/.*(?:conf|:\/first|--stdout.*)\n/g, "")}\nlog -p --all`,
);
check(
  "a staged secret",
  after(({ git }) => git("add", "-f", ".env"), withoutSecret),
  "diff --cached\ndiff --staged HEAD~1\ndiff HEAD\nstatus -v\ndiff-index -p --cached HEAD\ngrep --cached KEY",
  "diff\nstatus\ndiff --cached --stat\nshow",
);
check(
  "a secret that is about to be added",
  after(({ git }) => git("add", "-Nf", ".env"), withoutSecret),
  "diff",
  "show",
);
check(
  "a stashed secret",
  after(({ git }) => [git("add", "-f", ".env"), git("stash", "-q")], withoutSecret),
  "stash show -p\nstash show -p 0\nstash list -p\ndiff stash@{0}",
  "stash show\nstash show --stat\nstash list\ndiff",
);
check(
  "a secret on another branch",
  after(({ git }) => {
    git("checkout", "-qb", "topic");
    git("add", "-f", ".env");
    git("commit", "-qm", "topic");
    git("tag", "-am", "tag", "v1");
    git("checkout", "-q", "main");
  }, withoutSecret),
  "show topic\nshow v1\ndiff main topic\ndiff main...topic\nlog -p main..topic\nlog -p --all\nmerge-tree main main topic",
  "show\nlog -p",
);
check(
  "a token that is taken out of a settings file",
  after(
    ({ write }) => write(".npmrc", "save-exact=true\n"),
    () => repository({ ".npmrc": "//a/:_authToken=needle\n" }),
  ),
  "diff",
  "diff src",
);
check(
  "a settings file that never held a token",
  after(
    ({ write }) => write(".npmrc", "save-exact=true\n"),
    () => repository({ ".npmrc": "fund=false\n" }),
  ),
  "",
  "diff\nlog -p",
);

describe("a submodule", () => {
  const withSubmodule = (settings: string) => {
    const project = repository({});
    const inner = repository();
    project.git("-c", "protocol.file.allow=always", "submodule", "-q", "add", inner.cwd, "lib");
    project.write("lib/conf/.env", `${SECRET}MORE=1\n`);
    project.write("~/.gitconfig", "[include]\npath = more\n");
    project.write("~/more", settings);
    return project;
  };
  check(
    "by default",
    () => withSubmodule(""),
    "diff --submodule=diff\ngrep --recurse-submodules KEY",
    "diff\ngrep KEY",
  );
  check(
    "submodule.recurse",
    () => withSubmodule("[submodule]\nrecurse\n"),
    "grep KEY\ngrep --cached KEY",
    "diff\ngrep KEY -- src",
  );
  check("diff.submodule", () => withSubmodule("[diff]\nsubmodule = diff\n"), "diff", "diff src\ngrep KEY");
});

describe("a secret that is only in the history", () => {
  const { git, load, write, root, cwd } = repository();
  const hashOf = (name: string) => git("rev-parse", name).toString().trim();
  const blob = hashOf(":conf/.env");
  git("rm", "-q", "conf/.env");
  git("commit", "-qm", "removal");
  git("tag", "old");
  const commits = "commit refs/heads/main\ncommitter T <t@example.com> 2000000000 +0000\ndata 0\n";
  const input = `${commits}from ${hashOf("HEAD")}\n${commits.repeat(205)}`;
  execFileSync("git", ["fast-import", "--quiet"], { cwd, input });
  write("src/a.ts", "again\n");

  test.each([
    "show old^!",
    "diff old^!",
    "log -p old^-",
    "log -p old^@",
    "show old^{commit}",
    "show HEAD^{/removal}",
    "show :/removal",
    "grep KEY old~1^{tree}",
    "diff HEAD:src old~1^{tree}",
    `show ${blob}`,
    `cat-file -p ${blob}`,
    `cat-file blob ${blob.slice(0, 8)}`,
    "log -p",
    "log -p -- conf",
  ])("is not approved in git %s", (line) => {
    expect(git(...line.split(" ")).toString()).toContain("needle");
    expect(outcome(`git '${line.replaceAll(" ", "' '")}'`, load())).toBe("unread-history");
  });

  test.each([
    "log",
    "log -p -3",
    "show HEAD",
    "diff HEAD~3",
    "show HEAD:src/a.ts",
    `cat-file -p ${hashOf("HEAD")}`,
    `cat-file -p ${hashOf("HEAD:src")}`,
    `cat-file -p ${hashOf("HEAD")}:README.md`,
  ])("does not stop git %s from being approved", (line) => {
    expect(git(...line.split(" ")).toString()).not.toContain("needle");
    expect(outcome(`git ${line}`, load())).toBe("allow");
  });

  test("is out of a shallow clone's reach", () => {
    git("clone", "-q", "--depth=1", `file://${portablePath(cwd)}`, `${root}/shallow`);
    for (const command of ["git show HEAD", "git log -p -3", "git log -p"])
      expect(outcome(command, load({ cwd: `${root}/shallow` }))).toBe("allow");
  });
});

test("a repository without a commit has no history to read", () => {
  const { load, git } = makeProject({ files: "a .env", tracked: ["a"] });
  expect(outcome("git diff --cached", load())).toBe("allow");
  git("add", ".env");
  expect(outcome("git diff --cached", load())).toBe("secret-search");
});

test("the blob of a secret file is recognised by its hash", () => {
  const { git, load } = repository();
  const hashOf = (path: string) => git("rev-parse", "--short", `:${path}`).toString().trim();
  expect(outcome(`git cat-file -p ${hashOf("conf/.env")}`, load())).toBe("secret-file");
  expect(outcome(`git show ${hashOf("conf/.env")} -- src`, load())).toBe("secret-search");
  expect(outcome(`git cat-file -p ${hashOf("README.md")}`, load())).toBe("allow");
});

test("a word that is not known is refused, and a revision that is not known may be any commit", () => {
  const { load } = after(modify)();
  expect(outcome('git diff -- "$UNKNOWN"', load())).not.toContain("secret");
  expect(outcome("git diff $(git merge-base HEAD main)", load())).toBe("secret-search");
  expect(outcome("git diff $(git merge-base HEAD main) -- src", load())).toBe("unread-history");
  expect(outcome("git diff -- src/*.ts", load())).toBe("allow");
});

test("an index that cannot be read stops a diff", () => {
  const { load, write } = repository();
  write(".git/index", "damaged");
  expect(classify("git diff", load()).reasons).toContainEqual(
    expect.objectContaining({ code: "secret", rule: "unresolvable-path" }),
  );
  expect(outcome("git diff --stat", load())).not.toContain("unresolvable-path");
});

test("grep.fullName changes the names that git grep passes on", () => {
  const { load, write } = repository({});
  expect(outcome("cd src && git grep -l a | xargs cat", load())).toBe("allow");
  write("~/.gitconfig", "[grep]\nfullName = true\n");
  expect(outcome("cd src && git grep -l a | xargs cat", load())).toBe("unbounded-path");
  expect(outcome("git grep -l a | xargs cat", load())).toBe("allow");
});

test.each(["true", "false"])("objects are read from deltas as git reads them, with offsets %s", (offsets) => {
  const project = repository();
  const lines = Array.from({ length: 9000 }, (_, at) => `line ${at}`);
  for (let step = 0; step < 5; step++) {
    lines.splice(step * 50, 3, "new");
    project.write("src/long.txt", lines.join("\n"));
    commit(project, `step ${step}`);
  }
  project.git("-c", `repack.useDeltaBaseOffset=${offsets}`, "repack", "-adfq");
  const listed = project.git(
    "cat-file",
    "--batch-all-objects",
    "--batch-check=%(objectname) %(objecttype) %(deltabase)",
  );
  const rows = listed
    .toString()
    .trim()
    .split("\n")
    .map((row) => row.split(" "));
  expect(rows.filter(([, , base]) => /[^0]/.test(base)).length).toBeGreaterThan(3);
  const objects = new GitObjects(project.at(".git/objects"), 20);
  for (const [hash, type] of rows)
    expect(objects.read(hash).content.equals(project.git("cat-file", type, hash))).toBe(true);
});
