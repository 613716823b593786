// A scratch home and project, and the hook's own functions called in them.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { HOSTS } from "../../src/hosts/adapters/index.js";
import { dispatch } from "../../src/hosts/dispatch.js";
import { logFiles } from "../../src/hosts/log/store.js";

export const NAMES = HOSTS.map(({ name }) => name);
export const hostNamed = (name) => HOSTS.find((host) => host.name === name);
export const USER_CONFIG = "~/.config/shell-verdict/config.json";

/** The first line of a refusal says that a secret is the cause. */
export const STOPS_A_SECRET = /^(?:Blocked|Needs approval): .*\bsecret/;

const SHELL_EVENTS = {
  claude: "claude-PreToolUse",
  codex: "codex-PreToolUse",
  gemini: "gemini-BeforeTool",
  opencode: "opencode-tool.execute.before",
  qwen: "qwen-PreToolUse",
  copilot: "copilot-preToolUse",
};

/** The decision and reason in any host's answer. */
export function understand(output) {
  if (output === "") return { decision: "none", reason: "" };
  const reply = JSON.parse(output);
  const inner = reply.hookSpecificOutput ?? reply;
  const { behavior, message } = inner.decision?.behavior ? inner.decision : inner;
  const reason = inner.permissionDecisionReason ?? message ?? inner.reason;
  return { decision: inner.permissionDecision ?? behavior ?? inner.decision, reason };
}

/** `files` are named from the project, or with ~/ from the home folder. */
export function makeWorld(root, files = {}, variables = {}) {
  const base = mkdtempSync(join(root, "world-"));
  const [home, project] = [join(base, "home"), join(base, "app")];
  const env = { HOME: home, PATH: process.env.PATH, ...variables };
  const pathOf = (name) => (name.startsWith("~/") ? join(home, name.slice(2)) : join(project, name));
  const write = (name, content) => {
    mkdirSync(dirname(pathOf(name)), { recursive: true });
    writeFileSync(pathOf(name), content.constructor === Object ? JSON.stringify(content) : content);
  };
  const usual = { "~/notes.txt": "", "a.txt": "alpha\n", "src/b.ts": "", ".env": "KEY=1\n" };
  for (const [name, content] of Object.entries({ ...usual, ...files })) write(name, content);
  execFileSync("git", ["init", "-q", project], { env });

  /** A captured event, moved into this world. `input` replaces its tool's input, and `tool` its tool's name. */
  function event(name, { input, tool, ...fields } = {}) {
    const text = readFileSync(`test/hook/events/${SHELL_EVENTS[name] ?? name}.json`, "utf8");
    const made = { cwd: project, ...JSON.parse(text.replaceAll("/srv/app", project).replaceAll("/home/dev", home)) };
    const set = (value, ...places) => {
      for (const [parent, key] of places) if (value !== undefined && parent?.[key] !== undefined) parent[key] = value;
    };
    set(
      input,
      [made, "tool_input"],
      [made, "toolArgs"],
      [made, "toolInput"],
      [made.output, "args"],
      [made.properties, "metadata"],
    );
    set(tool, [made, "tool_name"], [made, "toolName"], [made.input, "tool"]);
    return { ...made, ...fields };
  }

  const send = (host, bytes, limits, isPostTool = false) =>
    dispatch({ host, isPostTool, limits }, Readable.from([Buffer.from(bytes)]), env);
  /** `name` is a captured event, or a host for its shell's event. */
  const answer = async (name, changes) =>
    understand(await send(name.split("-")[0], JSON.stringify(event(name, changes))));
  return {
    home,
    project,
    env,
    pathOf,
    write,
    read: (name) => readFileSync(pathOf(name), "utf8"),
    event,
    send,
    answer,
    decide: async (name, command, changes) => (await answer(name, { input: { command }, ...changes })).decision,
    use: async (name, tool, input, changes) => (await answer(name, { tool, input, ...changes })).decision,
    log: () =>
      logFiles(env).flatMap((file) =>
        readFileSync(file, "utf8")
          .split("\n")
          .filter(Boolean)
          .map((line) => JSON.parse(line)),
      ),
  };
}
