import { fileURLToPath } from "node:url";
import type { Call } from "../../../guard/call.js";
import { MODE_REFERENCE } from "../../../guard/mode.js";
import type { HostProfile } from "../../../guard/session.js";
import { isWithin } from "../../../model/path.js";
import { type Environment, folderOf } from "../../../node/folders.js";
import { isWindows, nativePath, portablePath } from "../../../node/platform/index.js";
import { join, resolve } from "../../../node/platform/path.js";
import { CALL_FIELDS, eventsNamed, plainReply, readCommon, sampleEvents, TIMEOUT } from "../../common/events.js";
import { isFields, texts, valueAt } from "../../common/fields.js";
import { onDisk, pathsListedIn, sharedSkills, valueForPath } from "../../common/folders.js";
import { includedFolders, withFileFiltering, withSystemSettings } from "../../common/gemini-settings.js";
import { readHostSettings, whereSet } from "../../common/settings-files.js";
import { edits, onWindowsIn, reads, searches, shell, writes } from "../../common/tools.js";
import { powerShellOf } from "../../common/windows-shells.js";
import type { Host, HostContext, InstalledHook, Tool } from "../../host.js";
import { geminiOutput } from "./output.js";

const EVENTS = { tool: "BeforeTool" };

/** The paths that Gemini may take a name for: `@.env`, `%2Eenv` and a file URL all open `.env`. */
function possiblePaths(name: string): string[] {
  const clean = name.replaceAll("\0", "");
  const plain = [clean, clean.replace(/^@[\\/]*/, ""), clean.startsWith("file://") ? fileURLToPath(clean) : clean];
  return [...new Set([...plain, ...plain.map(decoded)])];
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

function forEveryPath(tool: Tool): Tool {
  return (input) =>
    tool(input).flatMap((call): Call[] => {
      if (call.kind === "search") return [{ ...call, paths: call.paths?.flatMap(possiblePaths) }];
      if (call.kind !== "command") return possiblePaths(call.path).map((path) => ({ ...call, path }));
      return possiblePaths(call.cwd ?? ".").map((cwd) => ({ ...call, cwd }));
    });
}

const readsMany: Tool = (input) =>
  texts(input, "include").flatMap((path): Call[] =>
    /[*?[{(]/.test(path)
      ? [{ kind: "search", globs: [path.replace(/^\.\//, "")], skipsIgnored: true }]
      : [{ kind: "search", paths: [path] }],
  );

// Without ripgrep, it ignores case even if `case_sensitive` is set.
const grep = searches(
  "dir_path",
  (input) => texts(input, "include_pattern"),
  (input) => ({ skipsIgnored: !valueAt(input, "no_ignore"), printsNoLines: valueAt(input, "names_only") === true }),
);

const tools: Host["tools"] = {
  run_shell_command: forEveryPath(onWindowsIn("powershell", shell("dir_path"))),
  read_file: forEveryPath(reads("file_path")),
  read_many_files: forEveryPath(readsMany),
  write_file: forEveryPath(writes("file_path")),
  replace: forEveryPath(edits("file_path")),
  grep_search: forEveryPath(grep),
};

const geminiFolder = (env: Environment): string => join(folderOf(env, "GEMINI_CLI_HOME", "."), ".gemini");
const trustFile = (env: Environment): string => join(geminiFolder(env), "trustedFolders.json");

const SYSTEM_SETTINGS = isWindows
  ? ["/c/ProgramData/gemini-cli/settings.json"]
  : ["/etc/gemini-cli/settings.json", "/Library/Application Support/GeminiCli/settings.json"];

/** Every settings file that Gemini CLI reads in a project, the weakest first. */
function geminiSettings(env: Environment, project: string): string[] {
  const files = [join(geminiFolder(env), "settings.json"), join(project, ".gemini/settings.json")];
  const moved = { settings: env.GEMINI_CLI_SYSTEM_SETTINGS_PATH, defaults: env.GEMINI_CLI_SYSTEM_DEFAULTS_PATH };
  return withSystemSettings(files, SYSTEM_SETTINGS, moved);
}

function foldersOf(context: HostContext): HostProfile {
  const { env, folder } = context;
  const home = geminiFolder(env);
  const planFolders = (): string[] => (env.GEMINI_PLANS_DIR ? [portablePath(env.GEMINI_PLANS_DIR)] : []);
  // projects.json gives each project a short name.
  const temporary = (file: string): string[] =>
    texts(valueForPath(valueAt(readHostSettings(file), "projects"), folder))
      .filter((name) => /^[\w-]+$/.test(name))
      .map((name) => join(home, "tmp", name));
  const ownFolders = (name: string): string[] =>
    pathsListedIn([join(home, "projects.json")], temporary, context).map((path) => join(path, name));
  return {
    planFolders,
    memoryFolders: () => ownFolders("memory"),
    userFolders: (settings) => [
      ...includedFolders(geminiSettings(env, folder), join(folder, ".gemini/settings.json"), context, settings),
      ...[join(home, "skills"), join(home, "extensions"), sharedSkills(env)],
    ],
    ownPaths: () => [...planFolders(), ...["memory", "tool-outputs"].flatMap(ownFolders)],
  };
}

function whyNotCalled({ env, currentProject, project, entry }: InstalledHook): string | undefined {
  const files = geminiSettings(env, currentProject);
  const disables = (file: string): boolean =>
    texts(readHostSettings(file), "hooksConfig", "disabled").includes(entry.command);
  const disabling = files.find(disables);
  if (disabling) return `it is listed under "hooksConfig.disabled" in ${nativePath(disabling)}`;
  return (
    whereSet(files, ["hooksConfig", "enabled"], false) ??
    (project && !trusts(project, env) ? "Gemini CLI does not trust this folder" : undefined)
  );
}

function trusts(project: string, env: Environment): boolean {
  if (env.GEMINI_CLI_TRUST_WORKSPACE === "true") return true;
  if (whereSet([join(geminiFolder(env), "settings.json")], ["security", "folderTrust", "enabled"], false)) return true;
  const folders = readHostSettings(trustFile(env));
  const [, nearest] =
    Object.entries(isFields(folders) ? folders : {})
      .filter(([folder, level]) => isWithin(project, onDisk(resolve(folder, level === "TRUST_PARENT" ? ".." : "."))))
      .sort(([a], [b]) => b.length - a.length)[0] ?? [];
  return nearest === "TRUST_FOLDER" || nearest === "TRUST_PARENT";
}

/** Gemini CLI. No hook can approve, and `ask` hangs a headless run, which the event does not reveal. */
export const gemini: Host = {
  name: "gemini",
  title: "Gemini CLI",
  tools,
  recognizes: eventsNamed(EVENTS),
  callFields: CALL_FIELDS,
  read(event, env) {
    const call = readCommon(event, EVENTS, tools);
    return {
      ...call,
      tool: withFileFiltering(call.tool, geminiSettings(env, call.cwd)),
      sessionFolder: call.cwd,
      isPlanning: false,
      canAsk: false,
      canApprove: false,
    };
  },
  profile: foldersOf,
  reply: plainReply,
  sampleEvent: sampleEvents(EVENTS.tool, "run_shell_command"),
  output: geminiOutput,
  userFolder: geminiFolder,
  hookFile: ({ env, project }) => join(project ? join(project, ".gemini") : geminiFolder(env), "settings.json"),
  format: {
    events: EVENTS,
    style: "grouped",
    fields: { timeout: TIMEOUT * 1000 },
    // On CI, Gemini CLI hides the variables that it does not know from a hook. It expands those in its settings.
    env: { SHELL_VERDICT_MODE: MODE_REFERENCE },
    syntax: ["a comment"],
  },
  windows: { shells: ["sh", "powershell"], shellOf: powerShellOf },
  windowsShell: () => "powershell",
  switches: [
    /\bhooksConfig\b[^}]{0,2000}\benabled\W{1,20}false\b/,
    /\bhooksConfig\b[^}]{0,2000}\bdisabled\b[^\]]{0,2000}shell-verdict/,
  ],
  settingsFiles: (env, project) => [...geminiSettings(env, project), trustFile(env)],
  whyNotCalled,
  whenMissing: "deny",
  nextStep: ({ project }) => `Start a new session${project ? ", and trust this folder" : ""}.`,
};
