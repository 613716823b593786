import { expect, test } from "vitest";
import { classify } from "../../src/index.js";
import { makeProject, outcome, outcomes } from "./project.js";

const project = makeProject({
  files: {
    ...Object.fromEntries(
      `.env .env.example README.md src/a.ts src/b.py config/.env config/app.json certs/tls.key vault/db.txt
      node_modules/a/test.key .venv/lib/a.pem`
        .split(/\s+/)
        .map((name) => [name, "KEY\n"]),
    ),
    ".gitignore": ".env\n*.key\nvault/\nnode_modules/\n.venv/\n",
  },
  links: { "docs/settings.txt": "../.env" },
  tracked: ["src", "README.md", ".env.example"],
  project: { secretPaths: ["vault/"] },
});
const policy = project.load();

outcomes("searches", policy, {
  allow: `
    grep -rn KEY src node_modules .venv docs
    grep -rn KEY . --include='*.ts'
    grep -rn KEY . --include=*.ts
    grep -r KEY --include=*.{ts,py}
    grep -rn KEY . --exclude=.env --exclude='*.key' --exclude-dir=vault
    ls | grep KEY
    rg KEY
    rg --hidden KEY
    rg KEY config certs
    rg -uu -tts KEY
    rg -uu -g '*.{ts,py}' KEY
    rg -uu -g 'src/**' KEY
    rg -uu --max-depth 0 KEY .
    rg --files -uu
    ls | rg -uu KEY
    ag KEY
    git grep KEY
    git grep --untracked KEY
    git grep --no-index KEY -- '*.ts'
    diff -r src node_modules`,
  "secret-search": `
    grep -rn KEY .
    grep -r KEY
    grep -r --exclude-dir='.*' KEY
    grep -r --exclude-dir=config KEY config/
    ls | grep -r KEY
    grep -d recurse KEY config
    grep -R KEY docs
    grep KEY certs
    grep -r KEY . --exclude=a --include='*.ts'
    grep -r KEY config --exclude=.env --include='.e*'
    rg -uu KEY
    rg -uu KEY < /dev/null
    rg --no-ignore KEY
    rg -g .env KEY
    rg -g '*' KEY
    rg -uu -g '!./config/*' KEY config
    ag -a --ignore '*.key' KEY certs
    rg -u -tsh KEY config
    rg -L KEY docs
    rg KEY vault
    ag -u KEY
    git grep --no-index KEY
    diff -rN src config`,
});

outcomes("lists of names", policy, {
  allow: `
    find src -name '*.ts' | xargs wc -l
    find . -name '*.ts' -print0 | xargs -0 cat
    find . -name '*.ts' | grep -v test | xargs wc -l
    find src -type f -exec head {} +
    find docs -type f -exec cat {} +
    find . \\( -name '*.ts' -o -name '*.py' \\) -exec cat {} +
    find . -name config -prune -o -name '*.json' -exec cat {} +
    find . -name .env
    rg -l KEY | xargs cat
    grep -rl KEY src | xargs cat
    git ls-files | xargs grep KEY
    fd -e ts -x cat
    fd -HI -e ts | xargs cat
    cat $(find src -name '*.ts')`,
  "secret-search": `
    find . -type f | xargs cat
    find docs -name '*.txt' -exec cat {} +
    find . -name '*.ts' -o -exec cat {} +
    find . -exec cat {} + -name '*.ts'
    find . -name config | xargs grep -r KEY
    find src | xargs grep -r KEY
    rg --files -uu | xargs cat
    git ls-files -o | xargs cat
    fd -HI env -x cat`,
  "unbounded-path": `
    find src -printf '%p/../.env\\n' | xargs cat
    find src | sed s/a/b/ | xargs cat
    find src -exec cat {}/../.env ';'`,
});

test.each([
  "grep -rn KEY .",
  "grep -R KEY .",
  "grep -rn KEY . --include='.env*'",
  "grep -r KEY ./*",
  "rg -uu KEY",
  "rg -uuL --iglob '*' KEY",
  "ag -U --hidden KEY",
  "git grep --no-index KEY -- .",
  "diff -rN src .",
])("the hint for %s gives a command that is allowed", (command) => {
  const hint = classify(command, policy).reasons.find(({ code }) => code === "secret")?.hint;
  expect(hint).toMatch(/^To skip/);
  expect(outcome(`${command} ${hint?.replace(/^.*?: /, "")}`, policy)).toBe("allow");
});

test("a hint joins many names by their kind, and quotes what the disk supplies", () => {
  const { load, write } = makeProject();
  for (let count = 0; count < 20; count++) write(`keys/${count}.key`);
  write("odd/a'$(b).key");
  const hintFor = (command: string) => classify(command, load()).reasons[0]?.hint;
  expect(hintFor("grep -r . keys")).toMatch(/: --exclude='\*\.key'$/);
  expect(hintFor("grep -r . odd")).toMatch(/: --exclude='a\?\?\?b\?\.key'$/);
});

test("a glob's hint names the other matches", () => {
  expect(classify("cat .env*", policy).reasons[0]?.hint).toBe("Name the other matches instead: .env.example");
});

test("outside a repository, git diff compares folders", () => {
  const files = "a/.env b/c";
  expect(outcome("git diff a b", makeProject({ files }).load())).toBe("secret-search");
  expect(outcome("git diff a b", makeProject({ files, tracked: [] }).load())).toBe("allow");
});

test("a name with a blank is split by xargs", () => {
  const odd = makeProject({
    files: { ".env": "text", "src/a .env": "text" },
    user: { secretPaths: ["!a .env"] },
  }).load();
  expect(outcome("find src -type f -print0 | xargs -0 cat", odd)).toBe("allow");
  expect(outcome("find src -type f | xargs cat", odd)).toBe("secret-search");
});

test("git searches a secret that is tracked, even if it is ignored", () => {
  const { load } = makeProject({ files: { ".gitignore": ".env", "a/.env": "text", "b/c": "" }, tracked: ["."] });
  for (const command of ["git grep .", "git grep . HEAD", "git ls-files | xargs cat"])
    expect(outcome(command, load())).toBe("secret-search");
  for (const command of ["git grep . -- b", "git grep . -- ':!a'"]) expect(outcome(command, load())).toBe("allow");
});

test("rg applies .gitignore only in a repository, and a ! line brings a hidden file back", () => {
  expect(outcome("rg .", makeProject({ files: { ".gitignore": "*.key", "a.key": "text" } }).load())).toBe(
    "secret-search",
  );
  expect(outcome("rg .", makeProject({ files: { ".ignore": "!.env", ".env": "text" } }).load())).toBe("secret-search");
});

test("the user's file of rg flags is applied", () => {
  const { load, env, at } = makeProject({
    files: { ".env": "text", "~/wide": "--hidden\n", "~/plain": "--smart-case\n--glob=!dist\n" },
  });
  const under = (file: string) => load({ env: { ...env, RIPGREP_CONFIG_PATH: at(file) } });
  expect(outcome("rg .", under("~/wide"))).toBe("secret-search");
  expect(outcome("rg --no-config .", under("~/wide"))).toBe("allow");
  expect(outcome("rg .", under("~/plain"))).toBe("allow");
});

test("the searches of one verdict share a limit, and the refusal says so", () => {
  const { load, write } = makeProject();
  for (let count = 0; count < 1000; count++) write(`src/${count}`);
  const line = (searches: number) => Array(searches).fill("grep -r a src").join(";");
  const limited = load();
  expect(classify(line(600), limited).reasons[0]).toMatchObject({
    code: "secret",
    rule: "walk-limit",
    message: expect.stringContaining("500,000 entries"),
  });
  expect(outcome(line(10), limited)).toBe("allow");
});
