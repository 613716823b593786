// The disk and the variables of another machine cannot be seen, so only names can be checked there.
import { resolve } from "node:path";
import type { Segment } from "../../index.js";
import type { Action, Objection } from "../../model/action.js";
import { excerpt } from "../../model/finding.js";
import { checkNetwork } from "./network.js";
import { namedSecret } from "./objections.js";
import { checkReveal, mayHoldSecret } from "./reveals.js";
import type { Scene } from "./scene.js";

// `/proc/1/root/etc/shadow` is `/etc/shadow`.
const PROCESS_ROOT = /^(?:\/proc\/[^/]+\/(?:task\/[^/]+\/)?root(?=\/))+/;

/** Judges an action of the command behind ssh, `docker exec` or `kubectl exec`. */
export function checkRemote(action: Action, segment: Segment, scene: Scene): Objection | undefined {
  switch (action.kind) {
    case "network":
      // The project's remotes and registry settings say nothing about that machine's.
      return checkNetwork({ ...action, reaches: undefined }, segment, scene);
    case "reveal":
      if (action.name === undefined) return checkReveal(action, scene);
      return mayHoldSecret(action.name) ? checkReveal({ ...action, what: "credential" }, scene) : undefined;
    case "load":
      // Only the user's own permission lets a command with a run action pass, and that covers what it loads.
      if (segment.actions.some(({ kind }) => kind === "run")) return undefined;
      return cannotCheck(`the settings that ${excerpt(action.loader)} loads`);
    case "run":
      return secretAmong(segment.argv.slice(1), action.directories, scene);
    case "write":
      return undefined;
    case "read": {
      if (action.access === "list") return undefined;
      const secret = secretAmong(action.path === null ? [] : [action.path], action.directories, scene);
      const isOneFile = action.access === "open" && action.path !== null && action.directories !== null;
      return secret ?? (isOneFile ? undefined : cannotCheck("the files that it opens"));
    }
  }
}

function secretAmong(
  paths: readonly string[],
  directories: readonly string[] | null,
  scene: Scene,
): Objection | undefined {
  const names = (directories ?? ["."]).flatMap((directory) => paths.map((path) => resolve("/", directory, path)));
  const secret = names.find((name) => scene.ground.secrets.has(name.replace(PROCESS_ROOT, ""), () => null));
  return secret === undefined ? undefined : namedSecret(secret, scene);
}

function cannotCheck(what: string): Objection {
  const message = `the command runs on another machine, where ${what} cannot be checked`;
  return { decision: "ask", code: "unresolvable", rule: "remote", message, hint: "Name each file that you need." };
}
