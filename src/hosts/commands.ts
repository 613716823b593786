// The subcommands that people run.

import { version } from "../../package.json";
import { didYouMean } from "../model/shape.js";
import { readArguments } from "../node/arguments.js";
import { projectOf } from "../node/folders.js";
import { UsageError } from "../node/usage-error.js";
import { printable } from "../report/printable.js";
import { workingFolder } from "./common/folders.js";
import { POLICY_COMMANDS } from "./policy/commands.js";
import { review } from "./review/command.js";
import { doctor } from "./setup/doctor.js";
import { setUp, tearDown } from "./setup/set-up.js";
import { HOST_NAMES, hostNamed } from "./usage.js";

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
                      --plan answers as in plan mode, and --powershell reads the command as PowerShell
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
  "post-tool": { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "V" },
} as const;

const COMMANDS = ["install", "uninstall", "doctor", "check", "test", "trust", "replay", "report", "run"];

/** The commands that take each flag. */
const TAKEN_BY: Readonly<Record<string, readonly string[]>> = {
  project: ["install", "uninstall"],
  "dry-run": ["install", "uninstall", "trust"],
  json: ["check", "replay", "report"],
  since: ["replay", "report"],
  "post-tool": ["run"],
};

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
  const { values: flags, positionals } = readArguments(args, FLAGS);
  const [command, ...operands] = positionals;
  const { env } = process;
  const source = { node: process.execPath, folder: __dirname };
  if (flags.help || command === "help") return print(USAGE.split("\n"));
  if (flags.version) return print([version]);

  if (command === undefined) throw new UsageError("give a command");
  if (!COMMANDS.includes(command))
    throw new UsageError(`there is no command "${command}"${didYouMean(command, COMMANDS)}`);
  for (const [flag, commands] of Object.entries(TAKEN_BY))
    if (flag in flags && !commands.includes(command))
      throw new UsageError(`--${flag} goes only with: ${commands.join(", ")}`);

  if (command === "install" || command === "uninstall") {
    const scope = { env, project: flags.project ? projectOf(workingFolder()) : undefined };
    const [host, isDryRun] = [operands.length > 0 ? hostNamed(operands) : undefined, flags["dry-run"] === true];
    const { lines, errors } =
      command === "install" ? setUp(host, scope, source, isDryRun) : tearDown(host, scope, isDryRun);
    if (lines.length > 0) print(lines);
    for (const error of errors) console.error(`shell-verdict-hook: ${printable(error)}`);
    process.exitCode = errors.length > 0 ? 1 : 0;
  } else if (command === "doctor") {
    if (operands.length > 0) throw new UsageError("doctor takes no operand");
    const { lines, isHealthy } = await doctor(workingFolder(), env, source);
    print(lines);
    process.exitCode = isHealthy ? 0 : 1;
  } else if (command === "replay" || command === "report") print(review(command, operands, flags, env));
  // A well-formed `run` never gets here.
  else throw new UsageError(`write it as: run ${hostNamed(operands).name} [--post-tool]`);
}
