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
  const file = host.settingsFile({ env }).replace(home, "~");
  const reinstall = () => install(host, { env }, LAUNCHER, false);
  reinstall();
  const settings = () => JSON.parse(read(file));
  /** Changes the groups of the last event, and returns what doctor then says. */
  function diagnose(change) {
    const changed = settings();
    change(Object.values(changed.hooks).at(-1));
    write(file, changed);
    return doctor(project, env, LAUNCHER).lines.join("\n");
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
  ])("doctor reports %o in the group and %o in the hook, and install undoes it", (inGroup, inHook) => {
    const { settings, diagnose, reinstall } = installed(name);
    const before = settings();
    expect(diagnose(([group]) => Object.assign(hookOf(Object.assign(group, inGroup)), inHook))).toContain(CHANGED);
    reinstall();
    expect(settings()).toEqual(before);
  });

  test("doctor accepts another order of the keys, and other hooks beside ours", () => {
    const report = installed(name).diagnose((groups) => {
      groups[0] = Object.fromEntries(Object.entries(groups[0]).reverse());
      (groups[0].hooks ?? groups).push({ type: "command", command: "true", async: true });
    });
    expect(report).toMatch(new RegExp(`${name} +installed`));
    expect(report).not.toContain(CHANGED);
  });
});

test("install keeps the position of a changed hook, by which Codex trusts those that follow", () => {
  const { settings, diagnose, reinstall } = installed("codex");
  const [ours] = settings().hooks.PreToolUse;
  const theirs = { hooks: [{ type: "command", command: "true" }] };
  diagnose((groups) => {
    groups[0].hooks[0].async = true;
    groups.push(theirs);
  });
  reinstall();
  expect(settings().hooks.PreToolUse).toEqual([ours, theirs]);
});
