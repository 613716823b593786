import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { PassThrough } from "node:stream";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { dispatch } from "../../src/hosts/dispatch.js";
import { LIMITS } from "../../src/hosts/receive.js";
import { scratchFolder } from "../support/scratch.js";
import { hostNamed, makeWorld, NAMES, USER_CONFIG, understand } from "./world.js";

const root = scratchFolder();
const refusal = (decision, cause) => ({ decision, reason: expect.stringContaining(cause) });
const LS = { input: { command: "ls" } };

describe.each(NAMES)("%s", (host) => {
  const ask = host === "claude" || host === "copilot" ? "ask" : "deny";
  const { send, event, answer, env } = makeWorld(root);

  test.each([
    ["", "not JSON"],
    ['{"tool_name":', "not JSON"],
    [Buffer.from([0x22, 0xff, 0x22]), "not JSON in UTF-8"],
    ["null", "not a JSON object"],
    ["[]", "not a JSON object"],
    ["{}", "is not a string"],
  ])("denies the event %j", async (bytes, cause) => {
    expect(understand(await send(host, bytes))).toEqual(refusal("deny", cause));
  });

  test("has no opinion on another host's event", async () => {
    const cursor = { cursor_version: "1", cwd: "", tool_name: "Read", tool_input: {} };
    const events = [
      { ...cursor, hook_event_name: "preToolUse" },
      { ...cursor, hook_event_name: "PreToolUse" },
      event(host === "copilot" ? "opencode" : "copilot"),
      event(host === "gemini" ? "claude" : "gemini"),
    ];
    for (const one of events) expect(await send(host, JSON.stringify(one))).toBe("");
  });

  test("has no opinion on the event of an unknown host that does not name its events", async () => {
    const events = [
      { agent_action_name: "pre_run_command", tool_info: { command_line: "ls" } },
      { hookName: "PreToolUse", cwd: "/srv", timestamp: 1, preToolUse: { toolName: "execute_command" } },
    ];
    for (const one of events) expect(await send(host, JSON.stringify(one))).toBe("");
  });

  test("denies its own event when fields are missing or of the wrong type", async () => {
    const name = { copilot: "toolName", opencode: "input" }[host] ?? "hook_event_name";
    const events = [
      { ...event(host), [name]: undefined },
      { cwd: "/srv", session_id: "1" },
    ];
    for (const one of [...events, { ...event(host), [name]: 1, extra: true }])
      expect(understand(await send(host, JSON.stringify(one)))).toEqual(refusal("deny", "is not a string"));
  });

  test("reads an event with a BOM and CRLF", async () => {
    const text = JSON.stringify(event(host, { input: { command: "cat .env" } }), null, 2).replaceAll("\n", "\r\n");
    expect(understand(await send(host, `\ufeff${text}\r\n`))).toEqual(refusal(ask, "secret"));
  });

  test("refuses a call that it cannot judge", async () => {
    for (const input of [{}, null, { command: ["ls"] }])
      expect(await answer(host, { input })).toEqual(refusal(ask, '"command"'));
    expect(await answer(host, { ...LS, cwd: "app" })).toEqual(refusal("deny", '"cwd"'));
    expect((await answer(host, { input: { command: `ls ${"a".repeat(200_000)}` } })).decision).toBe(ask);
  });

  test("denies an event that is too large, or never ends", async () => {
    const text = JSON.stringify(event(host, LS));
    expect(understand(await send(host, text, { ...LIMITS, bytes: 50 }))).toEqual(refusal("deny", "larger than"));
    const late = await dispatch({ host, limits: { ...LIMITS, milliseconds: 20 } }, new PassThrough(), env);
    expect(understand(late)).toEqual(refusal("deny", "in time"));
  });

  test.each([
    [{ [USER_CONFIG]: '{"alow": []}' }, "config.json:1"],
    [{ ".shell-verdict.json": "{" }, ".shell-verdict.json:1"],
  ])("names what is broken in %j", async (files, cause) => {
    expect(await makeWorld(root, files).answer(host, LS)).toEqual(refusal(ask, cause));
    const readOnly = makeWorld(root, files, { SHELL_VERDICT_MODE: "read-only" });
    expect(await readOnly.answer(host, LS)).toEqual(refusal("deny", cause));
  });
});

test("a broken project file does not lift the user's read-only mode", async () => {
  const { decide } = makeWorld(root, { [USER_CONFIG]: { mode: "read-only" }, ".shell-verdict.json": "{" });
  expect(await decide("claude", "touch x")).toBe("deny");
});

test("a mistyped mode denies", async () => {
  const { answer } = makeWorld(root, {}, { SHELL_VERDICT_MODE: "readonly" });
  expect(await answer("claude", LS)).toEqual(refusal("deny", "SHELL_VERDICT_MODE"));
});

test.each(["assist", "read-only"])("an unwritable log changes no answer in %s mode", async (SHELL_VERDICT_MODE) => {
  const { answer, decide } = makeWorld(root, { "~/.local/state": "a file" }, { SHELL_VERDICT_MODE });
  expect(await answer("claude", { input: { command: "mkfs.ext4 disk" } })).toEqual(refusal("deny", "mkfs"));
  expect(await decide("claude", "ls")).toBe("allow");
  expect(await decide("gemini", "rm big.log")).toBe(SHELL_VERDICT_MODE === "assist" ? "none" : "deny");
});

test("a tool that is not guarded needs no folder", async () => {
  const event = { hook_event_name: "PreToolUse", tool_name: "run_in_terminal", tool_input: {} };
  expect(await makeWorld(root).send("claude", JSON.stringify(event))).toBe("");
});

test("Claude Code's broken settings do not stop a write", async () => {
  const { use } = makeWorld(root, { ".claude/settings.json": "{" });
  expect(await use("claude", "Write", { file_path: "notes.md", content: "" })).toBe("none");
});

test.each(["~/.local/state/shell-verdict/decisions-1.jsonl", "~/.qwen/settings.json"])(
  "a pipe at %s does not block",
  async (name) => {
    const { pathOf, decide } = makeWorld(root);
    mkdirSync(pathOf(name.replace(/[^/]+$/, "")), { recursive: true });
    execFileSync("mkfifo", [pathOf(name)]);
    expect(await decide("qwen-PermissionRequest", "ls")).toBe(name.includes("qwen") ? "none" : "allow");
  },
);

test("code that throws or never returns ends in a denial", async () => {
  const { send } = makeWorld(root);
  const spy = vi.spyOn(hostNamed("claude"), "read");
  onTestFinished(() => spy.mockRestore());
  const answerWith = async (read) => {
    spy.mockImplementation(read);
    return understand(await send("claude", "{}", { ...LIMITS, milliseconds: 500 }));
  };
  expect(await answerWith(() => JSON.parse("!"))).toEqual(refusal("deny", "could not check"));
  expect(await answerWith(() => /(a+)+$/.test(`${"a".repeat(99)}!`))).toEqual(refusal("deny", "timed out"));
});

test("a large file that is being written is no problem", async () => {
  const input = { file_path: "big.txt", content: "x".repeat(20_000_000) };
  expect(await makeWorld(root).use("claude", "Write", input)).toBe("none");
});
