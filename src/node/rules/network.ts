// A request can carry whatever the model has read, so it may only go to an address that the user already relies on.
import type { Segment } from "../../index.js";
import type { NetworkAction, Objection } from "../../model/action.js";
import { hostOf } from "../../model/address.js";
import { excerpt } from "../../model/finding.js";
import { remotesOf } from "../disk/git-settings.js";
import { isOnNetwork, isWindows } from "../platform/index.js";
import type { DiskCheck } from "./disk-check.js";
import { isPermitted } from "./permitted.js";

/** The hosts that these tools use when the command names no host. */
const DEFAULT_FORGES: Readonly<Record<string, RegExp>> = { gh: /github|\.ghe\./, glab: /gitlab/ };

/** Stops a request to an address that is neither the project's forge, a default registry, nor listed by the user. */
export function checkNetwork(action: NetworkAction, segment: Segment, disk: DiskCheck): Objection | undefined {
  // True allows every address, and with false the core has refused already.
  if (disk.options.allowNetwork !== undefined) return undefined;
  const { tool, host } = action;
  if (host === undefined ? mayUseOwnServer(action, segment, disk) : mayUseHost(action, disk)) return undefined;
  const [message, hint] =
    host === undefined
      ? [
          `${excerpt(tool)} would contact a server that the policy does not list`,
          "The user can add the tool to networkTools.",
        ]
      : host === null
        ? [
            "this could contact any host, because its address cannot be read",
            "Write the address in full, as in https://example.com/path.",
          ]
        : [
            `this would contact ${excerpt(host)}, which the policy does not list`,
            "The user can add the host to allowedHosts.",
          ];
  return { decision: "ask", code: "network", rule: "unlisted-address", message, hint };
}

function mayUseOwnServer({ tool, reaches }: NetworkAction, segment: Segment, disk: DiskCheck): boolean {
  const { actions } = segment;
  if (reaches === "registry" || disk.settings.networkTools.includes(tool)) return true;
  // `"allow": ["kubectl exec web-0"]` needs its cluster. Without such a rule, the core has refused the command already.
  if (actions.some(({ kind }) => kind === "run")) return true;
  if (isPermitted(segment, disk)) return true;
  if (reaches !== "forge") return false;
  if (isWindows && hasRemoteOnShare(actions, disk)) return false;
  const known = forgeHosts(disk);
  // A nested clone has remotes of its own.
  const hosts = actions
    .flatMap((action) => (action.kind === "load" ? disk.directoriesOf(action.directories) : []))
    .flatMap((folder) => (folder === null ? [] : forgeHosts(disk, folder)));
  if (!hosts.every((host) => known.includes(host) || isListed(host, disk))) return false;
  return known.some((host) => DEFAULT_FORGES[tool]?.test(host) ?? true);
}

function hasRemoteOnShare(actions: Segment["actions"], disk: DiskCheck): boolean {
  const folders = actions.flatMap((action) => (action.kind === "load" ? disk.directoriesOf(action.directories) : []));
  return [disk.settings.project, ...folders].some(
    (folder) =>
      folder !== null &&
      [...disk.once(remotesOf, folder, () => remotesOf(folder)).values()]
        .flat()
        .some((url) => isOnNetwork(disk.locate(folder, url.replace(/^file:\/\//, "")).real)),
  );
}

function isListed(host: string, { settings }: DiskCheck): boolean {
  return settings.allowedHosts.some((entry) => (entry[0] === "*" ? host.endsWith(entry.slice(1)) : host === entry));
}

function mayUseHost({ tool, host, reaches }: NetworkAction, disk: DiskCheck): boolean {
  if (!host) return false;
  const forge = tool === "gh" && host === "api.github.com" ? "github.com" : host;
  return isListed(host, disk) || (reaches === "forge" && forgeHosts(disk).includes(forge));
}

/** The hosts of a repository's remotes. A remote on this machine has none, and counts as the empty host. */
function forgeHosts(disk: DiskCheck, folder = disk.settings.project): string[] {
  const remotes = disk.once(remotesOf, folder, () => remotesOf(folder));
  // A login in a remote is often a token with escapes, and `host:path` is git's short form of ssh.
  return [...remotes.values()]
    .flat()
    .map((url) => hostOf(url.replace(/(?<=^https?:\/\/)[^/]*@/, "").replace(/^(?=[\w.-]+:(?!\/\/))/, "git@")) ?? "");
}
