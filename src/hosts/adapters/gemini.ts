import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Call } from "../../guard/call.js";
import { MODE_REFERENCE } from "../../guard/mode.js";
import { type Environment, folderOf } from "../../node/places.js";
import { texts, valueAt } from "../fields.js";
import type { Host, Tool } from "../host.js";
import { CALL_FIELDS, eventsNamed, plainReply, readCommon, sampleEvents, TIMEOUT } from "./shared.js";
import { edits, reads, searches, shell, underFileFiltering, writes } from "./tools.js";

const EVENTS = { tool: "BeforeTool" };

/** The paths that Gemini may take a name for: `@.env`, `%2Eenv` and a file URL all open `.env`. */
function readingsOf(name: string): string[] {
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

function inEveryReading(tool: Tool): Tool {
  return (input) =>
    tool(input).flatMap((call): Call[] => {
      if (call.kind === "search") return [{ ...call, paths: call.paths?.flatMap(readingsOf) }];
      if (call.kind !== "command") return readingsOf(call.path).map((path) => ({ ...call, path }));
      return readingsOf(call.cwd ?? ".").map((cwd) => ({ ...call, cwd }));
    });
}

const readsMany: Tool = (input) =>
  texts(input, "include").flatMap((path): Call[] =>
    /[*?[{(]/.test(path)
      ? [{ kind: "search", globs: [path.replace(/^\.\//, "")], skipsIgnored: true }]
      : [{ kind: "search", paths: [path] }],
  );

const grep: Tool = (input) => {
  const skipsIgnored = !valueAt(input, "no_ignore");
  return searches("dir_path", () => texts(input, "include_pattern"), { skipsIgnored })(input);
};

const tools: Host["tools"] = {
  run_shell_command: inEveryReading(shell("dir_path")),
  read_file: inEveryReading(reads("file_path")),
  read_many_files: inEveryReading(readsMany),
  write_file: inEveryReading(writes("file_path")),
  replace: inEveryReading(edits("file_path")),
  grep_search: inEveryReading(grep),
};

/** Where Gemini CLI keeps the user's files. */
export const geminiFolder = (env: Environment): string => join(folderOf(env, "GEMINI_CLI_HOME", "."), ".gemini");

const SYSTEM_SETTINGS = ["/etc/gemini-cli/settings.json", "/Library/Application Support/GeminiCli/settings.json"];

/** Every settings file that Gemini CLI reads in a project, the weakest first. */
export function geminiSettings(env: Environment, project: string): string[] {
  const { GEMINI_CLI_SYSTEM_SETTINGS_PATH: movedSystem, GEMINI_CLI_SYSTEM_DEFAULTS_PATH: movedDefaults } = env;
  const system = movedSystem ? [movedSystem] : SYSTEM_SETTINGS;
  return [
    ...(movedDefaults ? [movedDefaults] : system.map((file) => join(dirname(file), "system-defaults.json"))),
    join(geminiFolder(env), "settings.json"),
    join(project, ".gemini/settings.json"),
    ...system,
  ];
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
      tool: underFileFiltering(call.tool, geminiSettings(env, call.cwd)),
      sessionFolder: call.cwd,
      isPlanning: false,
      canAsk: false,
      canApprove: false,
    };
  },
  profile: ({ env }) => ({ planFolders: () => (env.GEMINI_PLANS_DIR ? [env.GEMINI_PLANS_DIR] : []) }),
  reply: plainReply,
  sampleEvent: sampleEvents(EVENTS.tool, "run_shell_command"),
  settingsFile: ({ env, project }) => join(project ? join(project, ".gemini") : geminiFolder(env), "settings.json"),
  layout: {
    events: EVENTS,
    style: "grouped",
    fields: { timeout: TIMEOUT * 1000 },
    // On CI, Gemini CLI hides the variables that it does not know from a hook. It writes out those in its settings.
    env: { SHELL_VERDICT_MODE: MODE_REFERENCE },
    syntax: ["a comment"],
  },
  whenMissing: "deny",
  nextStep: ({ project }) => `Start a new session${project ? ", and trust this folder" : ""}.`,
};
