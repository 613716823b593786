import { mkdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { classify, type Options } from "../../src/index.js";
import { portablePath } from "../../src/node/platform/index.js";
import { withNativePaths } from "../support/messages.js";
import { makeProject } from "./project.js";

const lossesOf = (command: string, policy: Options) =>
  classify(command, policy).reasons.filter(({ code }) => code === "loss" || code === "internal");

/** Tests commands, one a line, by the rule that stops them. */
function losses(name: string, policy: Options, table: Record<string, string>) {
  describe(name, () => {
    for (const [expected, list] of Object.entries(table)) {
      for (const command of list.trim().split(/\n\s*/)) {
        test(`${expected}: ${command}`, () => {
          const rules = new Set(lossesOf(command, policy).map(({ rule, message }) => rule ?? message));
          expect([...rules].join(" ") || "nothing").toBe(expected);
        });
      }
    }
  });
}

/** A repository with one commit, and work of each kind beside it. */
function makeRepository() {
  const project = makeProject({
    files: {
      ".gitignore": ".env\ndist/\n.trees/\n*.log\n",
      "src/a.ts": "a",
      "src/b.ts": "b",
      "docs/guide.md": "c",
      "config/app.json": "{}",
    },
    tracked: ["."],
    env: { EMPTY: "" },
  });
  project.git("commit", "-qm", "first");
  project.write("src/a.ts", "changed");
  for (const path of ["config/.env", "dist/.env"]) project.write(path, "API_KEY=hT5rW8qLz2Xv9KpB4mNc7YdF\n");
  for (const path of ["notes/1.md", "notes/2.md", "dist/a.js", "docs/run.log", "node_modules/a/index.js"])
    project.write(path);
  for (const path of ["src/__pycache__/a.pyc", "~/Documents/tax.txt", "~/.cache/pip/a"]) project.write(path);
  for (const path of ["empty/inner", "~/empty"]) mkdirSync(project.at(path), { recursive: true });
  project.link("papers", "~/Documents");
  return project;
}

const repository = makeRepository();

losses("in a repository with work", repository.load(), {
  "loss-home": `rm -rf ~
    rm -rf "$HOME/"
    rm -rf ..
    rm -rf --no-preserve-root /
    find ~ -delete
    bash -c 'rm -rf ~'`,
  "loss-repository": `rm -rf .git
    rm -rf .git/objects
    rm -rf .git/*
    rm -rf .[!.]*
    rm -rf ../app
    find . -delete
    find . -mindepth 1 -delete
    find . -name .git -prune -exec rm -rf {} +`,
  "loss-outside": `rm -r ~/Documents
    rm -rf ~/*
    rm -rf papers/
    rm -rf papers/*
    rm -rf pap*/
    cd ~ && rm -rf Documents
    find ~ -name '*.txt' -delete`,
  "loss-uncommitted": `rm -r src
    rm -fR notes
    rm notes -rf
    rm --recursive --force -- notes/
    rm --rec notes
    rm -rf {dist,notes}
    rm -rf src/*
    cd src && rm -rf *
    cd src; rm -rf *
    cd dist && make && cd ..; rm -rf notes
    sudo -u root rm -rf notes
    timeout 5 env A=1 /bin/rm -rf notes
    d=notes; rm -rf "$d"
    for d in dist notes; do rm -rf $d; done
    for d in n*; do rm -rf "$d"; done
    sh -c 'cd src && rm -rf ../notes'
    rimraf notes
    git stash && rm -rf notes
    npx rimraf notes
    npx -y rimraf@5 --glob 'no*'
    find . -name '*.ts' -delete
    find -name '*.md' -exec rm {} +
    find . -type d -name notes -exec rm -rf {} \\;
    find notes -type f | xargs rm
    find . -name notes -print0 | xargs -0 rm -rf
    rm -rf $(find . -name notes)
    find . -path ./notes -prune -o -name 1.md -delete`,
  "loss-secret": `rm -rf config
    find config -name '.env*' -delete`,
  nothing: `rm -rf dist node_modules docs empty missing src/__pycache__
    rm -rf dist/* docs/*.log
    rm -rf papers
    rm -rf pap*
    rm -rf ~/.cache ~/.cache/pip ~/empty ~/missing
    rm -rf /tmp/shell-verdict-missing
    rm -rf .git/index.lock .git/hooks
    rm -rf src/.*
    rm -rf ""
    rm -rf
    rm notes
    rm notes/1.md
    rm -rf notes/1.md
    cd dist; rm -rf *
    mkdir fresh; cd fresh; rm -rf *
    d=$(mktemp -d); rm -rf "$d" "$d"/*
    rm -rf "$(cat list)"
    cd "$(cat list)" && rm -rf notes
    ssh host rm -rf notes
    rimraf dist
    git add -A && git commit -m save && rm -rf notes
    git stash -u && rm -rf src
    find . -name '*.log' -delete
    find . -name b.ts -delete
    find . -name '*.lock' -delete
    find . -name __pycache__ -exec rm -rf {} +
    find . -type d -empty -delete
    find notes -type d -delete
    find notes -mtime +30 -delete
    find notes -mindepth 2 -delete
    find . -maxdepth 1 -name '*.md' -delete
    find . -path ./notes -prune -o -name '*.md' -exec rm {} +
    find papers -delete
    find notes -type f | head -n 0 | xargs rm
    find notes -type f -print0 | xargs -0 grep -lZ absent | xargs -0 rm`,
});

test("a cd that fails leaves the deletion where it was", () => {
  expect(lossesOf("cd missing; rm -rf *", repository.load())).toHaveLength(1);
  expect(lossesOf("cd missing && rm -rf * ../notes", repository.load())).toEqual([]);
});

test("the message counts and names what would be lost", () => {
  expect(lossesOf("rm -rf notes", repository.load())).toMatchObject([
    {
      message: withNativePaths("this would delete 2 files with uncommitted work: `notes/1.md`, `notes/2.md`"),
      hint: "Commit the work first, or stash it with git stash -u.",
    },
  ]);
});

test("a variable that is empty or not set leaves the rest of the path", () => {
  const { load } = repository;
  const home = portablePath(repository.home);
  for (const start of ['"$UNSET"', "$EMPTY", "${UNSET}"])
    expect(lossesOf(`rm -rf ${start}${home}/*`, load())[0]?.message).toMatch(/is empty, so this would delete 1 file/);
  for (const line of ["source ./vars; rm -rf $UNSET", "UNSET=$(mktemp -d); rm -rf $UNSET", "rm -rf ${UNSET:?}"])
    expect(lossesOf(`${line}${home}/*`, load())).toEqual([]);
});

test("deleting all that is in the root is a loss", () => {
  expect(lossesOf("rm -rf /*", repository.load())).toHaveLength(1);
});

test("preventLoss: false switches it off", () => {
  expect(lossesOf("rm -rf notes", repository.load({ preventLoss: false }))).toEqual([]);
});

test("TMPDIR is temporary, unless it is the home folder", () => {
  const { at, env, home, load } = repository;
  const under = (TMPDIR: string) => lossesOf("rm -rf ~/Documents", load({ env: { ...env, TMPDIR } }));
  expect(under(at("~/Documents"))).toEqual([]);
  expect(under(home)).toHaveLength(1);
});

{
  const { git, write, at, load } = makeRepository();
  for (const name of ["clean", "dirty"]) git("worktree", "add", "-q", `.trees/${name}`);
  for (const name of ["beside", "beside-dirty"]) git("worktree", "add", "-q", `../${name}`);
  for (const name of ["clones/pushed", "clones/ahead", "clones/stashed", at("~/other")]) git("clone", "-q", ".", name);
  git("-C", "clones/ahead", "commit", "-qm", "more", "--allow-empty");
  for (const path of [
    ".trees/dirty/a",
    "../beside-dirty/a",
    "clones/stashed/src/a.ts",
    "~/other/dist/a",
    "../scratch/a",
  ])
    write(path);
  git("-C", "clones/stashed", "stash", "-q");
  losses("with worktrees and clones", load(), {
    nothing: "rm -rf .trees/clean ../beside clones/pushed clones/pushed/.git ~/other/dist\nrm -rf ../scratch",
    "loss-uncommitted": "rm -rf .trees/dirty\nrm -rf .trees\nrm -rf ../beside-dirty",
    "loss-repository": "rm -rf clones/ahead\nrm -rf clones/stashed\nrm -rf clones\nrm -rf ~/other",
    "loss-outside": "rm -rf ~/other/src",
  });
}

const FILES = "src/a.ts dist/a.js node_modules/a/index.js";

losses("in a repository without commits", makeProject({ files: FILES, tracked: [] }).load(), {
  nothing: "rm -rf .git dist node_modules",
  "loss-uncommitted": "rm -rf src\nrm -rf ../app",
});

losses("in a project that is no repository", makeProject({ files: FILES }).load(), {
  nothing: "rm -rf dist node_modules",
  "loss-unversioned": "rm -rf src\nrm -rf *\nrm -rf ../app",
});

losses("in a session that starts in the home folder", repository.load({ cwd: repository.home }), {
  nothing: "rm -rf .cache empty",
  "loss-outside": "rm -rf Documents",
});
