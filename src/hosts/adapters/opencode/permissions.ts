// OpenCode's rules: a map from each tool to an action, or to a map of patterns. The last match wins.

import { EVERY_PATH, type HostRules } from "../../../guard/host-rules/rules.js";
import { startsWithPattern } from "../../../guard/host-rules/wildcards.js";
import { isWindows, portablePath } from "../../../node/platform/index.js";
import { isFields, valueAt } from "../../common/fields.js";
import { patternsAnywhere, patternsBelow, spellingsOf } from "../../common/rule-paths.js";

/** What the `permission` settings, the weakest first, mean for commands. Throws if one is malformed. */
export function readPermissionMaps(maps: readonly unknown[], home: string, folders: readonly string[]): HostRules[] {
  const rules = maps.flatMap((map) =>
    entriesOf(map ?? {}).flatMap(([tool, patterns]) =>
      entriesOf(patterns).map(([pattern, action]): Rule => ({ tool, pattern, action })),
    ),
  );
  const restricted = (tool: string): string[] => restrictedPatterns(rules, tool);
  const paths = (patterns: string[]): string[] =>
    patterns.flatMap(spellingsOf).flatMap((pattern) => patternsOf(pattern, home, folders));
  const external = restricted("external_directory");
  const closed = paths([...restricted("read"), ...external.filter((pattern) => pattern !== "*")]);
  return [
    {
      commands: restricted("bash").flatMap((pattern) => [pattern, pattern.replace(HOME, () => home)]),
      reads: closed,
      listings: [...closed, ...paths([...restricted("list"), ...restricted("glob")])],
      writes: paths([...restricted("edit"), ...external.filter((pattern) => pattern !== "*")]),
      web: restricted("webfetch").length + restricted("websearch").length > 0,
      outside: external.includes("*"),
      // A pattern for grep is about the text that is searched for.
      searches: restricted("grep").length > 0,
    },
  ];
}

/** The folders that `external_directory` allows as a whole, as `"~/lib/**": "allow"` does. */
export function allowedFolders(permission: unknown): string[] {
  return entriesOf(valueAt(permission, "external_directory") ?? {}).flatMap(([pattern, action]) => {
    const slashed = isWindows ? portablePath(pattern) : pattern;
    const [, folder] = /^(~?\/[^*?]+|~)\/\*+$/.exec(slashed.replace(HOME, "~")) ?? [];
    return action === "allow" && folder ? [folder] : [];
  });
}

interface Rule {
  tool: string;
  pattern: string;
  action: unknown;
}

const HOME = /^(?:~|\$HOME)(?=\/|$)/;

function entriesOf(value: unknown): [string, unknown][] {
  if (typeof value === "string") return [["*", value]];
  if (isFields(value)) return Object.entries(value);
  throw new Error(`"permission" holds ${JSON.stringify(value)}, which is neither an action nor an object`);
}

function restrictedPatterns(rules: readonly Rule[], name: string): string[] {
  const own = rules.filter(({ tool }) => startsWithPattern(name, tool));
  // Only the tool's own catch-all is trusted to undo the rules before it.
  const lastCatchAll = own.findLastIndex(({ tool, pattern }) => tool === name && pattern === "*");
  // Without `"bash": "ask"` or `"*": "ask"` there are no prompts to skip, so these single nothing out.
  const onlyPrompts = ({ tool, pattern, action }: Rule): boolean =>
    action === "ask" && pattern === "*" && (tool === "*" || name === "bash");
  return own
    .slice(Math.max(lastCatchAll, 0))
    .filter((rule) => rule.action !== "allow" && !onlyPrompts(rule))
    .map(({ pattern }) => pattern);
}

/** Here a star also matches slashes, and brackets are plain text. */
function patternsOf(pattern: string, home: string, folders: readonly string[]): string[] {
  if (pattern === "*") return [EVERY_PATH];
  const glob = pattern
    .replace(/[[\]{}()\\]/g, "?")
    .replace(/\*+/g, "*")
    .replace(/(?<=.)\*(?=.)/g, "{*,*/**/*}");
  // In other tools `a/**/b` also matches `a/b`, and that is what people mean by it.
  const flat = pattern.includes("/**/") ? patternsOf(pattern.replaceAll("/**/", "/"), home, folders) : [];
  if (HOME.test(glob)) return [...flat, ...patternsBelow(home, glob.replace(HOME, ""))];
  if (glob.startsWith("/")) return [...flat, ...patternsBelow("/", glob)];
  // Versions differ in whether they match the absolute path or the one from the project.
  const fromRoot = glob.startsWith("*") ? patternsBelow("/", `**/${glob}`) : [];
  return [...flat, ...fromRoot, ...patternsAnywhere(folders, glob.replace(/^\*\//, ""))];
}
