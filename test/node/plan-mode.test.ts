import { expect, test } from "vitest";
import { type ExtensionHost, type PlanModeOptions, planMode } from "../../src/hosts/pi/index.js";
import { makeProject } from "./project.js";

/** Loads the extension into a stand-in for pi, whose person always gives the last answer: yes, for the session. */
function start({ cwd, env }: ReturnType<typeof makeProject>, options: PlanModeOptions = {}) {
  const handlers = {};
  const [questions, notes]: string[][] = [[], []];
  const ui = {
    select: async (title: string, choices: string[]) => questions.push(title) && choices.at(-1),
    notify: (message: string) => notes.push(message),
  };
  const pi = {
    on: (name: string, handler: unknown) => Object.assign(handlers, { [name]: handler }),
    registerCommand() {},
  };
  planMode({ env, ...options })(pi as ExtensionHost);
  const emit = (name: string, event?: object) => handlers[name](event, { cwd, hasUI: true, ui });
  const call = async (toolName: string, input: object) => (await emit("tool_call", { toolName, input }))?.reason;
  return { call, emit, questions, notes };
}

const project = makeProject({ files: ".env src/a.ts", links: { "it\u2019s": ".env", ".plans/out": "../src" } });

test.each([
  ["read", { path: "src/a.ts" }, undefined],
  ["read", { path: "@.env" }, "secret"],
  ["read", { path: `file://${project.at(".env")}` }, "secret"],
  ["read", { path: "it's" }, "secret"],
  ["read", {}, "the path is empty"],
  ["write", { path: ".plans/a.md" }, undefined],
  ["write", { path: ".plans/out/a.ts" }, "outside the writable folders"],
  ["edit", { path: "src/a.ts" }, "writes to"],
  ["grep", { pattern: "a" }, "secret"],
  ["grep", { pattern: "a", glob: "*.ts" }, undefined],
  ["ls", {}, undefined],
  ["find", { path: ".." }, "outside the project"],
  ["powershell", { command: "ls" }, "cannot be checked"],
  ["other", { path: ".env" }, undefined],
])("%s of %j gives %s", async (tool, input, reason) => {
  const given = await start(project, { onAsk: "block" }).call(tool, input);
  expect(given).toEqual(reason && expect.stringMatching(`^Blocked: .*${reason}`));
});

test("an approval covers one call for one session, and never a denial", async () => {
  const { call, emit, questions } = start(project);
  for (const command of ["make", "make", "make all"]) expect(await call("bash", { command })).toBeUndefined();
  expect(await call("bash", { command: "make; rm a" })).toMatch(/^Blocked: `rm`/);
  expect(questions).toHaveLength(2);
  emit("session_start");
  await call("bash", { command: "make" });
  expect(questions).toHaveLength(3);
});

test("an ignored setting is told once, and a broken file or log blocks", async () => {
  const own = makeProject({ project: { allow: ["make"] } });
  const { call, notes } = start(own);
  for (const command of ["ls", "pwd"]) await call("bash", { command });
  expect(notes).toEqual([expect.stringContaining("ignored allow")]);
  own.write(".shell-verdict.json", "{");
  expect(await call("bash", { command: "ls" })).toContain(".shell-verdict.json:1:2");
  const onDecision = () => {
    throw new Error("the disk is full");
  };
  expect(await start(project, { onDecision }).call("bash", { command: "ls" })).toContain("the disk is full");
});

test("malformed options throw at once", () => {
  expect(() => planMode({ writeablePaths: [] } as never)).toThrow("options.writeablePaths");
  expect(() => planMode({ command: "/plan" })).toThrow("options.command");
});
