import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { parse } from "jsonc-parser";
import { describe, expect, onTestFinished, test } from "vitest";
import { commandsOf } from "../../src/hosts/setup/command.js";
import { formatOf, install, uninstall } from "../../src/hosts/setup/install.js";
import { scratchFolder } from "../support/scratch.js";
import { hostNamed, makeWorld, NAMES, understand } from "./world.js";

const root = scratchFolder();
const LAUNCHER = { node: "/opt/my node/bin/node", script: "/opt/it's $HOME/shell-verdict/dist/hook.js" };
const SETTINGS = "~/.claude/settings.json";
const QWEN_SETTINGS = "~/.qwen/settings.json";
const qwen = hostNamed("qwen");
const claude = hostNamed("claude");

const FILES = {
  claude: [SETTINGS, ".claude/settings.json", "CLAUDE_CONFIG_DIR", "settings.json"],
  codex: ["~/.codex/hooks.json", ".codex/hooks.json", "CODEX_HOME", "hooks.json"],
  gemini: ["~/.gemini/settings.json", ".gemini/settings.json", "GEMINI_CLI_HOME", ".gemini/settings.json"],
  opencode: [
    "~/.config/opencode/plugins/shell-verdict.js",
    ".opencode/plugins/shell-verdict.js",
    "XDG_CONFIG_HOME",
    "opencode/plugins/shell-verdict.js",
  ],
  qwen: ["~/.qwen/settings.json", ".qwen/settings.json", "QWEN_HOME", "settings.json"],
  copilot: [
    "~/.copilot/hooks/shell-verdict.json",
    ".github/hooks/shell-verdict.json",
    "COPILOT_HOME",
    "hooks/shell-verdict.json",
  ],
};

describe.each(NAMES)("%s", (name) => {
  const host = hostNamed(name);
  const [userFile, projectFile, variable, moved] = FILES[name];

  test("installs once, for the user or the project, and uninstalls", () => {
    const { env, project, read, pathOf } = makeWorld(root);
    for (const [scope, file] of [
      [{ env }, userFile],
      [{ env, project }, projectFile],
    ]) {
      expect(install(host, scope, LAUNCHER, true).join("\n")).toMatch(new RegExp(`^\\+ .*run ${name}`, "m"));
      expect(existsSync(pathOf(file))).toBe(false);
      expect(install(host, scope, LAUNCHER, false)[0]).toMatch(/^Installed/);
      const [text, { ino }] = [read(file), statSync(pathOf(file))];
      expect(install(host, scope, LAUNCHER, false)[0]).toMatch(/^Already installed/);
      expect(uninstall(host, scope, true).join("\n")).toMatch(/^- .*run /m);
      expect([read(file), statSync(pathOf(file)).ino]).toEqual([text, ino]);
      expect(uninstall(host, scope, false)[0]).toMatch(/^Removed/);
      expect(existsSync(pathOf(file)) && read(file)).toBe(file.includes("shell-verdict") ? false : "{}\n");
      expect(uninstall(host, scope, false)[0]).toMatch(/^Not installed/);
    }
  });

  test(`follows ${variable}, and replaces the hook of an earlier copy`, () => {
    const { env, pathOf, read } = makeWorld(root);
    env[variable] = pathOf("~/elsewhere");
    install(host, { env }, { ...LAUNCHER, script: "/old/hook.js" }, false);
    install(host, { env }, LAUNCHER, false);
    expect(read(`~/elsewhere/${moved}`)).toContain("dist/hook.js");
    expect(read(`~/elsewhere/${moved}`)).not.toContain("/old/");
  });

  test("its command passes the paths as they are, and answers if they are gone", () => {
    const { env, read, write, pathOf } = makeWorld(root);
    const node = pathOf("~/a 'b' \"$(c)\"");
    install(host, { env }, { ...LAUNCHER, node }, false);
    const commandFor = (phase) => formatOf(host).find(read(userFile), phase).command;
    const call = (phase) => execFileSync("sh", ["-c", commandFor(phase)], { encoding: "utf8", stdio: "pipe" });
    expect(JSON.stringify(JSON.parse(call("output")))).toMatch(/withheld, because .*could not run/);
    expect(understand(call())).toEqual({
      decision: host.whenMissing,
      reason: expect.stringContaining("could not run"),
    });
    write("~/a 'b' \"$(c)\"", '#!/bin/sh\nprintf "[%s]" "$@"');
    chmodSync(node, 0o755);
    expect(call()).toBe(`[${LAUNCHER.script}][run][${name}]`);
    expect(call("output")).toBe(`[${LAUNCHER.script}][run][${name}][--post-tool]`);
  });
});

const THEIRS = '{"matcher": "Bash", "hooks": [{"type": "command", "command": "shell-verdict --version"}]}';

test.each([
  "{}",
  '{"model":"x"}',
  '{\n\t"model": "x",\n\t"list": [1,   2]\n}\n',
  '\ufeff{\r\n    "model": "x"\r\n}\r\n',
  '// top\n{\n  "model": "x" // why\n  /* last */\n}\n',
  "{\n  // nothing yet\n}\n",
  '{\n  "model": "x" // last\n}',
  `{\n  "hooks": {\n    "Stop": []\n  },\n  "z": 1.0\n}\n`,
  `{\n  "hooks": {\n    "PreToolUse": [\n      ${THEIRS} // mine\n    ]\n  }\n}\n`,
  `{ "hooks": { "PreToolUse": [${THEIRS}] } }`,
  '{\n  "hooks": { "Old": [] },\n  "hooks": {\n    // the last one counts\n  }\n}',
])("keeps every byte of %j", (before) => {
  const { env, read } = makeWorld(root, { [QWEN_SETTINGS]: before });
  install(qwen, { env }, LAUNCHER, false);
  const errors = [];
  const { hooks } = parse(read(QWEN_SETTINGS).replace("\ufeff", ""), errors, { allowTrailingComma: true });
  expect(errors).toEqual([]);
  for (const groups of [hooks.PreToolUse, hooks.PermissionRequest])
    expect(groups.at(-1).hooks[0].command).toContain("run qwen");
  if (before.includes("\r\n"))
    expect(read(QWEN_SETTINGS)).toMatch(/^(?:.*\r\n)* {4}"hooks": \{\r\n {8}"PreToolUse"(?:.*\r\n)*$/);
  if (before.includes("\t")) expect(read(QWEN_SETTINGS)).not.toMatch(/^ /m);
  uninstall(qwen, { env }, false);
  expect(read(QWEN_SETTINGS)).toBe(before);
});

test.each(["", "\n\n", "// only a comment"])("starts from %j", (before) => {
  const { env, read } = makeWorld(root, { [QWEN_SETTINGS]: before });
  install(qwen, { env }, LAUNCHER, false);
  expect(read(QWEN_SETTINGS).startsWith(before)).toBe(true);
  expect(Object.keys(parse(read(QWEN_SETTINGS)).hooks)).toEqual(["PreToolUse", "PermissionRequest", "PostToolUse"]);
});

test("uninstall leaves the hooks that stand beside and after ours", () => {
  const ours = '{"type": "command", "command": "shell-verdict-hook run claude"}';
  const settings = (...hooks) => `{"hooks": {"PreToolUse": [{"hooks": [${hooks.join(", ")}]}, ${THEIRS}]}}`;
  const piped = '{"command": "tee log | shell-verdict-hook run claude"}';
  const { env, read } = makeWorld(root, { [SETTINGS]: settings(ours, piped, ours) });
  uninstall(claude, { env }, false);
  expect(JSON.parse(read(SETTINGS))).toEqual(JSON.parse(settings(piped)));
});

test.each([
  ['{\n"a": ', "line 2"],
  ["[]", "JSON object"],
  ['{"hooks": []}', '"hooks" is not an object'],
  ['{"hooks": {"PermissionRequest": {}}}', "is not an array"],
  [Buffer.from('{"a": "\xe9"}', "latin1"), "utf-8"],
])("stops at %j", (before, cause) => {
  const { env, pathOf } = makeWorld(root, { [SETTINGS]: before });
  expect(() => install(claude, { env }, LAUNCHER, false)).toThrow(
    new RegExp(`settings.json: .*${cause}.*Nothing was changed`),
  );
  expect(readFileSync(pathOf(SETTINGS))).toEqual(Buffer.from(before));
});

test("leaves a plugin that it did not write", () => {
  const { env } = makeWorld(root, { [FILES.opencode[0]]: "export const Mine = 1;" });
  expect(() => install(hostNamed("opencode"), { env }, LAUNCHER, false)).toThrow("did not write");
  expect(() => uninstall(hostNamed("opencode"), { env }, false)).toThrow("did not write");
});

test("writes through a link, also a dangling one, and keeps the file's mode", () => {
  const { env, pathOf, read } = makeWorld(root, { "~/dotfiles/claude.json": "{}", "~/.claude/x": "", "~/.qwen/x": "" });
  chmodSync(pathOf("~/dotfiles/claude.json"), 0o600);
  for (const name of ["claude", "qwen"]) {
    symlinkSync(`../dotfiles/${name}.json`, pathOf(FILES[name][0]));
    install(hostNamed(name), { env }, LAUNCHER, false);
    expect(lstatSync(pathOf(FILES[name][0])).isSymbolicLink()).toBe(true);
    expect(read(`~/dotfiles/${name}.json`)).toContain(`run ${name}`);
  }
  expect(statSync(pathOf("~/dotfiles/claude.json")).mode & 0o777).toBe(0o600);
  expect(readdirSync(pathOf("~/dotfiles"))).toEqual(["claude.json", "qwen.json"]);
});

test.each([
  "/u/.npm/_npx/1a/node_modules",
  "/u/.cache/pnpm/dlx/1a",
  "/tmp/xfs-1a/dlx-12",
  "/tmp/bunx-501-shell-verdict@latest",
])("refuses to install from %s", (folder) => {
  const { env } = makeWorld(root);
  expect(() => install(claude, { env }, { ...LAUNCHER, script: `${folder}/hook.js` }, false)).toThrow("npm install -g");
});

test("tells the user to trust the hook in Codex", () => {
  expect(install(hostNamed("codex"), { env: makeWorld(root).env }, LAUNCHER, false).at(-1)).toContain("/hooks");
});

test.each([
  ["claude", "{\n// mine\n}", "line 2: .*a comment"],
  ["claude", '{"a": 1,}', "a trailing comma"],
  ["qwen", '{"a": [1,]}', "a trailing comma"],
  ["gemini", '{"a": 1,}', "a trailing comma"],
  ["gemini", "\ufeff{}", "a byte order mark"],
  ["codex", "\ufeff{}", "a byte order mark"],
  ["codex", "{/**/}", "a comment"],
  ["copilot", "{/**/}", "a comment"],
])("does not install for %s into %j, which that host cannot read", (name, before, cause) => {
  const { env, read } = makeWorld(root, { [FILES[name][0]]: before });
  expect(() => install(hostNamed(name), { env }, LAUNCHER, false)).toThrow(new RegExp(`${cause}.*Nothing was changed`));
  expect(read(FILES[name][0])).toBe(before);
});

test("uninstalls from a file that the host cannot read", () => {
  const { env, read, write } = makeWorld(root, { [SETTINGS]: '{"a": "// text,]"}' });
  install(claude, { env }, LAUNCHER, false);
  write(SETTINGS, `// mine\n${read(SETTINGS)}`);
  uninstall(claude, { env }, false);
  expect(read(SETTINGS)).toBe('// mine\n{"a": "// text,]"}');
});

test.each([
  ["claude", "PreToolUse", "Bash|Monitor|PowerShell|Read|Write|Edit|MultiEdit|NotebookEdit|Grep", "EnterWorktree"],
  ["qwen", "PreToolUse", "run_shell_command|monitor|read_file|write_file|edit|notebook_edit|grep_search", "artifact"],
  [
    "gemini",
    "BeforeTool",
    "run_shell_command|read_file|read_many_files|write_file|replace|grep_search",
    "$SHELL_VERDICT_MODE",
  ],
])("replaces and removes the entry that version 0.1 wrote for %s", (name, event, matcher, added) => {
  const [host, [file]] = [hostNamed(name), FILES[name]];
  const old = {
    hooks: { [event]: [{ matcher, hooks: [{ type: "command", command: commandsOf(host, LAUNCHER).tool }] }] },
  };
  const { env, read, write } = makeWorld(root, { [file]: old });
  install(host, { env }, LAUNCHER, false);
  expect(JSON.parse(read(file)).hooks[event].map(JSON.stringify)).toEqual([expect.stringContaining(added)]);
  write(file, old);
  uninstall(host, { env }, false);
  expect(read(file)).toBe("{}");
});

test("says that Windows is not supported", () => {
  const { env, pathOf } = makeWorld(root);
  const { platform } = process;
  onTestFinished(() => void Object.defineProperty(process, "platform", { value: platform }));
  Object.defineProperty(process, "platform", { value: "win32" });
  expect(() => install(claude, { env }, LAUNCHER, false)).toThrow("Windows is not supported");
  expect(existsSync(pathOf(SETTINGS))).toBe(false);
});
