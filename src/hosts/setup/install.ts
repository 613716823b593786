import { realPath } from "../../node/disk/locate.js";
import { nativePath } from "../../node/platform/index.js";
import { namingFile, readText } from "../common/settings-files.js";
import type { HookFormat, Host, Scope } from "../host.js";
import { commandsOf } from "./command.js";
import { jsonFormat } from "./json-format.js";
import { replaceFile } from "./replace-file.js";

/** The format of the file that holds a host's hook. */
export function formatOf(host: Host): HookFormat {
  return "events" in host.format ? jsonFormat(host, host.format) : host.format;
}

/** Adds the hook to a host's settings, and returns the lines to print. */
export function install(host: Host, scope: Scope, isDryRun: boolean): string[] {
  const file = host.hookFile(scope);
  const format = formatOf(host);
  const add = (text?: string): string => format.add(text, commandsOf(host, scope, format.find(text ?? "")));
  const diff = change(file, add, isDryRun);
  if (diff && isDryRun) return [`Would change ${nativePath(file)}:`, ...diff];
  return [
    `${diff ? "Installed" : "Already installed"} for ${host.title} in ${nativePath(file)}`,
    `  ${host.nextStep(scope)}`,
  ];
}

/** Takes the hook out of a host's settings, and returns the lines to print. */
export function uninstall(host: Host, scope: Scope, isDryRun: boolean): string[] {
  const file = host.hookFile(scope);
  const diff = change(file, (text) => (text === undefined ? text : formatOf(host).remove(text)), isDryRun);
  if (!diff) return [`Not installed for ${host.title} in ${nativePath(file)}`];
  return isDryRun
    ? [`Would change ${nativePath(file)}:`, ...diff]
    : [`Removed for ${host.title} from ${nativePath(file)}`];
}

/** Edits a file, where undefined stands for no file. Returns the changed lines, if there are any. */
function change(file: string, edit: (text?: string) => string | undefined, isDryRun: boolean): string[] | undefined {
  try {
    return namingFile(file, () => {
      const before = readText(file);
      const after = edit(before);
      if (after === before) return undefined;
      if (!isDryRun) save(realPath(file), after);
      return difference(before, after);
    });
  } catch (error) {
    throw new Error(`${(error as Error).message}. Nothing was changed in it`);
  }
}

function save(file: string, text: string | undefined): void {
  try {
    replaceFile(file, text);
  } catch (error) {
    if (!/^(?:EACCES|EPERM|EROFS)$/.test((error as NodeJS.ErrnoException).code ?? "")) throw error;
    throw new Error(
      "the file or its folder is read-only. Make it writable and try again. If another tool manages the file, make the change there: --dry-run prints it",
    );
  }
}

/** The lines between the common start and the common end. */
function difference(before: string | undefined, after: string | undefined): string[] {
  const [old = [], fresh = []] = [before, after].map((text) => text?.trimEnd().split(/\r\n?|\n/));
  while (old.length > 0 && old[0] === fresh[0]) for (const lines of [old, fresh]) lines.shift();
  while (old.length > 0 && old.at(-1) === fresh.at(-1)) for (const lines of [old, fresh]) lines.pop();
  return [...old.map((line) => `- ${line}`), ...fresh.map((line) => `+ ${line}`)].map((line) =>
    line.replaceAll("\t", "    "),
  );
}
