// What Python and its package managers load.

import { STANDARD_MODULES } from "../../tools/python/settings/standard-modules.js";
import { child, entriesOf, entryAt, isWithin } from "../disk/files.js";
import { trackedAround } from "../disk/git.js";
import { realPath } from "../disk/locate.js";
import { firstOf, notLinked } from "./check-file.js";
import { versions } from "./formats.js";
import { ANY, type Load, type Loader, NEVER, type Problem, WORD } from "./loader.js";
import { toml } from "./toml.js";
import { VERSION_PINS } from "./version-managers.js";

function shadowedModule({ folder, untrusted, names, disk }: Load): Problem | undefined {
  if (!untrusted.includes(folder)) return undefined;
  const isModule = (name: string): RegExpExecArray | null => /^(\w+)\.(?:py[cw]?|(?:.*\.)?so)$/i.exec(name);
  const isPackage = (path: string): boolean => entriesOf(path).some(({ name }) => isModule(name)?.[1] === "__init__");
  for (const { name } of disk.budget.list(folder)) {
    const stem = (isModule(name)?.[1] ?? name).toLowerCase();
    const path = child(folder, name);
    if (/^<\w+>$/.test(name)) return [path, "has a name under which Python looks for the line that an error quotes"];
    // Up to 3.11, copy and pickle try Jython's org.python.core, which needs no __init__.py.
    const isJython = stem === "org" && (isModule(name) || isPackage(path) || entryAt(child(path, "python")));
    const isStandard =
      STANDARD_MODULES.has(stem) || /^_[a-z]/.test(stem) || names.some((name) => name.split(".")[0] === stem);
    if (isJython || (isStandard && (isModule(name) || isPackage(path))))
      return [path, "has the name of a module that Python may import, and would run in its place"];
  }
  return undefined;
}

/** `uv pip list` starts the Python in `.venv`, which runs the `.pth` files there. So the user must have made it. */
function broughtEnvironment({ untrusted, disk }: Load): Problem | undefined {
  return firstOf(untrusted, (folder) => {
    const path = child(folder, ".venv");
    if (!entryAt(path)) return undefined;
    const tracked = trackedAround(folder, false);
    const pythons = ["bin/python", "bin/python3"].map((name) => child(path, name)).filter(entryAt);
    const isOwn = (python: string): boolean => {
      const real = realPath(python);
      return (
        /\/(?:python|pypy)[\d.]*t?$/i.test(real) && !isWithin(real, folder) && !isWithin(real, disk.ground.project)
      );
    };
    const isUntracked = [path, realPath(path)].every((name) => tracked?.has(name.normalize()) === false);
    if (isUntracked && pythons.every(isOwn)) return undefined;
    return [path, "may have come with the project, and the tool would run the Python in it"];
  });
}

/** The interpreter, when it imports modules. */
export const PYTHON: Loader = [shadowedModule];

// Not an index, a mirror, a cache or an interpreter.
const UV_OPTIONS = `sources.* workspace.* dev-dependencies default-groups dependency-groups.* package managed conflicts.*
  required-version constraint-dependencies override-dependencies exclude-dependencies build-constraint-dependencies
  environments required-environments build-backend.* cache-keys cache-keys.* exclude-newer exclude-newer-package.*
  no-build no-build-package no-binary no-binary-package no-build-isolation no-build-isolation-package
  extra-build-dependencies.* dependency-metadata.* prerelease resolution fork-strategy index-strategy link-mode
  compile-bytecode python-preference python-downloads add-bounds preview preview-features native-tls reinstall-package
  pip.generate-hashes pip.universal`;

/** uv and uvx. */
export const UV: Loader = [
  { names: "uv.toml", format: toml, harmless: { [UV_OPTIONS]: ANY } },
  {
    names: "pyproject.toml",
    format: toml,
    harmless: {
      [UV_OPTIONS.replace(/\S+/g, "tool.uv.$&")]: ANY,
      // Only --outdated asks an index, which the next entry covers.
      "tool.uv.index.*": ANY,
      "tool.uv.*": NEVER,
      "*": ANY,
    },
  },
  { names: "pyproject.toml", when: / --outdated/, format: toml, harmless: { "tool.uv.index.*": NEVER, "*": ANY } },
  {
    // uv takes any other word for the name of a program.
    names: ".python-version .python-versions",
    format: versions,
    harmless: { version: /^(?:(?:cpython|pypy|graalpy)[@-]?)?\d[\w.+-]*$/ },
  },
  // It makes the folder itself the environment.
  { names: "pyvenv.cfg" },
  notLinked("uv.lock"),
  broughtEnvironment,
  ...VERSION_PINS,
];

/** Poetry, which loads the project's plugins even for its version. */
export const POETRY: Loader = [
  { names: ".poetry/plugins" },
  notLinked("pyproject.toml poetry.lock"),
  {
    names: "poetry.toml",
    format: toml,
    harmless: {
      "virtualenvs.in-project virtualenvs.create virtualenvs.prefer-active-python virtualenvs.use-poetry-python virtualenvs.options.* installer.parallel installer.max-workers installer.modern-installation":
        WORD,
    },
  },
  broughtEnvironment,
  ...VERSION_PINS,
];
