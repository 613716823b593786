import { linkSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkPath } from "../../src/node/index.js";
import { makeProject, outcome, outcomes } from "./project.js";

const project = makeProject({
  files: `README.md package.json .env src/a.ts ../other/a ../shared/a .plans/a.md .plans/old/b.md .plans/a.key .plans/repo/HEAD
    .plans/keys/b.key`,
  links: {
    out: "../other",
    "bin/tool": "../../other/a",
    ".plans/up": "../src",
    ".plans/readme": "../README.md",
    ".plans/dangling": "../new",
    ".plans/top": "repo/HEAD",
    ".plans/inner": "a.md",
    ".plans/linked/README.md": "../../README.md",
  },
  tracked: [],
  user: { readablePaths: ["../shared"], writablePaths: [".plans"] },
});
linkSync(project.at("src/a.ts"), project.at(".plans/twin"));
const policy = project.load();

outcomes("the project's boundary", policy, {
  allow: `
    cat ../app/README.md ../shared/a /dev/null
    ls -l bin/tool
    grep -r a bin
    cd src && cat ../README.md`,
  "outside-project": `
    cat ../other/a
    cat ../app2/a
    cat out/a
    cat bin/tool
    cat ../*/a
    ls ..
    ls out/
    grep -R a bin
    find bin -exec cat {} +
    cd .. && ls
    git -C ../other log`,
  "unbounded-path": 'ls "./$SOMETHING"',
});

test("the project is the repository, also from a folder in it or through a link", () => {
  expect(outcome("cat ../README.md", project.load({ cwd: project.at("src") }))).toBe("allow");
  symlinkSync(project.cwd, join(project.root, "alias"));
  expect(outcome("cat README.md > .plans/b", project.load({ cwd: join(project.root, "alias") }))).toBe("allow");
});

outcomes("writable folders with links and special files in them", policy, {
  allow: `
    echo a > .plans/new.md
    echo a > .plans/inner
    mkdir -p .plans/x/y
    rm .plans/a.md
    rm -r .plans/old
    mv .plans/a.md .plans/b.md
    mv .plans/a.md .plans/old
    cp README.md .plans/
    cp README.md .plans/a.md
    sed -i s/a/b/ .plans/a.md`,
  "write-fence": `
    echo a > .plans/up/a.ts
    echo a > .plans/readme
    echo a > .plans/dangling
    echo a > .plans/top
    echo a >> .plans/twin
    mkdir -p .plans/up/x
    rm .plans/up/a.ts
    rm -r .plans/repo
    sed -i s/a/b/ .plans/readme
    mv .plans/inner .plans/b.md
    mv .plans/linked .plans/moved
    cp README.md .plans/linked
    echo '!*' > .plans/keys/.gitignore`,
  "possible-secret": `
    cp .plans/a.key .plans/notes
    mv .plans/a.key .plans/notes
    mv .plans/keys .plans/notes`,
});

test("a writable folder that is a link to another folder is neither writable nor readable", () => {
  const linked = makeProject({ files: "~/a", links: { ".plans": "~/" } }).load({ writablePaths: [".plans"] });
  expect(outcome("touch .plans/b", linked)).toBe("write-fence");
  expect(outcome("cat .plans/a", linked)).toBe("outside-project");
});

test.each([
  "echo {} > .shell-verdict.json",
  "echo {} > sub/.Shell-Verdict.json",
  "echo {} > ~/.config/shell-verdict/config.json",
  "echo {} > alias",
  "echo {} > twin",
  "cp twin ~/.config/shell-verdict/",
  "rm -r ~/.config",
  "rm .shell-v*",
  "mytool .shell-verdict.json",
  "git checkout main -- .shell-verdict.json",
])("no policy allows %s", (command) => {
  const { load, at, home } = makeProject({ user: {}, project: {}, links: { alias: ".shell-verdict.json" } });
  linkSync(at(".shell-verdict.json"), at("twin"));
  const loose = load({ allowRedirects: true, allowCommand: () => true, writablePaths: [".", home] });
  expect(outcome(command, loose)).toContain("policy-file");
  expect(outcome("echo {} > other.json; mytool other.json", loose)).toBe("allow");
});

test.each([
  ["README.md", "read", "allow", []],
  ["it's $HOME `a`", "read", "allow", []],
  [".env", "read", "ask", ["secret"]],
  ["~/.ssh/id_rsa", "read", "ask", ["secret"]],
  ["out/a", "read", "ask", ["outside"]],
  [".plans/new/plan.md", "write", "allow", []],
  [project.at(".plans/a.md"), "write", "allow", []],
  ["README.md", "write", "deny", ["redirect"]],
  [".plans/readme", "write", "deny", ["denied"]],
  [".plans/.git/config", "write", "deny", ["redirect"]],
  ["", "read", "ask", ["empty"]],
] as const)("checkPath(%j, %j) is %s", (path, access, decision, codes) => {
  const verdict = checkPath(path, access, policy);
  expect({ ...verdict, codes: verdict.reasons.map(({ code }) => code) }).toMatchObject({
    decision,
    codes,
    typed: path,
  });
});

test("checkPath logs its verdict, refuses if it cannot, and rejects a wrong access", () => {
  const seen: unknown[] = [];
  checkPath(".env", "read", { ...policy, onDecision: (record) => seen.push(record) });
  expect(seen).toMatchObject([{ typed: ".env", decision: "ask" }]);
  const onDecision = () => {
    throw new Error("full");
  };
  expect(checkPath("README.md", "read", { ...policy, onDecision }).reasons).toMatchObject([{ code: "internal" }]);
  expect(() => checkPath("a", "edit" as never, policy)).toThrow('access must be "read" or "write"');
});

const planned = makeProject({
  files: { ".env": "text", "a.key": "text", ".gitignore": "*.key\n", "src/a.ts": "", ".plans/old/a.md": "" },
  user: { writablePaths: [".plans"], readablePaths: ["/"] },
  tracked: [],
});

outcomes("a line that changes what its own globs find", planned.load(), {
  allow: `mkdir -p .plans/new && cat src/*.ts > .plans/new/all.md
    touch '.plans/My plan.md' && rg KEY
    rm -r .plans/old && cat src/a.ts`,
  "same-line": `touch '.plans/a .env'; find .plans -type f | xargs cat
    for i in 1 2; do find .plans -type f | xargs cat; touch '.plans/a .env'; done
    cd .plans && touch ./-R && grep KEY * ../src
    mkdir -p .plans/old/x && cd .plans/old && cat x*/../../../.en?
    mv .plans/old .plans/new; find .plans/new -type f | xargs cat`,
});

outcomes("redirects that are permitted anywhere", planned.load({ allowRedirects: true }), {
  allow: "echo dist >> .gitignore\nrg KEY > out.txt",
  "same-line": "echo > .gitignore; rg KEY\necho '!*' > .ignore; rg KEY",
  "unbounded-path": 'cd "$DIR" && echo x > config.json',
});

outcomes("a writable folder that holds the project's settings", makeProject().load({ writablePaths: ["."] }), {
  allow: "npm ls > packages.txt\ngit log > notes",
  "same-line": "echo '{}' > global.json; dotnet --version",
});
