// Saves the hook from compiling its code on every call.
import { spawnSync } from "node:child_process";
import { nativePath } from "../../node/platform/index.js";
import { resolve } from "../../node/platform/path.js";

/** Writes V8's code cache beside each of the hook's files in the folder. A failure only makes calls slower. */
export function writeCodeCache(folder: string, node: string = process.execPath): void {
  // V8 refuses a cache that was made with other flags, so this is a new process that starts as the hook does.
  spawnSync(nativePath(node), [nativePath(resolve(folder, "hook-warm-up.cjs"))], { stdio: "ignore", timeout: 60_000 });
}
