// Tools and settings through which a call could pass the guard unseen.
import { expect, test } from "vitest";
import { scratchFolder } from "../support/scratch.js";
import { makeWorld, STOPS_A_SECRET } from "./world.js";

const root = scratchFolder();
// Without this mode, Copilot prints only the names of files.
const LINES = { pattern: "KEY", output_mode: "content" };

test.each([
  ["copilot", "grep", { ...LINES, path: ".env" }, { ...LINES, path: "a.txt" }],
  ["copilot", "grep", { ...LINES, paths: ["a.txt"], path: ".env" }, { ...LINES, paths: ["a.txt"], path: "src" }],
  ["copilot", "grep", { ...LINES, paths: [".env"], path: "a.txt" }, { pattern: "KEY", path: ".env" }],
  ["claude", "Artifact", { file_path: ".env" }, { file_path: "a.txt" }],
  ["claude", "Artifact", { file_paths: ["a.txt", ".env"] }, { action: "list" }],
  ["claude", "Projects", { local_path: ".env" }, { path: ".env", content: "text" }],
  ["qwen", "artifact", { file_path: ".env" }, { file_path: "a.txt" }],
  ["qwen", "zoom_image", { file_path: ".env" }, { file_path: "a.txt" }],
  ["gemini", "grep_search", { no_ignore: true }, { no_ignore: false }],
])("%s's %s is stopped with %j, and not with %j", async (host, tool, harmful, harmless) => {
  const { answer, use } = makeWorld(root, { ".gitignore": ".env\n" });
  expect((await answer(host, { tool, input: harmful })).reason).toMatch(STOPS_A_SECRET);
  expect(await use(host, tool, harmless)).toBe("none");
});

test.each([
  ["claude", "EnterWorktree", { name: "a" }, "deny"],
  ["claude", "EnterWorktree", { path: "/srv/tree" }, "none"],
  ["claude", "ExitWorktree", { action: "remove" }, "deny"],
  ["claude", "ExitWorktree", { action: "keep" }, "none"],
  ["claude", "Artifact", { action: "read_asset", out_dir: "src" }, "deny"],
  ["qwen", "enter_worktree", {}, "deny"],
  ["qwen", "exit_worktree", { name: "a", action: "remove" }, "deny"],
])("%s's %s with %j is left alone, and in read-only mode gets %s", async (host, tool, input, expected) => {
  expect(await makeWorld(root).use(host, tool, input)).toBe("none");
  expect(await makeWorld(root, {}, { SHELL_VERDICT_MODE: "read-only" }).use(host, tool, input)).toBe(expected);
});

test.each(["qwen", "gemini"])("%s's search opens ignored files if its settings say so", async (host) => {
  const { write, use } = makeWorld(root, { ".gitignore": ".env\nid_rsa\n", id_rsa: "key" });
  const search = () => use(host, "grep_search", { pattern: "key" });
  expect(await search()).toBe("none");
  write(`.${host}/settings.json`, { context: { fileFiltering: { respectGitIgnore: false } } });
  expect(await search()).toBe("deny");
});
