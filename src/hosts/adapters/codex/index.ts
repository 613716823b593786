import { parse } from "smol-toml";
import { type Environment, folderOf } from "../../../node/folders.js";
import { isAbsolute, join } from "../../../node/platform/path.js";
import { CALL_FIELDS, EVENTS, eventsNamed, readCommon, reply, sampleEvents, TIMEOUT } from "../../common/events.js";
import { text, texts } from "../../common/fields.js";
import { pathsListedIn, sharedSkills } from "../../common/folders.js";
import { readText } from "../../common/settings-files.js";
import { onWindowsIn, patches, reads, shell } from "../../common/tools.js";
import { powerShellOf } from "../../common/windows-shells.js";
import type { Host, Tool } from "../../host.js";
import { codexOutput } from "./output.js";
import { sessionOf } from "./transcript.js";

const applyPatch = patches("command");

// Some models send a patch through the shell. With the delimiter quoted, and nowhere else, the line does nothing more.
const PATCH_IN_SHELL = /^apply_patch <<'(\w+)'\n(\*\*\* Begin Patch\n.*\n)\1\n?$/s;

const bash: Tool = (input) => {
  const [, delimiter = "", patch] = PATCH_IN_SHELL.exec(text(input, "command")) ?? [];
  return patch && !patch.split("\n").includes(delimiter) ? applyPatch(patch) : shell()(input);
};

const tools: Host["tools"] = {
  Bash: onWindowsIn("powershell", bash),
  apply_patch: applyPatch,
  view_image: reads("path"),
};

export const codexFolder = (env: Environment): string => folderOf(env, "CODEX_HOME", ".codex");
const configFile = (env: Environment): string => join(codexFolder(env), "config.toml");

function writableRootsIn(file: string): string[] {
  const config = parse((readText(file) ?? "").replace(/^\ufeff/, ""), { integersAsBigInt: "asNeeded" });
  // Without a transcript, the model chooses the folder that a relative path would start in.
  return texts(config, "sandbox_workspace_write", "writable_roots").filter(
    (path) => path.startsWith("~/") || isAbsolute(path),
  );
}

/** Codex. It ignores `ask`, and its approval would lift the sandbox for a shell that the event does not name. */
export const codex: Host = {
  name: "codex",
  title: "Codex",
  tools,
  recognizes: eventsNamed(EVENTS),
  callFields: CALL_FIELDS,
  read(event) {
    const call = readCommon(event, EVENTS, tools);
    const { folder, isPlanning } = sessionOf(event);
    return {
      ...call,
      sessionFolder: folder ?? call.cwd,
      isPlanning: event.permission_mode === "plan" || isPlanning,
      canAsk: false,
      canApprove: false,
    };
  },
  profile: (context) => ({
    userFolders: () => [
      ...pathsListedIn([configFile(context.env)], writableRootsIn, context),
      ...["skills", "plugins/cache"].map((name) => join(codexFolder(context.env), name)),
      sharedSkills(context.env),
    ],
  }),
  reply,
  sampleEvent: sampleEvents(EVENTS.tool, "Bash"),
  output: codexOutput,
  userFolder: codexFolder,
  hookFile: ({ env, project }) => join(project ? join(project, ".codex") : codexFolder(env), "hooks.json"),
  format: { events: { tool: EVENTS.tool }, style: "grouped", fields: { timeout: TIMEOUT }, syntax: [] },
  // It runs hooks in the session's shell, which is cmd.exe only on a machine without PowerShell.
  windows: { key: "commandWindows", shells: ["powershell"], refusesCmd: true, shellOf: powerShellOf },
  windowsShell: () => "powershell",
  switches: [/:(?:pre|post)_tool_use:\d+:\d+["']\][^[]{0,500}\benabled\s*=\s*false\b/],
  trustRecord: /\btrusted_hash\s*=\s*"[^"]*"/g,
  settingsFiles: (env) => [configFile(env)],
  // It loads node:crypto, which would slow down every call of the hook.
  whyNotCalled: async (hook) => (await import("./trust.js")).whyNotCalled(hook, configFile(hook.env)),
  whenMissing: "deny",
  nextStep: ({ project }) =>
    `Start Codex, ${project ? "trust this project, " : ""}type /hooks and trust both hooks. Until then Codex silently skips them.`,
};
