// The disk and the variables of another machine cannot be seen, so only names can be checked there.

import type { Segment } from "../../index.js";
import type { Action, Objection, ReadAction } from "../../model/action.js";
import { excerpt } from "../../model/finding.js";
import { joinPath } from "../../model/path.js";
import { mayBeSecretVariable } from "../../report/secrets/credentials.js";
import { resolve } from "../platform/path.js";
import type { DiskCheck } from "./disk-check.js";
import { checkNetwork } from "./network.js";
import { unseenContent } from "./possible-secrets.js";
import { secretCopyObjection } from "./read-messages.js";
import { checkReveal } from "./reveals.js";

// `/proc/1/root/etc/shadow` is `/etc/shadow`.
const PROCESS_ROOT = /^(?:\/proc\/[^/]+\/(?:task\/[^/]+\/)?root(?=\/))+/;
// Links below /proc that can lead anywhere. `/dev/fd` leads into /proc.
const PROCESS_LINKS = ["cwd", "root", "fd", "map_files"];

/** Checks an action of the command behind ssh, `docker exec` or `kubectl exec`. */
export function checkRemote(action: Action, segment: Segment, disk: DiskCheck): Objection | undefined {
  switch (action.kind) {
    case "network":
      // The project's remotes and registry settings say nothing about that machine's.
      return checkNetwork({ ...action, reaches: undefined }, segment, disk);
    case "reveal":
      if (action.name === undefined) return checkReveal(action, segment, disk);
      return mayBeSecretVariable(action.name)
        ? checkReveal({ ...action, what: "credential" }, segment, disk)
        : undefined;
    case "load":
      // Only the user's own permission lets a command with a run action pass, and that covers what it loads.
      if (segment.actions.some(({ kind }) => kind === "run")) return undefined;
      return cannotCheck(`the settings that ${excerpt(action.loader)} loads`, "Ask the user to run it.");
    case "run":
      return secretAmong(segment.argv.slice(1), action.directories, disk);
    case "write":
      return undefined;
    case "read": {
      if (action.access === "list") return undefined;
      const secret = secretAmong(action.path === null ? [] : [action.path], action.directories, disk);
      if (secret || isOneFile(action)) return secret ?? unseenContent(action, action.path ?? "", segment);
      const hint = action.walk?.comparesFolders
        ? "Either operand may be a folder. Print each file with cat."
        : undefined;
      return cannotCheck("the files that it opens", hint);
    }
  }
}

/** Whether the text shows the name of the only file that is opened. `diff /etc /tmp/shadow` opens /etc/shadow. */
function isOneFile({ access, path, directories, walk }: ReadAction): boolean {
  if (access !== "open" || path === null || directories === null || walk?.comparesFolders) return false;
  return !directories.some((directory) => crossesProcessLink(joinPath(directory, path)));
}

/** The path is taken as typed, because `..` after a link does not undo it. */
function crossesProcessLink(path: string): boolean {
  const names = path.split("/");
  const start = names.findIndex((name) => name === "proc" || name === "dev");
  return start >= 0 && names.slice(start).some((name) => PROCESS_LINKS.includes(name));
}

function secretAmong(
  paths: readonly string[],
  directories: readonly string[] | null,
  disk: DiskCheck,
): Objection | undefined {
  const names = (directories ?? ["."]).flatMap((directory) => paths.map((path) => resolve("/", directory, path)));
  const secret = names.find((name) => disk.settings.secrets.has(name.replace(PROCESS_ROOT, ""), () => null));
  return secret === undefined ? undefined : secretCopyObjection(secret, disk);
}

function cannotCheck(what: string, hint = "Name each file that you need."): Objection {
  const message = `this runs on another machine, where ${what} cannot be checked`;
  return { decision: "ask", code: "unresolvable", rule: "remote", message, hint };
}
