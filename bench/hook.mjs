// Usage: node bench/hook.mjs [ROUNDS]
// One whole call through the installed entry, with its shell, config, disk checks and log, beside an empty Node process.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const ROUNDS = Number(process.argv[2] ?? 61);
if (!Number.isInteger(ROUNDS) || ROUNDS < 1) throw new Error("ROUNDS must be a whole number above 0");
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

/** Installs a copy of the hook, and returns the commands that Claude Code would run before and after a tool. */
function install(name, keepsCache) {
  const env = { HOME: home, XDG_DATA_HOME: join(home, name) };
  execFileSync(process.execPath, [HOOK, "install", "claude"], { cwd, env });
  const copy = join(home, name, "shell-verdict/current");
  const caches = readdirSync(copy).filter((file) => file.endsWith(".cache"));
  if (caches.length === 0) throw new Error("install wrote no code cache");
  if (!keepsCache) for (const file of caches) rmSync(join(copy, file));
  const { hooks } = JSON.parse(readFileSync(join(home, ".claude/settings.json"), "utf8"));
  return { before: hooks.PreToolUse[0].hooks[0].command, after: hooks.PostToolUse[0].hooks[0].command };
}

function timed(program, args, input) {
  const options = { cwd, input, env: { HOME: home }, encoding: "utf8", maxBuffer: Number.POSITIVE_INFINITY };
  const start = performance.now();
  const output = execFileSync(program, args, options);
  return { time: performance.now() - start, output };
}

function timeHook(entry, [command, expected]) {
  const event = {
    hook_event_name: "PreToolUse",
    permission_mode: "default",
    cwd,
    tool_name: "Bash",
    tool_input: { command },
  };
  const { time, output } = timed("/bin/sh", ["-c", entry.before], JSON.stringify(event));
  // The entry also asks when the hook cannot start, and that reply does not name the file.
  if (!output.includes(`"${expected}"`) || (expected === "ask" && !output.includes(".env")))
    throw new Error(`${command}: expected ${expected}, got ${output || "no opinion"}`);
  return time;
}

function timeRedaction(entry, [name, stdout]) {
  const event = {
    hook_event_name: "PostToolUse",
    session_id: "1",
    permission_mode: "default",
    cwd,
    tool_name: "Bash",
    tool_input: { command: "npm test" },
    tool_response: { stdout, stderr: "", interrupted: false },
  };
  const { time, output } = timed("/bin/sh", ["-c", entry.after], JSON.stringify(event));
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
  const entries = [install("cached", true), install("uncached", false)];
  const rounds = Array.from({ length: ROUNDS }, () => ({
    empty: timed(process.execPath, [join(home, "empty.js")], "").time,
    times: entries.map((entry) => [
      ...CALLS.map((call) => timeHook(entry, call)),
      ...OUTPUTS.map((output) => timeRedaction(entry, output)),
    ]),
  }));
  const cell = (timeOf) => {
    const ratio = median(rounds.map((round) => timeOf(round) / round.empty));
    return `${median(rounds.map(timeOf)).toFixed(1)} ms  ${ratio.toFixed(2)}x`;
  };
  const print = (name, ...cells) => console.log(`  ${name.padEnd(34)}${cells.map((one) => one.padStart(22)).join("")}`);
  console.log(`One call through the installed entry (median of ${ROUNDS} interleaved rounds, clean environment)`);
  print("", "as installed", "without the cache");
  print(
    "empty Node process",
    cell(({ empty }) => empty),
  );
  for (const [index, [name]] of [...CALLS, ...OUTPUTS].entries())
    print(name, ...entries.map((_, column) => cell(({ times }) => times[column][index])));
} finally {
  rmSync(home, { recursive: true });
}
