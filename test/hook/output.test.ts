import { readdirSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { describe, expect, test, vi } from "vitest";
import { redactorFor } from "../../src/guard/redact.js";
import { OUTPUTS } from "../../src/hosts/adapters/outputs.js";
import { dispatch } from "../../src/hosts/dispatch.js";
import { LIFETIME } from "../../src/hosts/output/questions.js";
import { LIMITS } from "../../src/hosts/receive.js";
import { review } from "../../src/hosts/review/command.js";
import { scratchFolder } from "../support/scratch.js";
import { hostNamed, makeWorld, NAMES, USER_CONFIG } from "./world.js";

vi.mock("../../src/guard/redact.js", { spy: true });

const root = scratchFolder();
const VALUE = "k7Qp2vX9mL4sT8wZ";
const TOKEN = `ghp_${"aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oR6"}`;
const PLACEHOLDER = "[redacted by shell-verdict: API_KEY]";

// For each host: its captured event, a tool that is not a shell, and the text that a reply gives the model.
const HOSTS = {
  claude: ["claude-PostToolUse", "mcp__db__query", (reply) => reply.hookSpecificOutput.updatedToolOutput.stdout],
  codex: ["codex-PostToolUse", "mcp__db__query", ({ decision, reason }) => decision === "block" && reason],
  gemini: ["gemini-AfterTool", "read_file", ({ decision, reason }) => decision === "deny" && reason],
  opencode: ["opencode-tool.execute.after", "read", (reply) => reply.output?.output ?? reply.reason],
  qwen: ["qwen-PostToolUse", "read_file", (reply) => reply.continue === false && reply.stopReason],
  copilot: ["copilot-postToolUse", "view", (reply) => reply.modifiedResult.textResultForLlm],
};

function worldOf(host, files = {}, variables = {}) {
  const world = makeWorld(root, { ".env": `PORT=3000\nAPI_KEY=${VALUE}\n`, ...files }, variables);
  /** The host's captured event, as if the tool had printed this. */
  const printing = (text, changes, name = HOSTS[host][0]) =>
    JSON.stringify(world.event(name, changes)).replaceAll("it works", JSON.stringify(text).slice(1, -1));
  const replyTo = async (...args) => JSON.parse((await world.send(host, printing(...args))) || "null");
  return { ...world, printing, replyTo };
}

const failWith = (redactor) => vi.mocked(redactorFor).mockReturnValueOnce(redactor);
const throwing = (error) => () => {
  throw error;
};

test("the list of output protocols has every host's", () => {
  expect(OUTPUTS).toEqual(Object.fromEntries(NAMES.map((name) => [name, hostNamed(name).output])));
});

describe.each(NAMES)("%s", (host) => {
  const [, otherTool, shown] = HOSTS[host];

  test("gives no reply to output without a secret, and logs nothing", async () => {
    const { send, printing, log } = worldOf(host);
    for (const isPostTool of [false, true])
      expect(await send(host, printing("listening on 3000"), LIMITS, isPostTool)).toBe("");
    expect(log()).toEqual([]);
  });

  test("replaces known values and tokens in a command's output", async () => {
    const reply = await worldOf(host).replyTo(`key ${VALUE} and ${TOKEN} end`);
    expect(shown(reply)).toMatch(/key \[redacted by shell-verdict: API_KEY\] and \[redacted by [^\]]+\] end/);
    expect(JSON.stringify(reply)).not.toMatch(new RegExp(`${VALUE}|${TOKEN}`));
  });

  test("replaces only known values in another tool's output", async () => {
    const { replyTo } = worldOf(host);
    expect(shown(await replyTo(`${VALUE} ${TOKEN}`, { tool: otherTool }))).toContain(`${PLACEHOLDER} ${TOKEN}`);
    expect(await replyTo(TOKEN, { tool: otherTool })).toBe(null);
  });

  test("logs names and counts, and nothing of the output", async () => {
    const { replyTo, log, env } = worldOf(host);
    await replyTo(`hello ${VALUE} ${VALUE} [redacted by shell-verdict: hello]`);
    const [record, ...more] = log();
    expect([record, more]).toEqual([expect.objectContaining({ version: 1, host, stage: "output" }), []]);
    expect(Object.keys(record.redacted)).toEqual(["API_KEY"]);
    expect(record.redacted.API_KEY).toBeGreaterThanOrEqual(2);
    expect(JSON.stringify(record)).not.toMatch(new RegExp(`hello|${VALUE}`));
    expect(review("report", [], {}, env).join("\n")).toMatch(/^0 decisions.* 1 outputs redacted$/s);
  });

  test.each([
    [throwing(new SyntaxError(`Invalid regular expression: /${VALUE}/`)), "failed with SyntaxError"],
    [throwing(Object.assign(new Error("EIO: i/o error, read"), { syscall: "read" })), "EIO"],
    [() => /(a+)+$/.test(`${"a".repeat(99)}!`), "took too long"],
  ])("withholds the output and logs why, if the redactor fails (%#)", async (redactor, cause) => {
    const { send, printing, log, env } = worldOf(host);
    failWith(redactor);
    const reply = await send(host, printing(`hello ${VALUE}`), { ...LIMITS, milliseconds: 300 });
    expect(shown(JSON.parse(reply))).toMatch(new RegExp(`withheld its output.*${cause}`));
    expect(reply + JSON.stringify(log())).not.toMatch(new RegExp(`hello|${VALUE}`));
    expect(review("report", [], {}, env).join("\n")).toMatch(new RegExp(`1 outputs withheld.*${cause}`, "s"));
  });

  test("withholds the output of an event that is malformed, too large or late", async () => {
    const { send, printing, env, log } = worldOf(host);
    const replies = [
      await send(host, printing(VALUE).slice(0, -1), LIMITS, true),
      await send(host, "{}", LIMITS, true),
      await send(host, printing(VALUE), { ...LIMITS, bytes: 50 }, true),
      await dispatch({ host, isPostTool: true, limits: { ...LIMITS, milliseconds: 20 } }, new PassThrough(), env),
    ];
    const causes = ["not JSON", "is not a string", "larger than", "in time"].map((cause) =>
      expect.stringContaining(cause),
    );
    expect(replies.map((reply) => shown(JSON.parse(reply)))).toEqual(causes);
    expect(log().map(({ reasons }) => reasons[0].message)).toEqual(causes);
  });

  test("reads an event with a BOM and CRLF", async () => {
    const { send, printing } = worldOf(host);
    expect(await send(host, `\ufeff${printing(VALUE)}\r\n`)).toContain(PLACEHOLDER);
  });

  test("leaves alone the event that Cursor sends", async () => {
    const event = { hook_event_name: "postToolUse", cursor_version: "1", tool_name: "Shell", tool_output: "a" };
    expect(await worldOf(host).send(host, JSON.stringify(event), LIMITS, true)).toBe("");
  });
});

describe("the policy", () => {
  test("can switch off redaction or the log, but a project's file cannot switch off redaction", async () => {
    expect(await worldOf("claude", { [USER_CONFIG]: { redactOutput: false } }).replyTo(VALUE)).toBe(null);
    expect(await worldOf("claude", { ".shell-verdict.json": { redactOutput: false } }).replyTo(VALUE)).not.toBe(null);
    const { replyTo, log } = worldOf("claude", { [USER_CONFIG]: { log: false } });
    expect([await replyTo(VALUE), log()]).toEqual([expect.anything(), []]);
  });

  test.each([{ [USER_CONFIG]: "{" }, { "~/.local/state": "a file" }])("changes nothing with %j", async (files) => {
    expect(HOSTS.claude[2](await worldOf("claude", files).replyTo(VALUE))).toBe(PLACEHOLDER);
  });
});

test("after a cd into another project, the values of both are replaced", async () => {
  const { env, project, pathOf, replyTo } = worldOf("claude", { "~/other/.env": "DB_PASSWORD=r5Tn8bY3cK6dW1xH\n" });
  env.CLAUDE_PROJECT_DIR = project;
  const reply = await replyTo(`${VALUE} r5Tn8bY3cK6dW1xH`, { cwd: pathOf("~/other") });
  expect(HOSTS.claude[2](reply)).toBe(`${PLACEHOLDER} [redacted by shell-verdict: DB_PASSWORD]`);
});

describe("a structured response", () => {
  const { replyTo, send, printing } = worldOf("claude");
  const updated = async (...args) => (await replyTo(...args)).hookSpecificOutput.updatedToolOutput;
  const image = { type: "image", source: { type: "base64", media_type: "image/png", data: "iVBORw0KGgo=" } };
  const responseWith = (text) => [image, { type: "text", text, rows: [{ [text]: [text, 1, null, true] }] }];

  test("keeps its shape in Claude Code, with every text redacted", async () => {
    expect(await updated("", { tool: "mcp__db__query", tool_response: responseWith(VALUE) })).toEqual(
      responseWith(PLACEHOLDER),
    );
  });

  test("keeps its shape, its variant and its images when it is withheld", async () => {
    failWith(throwing(new Error()));
    const message = expect.stringContaining("withheld");
    expect(await updated(VALUE, {}, "claude-PostToolUse-read")).toEqual({
      type: "text",
      file: { filePath: message, content: message, numLines: 2, startLine: 1, totalLines: 2 },
    });
    failWith(throwing(new Error()));
    expect(await updated("", { tool_response: { image, type: VALUE } })).toEqual({ image, type: message });
  });

  test("is withheld if it is nested too deeply", async () => {
    const nested = `${"[".repeat(100_000)}"${VALUE}"${"]".repeat(100_000)}`;
    const reply = await send("claude", printing("here").replace('"here"', nested));
    expect(HOSTS.claude[2](JSON.parse(reply))).toContain("withheld");
  });

  test("becomes text without its images in Codex", async () => {
    const { reason } = await worldOf("codex").replyTo("", { tool_response: { content: responseWith(VALUE) } });
    expect([reason.includes(PLACEHOLDER), reason.includes(image.source.data)]).toEqual([true, false]);
  });

  test.each(["gemini", "qwen"])("counts in %s only where the model sees it", async (host) => {
    const { replyTo } = worldOf(host);
    const edit = { llmContent: "Modified a.txt", returnDisplay: { originalContent: VALUE } };
    expect(await replyTo("", { tool_response: edit })).toBe(null);
    const parts = { llmContent: [{ text: "first" }, { text: VALUE }] };
    expect(HOSTS[host][2](await replyTo("", { tool_response: parts }))).toContain(`first\n${PLACEHOLDER}`);
  });

  test("is redacted in OpenCode's result of an MCP tool", async () => {
    const outputWith = (text) => ({ output: { content: [{ type: "text", text }] } });
    expect(await worldOf("opencode").replyTo("", outputWith(VALUE))).toEqual(outputWith(PLACEHOLDER));
  });
});

test("Gemini CLI gets an error's message redacted, and a long output shortened", async () => {
  const { replyTo } = worldOf("gemini");
  const failed = { llmContent: "It failed", error: { message: `bad key ${VALUE}` } };
  expect((await replyTo("", { tool_response: failed })).reason).toContain(`bad key ${PLACEHOLDER}`);
  const { reason } = await replyTo(`first ${"line\n".repeat(100_000)}${VALUE}`);
  expect(reason).toMatch(/first .*characters left out.*API_KEY/s);
  expect(reason.length).toBeLessThan(41_000);
});

test("Claude Code's hook answers in Copilot's terms when Copilot runs it", async () => {
  const reply = await worldOf("claude").replyTo(`${VALUE} ${TOKEN}`, {}, "copilot-claudeFormat-PostToolUse");
  expect(reply.modifiedResult).toEqual({
    resultType: "success",
    textResultForLlm: expect.stringContaining(PLACEHOLDER),
  });
  expect(JSON.stringify(reply)).not.toContain(TOKEN);
});

test("Claude Code's event after a failed tool gets no reply, because it would be ignored", async () => {
  expect(await worldOf("claude").replyTo(VALUE, {}, "claude-PostToolUseFailure")).toBe(null);
});

describe("a call that a person approved", () => {
  const CALL = { session_id: "s1", sessionId: "s1", tool_use_id: "t1", input: { command: "cat .env" } };

  function conversation(host, files) {
    const world = worldOf(host, files);
    const folder = world.pathOf("~/.local/state/shell-verdict/asked");
    return {
      ...world,
      before: async (changes) => (await world.answer(host, { ...CALL, ...changes })).decision,
      isRedacted: async (changes) => (await world.replyTo(VALUE, { ...CALL, ...changes })) !== null,
      markers: () => readdirSync(folder).map((name) => join(folder, name)),
    };
  }

  describe.each(["claude", "copilot"])("in %s", (host) => {
    test("is not redacted, once, and only a hash is kept meanwhile", async () => {
      const { before, isRedacted, markers } = conversation(host);
      expect(await before()).toBe("ask");
      expect(markers().map((file) => [file, statSync(file).size])).toEqual([
        [expect.stringMatching(/[\da-f]{64}$/), 0],
      ]);
      expect([await isRedacted(), markers(), await isRedacted()]).toEqual([false, [], true]);
    });

    test("does not cover another session or command", async () => {
      const { before, isRedacted } = conversation(host);
      await before();
      expect(await isRedacted({ session_id: "s2", sessionId: "s2" })).toBe(true);
      expect(await isRedacted({ input: { command: "./show" } })).toBe(true);
    });

    test("is redacted once the question has expired", async () => {
      const { before, isRedacted, markers } = conversation(host);
      await before();
      const then = new Date(Date.now() - LIFETIME - 1000);
      utimesSync(markers()[0], then, then);
      expect([await isRedacted(), markers()]).toEqual([true, []]);
    });

    test("is redacted if the question was not about a secret", async () => {
      const { before, isRedacted } = conversation(host, { [USER_CONFIG]: { mode: "read-only" } });
      const input = { command: "./show" };
      expect([await before({ input }), await isRedacted({ input })]).toEqual(["ask", true]);
    });

    test("is redacted if the same call was later made without a question", async () => {
      const { before, isRedacted, write } = conversation(host);
      await before();
      write(USER_CONFIG, { secretPaths: ["!.env"] });
      expect(await before()).not.toBe("ask");
      write(USER_CONFIG, {});
      expect(await isRedacted()).toBe(true);
    });
  });

  test("does not cover another call of the same command in Claude Code", async () => {
    const { before, isRedacted } = conversation("claude");
    expect([await before(), await isRedacted({ tool_use_id: "t2" })]).toEqual(["ask", true]);
  });

  test.each([
    ["claude", { permission_mode: "bypassPermissions" }],
    ...["codex", "gemini", "opencode", "qwen"].map((host) => [host, {}]),
  ])("does not exist in %s with %j, where nobody is asked", async (host, mode) => {
    const { before, isRedacted } = conversation(host);
    expect([await before(mode), await isRedacted(mode)]).toEqual(["deny", true]);
  });
});
