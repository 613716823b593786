// The command that a host runs on Windows. It holds no path of this machine, so nothing in it needs escaping, and it
// reads a variable only in a spelling that Gemini CLI and Qwen Code do not expand in their settings.
import { alwaysQuote } from "../../model/quote.js";
import { CANNOT_START } from "../common/events.js";
import { CMD_MARK, QUOTE_VARIABLE } from "../common/windows-shells.js";
import type { WindowsEntry } from "../host.js";
import { PORTABLE_SCRIPT, SCRIPT_NAME, WINDOWS_COPY } from "./copy-folder.js";

/** What a command does, in any shell. */
export interface Launch {
  /** The hook's arguments. */
  args: string;
  /** The JSON to print if the hook fails. */
  answer: string;
  /** Whether to do nothing on a machine that has no copy. */
  isOptional: boolean;
}

// Each of the three shells has a `set`, and only cmd.exe reads on after the `#`.
const FIRST_WORDS = `set ${CMD_MARK}=1 #`;

/** Whether `windowsCommand` wrote this for a host that may run it in more than one shell. */
export const isForSeveralShells = (command: string): boolean => command.startsWith(FIRST_WORDS);

/** One text that is right in each of the shells. cmd.exe ends on the first line, and PowerShell skips the part for sh. */
export function windowsCommand(launch: Launch, { shells, escapesQuotes, refusesCmd }: WindowsEntry): string {
  if (shells.length === 1 && !refusesCmd) return shells[0] === "cmd" ? forCmd(launch) : forPowerShell(launch);
  const quoted = (text: string): string => (escapesQuotes ? text.replaceAll('"', `%${QUOTE_VARIABLE}%`) : text);
  const cmd = refusesCmd ? CMD_REFUSAL : shells.includes("cmd") && quoted(forCmd(launch));
  return [
    cmd ? `${FIRST_WORDS} & ${cmd} & rem ` : FIRST_WORDS,
    // To sh, the backticks hold only a comment. To PowerShell, they open one.
    ...(shells.includes("sh") ? ["set shell_verdict `# <#`", forSh(launch), "exit #>"] : []),
    forPowerShell(launch),
  ].join("\n");
}

const CMD_REFUSAL = `echo ${CANNOT_START}, because its entry needs PowerShell. Put pwsh or powershell on PATH. 1>&2 & exit 2`;

function forCmd({ args, answer, isOptional }: Launch): string {
  const file = (name: string): string => `"%USERPROFILE%\\${WINDOWS_COPY.replaceAll("/", "\\")}\\${name}"`;
  return [
    ...(isOptional ? [`(if not exist ${file("hook.cjs")} exit 0)`] : []),
    `${file("node.exe")} ${file("hook.cjs")} ${args}`,
    // After a crash, the status is negative.
    ...["errorlevel 1", "not errorlevel 0"].map((failed) => `(if ${failed} echo ${answer})`),
    "exit 0",
  ].join(" & ");
}

/** Node inherits standard input, so PowerShell never decodes the event. */
function forPowerShell({ args, answer, isOptional }: Launch): string {
  const file = (name: string): string => `(\${env:USERPROFILE} + '/${WINDOWS_COPY}/${name}')`;
  return [
    ...(isOptional ? [`if (-not (Test-Path -LiteralPath ${file("hook.cjs")})) { exit 0 }`] : []),
    `try { & ${file("node.exe")} ${file("hook.cjs")} ${args}; if ($LASTEXITCODE -eq 0) { exit 0 } } catch {}`,
    `'${answer.replaceAll("'", "''")}'`,
    "exit 0",
  ].join("; ");
}

/** This part runs in Git Bash, and also on Linux and macOS. */
function forSh({ args, answer, isOptional }: Launch): string {
  const onWindows = `"\${USERPROFILE-}/${WINDOWS_COPY}/${SCRIPT_NAME}"`;
  return [
    `case \${OS-} in Windows_NT) set -- ${onWindows} ;; *) set -- ${PORTABLE_SCRIPT} ;; esac`,
    `${isOptional ? 'test ! -e "$@" ||' : 'test -e "$@" &&'} "$@" ${args} || echo ${alwaysQuote(answer)}`,
  ].join("; ");
}
