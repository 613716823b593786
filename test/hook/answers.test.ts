import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../support/scratch.js";
import { makeWorld, NAMES, USER_CONFIG } from "./world.js";

const root = scratchFolder();
const world = (files?, variables?) => makeWorld(root, files, variables);
const READ_ONLY = { SHELL_VERDICT_MODE: "read-only" };
const DENIALS = { ".shell-verdict.json": { deny: [{ command: "git tag", message: "Open a PR." }] } };

describe.each(NAMES)("%s", (host) => {
  const allow = host === "claude" ? "allow" : "none";
  const ask = host === "claude" || host === "copilot" ? "ask" : "deny";
  const [assist, readOnly] = [world(DENIALS), world(DENIALS, READ_ONLY)];

  test.each([
    ["awk '{print $1}' a.txt", allow, allow],
    ["frobnicate", "none", ask],
    ["cat ~/notes.txt", "none", ask],
    ["touch x", "none", "deny"],
    ["rm -rf dist", "none", "deny"],
    ["mkfs.ext4 disk", "deny", "deny"],
    ["git tag v1", "deny", "deny"],
    ["cat .env", ask, ask],
    ["cat .env; touch x", ask, "deny"],
    ["grep -r KEY .", "deny", "deny"],
    ["cat .e*", "deny", "deny"],
    ["echo {} > .shell-verdict.json", "deny", "deny"],
  ])("%s: %s, and in read-only mode %s", async (command, ...expected) => {
    expect([await assist.decide(host, command), await readOnly.decide(host, command)]).toEqual(expected);
  });

  test("a denial's message reaches the model, and so does a search that passes", async () => {
    expect((await assist.answer(host, { input: { command: "git tag v1" } })).reason).toContain("Open a PR.");
    const { reason } = await assist.answer(host, { input: { command: "grep -r KEY ." } });
    expect(await assist.decide(host, `grep -r ${/--exclude=\S+/.exec(reason)[0]} KEY .`)).toBe(allow);
  });
});

test("every captured event before a tool is a write, left alone in assist mode and denied in read-only mode", async () => {
  const events = readdirSync("test/hook/events").map((file) => file.replace(/\.json$/, ""));
  const own = events.filter((name) => !/claudeFormat|post|after/i.test(name));
  expect(new Set(own.map((name) => name.split("-")[0]))).toEqual(new Set(NAMES));
  const [assist, readOnly] = [world(), world({ [USER_CONFIG]: { mode: "read-only" } })];
  for (const name of own) {
    expect((await assist.answer(name)).decision, name).toBe(name.endsWith("-plan") ? "deny" : "none");
    expect((await readOnly.answer(name)).decision, name).toBe("deny");
  }
});

test("each host gets the shape that it reads, and no rewritten command", async () => {
  const { send, event } = world({}, READ_ONLY);
  const reply = async (name) => JSON.parse(await send(name.split("-")[0], JSON.stringify(event(name))));
  const reason = expect.stringContaining("touch");
  const fields = { permissionDecision: "deny", permissionDecisionReason: reason };
  for (const host of ["claude", "codex", "qwen"]) {
    expect(await reply(host)).toEqual({ hookSpecificOutput: { hookEventName: "PreToolUse", ...fields } });
    expect(await reply(`${host}-PermissionRequest`)).toEqual({
      hookSpecificOutput: { hookEventName: "PermissionRequest", decision: { behavior: "deny", message: reason } },
    });
  }
  for (const host of ["gemini", "opencode"]) expect(await reply(host)).toEqual({ decision: "deny", reason });
  expect(await reply("copilot")).toEqual(fields);
  expect(await reply("copilot-permissionRequest")).toEqual({ behavior: "deny", message: reason });
});

describe("approval", () => {
  test.each([
    ["claude-PreToolUse-plan", {}, "allow"],
    ["claude-PermissionRequest", { permission_mode: "plan" }, "allow"],
    ["qwen-PermissionRequest", {}, "allow"],
    ["opencode-permission.asked", {}, "allow"],
    ["claude-PermissionRequest", {}, "none"],
    ["codex-PermissionRequest", {}, "none"],
    ["copilot-permissionRequest", {}, "none"],
    ["opencode-permission.asked", { shell: "/usr/bin/fish" }, "none"],
    ["claude", { tool: "PowerShell" }, "allow"],
    ["claude", { input: { command: "ls", dangerouslyDisableSandbox: true } }, "none"],
  ])("%s %j: %s", async (name, changes, expected) => {
    expect(await world().decide(name, "ls", changes)).toBe(expected);
  });

  test("Copilot gets none from Claude Code's hook", async () => {
    for (const variables of [{}, { COPILOT_CLI: "1" }]) {
      const { send, event } = world({}, variables);
      expect(
        await send("claude", JSON.stringify(event("copilot-claudeFormat-PreToolUse", { input: { command: "ls" } }))),
      ).toBe("");
    }
    expect(await world({}, { COPILOT_CLI: "1" }).decide("claude", "ls")).toBe("none");
  });

  test("it rests on no variable that the shell may not share", async () => {
    const variables = { FLAGS: "-n", FILE: ".env", PWD: "/etc" };
    const { decide } = world({}, variables);
    for (const command of ["sort $FLAGS a.txt", "echo $API_TOKEN", "printenv API_TOKEN", "echo $REDIS_URL"]) {
      expect(await decide("claude", command), command).toBe("none");
      expect(await world({}, { ...variables, ...READ_ONLY }).decide("codex", command), command).toBe("deny");
    }
    expect(await decide("claude", "cat $FILE")).toBe("ask");
    expect(await decide("claude", 'echo "$FLAGS"; cat "$PWD/a.txt"')).toBe("allow");
  });
});

test.each(["bypassPermissions", "dontAsk", "auto", "unheardOf"])("in %s mode, ask becomes deny", async (mode) => {
  expect(await world().decide("claude", "cat .env", { permission_mode: mode })).toBe("deny");
});

test("SHELL_VERDICT_MODE cannot undo read-only mode", async () => {
  const { decide } = world({ [USER_CONFIG]: { mode: "read-only" } }, { SHELL_VERDICT_MODE: "assist" });
  expect(await decide("gemini", "touch x")).toBe("deny");
});

test("a reference to SHELL_VERDICT_MODE that the host did not write out counts as unset", async () => {
  expect(await world({}, { SHELL_VERDICT_MODE: "$SHELL_VERDICT_MODE" }).decide("gemini", "touch x")).toBe("none");
});

describe("plan mode", () => {
  const turn = (mode, cwd) => JSON.stringify({ type: "turn_context", payload: { cwd, collaboration_mode: { mode } } });

  test("Codex shows it in the last turn of its transcript", async () => {
    const { write, pathOf, project, decide } = world();
    const decideAfter = (...lines) => {
      write("~/t.jsonl", `${lines.join("\n")}\n`);
      return decide("codex", "touch x", { transcript_path: pathOf("~/t.jsonl") });
    };
    const [plan, build] = [turn("plan", project), turn("default", project)];
    expect(await decideAfter(build, plan)).toBe("deny");
    expect(await decideAfter(plan, build)).toBe("none");
    expect(
      await decideAfter(plan, JSON.stringify({ type: "response_item", output: build, word: "turn_context" })),
    ).toBe("deny");
  });

  test("a Codex subagent plans while one of its ancestors does", async () => {
    const { write, pathOf, project, decide } = world();
    const fileOf = (day, id) => `~/sessions/2026/01/${day}/rollout-${id}.jsonl`;
    const thread = (day, id, parent_thread_id, mode) => {
      const source = parent_thread_id ? { subagent: { thread_spawn: { parent_thread_id } } } : "cli";
      write(
        fileOf(day, id),
        `${JSON.stringify({ type: "session_meta", payload: { source } })}\n${turn(mode, project)}\n`,
      );
    };
    const touch = (id, fields = {}) =>
      decide("codex", "touch x", { transcript_path: pathOf(fileOf("02", id)), ...fields });
    thread("02", "inner", "outer", "default");
    thread("02", "outer", "main", "default");
    thread("02", "unmarked", undefined, "default");
    expect(await touch("inner"), "the parent is not found").toBe("deny");
    for (const [mode, expected] of [
      ["plan", "deny"],
      ["default", "none"],
    ]) {
      thread("01", "main", undefined, mode);
      expect(await touch("inner")).toBe(expected);
      expect(await touch("unmarked", { agent_id: "unmarked", session_id: "main" })).toBe(expected);
    }
  });

  test("Qwen Code and OpenCode report it", async () => {
    const { decide } = world();
    expect(await decide("qwen", "touch x", { permission_mode: "plan" })).toBe("deny");
    expect(await decide("opencode", "touch x", { agents: ["general", "plan"] })).toBe("deny");
    expect(await decide("opencode", "touch x", { agents: ["build"] })).toBe("none");
  });

  test("a folder that the model chooses does not become the project", async () => {
    const { write, pathOf, project, home, env, decide } = world(DENIALS, READ_ONLY);
    write("~/t.jsonl", turn("default", project));
    env.CLAUDE_PROJECT_DIR = project;
    const inHome = (command) => [
      decide("codex", command, { cwd: home, transcript_path: pathOf("~/t.jsonl") }),
      decide("claude", command, { cwd: home, permission_mode: "dontAsk" }),
      decide("gemini", "", { input: { command, dir_path: "../home" } }),
      decide("qwen", "", { input: { command, directory: home } }),
      decide("opencode", "", { input: { command, workdir: home } }),
    ];
    expect(await Promise.all(inHome("cat notes.txt"))).toEqual(Array(5).fill("deny"));
    expect(await Promise.all(inHome(`cat ${project}/a.txt`))).not.toContain("deny");
  });
});
