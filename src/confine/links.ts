// A project could ship its plans folder as a link to any other folder, so a mount never follows a project's links.
import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { isWithin } from "../model/path.js";

/** Where a command runs. */
export interface Place {
  /** The real path. */
  cwd: string;
  /** As the caller wrote it, made absolute. */
  givenCwd: string;
  /** The real path of the work tree that holds `cwd`, else `cwd`. */
  project: string;
  home: string;
}

/** Whether showing this real folder would show the whole of the home folder, /tmp or /etc. */
export function holdsPrivateFolders(folder: string, home: string): boolean {
  return [home, existsSync(home) ? realpathSync(home) : home, "/tmp", "/etc"].some((path) => isWithin(path, folder));
}

/** The real path of a path that need not exist yet. Throws if it leads through a link that the project may have made. */
export function withoutLinks(path: string, { cwd, givenCwd, home }: Place): string {
  // Nothing marks where an unpacked archive or an outer repository begins, so the outermost possible folder counts.
  let outermost = cwd;
  while (!holdsPrivateFolders(dirname(outermost), home)) outermost = dirname(outermost);
  const chosen = new Set(linksOn(givenCwd).links);
  const { real, links } = linksOn(resolve(cwd, path));
  const untrusted = links.find((link) => !chosen.has(link) && (!isAbsolute(path) || isWithin(link, outermost)));
  if (untrusted) throw new Error(`confine: ${path} leads through the symlink ${untrusted}; name the real path instead`);
  return real;
}

/** Resolves an absolute path as bubblewrap will, and lists the real path of each link on the way. */
function linksOn(path: string, links: string[] = []): { real: string; links: string[] } {
  let real = "/";
  for (const name of path.split("/")) {
    real = join(real, name);
    if (!lstatSync(real, { throwIfNoEntry: false })?.isSymbolicLink()) continue;
    // Linux follows no more than 40.
    if (links.push(real) > 40) throw new Error(`confine: ${path} leads through a loop of symlinks`);
    const target = readlinkSync(real);
    real = linksOn(isAbsolute(target) ? target : `${dirname(real)}/${target}`, links).real;
  }
  return { real, links };
}
