import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { beforeAll, expect, test } from "vitest";
import { devDependencies } from "../../package.json";
import { BUILT_IN } from "../../src/decide/commands/programs.js";
import * as source from "../../src/index.js";
import { codeExamples, compile } from "../support/docs.js";
import { scratchFolder } from "../support/scratch.js";

const root = scratchFolder();
const run = (cwd: string, file: string, ...args: string[]) => execFileSync(file, args, { cwd, encoding: "utf8" });
let tarball: string;

function install(name: string, ...packages: string[]) {
  const folder = join(root, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  run(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...packages);
  return folder;
}

function expectToWork(folder: string) {
  const check =
    'console.log(core.isSafeCommand("ls"), core.isSafeCommand("rm f"), typeof pi.guardBash, typeof box.confine)';
  const loading = (load: string) =>
    `const [core, pi, box] = [${load}("shell-verdict"), ${load}("shell-verdict/pi"), ${load}("shell-verdict/confine")]; ${check}`;
  expect(run(folder, "node", "-e", loading("require"))).toBe("true false function function\n");
  expect(run(folder, "node", "--input-type=module", "-e", loading("await import"))).toBe(
    "true false function function\n",
  );
  const guarding = (load: string) => `
    const guard = (${load}("shell-verdict/guard")).createGuard({ cwd: ".", env: { HOME: "/nowhere" }, host: "claude" });
    const decide = (...command) => guard.check({ kind: "command", command }, { plan: true }).decision;
    const before = decide("pwd");
    (${load}("shell-verdict")).DESTRUCTIVE_PATTERNS.push(/^pwd/);
    console.log(decide("echo", "$(rm f)"), decide("rm", "f"), before, decide("pwd"));`;
  expect(run(folder, "node", "-e", guarding("require"))).toBe("allow deny allow deny\n");
  expect(run(folder, "node", "--input-type=module", "-e", guarding("await import"))).toBe("allow deny allow deny\n");
  expect(
    run(
      folder,
      "node",
      "-p",
      'require("shell-verdict/wrappers.json").join() === require("shell-verdict").WRAPPERS.join()',
    ),
  ).toBe("true\n");
  expect(run(folder, "node_modules/.bin/shell-verdict", "ls")).toContain("Allowed");
  expect(existsSync(join(folder, "node_modules/fast-check"))).toBe(false);
}

beforeAll(() => {
  run(".", "npm", "pack", "--silent", "--pack-destination", root);
  tarball = join(root, readdirSync(root)[0]);
});

test("it installs from a tarball", () => expectToWork(install("packed", tarball)));

test("it installs from a git URL", () => expectToWork(install("cloned", `git+file://${resolve(".")}`)));

test("publint and attw pass", () => {
  expect(run(".", "npx", "publint", "--strict", tarball)).toContain("All good");
  expect(run(".", "npx", "attw", tarball, "--exclude-entrypoints", "wrappers.json", "config.schema.json")).toContain(
    "No problems found",
  );
});

// A second copy would have pattern lists of its own, and would not know the first one's compiled policies.
test("only the hook has its own copy of the core", () => {
  const holdsCore = (name: string) => readFileSync(join("dist", name), "utf8").includes("the tokenizer disagree");
  const copies = readdirSync("dist").filter((name) => !name.startsWith("hook") && holdsCore(name));
  expect(copies.map((name) => name.split(".").at(-1)).sort()).toEqual(["cjs", "js"]);
});

test.each(["js", "cjs"])("what the build stores and loads on demand equals its source, in index.%s", async (ending) => {
  const built = await import(resolve(`dist/index.${ending}`));
  expect(built.SAFE_PATTERNS).toEqual(source.SAFE_PATTERNS);
  expect(built.DESTRUCTIVE_PATTERNS).toEqual(source.DESTRUCTIVE_PATTERNS);
  expect(built.WRAPPERS).toEqual(source.WRAPPERS);
  for (const name of BUILT_IN.names()) {
    const command = `${name.toUpperCase().replace(/\W/g, "")}_X=1 ${name} --version a`;
    expect(built.classify(command)).toEqual(source.classify(command));
  }
});

test("the core bundles for a browser", () => {
  const options = { entryPoints: ["dist/index.js"], bundle: true, write: false, globalName: "shellVerdict" };
  const bundle = buildSync({ ...options, platform: "browser" }).outputFiles[0].text;
  expect(runInNewContext(`${bundle}; shellVerdict.classify("git log 'a b'").decision`)).toBe("allow");
});

test("the manual's examples compile and run", () => {
  const folder = install("manual", tarball, `fast-check@${devDependencies["fast-check"]}`);
  const examples = codeExamples().filter(({ needsPi }) => !needsPi);
  expect(examples.length).toBeGreaterThan(4);
  for (const { name, code } of examples) writeFileSync(join(folder, name), code);
  compile(
    folder,
    examples.map(({ name }) => name),
  );
  for (const { name } of examples) run(folder, "node", name.replace(/ts$/, "js"));
});
