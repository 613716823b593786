import { isWindows } from "../platform/index.js";

/** The path of an organisation's policy file. No variable or option moves it, because a user could set that. */
export function systemFileOf(): string {
  // Any user may create a folder in C:\ProgramData.
  return isWindows ? "/c/Program Files/shell-verdict/config.json" : "/etc/shell-verdict/config.json";
}
