// The current copy on Windows, where users may not make links. It is a folder with a Node of its own, so that no shell
// has to search for one, and with a hook.cjs that only loads the real one.
import { realPath } from "../../node/disk/locate.js";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from "../../node/platform/fs.js";
import { nativePath } from "../../node/platform/index.js";
import { basename, dirname, join } from "../../node/platform/path.js";
import { SCRIPT_NAME } from "./copy-folder.js";
import { replaceFile } from "./replace-file.js";
import { startScript } from "./start-script.js";

const NODE = "node.exe";

/** The copy that the current folder loads, or that folder itself if it names none. */
export function copyLoadedBy(current: string): string {
  const stub = join(current, "hook.cjs");
  const [, name] = /^require\("\.\.\/([\w-]+)\//.exec(existsSync(stub) ? readFileSync(stub, "utf8") : "") ?? [];
  return name ? join(dirname(current), name) : current;
}

/** Copies Node into the current folder, and returns its path there. */
export function placeNode(source: string, current: string, copy: string): string {
  const [node, bytes] = [join(current, NODE), readFileSync(source)];
  if (existsSync(node) && readFileSync(node).equals(bytes)) return node;
  mkdirSync(current, { recursive: true });
  replaceFile(join(copy, NODE), bytes);
  // A running program can be renamed but not replaced. It goes when a later `install` removes this copy.
  if (existsSync(node)) renameSync(node, join(copy, `old-${NODE}`));
  renameSync(join(copy, NODE), node);
  return node;
}

/** Makes the current folder load this copy, from cmd.exe, PowerShell and Git Bash. */
export function pointAt(copy: string, current: string): void {
  const forBash = (name: string): string => nativePath(join(current, name)).replaceAll("\\", "/");
  replaceFile(join(current, SCRIPT_NAME), startScript(forBash(NODE), forBash("hook.cjs")));
  replaceFile(join(current, "hook.cjs"), `require("../${basename(copy)}/hook.cjs");\n`);
}

/** Whether this process is the Node of the current folder, which Windows would not let it delete. */
export const runsFrom = (current: string): boolean => realPath(process.execPath) === realPath(join(current, NODE));

export function removeAllButNode(current: string): void {
  const paths = [current, dirname(current)].flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
  for (const path of paths) if (path !== current && path !== join(current, NODE)) rmSync(path, { recursive: true });
}
