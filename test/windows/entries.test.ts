// Runs the entries that are written on Windows in PowerShell 7 for Linux, with the built hook.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { commandsOf } from "../../src/hosts/setup/command.js";
import { hostNamed, makeWorld, understand } from "../hook/world.js";
import { powershellPath } from "../support/powershell.js";
import { scratchFolder } from "../support/scratch.js";

const root = scratchFolder();
const PROFILE = "~/José [x] & (co) 50% $HOME `n it's ’";
const SECRET = "k7Qp2vX9mL4sT8wZ";

// What each host adds to the command.
const SUFFIXES = { gemini: "; if ($LASTEXITCODE -ne 0) { exit $LASTEXITCODE }" };

beforeAll(() => void execFileSync("npx", ["tsup", "--silent", "--no-dts"]));

describe.each(["claude", "codex", "gemini", "qwen", "copilot"])("%s", (name) => {
  const host = hostNamed(name);

  function machine(isForProject = false) {
    const world = makeWorld(root, { ".env": `API_KEY=${SECRET}\n`, "é日本/.env": `API_KEY=${SECRET}\n` });
    const current = world.pathOf(`${PROFILE}/.local/share/shell-verdict/current`);
    cpSync("dist", current, { recursive: true });
    symlinkSync(process.execPath, `${current}/node.exe`);
    const env = { ...world.env, USERPROFILE: world.pathOf(PROFILE), POWERSHELL_TELEMETRY_OPTOUT: "1" };
    const { windows } = commandsOf(
      host,
      { env, project: isForProject ? world.project : undefined },
      { command: "", windowsCommand: "" },
    );
    const call = (phase, event) => {
      const args = ["-NoProfile", "-NonInteractive", "-Command", windows[phase] + (SUFFIXES[name] ?? "")];
      const options = { env, cwd: world.project, input: JSON.stringify(event), encoding: "utf8" };
      const { status, stdout } = spawnSync(powershellPath(), args, options);
      expect(status).toBe(0);
      return stdout;
    };
    return {
      current,
      before: (command) => understand(call("tool", host.sampleEvent(command, world.project))),
      after: () => call("output", host.output.sampleEvent(`é ${SECRET}`, world.project)),
    };
  }

  test("the entry passes on the event and the answer", () => {
    const { before, after } = machine();
    expect(before("cat é日本/.env").reason).toContain("é日本/.env");
    expect(before("touch made").decision).toBe("none");
    expect(after()).toContain("é [redacted by shell-verdict: API_KEY]");
  });

  test.each([
    ["Node is gone", (current) => rmSync(`${current}/node.exe`)],
    ["the hook is gone", (current) => rmSync(`${current}/hook.cjs`)],
    ["the hook is damaged", (current) => writeFileSync(`${current}/hook-start.cjs`, "(")],
    ["the hook crashes", (current) => writeFileSync(`${current}/hook.cjs`, 'process.kill(process.pid, "SIGKILL")')],
  ])("the entry answers if %s", (_, damage) => {
    const { current, before, after } = machine();
    damage(current);
    expect(before("ls")).toEqual({ decision: host.whenMissing, reason: expect.stringContaining("could not run") });
    expect(JSON.stringify(JSON.parse(after()))).toMatch(/withheld, because .*could not run/);
  });

  test("a project's entry tells a colleague without the hook how to get it, and only once", () => {
    const { current, before, after } = machine(true);
    expect(after()).toContain("[redacted by shell-verdict: API_KEY]");
    rmSync(current, { recursive: true });
    expect(before("ls").reason).toContain(`install ${name} --project`);
    expect(after()).toBe("");
  });
});
