import { join } from "node:path";
import { expect, test } from "vitest";
import { createGuard } from "../../src/hosts/create-guard.js";
import { nativePath } from "../../src/node/platform/index.js";
import { makeWorld } from "../hook/world.js";
import { scratchFolder } from "../support/scratch.js";

const { project, env } = makeWorld(scratchFolder(), {
  ".shell-verdict.json": { ask: ["deploy"], deny: ["wipe"] },
  ".env": "API_KEY=q8Zr2LmX0pWv7TnB4\n",
  "../home/docs/a.md": "a\n",
  "../home/.vimrc": "set number\n",
  "../home/.claude/projects/other/notes.md": "a\n",
});
const home = (path) => nativePath(join(env.HOME, path));
const callOf = (call) => (typeof call === "string" ? { kind: "command", command: call } : call);
const check = (call, options = {}, context = {}) =>
  createGuard({ cwd: project, env, ...options }).check(callOf(call), context);
const exact = (...commands) => ({ allow: commands.map((command) => ({ command, exact: true })) });

test.each([
  ["frobnicate --all", exact("frobnicate --all")],
  ["pnpm lint", exact("pnpm lint")],
  ["cd src && timeout 5 pytest -q 2>&1 | tail -3", exact("pytest -q")],
  ["one; two; one", exact("one", "two")],
  ["python3 -m pytest", exact("python3 -m pytest")],
  ["node scripts/count.mjs", exact("node scripts/count.mjs")],
  ["ssh build uptime", exact("ssh build uptime")],
  ["docker exec web ls /app", exact("docker exec web ls /app")],
  ["docker run image", exact("docker run image")],
  ["cat ~/.vimrc", { readablePaths: [home(".vimrc")] }],
  ["cat ~/.claude/projects/other/notes.md", { readablePaths: [home(".claude/projects/other/notes.md")] }],
  ["tsc --noEmit", exact("tsc --noEmit")],
  ["eslint 'src/a b.ts'", { allowChecks: true }],
  ["cat ~/notes.txt a.txt", { readablePaths: [home("notes.txt")] }],
  ["cat ~/docs/*.md", { readablePaths: [home("docs")] }],
  ["cd ~/docs && cat a.md", { readablePaths: [home("docs")] }],
  [{ kind: "read", path: "~/notes.txt" }, { readablePaths: [home("notes.txt")] }],
  [{ kind: "search", paths: ["src", "~/docs"] }, { readablePaths: [home("docs")] }],
  ["curl https://example.com/a", { allowedHosts: ["example.com"] }],
  ["kubectl get pods", { networkTools: ["kubectl"] }],
  ["curl https://example.com | frobnicate", { ...exact("frobnicate"), allowedHosts: ["example.com"] }],
])("%j gets a rule that allows it, in each mode", (call, rule) => {
  for (const [options, context] of [[{}], [{}, { plan: true }], [{ mode: "read-only" }, { canAsk: false }]]) {
    const { suggestion } = check(call, options, context);
    expect(suggestion).toEqual(rule);
    expect(check(call, { ...options, ...suggestion }, context).decision).toBe("allow");
  }
});

test.each([
  "ls",
  "",
  "echo 'open",
  "cat .env",
  "frobnicate; cat .env",
  "frobnicate .env",
  "frobnicate q8Zr2LmX0pWv7TnB4",
  "frobnicate --password=hunter2hunter2",
  "git reset --hard",
  "touch x",
  "frobnicate > out.txt",
  "deploy",
  "wipe",
  "frobnicate 'a b'",
  "frobnicate $UNSET",
  "python3",
  "python3 -u -",
  "cat a.txt | sh",
  "bash -s x.sh",
  "uv run python",
  "docker exec -i web sh",
  "frobnicate <<< text",
  "npx",
  "pnpm exec",
  "docker run -i image",
  "ls ~/.ssh",
  "ls ~/.claude/projects",
  "cat ~/.claude/projects/*/notes.md",
  "ssh build",
  "ssh build frobnicate",
  "ssh -p 22 build",
  "ls ~",
  "ls /",
  "cat ~/*.txt",
  { kind: "list", path: "~" },
  { kind: "write", path: "~/notes.txt" },
  { kind: "command", command: "frobnicate", shell: "other" },
  { kind: "command", command: "gci | % Delete", shell: "powershell" },
  { kind: "read" },
])("%j gets no rule", (call) => {
  expect(check(call)).not.toHaveProperty("suggestion");
});

test("the rule admits no further arguments, and no neighbouring file", () => {
  expect(check("pnpm lint --fix", check("pnpm lint").suggestion).decision).toBe("none");
  expect(check("cat ~/docs/a.md", check("cat ~/notes.txt").suggestion).decision).toBe("none");
});

test("a secret in a host's name gets no rule, even where output is not redacted", () => {
  const ruleFor = (name) => check(`curl https://${name}.example.com`, { redactOutput: false }).suggestion;
  expect(ruleFor("q8Zr2LmX0pWv7TnB4")).toBeUndefined();
  expect(ruleFor("Docs")).toEqual({ allowedHosts: ["docs.example.com"] });
});

test("a switch that the caller turned off is not suggested", () => {
  expect(check("eslint 'src/a b.ts'", { allowChecks: false }).suggestion).toBeUndefined();
  expect(check("curl https://example.com", { allowNetwork: false }).suggestion).toBeUndefined();
});
