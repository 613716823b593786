// Times verdicts on the longest lines under `loadPolicy`, in this build and in another one.
// Usage: node bench/long-line.mjs OTHER_CHECKOUT [SHAPE...], after building both.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const MAX_LENGTH = 131_072;

/** The command at each position of a line. Only a name of one letter fits 65,000 times. */
const SHAPES = {
  unknown: () => "a",
  listing: () => "ls",
  "distinct files": (index) => `cat src/${index}`,
  "git settings": () => "git status",
  "distinct git commands": (index) => `git status src/${index}`,
  "npm settings": () => "npm ls",
};

function lineOf(commandAt) {
  const commands = [];
  for (let length = 0; commands.length < 65_000 && length + commandAt(commands.length).length <= MAX_LENGTH; ) {
    commands.push(commandAt(commands.length));
    length += commands.at(-1).length + 1;
  }
  return commands.join(";");
}

/** Processor time, so that other work on the machine counts less. */
async function measure(checkout, shape, cwd) {
  const load = (entry) => import(pathToFileURL(join(checkout, "dist", entry)));
  const [{ classify }, { loadPolicy }] = await Promise.all([load("index.js"), load("node.js")]);
  const policy = loadPolicy({ cwd, env: { HOME: join(cwd, "../home") } });
  const line = lineOf(SHAPES[shape]);
  const start = process.cpuUsage();
  const { decision, segments } = classify(line, policy);
  const { user, system } = process.cpuUsage(start);
  return { commands: segments.length, decision, ms: Math.round((user + system) / 1000) };
}

function compare(other, shapes) {
  const script = fileURLToPath(import.meta.url);
  const root = mkdtempSync(join(tmpdir(), "shell-verdict-bench-"));
  const cwd = join(root, "app");
  // Each verdict gets a process of its own, so that neither build collects the other's garbage.
  const run = (checkout, shape) =>
    JSON.parse(execFileSync(process.execPath, [script, "--measure", checkout, shape, cwd]));
  try {
    mkdirSync(join(cwd, "src"), { recursive: true });
    writeFileSync(join(cwd, "package.json"), '{ "name": "app" }\n');
    execFileSync("git", ["init", "-q"], { cwd });
    return shapes.map((shape) => {
      const [ours, theirs] = [run(resolve(script, "../.."), shape), run(other, shape)];
      const ratio = +(ours.ms / theirs.ms).toFixed(2);
      return { shape, ...ours, "other decision": theirs.decision, "other ms": theirs.ms, ratio };
    });
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

const [first, ...rest] = process.argv.slice(2);
if (first === "--measure") console.log(JSON.stringify(await measure(...rest)));
else if (first && rest.every((shape) => Object.hasOwn(SHAPES, shape)))
  console.table(compare(resolve(first), rest.length > 0 ? rest : Object.keys(SHAPES)));
else {
  console.error(`Usage: node bench/long-line.mjs OTHER_CHECKOUT [${Object.keys(SHAPES).join(" | ")}]...`);
  process.exitCode = 2;
}
