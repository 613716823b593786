import type { HostRules } from "../../../guard/host-rules/rules.js";
import type { HostProfile } from "../../../guard/session.js";
import { builtin } from "../../../node/builtins.js";
import { type Environment, folderOf, homeOf, projectOf } from "../../../node/folders.js";
import { isWindows } from "../../../node/platform/index.js";
import { isAbsolute, join } from "../../../node/platform/path.js";
import { CALL_FIELDS, EVENTS, eventsNamed, readCommon, reply, sampleEvents, TIMEOUT } from "../../common/events.js";
import { texts } from "../../common/fields.js";
import { asKey, entriesNamed, sharedSkills, withDashes } from "../../common/folders.js";
import { includedFolders, withFileFiltering, withSystemSettings } from "../../common/gemini-settings.js";
import { permissionLists, readRule } from "../../common/permission-lists.js";
import {
  DISABLES_ALL_HOOKS,
  namingFile,
  readHostSettings,
  type Syntax,
  whereSet,
} from "../../common/settings-files.js";
import {
  edits,
  entersWorktree,
  exitsWorktree,
  onWindowsIn,
  reads,
  searches,
  shell,
  uploads,
  writes,
} from "../../common/tools.js";
import { CMD_MARK, cmdOf, findProgram, gitBashOf, isPowerShell } from "../../common/windows-shells.js";
import type { CommandShell, Host, HostContext, ShellProgram } from "../../host.js";
import { qwenOutput } from "./output.js";

const tools: Host["tools"] = {
  run_shell_command: shell("directory"),
  monitor: shell("directory"),
  read_file: reads("file_path"),
  write_file: writes("file_path"),
  edit: edits("file_path"),
  notebook_edit: edits("notebook_path"),
  grep_search: searches(
    "path",
    (input) => texts(input, "glob"),
    () => ({ skipsHidden: true }),
  ),
  zoom_image: reads("file_path"),
  enter_worktree: entersWorktree,
  exit_worktree: exitsWorktree,
  artifact: uploads("file_path"),
};

const SYSTEM_SETTINGS = isWindows
  ? ["/c/ProgramData/qwen-code/settings.json"]
  : ["/etc/qwen-code/settings.json", "/Library/Application Support/QwenCode/settings.json"];
const SYNTAX: Syntax = ["a byte order mark", "a comment"];

const userFolder = (env: Environment): string => folderOf(env, "QWEN_HOME", ".qwen");

/** Every settings file that Qwen Code reads in a project, the weakest first. */
function qwenSettings(env: Environment, project: string): string[] {
  const files = [join(userFolder(env), "settings.json"), join(project, ".qwen/settings.json")];
  const moved = { settings: env.QWEN_CODE_SYSTEM_SETTINGS_PATH, defaults: env.QWEN_CODE_SYSTEM_DEFAULTS_PATH };
  return withSystemSettings(files, SYSTEM_SETTINGS, moved);
}

function rulesOf({ env, cwd, input }: HostContext): HostRules[] {
  const folders = [...new Set([cwd, projectOf(cwd)])];
  // Qwen Code expands the variables in its settings.
  const expanded = (rule: string): string =>
    rule.replace(/\$(\w+)|\$\{(\w+)\}/g, (all, bare?: string, braced?: string) => env[bare ?? braced ?? ""] ?? all);
  return [...new Set(folders.flatMap((folder) => qwenSettings(env, folder)))].flatMap((file) => {
    const settings = readHostSettings(file, SYNTAX);
    return namingFile(file, () => {
      if (texts(settings, "tools", "core").length > 0) throw new Error(`"tools.core" allows only what it lists`);
      const rules = [...permissionLists(settings), ...texts(settings, "tools", "exclude")];
      return rules.flatMap((rule) => readRule(expanded(rule), { file, home: homeOf(env), folders, input }));
    });
  });
}

function foldersOf(context: HostContext): HostProfile {
  const { env, folder } = context;
  const home = userFolder(env);
  const runtime = env.QWEN_RUNTIME_DIR && isAbsolute(env.QWEN_RUNTIME_DIR) ? env.QWEN_RUNTIME_DIR : home;
  const planFolders = (): string[] => [join(home, "plans")];
  const memoryFolders = (): string[] => [join(runtime, "projects", withDashes(asKey(projectOf(folder))), "memory")];
  return {
    planFolders,
    memoryFolders,
    userFolders: (settings) => [
      ...includedFolders(qwenSettings(env, folder), join(folder, ".qwen/settings.json"), context, settings),
      ...[join(home, "skills"), join(home, "extensions"), sharedSkills(env)],
    ],
    ownPaths() {
      const temporary = join(
        runtime,
        "tmp",
        builtin("node:crypto").createHash("sha256").update(asKey(folder)).digest("hex"),
      );
      const output = entriesNamed(temporary, /^(?:tool-results|background-shells)$|\.output$/);
      return [...planFolders(), ...memoryFolders(), ...output];
    },
  };
}

/** On Windows it takes Git Bash if it was started from there, and else the shell in ComSpec, for commands and hooks alike. */
const isInGitBash = ({ MSYSTEM = "", TERM = "" }: Environment): boolean =>
  /^(?:MINGW|MSYS)/.test(MSYSTEM) || /msys|cygwin/.test(TERM);

function windowsShell(env: Environment): CommandShell {
  // A version that does not look for Git Bash shows it by running our entry in cmd.exe.
  if (env[CMD_MARK] !== undefined) return "other";
  if (isInGitBash(env)) return "bash";
  return isPowerShell(env.ComSpec) ? "powershell" : "other";
}

function shellOf(env: Environment): ShellProgram {
  const bash = isInGitBash(env) ? gitBashOf(env, findProgram("bash.exe", env)) : undefined;
  return bash ?? { ...cmdOf(env), ...(isPowerShell(env.ComSpec) && { args: ["-NoProfile", "-Command"] }) };
}

/** Qwen Code. PermissionRequest comes first and can approve. What `ask` does depends on the version. */
export const qwen: Host = {
  name: "qwen",
  title: "Qwen Code",
  tools,
  recognizes: eventsNamed(EVENTS),
  callFields: CALL_FIELDS,
  read(event, env) {
    const call = readCommon(event, EVENTS, tools);
    return {
      ...call,
      tool: withFileFiltering(call.tool && onWindowsIn(windowsShell(env), call.tool), qwenSettings(env, call.cwd)),
      sessionFolder: call.cwd,
      isPlanning: event.permission_mode === "plan",
      canAsk: false,
      canApprove: call.stage === "permission",
    };
  },
  profile: (context) => ({ rules: () => rulesOf(context), ...foldersOf(context) }),
  reply,
  sampleEvent: sampleEvents(EVENTS.tool, "run_shell_command"),
  output: qwenOutput,
  userFolder,
  hookFile: ({ env, project }) => join(project ? join(project, ".qwen") : userFolder(env), "settings.json"),
  format: { events: EVENTS, style: "grouped", fields: { timeout: TIMEOUT * 1000 }, syntax: SYNTAX },
  windows: { shells: ["cmd", "sh", "powershell"], escapesQuotes: true, shellOf },
  windowsShell,
  switches: [DISABLES_ALL_HOOKS],
  settingsFiles: qwenSettings,
  whyNotCalled: ({ env, currentProject }) => whereSet(qwenSettings(env, currentProject), ["disableAllHooks"], true),
  whenMissing: "deny",
  nextStep: ({ project }) => `Start a new session${project ? ", and trust this folder if Qwen Code asks" : ""}.`,
};
