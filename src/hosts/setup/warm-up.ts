// The program behind `writeCodeCache`. V8 compiles a function when it first runs, so typical calls come first.

import { tmpdir } from "node:os";
import { Readable } from "node:stream";
import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from "../../node/platform/fs.js";
import { dirname, join } from "../../node/platform/path.js";
import { OUTPUTS } from "../adapters/outputs.js";
import { loaderFor } from "../loader.js";

const SECRET = "k7Qp2vX9mL4sT8wZ";

const FILES = {
  ".config/shell-verdict/config.json": '{\n  // A comment.\n  "allow": ["bun test"],\n}\n',
  ".claude/settings.json": '{ "permissions": { "deny": ["Bash(curl:*)", "Read(./private/**)"] } }\n',
  ".gitconfig": "[user]\n\tname = A\n",
  "app/.shell-verdict.json": '{ "deny": ["git push"], "secretPaths": ["secrets/"] }\n',
  "app/.git/HEAD": "ref: refs/heads/main\n",
  "app/.git/config": "[core]\n\tbare = false\n",
  "app/.git/objects/info/packs": "",
  "app/.git/refs/heads/.keep": "",
  "app/.gitignore": ".env\n",
  "app/.env": `PORT=3000\nAPI_KEY=${SECRET}\n`,
  "app/package.json": '{ "scripts": { "test": "vitest" } }\n',
  "app/src/a.ts": "",
};

// Every call pays for loading all of the cache, so it holds only the code that most calls run.
const COMMANDS = ["git status --short | grep -v a", "cat src/a.ts 2>/dev/null && ls src"];

const { load, cacheOf } = loaderFor(__dirname);
const { dispatch } = load("./hook-start.cjs") as typeof import("../start.js");

async function answerTypicalCalls(home: string): Promise<void> {
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  }
  const cwd = join(home, "app");
  const send = (host: string, event: object): Promise<string> =>
    dispatch({ host, isPostTool: false }, Readable.from([Buffer.from(JSON.stringify(event))]), {
      HOME: home,
      USERPROFILE: home,
    });
  const event = { hook_event_name: "PreToolUse", session_id: "1", permission_mode: "default", cwd };
  for (const command of COMMANDS) await send("claude", { ...event, tool_name: "Bash", tool_input: { command } });
  await send("claude", { ...event, tool_name: "Read", tool_input: { file_path: join(cwd, "src/a.ts") } });
  for (const [host, { sampleEvent }] of Object.entries(OUTPUTS))
    for (const text of ["1 test passed\n", `key: ${SECRET}\n`])
      await send(host, { ...event, ...sampleEvent(text, cwd) });
}

async function warmUp(): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), "shell-verdict-"));
  try {
    await answerTypicalCalls(home);
  } finally {
    rmSync(home, { recursive: true });
  }
  for (const name of readdirSync(__dirname).filter((file) => /^hook-(?!warm-up).*\.cjs$/.test(file))) {
    // A call that starts meanwhile finds the old cache or the new one.
    const draft = join(__dirname, `${name}.${process.pid}`);
    writeFileSync(draft, cacheOf(`./${name}`), { mode: 0o644 });
    renameSync(draft, join(__dirname, `${name}.cache`));
  }
}

void warmUp();
