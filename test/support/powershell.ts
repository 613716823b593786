import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

/** Where `.ci/install-windows` puts PowerShell and its libraries. A sandbox must show the whole folder. */
export const POWERSHELL_PREFIX = process.env.POWERSHELL_PREFIX ?? join(homedir(), ".cache/shell-verdict/powershell");

/** The path of pwsh. It fails, with the install command, if that is missing. */
export function powershellPath() {
  const path = join(POWERSHELL_PREFIX, "bin/pwsh");
  if (!existsSync(path)) throw new Error(`Missing ${path}. On Debian, run: .ci/install-windows`);
  return path;
}
