// Finds the tool that a command's first word names.

import type { Argument } from "../../model/argument.js";
import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { Catalogue, type Tool } from "../../schema/compile.js";
import { isShellOrWrapper } from "../../schema/table.js";
import { ANALYZER_NAMES } from "../../tools/analyzer-names.js";
import type { Analyzer, NestedCommand } from "../../tools/common/analyzer.js";
import { EVERYDAY_FAMILIES } from "../../tools/everyday.js";
import { RARE_FAMILIES } from "../../tools/rare.js";
import { RARE_PROGRAMS, WRAPPER_NAMES } from "../../tools/summary.js";

/** The built-in tool table. */
export const BUILT_IN: Catalogue = new Catalogue(
  Object.assign({}, ...EVERYDAY_FAMILIES),
  null,
  new Map(
    RARE_FAMILIES.flatMap((families, index) => {
      const load = (): ToolTable => Object.assign({}, ...families());
      return (RARE_PROGRAMS[index] ?? []).map((name) => [name, load] as const);
    }),
  ),
);

/** The programs that only run another command, and are peeled off so that rules apply to that command. */
export const WRAPPERS: readonly string[] = Object.freeze(WRAPPER_NAMES);

const TRUSTED_FOLDERS: readonly string[] = ["", "/bin/", "/usr/bin/", "/usr/local/bin/", "/opt/homebrew/bin/"];
const PROJECT_FOLDER = /^(?:\.\/)?(?:(node_modules\/\.bin)|\.?venv\/bin)\/$/;

/** The caller's own tables, in the order in which they are searched. */
export type CallerTools = readonly Catalogue[];

/** The tool that a command's first word names. */
export interface Program {
  readonly tool: Tool;
  /** False when the word only resembles the tool's name, which is enough to deny but not to allow. */
  readonly trusted: boolean;
  /** False for a schema that the caller gave or extended. */
  readonly builtIn: boolean;
  /** True when it comes from the project's packages, through a runner or a folder such as `node_modules/.bin`. */
  readonly packaged: boolean;
}

/** The last part of a path. */
export function basename(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Finds the word's tool among the caller's, or else among the built-in ones. */
export function findProgram(
  word: Argument,
  callerTools: CallerTools,
  runner?: NestedCommand["runner"],
): Program | null {
  if (word.unknown) return null;
  const builtIn = findIn(BUILT_IN, word.text, runner);
  // No schema of the caller's may hide the command that a shell or wrapper runs.
  if (callerTools.length === 0 || (builtIn && isShellOrWrapper(builtIn.tool.schema))) return builtIn;
  return callerTools.map((catalogue) => findIn(catalogue, word.text, runner)).find(Boolean) ?? builtIn;
}

export function builtInSchemaOf(word: Argument): ToolSchema | undefined {
  return findProgram(word, [])?.tool.schema;
}

/** The schema's analyzer. Undefined if it has none, or names one that does not exist. */
export function analyzerOf({ analyzer }: ToolSchema): Analyzer | undefined {
  if (typeof analyzer !== "string") return analyzer as Analyzer | undefined;
  const [program = "", ...rest] = Object.hasOwn(ANALYZER_NAMES, analyzer)
    ? (ANALYZER_NAMES[analyzer] as string).split(" ")
    : [];
  const tool = rest.reduce(
    (above, name) => above?.subcommands?.get(name) ?? above?.verbs?.get(name),
    BUILT_IN.get(program),
  );
  return tool && analyzerOf(tool.schema);
}

function findIn(catalogue: Catalogue, path: string, runner: NestedCommand["runner"]): Program | null {
  const name = catalogue.has(path) ? path : basename(path);
  const exact = catalogue.get(name);
  // File systems on macOS and Windows ignore case.
  const tool = exact ?? catalogue.get(name.toLowerCase().replace(/\.exe$/, ""));
  if (!tool) return null;
  const builtIn = catalogue === BUILT_IN;
  const folder = path.slice(0, -name.length);
  const project = PROJECT_FOLDER.exec(folder);
  const installer = project ? (project[1] ? "npm" : "pip") : runner;
  if (!installer)
    return { tool, builtIn, packaged: false, trusted: tool === exact && TRUSTED_FOLDERS.includes(folder) };
  // `npx ls` would fetch whatever package has that name. A tool that only the caller knows is the caller's responsibility.
  const isSupplied = tool.schema.installedBy?.includes(installer) ?? (!builtIn && !BUILT_IN.has(name));
  return {
    tool,
    builtIn,
    packaged: true,
    trusted: tool === exact && isSupplied && (project !== null || folder === ""),
  };
}
