import type { HostProfile } from "../../../guard/session.js";
import { isWithin } from "../../../model/path.js";
import { type Environment, folderOf } from "../../../node/folders.js";
import { isWindows, portablePath } from "../../../node/platform/index.js";
import { join, resolve } from "../../../node/platform/path.js";
import { cwdOf, TIMEOUT, toolOf } from "../../common/events.js";
import { optionalText, parseEvent, text, texts, valueAt } from "../../common/fields.js";
import { onDisk, pathsListedIn, sharedSkills, valueForPath } from "../../common/folders.js";
import { DISABLES_ALL_HOOKS, readHostSettings, whereSet } from "../../common/settings-files.js";
import { edits, grepOptions, otherShell, patches, reads, searches, shell, writes } from "../../common/tools.js";
import { powerShellOf } from "../../common/windows-shells.js";
import type { Host, HostContext, Tool } from "../../host.js";
import { copilotOutput } from "./output.js";

// Its schema lists only `paths`, but it takes `path` too.
const search: Tool = (input) => {
  const fields = ["paths", "path"].filter((field) => texts(input, field).some(Boolean));
  return (fields.length > 0 ? fields : ["paths"]).flatMap((field) =>
    searches(field, () => texts(input, "glob"), grepOptions)(input),
  );
};

const tools = {
  bash: shell(),
  write_bash: otherShell("other", "input"),
  powershell: otherShell("powershell", "command"),
  write_powershell: otherShell("other", "input"),
  view: reads("path"),
  create: writes("path"),
  edit: edits("path"),
  apply_patch: patches("input"),
  grep: search,
  rg: search,
} satisfies Host["tools"];

/** The tool behind one of Claude Code's names, when Copilot runs that host's hooks. */
export function copilotToolOf(claudeName: string, input: unknown): Tool | undefined {
  if (typeof input === "string") return tools.apply_patch;
  if (isWindows && claudeName === "Bash") return tools.powershell;
  return toolOf({ Read: tools.view, Write: tools.create, Edit: tools.edit, Grep: search }, claudeName).tool;
}

const copilotFolder = (env: Environment): string => folderOf(env, "COPILOT_HOME", ".copilot");
const copilotSettings = (env: Environment): string[] =>
  ["config.json", "settings.json"].map((name) => join(copilotFolder(env), name));

function foldersOf(context: HostContext): HostProfile {
  const { env, event } = context;
  const home = copilotFolder(env);
  const session = (): string[] => {
    const id = optionalText(event, "sessionId") ?? "";
    return /^[\w-]+$/.test(id) ? [join(home, "session-state", id)] : [];
  };
  return {
    planFolders: session,
    ownPaths: session,
    userFolders({ project }) {
      const read = (file: string): string[] =>
        texts(valueForPath(valueAt(readHostSettings(file), "locations"), project), "allowed_directories");
      const installed = [join(home, "skills"), join(home, "installed-plugins"), sharedSkills(env)];
      return [...pathsListedIn([join(home, "permissions-config.json")], read, context), ...installed];
    },
  };
}

/** Copilot CLI. An approval from either of its events would beat the user's deny rules. */
export const copilot: Host = {
  name: "copilot",
  title: "Copilot CLI",
  tools,
  recognizes: (event) => event.toolName !== undefined,
  callFields: ["toolName", "toolArgs", "toolInput"],
  read(event, env) {
    const cwd = cwdOf(event);
    const stage = event.hookName === "permissionRequest" ? "permission" : "tool";
    const input = valueAt(event, stage === "tool" ? "toolArgs" : "toolInput");
    return {
      stage,
      ...toolOf(tools, text(event, "toolName")),
      // Earlier versions send the arguments as JSON text.
      input: typeof input === "string" && input.startsWith("{") ? parseEvent(input) : input,
      cwd,
      sessionFolder: portablePath(env.COPILOT_PROJECT_DIR || cwd),
      isPlanning: false,
      canAsk: stage === "tool",
      canApprove: false,
    };
  },
  profile: foldersOf,
  reply({ decision, reason }, stage) {
    if (decision === "none") return undefined;
    return stage === "tool"
      ? { permissionDecision: decision, permissionDecisionReason: reason }
      : { behavior: decision, message: reason };
  },
  sampleEvent: (command, cwd) => ({ cwd, toolName: "bash", toolArgs: { command } }),
  output: copilotOutput,
  userFolder: copilotFolder,
  hookFile: ({ env, project }) =>
    join(project ? join(project, ".github") : copilotFolder(env), "hooks/shell-verdict.json"),
  format: { events: { tool: "preToolUse" }, style: "flat", fields: { timeoutSec: TIMEOUT }, syntax: [] },
  windows: { key: "powershell", shells: ["powershell"], shellOf: powerShellOf },
  windowsShell: () => "powershell",
  switches: [DISABLES_ALL_HOOKS],
  settingsFiles: copilotSettings,
  whyNotCalled({ env, project }) {
    const files = copilotSettings(env);
    const trusted = files.flatMap((file) => texts(readHostSettings(file), "trustedFolders"));
    if (project && !trusted.some((folder) => isWithin(project, onDisk(resolve(folder)))))
      return "Copilot CLI does not trust this folder";
    return whereSet(files, ["disableAllHooks"], true);
  },
  whenMissing: "ask",
  nextStep: ({ project }) => `Start a new session${project ? ", and trust this folder" : ""}.`,
};
