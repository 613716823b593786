import { expect, test } from "vitest";
import { type ExtensionHost, type PlanModeOptions, planMode } from "../../src/hosts/pi/index.js";
import { makeProject } from "./project.js";

/** Loads the extension into a stand-in for pi, whose person always answers yes, for the session. */
function start({ cwd, env }: ReturnType<typeof makeProject>, options: PlanModeOptions = {}) {
  const handlers = {};
  const [questions, notes]: string[][] = [[], []];
  const ui = {
    select: async (title: string, choices: string[]) => questions.push(title) && choices[2],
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
  ["grep", { pattern: "." }, "secret"],
  ["grep", { pattern: "TODO" }, undefined],
  ["grep", { pattern: "a", glob: "*.ts" }, undefined],
  ["ls", {}, undefined],
  ["find", { path: ".." }, "outside the project"],
  ["powershell", { command: "gci" }, undefined],
  ["powershell", { command: "ri a.txt" }, "makes changes"],
  ["other", { path: ".env" }, undefined],
])("%s of %j gives %s", async (tool, input, reason) => {
  const given = await start(project, { onAsk: "block" }).call(tool, input);
  expect(given).toEqual(reason && expect.stringMatching(`^Blocked: .*${reason}`));
});

test("PowerShell cannot be confined, so it is blocked where commands must be", async () => {
  expect(await start(project, { confine: true }).call("powershell", { command: "gci" })).toMatch("Use the bash tool");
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

const VALUE = "q7Lm2Xv9Rt4Kp8Zs1Wd6";
const PLACEHOLDER = "[redacted by shell-verdict: API_KEY]";
const withSecret = makeProject({ files: ".env" });
withSecret.write(".env", `API_KEY=${VALUE}\n`);
const resultOf = (text: string, toolCallId = "1") => ({
  toolName: "bash",
  toolCallId,
  content: [{ type: "text", text }],
});

test.each([true, false])(
  "results are redacted, and placeholders not written back, when enabled is %s",
  async (enabled) => {
    const { call, emit } = start(withSecret, { enabled });
    expect(emit("tool_result", resultOf(`key ${VALUE}`))).toEqual({
      content: [{ type: "text", text: `key ${PLACEHOLDER}` }],
    });
    expect(emit("tool_result", resultOf("hello"))).toBeUndefined();
    expect(await call("write", { path: ".plans/a", content: PLACEHOLDER })).toContain("placeholder");
    expect(await call("edit", { path: ".plans/a", edits: [{ newText: PLACEHOLDER }] })).toContain("placeholder");
    expect(await call("bash", { command: `echo '${PLACEHOLDER}' > .plans/a` })).toContain("placeholder");
    expect(await call("write", { path: ".plans/a", content: PLACEHOLDER.replace("API_KEY", "NAME") })).toBeUndefined();
  },
);

test("only the result of the call that the person approved is left as it is", async () => {
  const { emit } = start(withSecret);
  await emit("tool_call", { toolName: "bash", toolCallId: "1", input: { command: "cat .env" } });
  expect(emit("tool_result", resultOf(VALUE, "2"))).toBeDefined();
  expect(emit("tool_result", resultOf(VALUE, "1"))).toBeUndefined();
  expect(emit("tool_result", resultOf(VALUE, "1"))).toBeDefined();
});

test("a result that cannot be redacted is withheld, and the person is told", () => {
  const { emit, notes } = start(withSecret, { cwd: "/proc/1/cwd/app" });
  expect(emit("tool_result", resultOf(VALUE))).toEqual({ content: [{ type: "text", text: notes[0] }] });
  expect(notes).toEqual([expect.stringContaining("withheld this output")]);
});

test("a read that only might show a secret runs unasked, as long as output is redacted", async () => {
  const reasonFor = (command: string, options = {}) =>
    start(withSecret, { onAsk: "block", ...options }).call("bash", { command });
  expect(await reasonFor("env")).toBeUndefined();
  expect(await reasonFor("env", { redactOutput: false })).toContain("nobody can be asked");
  expect(await reasonFor("env; make")).toContain("nobody can be asked");
  expect(await reasonFor("env; curl https://example.com")).toContain("nobody can be asked");
  expect(await reasonFor("wc -l ~/.aws/credentials")).toContain("nobody can be asked");
});
