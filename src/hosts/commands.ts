// The subcommands that people run.

import { parseArgs } from "node:util";
import { version } from "../../package.json";
import { projectOf } from "../node/folders.js";
import { printable } from "../report/printable.js";
import { workingFolder } from "./common/folders.js";
import { POLICY_COMMANDS } from "./policy/commands.js";
import { review } from "./review/command.js";
import { doctor } from "./setup/doctor.js";
import { setUp, tearDown } from "./setup/set-up.js";
import { HOST_NAMES, hostNamed, UsageError } from "./usage.js";

const USAGE = `Usage: shell-verdict-hook install [HOST] [--project] [--dry-run]
       shell-verdict-hook uninstall [HOST] [--project] [--dry-run]
       shell-verdict-hook doctor
       shell-verdict-hook check [--json] [--plan] [--powershell] [--host HOST] [--] COMMAND
       shell-verdict-hook test
       shell-verdict-hook trust [--dry-run]
       shell-verdict-hook replay [--json] [--since WHEN] [FILE...]
       shell-verdict-hook report [--json] [--since WHEN] [FILE...]
       shell-verdict-hook run HOST [--post-tool]

Approves a coding agent's read-only commands, keeps secrets from it, and enforces its plan mode.
HOST is one of: ${HOST_NAMES}.

  install, uninstall  change the host's settings: yours, or with --project this project's
                      without HOST, install takes every host that it finds, and uninstall all
                      --dry-run shows the change and makes none
  doctor              call each installed hook, and show the policy in force
  check               show the answer to a command in this folder, and the rule behind it
  test                check the examples in the policy files
  trust               show what this project's policy file would loosen, and trust the project
  replay              judge the calls in your past transcripts with today's policy, and run none
  report              sum up the log, or files of audit records
                      --since takes an age such as 7d, or a date such as 2026-01-31
  run                 answer one event on standard input; the host calls this
                      --post-tool says that the tool has run, in case the event cannot be read

Exit status: 0 done, 1 failed or found a problem, 2 wrong usage.`;

const FLAGS = {
  project: { type: "boolean" },
  "dry-run": { type: "boolean" },
  json: { type: "boolean" },
  since: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "V" },
} as const;

function print(lines: string[]): void {
  console.log(lines.map(printable).join("\n"));
}

export async function runCommand(args: string[]): Promise<void> {
  const at = args.findIndex((word) => word[0] !== "-");
  const policyCommand = POLICY_COMMANDS.get(args[at]);
  if (policyCommand) {
    if (args.slice(0, at + 2).some((word) => word === "--help" || word === "-h")) return print(USAGE.split("\n"));
    process.exitCode = await policyCommand(args.toSpliced(at, 1), print);
    return;
  }
  const { values: flags, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const [command, ...operands] = positionals;
  const { env } = process;
  const source = { node: process.execPath, folder: __dirname };
  if (flags.help) return print(USAGE.split("\n"));
  if (flags.version) return print([version]);

  const isReview = command === "replay" || command === "report";
  if (!isReview && (flags.json || flags.since !== undefined))
    throw new UsageError("--json and --since go with replay and report");

  if (command === "install" || command === "uninstall") {
    const scope = { env, project: flags.project ? projectOf(workingFolder()) : undefined };
    const [host, isDryRun] = [operands.length > 0 ? hostNamed(operands) : undefined, flags["dry-run"] === true];
    const { lines, errors } =
      command === "install" ? setUp(host, scope, source, isDryRun) : tearDown(host, scope, isDryRun);
    if (lines.length > 0) print(lines);
    for (const error of errors) console.error(`shell-verdict-hook: ${printable(error)}`);
    process.exitCode = errors.length > 0 ? 1 : 0;
    return;
  }
  if (flags.project || flags["dry-run"]) throw new UsageError("--project and --dry-run go with install and uninstall");

  if (command === "run") throw new UsageError(`give one host: ${HOST_NAMES}`);
  if (command === "doctor") {
    if (operands.length > 0) throw new UsageError("doctor takes no operand");
    const { lines, isHealthy } = await doctor(workingFolder(), env, source);
    print(lines);
    process.exitCode = isHealthy ? 0 : 1;
  } else if (isReview) print(review(command, operands, flags, env));
  else throw new UsageError(command === undefined ? "give a command" : `there is no command "${command}"`);
}
