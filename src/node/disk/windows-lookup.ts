// The steps of following a path that only Windows needs.
import { tmpdir } from "node:os";
import { child } from "../../model/path.js";
import { realpathSync } from "../platform/fs.js";
import { portablePath } from "../platform/index.js";
import { nameInGitBash, storedName } from "../platform/windows-names.js";
import { driveOf, NETWORK } from "../platform/windows-paths.js";
import { entryAt, UncheckablePathError, unlessAbsent, upFrom } from "./files.js";

/** What a name in the folder `at` stands for: another name, or an absolute path to follow in its place. */
export function meaningOnWindows(at: string, name: string, directory: string | null): string {
  if (name === "..") return name;
  // /proc/sys holds Windows' devices, among them the one that reaches servers.
  if (at === "/proc") return name === "cygdrive" ? "/" : /^sys$/i.test(name) ? `${NETWORK}/?` : name;
  if (at === "/") return meaningAtRoot(name, currentDrive(directory));
  if (!driveOf(at)) return name;
  const stored = storedName(name);
  // Git Bash opens `a.` and `a:b` as they are, and `a:b` is also a stream with a content of its own.
  const others = [name.replace(/::\$\w+$/, ""), nameInGitBash(name)].filter((other) => other !== stored);
  if (/^\.\.+ [. ]*$/.test(name) || others.some((other) => !/^[. ]*$/.test(other) && entryAt(child(at, other))))
    throw new UncheckablePathError("has a name that programs on Windows read differently");
  return stored;
}

export function currentDrive(directory: string | null): string {
  return driveOf(directory ?? "") ?? driveOf(portablePath(process.cwd())) ?? "/c";
}

function meaningAtRoot(name: string, drive: string): string {
  if (/^(?:dev|proc|UNC)$/.test(name)) return name;
  if (/^[a-z]:?$/i.test(name)) return (name[0] as string).toLowerCase();
  if (name === "cygdrive") return "/";
  if (name === "tmp") return portablePath(tmpdir(), drive);
  return name === ":" ? drive : `${drive}/${name}`;
}

/** The path with the true letter case and the long names of as much of it as exists. */
export function withLongNames(path: string): string {
  for (const folder of upFrom(path)) {
    const real = driveOf(folder) && unlessAbsent(() => realpathSync.native(folder));
    if (real) return real + path.slice(folder.length);
  }
  return path;
}
