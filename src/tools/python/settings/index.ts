// Python imports modules from the working directory first, so a project's json.py would run instead of the real one.

import { child } from "../../../model/path.js";
import { entriesOf, entryAt } from "../../../node/disk/files.js";
import type { Load, Loaders, Problem } from "../../../node/project-settings/loader.js";
import { STANDARD_MODULES } from "./standard-modules.js";

function checkShadowedModules({ folder, untrusted, names, disk }: Load): Problem | undefined {
  if (!untrusted.includes(folder)) return undefined;
  const isModule = (name: string): RegExpExecArray | null => /^(\w+)\.(?:py[cw]?|(?:.*\.)?so)$/i.exec(name);
  const isPackage = (path: string): boolean => entriesOf(path).some(({ name }) => isModule(name)?.[1] === "__init__");
  for (const { name } of disk.budget.list(folder)) {
    const stem = (isModule(name)?.[1] ?? name).toLowerCase();
    const path = child(folder, name);
    if (/^<\w+>$/.test(name)) return [path, "has a name like <string>, so Python would print its lines in a traceback"];
    // Up to 3.11, copy and pickle try Jython's org.python.core, which needs no __init__.py.
    const isJython = stem === "org" && (isModule(name) || isPackage(path) || entryAt(child(path, "python")));
    const isStandard =
      STANDARD_MODULES.has(stem) || /^_[a-z]/.test(stem) || names.some((name) => name.split(".")[0] === stem);
    if (isJython || (isStandard && (isModule(name) || isPackage(path))))
      return [path, "has the name of a module that Python may import, and would run in its place"];
  }
  return undefined;
}

export const PYTHON_LOADERS: Loaders = { python: [checkShadowedModules] };
