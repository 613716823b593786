import { userInfo } from "node:os";
import type { HostRules } from "../../../guard/host-rules/rules.js";
import { entryAt } from "../../../node/disk/files.js";
import { homeOf, projectOf } from "../../../node/folders.js";
import { isWindows, portablePath } from "../../../node/platform/index.js";
import { join } from "../../../node/platform/path.js";
import { CALL_FIELDS, EVENTS, eventsNamed, readCommon, reply, sampleEvents, TIMEOUT } from "../../common/events.js";
import { optionalText, valueAt } from "../../common/fields.js";
import { permissionLists, readRule } from "../../common/permission-lists.js";
import { DISABLES_ALL_HOOKS, namingFile, readHostSettings, whereSet } from "../../common/settings-files.js";
import {
  edits,
  entersWorktree,
  exitsWorktree,
  grepOptions,
  onWindowsIn,
  otherShell,
  reads,
  searches,
  shell,
  uploads,
  writes,
} from "../../common/tools.js";
import { gitBashOf, powerShellOf } from "../../common/windows-shells.js";
import type { Host, HostContext, Tool } from "../../host.js";
import { copilotToolOf } from "../copilot/index.js";
import { claudeFolders } from "./folders.js";
import { canAsk, claudeOutput } from "./output.js";
import { checkRegistry } from "./registry.js";
import { claudeSettings, managedSettings, SYNTAX, userFolder } from "./settings.js";

const bash = shell();

// One string holds several globs: `*.ts,*.js *.{c,h}`.
const globsOf = (input: unknown): string[] =>
  (optionalText(input, "glob") ?? "").split(/\s+/).flatMap((glob) => (/\{.*\}/.test(glob) ? glob : glob.split(",")));

const artifact: Tool = (input) => [
  ...uploads("file_path", "file_paths")(input),
  ...(optionalText(input, "out_dir") ? writes("out_dir")(input) : []),
];

const tools: Host["tools"] = {
  Bash: bash,
  // It can also watch something other than a command. On Windows, nothing says which shell it takes.
  Monitor: onWindowsIn("other", (input) => (valueAt(input, "command") === undefined ? [] : bash(input))),
  PowerShell: otherShell("powershell", "command"),
  Read: reads("file_path"),
  Write: writes("file_path"),
  Edit: edits("file_path"),
  MultiEdit: edits("file_path"),
  NotebookEdit: edits("notebook_path"),
  Grep: searches("path", globsOf, grepOptions),
  EnterWorktree: entersWorktree,
  ExitWorktree: exitsWorktree,
  Artifact: artifact,
  Projects: uploads("local_path"),
};

const MANAGED_PREFERENCES = "/Library/Managed Preferences";

function rulesOf({ env, folder: sessionFolder, cwd, input }: HostContext): HostRules[] {
  const owners = entryAt(MANAGED_PREFERENCES) ? ["", userInfo().username] : [];
  const profile = owners
    .map((owner) => join(MANAGED_PREFERENCES, owner, "com.anthropic.claudecode.plist"))
    .find(entryAt);
  if (profile) throw new Error(`${profile}: it may hold rules, and the hook cannot read its format`);
  if (isWindows) checkRegistry(env);

  const root = projectOf(sessionFolder);
  const folders = [...new Set([sessionFolder, root, cwd])];
  const files = new Set([...claudeSettings(env, sessionFolder), join(root, ".claude/settings.json")]);
  return [...files].flatMap((file) => {
    const settings = readHostSettings(file, SYNTAX);
    return namingFile(file, () => {
      if (valueAt(settings, "allowManagedPermissionRulesOnly"))
        throw new Error(`"allowManagedPermissionRulesOnly" allows only the organisation's own rules`);
      const context = { file, home: homeOf(env), folders, input };
      return [
        { outside: Boolean(valueAt(settings, "permissions", "blockReadsOutsideWorkingDirectories")) },
        ...permissionLists(settings).flatMap((rule) => readRule(rule, context)),
      ];
    });
  });
}

/** Claude Code. Its PreToolUse approval yields to the user's rules, but in plan mode only PermissionRequest approves. */
export const claude: Host = {
  name: "claude",
  title: "Claude Code",
  tools,
  recognizes: eventsNamed(EVENTS),
  callFields: CALL_FIELDS,
  read(event, env) {
    const call = readCommon(event, EVENTS, tools);
    const mode = optionalText(event, "permission_mode");
    const sessionFolder = portablePath(env.CLAUDE_PROJECT_DIR || call.cwd);
    // Copilot runs these hooks too, with its own tools' fields and no mode. There an approval beats deny rules.
    const isClaude = mode !== undefined && env.COPILOT_CLI === undefined;
    const isCopilot = mode === undefined && env.COPILOT_CLI !== undefined;
    const leavesSandbox = Boolean(valueAt(call.input, "dangerouslyDisableSandbox"));
    return {
      ...call,
      ...(isCopilot && { tool: copilotToolOf(call.toolName, call.input) ?? call.tool }),
      sessionFolder,
      isPlanning: mode === "plan",
      canAsk: canAsk(event),
      // Outside plan mode, a prompt that survives our first approval is one that the user asked for.
      // In dontAsk mode, only what the user has listed may run.
      canApprove: isClaude && !leavesSandbox && mode !== "dontAsk" && (call.stage === "tool" || mode === "plan"),
    };
  },
  profile: (context) => ({ rules: () => rulesOf(context), ...claudeFolders(context) }),
  reply,
  sampleEvent: sampleEvents(EVENTS.tool, "Bash"),
  output: claudeOutput,
  userFolder,
  hookFile: ({ env, project }) => join(project ? join(project, ".claude") : userFolder(env), "settings.json"),
  format: { events: EVENTS, style: "grouped", fields: { timeout: TIMEOUT }, syntax: SYNTAX },
  // Copilot CLI runs a project's entry too, and always in PowerShell.
  windows: {
    shells: ["sh", "powershell"],
    shellOf: (env) => gitBashOf(env, env.CLAUDE_CODE_GIT_BASH_PATH) ?? powerShellOf(env),
  },
  switches: [DISABLES_ALL_HOOKS, /\ballowManagedHooksOnly\W{1,20}true\b/],
  settingsFiles: claudeSettings,
  whyNotCalled: ({ env, currentProject }) =>
    whereSet(claudeSettings(env, currentProject), ["disableAllHooks"], true) ??
    whereSet(managedSettings(env), ["allowManagedHooksOnly"], true),
  missingSetting: (env, project) =>
    whereSet(claudeSettings(env, project), ["useAutoModeDuringPlan"], false)
      ? undefined
      : 'it cannot approve reads in plan mode until you set "useAutoModeDuringPlan": false in your settings',
  whenMissing: "ask",
  nextStep: () =>
    'Start a new session. For approvals in plan mode too, set "useAutoModeDuringPlan": false in your settings.',
};
