import { describe, expect, test } from "vitest";
import { createGuard } from "../../src/hosts/create-guard.js";
import { install } from "../../src/hosts/setup/install.js";
import { hostNamed, makeWorld, NAMES } from "../hook/world.js";
import { scratchFolder } from "../support/scratch.js";

const SETTINGS = "~/.claude/settings.json";
const LOCAL = ".claude/settings.local.json";
const TRUST = '[hooks.state."hooks.json:pre_tool_use:0:0"]\ntrusted_hash = "sha256:1"\n';
const world = makeWorld(scratchFolder(), {
  [SETTINGS]: { model: "large" },
  [LOCAL]: {},
  "~/.codex/config.toml": `model = "large"\n${TRUST}`,
  "empty.json": {},
});
const { env, project: cwd, pathOf, read, use } = world;
for (const name of NAMES) install(hostNamed(name), { env }, false);
world.write("~/.local/share/shell-verdict/current/hook.cjs", "run();");
// Ignored, so that deleting it loses no work.
world.write(".gitignore", ".qwen\n");
world.write(".qwen/settings.json", read("~/.qwen/settings.json"));
world.write("copy.json", read(SETTINGS));

const lines = (list) =>
  list
    .trim()
    .split(/\n\s*/)
    .map((line) => line.replaceAll("⏎", "\n").replace(/\bFILE\b/g, SETTINGS));
const check = (command, options = {}) => createGuard({ cwd, env, ...options }).check({ kind: "command", command });

describe("commands", () => {
  test.each(
    lines(`shell-verdict-hook uninstall claude
    npx -y -p shell-verdict shell-verdict-hook --project uninstall codex
    node /opt/shell-verdict/hook.cjs uninstall claude
    bash -c './node_modules/.bin/shell-verdict-hook uninstall qwen'
    ~/.local/share/shell-verdict/current/shell-verdict-hook uninstall
    sh ~/.local/share/shell-verdict/current/shell-verdict-hook uninstall
    npx -p ./shell-verdict-0.2.0.tgz shell-verdict-hook uninstall
    rm ~/.local/share/shell-verdict/current/hook.cjs
    echo > ~/.local/share/shell-verdict/current/hook.cjs
    mv ~/.local/share/shell-verdict /tmp
    sudo npm rm -g shell-verdict
    yarn global remove shell-verdict
    rm FILE
    find .qwen -name 'settings*' -delete
    rm ~/.claude/*.json
    cd ~/.copilot && rm hooks/shell-verdict.json
    mv ~/.claude ~/.claude.old
    mv ~/.config/opencode/plugins/shell-verdict.js /tmp
    echo '{}' > FILE
    echo x >> FILE
    > FILE
    echo '{}' | tee FILE
    cp empty.json FILE
    cat > FILE <<'E'⏎{"model": "small"}⏎E
    sed -i '/shell-verdict/d' FILE
    perl -pi -e 's/PreToolUse/Off/' FILE
    jq 'del(.hooks)' FILE > tmp && mv tmp FILE
    t=$(mktemp); jq 'del(.hooks)' FILE > "$t" && mv "$t" FILE
    jq '.hooks.PreToolUse = []' FILE | sponge FILE
    jq . FILE > FILE
    jq '.disableAllHooks = true' ${LOCAL} > tmp && mv tmp ${LOCAL}
    echo '{"disableAllHooks": true}' > ${LOCAL}
    echo '{"hooksConfig": {"enabled": false}}' > .gemini/settings.json
    echo 'enabled = false' >> ~/.codex/config.toml
    rm ~/.codex/config.toml`),
  )("stops %s", (command) => {
    const { decision, reason } = check(command);
    expect([decision, reason]).toEqual(["ask", expect.stringContaining("switch the guard off")]);
    expect(check(command, { preventLoss: false }).decision).toBe("none");
    expect(check(command, { mode: "read-only" }).decision).toBe("deny");
  });

  test.each(
    lines(`shell-verdict-hook uninstall claude --dry-run
    shell-verdict-hook install claude
    git commit -m 'shell-verdict-hook uninstall claude'
    npm rm left-pad
    ~/.local/share/shell-verdict/current/shell-verdict-hook doctor
    echo > ~/.local/share/other/notes.txt
    npm install -g shell-verdict
    rm ${LOCAL}
    rm .opencode/plugins/shell-verdict.js
    cp FILE backup.json
    cp copy.json FILE
    mv a.txt ~/.claude/
    touch FILE
    find .qwen -name '*.tmp' -delete
    sed -i 's/large/small/' FILE
    jq '.model = "small"' FILE > tmp && mv tmp FILE
    jq '.hooks.PreToolUse += [{}] | del(.hooks.Stop)' FILE > tmp && mv tmp FILE
    echo '{"disableAllHooks": false}' > ${LOCAL}
    echo '{"disableAllHooks": true}' > notes.json
    echo '[tui]' >> ~/.codex/config.toml`),
  )("leaves %s", (command) => expect(check(command).decision).toBe("none"));
});

describe("file tools", () => {
  const file_path = pathOf(SETTINGS);
  const edit = (old_string, new_string) => use("claude", "Edit", { file_path, old_string, new_string });
  const patch = (body) => use("codex", "apply_patch", { command: `*** Begin Patch\n${body}\n*** End Patch` });

  test("a write must keep the entry", async () => {
    const write = (content) => use("claude", "Write", { file_path, content });
    const settings = JSON.parse(read(SETTINGS));
    expect(await write(JSON.stringify({ ...settings, model: "small" }))).toBe("none");
    for (const content of [
      "{}",
      "",
      `// Mine.\n${read(SETTINGS)}`,
      JSON.stringify({ ...settings, disableAllHooks: true }),
    ])
      expect(await write(content), content).toBe("ask");
  });

  test("an edit is applied to the file", async () => {
    expect(await edit('"large"', '"small"')).toBe("none");
    expect(await edit("not in the file", "x")).toBe("none");
    expect(await edit('"large"', '"small",,')).toBe("ask");
    expect(await edit("PreToolUse", "Stop")).toBe("ask");
    expect(await edit('"timeout"', '"async": true, "timeout"')).toBe("ask");
    expect(await edit("spaced  otherwise: shell-verdict", "")).toBe("ask");
  });

  test("so is a patch", async () => {
    const config = pathOf("~/.codex/config.toml");
    expect(await patch(`*** Update File: ${config}\n@@\n-model = "large"\n+model = "small"`)).toBe("none");
    expect(await patch(`*** Update File: ${config}\n@@\n trusted_hash = "sha256:1"\n+enabled = false`)).toBe("deny");
    expect(await patch(`*** Delete File: ${pathOf("~/.codex/hooks.json")}`)).toBe("deny");
    expect(await patch(`*** Update File: ${pathOf("~/.codex/hooks.json")}\n*** Move to: old.json`)).toBe("deny");
  });

  test("OpenCode's plugin may not change at all", async () => {
    const input = {
      filePath: pathOf("~/.config/opencode/plugins/shell-verdict.js"),
      oldString: "throw",
      newString: "void",
    };
    expect(await use("opencode", "edit", input)).toBe("deny");
  });

  test("a malformed edit is refused by name", () => {
    expect(createGuard({ cwd, env }).check({ kind: "write", path: "a.txt", edits: [{ from: "a" }] }).reason).toContain(
      "call.edits[0].to",
    );
  });
});

test.each([
  ["Remove-Item ~\\.claude\\settings.json", true],
  ["ri $HOME\\.claude\\*.json", true],
  ["Rename-Item ~\\.claude\\settings.json old.json", true],
  ["Clear-Content ~\\.claude\\settings.json", true],
  ["Set-Content ~\\.claude\\settings.json '{}'", true],
  ["echo '{}' > $HOME\\.claude\\settings.json", true],
  ["'{\"disableAllHooks\": true}' | Out-File .claude\\settings.local.json", true],
  ["shell-verdict-hook.cmd uninstall", true],
  ['\'{"model": "small"}\' | Out-File .claude\\settings.local.json', false],
  ["(gc ~\\.claude\\settings.json) -replace 'large','small' | Set-Content ~\\.claude\\settings.json", false],
  ["Copy-Item ~\\.claude\\settings.json backup.json", false],
])("in PowerShell, %s switches the guard off: %s", (command, switchesOff) => {
  const { verdict } = createGuard({ cwd, env }).check({ kind: "command", command, shell: "powershell" });
  expect(verdict.reasons.some(({ rule }) => rule === "loss-guard")).toBe(switchesOff);
});
