// Which of the paths that a host names may be read.

import { isWithin } from "../model/path.js";
import { entryAt, UnknownPathError, upFrom } from "../node/disk/files.js";
import { locate, realPath } from "../node/disk/locate.js";
import { temporaryFolderOf } from "../node/folders.js";
import { resolve } from "../node/platform/path.js";
import type { LoadedSession } from "./session.js";

/** The host's paths that exist, without those that a clone or another user could have pointed elsewhere. */
export function readableHostPaths({ host, settings, env }: LoadedSession): string[] {
  const { project, home } = settings;
  const shared = ["/tmp", "/var/tmp", temporaryFolderOf(env)].map(realPath);
  const isOwned = (path: string): boolean =>
    upFrom(path)
      .filter((at) => !shared.includes(at) && shared.some((folder) => isWithin(at, folder)))
      .every((at) => [process.getuid?.() ?? 0, undefined].includes(entryAt(at)?.uid));
  // The project is readable already, and a clone can bring `docs` as a link to the home folder.
  const isInProject = (path: string): boolean => isWithin(path, project) && !isWithin(home, project);

  const counts = (path: string, mayBeLink: boolean): boolean => {
    try {
      const entry = entryAt(path);
      if (!entry || (entry.isSymbolicLink() && !mayBeLink)) return false;
      return locate(null, resolve(path)).names.every((name) => !isInProject(name) && isOwned(name));
    } catch (error) {
      if (error instanceof UnknownPathError) return false;
      throw error;
    }
  };
  return [
    ...(host.userFolders?.(settings) ?? []).filter((path) => counts(path, true)),
    ...(host.ownPaths?.() ?? []).filter((path) => counts(path, false)),
  ];
}
