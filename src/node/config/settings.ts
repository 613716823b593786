// The policy files of a folder, checked in full.
import { createPolicy } from "../../index.js";
import { printable } from "../../report/printable.js";
import type { Environment } from "../folders.js";
import { nativePath } from "../platform/index.js";
import { mergeSettings, type Settings } from "./merge.js";
import { readConfig } from "./read.js";
import type { Config } from "./schema.js";

export { PROJECT_FILE, type Setting, type Settings, userFileOf } from "./merge.js";

/** Reads the policy files that apply in a folder. Throws if one of them has a mistake. */
export function readSettings(folder: string, env: Environment, appliesProjectFile = false): Settings {
  const read = (file: string): Config | null => readConfig(file, (extraTools) => createPolicy({ extraTools }));
  return mergeSettings(folder, env, read, appliesProjectFile);
}

/** One sentence that says what was ignored, and how to make it apply. Null if nothing was. */
export function describeIgnored({ ignored, projectFile, project, userFile, isTrusted }: Settings): string | null {
  if (ignored.length === 0) return null;
  const names = ignored.map(({ field, value }) =>
    field === "secretPaths" ? `${field} ${JSON.stringify(value)}` : field,
  );
  const why = isTrusted
    ? `only ${nativePath(userFile)} can set it`
    : `a project's file can only tighten the policy, until the user runs "shell-verdict-hook trust" in ${nativePath(project)}`;
  return printable(`${nativePath(projectFile)}: ignored ${[...new Set(names)].join(", ")}: ${why}`);
}
