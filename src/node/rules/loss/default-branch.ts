// Stops a push that overwrites or deletes a remote's default branch. It reads the repository's files, and runs no git.
import type { Segment } from "../../../index.js";
import { excerpt } from "../../../model/finding.js";
import { child } from "../../../model/path.js";
import type { RemoteBranches } from "../../../model/remote-discard.js";
import { matchesWildcard } from "../../../schema/wildcard.js";
import { entryAt, smallFile } from "../../disk/files.js";
import { commonDirectoryOf, gitDirectoryAt } from "../../disk/git-repository.js";
import { gitVariables } from "../../disk/git-settings.js";
import type { Directory } from "../../disk/locate.js";
import { joinPath } from "../../platform/path.js";
import type { DiskCheck } from "../disk-check.js";
import type { Loss, LossCheck } from "./check.js";

/** What decides where a push goes. */
interface Checkout {
  /** The current branch, if there is one and it is known. */
  branch?: string;
  /** Each value of one of git's settings. */
  values(key: string): string[];
  /** The branch that `refs/remotes/NAME/HEAD` names. */
  defaultOf(remote: string): string | undefined;
}

const USUAL_DEFAULTS = ["main", "master"];

export const checkDefaultBranch: LossCheck = (action, segment, disk) => {
  if (action.kind !== "write") return undefined;
  const { discards, directories, remote } = action;
  if (discards?.what !== "remote-branches") {
    if (!remote && /(?:^|\/)(?:git|gh)$/.test(segment.argv[0] ?? ""))
      for (const folder of disk.directoriesOf(directories)) noteSwitch(segment, folder, disk);
    return undefined;
  }
  const folders = remote ? [null] : disk.directoriesOf(directories);
  return folders.map((folder) => lossOf(discards, checkoutAt(folder, disk))).find(Boolean);
};

function lossOf(push: RemoteBranches, checkout: Checkout): Loss | undefined {
  const { branch, values, defaultOf } = checkout;
  const keys = [`branch.${branch}.pushremote`, "remote.pushdefault", `branch.${branch}.remote`];
  const remote = push.remote ?? keys.map((key) => values(key).at(-1)).find(Boolean) ?? "origin";
  const named = defaultOf(remote);
  for (const refspec of push.refspecs.length > 0 ? push.refspecs : impliedRefspecs(remote, checkout)) {
    const destination = destinationOf(refspec.replace(/^\+/, ""), checkout);
    const hit = (named ? [named] : USUAL_DEFAULTS).find((name) => matchesWildcard(destination, name));
    if (hit === undefined) continue;
    const deletes = /^\+?:./.test(refspec);
    if (!deletes && !push.isForced && refspec[0] !== "+" && !push.leases.map(shortName).includes(hit)) continue;
    return {
      rule: "loss-default-branch",
      message: `this would ${deletes ? "delete" : "overwrite the history of"} ${excerpt(hit)}, the remote's default branch`,
      hint: deletes ? "Leave that to the user." : "Push to another branch, or undo commits with git revert.",
    };
  }
  return undefined;
}

function impliedRefspecs(remote: string, { branch, values }: Checkout): string[] {
  const configured = values(`remote.${remote}.push`);
  if (configured.length > 0) return configured;
  const mode = values("push.default").at(-1);
  if (mode === "matching") return [":"];
  return mode === "nothing" || branch === undefined ? [] : [branch];
}

/** The name of the remote's branch, which may hold a `*`. Empty if it is not known. */
function destinationOf(refspec: string, { branch = "", values }: Checkout): string {
  if (refspec === ":") return "*";
  if (refspec.includes(":")) return shortName(refspec.slice(refspec.lastIndexOf(":") + 1));
  if (refspec === "HEAD" || refspec === "@") return branch;
  const name = shortName(refspec);
  // Under the other modes, git never pushes a branch to an upstream of another name.
  const followsUpstream = /^(?:upstream|tracking)$/.test(values("push.default").at(-1) ?? "");
  return shortName((followsUpstream && values(`branch.${name}.merge`).at(-1)) || name);
}

function shortName(ref: string): string {
  return ref === "refs/*" ? "*" : ref.replace(/^(?:refs\/)?heads\//, "");
}

function checkoutAt(folder: Directory, disk: DiskCheck): Checkout {
  if (folder === null) return { values: () => [], defaultOf: () => undefined };
  const top = disk.repositoryOf(folder);
  const own = top && gitDirectoryAt(child(top, ".git"));
  const variables = gitVariables(folder, disk.settings) ?? [];
  const switched = switchesOf(disk);
  const key = top ?? folder;
  return {
    branch: switched.has(key) ? switched.get(key) : own && linkedRef(own, "HEAD", "refs/heads/"),
    values: (wanted) => variables.flatMap(([name, value]) => (name === wanted ? [value] : [])),
    defaultOf: (remote) =>
      own && /^[\w./-]{1,200}$/.test(remote)
        ? linkedRef(commonDirectoryOf(own), `refs/remotes/${remote}/HEAD`, `refs/remotes/${remote}/`)
        : undefined,
  };
}

/** What a symbolic ref points to, without the prefix. */
function linkedRef(gitDirectory: string, name: string, prefix: string): string | undefined {
  const ref = /^ref:\s*(\S+)/.exec(smallFile(child(gitDirectory, name)) ?? "")?.[1];
  return ref?.startsWith(prefix) ? ref.slice(prefix.length) : undefined;
}

/** The branch to which the line has switched each repository so far. Undefined stands for one that is not known. */
function switchesOf(disk: DiskCheck): Map<string, string | undefined> {
  return disk.once(switchesOf, "", () => new Map());
}

/** In `git switch -c fix && git push -f`, the disk still shows the old branch. */
function noteSwitch({ argv }: Segment, folder: Directory, disk: DiskCheck): void {
  if (folder === null) return;
  const note = (branch?: string): void => void switchesOf(disk).set(disk.repositoryOf(folder) ?? folder, branch);
  const at = argv.findIndex((word, index) => index > 0 && word[0] !== "-" && !/^-[Cc]$/.test(argv[index - 1] ?? ""));
  const [command, ...rest] = argv.slice(at);
  const operands = rest.filter((word) => word === "-" || word[0] !== "-");
  const [first = ""] = operands;
  if (command === "pr" && first === "checkout") note();
  else if (command === "branch" && operands.length === 1 && rest.some((word) => /^(?:-[mM]|--move)$/.test(word)))
    note(first);
  else if (command === "switch" || command === "checkout") {
    const creates = rest.findIndex((word) => /^(?:-q?[bBcC]|--(?:force-)?create|--orphan)$/.test(word));
    if (creates >= 0) note(rest[creates + 1]);
    else if (rest.includes("--detach")) note();
    else if (operands.length !== 1 || first === "HEAD" || rest.slice(0, -1).includes("--")) return;
    else if (command === "switch" || USUAL_DEFAULTS.includes(first) || !entryAt(joinPath(folder, first))) note(first);
  }
}
