#!/usr/bin/env node
// Each import here is built as a file of its own, so that a call of the hook loads nothing else.
import { printable } from "../report/printable.js";

const args = process.argv.slice(2);
const isRun = args[0] === "run" && args.length === 2 && !args[1]?.startsWith("-");

async function main(): Promise<void> {
  if (!isRun) return (await import("./commands.js")).runCommand(args);
  const { hostNamed, run } = await import("./run.js");
  const reply = await run(hostNamed(args.slice(1)), process.stdin, process.env);
  // Standard input may still be open.
  process.stdout.write(reply, () => process.exit(0));
}

main().catch((error: NodeJS.ErrnoException) => {
  const isUsage = error.code?.startsWith("ERR_PARSE_ARGS") === true;
  console.error(`shell-verdict-hook: ${printable(error.message)}${isUsage ? "\nSee shell-verdict-hook --help." : ""}`);
  // Hosts read 2 as a denial, so a mistyped or broken hook lets nothing through.
  process.exitCode = isUsage || isRun ? 2 : 1;
});
