// Usage: node bench/redact.mjs     One whole hook process after a tool, beside an empty Node process, and its growth with the output.
import { execFileSync } from "node:child_process";
import { createHash, generateKeyPairSync } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const HOOK = fileURLToPath(new URL("../dist/hook.cjs", import.meta.url));
const SOURCE = readFileSync(new URL("../src/classify.ts", import.meta.url), "utf8");
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const secret = (seed) => createHash("sha256").update(`${seed}`).digest("base64").slice(0, 32);
const many = (length, make) => Array.from({ length }, (_, index) => make(index));

const home = mkdtempSync(join(tmpdir(), "shell-verdict-"));
const FILES = {
  "empty.js": "",
  ".aws/credentials": `[default]\naws_secret_access_key = ${secret("aws")}\n`,
  ".ssh/id_rsa": generateKeyPairSync("rsa", { modulusLength: 3072 }).privateKey.export({
    type: "pkcs8",
    format: "pem",
  }),
  ".gitconfig": "[user]\n\tname = dev\n",
  "app/.env": `PORT=3000\nAPI_KEY=${secret(0)}\nDATABASE_URL=postgres://app:Hn5Yb3Cf8Jd2@localhost/app\n`,
  "app/.env.example": "PORT=3000\nAPI_KEY=\n",
  ...Object.fromEntries(many(500, (index) => [`app/src/${index % 50}/${index}.ts`, ""])),
  "large/.env": many(500, (index) => `KEY_${index}_TOKEN=${secret(index)}\n`).join(""),
};

const LOG = many(25, (index) => `${createHash("sha1").update(`${index}`).digest("hex")} Fix test ${index}\n`).join("");
const OUTPUTS = {
  "a git log": LOG,
  "source code": SOURCE,
  "30 KB of source code": SOURCE.repeat(20).slice(0, 30_000),
  "a git log with a secret": LOG + secret(0),
};

function timed(args, input) {
  const start = performance.now();
  const options = { cwd: home, input, env: { HOME: home }, encoding: "utf8", maxBuffer: 1 << 26 };
  const output = execFileSync(process.execPath, args, options);
  return { time: performance.now() - start, output };
}

function timeHook(project, stdout) {
  const event = {
    hook_event_name: "PostToolUse",
    permission_mode: "default",
    cwd: join(home, project),
    tool_name: "Bash",
    tool_input: { command: "npm test" },
    tool_response: { stdout, stderr: "" },
  };
  const { time, output } = timed([HOOK, "run", "claude"], JSON.stringify(event));
  const isRight = stdout.includes(secret(0))
    ? output.includes("[redacted") && !output.includes(secret(0))
    : output === "";
  if (!isRight) throw new Error(`wrong answer: ${output.slice(0, 200)}`);
  return time;
}

function report(title, count, runs) {
  const rounds = many(count, () => Object.values(runs).map((run) => run()));
  console.log(`${title} (median of ${count} interleaved rounds)`);
  for (const [index, name] of Object.keys(runs).entries()) {
    const time = median(rounds.map((round) => round[index]));
    const ratio = median(rounds.map((round) => round[index] / round[0]));
    console.log(`  ${name.padEnd(30)}${time.toFixed(1).padStart(8)} ms  ${ratio.toFixed(2)}x`);
  }
}

try {
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  }
  execFileSync("git", ["init", "-q", join(home, "app")]);
  report("One hook process after a tool", 41, {
    "empty Node process": () => timed([join(home, "empty.js")], "").time,
    ...Object.fromEntries(Object.entries(OUTPUTS).map(([name, text]) => [name, () => timeHook("app", text)])),
  });
  const text = many(500, (index) => `${SOURCE}${secret(index)}\n`).join("");
  const sized = (megabytes) => [`${megabytes} MB`, () => timeHook("large", "".padEnd(megabytes * 1e6, text))];
  report("Long output with 500 known values", 3, Object.fromEntries([1, 5, 10].map(sized)));
} finally {
  rmSync(home, { recursive: true });
}
