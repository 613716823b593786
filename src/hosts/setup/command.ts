// The command line that a host runs.
import { alwaysQuote } from "../../model/quote.js";
import { CANNOT_START } from "../common/events.js";
import { POST_TOOL } from "../dispatch.js";
import type { Host, Phase, Scope } from "../host.js";
import { PORTABLE_SCRIPT, scriptOf } from "./copy-folder.js";

// In a project's entry, these keep a colleague who lacks the hook to one message, the one before the tool.
const IF_INSTALLED: Record<Phase, string> = {
  tool: `test -e ${PORTABLE_SCRIPT} && `,
  output: `test ! -e ${PORTABLE_SCRIPT} || `,
};

/** The commands for a host's settings. Hosts carry on when a hook fails, so the shell answers if Node cannot. */
export function commandsOf(host: Host, { env, project }: Scope): Record<Phase, string> {
  const reason = project
    ? `${CANNOT_START}. This project uses it, but it or Node is missing on this machine. The user can get it as the README of shell-verdict describes, with the command: shell-verdict-hook install ${host.name} --project`
    : `${CANNOT_START}. Install it again, or remove it from the settings of ${host.title}.`;
  const run = (phase: Phase): string =>
    `${project ? IF_INSTALLED[phase] + PORTABLE_SCRIPT : alwaysQuote(scriptOf(env))} run ${host.name}`;
  const otherwise = (reply: object | undefined): string => `|| echo ${alwaysQuote(JSON.stringify(reply))}`;
  const withheld = host.output.withhold(`The output was withheld, because ${reason}`);
  return {
    tool: `${run("tool")} ${otherwise(host.reply({ decision: host.whenMissing, reason }, "tool"))}`,
    output: `${run("output")} ${POST_TOOL} ${otherwise(withheld)}`,
  };
}

/** Whether a command runs this hook and nothing else, from wherever it was installed. */
export function isOurCommand(command: unknown, host: Host): command is string {
  if (typeof command !== "string" || !command.includes("shell-verdict")) return false;
  const condition = Object.values(IF_INSTALLED).find((start) => command.startsWith(start)) ?? "";
  const word = String.raw`(?:'[^']*'|"[^"]*"|\\.|[^\s'"\\|&;])+`;
  const shape = new RegExp(String.raw`^(?:${word} ){1,2}run ${host.name}(?: ${POST_TOOL})?(?: \|\| echo '[^']*')?$`);
  return shape.test(command.slice(condition.length));
}
