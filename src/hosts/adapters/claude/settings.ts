// Where Claude Code keeps its settings.

import { entryAt } from "../../../node/disk/files.js";
import { commonDirectoryOf, gitDirectoryAt } from "../../../node/disk/git-repository.js";
import { type Environment, folderOf, projectOf } from "../../../node/folders.js";
import { readdirSync } from "../../../node/platform/fs.js";
import { isWindows } from "../../../node/platform/index.js";
import { dirname, join } from "../../../node/platform/path.js";
import type { Syntax } from "../../common/settings-files.js";

const MANAGED_FOLDERS = isWindows
  ? ["/c/Program Files/ClaudeCode", "/c/ProgramData/ClaudeCode"]
  : ["/etc/claude-code", "/Library/Application Support/ClaudeCode"];

export const SYNTAX: Syntax = ["a byte order mark"];

export const userFolder = (env: Environment): string => folderOf(env, "CLAUDE_CONFIG_DIR", ".claude");

/** The files of an organisation's settings, and the copy of those that its server sent. */
export function managedSettings(env: Environment): string[] {
  const inFolders = MANAGED_FOLDERS.flatMap((folder) => {
    return [join(folder, "managed-settings.json"), ...settingsIn(join(folder, "managed-settings.d"))];
  });
  return [...inFolders, join(userFolder(env), "remote-settings.json")];
}

function settingsIn(folder: string): string[] {
  try {
    const names = readdirSync(folder).filter((name) => /^[^.].*\.json$/.test(name));
    return names.sort().map((name) => join(folder, name));
  } catch {
    // A folder that cannot be listed counts as a file that cannot be read.
    return entryAt(folder) ? [folder] : [];
  }
}

/** The project that holds a folder, or for a worktree, its main checkout. */
export function mainCheckoutOf(folder: string): string {
  const root = projectOf(folder);
  const dotGit = join(root, ".git");
  return entryAt(dotGit)?.isFile() ? dirname(commonDirectoryOf(gitDirectoryAt(dotGit))) : root;
}

export function projectSettings(folder: string): string[] {
  // A worktree shares the local settings of the main checkout.
  return [
    join(folder, ".claude/settings.json"),
    ...[mainCheckoutOf(folder), projectOf(folder), folder].map((one) => join(one, ".claude/settings.local.json")),
  ];
}

/** Every settings file that Claude Code reads when it starts in a folder, the weakest first. */
export function claudeSettings(env: Environment, folder: string): string[] {
  return [...new Set([join(userFolder(env), "settings.json"), ...projectSettings(folder), ...managedSettings(env)])];
}
