// The project files that Python's package managers and checks load.

import { child, isWithin } from "../../../model/path.js";
import { entryAt } from "../../../node/disk/files.js";
import { trackedAround } from "../../../node/disk/git-repository.js";
import { realPath } from "../../../node/disk/locate.js";
import { isWindows } from "../../../node/platform/index.js";
import { firstOf, notLinked } from "../../../node/project-settings/check-file.js";
import { versions } from "../../../node/project-settings/formats.js";
import {
  ANY,
  type Load,
  type Loader,
  type Loaders,
  NEVER,
  type Problem,
  WORD,
} from "../../../node/project-settings/loader.js";
import { toml } from "../../../node/project-settings/toml.js";
import { VERSION_PINS } from "../../system/version-managers/settings.js";

/** `uv pip list` starts the Python in `.venv`, which runs its `.pth` files, so `.venv` must not come with the clone. */
function checkVirtualEnvironment({ untrusted, disk }: Load): Problem | undefined {
  return firstOf(untrusted, (folder) => {
    const path = child(folder, ".venv");
    if (!entryAt(path)) return undefined;
    const tracked = trackedAround(folder, false);
    const pythons = ["bin/python", "bin/python3", ...(isWindows ? ["Scripts/python.exe"] : [])]
      .map((name) => child(path, name))
      .filter(entryAt);
    const isOwn = (python: string): boolean => {
      const real = realPath(python);
      return (
        /\/(?:python|pypy)[\d.]*t?$/i.test(real) && !isWithin(real, folder) && !isWithin(real, disk.settings.project)
      );
    };
    const isUntracked = [path, realPath(path)].every((name) => tracked?.has(name.normalize()) === false);
    if (isUntracked && pythons.every(isOwn)) return undefined;
    return [path, "may have come with the project, and the tool would run the Python in it"];
  });
}

// Options that name an index, a mirror, a cache or an interpreter are left out.
const UV_OPTIONS = `sources.* workspace.* dev-dependencies default-groups dependency-groups.* package managed conflicts.*
  required-version constraint-dependencies override-dependencies exclude-dependencies build-constraint-dependencies
  environments required-environments build-backend.* cache-keys cache-keys.* exclude-newer exclude-newer-package.*
  no-build no-build-package no-binary no-binary-package no-build-isolation no-build-isolation-package
  extra-build-dependencies.* dependency-metadata.* prerelease resolution fork-strategy index-strategy link-mode
  compile-bytecode python-preference python-downloads add-bounds preview preview-features native-tls reinstall-package
  pip.generate-hashes pip.universal`;

const UV: Loader = [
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
  // This file makes the folder itself the virtual environment.
  { names: "pyvenv.cfg" },
  notLinked("uv.lock"),
  checkVirtualEnvironment,
  ...VERSION_PINS,
];

/** Poetry loads the project's plugins even to print its version. */
const POETRY: Loader = [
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
  checkVirtualEnvironment,
  ...VERSION_PINS,
];

export const PYTHON_PROJECT_LOADERS: Loaders = {
  uv: UV,
  poetry: POETRY,
  // Without allowChecks, these only print their version or help, for which they load none of their own settings.
  ruff: VERSION_PINS,
  mypy: VERSION_PINS,
  pyright: VERSION_PINS,
  ty: VERSION_PINS,
  black: VERSION_PINS,
  isort: VERSION_PINS,
  flake8: VERSION_PINS,
  pycodestyle: VERSION_PINS,
  pylint: VERSION_PINS,
};
