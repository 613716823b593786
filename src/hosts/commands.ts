// The subcommands that people run.

import { join } from "node:path";
import { parseArgs } from "node:util";
import { version } from "../../package.json";
import { projectOf } from "../node/folders.js";
import { printable } from "../report/printable.js";
import { report } from "./log/report.js";
import { doctor } from "./setup/doctor.js";
import { install, uninstall } from "./setup/install.js";
import { HOST_NAMES, hostNamed, UsageError } from "./usage.js";

const USAGE = `Usage: shell-verdict-hook install HOST [--project] [--dry-run]
       shell-verdict-hook uninstall HOST [--project] [--dry-run]
       shell-verdict-hook doctor
       shell-verdict-hook report [FILE...]
       shell-verdict-hook run HOST [--post-tool]

Approves a coding agent's read-only commands, keeps secrets from it, and enforces its plan mode.
HOST is one of: ${HOST_NAMES}.

  install, uninstall  change the host's settings: yours, or with --project this project's
                      --dry-run shows the change and makes none
  doctor              call each installed hook, and show the policy in force
  report              sum up the log, or files of audit records
  run                 answer one event on standard input; the host calls this
                      --post-tool says that the tool has run, in case the event cannot be read

Exit status: 0 done, 1 failed or found a problem, 2 wrong usage.`;

const FLAGS = {
  project: { type: "boolean" },
  "dry-run": { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "V" },
} as const;

function print(lines: string[]): void {
  console.log(lines.map(printable).join("\n"));
}

export async function runCommand(args: string[]): Promise<void> {
  const { values: flags, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const [command, ...operands] = positionals;
  const { env } = process;
  const launcher = { node: process.execPath, script: join(__dirname, "hook.cjs") };
  if (flags.help) return print(USAGE.split("\n"));
  if (flags.version) return print([version]);

  if (command === "install" || command === "uninstall") {
    const scope = { env, project: flags.project ? projectOf(process.cwd()) : undefined };
    const [host, isDryRun] = [hostNamed(operands), flags["dry-run"] === true];
    return print(command === "install" ? install(host, scope, launcher, isDryRun) : uninstall(host, scope, isDryRun));
  }
  if (flags.project || flags["dry-run"]) throw new UsageError("--project and --dry-run go with install and uninstall");

  if (command === "run") throw new UsageError(`give one host: ${HOST_NAMES}`);
  if (command === "doctor") {
    if (operands.length > 0) throw new UsageError("doctor takes no operand");
    const { lines, isHealthy } = await doctor(process.cwd(), env, launcher);
    print(lines);
    process.exitCode = isHealthy ? 0 : 1;
  } else if (command === "report") print(report(operands, env));
  else throw new UsageError(command === undefined ? "give a command" : `there is no command "${command}"`);
}
