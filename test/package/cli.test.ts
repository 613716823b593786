import { spawnSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { version } from "../../package.json";
import { scratchFolder } from "../support/scratch.js";

const folder = scratchFolder();
const cli = (args: string[], input: string | Buffer = "") =>
  spawnSync(process.execPath, ["dist/cli.js", ...args], { input, encoding: "utf8", maxBuffer: 1 << 24 });

test.each([
  [["ls"], 0],
  [["make"], 1],
  [["rm f"], 2],
  [[""], 1],
  [["ls *", "--allow-unresolved"], 0],
  [["ls $(pwd)", "--allow-command-substitution"], 0],
  [["ls > f", "--allow-redirects"], 0],
  [["curl example.com"], 0],
  [["curl example.com", "--no-allow-network"], 1],
  [["ls", "src"], 64],
  [["--frobnicate", "ls"], 64],
  [["--tools", "missing.json", "ls"], 64],
])("%j exits with %i", (args, status) => expect(cli(args).status).toBe(status));

test.each([
  ["git push -f", "there is no flag -f; give the command as one argument, in quotes"],
  ["shutdown -h", "in quotes"],
  ["sort -V notes.txt", "in quotes"],
  ["--polcy ls", 'did you mean "--policy"?'],
  ["--tools missing.json ls", "missing.json: there is no such file or folder"],
  ["--tools src ls", "src: it is a folder"],
])("the arguments %s are wrong usage, and the message says why", (line, message) => {
  expect(cli(line.split(" "))).toMatchObject({ status: 64, stdout: "", stderr: expect.stringContaining(message) });
});

test("it marks the offending part, or prints JSON, help or the version", () => {
  expect(cli(["ls; rm f"]).stdout).toContain("    ls; rm f\n        ^^\n");
  const { stdout } = cli(["--json", "ls '\u202e\x9b'"]);
  expect(JSON.parse(stdout)).toMatchObject({ decision: "allow", typed: "ls '\u202e\x9b'" });
  expect(stdout).toMatch(/^[ -~]+\n$/);
  expect(cli(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("--tools FILE") });
  expect(cli(["--version"]).stdout).toBe(`${version}\n`);
});

const asSaved = (text: string) => [
  text,
  `\ufeff${text}`,
  `\n${text}\n\n`.replaceAll("\n", "\r\n"),
  Buffer.from(`\ufeff${text}`, "utf16le"),
];

test("standard input and schemas read alike however they were saved", () => {
  for (const input of asSaved("ls\npwd\n")) expect(JSON.parse(cli(["--json"], input).stdout).resolved).toBe("ls\npwd");
  for (const content of asSaved('{\n"mine": { "flags": "-a" }\n}')) {
    writeFileSync(join(folder, "tools.json"), content);
    expect(cli(["--tools", join(folder, "tools.json"), "mine -a"]).status).toBe(0);
  }
});

test("a carriage return that could move the end of a command is refused", () => {
  for (const [input, status] of Object.entries({ "ls \\\r\nrm f\r\n": 2, "ls\r\npwd\n": 1 }))
    expect(cli([], input)).toMatchObject({ status, stdout: expect.stringContaining("carriage return") });
});

test("the error for a malformed file names the mistake", () => {
  writeFileSync(join(folder, "bad.json"), '{ "mine": { "flag": "-a" } }');
  expect(cli(["--tools", join(folder, "bad.json"), "ls"])).toMatchObject({
    status: 64,
    stderr: expect.stringContaining("tools.mine.flag"),
  });
  expect(cli([], Buffer.from([0x6c, 0xe9]))).toMatchObject({
    status: 64,
    stderr: expect.stringContaining("not UTF-8"),
  });
});

test("--policy judges by the current folder, says what it ignored, and stops at a mistake", () => {
  const cwd = mkdtempSync(join(folder, "project-"));
  const judge = (...args: string[]) =>
    spawnSync(process.execPath, [resolve("dist/cli.js"), "--policy", ...args], {
      cwd,
      env: { HOME: folder },
      encoding: "utf8",
    });
  writeFileSync(join(cwd, ".env"), "KEY=1\n");
  expect(judge("cat *.md")).toMatchObject({ status: 0, stderr: "" });
  expect(judge("cat .en*")).toMatchObject({ status: 1, stdout: expect.stringMatching(/^Needs approval: .*secret/) });
  expect(JSON.parse(judge("--json", "cat a").stdout).segments[0].actions).toMatchObject([{ kind: "read", path: "a" }]);

  writeFileSync(join(cwd, ".shell-verdict.json"), '{ "allow": ["make"] }');
  expect(judge("make")).toMatchObject({ status: 1, stderr: expect.stringContaining("ignored allow") });
  writeFileSync(join(cwd, ".shell-verdict.json"), '{ "denny": [] }');
  expect(judge("ls")).toMatchObject({ status: 64, stdout: "", stderr: expect.stringContaining('did you mean "deny"') });
});

test("50 MB on standard input is refused without being read", () => {
  expect(cli([], Buffer.alloc(50_000_000, "a"))).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("characters long"),
    error: { code: "EPIPE" },
  });
});
