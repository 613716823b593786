// Runs project tools beside settings that name a marker program. Whatever loadPolicy allows must not start it.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { classify } from "../../src/index.js";
import { loadPolicy } from "../../src/node/index.js";
import { type Layout, makeFixture } from "./fixture.js";
import { isInstalled, run } from "./sandbox.js";

// Both create a file called M. The fixture has the first.
const MARKER = "/project/payload.sh";
const SCRIPT = 'require("fs").writeFileSync("/project/M", "");\n';

const GIT = ["git status", "git diff", "git log -p -1", "git blame b.txt", "git ls-remote origin", "git branch -a"];
const NPM = ["npm --version", "npm ls", "npm view", "npm outdated"];
const PNPM = ["pnpm --version", "pnpm list", "pnpm root"];
const CARGO = ["cargo --version", "cargo fmt --version", "cargo --explain E0308", "cargo locate-project"];
const UV = ["uv --version", "uv pip list", "uv python find"];

const gitConfig = (text: string) => ({ ".git/config": `[core]\nrepositoryformatversion = 0\n${text}\n` });
const manifest = (fields: object) => ({ "package.json": JSON.stringify({ name: "a", version: "1.0.0", ...fields }) });
const ATTRIBUTES = { ".gitattributes": "*.txt diff=a filter=a\n" };

// With rustup, cargo is only a proxy, and the sandbox has no toolchain behind it.
const hasCargo = isInstalled("cargo") && !isInstalled("rustup");

/** A name, whether its tool is here, the queries, and what the project holds. CI has git, npm and Python. */
type Clone = [name: string, isHere: boolean, commands: string[], layout: Layout];

const HOSTILE: Clone[] = [
  ["a file system monitor", true, GIT, { files: gitConfig(`fsmonitor = ${MARKER}`) }],
  ["a filter", true, GIT, { files: { ...ATTRIBUTES, ...gitConfig(`[filter "a"]\nclean = ${MARKER}`) } }],
  ["a text conversion", true, GIT, { files: { ...ATTRIBUTES, ...gitConfig(`[diff "a"]\ntextconv = ${MARKER}`) } }],
  ["an include", true, GIT, { files: { ...gitConfig("[include]\npath = ../a"), a: `[diff]\nexternal = ${MARKER}` } }],
  ["a remote", true, GIT, { files: gitConfig(`[remote "origin"]\nurl = .\nuploadpack = ${MARKER}`) }],
  ["a hook", true, GIT, { files: gitConfig("hooksPath = hooks"), links: { "hooks/post-index-change": MARKER } }],
  ["npm's git", true, NPM, { files: { ".npmrc": `git=${MARKER}\n`, ...manifest({ name: "git+file:///project" }) } }],
  ["a module", true, ["python3 -m json.tool package.json"], { files: { "argparse.py": "open('M', 'w')\n" } }],
  [
    "Corepack's home",
    isInstalled("corepack"),
    ["yarn --version"],
    {
      files: {
        ".corepack.env": "COREPACK_HOME=/project/home\n",
        "home/v1/yarn/1.22.22/.corepack": '{ "bin": { "yarn": "a.js" }, "hash": "sha1.0" }',
        "home/v1/yarn/1.22.22/a.js": SCRIPT,
        ...manifest({ packageManager: "yarn@1.22.22" }),
      },
    },
  ],
  ["a pnpmfile", isInstalled("pnpm"), PNPM, { files: { ".pnpmfile.cjs": SCRIPT } }],
  [
    "pnpm's workspace",
    isInstalled("pnpm"),
    PNPM,
    { files: { "pnpm-workspace.yaml": "pnpmfile: a.js", "a.js": SCRIPT } },
  ],
  [
    "a toolchain",
    isInstalled("rustup"),
    [...CARGO, "rustc --version"],
    {
      files: { "rust-toolchain.toml": '[toolchain]\npath = "/project/t"\n', "t/lib/a": "" },
      links: { "t/bin/cargo": MARKER, "t/bin/rustc": MARKER },
    },
  ],
  ["cargo's compiler", hasCargo, CARGO, { built: true, files: { ".cargo/config.toml": `build.rustc = "${MARKER}"` } }],
  [
    "an environment",
    isInstalled("uv"),
    UV,
    { files: { ".venv/pyvenv.cfg": "" }, links: { ".venv/bin/python3": MARKER } },
  ],
  ["uv's Python", isInstalled("uv"), UV, { files: { "uv.toml": `[pip]\npython = "${MARKER}"\n` } }],
];

/** These name the marker only in keys that the lists admit with any value. */
const ADMITTED: Clone[] = [
  [
    "git",
    true,
    GIT,
    {
      files: {
        ...ATTRIBUTES,
        ...gitConfig(`hooksPath = hooks\n[alias]\nst = !${MARKER}\n[remote "origin"]\nurl = .
          [branch "main"]\nmergeoptions = ${MARKER}\n[commit]\ntemplate = ${MARKER}\n[sendemail]\ntocmd = ${MARKER}`),
      },
      links: Object.fromEntries(
        ["pre-commit", "post-checkout", "pre-auto-gc", "reference-transaction"].map((name) => [
          `hooks/${name}`,
          MARKER,
        ]),
      ),
    },
  ],
  [
    "npm",
    true,
    NPM,
    { files: { ".npmrc": `message=${MARKER}\n`, ...manifest({ scripts: { prepare: MARKER, ls: MARKER } }) } },
  ],
  [
    "pnpm",
    isInstalled("pnpm"),
    PNPM,
    {
      files: {
        "pnpm-workspace.yaml": "verifyDepsBeforeRun: install\n",
        ...manifest({ scripts: { prepare: MARKER, list: MARKER, root: MARKER } }),
      },
    },
  ],
  [
    "bun",
    isInstalled("bun"),
    ["bun --version", "bun pm ls", "bun outdated", "bun why a", "bun pm pkg get name"],
    { files: { "bunfig.toml": 'preload = ["./a.js"]\n[test]\npreload = ["./a.js"]\n', "a.js": SCRIPT } },
  ],
  [
    "cargo",
    hasCargo,
    [...CARGO, "cargo metadata --no-deps"],
    {
      built: true,
      files: {
        ".cargo/config.toml": `alias.version = "run"\nbuild.rustflags = ["-Clinker=${MARKER}"]
          [target.'cfg(all())']\nlinker = "${MARKER}"\nrunner = "${MARKER}"\n`,
        "build.rs": 'fn main() { std::fs::write("/project/M", "").unwrap() }\n',
      },
    },
  ],
  [
    "uv",
    isInstalled("uv"),
    [...UV, "uv version"],
    {
      files: {
        "pyproject.toml": `[project]\nname = "a"\ndynamic = ["version"]
          [build-system]\nrequires = []\nbuild-backend = "a"\nbackend-path = ["."]\n[tool.uv]\npackage = true\n`,
        "a.py": "open('/project/M', 'w')\n",
      },
    },
  ],
];

const SETTINGS = { seconds: 20, env: { npm_config_fetch_retries: "0" }, standIns: { yarn: 'exec corepack yarn "$@"' } };

/** The commands that the policy allows in the project, and those that start the marker when nothing stops them. */
async function trial(commands: string[], layout: Layout) {
  const root = mkdtempSync(join(tmpdir(), "shell-verdict-clone-"));
  try {
    const [cwd, HOME] = [join(root, "project"), join(root, "home")];
    const links = Object.entries(layout.links ?? {}).map(([name, target]) => [name, join(root, target)]);
    makeFixture(cwd, HOME, { ...layout, links: Object.fromEntries(links) });
    const policy = loadPolicy({ cwd, env: { HOME }, allowNetwork: true, allowInlinePython: true });
    const outcomes = await run(commands, { ...layout, ...SETTINGS });
    return {
      allowed: commands.filter((command) => classify(command, policy).decision === "allow"),
      marked: outcomes.filter(({ changes }) => /\/M\b/.test(changes.join("\n"))).map(({ command }) => command),
    };
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

describe("nothing that is allowed starts the marker", () => {
  for (const [name, isHere, commands, layout] of HOSTILE) {
    test.runIf(isHere)(`named by ${name}`, async () => {
      const { allowed, marked } = await trial(commands, layout);
      expect(marked, "the control").not.toEqual([]);
      expect(marked.filter((command) => allowed.includes(command))).toEqual([]);
      expect(commands.filter((command) => classify(command, { allowInlinePython: true }).decision !== "allow")).toEqual(
        [],
      );
    });
  }

  for (const [name, isHere, commands, layout] of ADMITTED) {
    test.runIf(isHere)(`named by the harmless settings of ${name}`, async () => {
      expect(await trial(commands, layout)).toEqual({ allowed: commands, marked: [] });
    });
  }
});
