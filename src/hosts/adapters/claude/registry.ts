// On Windows, an organisation can keep Claude Code's settings in the registry.
import { builtin } from "../../../node/builtins.js";
import type { Environment } from "../../../node/folders.js";
import { nativePath } from "../../../node/platform/index.js";
import { systemProgram } from "../../common/windows-shells.js";

const CANNOT_READ = "it may hold rules, and the hook does not read the registry";

/** Throws unless the registry is known to hold no settings of Claude Code. */
export function checkRegistry(env: Environment): void {
  const hasKey = (parent: string, name: string): boolean | undefined => {
    const program = nativePath(systemProgram("reg.exe", env));
    const options = { encoding: "latin1", timeout: 3000, windowsHide: true } as const;
    const { status, stdout } = builtin("node:child_process").spawnSync(program, ["query", parent, "/reg:64"], options);
    return status === 0 ? new RegExp(String.raw`^HKEY_.*\\${name}\r?$`, "im").test(stdout) : undefined;
  };
  for (const software of ["HKLM\\SOFTWARE", "HKCU\\SOFTWARE"]) {
    // reg.exe fails alike for a missing key and a forbidden one, so only the parent's list shows that a key is absent.
    const mayExist = hasKey(`${software}\\Policies`, "ClaudeCode") ?? hasKey(software, "Policies") ?? true;
    if (mayExist) throw new Error(`${software}\\Policies\\ClaudeCode: ${CANNOT_READ}`);
  }
}
