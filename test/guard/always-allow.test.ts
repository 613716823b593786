import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { planMode } from "../../src/hosts/pi/index.js";
import { userFileOf } from "../../src/node/config/settings.js";
import { nativePath } from "../../src/node/platform/index.js";
import { makeWorld } from "../hook/world.js";
import { scratchFolder } from "../support/scratch.js";

const root = scratchFolder();

/** A stand-in for pi, whose person picks "always allow" where it is offered, and otherwise says no. */
function start(policy?: string, whileAsking = (_file: string) => {}) {
  const { project: cwd, env } = makeWorld(root, {});
  const file = userFileOf(env);
  if (policy !== undefined) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, policy);
  }
  const [handlers, questions, notes] = [{}, [], []];
  const select = async (title, choices) => {
    questions.push(title);
    whileAsking(file);
    return choices.find((choice) => choice.includes("always allow"));
  };
  planMode({ env })({ on: (name, handler) => Object.assign(handlers, { [name]: handler }), registerCommand() {} });
  const context = { cwd, hasUI: true, ui: { select, notify: (note) => notes.push(note) } };
  const call = (toolName, input) => handlers.tool_call({ toolName, input }, context);
  const bash = (command) => call("bash", { command });
  return { call, bash, questions, notes, file, saved: () => readFileSync(file, "utf8") };
}

test("the rule is shown, saved in a new file, and spares the next prompt", async () => {
  const { bash, call, questions, saved, file } = start();
  for (const _ of [1, 2]) {
    expect(await bash("pnpm lint")).toBeUndefined();
    expect(await call("read", { path: "../home/notes.txt" })).toBeUndefined();
  }
  expect(questions).toHaveLength(2);
  expect(questions[0]).toContain(`{"allow":[{"command":"pnpm lint","exact":true}]} to ${nativePath(file)}`);
  expect(JSON.parse(saved())).toEqual({
    version: 1,
    allow: [{ command: "pnpm lint", exact: true }],
    readablePaths: [expect.stringMatching(/home[/\\]notes\.txt$/)],
  });
});

test.each([
  '// mine\n{\n  "allow": [\n    "one" // mine\n  ]\n}\n',
  '\uFEFF{\r\n  "allow": ["one",], // mine\r\n}\r\n',
  '{ /* mine */ "allow": [] }',
  '{\n  "allow": ["one"] // mine\n}',
  "{\n  // mine\n}",
])("the comments and entries of %j are kept", async (policy) => {
  const { bash, questions, saved } = start(policy);
  for (const command of ["two; three", "two", "three"]) expect(await bash(command)).toBeUndefined();
  expect(questions).toHaveLength(1);
  expect(saved().match(/mine|"one"|\uFEFF/g)).toEqual(policy.match(/mine|"one"|\uFEFF/g));
});

test.each(["cat .env", "python3", "git status"])("it is not offered for %s", async (command) => {
  const policy = '{ "ask": ["git status"] }';
  const { bash, questions, saved } = start(policy);
  expect(await bash(command)).toMatchObject({ block: true });
  expect([questions.length, saved()]).toEqual([1, policy]);
});

test("a file that broke during the prompt is left alone, and the call runs once", async () => {
  const { bash, notes, saved } = start("{}", (file) => writeFileSync(file, '{ "allow": ['));
  expect(await bash("pnpm lint")).toBeUndefined();
  expect(saved()).toBe('{ "allow": [');
  expect(notes).toEqual([expect.stringMatching(/could not be saved: .*config\.json.*not JSON/)]);
});
