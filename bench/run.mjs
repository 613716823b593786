// Usage: npm run bench [-- FILE.jsonl]     Each line of the file is an object with a `command`.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { classify, createPolicy } from "shell-verdict";
import { bareParse } from "./bare-parse.mjs";
import { SHAPES } from "./shapes.mjs";

const LENIENT = createPolicy({ allowUnresolved: true, allowCommandSubstitution: true });

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const node = (...args) => JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));

function readCommands(file) {
  if (!file)
    return Object.values(JSON.parse(readFileSync("test/reported-faults.json", "utf8")))
      .flatMap(Object.values)
      .flat();
  const commands = readFileSync(file, "utf8")
    .split("\n")
    .flatMap((line, index) => {
      if (line.trim() === "") return [];
      try {
        const { command } = JSON.parse(line.trim());
        if (typeof command === "string") return [command];
      } catch {}
      throw new Error(`${file}, line ${index + 1}: expected a JSON object with a string "command"`);
    });
  if (commands.length === 0) throw new Error(`${file} holds no command`);
  return commands;
}

function reportVerdicts(commands) {
  const contenders = {
    "bare parse": bareParse,
    classify: (command) => classify(command),
    "classify, lenient policy": (command) => classify(command, LENIENT),
    "classify, options anew": (command) => classify(command, { allowUnresolved: true, extraSafe: [/^bun test/] }),
  };
  const repeats = Math.ceil(1400 / commands.length);
  const rounds = Array.from({ length: 21 }, () =>
    Object.values(contenders).map((judge) => {
      const start = performance.now();
      for (let count = 0; count < repeats; count++) for (const command of commands) judge(command);
      return ((performance.now() - start) * 1000) / repeats / commands.length;
    }),
  ).slice(10);
  console.log(`Per command, over ${commands.length} commands (median of ${rounds.length} interleaved rounds)`);
  for (const [index, name] of Object.keys(contenders).entries()) {
    const ratio = median(rounds.map((round) => round[index] / round[0]));
    console.log(
      `  ${name.padEnd(30)}${median(rounds.map((round) => round[index]))
        .toFixed(1)
        .padStart(6)} µs  ${ratio.toFixed(2)}x`,
    );
  }
}

function reportColdStart() {
  const verdict = `isSafeCommand("git log --oneline -5 | grep -i 'fix'")`;
  const folder = mkdtempSync("node_modules/.shell-verdict-bench-");
  const programs = {
    "empty.cjs": "",
    "import.mjs": `import { isSafeCommand } from "../../dist/index.js"; ${verdict}`,
    "require.cjs": `require("../../dist/index.cjs").${verdict}`,
  };
  const timed = (name) => {
    const start = performance.now();
    execFileSync(process.execPath, [join(folder, name)], { env: {} });
    return performance.now() - start;
  };
  try {
    for (const [name, text] of Object.entries(programs)) writeFileSync(join(folder, name), text);
    const rounds = Array.from({ length: 41 }, () => Object.keys(programs).map(timed));
    console.log(`A process that loads the core and gives one verdict (median of ${rounds.length} interleaved rounds)`);
    for (const [index, name] of Object.keys(programs).entries()) {
      const [time, ratio] = [(round) => round[index], (round) => round[index] / round[0]].map((of) =>
        median(rounds.map(of)),
      );
      console.log(`  ${name.padEnd(30)}${time.toFixed(1).padStart(6)} ms  ${ratio.toFixed(2)}x`);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function reportGrowth() {
  const row = (name, cells) => console.log(`  ${name.padEnd(24)}${cells.map((cell) => cell.padStart(11)).join("")}`);
  const lastStep = ([, tenth, whole]) => `${(whole / tenth).toFixed(1)}x`;
  console.log("Growth of classify. Its last step is repeated for a bare parse");
  console.log("The last two columns: one cold call with audit");
  row("", ["1 KB", "13 KB", "limit", "last step", "bare parse", "time", "peak RSS"]);
  for (const shape of Object.keys(SHAPES)) {
    const times = node("bench/growth.mjs", shape);
    const { time, peak } = node("bench/growth.mjs", shape, "once");
    row(shape, [
      ...times.map((value) => `${value.toFixed(2)} ms`),
      lastStep(times),
      lastStep(node("bench/growth.mjs", shape, "bare")),
      `${time.toFixed(0)} ms`,
      `${(peak / 1024).toFixed(0)} MB`,
    ]);
  }
}

try {
  reportVerdicts(readCommands(process.argv[2]));
  reportColdStart();
  reportGrowth();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
