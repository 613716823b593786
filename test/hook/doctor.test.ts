import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { doctor } from "../../src/hosts/setup/doctor.js";
import { install } from "../../src/hosts/setup/install.js";
import { scratchFolder } from "../support/scratch.js";
import { hostNamed, makeWorld } from "./world.js";

const root = scratchFolder();
const LAUNCHER = { node: "/missing/node", script: "/missing/shell-verdict/hook.js" };
const CHANGED = "out of date or was changed";

function installed(name) {
  const { env, project, read, write, home } = makeWorld(root);
  const host = hostNamed(name);
  const file = host.hookFile({ env }).replace(home, "~");
  const reinstall = () => install(host, { env }, LAUNCHER, false);
  reinstall();
  const settings = () => JSON.parse(read(file));
  /** Changes the groups of the last event, and returns what doctor then says. */
  async function diagnose(change) {
    const changed = settings();
    change(Object.values(changed.hooks).at(-1));
    write(file, changed);
    return (await doctor(project, env, LAUNCHER)).lines.join("\n");
  }
  return { settings, diagnose, reinstall };
}

describe.each(["claude", "codex", "gemini", "qwen", "copilot"])("%s", (name) => {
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
    const { settings, diagnose, reinstall } = installed(name);
    const before = settings();
    expect(await diagnose(([group]) => Object.assign(hookOf(Object.assign(group, inGroup)), inHook))).toContain(
      CHANGED,
    );
    reinstall();
    expect(settings()).toEqual(before);
  });

  test("doctor accepts another order of the keys, and other hooks beside ours", async () => {
    const report = await installed(name).diagnose((groups) => {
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
  async function diagnose(configOf) {
    const { env, project, read, write, pathOf } = makeWorld(root);
    install(hostNamed("codex"), { env, project }, LAUNCHER, false);
    const [{ matcher, hooks }] = JSON.parse(read(".codex/hooks.json")).hooks.PreToolUse;
    const hook = { async: false, command: hooks[0].command, timeout: hooks[0].timeout, type: "command" };
    const definition = JSON.stringify({ event_name: "pre_tool_use", hooks: [hook], matcher });
    const hash = `sha256:${createHash("sha256").update(definition).digest("hex")}`;
    const config = configOf(`${pathOf(".codex/hooks.json")}:pre_tool_use:0:0`, hash);
    write("~/.codex/config.toml", config.replace("PROJECT", project));
    return (await doctor(project, env, LAUNCHER)).lines.join("\n");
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
});
