import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { codeExamples, compile } from "../support/docs.js";
import { scratchFolder } from "../support/scratch.js";

const root = scratchFolder();
mkdirSync(join(root, "node_modules"));
symlinkSync(resolve("."), join(root, "node_modules/shell-verdict"));
symlinkSync(resolve("test/pi/node_modules/@earendil-works"), join(root, "node_modules/@earendil-works"));
cpSync("examples", root, { recursive: true });

const VALUE = "q7Lm2Xv9Rt4Kp8Zs1Wd6";
const PLACEHOLDER = "[redacted by shell-verdict: API_KEY]";

const bash = (command: string) => ["bash", { command }];

/** Runs pi with one of the examples, or else after `pi install` of this package. */
function drive(example: string | null, script: { commands?: string[]; calls: unknown[]; answers?: number[] }) {
  const [home, cwd] = ["home-", "project-"].map((name) => mkdtempSync(join(root, name)));
  writeFileSync(join(cwd, "notes.txt"), "hello\n");
  writeFileSync(join(cwd, ".env"), `KEY=hunter2\nAPI_KEY=${VALUE}\n`);
  writeFileSync(join(cwd, "deploy.sh"), `echo ${VALUE}\nexit 1\n`);
  const env = { PATH: process.env.PATH, HOME: home, PI_OFFLINE: "1", PI_TELEMETRY: "0", MY_TOKEN: "hunter2" };
  if (example === null) {
    const piEnv = { ...env, PI_CODING_AGENT_DIR: join(home, "agent") };
    execFileSync(resolve("test/pi/node_modules/.bin/pi"), ["install", resolve(".")], { cwd, env: piEnv });
  }
  const argument = JSON.stringify({ extension: example && join(root, example), commands: [], ...script });
  const output = execFileSync(process.execPath, [resolve("test/pi/drive.mjs"), argument], {
    cwd,
    env,
    encoding: "utf8",
    timeout: 100_000,
  });
  return { ...JSON.parse(output), home, cwd };
}

// The places of the answers in the dialog.
const [NO, ONCE, SESSION, ALWAYS] = [0, 1, 2, 3];

test("pi install gives a plan mode, whose prompt can always allow a command", () => {
  const { results, questions, home, cwd } = drive(null, {
    answers: [ALWAYS],
    calls: [bash("cat notes.txt"), bash("touch made"), bash("sh deploy.sh"), bash("sh deploy.sh")],
  });
  expect(results.map(({ text }) => text)).toEqual([
    "hello\n",
    expect.stringMatching(/^Blocked: `touch`/),
    expect.any(String),
    expect.stringContaining(PLACEHOLDER),
  ]);
  expect(questions).toHaveLength(1);
  expect(existsSync(join(cwd, "made"))).toBe(false);
  expect(JSON.parse(readFileSync(join(home, ".config/shell-verdict/config.json"), "utf8")).allow).toEqual([
    { command: "sh deploy.sh", exact: true },
  ]);
});

test("plan mode reads, blocks writes, lets plans be written, asks, remembers and logs", () => {
  const { results, questions, home, cwd } = drive("plan-mode.ts", {
    commands: ["/plan"],
    answers: [SESSION, NO, ONCE],
    calls: [
      bash('cat   "notes.txt" # read'),
      bash("API_TOKEN=hunter2 rm notes.txt"),
      ["write", { path: ".plans/x/plan.md", content: "# Plan\n" }],
      ["edit", { path: ".plans/x/plan.md", edits: [{ oldText: "Plan", newText: "Steps" }] }],
      bash("bash -c 'echo approved'"),
      bash("bash -c 'echo approved'"),
      ["read", { path: "@.env" }],
      ["write", { path: "notes.txt", content: "gone" }],
      bash("grep -r KEY ."),
      ["read", { path: "~/.pi-plan-mode.jsonl" }],
    ],
  });
  expect(results.flatMap(({ isError }, index) => (isError ? index : []))).toEqual([1, 6, 7, 8]);
  expect({ ...results.map(({ text }) => text) }).toMatchObject({
    0: "hello\n",
    1: expect.stringMatching(/^Blocked: `rm` makes changes.*Commands that only read still run/s),
    5: "approved\n",
    6: expect.stringContaining("declined"),
    7: expect.stringContaining(".plans"),
    8: expect.stringContaining("--exclude=.env"),
  });
  expect(JSON.stringify(results.slice(2))).not.toContain("hunter2");
  expect(questions).toEqual(["echo approved", "secret", "outside"].map((text) => expect.stringContaining(text)));
  expect(readFileSync(join(cwd, "notes.txt"), "utf8")).toBe("hello\n");
  expect(readFileSync(join(cwd, ".plans/x/plan.md"), "utf8")).toBe("# Steps\n");

  const records = readFileSync(join(home, ".pi-plan-mode.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(records[0]).toMatchObject({ tool: "bash", typed: 'cat   "notes.txt" # read', resolved: "cat notes.txt" });
  expect(records.slice(4, 7)).toMatchObject([
    { decision: "ask", approved: true },
    { approved: true, remembered: true },
    { tool: "read", approved: false },
  ]);
});

test("without a UI, plan mode blocks what it would ask about", () => {
  const { results } = drive("plan-mode.ts", { commands: ["/plan"], calls: [bash("bash -c true")] });
  expect(results).toMatchObject([
    { isError: true, text: expect.stringMatching(/^Blocked: `bash`.*nobody can be asked/s) },
  ]);
});

test("plan mode can be switched off again", () => {
  const { cwd } = drive("plan-mode.ts", { commands: ["/plan", "/plan"], calls: [bash("touch made")] });
  expect(existsSync(join(cwd, "made"))).toBe(true);
});

test("while the mode is off, output is redacted and the placeholder cannot be written back", () => {
  const { results, cwd } = drive("plan-mode.ts", {
    calls: [
      bash("sh deploy.sh"),
      ["read", { path: "deploy.sh" }],
      ["write", { path: "deploy.sh", content: `echo ${PLACEHOLDER}\n` }],
      ["edit", { path: "deploy.sh", edits: [{ oldText: "exit 1", newText: "exit 0" }] }],
    ],
  });
  expect(results).toMatchObject([
    { isError: true, text: expect.stringContaining(PLACEHOLDER) },
    { isError: false, text: `echo ${PLACEHOLDER}\nexit 1\n` },
    { isError: true, text: expect.stringContaining("placeholder") },
    { isError: false },
  ]);
  expect(JSON.stringify(results)).not.toContain(VALUE);
  expect(readFileSync(join(cwd, "deploy.sh"), "utf8")).toBe(`echo ${VALUE}\nexit 0\n`);
});

test("plan mode redacts all but the call that the person approved, and runs what only might show a secret", () => {
  const { results, questions } = drive("plan-mode.ts", {
    commands: ["/plan"],
    answers: [ONCE],
    calls: [bash("cat .env"), bash("cat deploy.sh"), bash("ps -ef")],
  });
  expect(results.map(({ isError }) => isError)).toEqual([false, false, false]);
  expect(results[0].text).toContain(VALUE);
  expect(results[1].text).toContain(PLACEHOLDER);
  expect(questions).toHaveLength(1);
});

test("replay finds the calls in pi's transcript", () => {
  const { home } = drive("plan-mode.ts", {
    calls: [bash("cat notes.txt"), bash("touch made"), ["read", { path: ".env" }]],
  });
  const output = execFileSync(process.execPath, [resolve("dist/hook.cjs"), "replay", "--json"], {
    env: { HOME: home },
    encoding: "utf8",
  });
  expect(JSON.parse(output)).toMatchObject({
    hosts: { pi: 3 },
    counts: { allow: 1, none: 1, ask: 1, deny: 0 },
    skipped: { count: 0 },
  });
});

test("ask mode runs reads confined", () => {
  const { results, cwd } = drive("ask-mode.ts", {
    calls: [bash("cat notes.txt; stat -c %F .env"), bash("touch made"), ["write", { path: ".plans/a", content: "" }]],
  });
  expect(results).toMatchObject([{ text: "hello\ncharacter special file\n" }, { isError: true }, { isError: true }]);
  expect(readdirSync(cwd).sort()).toEqual([".env", "deploy.sh", "notes.txt"]);
});

test("the examples and the manual's pi code fit pi's types", () => {
  const fromDocs = codeExamples().filter(({ needsPi }) => needsPi);
  expect(fromDocs).not.toEqual([]);
  for (const { name, code } of fromDocs) writeFileSync(join(root, name), code);
  writeFileSync(join(root, "package.json"), '{ "type": "module" }');
  compile(root, ["ask-mode.ts", "plan-mode.ts", ...fromDocs.map(({ name }) => name)], {
    noEmit: true,
    skipLibCheck: true,
  });
});
