// What package managers load beyond the working directory's own files, and the flags and variables that they pass on.
import { describe, expect, test } from "vitest";
import { makeProject, outcome } from "./project.js";

type Files = Record<string, string>;

function judge(command: string, files: Files, links: Files = {}, user?: object) {
  const project = makeProject({ files: { "~/secret.json": "{}", ...files }, links, user, tracked: [] });
  return outcome(command, project.load({ allowNetwork: true }));
}

const root = (workspaces: unknown) => ({ "package.json": JSON.stringify({ name: "root", workspaces }) });
const named = (name: unknown) => JSON.stringify({ name });

describe("npm", () => {
  test.each([
    [["packages/*"]],
    [["./packages/a/"]],
    [["packages/**", "!**/test/**"]],
    [["{apps,packages}/a*"]],
    [{ packages: ["*/*"], nohoist: ["**/(a)"] }],
  ])("checks the members of %j", (patterns) => {
    const member = "packages/a/package.json";
    expect(judge("npm view -ws", { ...root(patterns), [member]: named("@a/b") })).toBe("allow");
    expect(judge("npm view -ws", { ...root(patterns), [member]: named("https://a.example/a") })).toBe("loads-npm");
    expect(judge("npm pkg get -ws", root(patterns), { [member]: "~/secret.json" })).toBe("loads-npm");
  });

  test.each(["a/b", "a@github:b/c", "..", "a.tgz", [["a"]]])("refuses a member called %j", (name) => {
    expect(judge("npm view -w a", { ...root(["a"]), "a/package.json": named(name) })).toBe("loads-npm");
  });

  test("uses the folder's name for a member that has none", () => {
    expect(judge("npm view -ws", { ...root(["*"]), "a/package.json": "{}" })).toBe("allow");
    expect(judge("npm view -ws", { ...root(["*"]), "http:a.example/package.json": "{}" })).toBe("loads-npm");
  });

  test.each(["../*", "a/../../home", "{..,a}/home", "[.][.]/home", "!!../home", "..\\home", "out", "**"])(
    "refuses %s, which leads outside, unless the project is trusted",
    (pattern) => {
      const files = { ...root([pattern]), "~/package.json": "{}" };
      expect(judge("npm ls", files, { out: "../home" })).toBe("loads-npm");
      expect(judge("npm ls", files, { out: "../home" }, { trustedProjects: ["PROJECT"] })).toBe("allow");
    },
  );

  test("accepts a member above the workspace but in the project, a broken fixture and a loop", () => {
    const files = { "app/package.json": '{ "workspaces": ["../lib/**"] }', "lib/test/package.json": "{" };
    expect(judge("cd app && npm ls", files, { "lib/loop": "." })).toBe("allow");
  });

  test("Yarn's members can have members", () => {
    const files = { ...root(["a"]), "a/package.json": '{ "workspaces": ["b"] }' };
    expect(judge("yarn workspaces list", { ...files, "a/b/package.json": "{}" })).toBe("allow");
    expect(judge("yarn workspaces list", files, { "a/b/package.json": "~/secret.json" })).toBe("loads-yarn");
  });

  test.each([
    "node_modules/b/package.json",
    "node_modules/@b/c/package.json",
    "node_modules/b/node_modules/c/package.json",
    "node_modules/.pnpm/a@1/node_modules/b/package.json",
    "node_modules/.package-lock.json",
    "member/node_modules/b/package.json",
    "lib/package.json",
  ])("refuses a link at %s where installed packages are read", (path) => {
    const files = {
      ...root(["member"]),
      "member/package.json": "{}",
      "node_modules/.pnpm/a@1/node_modules/a/package.json": "{}",
      "~/mine/package.json": "{}",
    };
    const links = {
      "node_modules/a": ".pnpm/a@1/node_modules/a",
      "node_modules/lib": "../lib",
      "node_modules/mine": "~/mine",
    };
    expect(judge("npm query '*'", { ...files, [path]: "{}" }, links)).toBe("allow");
    expect(judge("npm query '*'", files, { ...links, [path]: "~/secret.json" })).toBe("loads-npm");
    expect(judge("npm --version", files, { ...links, [path]: "~/secret.json" })).toBe("allow");
  });
});

describe("pnpm", () => {
  test.each([
    "packages:\n  # all\n  - 'apps/*' # note\n  - \"libs/**\"\n  - '!**/test/**'\n",
    "packages: # note\n- libs/a\n",
    "packages: [apps/*, 'libs/*']",
    "minimumReleaseAge: 1",
    undefined,
  ])("checks the .npmrc of the members of %j", (list) => {
    const files = { ...(list && { "pnpm-workspace.yaml": list }), "libs/a/package.json": "{}" };
    expect(judge("pnpm -r outdated", { ...files, "libs/a/.npmrc": "save-exact=true" })).toBe("allow");
    expect(judge("pnpm -r outdated", { ...files, "libs/a/.npmrc": "registry=https://a.example" })).toBe("loads-pnpm");
  });

  test("leaves the .npmrc of other packages alone, as npm does that of a member", () => {
    const files = { "a/package.json": "{}", "a/.npmrc": "registry=https://a.example" };
    expect(judge("pnpm list", files)).toBe("allow");
    expect(judge("pnpm -r list", { ...files, "pnpm-workspace.yaml": "packages: [b]" })).toBe("allow");
    expect(judge("npm ls", { ...files, ...root(["a"]) })).toBe("allow");
  });

  test.each(["\n  - ../*", " *list", "\n  - *item", "\n  - a\n    - b", "\n  - >-\n    a"])("refuses %j", (list) => {
    const files = { "pnpm-workspace.yaml": `packages:${list}`, "~/package.json": "{}" };
    expect(judge("pnpm -r list", files)).toBe("loads-pnpm");
  });
});

describe("cargo", () => {
  const command = "cargo metadata --no-deps";

  test.each([
    ['[workspace]\nmembers = ["crates/*"]', "crates/.a"],
    ['[workspace]\nmembers = ["crates/b"]', "crates"],
    ['[workspace]\nmembers = ["crates/b"]', "crates/c"],
    ['[workspace.dependencies]\na = { path = "a" }', "a"],
    ['[target."cfg(target_os = \\"linux\\")".dev-dependencies.a]\npath = "a"', "a"],
    ['[package]\nworkspace = "a"', "a"],
  ])("%j loads the manifest in %s", (text, folder) => {
    const files = { "Cargo.toml": text, "crates/b/Cargo.toml": '[dependencies]\nc.path = "../c"' };
    const link = { [`${folder}/Cargo.toml`]: "~/secret.json" };
    expect(judge(command, { ...files, [`${folder}/Cargo.toml`]: "" })).toBe("allow");
    expect(judge(command, files, link)).toBe("loads-cargo");
    expect(judge("cargo --version", files, link)).toBe("allow");
  });

  test("accepts a dependency beside the project, but no member there, and no linked folder", () => {
    const judgeWith = (text: string) => judge(command, { "Cargo.toml": text, "~/Cargo.toml": "" }, { a: "../home" });
    expect(judgeWith('dependencies.a.path = "../home"')).toBe("allow");
    expect(judgeWith('workspace.members = ["../*"]')).toBe("loads-cargo");
    expect(judgeWith('dependencies.a.path = "a"')).toBe("loads-cargo");
    expect(judgeWith('dependencies.a.path = "\\u0061"')).toBe("loads-cargo");
  });

  test.each([
    ['["-C", "link-arg=-fuse-ld=lld", "-Ctarget-feature=+crt-static"]', '["-C", "llvm-args=-load=./x.so"]'],
    ['"-D warnings -Wclippy::all --cfg tokio_unstable"', '"-D warnings --print cfg=out"'],
    ['["--cfg", "getrandom_backend=\\"wasm_js\\""]', '["--cfg", "a", "--extern", "b=./x.so"]'],
    ['["-Zshare-generics=y"]', '["-Z", "self-profile"]'],
    ["[]", '["@flags"]'],
    ['"-C opt-level=3"', '"-C incremental=out"'],
  ])("accepts the flags %s, but not %s", (harmless, harmful) => {
    for (const key of ["build.rustflags", "target.a.rustdocflags", "profile.dev.rustflags"]) {
      expect(judge(command, { ".cargo/config.toml": `${key} = ${harmless}` })).toBe("allow");
      expect(judge(command, { ".cargo/config.toml": `${key} = ${harmful}` })).toBe("loads-cargo");
    }
  });
});

test.each(["mise.toml", ".mise/config.local.toml", ".config/mise/config.local.toml", ".rtx.local.toml"])(
  "mise's [env] in %s may only set NODE_ENV",
  (file) => {
    expect(judge("node --version", { [file]: '[env]\nNODE_ENV = "test"' })).toBe("allow");
    for (const text of [
      '[env]\nNODE_OPTIONS = "--require ./x.js"',
      '[env]\nNODE_ENV = "{{ exec(command=1) }}"',
      '[[env]]\n_.path = ["bin"]',
      'env = { _ = { file = ".env" } }',
      'env_file = ".env"',
    ])
      expect(judge("node --version", { [file]: text }), text).toBe("loads-version-manager");
  },
);
