// The command line that a host runs.
import { alwaysQuote } from "../../model/quote.js";
import { isWindows } from "../../node/platform/index.js";
import { CANNOT_START } from "../common/events.js";
import { POST_TOOL } from "../dispatch.js";
import type { Commands, HookEntry, Host, Phase, Scope } from "../host.js";
import { PORTABLE_SCRIPT, scriptOf } from "./copy-folder.js";
import { isForSeveralShells, type Launch, windowsCommand } from "./windows-command.js";

// In a project's entry, these keep a colleague who lacks the hook to one message, the one before the tool.
const IF_INSTALLED: Record<Phase, string> = {
  tool: `test -e ${PORTABLE_SCRIPT} && `,
  output: `test ! -e ${PORTABLE_SCRIPT} || `,
};

/** The commands for a host's settings. Hosts carry on when a hook fails, so the shell answers if Node cannot. */
export function commandsOf(host: Host, { env, project }: Scope, present?: HookEntry): Commands {
  // A project is shared with other systems, and so may the user's settings be, if they were written on Windows.
  const coversWindows = isWindows || project !== undefined || present?.windowsCommand !== undefined;
  const reason = project
    ? `${CANNOT_START}. This project uses it, but it or Node is missing on this machine. The user can get it as the README of shell-verdict describes, with the command: shell-verdict-hook install ${host.name} --project`
    : `${CANNOT_START}. Install it again, or remove it from the settings of ${host.title}.`;
  const launches: Record<Phase, Launch> = {
    tool: {
      args: `run ${host.name}`,
      answer: JSON.stringify(host.reply({ decision: host.whenMissing, reason }, "tool")),
      isOptional: false,
    },
    output: {
      args: `run ${host.name} ${POST_TOOL}`,
      answer: JSON.stringify(host.output.withhold(`The output was withheld, because ${reason}`)),
      isOptional: project !== undefined,
    },
  };
  const script = coversWindows ? PORTABLE_SCRIPT : alwaysQuote(scriptOf(env));
  const forPosix = (phase: Phase): string => {
    const { args, answer } = launches[phase];
    return `${project ? IF_INSTALLED[phase] : ""}${script} ${args} || echo ${alwaysQuote(answer)}`;
  };
  const forWindows = (phase: Phase): string => windowsCommand(launches[phase], host.windows);
  return { ...forEachPhase(forPosix), ...(coversWindows && { windows: forEachPhase(forWindows) }) };
}

function forEachPhase(commandFor: (phase: Phase) => string): Record<Phase, string> {
  return { tool: commandFor("tool"), output: commandFor("output") };
}

/** Whether a command runs this hook and nothing else, from wherever it was installed. */
export function isOurCommand(command: unknown, host: Host): command is string {
  if (typeof command !== "string" || !command.includes("shell-verdict")) return false;
  if (isForSeveralShells(command)) return command.includes(` run ${host.name}`);
  const condition = Object.values(IF_INSTALLED).find((start) => command.startsWith(start)) ?? "";
  const word = String.raw`(?:'[^']*'|"[^"]*"|\\.|[^\s'"\\|&;])+`;
  const shape = new RegExp(String.raw`^(?:${word} ){1,2}run ${host.name}(?: ${POST_TOOL})?(?: \|\| echo '[^']*')?$`);
  return shape.test(command.slice(condition.length));
}
