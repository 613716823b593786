// The folders that Claude Code uses beside the project.

import type { HostProfile } from "../../../guard/session.js";
import { isWithin } from "../../../model/path.js";
import { entriesOf } from "../../../node/disk/files.js";
import { isWorktree } from "../../../node/disk/git-worktrees.js";
import { realPath } from "../../../node/disk/locate.js";
import { type Environment, homeOf, projectOf, temporaryFolderOf } from "../../../node/folders.js";
import { isWindows, nativePath } from "../../../node/platform/index.js";
import { basename, dirname, isAbsolute, join, resolve } from "../../../node/platform/path.js";
import { optionalText, texts } from "../../common/fields.js";
import { pathsListedIn, withDashes, writtenByUser } from "../../common/folders.js";
import { readHostSettings } from "../../common/settings-files.js";
import type { HostContext } from "../../host.js";
import { claudeSettings, mainCheckoutOf, managedSettings, projectSettings, SYNTAX, userFolder } from "./settings.js";

export function claudeFolders(context: HostContext): HostProfile {
  const { env, folder } = context;
  const projects = join(userFolder(env), "projects");
  const listed = (files: string[], ...keys: string[]): string[] =>
    pathsListedIn(files, (file) => texts(readHostSettings(file, SYNTAX), ...keys), context);
  const memoryFolders = (): string[] => [
    ...[...projectNames(context), sharedMemoryName(context)].map((name) => join(projects, name, "memory")),
    ...listed([join(userFolder(env), "settings.json"), ...managedSettings(env)], "autoMemoryDirectory"),
  ];
  // The transcripts lie beside the folder of each session.
  const savedOutput = (project: string): string[] =>
    entriesOf(project).flatMap((entry) => (entry.isDirectory() ? [join(project, entry.name, "tool-results")] : []));
  const temporary = [env.CLAUDE_CODE_TMPDIR ?? "", temporaryFolderOf(env), "/tmp"]
    .filter(isAbsolute)
    .map((root) => join(root, isWindows ? "claude" : `claude-${process.getuid?.()}`));
  return {
    planFolders: () => planFolders(env, folder),
    memoryFolders,
    userFolders(settings) {
      const files = writtenByUser(claudeSettings(env, folder), projectSettings(folder), settings);
      const installed = ["skills", "plugins"].map((name) => join(userFolder(env), name));
      return [...listed(files, "permissions", "additionalDirectories"), ...installed];
    },
    ownPaths: () => [
      ...planFolders(env, folder),
      ...memoryFolders(),
      ...projectNames(context).flatMap((name) => [
        ...savedOutput(join(projects, name)),
        ...temporary.map((root) => join(root, name)),
      ]),
    ],
  };
}

/** The transcript's path has the name even where Claude Code has shortened it, or the session has moved. */
function projectNames({ env, folder, event: { transcript_path: transcript } }: HostContext): string[] {
  const own = typeof transcript === "string" ? dirname(resolve("/", transcript)) : "/";
  const named = dirname(own) === join(userFolder(env), "projects") ? [basename(own)] : [];
  return [...new Set([withDashes(nativePath(folder)), ...named])];
}

/** The worktrees and subfolders of a repository share its memory. An archive can bring a `.git` that claims any repository. */
function sharedMemoryName({ env, folder }: HostContext): string {
  const [project, main] = [projectOf(folder), mainCheckoutOf(folder)];
  const isShared = isWorktree(realPath(main), { project: realPath(project), home: realPath(homeOf(env)) });
  return withDashes(nativePath(isShared ? main : project));
}

function plansDirectoryIn(file: string): string | undefined {
  try {
    return optionalText(readHostSettings(file, SYNTAX), "plansDirectory");
  } catch {
    // Claude Code passes over a file that it cannot read.
    return undefined;
  }
}

function planFolders(env: Environment, project: string): string[] {
  const chosen = claudeSettings(env, project).flatMap((file, index) => {
    const folder = plansDirectoryIn(file);
    if (folder === undefined) return [];
    // A project's settings arrive with a clone, and could open ~/.claude/CLAUDE.md to the agent.
    const isUsers = index === 0 || managedSettings(env).includes(file);
    const path = resolve(project, folder);
    return isUsers || isWithin(realPath(path), realPath(project)) ? [path] : [];
  });
  return [join(userFolder(env), "plans"), ...chosen];
}
