import { expect, test, vi } from "vitest";
import { type GuardOptions, guardBash, planMode } from "../src/hosts/pi/index.js";
import { scratchFolder } from "./support/scratch.js";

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

test("writablePaths start at pi's folder", async () => {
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
  for (const options of [
    { onAsk: "ask" },
    { confine: "yes" },
    { extraSafe: "a" },
    { onDecision: 1 },
    { readablePaths: "a" },
    { extraEnv: ["GH_TOKEN"] },
  ]) {
    expect(() => guardBash(options)).toThrow(`options.${Object.keys(options)[0]}`);
  }
  const onDecision = vi.fn();
  guardBash({ onDecision });
  expect(onDecision).not.toHaveBeenCalled();
});

test("getters, methods and inherited fields are read once, checked and kept", async () => {
  class Policy {
    #name = "private";
    get extraDestructive() {
      return [/^pwd/];
    }
    denyCommand(command) {
      return this.mentions(command);
    }
    mentions(command) {
      return command.includes(this.#name);
    }
  }
  for (const command of ["pwd", "ls private"]) expect(await call(command, new Policy())).toMatch(/the policy denies/);
  expect(await call("ls", new Policy())).toBe("ls");
  expect(await call("ls", Object.create({ extraDestructive: [/^ls/] }))).toMatch(/the policy denies/);

  class Malformed {
    get allowRedirects() {
      return "no";
    }
  }
  expect(() => guardBash(new Malformed())).toThrow("options.allowRedirects");
  expect(() => guardBash(Object.create({ denyComand: () => true }))).toThrow("options.denyComand");

  const answers = [false, "yes"];
  expect(
    await call("ls > a", {
      get allowRedirects() {
        return answers.shift();
      },
    }),
  ).toMatch(/^blocked: Blocked: the redirect writes/);
});

test.each(["allowCommand", "denyCommand", "onDecision"])(
  "a rejection from %s is handled, and allows nothing",
  async (name) => {
    const unhandled = vi.fn();
    process.on("unhandledRejection", unhandled);
    const result = await call("make", { [name]: () => Promise.reject(new Error("late")) });
    await new Promise((done) => setTimeout(done));
    process.off("unhandledRejection", unhandled);
    expect(unhandled).not.toHaveBeenCalled();
    expect(result).toMatch(/^blocked/);
  },
);

const folder = scratchFolder();

test("a rejection from plan mode's onDecision is handled", async () => {
  const unhandled = vi.fn();
  process.on("unhandledRejection", unhandled);
  const handlers = {};
  const on = (name: string, handler: unknown) => Object.assign(handlers, { [name]: handler });
  planMode({ env: { HOME: scratchFolder() }, onDecision: () => Promise.reject(new Error("late")) })({
    on,
    registerCommand() {},
  });
  const result = await handlers.tool_call({ toolName: "bash", input: { command: "ls" } }, { cwd: folder });
  await new Promise((done) => setTimeout(done));
  process.off("unhandledRejection", unhandled);
  expect([result, unhandled.mock.calls]).toEqual([undefined, []]);
});
