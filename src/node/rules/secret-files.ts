// Lists the secret files in a tree.
import { targetAt } from "../disk/files.js";
import { walkDisk } from "../disk/walk.js";
import type { DiskCheck } from "./disk-check.js";
import { possibleSecrets } from "./targets.js";

/** The real paths of the secret files at or below an absolute path. */
export function secretFilesBelow(path: string, disk: DiskCheck): string[] {
  const entries = [...walkDisk(path, null, { followsLinks: "names" }, possibleSecrets(disk), disk.budget)];
  const secrets = entries.filter(({ place }) => disk.secretName(place) && targetAt(place.real)?.isFile());
  return secrets.map(({ place }) => place.real);
}
