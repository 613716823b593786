import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { runCommand } from "../src/hosts/commands.js";
import { scratchFolder } from "./support/scratch.js";

const home = scratchFolder();

// If a mistake were accepted, `install` and `trust` must not reach the real settings.
beforeEach(() => {
  for (const name of ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "CLAUDE_CONFIG_DIR"]) vi.stubEnv(name, home);
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test("help prints the usage", async () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  await runCommand(["help"]);
  expect(log).toHaveBeenCalledWith(expect.stringMatching(/^Usage: /));
});

test.each([
  ["check git push -f", "there is no flag -f; give one command, in quotes: shell-verdict-hook check 'git push -f'"],
  ["check ls -la", "there is no flag -la; give one command, in quotes: shell-verdict-hook check 'git push -f'"],
  ["check --powershel ls", 'there is no flag --powershel; did you mean "--powershell"?'],
  ["check -plan ls", 'there is no flag -plan; did you mean "--plan"?'],
  ["check --constructor ls", "there is no flag --constructor"],
  ["check --plan=yes ls", "--plan takes no value"],
  ["check --host --json ls", "--host needs a value"],
  ["check --host ls", 'there is no host "ls"; use one of: claude, codex, gemini, opencode, qwen, copilot'],
  ["install Claude", 'there is no host "Claude"; did you mean "claude"?'],
  ["install claude codex", "give one host: claude, codex, gemini, opencode, qwen, copilot"],
  ["install --projct", 'there is no flag --projct; did you mean "--project"?'],
  ["instal --project", 'there is no command "instal"; did you mean "install"?'],
  ["doctor --json", "--json goes only with: check, replay, report"],
  ["report --since", "--since needs a value"],
  ["trust .", "trust takes no operand; run it inside the project"],
  ["test ls", "test takes no operand; to try one command, use check"],
  ["run claud --post-tool", 'there is no host "claud"; did you mean "claude"?'],
  ["run --post-tool claude", "write it as: run claude [--post-tool]"],
])("%s is wrong usage, and the message says why", async (line, message) => {
  await expect(runCommand(line.split(" "))).rejects.toMatchObject({ code: "ERR_PARSE_ARGS_USAGE", message });
});
