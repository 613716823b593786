// Copies the hook out of its package, which may lie in the cache of npx or below a Node that an upgrade removes.

import { CONTROL_CHARACTER } from "../../model/text.js";
import { realPath } from "../../node/disk/locate.js";
import type { Environment } from "../../node/folders.js";
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "../../node/platform/fs.js";
import { isWindows, nativePath } from "../../node/platform/index.js";
import { basename, join } from "../../node/platform/path.js";
import { writeCodeCache } from "./code-cache.js";
import { copiesFolder, currentCopy, SCRIPT_NAME, scriptOf } from "./copy-folder.js";
import { startScript } from "./start-script.js";
import { copyLoadedBy, placeNode, pointAt } from "./windows-copy.js";

/** The absolute paths of the running Node, and of the folder that holds the running hook. */
export interface Source {
  node: string;
  folder: string;
}

const HOOK_FILE = /^hook.*\.(?:cjs|txt)$/;
const COPY_PREFIX = "copy-";
const HOUR = 3_600_000;

const filesOf = (folder: string): string[] => readdirSync(folder).filter((name) => HOOK_FILE.test(name));

const copyBehind = (current: string): string => (isWindows ? copyLoadedBy(current) : realPath(current));

/** Whether the installed copy has the same code as the source. */
export function isCopyCurrent(env: Environment, { folder }: Source): boolean {
  const copy = copyBehind(currentCopy(env));
  return filesOf(folder).every((name) => {
    const copied = join(copy, name);
    return existsSync(copied) && readFileSync(copied).equals(readFileSync(join(folder, name)));
  });
}

/** Makes a whole new copy, and then points the link at it. Node follows the link once, so a call sees only one copy. */
export function installCopy(env: Environment, source: Source): void {
  for (const path of [source.node, scriptOf(env)])
    if (CONTROL_CHARACTER.test(path) || path.includes("\n")) throw new Error(`${path} holds a control character`);
  const [copies, current] = [copiesFolder(env), currentCopy(env)];
  let copy: string | undefined;
  try {
    mkdirSync(copies, { recursive: true, mode: 0o755 });
    const previous = basename(copyBehind(current));
    copy = mkdtempSync(join(copies, COPY_PREFIX));
    fill(copy, source.folder, isWindows ? placeNode(source.node, current, copy) : process.execPath);
    removeOldCopies(copies, previous);
    if (isWindows) pointAt(copy, current);
    else linkTo(copy, current, source.node);
  } catch (error) {
    if (copy) rmSync(copy, { recursive: true, force: true });
    const advice = `Make that folder writable${isWindows ? "" : ", or set XDG_DATA_HOME to another one"}. No settings were changed`;
    throw new Error(`cannot copy the hook to ${nativePath(copies)}: ${(error as Error).message}. ${advice}`);
  }
}

function linkTo(copy: string, current: string, node: string): void {
  writeFileSync(join(copy, SCRIPT_NAME), startScript(node, join(current, "hook.cjs")), { mode: 0o755, flush: true });
  symlinkSync(basename(copy), join(copy, "link"));
  renameSync(join(copy, "link"), current);
}

/** The code cache serves only the `node` that makes it. */
function fill(copy: string, folder: string, node: string): void {
  // An image may be built by root, and run by another user.
  chmodSync(copy, 0o755);
  for (const name of filesOf(folder))
    writeFileSync(join(copy, name), readFileSync(join(folder, name)), { mode: 0o644, flush: true });
  try {
    writeCodeCache(copy, node);
  } catch {
    // Without the cache, the hook only starts more slowly.
  }
}

/** A running call may still load files from the previous copy, and another `install` may be filling a recent one. */
function removeOldCopies(copies: string, previous: string): void {
  for (const name of readdirSync(copies)) {
    const modified = lstatSync(join(copies, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (name.startsWith(COPY_PREFIX) && name !== previous && Date.now() - modified > HOUR)
      rmSync(join(copies, name), { recursive: true, force: true });
  }
}
