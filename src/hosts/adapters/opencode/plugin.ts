// OpenCode's plugin. It imports nothing of ours, because OpenCode silently skips a plugin whose import is missing.
import { CANNOT_START, TIMEOUT } from "../../common/events.js";
import type { Commands, HookFormat, Phase } from "../../host.js";

const HEADER = "// Written by shell-verdict-hook.";

const NAMES: Record<Phase, string> = { tool: "COMMAND", output: "OUTPUT_COMMAND" };
const ON_WINDOWS = 'process.platform === "win32" ? ';
const STRING = '"(?:[^"\\\\]|\\\\.)*"';

function constantFor(phase: Phase, { windows, ...posix }: Commands): string {
  const choice = windows ? `${ON_WINDOWS}${JSON.stringify(windows[phase])} : ` : "";
  return `const ${NAMES[phase]} = ${choice}${JSON.stringify(posix[phase])};`;
}

const source = (
  tools: string[],
  commands: Commands,
): string => `${HEADER} To remove it: shell-verdict-hook uninstall opencode
import { spawnSync } from "node:child_process";

${constantFor("tool", commands)}
${constantFor("output", commands)}
const TOOLS = ${JSON.stringify(tools)};

// Synchronous, so that an approval comes before a headless run rejects the prompt.
function send(command, event) {
  const options = { shell: true, encoding: "utf8", maxBuffer: Infinity, timeout: ${TIMEOUT * 1000} };
  const { status, stdout, error } = spawnSync(command, { ...options, input: JSON.stringify(event) });
  if (status !== 0) return { decision: "deny", reason: \`${CANNOT_START}: \${error?.message ?? status}\` };
  return JSON.parse(stdout || "{}");
}

/** Asks shell-verdict-hook before and after each tool call, and at each prompt for a command. */
export const ShellVerdict = async ({ client, directory, worktree }) => {
  const agents = new Map();
  const parents = new Map();
  const workdirs = new Map();
  let config = {};

  // A subagent of the plan agent is planning too.
  const agentsOf = (session) => (session ? [agents.get(session) ?? "", ...agentsOf(parents.get(session))] : []);
  const noteAgent = async ({ sessionID, agent }) => {
    const name = agent?.name ?? agent;
    // These run beside the session's own agent.
    if (name && !["title", "summary", "compaction"].includes(name)) agents.set(sessionID, name);
  };

  function judge(event, session) {
    const permissions = [config.permission, config.agent?.[agents.get(session)]?.permission];
    const facts = { cwd: directory, worktree, agents: agentsOf(session), shell: config.shell, permissions };
    return send(COMMAND, { ...event, ...facts });
  }

  return {
    config: async (loaded) => {
      config = loaded;
    },
    "chat.message": noteAgent,
    "chat.params": noteAgent,
    "tool.execute.before": async (input, output) => {
      if (!TOOLS.includes(input.tool)) return;
      const { decision, reason } = judge({ input, output }, input.sessionID);
      if (decision === "deny") throw new Error(reason);
      if (output.args.workdir) workdirs.set(input.callID, output.args.workdir);
    },
    "tool.execute.after": async ({ tool, callID }, output) => {
      workdirs.delete(callID);
      if (!output) return;
      const reply = send(OUTPUT_COMMAND, { input: { tool }, output, cwd: directory });
      if (reply.decision === "deny") throw new Error(reply.reason);
      Object.assign(output, reply.output);
    },
    event: async ({ event }) => {
      const { id, info, permission, sessionID, tool } = event.properties ?? {};
      if (event.type === "session.created") parents.set(info.id, info.parentID);
      if (event.type !== "permission.asked" || permission !== "bash") return;
      if (judge({ ...event, workdir: workdirs.get(tool?.callID) }, sessionID).decision !== "allow") return;
      await client.postSessionIdPermissionsPermissionId({
        path: { id: sessionID, permissionID: id },
        body: { response: "once" },
      });
    },
  };
};
`;

/** The plugin file that guards the tools of these names. */
export function pluginFormat(tools: string[]): HookFormat {
  const checkOwner = (text: string | undefined): void => {
    if (text?.trim() && !text.includes(HEADER)) throw new Error("shell-verdict-hook did not write this file");
  };
  return {
    add(text, commands) {
      checkOwner(text);
      const plugin = source(tools, commands);
      // Git for Windows checks a file out with CRLF.
      return text?.replaceAll("\r\n", "\n") === plugin ? text : plugin;
    },
    remove(text) {
      checkOwner(text);
      return undefined;
    },
    find(text, phase = "tool") {
      const line = `^const ${NAMES[phase]} = (?:${ON_WINDOWS.replace("?", "\\?")}(${STRING}) : )?(${STRING});\r?$`;
      const [, windows, posix] = new RegExp(line, "m").exec(text) ?? [];
      if (posix === undefined) return undefined;
      return {
        command: JSON.parse(posix) as string,
        ...(windows && { windowsCommand: JSON.parse(windows) as string }),
      };
    },
  };
}
