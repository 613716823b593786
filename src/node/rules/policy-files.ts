// Whoever can write a policy file can loosen the policy.

import type { Objection } from "../../model/action.js";
import { excerpt } from "../../model/finding.js";
import { isWithin } from "../../model/path.js";
import { PROJECT_FILE } from "../config/settings.js";
import { entryAt, targetAt } from "../disk/files.js";
import type { Place } from "../disk/locate.js";
import { basename, dirname } from "../platform/path.js";
import type { DiskCheck } from "./disk-check.js";

/** Stops a change to a policy file, or with `removes` of a folder that holds one. Case is ignored, as on macOS. */
export function checkPolicyFile(place: Place, removes: boolean, disk: DiskCheck): Objection | undefined {
  const files = disk.policyFiles();
  const reaches = (name: string): boolean =>
    basename(name) === PROJECT_FILE ||
    [disk.settings.systemFile, disk.settings.userFile].some((file) => name === dirname(file).toLowerCase()) ||
    files.some((file) => (removes && entryAt(file) ? isWithin(file.toLowerCase(), name) : file.toLowerCase() === name));
  const stats = disk.statsAt(place.real);
  const isSameFile = (file: string): boolean =>
    targetAt(file)?.ino === stats?.ino && targetAt(file)?.dev === stats?.dev;
  const isHardLink = stats?.isFile() && stats.nlink > 1 && files.some(isSameFile);
  if (!isHardLink && !place.names.some((name) => name !== "/" && reaches(name.toLowerCase()))) return undefined;
  const message = `this could change the policy in ${excerpt(disk.shown(place.real))}, which only the user may do`;
  return { rule: "policy-file", message, hint: "Tell the user which setting you need." };
}
