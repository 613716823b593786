import { describe, expect, test } from "vitest";
import { createGuard } from "../../src/hosts/create-guard.js";
import { makeWorld } from "../hook/world.js";
import { scratchFolder } from "../support/scratch.js";

const VALUE = "q7Lm2Xv9Rt4Kp8Zs1Wd6";
const TOKEN = `ghp_${"Zk3Vb8Qn5Tc1Hy7Jm4Xr9Ld2Fw6Gs0Pa5Ue8"}`;
const hidden = (name: string) => `[redacted by shell-verdict: ${name}]`;
const [KNOWN, OTHER] = [hidden("API_KEY"), hidden("NAME")];

const world = makeWorld(scratchFolder(), {
  ".env": `API_KEY=${VALUE}\n`,
  "deploy.sh": `KEY=${VALUE}\n`,
  "src/client.js": `const token = "${TOKEN}";\n`,
  "old.sh": "MODE=development\nSTAMP=Hn5Yb3Cf8Jd2Ls7Qw4Vx\n",
  "manual.md": `A secret reads ${KNOWN}.\n`,
  "both.sh": `# ${KNOWN}\nKEY=${VALUE}\n`,
});
const guard = createGuard({ cwd: world.project, env: world.env });
const FIXTURE = `expect(redact("${TOKEN}")).toBe("${guard.redact(TOKEN)}");\n`;
world.write("redact.test.js", FIXTURE);
const isStopped = (call) => {
  const { decision, reason } = guard.check(call);
  expect(reason).not.toContain(VALUE);
  return decision === "deny" && reason.includes("placeholder");
};

test.each([
  ["deploy.sh", `KEY=${KNOWN}`, true],
  ["deploy.sh", `KEY=${OTHER}`, true],
  ["deploy.sh", `KEY=${VALUE} # shown as ${OTHER}`, false],
  ["deploy.sh", "KEY=$API_KEY", false],
  [".env", `API_KEY=${OTHER}`, true],
  ["old.sh", `MODE=development\nSTAMP=${OTHER}`, true],
  ["old.sh", `MODE=${OTHER}`, false],
  ["new.sh", `KEY=${KNOWN}`, true],
  ["new.md", `A secret reads ${OTHER}.`, false],
  ["src/client.js", guard.redact(`const token = "${TOKEN}";`), true],
  ["manual.md", `It reads ${KNOWN} or ${OTHER}.`, false],
  ["both.sh", `KEY=${KNOWN}`, true],
  ["redact.test.js", guard.redact(TOKEN), false],
])("a write to %s of %j is stopped: %s", (path, content, expected) => {
  expect(isStopped({ kind: "write", path, content })).toBe(expected);
});

test.each([
  [`cat > deploy.sh <<'EOF'\nKEY=${OTHER}\nEOF`, true],
  [`cat > new.md <<'EOF'\nIt reads ${OTHER}\nEOF`, false],
  [`echo 'KEY=${KNOWN}' > new.sh`, true],
  [`echo 'KEY=${KNOWN}' >> manual.md`, false],
  [`echo 'KEY=${KNOWN}' > "$OUT"`, true],
  [`echo 'KEY=${KNOWN}' 2> /dev/null`, false],
  [`echo '${OTHER}' | tee deploy.sh`, true],
  [`cd src && printf '%s' '${OTHER}' > client.js`, true],
  [`sed -i 's/KEY=.*/KEY=${OTHER}/' deploy.sh`, true],
  [String.raw`sed -i 's/KEY=.*/KEY=\[redacted by shell-verdict: API_KEY\]/' deploy.sh`, true],
  [`sed -i 's/alpha/${OTHER}/' a.txt`, false],
  [`perl -pi -e 's/KEY=.*/KEY=${KNOWN}/' deploy.sh`, true],
  [`python3 - <<'EOF'\nopen("deploy.sh", "w").write("KEY=${KNOWN}")\nEOF`, true],
  [`git apply <<'EOF'\n+++ b/deploy.sh\n+KEY=${KNOWN}\nEOF`, true],
  [`bash -c "echo '${KNOWN}' > deploy.sh"`, true],
  [["sh", "-c", `echo '${KNOWN}' > deploy.sh`], true],
  [`grep -F '${KNOWN}' deploy.sh`, false],
  [`git commit -m 'Explain ${KNOWN} in manual.md'`, false],
])("the command %j is stopped: %s", (command, expected) => {
  expect(isStopped({ kind: "command", command })).toBe(expected);
});

test("the refusal names the file and says what to do", () => {
  expect(guard.check({ kind: "write", path: "deploy.sh", content: KNOWN }).reason).toMatch(
    /^Blocked: .* to `deploy\.sh`, in place of the real value\.\n {2}Leave that line as it is/,
  );
});

describe("each host's tools for writing", () => {
  const file = world.pathOf("deploy.sh");
  const patch = (text: string) => `*** Begin Patch\n*** Update File: deploy.sh\n@@\n-a\n+${text}\n*** End Patch`;
  test.each([
    ["claude", "Write", (content) => ({ file_path: file, content })],
    ["claude", "Edit", (text) => ({ file_path: file, old_string: "a", new_string: text })],
    ["claude", "MultiEdit", (text) => ({ file_path: file, edits: [{ new_string: "b" }, { new_string: text }] })],
    ["claude", "NotebookEdit", (text) => ({ notebook_path: file, new_source: text })],
    ["codex", "apply_patch", (text) => ({ command: patch(text) })],
    ["codex", "apply_patch", (text) => ({ command: patch(text).replace("@@", "*** Move to: moved.sh\n@@") })],
    ["gemini", "write_file", (content) => ({ file_path: file, content })],
    ["gemini", "replace", (text) => ({ file_path: file, old_string: "a", new_string: text })],
    ["qwen", "write_file", (content) => ({ file_path: file, content })],
    ["qwen", "edit", (text) => ({ file_path: file, old_string: "a", new_string: text })],
    ["copilot", "create", (text) => ({ path: file, file_text: text })],
    ["copilot", "edit", (text) => ({ path: file, old_str: "a", new_str: text })],
    ["copilot", "apply_patch", (text) => ({ input: patch(text) })],
    ["opencode", "write", (content) => ({ filePath: file, content })],
    ["opencode", "edit", (text) => ({ filePath: file, oldString: "a", newString: text })],
    ["opencode", "multiedit", (text) => ({ filePath: file, edits: [{ newString: text }] })],
    ["opencode", "apply_patch", (text) => ({ patchText: patch(text) })],
  ])("%s: %s", async (host, tool, inputWith) => {
    expect((await world.answer(host, { tool, input: inputWith(OTHER) })).reason).toMatch(/^Blocked: .*placeholder/);
    expect((await world.answer(host, { tool, input: inputWith("b") })).reason).not.toContain("placeholder");
  });
});
