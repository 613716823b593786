// OpenCode has plugins, not hooks. Ours passes on its events, with what it knows of the session.

import type { HostProfile } from "../../../guard/session.js";
import { entryAt } from "../../../node/disk/files.js";
import { type Environment, folderOf, homeOf, projectOf } from "../../../node/folders.js";
import { isWindows, portablePath } from "../../../node/platform/index.js";
import { join } from "../../../node/platform/path.js";
import { plainReply, toolOf } from "../../common/events.js";
import { type Fields, optionalText, text, texts, valueAt } from "../../common/fields.js";
import { pathsListedIn, sharedSkills, writtenByUser } from "../../common/folders.js";
import { folderOfEvent } from "../../common/results.js";
import { readHostSettings } from "../../common/settings-files.js";
import { edits, otherShell, patches, reads, searches, shell, writes } from "../../common/tools.js";
import { findProgram, isPowerShell } from "../../common/windows-shells.js";
import type { CommandShell, Host, HostContext, ToolUse } from "../../host.js";
import { opencodeOutput } from "./output.js";
import { allowedFolders, readPermissionMaps } from "./permissions.js";
import { pluginFormat } from "./plugin.js";

const tools: Host["tools"] = {
  bash: shell("workdir"),
  read: reads("filePath"),
  write: writes("filePath"),
  edit: edits("filePath"),
  multiedit: edits("filePath"),
  apply_patch: patches("patchText"),
  grep: searches(
    "path",
    (input) => texts(input, "include"),
    () => ({ matchesCase: true }),
  ),
};

// The `bash` tool runs the user's own shell, whatever that is.
const KNOWN_SHELL = /(?:^|\/)(?:bash|zsh|sh|dash)$/;

/** On Windows it takes PowerShell, unless another shell is named and found. A bash there may also be WSL's. */
function windowsShell(named: string | undefined, env: Environment): CommandShell {
  if (!named || isPowerShell(named)) return "powershell";
  const git = findProgram("git.exe", env);
  const usual = env.OPENCODE_GIT_BASH_PATH ?? (git && join(git, "../../bin/bash.exe"));
  const file = portablePath((/^(?:\/usr)?(?:\/bin\/)?bash$/.test(named) ? usual : named) ?? "");
  return /git\/(?:usr\/)?bin\/bash\.exe$/i.test(file) && entryAt(file) ? "bash" : "other";
}

function shellOf(named: string | undefined, env: Environment): CommandShell {
  if (isWindows) return windowsShell(named, env);
  return KNOWN_SHELL.test(named || "bash") ? "bash" : "other";
}

function toolCallOf(event: Fields): Pick<ToolUse, "stage" | "toolName" | "tool" | "input"> {
  if (event.type !== "permission.asked")
    return { stage: "tool", ...toolOf(tools, text(event, "input", "tool")), input: valueAt(event, "output", "args") };
  const toolName = text(event, "properties", "permission");
  const input = { command: valueAt(event, "properties", "metadata", "command"), workdir: event.workdir };
  return { stage: "permission", toolName, tool: toolName === "bash" ? tools.bash : undefined, input };
}

const userFolder = (env: Environment): string => join(folderOf(env, "XDG_CONFIG_HOME", ".config"), "opencode");

function profileOf(context: HostContext): HostProfile {
  const { env, cwd, event } = context;
  const data = join(folderOf(env, "XDG_DATA_HOME", ".local/share"), "opencode");
  return {
    rules: () => readPermissionMaps([event.permissions].flat(), homeOf(env), [cwd, projectOf(cwd)]),
    planFolders: () => [join(optionalText(event, "worktree") ?? cwd, ".opencode/plans"), join(data, "plans")],
    ownPaths: () => [join(data, "plans"), join(data, "tool-output")],
    userFolders(settings) {
      // The event's rules do not say which file they come from.
      const filesIn = (folder: string): string[] =>
        ["opencode.json", "opencode.jsonc"].map((name) => join(folder, name));
      const ofProject = filesIn(settings.project);
      const files = writtenByUser([...filesIn(userFolder(env)), ...ofProject], ofProject, settings);
      const read = (file: string): string[] => allowedFolders(valueAt(readHostSettings(file), "permission"));
      const skills = [
        join(userFolder(env), "skill"),
        join(userFolder(env), "skills"),
        join(homeOf(env), ".claude/skills"),
      ];
      return [...pathsListedIn(files, read, context), ...skills, sharedSkills(env)];
    },
  };
}

/** OpenCode. A plugin refuses by throwing, approves by answering the prompt, and cannot ask. */
export const opencode: Host = {
  name: "opencode",
  title: "OpenCode",
  tools,
  recognizes: (event) => event.type === "permission.asked" || valueAt(event, "input", "tool") !== undefined,
  callFields: ["input", "output", "properties"],
  read(event, env) {
    const call = toolCallOf(event);
    const cwd = folderOfEvent(event);
    const named = optionalText(event, "shell") ?? env.SHELL;
    const language = shellOf(named, env);
    return {
      ...call,
      ...(language !== "bash" && call.toolName === "bash" && { tool: otherShell(language, "command", "workdir") }),
      cwd,
      sessionFolder: cwd,
      isPlanning: texts(event, "agents").includes("plan"),
      canAsk: false,
      // Its default on Windows depends on its version and on PATH.
      canApprove: call.stage === "permission" && (!isWindows || Boolean(named)),
    };
  },
  profile: profileOf,
  reply: plainReply,
  sampleEvent: (command, cwd) => ({ cwd, input: { tool: "bash" }, output: { args: { command } } }),
  output: opencodeOutput,
  userFolder,
  hookFile: ({ env, project }) =>
    join(project ? join(project, ".opencode") : userFolder(env), "plugins/shell-verdict.js"),
  format: pluginFormat(Object.keys(tools)),
  windows: { shells: ["cmd"] },
  windowsShell: (env) => windowsShell(env.SHELL, env),
  whenMissing: "deny",
  nextStep: () => "Restart OpenCode.",
};
