// The rules of Claude Code and Qwen Code, which are written `Tool` or `Tool(specifier)`.

import { EVERY_PATH, type HostRules } from "../../guard/host-rules/rules.js";
import { startsWithPattern } from "../../guard/host-rules/wildcards.js";
import { dirname } from "../../node/platform/path.js";
import { isFields, texts, valueAt } from "./fields.js";
import { patternsAnywhere, patternsBelow, spellingsOf } from "./rule-paths.js";

/** What a rule's specifier is relative to. */
export interface RuleContext {
  /** The settings file that holds the rule. */
  file: string;
  home: string;
  /** The session's folder, its repository and the call's folder. */
  folders: readonly string[];
  /** The input of the call that is judged. */
  input: unknown;
}

type RuleReader = (specifier: string | undefined, context: RuleContext) => HostRules;

const readRuleOnFiles: RuleReader = (path, context) => {
  const patterns = patternsOf(path, context);
  return { reads: patterns, listings: patterns, writes: path === undefined ? [] : patterns };
};

/** Each tool's names in both hosts, in lower case and without underscores, and what its rules mean for a command. */
const TOOLS: readonly (readonly [names: string, RuleReader])[] = [
  [
    "bash shell powershell runshellcommand monitor",
    (command, { input }) => ({ commands: [commandOf(command, input)] }),
  ],
  ["read readfile readmanyfiles notebookread", readRuleOnFiles],
  [
    "grep grepsearch searchfiles searchfilecontent",
    (path, context) => (path === undefined ? { searches: true } : { reads: patternsOf(path, context) }),
  ],
  [
    "glob ls findfiles listfiles listdirectory readfolder",
    (path, context) => ({ listings: patternsOf(path, context) }),
  ],
  ["edit multiedit notebookedit replace write writefile", (path, context) => ({ writes: patternsOf(path, context) })],
  ["webfetch websearch", () => ({ web: true })],
];

/** The `permissions.deny` and `permissions.ask` lists of a settings file. Throws if they are malformed. */
export function permissionLists(settings: unknown): string[] {
  if (!isFields(valueAt(settings, "permissions") ?? {})) throw new Error(`"permissions" is not an object`);
  return ["deny", "ask"].flatMap((list) => texts(settings, "permissions", list));
}

/** What one rule means for commands: nothing, if it is about another tool. */
export function readRule(rule: string, context: RuleContext): HostRules[] {
  const [, written = "", rest = ""] = /^([\w*?-]*)\s*(.*)$/s.exec(rule.trim()) ?? [];
  const name = written.replace(/_|Tool$/g, "");
  const tools = TOOLS.filter(([names]) => names.split(" ").some((one) => startsWithPattern(one, name)));
  if (rule.trim() === "" || tools.length === 0) return [];
  if (name === "" || !/^(?:\(.*\))?$/s.test(rest)) throw new Error(`the rule ${JSON.stringify(rule)} is malformed`);
  const specifier = rest.slice(1, -1).trim();
  return tools.map(([, read]) => read(specifier === "" || specifier === "*" ? undefined : specifier, context));
}

/** `Bash(run_in_background:true)` is about a field of the call, whatever its command. */
function commandOf(specifier: string | undefined, input: unknown): string {
  const [, field = "command"] = /^(\w+)\s*:/.exec(specifier ?? "") ?? [];
  return specifier === undefined || (field !== "command" && valueAt(input, field) !== undefined) ? "*" : specifier;
}

function patternsOf(specifier: string | undefined, context: RuleContext): string[] {
  if (specifier === undefined) return [EVERY_PATH];
  return spellingsOf(specifier.replace(/\\([()])/g, "$1")).flatMap((path) => patternsOfPath(path, context));
}

function patternsOfPath(path: string, { file, home, folders }: RuleContext): string[] {
  if (path.startsWith("//")) return patternsBelow("/", path);
  if (/^~(?:\/|$)/.test(path)) return patternsBelow(home, path.slice(1));
  // One slash starts at the settings file or its project, but people also write it for an absolute path.
  if (path.startsWith("/")) return [dirname(file), ...folders, "/"].flatMap((folder) => patternsBelow(folder, path));
  return patternsAnywhere(folders, path);
}
