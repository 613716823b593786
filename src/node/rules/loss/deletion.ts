// Stops a recursive deletion that would lose something, and says what.
import { excerpt } from "../../../model/finding.js";
import { Budget } from "../../disk/budget.js";
import { UnknownPathError } from "../../disk/files.js";
import type { DiskCheck } from "../disk-check.js";
import type { Loss, LossCheck } from "./check.js";
import { deletedBy } from "./deleted-paths.js";
import { type FileStake, MAX_COUNTED, Stakes } from "./stakes.js";

const MAX_NAMED = 3;
/** `find / -name a -delete` must not keep the hook busy until it times out. */
const MAX_ENTRIES = 150_000;

/** The gravest first. In `what`, % stands for "3 files". */
const FILE_LOSSES: readonly { stake: FileStake; what: string; hint: string }[] = [
  { stake: "outside", what: "% outside the project", hint: "Check the path, and move what is needed elsewhere first." },
  {
    stake: "uncommitted",
    what: "% with uncommitted work",
    hint: "Commit the work first, or stash it with git stash -u.",
  },
  {
    stake: "secret",
    what: "% with secrets that git ignores",
    hint: "Git has no copy, so move the secrets elsewhere first.",
  },
  { stake: "unversioned", what: "% that no repository holds", hint: "Make a copy or a first commit before deleting." },
];

export const checkDeletion: LossCheck = (action, _segment, disk) => {
  if (action.kind !== "write" || action.remote) return undefined;
  const { discards } = action;
  if (discards?.what !== "tree" && discards?.what !== "found-files") return undefined;
  // The other rules may have used up the line's budget on the same tree.
  const budget = disk.once(checkDeletion, "", () => new Budget(MAX_ENTRIES));
  const stakes = new Stakes(disk, budget);
  const canSkipFolder = (folder: string): boolean => stakes.isDisposable(folder);
  try {
    for (const deleted of deletedBy(action, discards, { disk, budget, canSkipFolder })) {
      stakes.add(deleted);
      if (stakes.isSettled) break;
    }
  } catch (error) {
    // What was found up to here would still be lost.
    if (!(error instanceof UnknownPathError)) throw error;
  }
  const loss = lossOf(stakes, disk);
  const variable = discards.what === "tree" && !action.bounds && discards.ifEmpty?.variable;
  if (!loss || !variable) return loss;
  return { ...loss, message: `${excerpt(variable)} is empty, so ${loss.message}`, hint: "Set the variable first." };
};

function lossOf({ losesHome, repository, files }: Stakes, disk: DiskCheck): Loss | undefined {
  if (losesHome) {
    const message = "this would delete the home folder and all that is in it";
    return { rule: "loss-home", message, hint: "Name only the folder that you mean to delete." };
  }
  if (repository !== undefined) {
    const name =
      repository === disk.settings.project ? "this repository" : `the repository ${excerpt(disk.shown(repository))}`;
    const hint = "Push every branch and save any uncommitted work first, or name a folder inside it.";
    return { rule: "loss-repository", message: `this would delete the history of ${name}`, hint };
  }
  for (const { stake, what, hint } of FILE_LOSSES) {
    const paths = [...files].flatMap(([path, own]) => (own === stake ? path : []));
    if (paths.length === 0) continue;
    const count = `${files.size >= MAX_COUNTED ? "at least " : ""}${paths.length.toLocaleString("en-US")}`;
    const names = paths.slice(0, MAX_NAMED).map((path) => excerpt(disk.shown(path)));
    const subject = what.replace("%", `${count} ${paths.length === 1 ? "file" : "files"}`);
    const message = `this would delete ${subject}: ${names.join(", ")}${paths.length > MAX_NAMED ? " and more" : ""}`;
    return { rule: `loss-${stake}`, message, hint };
  }
  return undefined;
}
