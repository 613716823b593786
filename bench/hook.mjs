// Usage: node bench/hook.mjs     One whole hook process, with its config, disk checks and log, beside an empty Node process.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const ROUNDS = 61;
const HOOK = fileURLToPath(new URL("../dist/hook.cjs", import.meta.url));
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const SECRET = "k7Qp2vX9mL4sT8wZ";
const home = mkdtempSync(join(tmpdir(), "shell-verdict-"));
const cwd = join(home, "app");
const FILES = {
  "empty.js": "",
  ".config/shell-verdict/config.json": '{\n  // Tests only read.\n  "allow": ["bun test"],\n}\n',
  "app/.shell-verdict.json": '{ "deny": ["git push"], "secretPaths": ["secrets/"] }\n',
  "app/.gitignore": ".env\n",
  "app/.env": `PORT=3000\nAPI_KEY=${SECRET}\n`,
  ...Object.fromEntries(Array.from({ length: 100 }, (_, index) => [`app/src/${index % 10}/${index}.ts`, ""])),
};

const CALLS = [
  ["git log --oneline -5 | grep -i fix", "allow"],
  ["awk '{print $1}' src/1/1.ts", "allow"],
  ["rg KEY", "allow"],
  ["cat .env", "ask"],
];

const logOf = (bytes) => "PASS src/1/1.ts adds two numbers (3 ms) at 9fceb02\n".repeat(bytes / 50);
const OUTPUTS = [
  ["after a tool: 4 kB", logOf(4e3)],
  ["after a tool: 4 kB with a secret", logOf(4e3) + SECRET],
  ["after a tool: 1 MB with a secret", logOf(1e6) + SECRET],
  ["after a tool: 10 MB with a secret", logOf(1e7) + SECRET],
];

function timed(args, input) {
  const options = { cwd, input, env: { HOME: home }, encoding: "utf8", maxBuffer: Number.POSITIVE_INFINITY };
  const start = performance.now();
  const output = execFileSync(process.execPath, args, options);
  return { time: performance.now() - start, output };
}

function timeHook([command, expected]) {
  const event = {
    hook_event_name: "PreToolUse",
    permission_mode: "default",
    cwd,
    tool_name: "Bash",
    tool_input: { command },
  };
  const { time, output } = timed([HOOK, "run", "claude"], JSON.stringify(event));
  if (!output.includes(`"${expected}"`))
    throw new Error(`${command}: expected ${expected}, got ${output || "no opinion"}`);
  return time;
}

function timeRedaction([name, stdout]) {
  const event = {
    hook_event_name: "PostToolUse",
    session_id: "1",
    permission_mode: "default",
    cwd,
    tool_name: "Bash",
    tool_input: { command: "npm test" },
    tool_response: { stdout, stderr: "", interrupted: false },
  };
  const { time, output } = timed([HOOK, "run", "claude", "--post-tool"], JSON.stringify(event));
  const isRight = stdout.includes(SECRET) ? output.includes("[redacted by shell-verdict: API_KEY]") : output === "";
  if (!isRight) throw new Error(`${name}: got ${output.slice(0, 200) || "no reply"}`);
  return time;
}

try {
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  }
  execFileSync("git", ["init", "-q", cwd]);
  const rounds = Array.from({ length: ROUNDS }, () => [
    timed([join(home, "empty.js")], "").time,
    ...CALLS.map(timeHook),
    ...OUTPUTS.map(timeRedaction),
  ]);
  console.log(`One hook process (median of ${ROUNDS} interleaved rounds, clean environment)`);
  for (const [index, name] of ["empty Node process", ...[...CALLS, ...OUTPUTS].map(([name]) => name)].entries()) {
    const [time, ratio] = [
      median(rounds.map((round) => round[index])),
      median(rounds.map((round) => round[index] / round[0])),
    ];
    console.log(`  ${name.padEnd(38)}${time.toFixed(1).padStart(6)} ms  ${ratio.toFixed(2)}x`);
  }
} finally {
  rmSync(home, { recursive: true });
}
