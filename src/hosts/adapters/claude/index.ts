import { readdirSync } from "node:fs";
import { userInfo } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { HostRules } from "../../../guard/host-rules/rules.js";
import { isWithin } from "../../../model/path.js";
import { entryAt } from "../../../node/disk/files.js";
import { commonDirectoryOf, gitDirectoryAt } from "../../../node/disk/git-repository.js";
import { realPath } from "../../../node/disk/locate.js";
import { type Environment, folderOf, homeOf, projectOf } from "../../../node/folders.js";
import { CALL_FIELDS, EVENTS, eventsNamed, readCommon, reply, sampleEvents, TIMEOUT } from "../../common/events.js";
import { optionalText, valueAt } from "../../common/fields.js";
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
  grepOptions,
  otherShell,
  reads,
  searches,
  shell,
  uploads,
  writes,
} from "../../common/tools.js";
import type { Host, HostContext, Tool } from "../../host.js";
import { copilotToolOf } from "../copilot/index.js";
import { canAsk, claudeOutput } from "./output.js";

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
  // It can also watch something other than a command.
  Monitor: (input) => (valueAt(input, "command") === undefined ? [] : bash(input)),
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

const MANAGED_FOLDERS = ["/etc/claude-code", "/Library/Application Support/ClaudeCode"];

const MANAGED_PREFERENCES = "/Library/Managed Preferences";
const SYNTAX: Syntax = ["a byte order mark"];

const userFolder = (env: Environment): string => folderOf(env, "CLAUDE_CONFIG_DIR", ".claude");

/** The files of an organisation's settings, and the copy of those that its server sent. */
function managedSettings(env: Environment): string[] {
  const inFolders = MANAGED_FOLDERS.flatMap((folder) => {
    return [join(folder, "managed-settings.json"), ...settingsIn(join(folder, "managed-settings.d"))];
  });
  return [...inFolders, join(userFolder(env), "remote-settings.json")];
}

function settingsIn(folder: string): string[] {
  try {
    const names = readdirSync(folder).filter((name) => /^[^.].*\.json$/.test(name));
    return names.sort().map((name) => join(folder, name));
  } catch {
    // A folder that cannot be listed counts as a file that cannot be read.
    return entryAt(folder) ? [folder] : [];
  }
}

function projectSettings(folder: string): string[] {
  const root = projectOf(folder);
  // A worktree shares the local settings of the main checkout.
  const dotGit = join(root, ".git");
  const main = entryAt(dotGit)?.isFile() ? dirname(commonDirectoryOf(gitDirectoryAt(dotGit))) : root;
  return [
    join(folder, ".claude/settings.json"),
    ...[main, root, folder].map((one) => join(one, ".claude/settings.local.json")),
  ];
}

/** Every settings file that Claude Code reads when it starts in a folder, the weakest first. */
function claudeSettings(env: Environment, folder: string): string[] {
  return [...new Set([join(userFolder(env), "settings.json"), ...projectSettings(folder), ...managedSettings(env)])];
}

function rulesOf({ env, folder: sessionFolder, cwd, input }: HostContext): HostRules[] {
  const owners = entryAt(MANAGED_PREFERENCES) ? ["", userInfo().username] : [];
  const profile = owners
    .map((owner) => join(MANAGED_PREFERENCES, owner, "com.anthropic.claudecode.plist"))
    .find(entryAt);
  if (profile) throw new Error(`${profile}: it may hold rules, and the hook cannot read its format`);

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

function plansDirectoryIn(file: string): string | undefined {
  try {
    return optionalText(readHostSettings(file, SYNTAX), "plansDirectory");
  } catch {
    // Claude Code passes over a file that it cannot read.
    return undefined;
  }
}

function planFolders(env: Environment, project: string): string[] {
  const chosen = claudeSettings(env, project).flatMap((file, index) => {
    const folder = plansDirectoryIn(file);
    if (folder === undefined) return [];
    // A project's settings arrive with a clone, and could open ~/.claude/CLAUDE.md to the agent.
    const isUsers = index === 0 || managedSettings(env).includes(file);
    const path = resolve(project, folder);
    return isUsers || isWithin(realPath(path), realPath(project)) ? [path] : [];
  });
  return [join(userFolder(env), "plans"), ...chosen];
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
    const sessionFolder = env.CLAUDE_PROJECT_DIR || call.cwd;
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
  profile: (context) => ({
    rules: () => rulesOf(context),
    planFolders: () => planFolders(context.env, context.folder),
  }),
  reply,
  sampleEvent: sampleEvents(EVENTS.tool, "Bash"),
  output: claudeOutput,
  hookFile: ({ env, project }) => join(project ? join(project, ".claude") : userFolder(env), "settings.json"),
  format: { events: EVENTS, style: "grouped", fields: { timeout: TIMEOUT }, syntax: SYNTAX },
  switches: [DISABLES_ALL_HOOKS, /\ballowManagedHooksOnly\W{1,20}true\b/],
  settingsFiles: claudeSettings,
  whyNotCalled: ({ env, currentProject }) =>
    whereSet(claudeSettings(env, currentProject), ["disableAllHooks"], true) ??
    whereSet(managedSettings(env), ["allowManagedHooksOnly"], true),
  whenMissing: "ask",
  nextStep: () =>
    'Start a new session. For approvals in plan mode too, set "useAutoModeDuringPlan": false in your settings.',
};
