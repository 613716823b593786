// What the notation cannot say about package managers, and their runners such as npx and uv run.
import { type Argument, isLiteral } from "../../model/argument.js";
import { askFinding, excerpt } from "../../model/finding.js";
import { reveals } from "../common/actions.js";
import { type Analyzer, type Call, hasFlag, type NestedCommand, type Report } from "../common/analyzer.js";
import { connects } from "../common/network.js";

// These take a package's name, with a version if wanted. For the others, `a/b` is a path.
const TAKE_PACKAGES = ["npx", "npm exec", "bunx", "bun x", "pnpm dlx", "uvx", "uv tool run"];
const PROXY_VARIABLES = ["https_proxy", "HTTPS_PROXY", "http_proxy", "HTTP_PROXY"];
const VERSION = /(?<=\w)@(?:latest|\d+(?:\.\d+){0,2})$/;
const PROGRAM_OF_PACKAGE: ReadonlyMap<string, string> = new Map([
  ["@biomejs/biome", "biome"],
  ["markdownlint-cli", "markdownlint"],
]);

/** The words are a command whose program a package manager finds. */
export function readPackagedCommand(words: readonly Argument[], call: Call, runner: NestedCommand["runner"]): Report {
  const [first, ...rest] = words;
  if (!first) return {};
  const { mainPath } = call.tool;
  const program = TAKE_PACKAGES.includes(mainPath) ? programOf(first) : first;
  const elsewhere = hasFlag(call, "--recursive", "--filter", "--workspace", "--workspaces", "--workspace-root");
  // npm takes its own flags from anywhere before the first --, and drops that.
  const dropped = mainPath === "npm exec" && call.words.find(endsFlags);
  return { commands: [{ words: [program, ...rest.filter((word) => word !== dropped)], runner, elsewhere }] };
}

function programOf(word: Argument): Argument {
  if (word.unknown) return word;
  const name = word.text.replace(VERSION, "");
  return { ...word, text: PROGRAM_OF_PACKAGE.get(name) ?? name };
}

function endsFlags(word: Argument): boolean {
  return isLiteral(word, "--");
}

function refusal({ tool }: Call, word: Argument | undefined, problem: string, hint: string): Report {
  return word
    ? { findings: [askFinding("unknown-argument", `${excerpt(word.text)} ${problem}`, word.span, hint, tool.path)] }
    : {};
}

/** A runner or toolchain fetches the packages that it lacks, unless it is told to stay offline. */
export const fetches: Analyzer = (call) => {
  const isOffline = hasFlag(call, "--offline") || (call.tool.loads === "cargo" && hasFlag(call, "--frozen"));
  return isOffline ? {} : { actions: [connects(call.program, call)] };
};

/** npm knows no clusters: `-which eslint` is one flag with its value, and the word after that is the program. */
export const npx: Analyzer = (call) => {
  const joined = call.flags.find(({ name, word }) => name.length === 2 && word.text !== name);
  return { ...fetches(call), ...refusal(call, joined?.word, "is one long flag for npm", "Write each flag as a word.") };
};

/** `npm exec tsc --noEmit` keeps the flag for itself, and tsc compiles. */
export const npmExec: Analyzer = (call) => {
  const { words, operands } = call;
  const end = words.findIndex(endsFlags);
  const beforeEnd = end < 0 ? operands : operands.slice(0, Math.max(0, end - (words.length - operands.length)));
  const taken = beforeEnd.find(({ text, unknown }) => (unknown ? !unknown.neverFlag : text[0] === "-"));
  return {
    ...npx(call),
    ...refusal(call, taken, "goes to npm, and not to the tool", "Put -- before the tool's name."),
  };
};

/** After `poetry run ruff --`, Poetry takes its own flags from among the tool's. */
export const poetryRun: Analyzer = (call) =>
  refusal(call, call.operands.find(endsFlags), "makes Poetry read the tool's flags as its own", "Leave out the --.");

/** pnpm hands `view` to npm only as its first word: `pnpm -r view` runs each project's script of that name. */
export const passedToNpm: Analyzer = (call) => {
  const early = call.flags.find(({ tool }) => tool.path === "pnpm");
  return refusal(call, early?.word, "makes pnpm run a script in place of the query", "Leave the flag out.");
};

/** `npm config list` hides what its files hold, but prints the proxy variables with their passwords. */
export const npmSettings: Analyzer = ({ tool, program, operands }) => {
  const listsAll = operands.length === 0 || tool.schema.name === "list";
  return { actions: listsAll ? PROXY_VARIABLES.map((name) => reveals(program, "variable", name)) : [] };
};
