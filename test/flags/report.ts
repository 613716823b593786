// Asks each installed tool for its help, in the sandbox, and lists the flags that its schema does not know.
import { BUILT_IN } from "../../src/decide/commands/programs.js";
import type { Tool } from "../../src/schema/compile.js";
import { isInstalled, run } from "../oracle/sandbox.js";
import { flagsInHelp, unlistedFlags } from "./help.js";

/** The tool and its subcommands, without their aliases. */
function levelsOf(tool: Tool): Tool[] {
  const children = tool.subcommands?.names().map((name) => tool.subcommands?.get(name) as Tool) ?? [];
  const distinct = children.filter(
    (child, index) => children.findIndex((it) => it.mainPath === child.mainPath) === index,
  );
  return [tool, ...distinct.flatMap(levelsOf)];
}

const canPass = ({ plainForm, otherForms, subcommands, verbs }: Tool) =>
  subcommands !== null || verbs !== null || [plainForm, ...otherForms].some(({ effect }) => effect === "read");

// `git log --help` would show a manual page, which need not be installed.
const helpLine = ({ path }: Tool) => `${path} ${path.startsWith("git ") ? "-h" : "--help"}`;

/** Prints the report, and returns the exit status. */
export async function report(names: readonly string[]): Promise<number> {
  const missing = names.filter((name) => !BUILT_IN.schemas.has(name) || !isInstalled(name));
  if (missing.length > 0) {
    console.error(`Not catalogued, or not installed: ${missing.join(", ")}. ORACLE_PATH adds bin folders.`);
    return 64;
  }
  const programs = names.length > 0 ? names : BUILT_IN.names().filter(isInstalled).sort();
  const levels = programs.flatMap((name) => levelsOf(BUILT_IN.get(name) as Tool)).filter(canPass);
  const outcomes = await run(levels.map(helpLine), { seconds: 20 });

  // `systemctl status --help` prints the help of systemctl, so levels with one text are judged together.
  const levelsByHelp = new Map<string, Tool[]>();
  for (const [index, { stdout, stderr }] of outcomes.entries()) {
    const help = `${levels[index].path.split(" ")[0]}\n${stdout}\n${stderr}`;
    levelsByHelp.set(help, [...(levelsByHelp.get(help) ?? []), levels[index]]);
  }

  const silent: string[] = [];
  let [seen, unlisted] = [0, 0];
  for (const [help, tools] of levelsByHelp) {
    const [all, left] = [flagsInHelp(help), unlistedFlags(tools, help)];
    if (all.length === 0) silent.push(tools[0].path);
    if (left.length > 0) console.log(`${tools[0].path}: ${left.join(" ")}`);
    seen += all.length;
    unlisted += left.length;
  }
  if (silent.length > 0) console.log(`\nNo flag found in the help of: ${silent.join(", ")}`);
  console.log(`\n${unlisted} of ${seen} flags in ${programs.length} programs are neither allowed nor explained.`);
  return unlisted > 0 ? 1 : 0;
}
