// The fixtures follow the transcripts that the real hosts write in test/hosts and test/pi.

import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync, symlinkSync, utimesSync } from "node:fs";
import { expect, test } from "vitest";
import { review } from "../../src/hosts/review/command.js";
import { LONGEST_LINE } from "../../src/hosts/review/json-lines.js";
import { replay } from "../../src/hosts/review/replay.js";
import { nativePath } from "../../src/node/platform/index.js";
import { scratchFolder } from "../support/scratch.js";
import { makeWorld, USER_CONFIG } from "./world.js";

const root = scratchFolder();
const timestamp = "2020-03-01T12:00:00.000Z";
const CLAUDE = "~/.claude/projects/-app/a.jsonl";

const claudeUse = (cwd, name, input, fields = {}) => ({
  type: "assistant",
  cwd,
  timestamp,
  message: { role: "assistant", content: [{ type: "tool_use", id: "toolu_1", name, input }] },
  ...fields,
});
const codexItem = (payload) => ({ timestamp, type: "response_item", payload: { call_id: "call_1", ...payload } });
const codexUse = (input) =>
  codexItem({ type: "function_call", name: "exec_command", arguments: JSON.stringify(input) });

const RECORDS = {
  claude: (cwd, commands) => commands.map((command) => claudeUse(cwd, "Bash", { command })),
  codex: (cwd, commands) => [{ type: "session_meta", payload: { cwd } }, ...commands.map((cmd) => codexUse({ cmd }))],
  pi: (cwd, commands) => [
    { type: "session", version: 3, cwd },
    ...commands.map((command) => ({
      type: "message",
      timestamp,
      message: { role: "assistant", content: [{ type: "toolCall", id: "1", name: "bash", arguments: { command } }] },
    })),
  ],
};
const lines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

function worldWith(commands, files = {}) {
  const world = makeWorld(root, files);
  world.write(CLAUDE, lines(RECORDS.claude(world.project, commands)));
  return world;
}
const textOf = (env, flags = {}) => review("replay", [], flags, env).join("\n");

test.each([
  ["claude", CLAUDE, {}],
  ["claude", "~/other/projects/-app/a/subagents/agent-1.jsonl", { CLAUDE_CONFIG_DIR: "~/other" }],
  ["codex", "~/.codex/sessions/2020/03/01/rollout-a.jsonl", {}],
  ["codex", "~/other/archived_sessions/rollout-a.jsonl", { CODEX_HOME: "~/other" }],
  ["pi", "~/.pi/agent/sessions/--app--/a.jsonl", {}],
  ["pi", "~/other/sessions/--app--/a.jsonl", { PI_CODING_AGENT_DIR: "~/other" }],
  ["pi", "~/other/a.jsonl", { PI_CODING_AGENT_SESSION_DIR: "~/other" }],
])("it judges %s's calls in %s, runs none and logs none", (host, file, variables) => {
  const { env, project, write, pathOf } = makeWorld(root, { ".shell-verdict.json": { deny: ["git tag"] } });
  for (const [name, path] of Object.entries(variables)) env[name] = pathOf(path);
  write(file, lines(RECORDS[host](project, ["ls", "ls", `touch ${pathOf("made")}`, "cat .env", "git tag v1"])));
  expect(JSON.parse(textOf(env, { json: true }))).toMatchObject({
    counts: { allow: 2, none: 1, ask: 1, deny: 1 },
    hosts: { [host]: 5 },
    promptsSaved: host === "claude" ? 2 : 0,
    stopped: [{ code: "secret", example: "cat .env" }, { code: "denied" }],
  });
  expect(["made", "~/.local"].filter((name) => existsSync(pathOf(name)))).toEqual([]);
});

test("it follows Claude Code's plan mode and folder, and passes over tools that are not guarded", () => {
  const { env, project, write, pathOf } = makeWorld(root);
  const edit = claudeUse(project, "Write", { file_path: "x", content: "" });
  write(
    CLAUDE,
    lines([
      { type: "user", cwd: project, permissionMode: "plan", message: { content: "go" } },
      edit,
      { type: "attachment", attachment: { type: "plan_mode_exit" } },
      edit,
      claudeUse(pathOf("src"), "Read", { file_path: "../.env" }),
      claudeUse(project, "WebSearch", {}),
      claudeUse(project, "constructor", {}),
    ]),
  );
  expect(replay([], env).counts).toEqual({ allow: 0, none: 1, ask: 1, deny: 1 });
});

test("it follows Codex's plan mode, workdir and patches", () => {
  const { env, project, write, pathOf } = makeWorld(root);
  const turn = (mode) => ({ type: "turn_context", payload: { cwd: project, collaboration_mode: { mode } } });
  const input = "*** Begin Patch\n*** Add File: x\n+a\n*** End Patch";
  const patch = codexItem({ type: "custom_tool_call", name: "apply_patch", input });
  write(
    "a.jsonl",
    lines([turn("plan"), patch, turn("default"), patch, codexUse({ cmd: "cat ../a.txt", workdir: "src" })]),
  );
  expect(replay([pathOf("a.jsonl")], env).counts).toEqual({ allow: 1, none: 1, ask: 0, deny: 1 });
});

test("each suggestion approves the calls that it counts, and none unprotects a secret", () => {
  const commands = ["frobnicate lint", "ls; frobnicate lint", "curl -s https://example.com/a", "cat .env", "rm a.txt"];
  const { env, write } = worldWith(commands);
  const { suggestions } = replay([], env);
  expect(suggestions.map(({ config }) => config)).toEqual([
    { allow: [{ command: "frobnicate lint", exact: true }] },
    { allowedHosts: ["example.com"] },
  ]);
  for (const { config, count } of suggestions) {
    write(USER_CONFIG, config);
    expect(replay([], env).counts.allow).toBe(count);
  }
});

test("no secret is shown, even with redaction off", () => {
  const value = "q7Lm2Xv9Rt4Kp8Zs1Wd6";
  const commands = ["frobnicate --token=hunter2", "TOKEN=hunter2 hunter2", `frobnicate ${value}`, `${value} x`];
  const { env } = worldWith(commands, { ".env": `API_KEY=${value}\n`, [USER_CONFIG]: { redactOutput: false } });
  expect(textOf(env)).toMatch(/4 would be left.*frobnicate --token=\*\*\*/s);
  expect(textOf(env) + textOf(env, { json: true })).not.toMatch(/hunter2|q7Lm|Zs1Wd6/);
});

test("a loss is found without running the repository's programs or changing its index", () => {
  const { env, project, write, pathOf } = worldWith(["git reset --hard"]);
  const git = (...args) => execFileSync("git", args, { cwd: project, env });
  git("add", "a.txt", "src");
  utimesSync(pathOf("src/b.ts"), 1, 1);
  const index = readFileSync(pathOf(".git/index"));
  expect(replay([], env).stopped).toMatchObject([{ code: "loss" }]);
  write("spy.sh", `#!/bin/sh\ntouch ${pathOf("ran")}\n`);
  chmodSync(pathOf("spy.sh"), 0o755);
  git("config", "core.fsmonitor", pathOf("spy.sh"));
  expect(replay([], env).counts.allow).toBe(0);
  expect([existsSync(pathOf("ran")), readFileSync(pathOf(".git/index"))]).toEqual([false, index]);
});

test("a folder that is gone is judged without its files, and counted", () => {
  const { env, write, pathOf } = makeWorld(root, { [USER_CONFIG]: { deny: ["git tag"] } });
  write(CLAUDE, lines(RECORDS.claude(pathOf("~/gone"), ["cat a.txt", "cat .env", "git tag v1"])));
  expect(replay([], env)).toMatchObject({ counts: { allow: 1, none: 0, ask: 1, deny: 1 }, inMissingFolders: 3 });
});

test("a broken policy file is named as the cause", () => {
  expect(textOf(worldWith(["ls"], { ".shell-verdict.json": "{" }).env)).toMatch(/1 ask: .*\.shell-verdict\.json/);
});

test("a call that a forked session has copied counts once, and a link does not loop", () => {
  const { env, write, read, pathOf } = worldWith(["ls", "ls"]);
  write("~/.claude/projects/-app/b.jsonl", read(CLAUDE));
  symlinkSync("..", pathOf("~/.claude/projects/-app/up"));
  expect(replay([], env)).toMatchObject({ transcripts: 2, counts: { allow: 2 } });
});

test("broken and huge lines are counted, and a BOM, CRLF, blank lines and UTF-16 change nothing", () => {
  const { env, project, write, read } = worldWith(["echo é"]);
  const good = read(CLAUDE).trim();
  const bad = [
    '{"cut',
    "null",
    JSON.stringify(claudeUse(project, "Bash", { command: 1 })),
    JSON.stringify(claudeUse(7, "Bash")),
  ];
  const text = `\ufeff${[good, "", ...bad, `{"a":"${"a".repeat(LONGEST_LINE)}"}`, good].join("\r\n")}`;
  for (const encoding of ["utf8", "utf16le"] as const) {
    write(CLAUDE, Buffer.from(text, encoding));
    const shares = [];
    const result = replay([], env, undefined, (share) => shares.push(share));
    expect(result).toMatchObject({ counts: { allow: 2 }, skipped: { count: 5, first: expect.stringMatching(/:3$/) } });
    expect([shares[0] < 0.1, shares.at(-1)]).toEqual([true, 1]);
  }
});

test.each([
  ["2020-02-28", 1],
  ["2020-03-01T12:00Z", 1],
  ["2020-03-01T12:01Z", 0],
  ["7d", 0],
  ["9999w", 1],
])("--since %s leaves %d", (since, count) => {
  expect(JSON.parse(textOf(worldWith(["ls"]).env, { json: true, since })).counts.allow).toBe(count);
});

test("bad input is refused with its cause, and an empty home says where it looked", () => {
  const { env, pathOf } = makeWorld(root);
  for (const since of ["", "7", "-1d", "yesterday", "2020-02-30", "2020-01-01T25:00"])
    expect(() => textOf(env, { since })).toThrow("--since takes");
  expect(() => replay([pathOf("missing")], env)).toThrow("missing: there is no such file");
  expect(() => replay([pathOf("a.txt")], env)).toThrow("a.txt: it is not a transcript");
  expect(textOf(env)).toContain(`No calls in ${nativePath(pathOf("~/.claude/projects"))}`);
});
