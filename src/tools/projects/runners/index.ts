// What package runners such as npx and `uv run` have in common.
import { type Argument, isLiteral } from "../../../model/argument.js";
import { askFinding, excerpt } from "../../../model/finding.js";
import { type Call, hasFlag, type NestedCommand, type Report } from "../../common/analyzer.js";

// These runners take a package's name, with an optional version. For the others, `a/b` is a path.
const TAKE_PACKAGES = ["npx", "npm exec", "bunx", "bun x", "pnpm dlx", "uvx", "uv tool run"];
const VERSION = /(?<=\w)@(?:latest|\d+(?:\.\d+){0,2})$/;
const PROGRAM_OF_PACKAGE: Readonly<Record<string, string>> = {
  "@biomejs/biome": "biome",
  "markdownlint-cli": "markdownlint",
};

/** Reads the command that a runner starts, such as `tsc --noEmit` in `npx tsc --noEmit`. */
export function readPackagedCommand(words: readonly Argument[], call: Call, runner: NestedCommand["runner"]): Report {
  const [first, ...rest] = words;
  if (!first) return {};
  const { mainPath } = call.tool;
  const program = TAKE_PACKAGES.includes(mainPath) ? programOf(first) : first;
  const elsewhere = hasFlag(call, "--recursive", "--filter", "--workspace", "--workspaces", "--workspace-root");
  // npm takes its own flags from anywhere before the first --, and does not pass that -- on.
  const dropped = mainPath === "npm exec" && call.words.find(endsFlags);
  return { commands: [{ words: [program, ...rest.filter((word) => word !== dropped)], runner, elsewhere }] };
}

function programOf(word: Argument): Argument {
  if (word.unknown) return word;
  const name = word.text.replace(VERSION, "");
  return { ...word, text: Object.hasOwn(PROGRAM_OF_PACKAGE, name) ? (PROGRAM_OF_PACKAGE[name] as string) : name };
}

export function endsFlags(word: Argument): boolean {
  return isLiteral(word, "--");
}

/** Refuses the word, if there is one. `problem` completes a sentence that starts with it. */
export function refusal({ tool }: Call, word: Argument | undefined, problem: string, hint: string): Report {
  return word
    ? { findings: [askFinding("unknown-argument", `${excerpt(word.text)} ${problem}`, word.span, hint, tool.path)] }
    : {};
}
