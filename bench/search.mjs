// Usage: node bench/search.mjs     Judges searches of a project of 100,000 files, beside the time to list its folders.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { classify } from "shell-verdict";
import { loadPolicy } from "shell-verdict/node";

const [PACKAGES, FOLDERS, FILES, ROUNDS] = [50, 100, 20, 9];
const SEARCHES = [
  "grep -rn KEY packages",
  "grep -rn KEY .",
  "grep -rn KEY . --include='*.ts'",
  "rg KEY",
  "git grep KEY",
  "find . -name '*.ts' | xargs wc -l",
];

function makeProject(cwd) {
  const names = ["index.ts", "package.json", "vite.config.ts", "README.md"];
  while (names.length < FILES) names.push(`module-${names.length}.ts`);
  for (let folder = 0; folder < PACKAGES * FOLDERS; folder++) {
    const path = join(cwd, "packages", `package-${folder % PACKAGES}`, `part-${folder}`);
    mkdirSync(path, { recursive: true });
    for (const name of names) writeFileSync(join(path, name), "");
  }
  writeFileSync(join(cwd, ".env"), "KEY=1\n");
  writeFileSync(join(cwd, ".gitignore"), ".env\nnode_modules/\ndist/\n*.log\n/coverage\n");
  execFileSync("sh", ["-c", "git init -q && git add ."], { cwd });
}

function list(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true }))
    if (entry.isDirectory()) list(`${folder}/${entry.name}`);
}

/** Processor time, so that other work on the machine counts less. */
function milliseconds(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const cwd = mkdtempSync(join(tmpdir(), "shell-verdict-bench-"));
try {
  makeProject(cwd);
  const policy = loadPolicy({ cwd, env: { HOME: `${cwd}-home` } });
  const rows = SEARCHES.map((command) => {
    const rounds = Array.from({ length: ROUNDS }, () => [
      milliseconds(() => classify(command, policy)),
      milliseconds(() => list(cwd)),
    ]);
    const [judged, listed] = [0, 1].map((column) => median(rounds.map((round) => round[column])));
    const { decision } = classify(command, policy);
    return {
      command,
      decision,
      ms: Math.round(judged),
      "ms to list": Math.round(listed),
      ratio: +(judged / listed).toFixed(2),
    };
  });
  console.table(rows);
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
