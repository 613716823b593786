import { isWindows } from "./index.js";
import { basename } from "./path.js";

/** The name of the program that a word starts. On Windows, that is `npx` for `C:\nodejs\NPX.cmd`. */
export function programName(word: string): string {
  const name = basename(word);
  return isWindows ? name.toLowerCase().replace(/\.(?:exe|cmd|ps1)$/, "") : name;
}
