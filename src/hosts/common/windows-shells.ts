// Finds the shells that hosts use on Windows.
import type { Environment } from "../../node/folders.js";
import { existsSync } from "../../node/platform/fs.js";
import { delimiter, isAbsolute, join } from "../../node/platform/path.js";
import { programName } from "../../node/platform/programs.js";
import type { ShellProgram } from "../host.js";

/** A variable that an entry sets when cmd.exe runs it. */
export const CMD_MARK = "SHELL_VERDICT_CMD";

/** Holds a double quote, for a host that would pass that to cmd.exe as `\"`. */
export const QUOTE_VARIABLE = "SHELL_VERDICT_QUOTE";

export const isPowerShell = (program = ""): boolean => ["pwsh", "powershell"].includes(programName(program));

/** Windows itself would look in the working folder first, where a clone can put a program of that name. */
export function findProgram(name: string, env: Environment): string | undefined {
  const folders = (env.PATH ?? "").split(delimiter).filter(isAbsolute);
  return folders.map((folder) => join(folder, name)).find((file) => existsSync(file));
}

export const systemProgram = (name: string, env: Environment): string =>
  join(env.SystemRoot ?? "C:\\Windows", "System32", name);

/** PowerShell 7, or else the one that comes with Windows. */
export function powerShellOf(env: Environment): ShellProgram {
  const file = findProgram("pwsh.exe", env) ?? systemProgram("WindowsPowerShell/v1.0/powershell.exe", env);
  return { file, args: ["-NoProfile", "-NonInteractive", "-Command"] };
}

/** The bash that belongs to the git on PATH. The bash.exe in System32 is WSL's. */
export function gitBashOf(env: Environment, chosen?: string): ShellProgram | undefined {
  const git = findProgram("git.exe", env);
  const besideGit = git ? ["../..", "../../.."].map((up) => join(git, up, "bin/bash.exe")) : [];
  const file = [chosen, ...besideGit].find((one) => one && existsSync(one));
  return file ? { file, args: ["-c"] } : undefined;
}

export function cmdOf(env: Environment): ShellProgram {
  return { file: env.ComSpec ?? systemProgram("cmd.exe", env), args: ["/d", "/s", "/c"] };
}
