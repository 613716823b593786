import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { parse } from "jsonc-parser";
import { describe, expect, test } from "vitest";
import { formatOf, install, uninstall } from "../../src/hosts/setup/install.js";
import { scratchFolder } from "../support/scratch.js";
import { hostNamed, makeWorld, NAMES, understand } from "./world.js";

const root = scratchFolder();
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
      expect(install(host, scope, true).join("\n")).toMatch(new RegExp(`^\\+ .*run ${name}`, "m"));
      expect(existsSync(pathOf(file))).toBe(false);
      expect(install(host, scope, false)[0]).toMatch(/^Installed/);
      const [text, { ino }] = [read(file), statSync(pathOf(file))];
      expect(install(host, scope, false)[0]).toMatch(/^Already installed/);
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
    install(host, { env: { ...env, XDG_DATA_HOME: "/old" } }, false);
    install(host, { env }, false);
    expect(read(`~/elsewhere/${moved}`)).toContain(".local/share/shell-verdict/current/");
    expect(read(`~/elsewhere/${moved}`)).not.toContain("/old/");
  });

  test("replaces and removes a command that names Node and the package", () => {
    const { env, read, write } = makeWorld(root);
    const old = `'/old/node' '/old/shell-verdict/dist/hook.js' run ${name}`;
    const commands = { tool: `${old} || echo '{}'`, output: `${old} --post-tool || echo '{}'` };
    install(host, { env }, false);
    const current = read(userFile);
    write(userFile, formatOf(host).add(undefined, commands));
    install(host, { env }, false);
    expect(read(userFile)).toBe(current);
    expect(formatOf(host).remove(formatOf(host).add(undefined, commands)) ?? "{}\n").toBe("{}\n");
  });

  test.each(["user", "project"])("the %s's command runs the copy, and answers if that is gone", (whose) => {
    const { env, project, read, write, pathOf, home } = makeWorld(root);
    const data = "~/a 'b' \"$(c)\"";
    const script = `${data}/shell-verdict/current/shell-verdict-hook`;
    env.XDG_DATA_HOME = pathOf(data);
    install(host, whose === "user" ? { env } : { env, project }, false);
    const text = read(whose === "user" ? userFile : projectFile);
    const call = (phase) =>
      spawnSync("/bin/sh", ["-c", formatOf(host).find(text, phase).command], { env, encoding: "utf8" });
    expect(understand(call().stdout)).toEqual({
      decision: host.whenMissing,
      reason: expect.stringContaining("could not run"),
    });
    if (whose === "project") {
      expect(text).not.toContain(home);
      expect([call().stderr, call("output").stdout, call("output").stderr]).toEqual(["", "", ""]);
    } else expect(call("output").stdout).toContain("withheld");
    write(script, "#!/bin/sh\nexit 1");
    chmodSync(pathOf(script), 0o755);
    expect(JSON.stringify(JSON.parse(call("output").stdout))).toMatch(/withheld, because .*could not run/);
    write(script, '#!/bin/sh\nprintf "[%s]" "$@"');
    expect(call().stdout).toBe(`[run][${name}]`);
    expect(call("output").stdout).toBe(`[run][${name}][--post-tool]`);
  });
});

const THEIRS = '{"matcher": "Bash", "hooks": [{"type": "command", "command": "shell-verdict --version"}]}';

test.each([
  "{}",
  '{"model":"x"}',
  '{\n\t"model": "x",\n\t"list": [1,   2]\n}\n',
  '\ufeff{\r\n    "model": "x"\r\n}\r\n',
  '// top\n{\n  "model": "x" // why\n  /* last */\n}\n',
  '{\r  "model": "x" // last\r}\r',
  "{\r  // nothing yet\r}",
  "{\n  // nothing yet\n}\n",
  '{\n  "model": "x" // last\n}',
  `{\n  "hooks": {\n    "Stop": []\n  },\n  "z": 1.0\n}\n`,
  `{\n  "hooks": {\n    "PreToolUse": [\n      ${THEIRS} // mine\n    ]\n  }\n}\n`,
  `{ "hooks": { "PreToolUse": [${THEIRS}] } }`,
  '{\n  "hooks": { "Old": [] },\n  "hooks": {\n    // the last one counts\n  }\n}',
])("keeps every byte of %j", (before) => {
  const { env, read } = makeWorld(root, { [QWEN_SETTINGS]: before });
  install(qwen, { env }, false);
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
  install(qwen, { env }, false);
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
  expect(() => install(claude, { env }, false)).toThrow(new RegExp(`settings.json: .*${cause}.*Nothing was changed`));
  expect(readFileSync(pathOf(SETTINGS))).toEqual(Buffer.from(before));
});

test("leaves a plugin that it did not write", () => {
  const { env } = makeWorld(root, { [FILES.opencode[0]]: "export const Mine = 1;" });
  expect(() => install(hostNamed("opencode"), { env }, false)).toThrow("did not write");
  expect(() => uninstall(hostNamed("opencode"), { env }, false)).toThrow("did not write");
});

test("writes through a link, also a dangling one, and keeps the file's mode", () => {
  const { env, pathOf, read } = makeWorld(root, { "~/dotfiles/claude.json": "{}", "~/.claude/x": "", "~/.qwen/x": "" });
  chmodSync(pathOf("~/dotfiles/claude.json"), 0o600);
  for (const name of ["claude", "qwen"]) {
    symlinkSync(`../dotfiles/${name}.json`, pathOf(FILES[name][0]));
    install(hostNamed(name), { env }, false);
    expect(lstatSync(pathOf(FILES[name][0])).isSymbolicLink()).toBe(true);
    expect(read(`~/dotfiles/${name}.json`)).toContain(`run ${name}`);
  }
  expect(statSync(pathOf("~/dotfiles/claude.json")).mode & 0o777).toBe(0o600);
  expect(readdirSync(pathOf("~/dotfiles"))).toEqual(["claude.json", "qwen.json"]);
});

test("does not install behind a comment that the host reads past its lone CR", () => {
  const { env } = makeWorld(root, { [QWEN_SETTINGS]: '// top\r{\r  "model": "x"\r}\r' });
  expect(() => install(qwen, { env }, false)).toThrow("LF line ends");
});

test("tells the user to trust the hook in Codex", () => {
  expect(install(hostNamed("codex"), { env: makeWorld(root).env }, false).at(-1)).toContain("/hooks");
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
  expect(() => install(hostNamed(name), { env }, false)).toThrow(new RegExp(`${cause}.*Nothing was changed`));
  expect(read(FILES[name][0])).toBe(before);
});

test("uninstalls from a file that the host cannot read", () => {
  const { env, read, write } = makeWorld(root, { [SETTINGS]: '{"a": "// text,]"}' });
  install(claude, { env }, false);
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
    hooks: {
      [event]: [{ matcher, hooks: [{ type: "command", command: `node /old/shell-verdict/hook.js run ${name}` }] }],
    },
  };
  const { env, read, write } = makeWorld(root, { [file]: old });
  install(host, { env }, false);
  expect(JSON.parse(read(file)).hooks[event].map(JSON.stringify)).toEqual([expect.stringContaining(added)]);
  write(file, old);
  uninstall(host, { env }, false);
  expect(read(file)).toBe("{}");
});
