import { expect, test, vi } from "vitest";
import { type GuardOptions, guardBash } from "../src/pi/index.js";

async function call(command: unknown, options?: GuardOptions, context = {}) {
  const input = { command };
  const result = await guardBash(options)({ toolName: "bash", input }, { cwd: "/repo", ...context });
  return result ? `blocked: ${result.reason}` : input.command;
}

const withUi = (answer: unknown) => ({ hasUI: true, ui: { confirm: vi.fn(async () => answer) } });

test("an allowed command is replaced by what was judged", async () => {
  expect(await call('ls  "$DIR" *.ts # note', { env: { DIR: "src" } })).toBe("ls src *.ts");
  expect(await call("ls *.ts", { allowUnresolved: false })).toMatch(/^blocked/);
});

test("the fence lies in pi's folder", async () => {
  expect(await call("touch /repo/.plans/a", { writablePaths: [".plans"] })).toBe("touch /repo/.plans/a");
  expect(await call("touch /repo/.plans/a", { writablePaths: [".plans"] }, { cwd: "/other" })).toMatch(/^blocked/);
});

test("only an ask is put to the person, and only when that is wanted", async () => {
  const prompt: GuardOptions = { onAsk: "prompt" };
  expect(await call("make  all", prompt, withUi(true))).toBe("make all");
  for (const answer of [false, undefined, "no"])
    expect(await call("make", prompt, withUi(answer))).toMatch(/^blocked: The user declined/);
  const context = withUi(true);
  const failingSink = { ...prompt, onDecision: () => JSON.parse("{") };
  for (const [command, options] of [
    ["make", {}],
    ["rm f", prompt],
    [5, prompt],
    ["ls", failingSink],
  ]) {
    expect(await call(command, options, context)).toMatch(/^blocked/);
  }
  expect(context.ui.confirm).not.toHaveBeenCalled();
});

test("powershell is blocked, and other tools are left alone", async () => {
  const guard = guardBash();
  expect(await guard({ toolName: "powershell", input: { command: "ls" } }, { cwd: "/" })).toMatchObject({
    block: true,
  });
  expect(await guard({ toolName: "read", input: {} }, { cwd: "/" })).toBeUndefined();
});

test("it fails closed", async () => {
  expect(await guardBash()({ toolName: "bash", input: null }, { cwd: "/" })).toMatchObject({ block: true });
  expect(
    await call("make", { onAsk: "prompt" }, { hasUI: true, ui: { confirm: () => Promise.reject(new Error("gone")) } }),
  ).toMatch(/failed: gone/);
  expect(await call("ls", { confine: true, env: { PATH: "/nowhere" } }, { cwd: "/" })).toMatch(/^blocked.*bubblewrap/);
});

test("malformed options throw at once, and nothing is logged for the check", () => {
  for (const options of [{ onAsk: "ask" }, { confine: "yes" }, { extraSafe: "a" }, { onDecision: 1 }]) {
    expect(() => guardBash(options)).toThrow(`options.${Object.keys(options)[0]}`);
  }
  const onDecision = vi.fn();
  guardBash({ onDecision });
  expect(onDecision).not.toHaveBeenCalled();
});
