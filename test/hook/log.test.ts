import { existsSync, readdirSync, statSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { FULL } from "../../src/hosts/log/store.js";
import { review } from "../../src/hosts/review/command.js";
import { nativePath } from "../../src/node/platform/index.js";
import { scratchFolder } from "../support/scratch.js";
import { makeWorld, USER_CONFIG } from "./world.js";

const root = scratchFolder();
const report = (files, env, flags = {}) => review("report", files, flags, env);
const suggestionsIn = (env) => JSON.parse(report([], env, { json: true })[0]).suggestions;
const FOLDER = "~/.local/state/shell-verdict";

describe("the log", () => {
  test("says when, where, what and why, in a private file", async () => {
    const { decide, log, project, pathOf } = makeWorld(root);
    await decide("codex", "ls && cat .env");
    expect(log()).toMatchObject([
      {
        version: 1,
        time: expect.stringMatching(/^\d{4}-.*Z$/),
        host: "codex",
        folder: project,
        program: "cat",
        rule: "secret-file",
        decision: "ask",
        answer: "deny",
        typed: "ls && cat .env",
        reasons: [{ code: "secret", path: ".env" }],
      },
    ]);
    expect([FOLDER, `${FOLDER}/decisions-1.jsonl`].map((name) => statSync(pathOf(name)).mode & 0o777)).toEqual([
      0o700, 0o600,
    ]);
  });

  test("holds no secret, file content or control character", async () => {
    const { decide, use, send, read } = makeWorld(root, {}, { API_TOKEN: "hunter2" });
    for (const command of [
      "TOKEN=hunter2 hunter2 x",
      "cat /hunter2 --password=hunter2",
      "echo $API_TOKEN",
      "ls '\u202e\x1b[2J'",
    ])
      await decide("claude", command);
    await use("claude", "Write", { file_path: "x", content: "hunter2" });
    await send("claude", "hunter2");
    const text = read(`${FOLDER}/decisions-1.jsonl`);
    expect(text.trimEnd().split("\n")).toHaveLength(6);
    expect(text).not.toMatch(/hunter2|\u202e|\x1b/);
  });

  test("follows XDG_STATE_HOME, and can be turned off", async () => {
    const { decide, env, pathOf, write, log } = makeWorld(root);
    env.XDG_STATE_HOME = pathOf("~/state");
    await decide("claude", "ls");
    write(USER_CONFIG, { log: false });
    await decide("claude", "ls");
    expect([log().length, existsSync(pathOf("~/state/shell-verdict")), existsSync(pathOf(FOLDER))]).toEqual([
      1,
      true,
      false,
    ]);
  });

  test("is bounded", async () => {
    const full = "\n".repeat(FULL);
    const { decide, pathOf } = makeWorld(root, {
      [`${FOLDER}/decisions-9.jsonl`]: full,
      [`${FOLDER}/decisions-10.jsonl`]: full,
    });
    await decide("claude", `frobnicate ${"a".repeat(100_000)}`);
    expect(readdirSync(pathOf(FOLDER))).toEqual(["decisions-10.jsonl", "decisions-11.jsonl"]);
    expect(statSync(pathOf(`${FOLDER}/decisions-11.jsonl`)).size).toBeLessThan(1000);
  });
});

describe("report", () => {
  test("counts saved prompts once, and puts the most frequent refusal first", async () => {
    const { decide, use, env } = makeWorld(root);
    for (const command of ["ls", "frobnicate lint", "bun test a.ts", "bun test a.ts", "cat .env"])
      await decide("claude", command);
    for (const name of ["claude", "claude-PermissionRequest"]) await decide(name, "ls", { permission_mode: "plan" });
    await decide("claude-PermissionRequest", "frobnicate lint");
    await use("claude", "Write", { file_path: "src/x.ts" });
    const text = report([], env).join("\n");
    expect(text).toMatch(/ 2 prompts saved.*\n +4 left.*\n +1 asked\n +0 denied/);
    expect(text).toMatch(
      /config.json:\n +2 "allow":\[{"command":"bun test a.ts","exact":true}\]\n +1 .*frobnicate lint/,
    );
    expect(text).not.toContain("src");
  });

  test.each([
    "bun test src/a.ts",
    "ls | frobnicate --list",
    "npm run build -- --watch",
    "python3 tools/list.py",
    "cat ~/docs/a.txt",
    "curl -s https://api.example.com/v1",
    "kubectl get pods",
    "ssh web1 uptime",
    "docker exec web ls /app",
  ])("the line that it gives for %s allows it", async (command) => {
    const { decide, env, write } = makeWorld(root);
    expect(await decide("claude", command)).not.toBe("allow");
    write(USER_CONFIG, `{${report([], env).at(-1).replace(/^ +1 /, "")}}`);
    expect(await decide("claude", command)).toBe("allow");
  });

  test.each([
    "cat .env",
    "echo x > out/a.txt",
    "frobnicate --token=hunter2",
    `frobnicate --token=${"h4".repeat(20)}`,
    "rm -rf src",
    "bash -c 'make all'",
    "node -e 'run()'",
    "grep -r KEY .",
    "docker exec web rm -rf /data",
  ])("it gives no line for %s", async (command) => {
    const { decide, env } = makeWorld(root);
    await decide("claude", command);
    expect(report([], env)[0]).toMatch(/^1 decisions/);
    expect(suggestionsIn(env)).toEqual([]);
  });

  test.each([
    ["git log --frobnicate --output=x", {}],
    ["sort --frobnicate $FLAGS", {}],
    ["find . -frobnicate -delete", {}],
    ["sed 's/a/b/;Q;k' a.txt", {}],
    ["mine --frobnicate", { [USER_CONFIG]: { extraTools: { mine: { effect: "write" } } } }],
    ["npm ls", { ".npmrc": "node-options=--require ./a.js" }],
    ["uv pip list", { "uv.toml": 'python = "./a"' }],
  ])("it offers no allow entry for %s, which none would clear", async (command, files) => {
    const { decide, env } = makeWorld(root, files);
    expect(await decide("claude", command)).toBe("none");
    expect(report([], env).join("\n")).not.toContain('"allow"');
  });

  test("a call that no entry would clear does not hide the entry for its like", async () => {
    const { decide, env } = makeWorld(root);
    for (const command of ["frobnicate lint a.ts", "frobnicate lint $FILES"]) await decide("claude", command);
    expect(suggestionsIn(env)).toMatchObject([
      { count: 1, config: { allow: [{ command: "frobnicate lint a.ts", exact: true }] } },
    ]);
  });

  test("suggests nothing that the policy has by now, and --since leaves out earlier decisions", async () => {
    const { decide, env, write } = makeWorld(root);
    await decide("claude", "frobnicate lint");
    write(USER_CONFIG, { allow: ["frobnicate"] });
    expect(suggestionsIn(env)).toEqual([]);
    const counts = (since) => JSON.parse(report([], env, { json: true, since })[0]).counts;
    expect([counts("1h"), counts("2999-01-01").none]).toEqual([{ allow: 0, none: 1, ask: 0, deny: 0 }, 0]);
  });

  const PLAIN = [
    '{"decision":"allow","tier":"auto-allow","typed":"ls","resolved":"ls","exact":true,"reasons":[]}',
    '{"decision":"ask","tier":"standard-prompt","typed":"frobnicate lint","resolved":"frobnicate lint","exact":true,"reasons":[{"code":"unknown-command","message":"`frobnicate` is not a known read-only command","span":[0,10]}]}',
  ];

  test("reads the library's audit records, however they were saved, and names a line that is none", () => {
    const text = `\ufeff${PLAIN.join("\r\n\r\n")}\r\n{"decision":"ask"}\r\n{"cut`;
    const { env, pathOf } = makeWorld(root, { "audit.jsonl": text, "wide.jsonl": Buffer.from(text, "utf16le") });
    for (const file of ["audit.jsonl", "wide.jsonl"])
      expect(report([pathOf(file)], env).join("\n")).toMatch(
        /^2 decisions.*"command":"frobnicate lint".*Skipped 2.*jsonl:4$/s,
      );
  });

  test("says when there is nothing to read", () => {
    const { env, pathOf } = makeWorld(root);
    expect(report([], env)).toEqual([`No decisions in ${nativePath(pathOf(FOLDER))}`]);
    expect(() => report([pathOf("missing")], env)).toThrow(/missing: there is no such file or folder$/);
    expect(() => report([pathOf("a.txt")], env)).toThrow("a.txt:1 is not an audit record");
  });
});
