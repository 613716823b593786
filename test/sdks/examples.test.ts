import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { generateText } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { expect, test, vi } from "vitest";
import { compile } from "../support/docs.js";
import { scratchFolder } from "../support/scratch.js";

const root = scratchFolder();
mkdirSync(join(root, "node_modules"));
symlinkSync(resolve("."), join(root, "node_modules/shell-verdict"));
for (const name of ["ai", "zod", "@anthropic-ai"])
  symlinkSync(resolve("test/sdks/node_modules", name), join(root, "node_modules", name));
cpSync("examples/sdks", root, { recursive: true });
writeFileSync(join(root, "package.json"), '{ "type": "module" }');
for (const name of ["HOME", "XDG_CONFIG_HOME", "CLAUDE_CONFIG_DIR"]) vi.stubEnv(name, join(root, "home"));

// Compiling checks the examples against the SDKs' own types.
compile(root, readdirSync("examples/sdks"), { skipLibCheck: true });
const { bashTool } = await import(join(root, "ai-sdk.js"));
const { guardedOptions } = await import(join(root, "claude-agent-sdk.js"));

const VALUE = "q7Lm2Xv9Rt4Kp8Zs1Wd6";

function makeProject() {
  const cwd = mkdtempSync(join(root, "project-"));
  writeFileSync(join(cwd, "notes.txt"), "hello\n");
  writeFileSync(join(cwd, ".env"), `API_KEY=${VALUE}\n`);
  writeFileSync(join(cwd, ".shell-verdict.json"), '{ "deny": ["touch denied"] }');
  return cwd;
}

function modelThat(content: object) {
  const usage = { inputTokens: {}, outputTokens: {} };
  return new MockLanguageModelV3({
    doGenerate: { content: [content], finishReason: { unified: "stop" }, usage, warnings: [] },
  });
}

/** Has the mock model call the tool. `answer` gives the person's reply, and returns what the model then sees. */
async function runBash(command: string) {
  const cwd = makeProject();
  const tools = { bash: bashTool(cwd) };
  const call = { type: "tool-call", toolCallId: "1", toolName: "bash", input: JSON.stringify({ command }) };
  const messages = [{ role: "user", content: "Go." }];
  const { content, response } = await generateText({ model: modelThat(call), tools, messages });
  const last = content.at(-1);
  async function answer(approved: boolean) {
    const model = modelThat({ type: "text", text: "Done." });
    const reply = { type: "tool-approval-response", approvalId: last.approvalId, approved };
    await generateText({
      model,
      tools,
      messages: [...messages, ...response.messages, { role: "tool", content: [reply] }],
    });
    return JSON.stringify(model.doGenerateCalls[0].prompt);
  }
  return { cwd, last, answer };
}

test("the AI SDK runs a read without approval", async () => {
  expect((await runBash("cat notes.txt")).last).toMatchObject({ type: "tool-result", output: { output: "hello\n" } });
});

test("the AI SDK does not run a denied command, and tells the model why", async () => {
  const { cwd, last } = await runBash("touch denied");
  expect(last).toMatchObject({ type: "tool-error", error: { message: expect.stringMatching(/^Blocked/) } });
  expect(existsSync(join(cwd, "denied"))).toBe(false);
});

test.each([true, false])("the AI SDK runs a change only once it is approved: %s", async (approved) => {
  const { cwd, last, answer } = await runBash("touch made");
  expect([last.type, existsSync(join(cwd, "made"))]).toEqual(["tool-approval-request", false]);
  await answer(approved);
  expect(existsSync(join(cwd, "made"))).toBe(approved);
});

test("an approval does not lift a denial that came while the AI SDK waited", async () => {
  const { cwd, answer } = await runBash("touch made");
  writeFileSync(join(cwd, ".shell-verdict.json"), '{ "deny": ["touch"] }');
  await answer(true);
  expect(existsSync(join(cwd, "made"))).toBe(false);
});

test("the AI SDK's model sees no secret in the output", async () => {
  const prompt = await (await runBash("cat .env")).answer(true);
  expect(prompt).toContain("[redacted by shell-verdict: API_KEY]");
  expect(prompt).not.toContain(VALUE);
});

test.each([
  ["Bash", { command: "cat notes.txt" }, false, "allow", 0],
  ["Read", { file_path: "notes.txt" }, false, "allow", 0],
  ["Bash", { command: "touch denied" }, true, "deny", 0],
  ["Bash", { command: "npm test" }, true, "allow", 1],
  ["Bash", { command: "npm test" }, false, "deny", 1],
  ["Bash", { command: "ls", dangerouslyDisableSandbox: true }, false, "deny", 1],
  ["Bash", {}, false, "deny", 1],
  ["Read", { file_path: ".env" }, false, "deny", 1],
  ["Write", { file_path: "notes.txt", content: "" }, false, "deny", 1],
])("canUseTool: %s of %j, where the person says %s, gets %s", async (tool, input, reply, behavior, questions) => {
  const askPerson = vi.fn(async () => reply);
  expect(await guardedOptions(makeProject(), askPerson).canUseTool(tool, input, {})).toMatchObject({ behavior });
  expect(askPerson).toHaveBeenCalledTimes(questions);
});

test("canUseTool judges a command in the folder that the shell has moved to", async () => {
  const { canUseTool, hooks } = guardedOptions(makeProject(), async () => false);
  const { hookSpecificOutput } = await hooks.PreToolUse[0].hooks[0]({ cwd: root });
  expect(hookSpecificOutput.permissionDecision).toBe("ask");
  expect(await canUseTool("Bash", { command: "cat package.json" }, {})).toMatchObject({ behavior: "deny" });
});
