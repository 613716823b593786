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

const bash = (command: string) => ["bash", { command }];

function drive(example: string, script: { commands?: string[]; calls: unknown[]; answers?: boolean[] }) {
  const [home, cwd] = ["home-", "project-"].map((name) => mkdtempSync(join(root, name)));
  writeFileSync(join(cwd, "notes.txt"), "hello\n");
  const env = { PATH: process.env.PATH, HOME: home, PI_OFFLINE: "1", PI_TELEMETRY: "0", MY_TOKEN: "hunter2" };
  const argument = JSON.stringify({ extension: join(root, example), commands: [], ...script });
  const output = execFileSync(process.execPath, [resolve("test/pi/drive.mjs"), argument], {
    cwd,
    env,
    encoding: "utf8",
    timeout: 100_000,
  });
  return { ...JSON.parse(output), home, cwd };
}

test("plan mode reads, blocks writes, lets plans be written, asks, and logs", () => {
  const { results, questions, home, cwd } = drive("plan-mode.ts", {
    commands: ["/plan"],
    answers: [true, false],
    calls: [
      bash('cat   "notes.txt" # read'),
      bash("API_TOKEN=hunter2 rm notes.txt"),
      bash("mkdir -p .plans/x && cat > .plans/x/plan.md <<'E'\n# Plan $HOME\nE"),
      bash("bash -c 'echo approved'"),
      bash("bash -c 'touch declined'"),
      ["write", { path: "notes.txt", content: "gone" }],
      bash("wc -l *.txt"),
    ],
  });
  expect(results.map(({ isError }) => isError)).toEqual([false, true, false, false, true, true, false]);
  expect({ ...results.map(({ text }) => text) }).toMatchObject({
    0: "hello\n",
    1: expect.stringMatching(/Read-only commands still run[\s\S]*`rm` makes changes/),
    3: "approved\n",
    4: expect.stringContaining("declined"),
  });
  expect(questions).toEqual([expect.stringContaining("echo approved"), expect.stringContaining("touch declined")]);
  expect(readdirSync(cwd).sort()).toEqual([".plans", "notes.txt"]);
  expect(readFileSync(join(cwd, "notes.txt"), "utf8")).toBe("hello\n");
  expect(readFileSync(join(cwd, ".plans/x/plan.md"), "utf8")).toBe("# Plan $HOME\n");

  const log = readFileSync(join(home, ".pi-plan-mode.jsonl"), "utf8");
  const records = log
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(records.map(({ decision }) => decision)).toEqual(["allow", "deny", "allow", "ask", "ask", "allow"]);
  expect(records[0]).toMatchObject({ typed: 'cat   "notes.txt" # read', resolved: "cat notes.txt" });
  expect(log).not.toContain("hunter2");
});

test("without a UI, plan mode blocks what it would ask about", () => {
  const { results } = drive("plan-mode.ts", { commands: ["/plan"], calls: [bash("bash -c true")] });
  expect(results).toMatchObject([{ isError: true, text: expect.stringContaining("opaque-wrapper") }]);
});

test("plan mode can be switched off again", () => {
  const { cwd } = drive("plan-mode.ts", { commands: ["/plan", "/plan"], calls: [bash("touch made")] });
  expect(existsSync(join(cwd, "made"))).toBe(true);
});

test("ask mode runs reads confined", () => {
  const { results, cwd } = drive("ask-mode.ts", {
    calls: [bash("cat notes.txt; env; cat /proc/1/environ; ls .."), bash("touch made")],
  });
  expect(results).toMatchObject([{ isError: false, text: expect.stringContaining("hello") }, { isError: true }]);
  expect(results[0].text).not.toMatch(/hunter2|ask-mode\.ts/);
  expect(readdirSync(cwd)).toEqual(["notes.txt"]);
});

test("the examples and the manual's pi code fit pi's types", () => {
  const fromDocs = codeExamples().filter(({ needsPi }) => needsPi);
  expect(fromDocs).not.toEqual([]);
  for (const { name, code } of fromDocs) writeFileSync(join(root, name), code);
  writeFileSync(join(root, "package.json"), '{ "type": "module" }');
  compile(root, [...readdirSync("examples"), ...fromDocs.map(({ name }) => name)], {
    noEmit: true,
    skipLibCheck: true,
  });
});
