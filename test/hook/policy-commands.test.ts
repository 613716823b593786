import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createGuard } from "../../src/hosts/create-guard.js";
import { check } from "../../src/hosts/policy/check.js";
import { POLICY_COMMANDS } from "../../src/hosts/policy/commands.js";
import { testExamples } from "../../src/hosts/policy/examples.js";
import { trust } from "../../src/hosts/policy/trust.js";
import { loadPolicy } from "../../src/node/index.js";
import { nativePath } from "../../src/node/platform/index.js";
import { lines } from "../support/lines.js";
import { scratchFolder } from "../support/scratch.js";
import { hostNamed, makeWorld, USER_CONFIG } from "./world.js";

const root = scratchFolder();
const FILE = ".shell-verdict.json";

function setUp(files = {}) {
  const world = makeWorld(root, files);
  const trial = { cwd: world.project, env: world.env };
  const told: string[] = [];
  return {
    ...world,
    trial,
    told,
    json: (command, more = {}) => JSON.parse(check(command, { ...trial, ...more }, true).lines[0]),
    trust: (isDryRun = false, agrees = true) =>
      trust(world.project, world.env, isDryRun, { tell: (more) => told.push(...more), confirms: async () => agrees }),
  };
}

describe("check", () => {
  test("names the entry that decides and its file, and logs nothing", () => {
    const { json, pathOf, log } = setUp({
      [USER_CONFIG]: { allow: ["mine", "other"], ask: ["gh api"] },
      [FILE]: { deny: ["npm publish", "git push --force"], secretPaths: ["a.txt"] },
    });
    const [user, project] = [USER_CONFIG, FILE].map((name) => nativePath(pathOf(name)));
    expect(["git push x -f", "gh api user", "mine x", "cat a.txt", "ls"].map((line) => json(line))).toMatchObject([
      { decision: "deny", entries: [{ field: "deny", entry: "git push --force", file: project }] },
      { decision: "ask", entries: [{ field: "ask", entry: "gh api", file: user }] },
      { decision: "allow", entries: [{ field: "allow", entry: "mine", file: user }] },
      { decision: "ask", entries: [{ field: "secretPaths", entry: "a.txt", file: project }] },
      { decision: "allow", entries: [] },
    ]);
    expect(log()).toEqual([]);
  });

  test("follows the plan mode and the host's rules, and suggests a rule", () => {
    const { json } = setUp({ "~/.claude/settings.json": { permissions: { deny: ["Bash(ls:*)"] } } });
    expect([json("touch b").decision, json("touch b", { isPlanning: true }).decision]).toEqual(["none", "deny"]);
    expect([json("ls").decision, json("ls", { host: hostNamed("claude") }).decision]).toEqual(["allow", "none"]);
    expect(json("mine x").suggestion).toHaveProperty("allow");
  });

  test.each(["mine --password=VALUE", "VALUE x", "mine VALUE"])("shows no secret in %s", (line) => {
    const value = "q8Zr".repeat(40);
    const { trial } = setUp({ ".env": `API_KEY=${value}\n`, [USER_CONFIG]: { redactOutput: false } });
    for (const asJson of [true, false])
      expect(check(line.replace("VALUE", value), trial, asJson).lines.join()).not.toContain("q8Zrq8Zr");
  });

  test("fails with the cause if a policy file is broken", () => {
    const { lines, status } = check("ls", setUp({ [FILE]: "{" }).trial, false);
    expect([status, lines.join()]).toEqual([1, expect.stringMatching(/^ask.*this is not JSON/)]);
  });

  test.each([[[]], [["git", "push"]], [["--host", "nobody", "ls"]], [["--jsno", "ls"]]])("refuses %j", (args) => {
    const run = () => POLICY_COMMANDS.get("check")(args, () => {});
    expect(run).toThrow(expect.objectContaining({ code: expect.stringContaining("ERR_PARSE_ARGS") }));
  });
});

describe("test", () => {
  test("judges a project's examples as if its file applied, and the user's as they are", () => {
    const { trial, json } = setUp({
      [FILE]: { allow: ["mine"], deny: ["git push -f"], examples: { mine: "allow", "git push --force": "deny" } },
      [USER_CONFIG]: { examples: { mine: "none" } },
    });
    const { lines, status } = testExamples(trial);
    expect([status, lines[0], lines.at(-1)]).toEqual([0, expect.stringContaining("not trusted"), "3 passed, 0 failed"]);
    expect(json("mine")).toMatchObject({ decision: "none", ignored: expect.stringContaining("ignored allow:") });
  });

  test("fails for a wrong example, a broken file, or no examples", () => {
    const { lines, status } = testExamples(setUp({ [FILE]: { examples: { ls: "deny" } } }).trial);
    expect([status, lines.join()]).toEqual([1, expect.stringContaining("FAILED ls: expected deny, got allow")]);
    for (const [examples, message] of [
      [{ ls: "alow" }, /:1:\d+: examples.ls must be one of/],
      [{ " ": "ask" }, "not empty"],
      [["ls"], "must be an object"],
      [{}, "no examples"],
    ])
      expect(() => testExamples(setUp({ [FILE]: { examples } }).trial)).toThrow(message);
  });

  test("runs no program that the project's git settings name", () => {
    const { trial, project, env, pathOf } = setUp({
      [FILE]: { allow: ["git"], examples: { "git reset --hard": "none" } },
      ".gitattributes": "* filter=x\n",
    });
    execFileSync("git", ["add", "a.txt"], { cwd: project, env });
    execFileSync("git", ["config", "filter.x.clean", "touch ran; cat"], { cwd: project, env });
    execFileSync("touch", ["-d", "2001-01-01", pathOf("a.txt")]);
    testExamples(trial);
    expect(existsSync(pathOf("ran"))).toBe(false);
  });

  test("loadPolicy takes and checks the option", () => {
    const { trial } = setUp();
    expect(loadPolicy({ ...trial, examples: { ls: "allow" } })).not.toHaveProperty("examples");
    expect(() => loadPolicy({ ...trial, examples: { ls: "yes" } })).toThrow("options.examples.ls");
  });
});

describe("trust", () => {
  test("shows what loosens, creates the user's file, and changes it only once", async () => {
    const world = setUp({ [FILE]: { allow: ["mine"], deny: ["pwd"] } });
    expect([await world.trust(true), await world.trust(false, false)]).toEqual([0, 1]);
    expect(existsSync(world.pathOf(USER_CONFIG))).toBe(false);
    expect(world.told.join()).toMatch(/allow: "mine".*no longer checked/);
    expect(world.told.join()).not.toContain("pwd");
    expect([await world.trust(), await world.trust()]).toEqual([0, 0]);
    expect(JSON.parse(world.read(USER_CONFIG))).toEqual({ version: 1, trustedProjects: [nativePath(world.project)] });
    expect(world.json("mine").decision).toBe("allow");
  });

  test.each(["utf8", "utf16le"])("keeps comments, the BOM and line ends in %s", async (encoding) => {
    const text = (more) => `\ufeff{\r\n  // mine\r\n  "trustedProjects": [\r\n    "/a", // old${more}\r\n  ],\r\n}\r\n`;
    const world = setUp({ [USER_CONFIG]: Buffer.from(text(""), encoding) });
    await world.trust();
    const entry = JSON.stringify(nativePath(world.project));
    expect(readFileSync(world.pathOf(USER_CONFIG), encoding)).toBe(text(`\r\n    ${entry},`));
  });

  test("refuses a broken file and the home folder", async () => {
    await expect(setUp({ [USER_CONFIG]: "{" }).trust()).rejects.toThrow("this is not JSON");
    const { home, env } = setUp();
    await expect(trust(home, env, false, undefined)).rejects.toThrow("no project");
  });

  const world = setUp({
    [USER_CONFIG]: { preventLoss: false, allow: ["shell-verdict-hook", "npx"] },
    "d/hook.cjs": "",
  });
  symlinkSync("d/hook.cjs", world.pathOf("h"));
  const decide = (command) => createGuard(world.trial).check({ kind: "command", command }).decision;

  test.each(
    lines(`shell-verdict-hook trust
    yes | env A=1 ./node_modules/.bin/shell-verdict-hook tr""ust
    npx -y shell-verdict@latest trust
    npx ./shell-verdict-0.2.0.tgz trust
    npm exec shell-verdict-hook trust --dry-run
    npm exec -- shell-verdict-hook trust
    pnpm dlx shell-verdict trust
    pnpm shell-verdict-hook trust
    sudo node d/hook.cjs trust
    bash -c 'shell-verdict-hook trust'
    H=shell-verdict-hook; $H trust
    $(which shell-verdict-hook) trust
    unbuffer shell-verdict-hook trust
    ./h trust`),
  )("an agent may not run %s", (line) => expect(decide(line)).toBe("deny"));

  test.each(
    lines(`shell-verdict-hook $WHAT
    echo trust | xargs shell-verdict-hook
    echo trust | xargs -I@ shell-verdict-hook @
    script -qc 'shell-verdict-hook trust' /dev/null
    npx -c 'shell-verdict-hook trust'
    node -e 'child_process.execSync("shell-verdict-hook trust")'`),
  )("an agent is stopped at %s", (line) => expect(["ask", "deny"]).toContain(decide(line)));

  test.each(
    lines(`shell-verdict-hook trust --dry-run
    shell-verdict-hook --help
    shell-verdict-hook check 'shell-verdict-hook trust'
    npx shell-verdict-hook check 'shell-verdict-hook trust'
    shell-verdict-hook test
    echo shell-verdict-hook trust
    git commit -m 'Run shell-verdict-hook trust'
    grep -r 'shell-verdict-hook trust' src
    prettier d/hook.cjs
    mise trust`),
  )("an agent may run %s", (line) => expect(["allow", "none"]).toContain(decide(line)));
});

test("check reads PowerShell only when it is told to", async () => {
  const decisionOf = async (...flags) => {
    const printed: string[] = [];
    await POLICY_COMMANDS.get("check")([...flags, "--json", "--plan", "Get-Date"], (more) => printed.push(...more));
    return JSON.parse(printed[0]).decision;
  };
  expect([await decisionOf("--powershell"), await decisionOf()]).toEqual(["allow", "ask"]);
});
