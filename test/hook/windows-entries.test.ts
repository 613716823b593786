// What Linux and macOS do with entries that work on Windows too. test/windows runs them in the other shells.
import { spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { commandsOf } from "../../src/hosts/setup/command.js";
import { doctor } from "../../src/hosts/setup/doctor.js";
import { formatOf, install, uninstall } from "../../src/hosts/setup/install.js";
import { scratchFolder } from "../support/scratch.js";
import { hostNamed, makeWorld, NAMES, understand } from "./world.js";

const root = scratchFolder();
const SCRIPT = ".local/share/shell-verdict/current/shell-verdict-hook";

/** A project whose entry a colleague wrote on Windows. */
function shared(name) {
  const world = makeWorld(root);
  const [host, scope] = [hostNamed(name), { env: world.env, project: world.project }];
  const file = host.hookFile(scope).slice(world.project.length + 1);
  const text = formatOf(host).add(undefined, commandsOf(host, scope));
  world.write(file, text);
  const program = (path, code) => {
    world.write(path, `#!/bin/sh\n${code}`);
    chmodSync(world.pathOf(path), 0o755);
  };
  return { ...world, host, scope, file, text, program };
}

describe.each(NAMES)("%s", (name) => {
  test("install keeps an entry from Windows, doctor calls it, and uninstall removes it", async () => {
    const { host, scope, file, text, read, project, env, program } = shared(name);
    expect(install(host, scope, false)).toEqual([expect.stringMatching(/^Already installed/), expect.any(String)]);
    expect(read(file)).toBe(text);
    program(`~/${SCRIPT}`, "echo called");
    const report = (await doctor(project, env, { node: "/missing", folder: project })).lines.join("\n");
    expect(report).toContain("did not block a sample command: called");
    expect(report).not.toContain("out of date");
    expect(uninstall(host, scope, false)[0]).toMatch(/^Removed/);
  });

  test("install mends a changed command for Windows", () => {
    const { host, scope, file, text, read, write } = shared(name);
    write(file, text.replaceAll("node.exe", "other.exe"));
    expect(install(host, scope, false)[0]).toMatch(/^Installed/);
    expect(read(file).replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
  });

  test("the agent may not change the command for Windows", async () => {
    const { file, text, pathOf, use } = shared(name);
    const writing = (content) => use("claude", "Write", { file_path: pathOf(file), content });
    expect(await writing(text.replaceAll("node.exe", "other.exe"))).toMatch(/ask|deny/);
    expect(await writing(text)).toBe("none");
  });

  test("a project's entry from here works on Windows, and the user's does only if it did before", () => {
    const { env, project, read, write } = makeWorld(root);
    const host = hostNamed(name);
    const [ofProject, ofUser] = [
      host.hookFile({ env, project }).slice(project.length + 1),
      host.hookFile({ env }).replace(env.HOME, "~"),
    ];
    for (const scope of [{ env, project }, { env }]) install(host, scope, false);
    expect([ofProject, ofUser].map((file) => read(file).includes("node.exe"))).toEqual([true, false]);
    write(ofUser, read(ofProject));
    install(host, { env }, false);
    expect(read(ofUser)).toContain("node.exe");
  });

  test("the command for Windows is ASCII, fits cmd.exe, and has no variable that a host would expand", () => {
    const { host, scope } = shared(name);
    for (const command of Object.values(commandsOf(host, scope).windows)) {
      expect(command).toMatch(/^[\n -~]{1,8000}$/);
      expect(command.replaceAll("$LASTEXITCODE", "").replace("$HOME/", "")).not.toMatch(/\$\w|\$\{\w+\}/);
    }
  });
});

describe.each(["claude", "gemini", "qwen"].flatMap((name) => ["sh", "bash"].map((shell) => [name, shell])))(
  "%s's one command in %s",
  (name, shell) => {
    const profile = "~/José & (co) 50% $HOME `id` it's";

    test.each([
      ["Linux", "~", () => ({})],
      ["Git Bash", profile, (pathOf) => ({ OS: "Windows_NT", USERPROFILE: pathOf(profile) })],
    ])("on %s, it runs the copy, and answers if that fails or is gone", (_, home, variablesOf) => {
      const { host, text, env, pathOf, project, program } = shared(name);
      const options = { env: { ...env, ...variablesOf(pathOf) }, cwd: project, input: "é", encoding: "utf8" };
      const call = (phase) => spawnSync(shell, ["-c", formatOf(host).find(text, phase).command], options);
      const refusal = { decision: host.whenMissing, reason: expect.stringContaining("could not run") };
      expect(understand(call().stdout)).toEqual(refusal);
      expect(call("output")).toMatchObject({ status: 0, stdout: "", stderr: "" });
      program(`${home}/${SCRIPT}`, "exit 1");
      expect(understand(call().stdout)).toEqual(refusal);
      expect(JSON.stringify(JSON.parse(call("output").stdout))).toMatch(/withheld, because .*could not run/);
      program(`${home}/${SCRIPT}`, 'printf "[%s]" "$@"; cat');
      expect(call()).toMatchObject({ status: 0, stdout: `[run][${name}]é`, stderr: "" });
      expect(call("output").stdout).toBe(`[run][${name}][--post-tool]é`);
    });
  },
);

test("a plugin that git checked out with CRLF is current", () => {
  const { host, scope, file, text, write } = shared("opencode");
  write(file, text.replaceAll("\n", "\r\n"));
  expect(install(host, scope, false)[0]).toMatch(/^Already installed/);
});
