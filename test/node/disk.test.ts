// What cannot be worked out from the disk is never assumed to be harmless.
import { execFileSync } from "node:child_process";
import { mkdirSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { classify } from "../../src/index.js";
import { checkPath } from "../../src/node/index.js";
import { makeProject, outcome, outcomes } from "./project.js";

const latin1 = (text: string) => Buffer.from(text, "latin1");

describe("a link whose target is not UTF-8", () => {
  const { at, load } = makeProject({
    files: {
      "~/.ssh/id_rsa": "text",
      "docs/a.txt": "",
      ".plans/a.md": "",
      "odd/a.txt": "",
      ".ignore": "odd\nNOTES.md\n",
    },
    user: { writablePaths: [".plans"], allow: ["mytool"] },
  });
  beforeAll(() => {
    symlinkSync(at("~/.ssh/id_rsa"), latin1(at("odd/\xff")));
    for (const link of ["docs/NOTES.md", ".plans/NOTES.md"]) symlinkSync(latin1("../odd/\xff"), at(link));
  });
  outcomes("commands", load(), {
    "unresolvable-path": `
      cat docs/NOTES.md
      mytool docs/NOTES.md
      cat docs/*.md
      cat odd/*
      grep -R a docs
      find docs -name '*.md' | xargs cat
      echo a > .plans/NOTES.md`,
    allow: `
      cat docs/*.txt odd/*.txt
      mytool docs/a.txt /proc/1/exe
      grep -r a docs
      rg -L a
      find docs odd -name '*.txt' | xargs cat
      echo a > .plans/a.md`,
  });
  test("a read and a write are stopped, and a listing is not", () => {
    expect(checkPath("docs/NOTES.md", "read", load()).reasons).toMatchObject([{ code: "secret" }]);
    expect(checkPath(".plans/NOTES.md", "write", load()).reasons).toMatchObject([{ code: "denied" }]);
    expect(classify("ls docs/NOTES.md", load()).reasons).toMatchObject([{ code: "unresolvable" }]);
  });
});

test("a file whose name is not UTF-8 is judged by the rest of its name", () => {
  const { at, load } = makeProject({ files: "a/x b/x c/x" });
  for (const name of ["a/\xe9.key", "b/\xe9.txt"]) writeFileSync(latin1(at(name)), "");
  mkdirSync(latin1(at("c/\xe9")));
  for (const command of ["cat a/*", "find a -type f | xargs cat", "grep -r x a"])
    expect(outcome(command, load())).toBe("secret-search");
  for (const command of ["cat b/*", "find b -type f | xargs cat"]) expect(outcome(command, load())).toBe("allow");
  for (const command of ["cat c/**/y", "grep -r x c"]) expect(outcome(command, load())).toBe("unresolvable-path");
});

test("a path past the system's limit is not mistaken for a missing one", () => {
  const { at, link, load } = makeProject({ files: "~/.ssh/id_rsa" });
  const half = Array(12).fill("d".repeat(200)).join("/");
  mkdirSync(at(`deep/${half}`), { recursive: true });
  link(`rest/${half}/key`, "~/.ssh/id_rsa");
  link("half", `deep/${half}`);
  link("NOTES.md", `half/rest/${half}/key`);
  renameSync(at("rest"), at("half/rest"));
  onTestFinished(() => renameSync(at("half/rest"), at("rest")));
  for (const command of ["cat NOTES.md", "cat *.md", "grep -r a deep"])
    expect(outcome(command, load())).toBe("unresolvable-path");
  for (const path of [`missing/${half}/${half}`, "x".repeat(5000)])
    expect(outcome(`cat ${path}`, load())).toBe("allow");
});

test("too many links are not followed, and a loop leads nowhere", () => {
  const chain = Array.from({ length: 45 }, (_, at) => [`l${at}`, at === 44 ? ".env" : `l${at + 1}`]);
  const { load } = makeProject({ files: ".env", links: { ...Object.fromEntries(chain), a: "b", b: "a/c", here: "." } });
  expect(outcome("cat l0", load())).toBe("unresolvable-path");
  expect(outcome("cat l20", load())).toBe("secret-file");
  expect(outcome("cat here/here/l20", load())).toBe("secret-file");
  expect(outcome("cat a", load())).toBe("allow");
});

test("links that lead outside do not end the search for a secret", () => {
  const { link, load } = makeProject({ files: "~/a z/z/.env" });
  for (let count = 0; count < 2100; count++) link(`l${count}`, "~/a");
  expect(outcome("grep -R . .", load())).toBe("secret-search");
});

describe("the home folder is not a project", () => {
  const { at, home, root, env, load } = makeProject({ files: "~/notes.txt ~/new/a.txt ~/own/a.txt ~/own/src/b.txt" });
  for (const folder of [home, at("~/own")]) execFileSync("git", ["init", "-q", folder], { env });
  outcomes("below a repository of dotfiles", load({ cwd: at("~/new") }), {
    allow: "cat a.txt\nrg a",
    "outside-project": "cat ../notes.txt\ngit status\ngit diff\ngit log -p\ngit show HEAD:notes.txt",
  });
  outcomes("in a repository of its own", load({ cwd: at("~/own/src") }), {
    allow: "cat ../a.txt\ngit status\ngit diff",
  });
  outcomes("with readablePaths", load({ cwd: home, readablePaths: ["~/new"] }), {
    allow: "cat new/a.txt",
    "outside-project": "cat notes.txt\nls\ngit diff",
  });
  for (const [name, cwd] of Object.entries({ "above it": root, "at the root": "/" }))
    test(name, () => expect(outcome(`cat ${home}/notes.txt`, load({ cwd }))).toBe("outside-project"));
});

describe("ignore files", () => {
  const [RG, FD, AG, GIT] = ["rg a", "fd -tf -x cat", "ag a", "git grep --untracked a"];
  const stopped = (layout: Parameters<typeof makeProject>[0]) => {
    const { load } = makeProject({ ...layout, tracked: [] });
    return [RG, FD, AG, GIT].filter((command) => outcome(command, load()) !== "allow");
  };
  test.each<[string, string | Buffer, string[]]>([
    ["a plain line", "*.key\n", []],
    ["CRLF", "# a\r\n\r\n*.key\r\n", []],
    ["a BOM before a comment", "\ufeff# a\n*.key\n", []],
    ["a byte that is not UTF-8 before the line", latin1("# \xfc\n*.key\n"), [RG, FD]],
    ["a byte that is not UTF-8 after the line", latin1("*.key\n# \xfc\n"), []],
    ["UTF-16", Buffer.from("\ufeff*.key\n", "utf16le"), [RG, FD, AG, GIT]],
    ["a tab after the line", "*.key\t\n", [RG, FD, AG, GIT]],
    ["a tab after an exception", "*.key\n!é.key\t\n", [RG, FD, AG, GIT]],
    ["a NUL in an exception", "*.key\n!*.key\0x\n", [RG, FD, AG, GIT]],
    ["one byte for a wide character", "?.key\n", [RG, FD, AG, GIT]],
    ["two bytes in an exception", "*.key\n!??.key\n", [RG, FD, AG, GIT]],
    ["an exception in another case", "*.key\n!*.KEY\n", [GIT]],
  ])("%s", (_, text, expected) =>
    expect(stopped({ files: { ".gitignore": text, "é.key": "text" } })).toEqual(expected),
  );

  test("git does not follow a linked .gitignore", () => {
    expect(stopped({ files: { list: "*.key", "a.key": "text" }, links: { ".gitignore": "list" } })).toEqual([GIT]);
  });

  test("a file that is too large to read is assumed to ignore nothing", () => {
    expect(stopped({ files: { ".ignore": "#".repeat(2 << 20), ".gitignore": ".env", ".env": "text" } })).toEqual([
      RG,
      FD,
      AG,
    ]);
  });

  test.each<[Record<string, string>, string[]]>([
    [{ "~/.config/git/ignore": "!.keep" }, []],
    [{ "~/.config/git/ignore": "!.env" }, [RG, FD]],
    [{ "~/.gitconfig": "[core]\nexcludesFile = ~/list", "~/list": "!.e*" }, [RG, FD]],
    [{ "~/.config/git/config": "[core]\nexcludesfile = ~/list", "~/list": "!.env" }, [RG, FD]],
    [{ "~/.config/fd/ignore": "!.env" }, [FD]],
    [{ ".git/info/exclude": "!.env" }, [RG, FD]],
  ])("a hidden file under %j", (files, expected) => {
    expect(stopped({ files: { ...files, ".env": "text" } }).filter((command) => command !== GIT)).toEqual(expected);
  });

  test("ag lets an exception in one file undo another file, or --ignore", () => {
    expect(stopped({ files: { ".gitignore": "*.key", ".hgignore": "!a.*", "a.key": "text" } })).toEqual([AG]);
    const { load, write } = makeProject({ files: "a.key" });
    expect(outcome("ag --ignore '*.key' .", load())).toBe("allow");
    write("~/.agignore", "!a.*");
    expect(outcome("ag --ignore '*.key' .", load())).toBe("secret-search");
  });

  test("a flag that drops some ignore files leaves the exceptions of the others", () => {
    const { load, env, at } = makeProject({
      files: { ".ignore": "!.env", ".env": "text", "~/flags": "--no-ignore-vcs" },
    });
    expect(outcome("rg .", load({ env: { ...env, RIPGREP_CONFIG_PATH: at("~/flags") } }))).toBe("secret-search");
    expect(outcome("rg -u --ignore .", load())).toBe("secret-search");
    expect(outcome("rg -u .", load())).toBe("allow");
  });
});

outcomes("wide characters", makeProject({ files: "a/é.key b/😀.key c/e\u0301.key" }).load(), {
  "secret-search": `
    cat a/?.key
    cat a/??.key
    cat a/[a-z].key
    cat a/[!x][!x].key
    cat b/?.key
    cat b/????.key
    cat c/é*
    grep -r x a --exclude='?.key'
    grep -r x a --include='??.key'
    rg x a -g '!?.key'
    find b -name '?.key' -exec cat {} +`,
  allow: `
    cat a/?.txt b/?????.key
    grep -r x a b c --exclude='*.ke?'
    grep -r x a --exclude='é.key'
    rg x -g '*.ts'`,
});

test.each([
  ["NFC", "NFD"],
  ["NFD", "NFC"],
])("a pattern in %s matches a name in %s", (pattern, name) => {
  const folder = "clés".normalize(name);
  const { load } = makeProject({ files: `${folder}/a cles/a`, user: { secretPaths: ["clés/".normalize(pattern)] } });
  expect(outcome(`cat ${folder}/a`, load())).toBe("secret-file");
  expect(outcome("rg .", load())).toBe("secret-search");
  expect(outcome("cat cles/a", load())).toBe("allow");
});

describe.each([".ignore", ".rgignore", ".gitignore", "src/.ignore", ".git/info/exclude"])("a linked %s", (name) => {
  test.each([
    ["~/notes", "outside-project"],
    ["~/.ssh/id_rsa", "secret-file"],
    ["list", "allow"],
  ])("that leads to %s is %s for rg, which quotes its lines", (target, expected) => {
    const { at, link, load } = makeProject({ files: "src/deep/a list ~/notes ~/.ssh/id_rsa" });
    mkdirSync(at(".git"));
    link(name, at(target));
    for (const command of ["rg a", "rg a src/deep", "rg --files"]) expect(outcome(command, load())).toBe(expected);
    for (const command of ["rg a list", "rg --no-ignore a"]) expect(outcome(command, load())).toBe("allow");
  });
});

test("a linked ignore file in the home folder is trusted", () => {
  const { at, load } = makeProject({ files: "~/app/a ~/dotfiles/ignore", links: { "~/.ignore": "~/dotfiles/ignore" } });
  expect(outcome("rg a", load({ cwd: at("~/app") }))).toBe("allow");
});
