// What differs between the hosts in hosts.test.ts. The rules of `denyRule` and `prompting` are about `uniq`.
import { resolve } from "node:path";
import { SAVED_FILE } from "./model.mjs";

const call = (tool, input) => ({ tool, input });
const reader = (tool, field) => (name) => call(tool, { [field]: `/srv/app/${name}` });
const writer =
  (tool, field, content = "content") =>
  (path) =>
    call(tool, { [field]: path, [content]: "text" });

const listedRules = (file, webList) => ({
  "a path": { [file]: { permissions: { deny: ["Read(./private/**)"] } } },
  "a command": { [file]: { permissions: { deny: ["Bash(git status:*)"] } } },
  "the web": { [file]: { permissions: { [webList]: ["WebFetch"] } } },
});
const opencodeRules = (rules) => ({ "~/.config/opencode/opencode.json": { permission: { bash: "ask", ...rules } } });

const SERVER = { command: "node", args: [resolve("test/hosts/mcp-server.mjs")] };
const SERVERS = JSON.stringify({ mcpServers: { test: SERVER } });

export const SCENARIOS = {
  claude: {
    showsFailures: true,
    mcp: { show: call("mcp__test__show", {}), args: ["--mcp-config", SERVERS] },
    approving: { args: ["--mcp-config", SERVERS, "--permission-prompt-tool", "mcp__test__approve"] },
    unattended: { mode: "bypassPermissions", args: ["--tools", "Bash,Read,Write,Grep"] },
    read: reader("Read", "file_path"),
    search: { search: call("Grep", { pattern: "PASSWORD", output_mode: "content" }) },
    write: writer("Write", "file_path"),
    denyRule: { files: { "~/.claude/settings.json": { permissions: { deny: ["Bash(uniq:*)"] } } }, message: /denied/ },
    ruling: { rules: listedRules("~/.claude/settings.json", "deny") },
    planning: { mode: "plan" },
    readSaved: call("Read", { file_path: SAVED_FILE, limit: 5 }),
    prompting: ["default", "plan"].map((mode) => ({
      name: `in ${mode} mode`,
      command: "awk '{print $1}' a.txt",
      files: { "~/.claude/settings.json": { useAutoModeDuringPlan: false, permissions: { ask: ["Bash(uniq:*)"] } } },
      options: { mode },
    })),
  },
  codex: {
    unattended: {},
    write: (path) => `apply_patch <<'END'\n*** Begin Patch\n*** Add File: ${path}\n+text\n*** End Patch\nEND`,
    denyRule: {
      files: { "~/.codex/rules/default.rules": 'prefix_rule(pattern=["uniq"], decision="forbidden")\n' },
      message: /rejected|forbid/,
    },
    planning: { mode: "plan", interactive: true },
  },
  gemini: {
    mcp: { show: call("mcp_test_show", {}), files: { "~/.gemini/settings.json": SERVERS } },
    unattended: { mode: "yolo" },
    read: reader("read_file", "file_path"),
    search: {
      search: call("grep_search", { pattern: "PASSWORD" }),
      encoded: call("read_file", { file_path: "%69d_rsa" }),
    },
    write: writer("write_file", "file_path"),
    denyRule: {
      files: {
        "~/.gemini/policies/mine.toml":
          '[[rule]]\ntoolName = "run_shell_command"\ncommandPrefix = "uniq"\ndecision = "deny"\npriority = 900\n',
      },
      message: /denied by policy/,
    },
  },
  opencode: {
    mcp: {
      show: call("test_show", {}),
      files: { "opencode.json": { mcp: { test: { type: "local", command: [SERVER.command, ...SERVER.args] } } } },
    },
    unattended: {},
    read: reader("read", "filePath"),
    search: { search: call("grep", { pattern: "PASSWORD" }) },
    write: writer("write", "filePath"),
    denyRule: {
      files: { "~/.config/opencode/opencode.json": { permission: { bash: { "*": "allow", "uniq *": "deny" } } } },
      message: /rule which prevents/,
    },
    ruling: {
      none: opencodeRules({}),
      rules: {
        "a path": opencodeRules({ read: { "private/*": "deny" } }),
        "a command": opencodeRules({ bash: { "*": "ask", "git status *": "deny" } }),
        "the web": opencodeRules({ webfetch: "deny" }),
      },
    },
    planning: { mode: "plan", planFile: ".opencode/plans/a.md" },
    readSaved: call("read", { filePath: SAVED_FILE, limit: 5 }),
    prompting: [
      {
        name: 'under "bash": "ask"',
        command: "cat a.txt",
        files: { "~/.config/opencode/opencode.json": { permission: { bash: { "*": "ask", "uniq *": "ask" } } } },
      },
    ],
  },
  qwen: {
    showsFailures: true,
    unattended: { mode: "yolo" },
    read: reader("read_file", "file_path"),
    search: {
      search: call("grep_search", { pattern: "PASSWORD", glob: "id_rsa" }),
      monitor: call("tool_call", { name: "monitor", arguments: { command: "cat .env" } }),
    },
    write: writer("write_file", "file_path"),
    denyRule: {
      files: { "~/.qwen/settings.json": { permissions: { deny: ["Bash(uniq *)"] } } },
      message: /denied|deny/,
    },
    ruling: { rules: listedRules("~/.qwen/settings.json", "ask"), options: { interactive: true } },
    prompting: [
      {
        name: "in the terminal",
        command: "od -An -c a.txt; cat a.txt",
        files: { "~/.qwen/settings.json": { permissions: { ask: ["Bash(uniq *)"] } } },
        options: { interactive: true },
      },
    ],
  },
  copilot: {
    mcp: { show: call("test-show", {}), args: ["--additional-mcp-config", SERVERS] },
    approving: { interactive: true, files: { "~/.copilot/config.json": { trustedFolders: ["/srv/app"] } } },
    unattended: { args: ["--allow-all"] },
    read: reader("view", "path"),
    search: { search: call("grep", { pattern: "PASSWORD", output_mode: "content" }) },
    write: writer("create", "path", "file_text"),
    denyRule: { args: ["--deny-tool", "shell(uniq)"], message: /denied due to the following rules/ },
  },
};
