// Finds the programs on PATH, and the folders that they need inside a sandbox.
import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { isWithin } from "../model/path.js";
import { holdsPrivateFolders, type Place } from "./links.js";

type Variables = Readonly<Record<string, string>>;

// Parts are named one by one, because their neighbours hold credentials: ~/.cargo/credentials.toml beside ~/.cargo/bin.
const PYENV_PARTS = ["versions", "version", "libexec", "bin", "plugins", "pyenv.d"];
const BESIDE_PATH_FOLDER: ReadonlyMap<string, readonly string[]> = new Map([
  ["bin", ["lib", "lib64", "libexec"]],
  // pyenv, and rbenv and nodenv, which have its layout.
  ["shims", [...PYENV_PARTS, "rbenv.d", "nodenv.d"]],
]);
// These find their toolchains by a variable, or in the home folder.
const MANAGERS = [
  { program: "rustup", variable: "RUSTUP_HOME", parts: ["toolchains", "settings.toml"] },
  { program: "pyenv", variable: "PYENV_ROOT", parts: PYENV_PARTS },
];

/** The first program of this name in a PATH folder outside the project. */
export function findProgram(name: string, env: Variables, place: Place): string | undefined {
  return pathFolders(env, place)
    .map((folder) => join(folder, name))
    .find(isExecutable);
}

/** PATH's folders and what their programs need, but nothing that would show the whole of the home folder or /tmp. */
export function programPaths(env: Variables, place: Place): string[] {
  const besidePath = pathFolders(env, place).flatMap((folder) => [
    folder,
    ...(BESIDE_PATH_FOLDER.get(basename(folder)) ?? []).map((name) => join(dirname(folder), name)),
  ]);
  const managed = MANAGERS.filter(({ program }) => findProgram(program, env, place)).flatMap(
    ({ program, variable, parts }) => parts.map((name) => join(env[variable] || join(place.home, `.${program}`), name)),
  );
  return outsideProject([...besidePath, ...managed], place).filter(
    (path) => !holdsPrivateFolders(realpathSync(path), place.home),
  );
}

/** Whether the path is a file that can be run. */
export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The folders on PATH that are outside the project. */
export function pathFolders(env: Variables, place: Place): string[] {
  return outsideProject((env.PATH ?? "").split(":"), place);
}

/** A project can put anything in its own folders, so they must not add mounts or supply `bwrap`. */
function outsideProject(paths: readonly string[], { project, givenCwd }: Place): string[] {
  const isOwn = (path: string): boolean =>
    path !== "/" && (isWithin(path, givenCwd) || isWithin(realpathSync(path), project) || isOwn(dirname(path)));
  const existing = paths.filter((path) => isAbsolute(path) && existsSync(resolve(path))).map((path) => resolve(path));
  return [...new Set(existing)].filter((path) => project === "/" || !isOwn(path));
}
