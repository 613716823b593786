import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { doctor } from "../../src/hosts/setup/doctor.js";
import { install } from "../../src/hosts/setup/install.js";
import { portablePath } from "../../src/node/platform/index.js";
import { scratchFolder } from "../support/scratch.js";
import { hostNamed, makeWorld } from "./world.js";

const root = scratchFolder();
const SOURCE = { node: "/missing/node", folder: "/missing" };
const CHANGED = "out of date or was changed";

function installed(name, phase = "tool") {
  const { env, project, read, write, home } = makeWorld(root);
  const host = hostNamed(name);
  const file = host.hookFile({ env }).replace(portablePath(home), "~");
  const reinstall = () => install(host, { env }, false);
  reinstall();
  const settings = () => JSON.parse(read(file));
  /** Changes the groups of the event, and returns what doctor then says. */
  async function diagnose(change) {
    const changed = settings();
    change(Object.values(changed.hooks).at(phase === "output" ? -1 : -2));
    write(file, changed);
    return (await doctor(project, env, SOURCE)).lines.join("\n");
  }
  return { settings, diagnose, reinstall };
}

const JSON_HOOKS = ["claude", "codex", "gemini", "qwen", "copilot"].flatMap((name) => [
  [name, "tool"],
  [name, "output"],
]);

describe.each(JSON_HOOKS)("%s's hook for the %s", (name, phase) => {
  const hookOf = (group) => group.hooks?.[0] ?? group;
  const timeout = name === "copilot" ? "timeoutSec" : "timeout";

  test.each([
    [{}, { async: true }],
    [{}, { if: "Bash(git *)" }],
    [{}, { type: "prompt" }],
    [{}, { [timeout]: 1 }],
    [{}, { [timeout]: undefined }],
    [{}, { env: { SHELL_VERDICT_MODE: "assist" } }],
    [{ matcher: "Read" }, {}],
    [{ enabled: false }, {}],
  ])("doctor reports %o in the group and %o in the hook, and install undoes it", async (inGroup, inHook) => {
    const { settings, diagnose, reinstall } = installed(name, phase);
    const before = settings();
    expect(await diagnose(([group]) => Object.assign(hookOf(Object.assign(group, inGroup)), inHook))).toContain(
      CHANGED,
    );
    reinstall();
    expect(settings()).toEqual(before);
  });

  test("doctor accepts another order of the keys, and other hooks beside ours", async () => {
    const report = await installed(name, phase).diagnose((groups) => {
      groups[0] = Object.fromEntries(Object.entries(groups[0]).reverse());
      (groups[0].hooks ?? groups).push({ type: "command", command: "true", async: true });
    });
    expect(report).toMatch(new RegExp(`${name} +installed`));
    expect(report).not.toContain(CHANGED);
  });
});

test("install keeps the position of a changed hook, by which Codex trusts those that follow", async () => {
  const { settings, diagnose, reinstall } = installed("codex");
  const [ours] = settings().hooks.PreToolUse;
  const theirs = { hooks: [{ type: "command", command: "true" }] };
  await diagnose((groups) => {
    groups[0].hooks[0].async = true;
    groups.push(theirs);
  });
  reinstall();
  expect(settings().hooks.PreToolUse).toEqual([ours, theirs]);
});

describe("Codex's config.toml", () => {
  /** What doctor says about a hook in the project, given the text that `configOf` makes from its key and hash. */
  async function diagnose(configOf, trustsBoth = true) {
    const { env, project, read, write, pathOf } = makeWorld(root);
    install(hostNamed("codex"), { env, project }, false);
    const trustOf = (event, event_name) => {
      const [{ matcher, hooks }] = JSON.parse(read(".codex/hooks.json")).hooks[event];
      const hook = { async: false, command: hooks[0].command, timeout: hooks[0].timeout, type: "command" };
      const hash = createHash("sha256").update(JSON.stringify({ event_name, hooks: [hook], matcher }));
      return [`${pathOf(".codex/hooks.json")}:${event_name}:0:0`, `sha256:${hash.digest("hex")}`];
    };
    const second = trustsBoth ? `\n${table(...trustOf("PostToolUse", "post_tool_use"))}` : "";
    const config = configOf(...trustOf("PreToolUse", "pre_tool_use")) + second;
    write("~/.codex/config.toml", config.replace("PROJECT", project));
    return (await doctor(project, env, SOURCE)).lines.join("\n");
  }
  const TRUSTED = '[projects."PROJECT"]\ntrust_level = "trusted"\n';
  const table = (key, hash) => `[hooks.state."${key}"]\ntrusted_hash = "${hash}"\n`;

  test.each([
    ["tables", (key, hash) => TRUSTED + table(key, hash), "installed, trusted"],
    [
      "inline tables, a BOM and CRLF",
      (key, hash) =>
        `\ufeffprojects.'PROJECT'.trust_level = 'trusted'\r\n[hooks.state]\r\n'${key}' = { trusted_hash = '${hash}' }\r\n`,
      "installed, trusted",
    ],
    ["no trust in the project", table, "does not trust this project"],
    ["the hash in a comment", (key, hash) => `${TRUSTED}${table(key, "old")}# ${hash}\n`, "type /hooks"],
    ["the hook turned off", (key, hash) => `${TRUSTED}${table(key, hash)}enabled = false\n`, "turned off"],
    ["a mistake", () => '\napi_key = "hunter2', "config.toml: line 2"],
  ])("doctor reads it with %s", async (_, configOf, expected) => {
    const report = await diagnose(configOf);
    expect(report).toContain(expected);
    expect(report).not.toContain("hunter2");
  });

  test("doctor wants the hook after a tool trusted too", async () => {
    expect(await diagnose((key, hash) => TRUSTED + table(key, hash), false)).toContain("trust both hooks");
  });
});
