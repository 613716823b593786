#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { projectOf } from "../node/folders.js";
import { printable } from "../report/printable.js";
import { HOSTS } from "./adapters/index.js";
import type { Host } from "./host.js";
import { run } from "./run.js";

const NAMES = HOSTS.map(({ name }) => name).join(", ");

const USAGE = `Usage: shell-verdict-hook install HOST [--project] [--dry-run]
       shell-verdict-hook uninstall HOST [--project] [--dry-run]
       shell-verdict-hook doctor
       shell-verdict-hook report [FILE...]
       shell-verdict-hook run HOST

Approves a coding agent's read-only commands, keeps secrets from it, and enforces its plan mode.
HOST is one of: ${NAMES}.

  install, uninstall  change the host's settings: yours, or with --project this project's
                      --dry-run shows the change and makes none
  doctor              call each installed hook, and show the policy in force
  report              sum up the log, or files of audit records
  run                 answer one event on standard input; the host calls this

Exit status: 0 done, 1 failed or found a problem, 2 wrong usage.`;

const FLAGS = {
  project: { type: "boolean" },
  "dry-run": { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "V" },
} as const;

class UsageError extends Error {}

function hostOf(operands: string[]): Host {
  const host = operands.length === 1 && HOSTS.find(({ name }) => name === operands[0]);
  if (!host) throw new UsageError(`give one host: ${NAMES}`);
  return host;
}

function print(lines: string[]): void {
  console.log(lines.map(printable).join("\n"));
}

async function main(): Promise<void> {
  const { values: flags, positionals } = parseArgs({ options: FLAGS, allowPositionals: true });
  const [command, ...operands] = positionals;
  const { env } = process;
  const launcher = { node: process.execPath, script: join(__dirname, "hook.cjs") };
  if (flags.help) return print(USAGE.split("\n"));
  if (flags.version)
    return print([JSON.parse(readFileSync(join(__dirname, "../package.json"), "utf8")).version as string]);

  if (command === "install" || command === "uninstall") {
    const { install, uninstall } = await import("./setup/install.js");
    const scope = { env, project: flags.project ? projectOf(process.cwd()) : undefined };
    const [host, isDryRun] = [hostOf(operands), flags["dry-run"] === true];
    return print(command === "install" ? install(host, scope, launcher, isDryRun) : uninstall(host, scope, isDryRun));
  }
  if (flags.project || flags["dry-run"]) throw new UsageError("--project and --dry-run go with install and uninstall");

  if (command === "run") {
    const reply = await run(hostOf(operands), process.stdin, env);
    // Standard input may still be open.
    process.stdout.write(reply, () => process.exit(0));
  } else if (command === "doctor") {
    if (operands.length > 0) throw new UsageError("doctor takes no operand");
    const { lines, isHealthy } = await (await import("./setup/doctor.js")).doctor(process.cwd(), env, launcher);
    print(lines);
    process.exitCode = isHealthy ? 0 : 1;
  } else if (command === "report") print((await import("./log/report.js")).report(operands, env));
  else throw new UsageError(command === undefined ? "give a command" : `there is no command "${command}"`);
}

main().catch((error: NodeJS.ErrnoException) => {
  const isUsage = error instanceof UsageError || error.code?.startsWith("ERR_PARSE_ARGS");
  console.error(`shell-verdict-hook: ${printable(error.message)}${isUsage ? "\nSee shell-verdict-hook --help." : ""}`);
  // Hosts read 2 as a denial, so a mistyped hook lets nothing through.
  process.exitCode = isUsage ? 2 : 1;
});
