// The command line that a host runs.
import { alwaysQuote } from "../../model/quote.js";
import { CONTROL_CHARACTER } from "../../model/text.js";
import { CANNOT_START } from "../common/events.js";
import { POST_TOOL } from "../dispatch.js";
import type { Host, Phase } from "../host.js";

/** The absolute paths of Node and of this executable. */
export interface Launcher {
  node: string;
  script: string;
}

// The folders of npx, pnpm dlx, yarn dlx and bunx.
const TEMPORARY_CACHE = /[\\/](?:_npx|dlx|dlx-\d+|xfs-[\da-f]+|bunx-[^\\/]+)[\\/]/;

/** Throws if the paths will not last, or cannot be written into a command. */
export function checkLauncher({ node, script }: Launcher): void {
  for (const path of [script, node]) {
    if (TEMPORARY_CACHE.test(path))
      throw new Error(`${path} is in a temporary cache. Install the package with "npm install -g", and run that copy`);
    if (CONTROL_CHARACTER.test(path) || path.includes("\n")) throw new Error(`${path} holds a control character`);
  }
}

/** The commands for a host's settings. Hosts carry on when a hook fails, so the shell answers if Node cannot. */
export function commandsOf(host: Host, { node, script }: Launcher): Record<Phase, string> {
  const reason = `${CANNOT_START}. Install it again, or remove it from the settings of ${host.title}.`;
  const run = `${alwaysQuote(node)} ${alwaysQuote(script)} run ${host.name}`;
  const otherwise = (reply: object | undefined): string => `|| echo ${alwaysQuote(JSON.stringify(reply))}`;
  return {
    tool: `${run} ${otherwise(host.reply({ decision: host.whenMissing, reason }, "tool"))}`,
    output: `${run} ${POST_TOOL} ${otherwise(host.output.withhold(`The output was withheld, because ${reason}`))}`,
  };
}

/** Whether a command runs this hook and nothing else, from wherever it was installed. */
export function isOurCommand(command: unknown, host: Host): command is string {
  const word = String.raw`(?:'[^']*'|"[^"]*"|\\.|[^\s'"\\|&;])+`;
  const shape = new RegExp(String.raw`^(?:${word} ){1,2}run ${host.name}(?: ${POST_TOOL})?(?: \|\| echo '[^']*')?$`);
  return typeof command === "string" && command.includes("shell-verdict") && shape.test(command);
}
